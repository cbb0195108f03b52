import pytest

from tests.web.visitor import words

TABS = ["Games", "Standings", "Money", "More"]


@pytest.mark.parametrize("tab", TABS)
def test_the_bottom_bar_leads_to_each_part_of_the_book_and_marks_it(table, tab):
    bar = table.open(f"{table.book}/players").follow(tab).page.select_one(".bottom-bar")
    assert [words(each) for each in bar("a")] == TABS
    assert words(bar.select_one("[aria-current]")) == tab


def test_every_row_of_more_opens(table):
    links = [each["href"] for each in table.open(f"{table.book}/more").page.select("main li a")]
    assert [table.open(link).status for link in links] == [200] * 9


def test_a_book_is_offered_a_name_until_it_has_one(table):
    assert "a name of its own" in table.open(f"{table.book}/").text
    assert table.press("Save", name=" ").alert == "A name is missing."
    assert table.press("Save", name="Dashain at home").page.h1.text == "Dashain at home"
    assert "a name of its own" not in table.text

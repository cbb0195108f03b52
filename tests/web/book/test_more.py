import pytest

from tests.web.visitor import words

TABS = ["Games", "Standings", "Money", "More"]


@pytest.mark.parametrize("tab", TABS)
def test_the_bottom_bar_leads_to_each_part_of_the_book_and_marks_it(visitor, tab):
    bar = (
        visitor.start(stake=5)
        .open(f"{visitor.book}/players")
        .follow(tab)
        .page.select_one(".bottom-bar")
    )
    assert [words(each) for each in bar("a")] == TABS
    assert words(bar.select_one("[aria-current]")) == tab


def test_every_row_of_more_opens(table):
    links = [each["href"] for each in table.open(f"{table.book}/more").page.select("main li a")]
    assert [table.open(link).status for link in links] == [200] * 10


def test_a_book_is_given_a_name(table):
    assert table.open(f"{table.book}/more").press("Save", name=" ").alert == "A name is missing."
    assert table.press("Save", name="Dashain at home").page.h1.text == "Dashain at home"


def test_the_money_tab_comes_with_the_first_stake_or_payment(table):
    assert "Money" not in table.open(f"{table.book}/more").page.select_one(".bottom-bar").text
    table.follow("Add a debt").press("Save", payer="Asha", payee="Ravi", amount="5")
    assert "Money" in table.follow("Games").page.select_one(".bottom-bar").text

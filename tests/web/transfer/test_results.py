"""results.csv is a report to read, and can also be imported."""

import io

import pytest

from tests.samples import CROWD, NAMES, TAPS
from tests.web.helpers import balances
from tests.web.visitor import Visitor


@pytest.fixture
def played(visitor):
    new = f"{visitor.start(stake=10).tap(*TAPS).book}/new"
    visitor.start("points", NAMES[:2], new, {"title": "Phase 10"}, rounds=1, wins="lowest").tap(
        5, 30
    )
    visitor.open(f"{visitor.game}/details").press("Save", title="=Friday")
    visitor.start("spades", at=new).tap(3, 3, 3, 3, 4, 3, 3, 3).end()
    visitor.start("marriage", CROWD[:3], new, rounds=1).tap("won", "unseen", "unseen", 4)
    return visitor.start(at=new).tap(*TAPS[:8])


def results(visitor):
    return visitor.rows(f"{visitor.book}/results.csv")


def preview(visitor, source):
    file = io.BytesIO(source.client.get(f"{source.book}/results.csv").data), "results.csv"
    return visitor.open(f"{visitor.book}/import").press("Preview", file=file)


def new_book(app):
    return Visitor(app).open("/books").press("Start a new book from old scores")


def answer(visitor, start):
    label = next(each for each in visitor.page.select(".answer") if start in each.text)
    return visitor.press(" ".join(label.get_text(" ").split()))


def test_it_has_a_row_for_each_player_of_each_game_that_is_over(played):
    rows = results(played)
    assert ",".join(rows[0]) == "date,title,game,player,total,place,money,game_id"
    assert [list(row.values())[1:7] for row in rows[3:6]] == [
        ["", "Call Break", "Kabir", "11.2", "1", "60.00"],
        ["'=Friday", "Phase 10", "Asha", "5", "1", ""],
        ["'=Friday", "Phase 10", "Ravi", "30", "2", ""],
    ]
    assert len(rows) == 13


def test_its_own_book_recognises_it_with_no_question(played):
    assert not preview(played, played).page.select(".answer")
    assert "Already in this book" in played.text


def test_another_book_asks_who_wins_and_takes_the_totals_without_the_money(app, played):
    other = preview(new_book(app), played)
    assert "only the totals of “Phase 10”" in other.text
    answer(answer(other, "The lowest"), "The highest")
    assert "money are not carried" in other.text
    other.press("Add to the book")
    assert results(other) == [row | {"money": ""} for row in results(played)]
    assert not any(balances(other).values())


def test_a_leaver_who_would_win_on_totals_raises_a_question(app, table):
    table.tap(*TAPS[:8]).person("Asha").press("Leave").end()
    assert "places are not those that its totals give" in preview(new_book(app), table).text

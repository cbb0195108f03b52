"""A game's page as the server sends it. tests/browser/ has what its script draws."""

import time

import pytest

from tests import unsent
from tests.samples import CROWD, TAPS
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor


def newer(visitor):
    """The address of the game that this one's page points to."""
    uid = visitor.open(visitor.game).state["newer"]
    return uid and f"{visitor.book}/g/{uid}"


def test_without_scripts_the_page_says_so_and_links_to_its_csv(table):
    assert "needs scripts" in table.tap(3).text
    assert table.follow("Download CSV").reply.mimetype == "text/csv"


def test_hidden_totals_are_on_no_other_page(visitor):
    game = visitor.start(hide_totals="yes").tap(*TAPS[:24]).game
    for address in (f"{game}/chart", f"{game}/seating", f"{visitor.book}/", f"{game}/changes"):
        assert "9.1" not in visitor.open(address).reply.text
        assert "1st" not in visitor.text


@pytest.mark.parametrize(
    "tap", [(0, "call.0", 3), (7, "call.0", 3), (1, "call.9", 3), (1, "call.0", "<b>")]
)
def test_the_server_checks_every_part_of_a_tap(table, tap):
    assert Scripted(table).send(unsent.answer(*tap))["refusal"]
    assert table.asked == ("call", "Asha")


def test_correcting_a_finished_game_does_not_make_it_the_current_one(table):
    old = table.tap(*TAPS).game
    new = table.play_again().game
    assert table.open(old).correct(1, {"call.1": 4}).totals["Ravi"] == "16.3"
    assert table.open(f"{table.book}/now").game == new


def test_a_phone_on_an_unfinished_game_is_led_to_the_new_one(app, table):
    left_behind = Visitor(app).open(table.tap(3).game)
    table.start("hearts", at=f"{table.book}/new").end()
    newest = table.start("spades", at=f"{table.book}/new").game
    assert newer(left_behind) == newest


def test_a_finished_game_leads_to_whichever_game_is_now_in_play(visitor):
    first = visitor.start(rounds=1).tap(*TAPS[:8]).game
    second = visitor.start("mendicot", at=f"{visitor.book}/new", fields={"typed-target": "1"}).game
    assert newer(visitor.open(first)) == second
    assert newer(visitor.open(second).tap(3).open(first)) is None


def test_other_peoples_game_is_offered_only_while_this_one_seems_left(app, table, monkeypatch):
    other = Visitor(app).open(table.tap(3).game)
    an_hour_on = time.time_ns() + 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: an_hour_on)
    table.start(names=CROWD[4:8], at=f"{table.book}/new")
    assert newer(other) == table.game
    assert newer(other.tap(5)) is None


def test_a_late_tap_or_ending_an_old_game_does_not_make_it_current(app, table):
    old = Visitor(app).open(table.tap(3).game)
    late = unsent.answer(1, "call.1", 5, at=unsent.now() - 1000)
    new = table.start("hearts", at=f"{table.book}/new").game
    assert old.sync(late).asked == ("call", "Meena")
    assert table.open(f"{table.book}/now").game == new
    old.end()
    assert table.open(f"{table.book}/now").game == new


def test_going_back_to_an_old_game_and_playing_on_makes_it_current(table):
    old = table.tap(3).game
    table.start("hearts", at=f"{table.book}/new").open(old).tap(5)
    assert table.open(f"{table.book}/now").game == old

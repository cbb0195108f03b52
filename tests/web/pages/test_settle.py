import time

import pytest

from tests.samples import NAMES, TAPS
from tests.web.helpers import play_short_game
from tests.web.visitor import words


def test_settling_up_is_out_of_sight_without_a_stake(table):
    assert "Settle up" not in table.tap(*TAPS).text


def test_an_evening_that_passes_midnight_is_settled_as_one(table):
    game = play_short_game(table, "Before", "2020-01-01", stake=2).game
    assert [row["money"] for row in table.rows(f"{game}/game.csv")] == [
        "12.00",
        "-6.00",
        "-2.00",
        "-4.00",
    ]
    assert "4th Ravi (−5.0) 3 × 2 −6" in table.open(f"{game}/settle").text
    play_short_game(table, "After", "2020-01-02", names=NAMES[::-1], stake=2)
    payments = table.open(f"{table.book}/settle").page.select(".payments li")
    assert list(map(words, payments)) == ["Ravi pays Asha 8", "Meena pays Kabir 8"]
    assert "Meena pays Kabir 6" in table.open("?since=2020-01-02").text


def test_settling_up_shows_a_ties_working_and_what_is_still_in_play(visitor):
    assert "Ravi pays Asha 12.50" in visitor.start(stake=5, rounds=2).tap(*TAPS[:16]).text
    game = visitor.game
    assert "1 × 5 = −5, then shared equally in the tie: 25 ÷ 2" in visitor.follow("Settle up").text
    visitor.open(game).tap("Undo").open(f"{visitor.book}/settle")
    assert "still in play, and not counted here: 1" in visitor.text


def test_a_deleted_game_is_not_settled(table):
    game = play_short_game(table, "Gone", "2020-01-01", stake=2).game
    assert "Ravi pays Asha" in table.open(f"{game}/settle").text
    table.open(f"{game}/course").press("Delete this game")
    for address in (f"{game}/settle", f"{table.book}/settle"):
        assert "pays" not in table.open(address).text


@pytest.mark.parametrize(("minutes_apart", "games"), [(6 * 60 - 1, 2), (6 * 60, 1)])
def test_an_evening_is_the_games_that_start_within_six_hours_of_each_other(
    table, monkeypatch, minutes_apart, games
):
    for minutes in (0, minutes_apart):
        monkeypatch.setattr(time, "time_ns", lambda m=minutes: (2 * 10**9 + 60 * m) * 10**9)
        play_short_game(table, "Evening", "2033-05-18", stake=2)
    assert (
        table.open(f"{table.book}/settle").page.select_one("#subtitle").text.endswith(f": {games}")
    )


def test_a_stake_for_each_point_shows_its_working_in_the_tables_numbers(table):
    text = (
        play_short_game(table, "Points", "2020-01-01", stake=10, payout="per-point")
        .follow("Settle up")
        .text
    )
    assert "the average is 0.55" in text
    assert "(−5.0 − 0.55) × 10 −55.50" in text

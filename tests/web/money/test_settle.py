from tests.samples import NAMES, TAPS
from tests.web.helpers import play_short_game
from tests.web.visitor import words


def test_settling_up_is_out_of_sight_without_a_stake(table):
    assert "Settle up" not in table.tap(*TAPS).text


def test_a_range_of_dates_is_settled_as_one(table):
    game = play_short_game(table, "Before", "2020-01-01", stake=2).game
    assert [row["money"] for row in table.rows(f"{game}/game.csv")] == [
        "12.00",
        "-6.00",
        "-2.00",
        "-4.00",
    ]
    assert "4th Ravi (−5.0) 3 × 2 −6" in table.open(f"{game}/settle").text
    play_short_game(table, "After", "2020-01-02", names=NAMES[::-1], stake=2)
    payments = table.open(f"{table.book}/settle?since=2020-01-01").page.select(".payments li")
    assert list(map(words, payments)) == ["Meena pays Asha 8", "Ravi pays Kabir 8"]
    assert "Meena pays Kabir 6" in table.open("?since=2020-01-02").text


def test_settling_up_shows_a_ties_working_and_what_is_still_in_play(visitor):
    game = visitor.start(stake=5, rounds=2).tap(*TAPS[:16]).game
    assert "Tied 3rd: 12.50 each −12.50" in visitor.open(f"{game}/settle").text
    visitor.open(game).undo().open(f"{visitor.book}/settle")
    assert "Still in play, and not counted yet" in visitor.text
    assert "Asha +30 Ravi −15" in visitor.text and "Nobody owes" not in visitor.text


def test_a_deleted_game_is_not_settled(table):
    game = play_short_game(table, "Gone", "2020-01-01", stake=2).game
    assert "Ravi pays Asha" in table.open(f"{game}/settle").text
    table.open(game).delete()
    for address in (f"{game}/settle", f"{table.book}/settle?since=2020-01-01"):
        assert "pays" not in table.open(address).text


def test_a_stake_for_each_point_shows_its_working_in_the_tables_numbers(table):
    text = (
        play_short_game(table, "Points", "2020-01-01", stake=10, payout="per-point")
        .open(f"{table.game}/settle")
        .text
    )
    assert "the average is 0.55" in text
    assert "(−5.0 − 0.55) × 10 −55.50" in text

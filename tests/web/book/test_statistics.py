import pytest

from tests.samples import TAPS
from tests.web.helpers import add_sample_games, play_short_game


@pytest.mark.parametrize(
    ("query", "row"), [("", "Asha 2 1 2.5 8.1 4.1"), ("since=2021-01-01", "Asha 1 0 4.0 5.1 5.1")]
)
def test_the_standings_count_finished_games_of_a_period(table, query, row):
    play_short_game(table.tap(*TAPS), "Old", "2020-01-01")
    table.start(at=f"{table.book}/new", rounds=5).tap(*TAPS[:8])
    assert row in table.open(f"{table.book}/stats?{query}").text


def test_a_players_page_shows_calls_and_rivals(table):
    text = table.tap(*TAPS).open(f"{table.book}/stats").follow("Kabir").text
    assert "Too few calls to say what costs most: 5 of the 20 needed." in text
    assert "Calls made 5 of 5 (100%)" in text
    assert "Tricks won beyond the call 2" in text
    assert "Average a round 2.2 (Rounds: 5)" in text
    assert "Asha 1 0 0" in text


@pytest.mark.parametrize(
    ("player", "lesson", "lost"),
    [
        ("Asha", "Missed calls cost most: 40 points in 20 rounds.", 40),
        ("Kabir", "Calling too low costs most: 7.2 points in 20 rounds.", 0),
    ],
)
def test_twenty_rounds_are_enough_for_one_sentence_on_what_costs_most(table, player, lesson, lost):
    add_sample_games(table, 4)
    text = table.open(f"{table.book}/stats").follow(player).text
    assert lesson in text
    assert f"Points lost to missed calls {lost} " in text


def test_a_size_of_call_is_blamed_once_it_has_been_called_five_times(table):
    text = add_sample_games(table, 5).open(f"{table.book}/stats").follow("Asha").text
    assert "Calls of 5 cost most: 0 of 5 made, 50 points lost." in text
    assert "5 0 of 5 (0%) 50" in text
    assert "Recent places, latest last 4th 4th 4th 4th 4th" in text

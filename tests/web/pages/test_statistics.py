import pytest

from tests.samples import TAPS
from tests.web.helpers import play_short_game


@pytest.mark.parametrize(
    ("query", "row"), [("", "Asha 2 1 2.5 4.1"), ("since=2021-01-01", "Asha 1 0 4.0 5.1")]
)
def test_the_leaderboard_counts_finished_games_of_a_period(table, query, row):
    play_short_game(table.tap(*TAPS), "Old", "2020-01-01")
    table.start(at=f"{table.book}/new", rounds=5).tap(*TAPS[:8])
    assert row in table.open(f"{table.book}/stats?{query}").text


def test_a_players_page_shows_calls_and_rivals(table):
    text = table.tap(*TAPS).open(f"{table.book}/stats").follow("Kabir").text
    assert "Calls made: 5 of 5 (100%). Calls low: wins 0.4 more" in text
    assert "Asha 1 0 0" in text

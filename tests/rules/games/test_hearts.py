import pytest

from scorebook.rules import Refusal
from tests.samples import new_sheet, tap


def test_the_lowest_total_wins():
    sheet = tap(new_sheet("hearts", target=15), 1, 5, 3, 5, 0)
    assert (sheet.totals, sheet.places, sheet.playing) == ((50, 160, 50, 0), (2, 4, 2, 1), None)


@pytest.mark.parametrize(
    ("moon", "scores"),
    [("add", (260, 0, 260, 260)), ("subtract", (0, -260, 0, 0)), ("off", (0, 260, 0, 0))],
)
def test_the_moon_is_recognised(moon, scores):
    (line,) = tap(new_sheet("hearts", moon=moon), 1, 0, 13, 0, 0).scored_lines
    assert line.scores == scores


def test_all_the_hearts_without_the_queen_is_no_moon():
    assert tap(new_sheet("hearts"), 0, 0, 13, 0, 0).totals == (130, 130, 0, 0)


def test_the_jack_counts_on_top_of_a_moon():
    assert tap(new_sheet("hearts", jack="yes"), 1, 2, 0, 13, 0, 0).totals == (260, 0, 160, 260)


def test_the_hearts_must_add_up():
    with pytest.raises(Refusal, match="Kabir: The hearts add up to 12, not 13"):
        tap(new_sheet("hearts"), 0, 3, 3, 3, 3)


def test_a_tie_for_lowest_is_played_on():
    assert tap(new_sheet("hearts", target=15), 0, 6, 7, 0, 0).playing.number == 2

import pytest

from scorebook.rules import Refusal
from scorebook.rules.games.spades import score_side
from scorebook.rules.sheet import Status
from tests.samples import correct, new_sheet, play, tap

BAGS = [(1, 4), (3, 3), (2, 3), (3, 3)]  # four bags for the first side


@pytest.mark.parametrize(
    ("rules", "calls", "tricks", "bags", "score", "left"),
    [
        ({}, ["2", "3"], [3, 3], 0, 51, 1),
        ({}, ["2", "3"], [1, 3], 0, -50, 0),
        ({}, ["2", "nil"], [3, 0], 0, 121, 1),
        ({}, ["nil", "1"], [1, 0], 0, -109, 1),
        ({"failed_nil": "helps"}, ["nil", "1"], [1, 0], 0, -90, 0),
        ({"failed_nil": "ignored"}, ["nil", "1"], [1, 0], 0, -110, 0),
        ({"nil": 50}, ["blind", "4"], [0, 4], 0, 140, 0),
        ({}, ["2", "3"], [4, 4], 7, 290 - 337, 0),
        ({"bag_limit": 5}, ["1", "1"], [6, 7], 0, 31 - 100, 1),
        ({"bag_limit": "off"}, ["2", "3"], [4, 4], 9, 53, 12),
    ],
)
def test_a_side_scores_its_calls_its_nils_and_its_bags(rules, calls, tricks, bags, score, left):
    scored = score_side(calls, tricks, bags, new_sheet("spades", **rules).record.rules)
    assert (scored.points, scored.bags) == (10 * score, left)


def test_a_side_cannot_call_more_than_thirteen():
    with pytest.raises(Refusal, match="Meena: A side can call 13 at most, and that makes 14"):
        tap(new_sheet("spades"), 7, 7, 7)


def test_a_call_of_zero_is_nil():
    assert tap(new_sheet("spades"), 0).playing.deal.answers == {"call.0": "nil"}


def test_correcting_an_early_round_rescores_the_bags_after_it():
    sheet = play(new_sheet("spades"), BAGS, BAGS, BAGS)
    assert (sheet.totals, sheet.places) == ((20, 1800, 20, 1800), (2, 1, 2, 1))
    sheet = correct(sheet, 1, {"call.0": 4})
    assert (sheet.totals[0], sheet.scored_lines[-1].result.carry) == (1290, (9, 0))


def test_the_game_also_ends_when_a_side_falls_far_enough():
    sheet = play(new_sheet("spades", lose_at=-100), [(6, 1), (3, 5), (4, 2), (3, 5)])
    assert (sheet.status, sheet.places) == (Status.FINISHED, (2, 1, 2, 1))


def test_a_least_call_binds_the_sides_second_call_and_only_warns_once_played():
    sheet = tap(new_sheet("spades", min_side_call=4), 1, 3)
    with pytest.raises(Refusal, match="Meena: A side must call 4 at least, and that makes 3"):
        tap(sheet, 2)
    played = correct(tap(sheet, 3, 3, 3, 3, 3, 4), 1, {"call.2": 1})
    assert (played.totals[0], "4 at least" in str(played.warnings[0])) == (240, True)

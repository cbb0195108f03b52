import pytest

from scorebook.rules import Refusal
from scorebook.rules.changes import End
from scorebook.rules.sheet import Status
from tests.samples import change, correct, new_sheet, tap


@pytest.mark.parametrize(("wins", "places"), [("highest", (1, 3, 2)), ("lowest", (3, 1, 2))])
def test_signed_scores_add_up_and_either_end_can_win(wins, places):
    sheet = tap(new_sheet("points", 3, wins=wins), 120, -45, 2.5, -10, 0, 1)
    assert (sheet.totals, sheet.places) == ((1100, -450, 35), places)


def test_it_runs_until_the_table_ends_it_unless_it_has_rounds_or_a_target():
    assert change(tap(new_sheet("points", 2), 1, 2), End()).status is Status.FINISHED
    assert tap(new_sheet("points", 2, rounds=1), 1, 2).playing is None
    to_ten = tap(new_sheet("points", 2, rounds=1, target=10), 9.9, 2)
    assert (to_ten.playing.number, tap(to_ten, 0.1, 0).playing) == (2, None)


def test_under_zero_sum_only_a_whole_round_is_judged():
    sheet = tap(new_sheet("points", 3, zero_sum="yes"), 12, -4.5)
    with pytest.raises(Refusal, match=r"Round 1: The scores add up to 0\.5, not 0"):
        tap(sheet, -7)
    assert correct(tap(sheet, -7.5), 1, {"score.0": 10, "score.2": -5.5}).totals == (100, -45, -55)

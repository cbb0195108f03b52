import pytest

from scorebook.rules import Refusal
from tests.samples import correct, new_sheet, tap


# Kabir, of the second side, deals first.
@pytest.mark.parametrize(
    ("taps", "scores", "dealer"),
    [
        ([3], (10, 0), 3),
        ([1], (0, 10), 0),
        ([2, 7], (10, 0), 3),
        ([2, 6], (0, 10), 0),
        ([4, 9], (20, 0), 3),
        ([4, 13], (30, 0), 1),
        ([0, 0], (0, 30), 0),
    ],
)
def test_a_hand_is_scored_and_the_right_player_deals_next(taps, scores, dealer):
    sheet = tap(new_sheet("mendicot", mendicot=2, whitewash=3), *taps)
    assert (sheet.totals, sheet.playing.deal.dealer) == (scores * 2, dealer)


def test_a_whitewash_takes_the_larger_score():
    assert tap(new_sheet("mendicot", mendicot=3), 4, 13).totals[0] == 30


def test_a_side_with_a_ten_has_a_trick():
    with pytest.raises(Refusal, match="from 1 to 12"):
        tap(new_sheet("mendicot"), 2, 13)


def test_correcting_an_early_hand_moves_the_dealers_after_it():
    sheet = tap(new_sheet("mendicot"), 3, 3, 3)
    assert [line.deal.dealer for line in sheet.lines] == [3, 3, 3, 3]
    assert [line.deal.dealer for line in correct(sheet, 1, {"tens.0": 1}).lines] == [3, 0, 1, 1]


def test_a_correction_to_two_tens_needs_its_tricks_with_it():
    sheet = tap(new_sheet("mendicot"), 3)
    with pytest.raises(Refusal, match="tricks are missing"):
        correct(sheet, 1, {"tens.0": 2})
    assert correct(sheet, 1, {"tens.0": 2, "tricks.0": 5}).totals == (0, 10, 0, 10)

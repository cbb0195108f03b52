import pytest

from scorebook.rules import Refusal, score
from tests.samples import NAMES, correct, new_sheet, play, tap


@pytest.mark.parametrize(
    ("game", "rules", "typed", "stored"),
    [
        ("callbreak", {}, "3.0", "3"),
        ("callbreak", {"trump": "drawn"}, " Hearts ", "hearts"),
        ("spades", {}, "BLIND", "blind"),
        ("hearts", {}, "meena", "2"),
        ("mendicot", {}, "३", "3"),
    ],
)
def test_an_answer_is_stored_in_one_spelling(game, rules, typed, stored):
    sheet = tap(new_sheet(game, **rules), typed)
    assert list(sheet.lines[0].deal.answers.values()) == [stored]


@pytest.mark.parametrize(
    ("game", "rules", "taps"),
    [
        ("callbreak", {}, ["three"]),
        ("callbreak", {"trump": "drawn"}, [0]),
        ("hearts", {}, [4]),
        ("mendicot", {}, [4, 14]),
        ("mendicot", {}, [2, 0]),
    ],
)
def test_an_answer_that_cannot_be_true_is_refused(game, rules, taps):
    sheet = tap(new_sheet(game, **rules), *taps[:-1])
    with pytest.raises(Refusal):
        tap(sheet, taps[-1])


def test_a_side_with_one_ten_cannot_have_won_no_tricks():
    sheet = tap(new_sheet("mendicot"), 1)
    assert correct(sheet, 1, {"tricks.0": 1}).totals == (0, 10, 0, 10)
    with pytest.raises(Refusal):
        correct(sheet, 1, {"tricks.0": 0})


@pytest.mark.parametrize("written", ["lots", "4.25", "100000.1", "-100000.1"])
def test_a_score_copied_from_paper_must_be_a_likely_number(written):
    with pytest.raises(Refusal) as refused:
        score("callbreak", NAMES, [[{"score": each} for each in (written, 1, 1, 1)]])
    assert (refused.value.code, refused.value.player) == ("not-a-score", "Asha")


def test_tricks_without_the_calls_are_refused_even_in_the_last_round():
    with pytest.raises(Refusal) as refused:
        score("callbreak", NAMES, [[{"tricks": won} for won in (3, 4, 4, 2)]])
    assert (refused.value.code, refused.value.round) == ("missing", 1)


def test_a_side_may_call_all_thirteen_tricks():
    sheet = play(new_sheet("spades"), [(7, 7), (1, 0), (6, 6), (1, 0)])
    assert sheet.totals == (1300, -200, 1300, -200)


def test_a_corrected_answer_is_not_counted_twice_in_its_sum():
    sheet = correct(tap(new_sheet("spades"), 7, 1, 5), 1, {"call.2": 6})
    assert sheet.playing.deal.answers["call.2"] == "6"


def test_calls_that_just_reach_the_least_total_are_played_without_a_warning():
    sheet = play(new_sheet(min_total=8), [(2, 4), (2, 3), (2, 3), (2, 3)])
    assert (sheet.totals, sheet.warnings) == ((22, 21, 21, 21), [])

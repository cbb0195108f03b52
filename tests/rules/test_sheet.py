from dataclasses import replace

import pytest

from scorebook.rules import Refusal, score
from scorebook.rules.changes import Adjust, End, Redeal, Reseat
from scorebook.rules.record import Round
from scorebook.rules.sheet import Status
from scorebook.rules.tally import tally
from tests.samples import NAMES, ROUNDS, change, correct, new_sheet, play, tap


def copied(*scores):
    """A round that was copied from paper."""
    return Round({f"score.{side}": str(each) for side, each in enumerate(scores)}, copied=True)


def with_rounds(sheet, *rounds):
    return tally(replace(sheet.record, rounds=rounds))


def test_everyone_is_first_before_a_round_is_scored():
    sheet = new_sheet()
    assert (sheet.status, sheet.places) == (Status.PLAYING, (1, 1, 1, 1))


def test_a_game_knows_whether_the_rules_or_the_table_ended_it():
    assert play(new_sheet(), *ROUNDS).ended_by_rules
    stopped = change(tap(new_sheet("mendicot"), 3), End())
    assert (stopped.status, stopped.ended_by_rules) == (Status.ENDED, False)


def test_a_half_entered_round_stops_counting_when_the_game_is_ended():
    sheet = tap(new_sheet(), 3)
    assert sheet.lines[0].counted
    assert not change(sheet, End()).lines[0].counted


def test_a_game_can_have_five_hundred_rounds_and_no_more():
    sheet, round = new_sheet(rounds="open"), copied(1, 2, 3, 4)
    assert with_rounds(sheet, *[round] * 500).totals == (5000, 10000, 15000, 20000)
    with pytest.raises(Refusal, match="500"):
        with_rounds(sheet, *[round] * 501)


def test_scores_have_a_decimal_if_the_rules_or_an_adjustment_can_give_tenths():
    assert new_sheet().format_score(30) == "3.0"
    whole = tap(new_sheet("mendicot"), 3)
    assert whole.format_score(30) == "3"
    assert change(whole, Adjust(1, 0, 0, 5, "", saw=0)).format_score(30) == "3.0"


def test_a_copied_score_can_be_corrected():
    sheet = with_rounds(new_sheet(), copied(3, -5, 2.2, 2))
    assert correct(sheet, 1, {"score.1": "−4,1"}).totals == (30, -41, 22, 20)


def test_copied_scores_follow_their_players_to_new_seats():
    sheet = with_rounds(new_sheet(), copied(1, 2, 3, 4))
    assert change(sheet, Reseat(NAMES[::-1], [3, 2, 1, 0], 2, 0, None)).totals == (40, 30, 20, 10)


def test_a_half_copied_round_that_is_dealt_again_is_played_as_usual():
    sheet = change(with_rounds(new_sheet(), copied(1, 2)), Redeal(1, 0))
    assert play(sheet, ROUNDS[0]).totals == (30, -50, 22, 20)


def test_the_deal_moves_one_seat_after_a_copied_hand_of_mendicot():
    assert with_rounds(new_sheet("mendicot"), copied(1, 0)).playing.deal.dealer == 0


def test_bags_are_carried_past_a_copied_round():
    five_bags = [{"call": c, "tricks": won} for c, won in [(1, 4), (3, 3), (1, 3), (3, 3)]]
    standings = score("spades", NAMES, [five_bags, [{"score": 0}] * 4, five_bags])
    assert [each.total for each in standings] == [-50, 120, -50, 120]


@pytest.mark.parametrize(
    ("game", "rules", "option"),
    [
        ("callbreak", {"target": 5}, "target"),
        ("judgement", {"hands": 1}, "hands"),
        ("hearts", {"target": 5, "tie": "share"}, "target"),
        ("spades", {"target": 5}, "target"),
        ("spades", {"lose_at": -5}, "lose_at"),
    ],
)
def test_a_sheet_that_goes_past_the_end_is_told_which_rule_ended_it(game, rules, option):
    round = [{"score": each} for each in (10, -10, 10, -10)]
    with pytest.raises(Refusal) as refused:
        score(game, NAMES, [round, round], rules=rules)
    assert (refused.value.code, refused.value.values["option"]) == ("past-end", option)

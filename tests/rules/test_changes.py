"""A table is never stuck, and a late tap never lands in the wrong place."""

import pytest

from scorebook.rules import Refusal
from scorebook.rules.changes import Adjust, End, NewRules, Redeal, Reopen, Reseat
from scorebook.rules.sheet import Status
from scorebook.rules.validate import validate_change
from tests.samples import NAMES, ROUNDS, TENTHS, answer, change, correct, new_sheet, play, tap


def under(sheet, **rules):
    words = new_sheet(**rules).record.rules.as_text()
    return change(sheet, NewRules(words, sheet.record.rules.as_text()))


def test_equal_totals_share_a_place():
    assert play(new_sheet(), *ROUNDS[:2]).places == (1, 3, 3, 1)


def test_play_on_adds_rounds_until_one_leader_remains():
    sheet = play(new_sheet(rounds=2, tie="play_on"), *ROUNDS[:2])
    assert (sheet.playing.number, sheet.length) == (3, 3)
    assert play(sheet, ROUNDS[2]).status is Status.FINISHED


def test_a_trick_moves_only_as_a_whole():
    sheet = play(new_sheet(), *ROUNDS)
    with pytest.raises(Refusal, match="Round 2: The tricks add up to 12, not 13"):
        correct(sheet, 2, {"tricks.1": 4})
    assert correct(sheet, 2, {"tricks.1": 4, "tricks.2": 4}).totals == (51, 72, 154, 112)


def test_tricks_cannot_come_before_the_calls():
    with pytest.raises(Refusal, match="Ravi: The call is missing"):
        correct(tap(new_sheet(), 3), 1, {"tricks.0": 3})


def test_rounds_past_a_corrected_end_are_kept_and_count_again():
    sheet = play(new_sheet(target=10.1), *ROUNDS[:4])
    earlier = correct(sheet, 3, {"call.0": 5, "tricks.0": 6, "tricks.3": 1})
    assert [line.counted for line in earlier.lines] == [True, True, True, False]
    assert earlier.totals == earlier.lines[2].totals
    back = correct(earlier, 3, {"call.0": 4, "tricks.0": 5, "tricks.3": 2})
    assert back.totals == sheet.totals


def test_a_replayed_round_starts_blank_and_refuses_taps_from_the_old_deal():
    sheet = tap(new_sheet(), 3, 5)
    late = answer(sheet, 1, {"call.2": 2})
    sheet = change(sheet, Redeal(1, 0), number=3)
    assert sheet.playing.deal.answers == {}
    with pytest.raises(Refusal, match="dealt again"):
        change(sheet, late)


def test_a_late_replay_cannot_wipe_a_round_that_has_been_scored():
    with pytest.raises(Refusal, match="Another phone"):
        change(play(new_sheet(), ROUNDS[0]), Redeal(1, 0))


def test_the_same_answer_twice_counts_once_and_a_different_one_is_told():
    blank = new_sheet()
    sheet = tap(blank, 3)
    assert validate_change(sheet, answer(blank, 1, {"call.0": 3}), 2) is None
    with pytest.raises(Refusal, match="Asha: Another phone entered 3 first, so your 4"):
        change(sheet, answer(blank, 1, {"call.0": 4}))


def test_a_game_can_be_ended_early_and_reopened():
    sheet = change(tap(play(new_sheet(), ROUNDS[0]), 3), End())
    assert (sheet.status, sheet.totals) == (Status.ENDED, (30, -50, 22, 20))
    with pytest.raises(Refusal, match="The game is over"):
        correct(sheet, 2, {"call.2": 4})
    assert change(sheet, Reopen()).playing.deal.answers == {"call.1": "3"}


def test_one_more_round_is_exactly_one_even_if_the_target_is_lost_again():
    sheet = change(play(new_sheet(target=9), *ROUNDS[:3]), Reopen(4))
    sheet = play(sheet, ROUNDS[4])
    assert max(sheet.totals) < 90
    assert (sheet.status, len(sheet.scored_lines)) == (Status.FINISHED, 4)


def test_an_adjustment_is_part_of_its_rounds_score():
    sheet = change(play(new_sheet(), *ROUNDS), Adjust(2, 0, 3, -40, "revoke", 0))
    assert (sheet.lines[1].scores[3], sheet.totals[3], sheet.places) == (-10, 72, (4, 2, 1, 3))


def test_scores_follow_their_players_to_new_seats():
    order = [1, 0, 3, 2]
    sheet = change(play(new_sheet(), *ROUNDS), Reseat([NAMES[s] for s in order], order, 5, 0, None))
    assert dict(zip(sheet.players, sheet.totals, strict=True)) == dict(
        zip(NAMES, TENTHS, strict=True)
    )
    assert sheet.players[sheet.lines[0].deal.dealer] == "Kabir"


def test_the_queen_follows_her_taker_to_a_new_seat():
    sheet = tap(new_sheet("hearts"), 0, 1, 2, 3, 7)
    order = [3, 2, 1, 0]
    assert change(sheet, Reseat(NAMES[::-1], order, 2, 0, None)).totals == sheet.totals[::-1]


def test_the_deal_goes_on_from_a_dealer_who_was_put_right():
    sheet = change(play(new_sheet(), ROUNDS[0]), Reseat(NAMES, range(4), 2, 0, 2))
    assert [line.deal.dealer for line in play(sheet, ROUNDS[1]).lines] == [3, 2, 3]


def test_new_rules_rescore_the_game_unless_an_entry_would_be_illegal():
    sheet = play(new_sheet(), *ROUNDS)
    assert under(sheet, overtrick=0).totals == (50, 70, 70, 110)
    with pytest.raises(Refusal, match=r"Round 3, Kabir: A call must be from 2 to 8\. It is 1"):
        under(sheet, min_call=2)


def test_totals_are_hidden_until_the_last_round_or_the_end():
    sheet = play(new_sheet(hide_totals="yes"), *ROUNDS[:3])
    assert sheet.totals_hidden
    assert not play(sheet, ROUNDS[3]).totals_hidden
    endless = play(new_sheet(hide_totals="yes", rounds="open"), *ROUNDS)
    assert endless.totals_hidden
    assert not change(endless, End()).totals_hidden


def test_giving_up_one_more_round_leaves_the_game_finished():
    sheet = change(change(play(new_sheet(), *ROUNDS), Reopen(6)), End())
    assert sheet.status is Status.FINISHED


def test_two_phones_can_change_different_rules_but_not_the_same_one():
    sheet = change(new_sheet(), NewRules("overtrick=1", "overtrick=0.1"))
    assert change(sheet, NewRules("rounds=7", "rounds=5")).record.rules["overtrick"] == "1"
    with pytest.raises(Refusal, match="Another phone"):
        change(sheet, NewRules("overtrick=0", "overtrick=0.1"))


def test_partners_who_entered_rounds_as_one_cannot_be_parted():
    order = [1, 0, 2, 3]
    with pytest.raises(Refusal, match="Partners cannot change"):
        change(tap(new_sheet("mendicot"), 3), Reseat([NAMES[s] for s in order], order, 2, 0, None))


def test_an_adjustment_does_not_overwrite_one_that_its_sender_had_not_seen():
    sheet = change(new_sheet(), Adjust(1, 0, 2, -20, "revoke", saw=0))
    with pytest.raises(Refusal, match="Round 1, Meena: Another phone"):
        change(sheet, Adjust(1, 0, 2, -10, "late", saw=0))
    assert (
        change(sheet, Adjust(1, 0, 2, -10, "", saw=-20)).record.round(1).adjustment(2).points == -10
    )


def test_a_replayed_round_keeps_its_adjustments():
    sheet = change(tap(new_sheet(), 3), Adjust(1, 0, 0, -20, "misdeal", saw=0))
    assert play(change(sheet, Redeal(1, 0)), ROUNDS[0]).totals == (10, -50, 22, 20)

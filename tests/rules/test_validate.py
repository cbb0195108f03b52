"""What a change may do to a sheet, and what it must leave alone."""

import pytest

from scorebook.rules import Refusal
from scorebook.rules.changes import Adjust, Answer, End, NewRules, Reopen, Reseat
from scorebook.rules.validate import validate_change
from tests.samples import ROUNDS, answer, change, correct, new_sheet, play, tap

SWAP = Reseat(["Ravi", "Asha", "Meena", "Kabir"], [1, 0, 2, 3], 1, 0, None)


def test_a_tap_from_before_the_seats_changed_is_refused():
    sheet = new_sheet()
    with pytest.raises(Refusal) as refused:
        change(change(sheet, SWAP), answer(sheet, 1, {"call.0": 3}))
    assert refused.value.code == "redealt"


def test_an_adjustment_follows_its_player_to_a_new_seat():
    sheet = change(play(new_sheet(), ROUNDS[0]), Adjust(1, 0, 0, -20, "revoke", saw=0))
    moved = change(sheet, SWAP)
    assert moved.totals == (-50, 10, 22, 20)
    assert moved.record.round(1).adjustment(1).note == "revoke"


@pytest.mark.parametrize(("rounds_played", "round", "code"), [(0, 2, "too-early"), (5, 6, "over")])
def test_a_round_that_is_not_on_the_sheet_takes_no_answer(rounds_played, round, code):
    with pytest.raises(Refusal) as refused:
        correct(play(new_sheet(), *ROUNDS[:rounds_played]), round, {"call.0": 3})
    assert refused.value.code == code


@pytest.mark.parametrize(
    "stray",
    [Answer(1, 0, {"call.4": "3"}, {}), Adjust(1, 0, 4, -20, "", saw=0)],
    ids=["answer", "adjustment"],
)
def test_nothing_can_be_entered_for_a_seat_that_is_not_there(stray):
    with pytest.raises(Refusal) as refused:
        change(new_sheet(), stray)
    assert (refused.value.code, refused.value.round) == ("stale", 1)


def test_an_unchanged_cell_does_not_drop_the_rest_of_a_correction():
    sheet = correct(play(new_sheet(), ROUNDS[0]), 1, {"call.0": 3, "call.1": 4})
    assert sheet.totals == (30, 40, 22, 20)


def test_a_correction_is_logged_with_only_what_it_replaced():
    sheet = tap(new_sheet(), 3, 5)
    logged = validate_change(sheet, answer(sheet, 1, {"call.0": 3, "call.1": 4}), 3).change
    assert (logged.values, logged.saw) == ({"call.1": "4"}, {"call.1": "5"})


def test_a_changed_rule_takes_effect_in_its_standard_spelling():
    sheet = change(new_sheet(), NewRules("hide_totals=YES", "hide_totals=no"))
    assert sheet.totals_hidden


def test_ending_a_finished_game_or_reopening_one_in_play_does_nothing():
    assert validate_change(play(new_sheet(), *ROUNDS), End(), 1) is None
    assert validate_change(play(new_sheet(), ROUNDS[0]), Reopen(2), 1) is None


def test_one_more_round_cannot_skip_a_round():
    with pytest.raises(Refusal) as refused:
        change(play(new_sheet(), *ROUNDS), Reopen(7))
    assert refused.value.code == "stale"


def test_the_adjustments_of_partners_add_up_for_their_side():
    sheet = new_sheet("spades")
    for seat, points in enumerate([-100, 50, -200]):
        sheet = change(sheet, Adjust(1, 0, seat, points, "", saw=0))
    round = sheet.record.round(1)
    by_seat = [round.side_adjustment(sheet.game, seat) for seat in range(4)]
    assert by_seat == [-300, 50, -300, 50]

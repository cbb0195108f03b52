import pytest

from scorebook.rules import Refusal
from scorebook.rules.changes import End
from scorebook.rules.games.callbreak import points
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.sheet import Status
from tests.samples import ROUNDS, TAPS, TENTHS, change, correct, new_sheet, play, tap

GAME = GAMES["callbreak"]


@pytest.mark.parametrize(
    ("rules", "call", "won", "score"),
    [
        ({}, 4, 4, 40),
        ({}, 4, 6, 42),
        ({}, 4, 3, -40),
        ({}, 2, 5, 23),
        ({}, 1, 11, 20),
        ({"overtrick": -1}, 4, 6, 20),
        ({"overtrick": 1}, 4, 6, 60),
        ({"miss": "shortfall"}, 4, 2, -20),
        ({"preset": "call-bridge"}, 4, 5, 40),
        ({"preset": "call-bridge"}, 4, 6, -40),
        ({"preset": "call-bridge"}, 9, 10, 130),
        ({"preset": "call-bridge"}, 9, 11, -90),
        ({"bust": "double"}, 3, 5, 32),
        ({"bust": "double"}, 3, 6, -30),
        ({"bust": 3, "miss": "shortfall"}, 4, 7, -40),
        ({"big_call": 16}, 8, 9, 160),
        ({"big_call": 16}, 8, 7, -80),
        ({"big_call": "wins"}, 8, 9, 81),
    ],
)
def test_a_call_scores_by_the_house_rules(rules, call, won, score):
    assert points(call, won, new_sheet(**rules).record.rules) == score


def test_the_sample_game_takes_eight_taps_a_round():
    sheet = tap(new_sheet(), *TAPS)
    assert len(TAPS) == 8 * 5
    assert sheet.lines[0].scores == (30, -50, 22, 20)
    assert (sheet.totals, sheet.places, sheet.status) == (TENTHS, (4, 3, 2, 1), Status.FINISHED)
    assert [line.deal.dealer for line in sheet.lines] == [3, 0, 1, 2, 3]


def test_totals_are_plain_signed_sums():
    sheet = play(new_sheet(), [(4, 5), (2, 2), (3, 3), (3, 3)], [(7, 4), (3, 3), (3, 3), (3, 3)])
    assert sheet.format_score(sheet.totals[0]) == "−2.9"


def test_a_game_with_no_tenths_shows_none():
    sheet = play(new_sheet(overtrick=0), ROUNDS[0])
    assert [sheet.format_score(total) for total in sheet.totals] == ["3", "−5", "2", "2"]


@pytest.mark.parametrize(("players", "tricks"), [(3, 17), (4, 13), (5, 10)])
def test_the_tricks_in_a_round_depend_on_the_players(players, tricks):
    sheet = tap(new_sheet(players=players), *[1] * players, *[0] * (players - 1))
    with pytest.raises(Refusal, match=f"makes {tricks - 1} tricks and there are {tricks}"):
        tap(sheet, tricks - 1)
    assert len(tap(sheet, tricks).scored_lines) == 1


def test_a_refusal_names_the_round_the_player_and_the_rule():
    with pytest.raises(Refusal) as refused:
        tap(new_sheet(), 3, 9)
    assert str(refused.value) == "Round 1, Ravi: A call must be from 1 to 8."
    assert (refused.value.round, refused.value.player) == (1, "Ravi")
    assert refused.value.values == {"low": 1, "high": 8}


def test_low_calls_are_dealt_again_by_the_same_dealer_after_a_confirming_tap():
    sheet = tap(new_sheet(min_total=9), 2, 2, 2, 2)
    with pytest.raises(Refusal, match="must be dealt again"):
        correct(sheet, 1, {"tricks.0": 3})
    sheet = tap(sheet, "yes")
    assert (sheet.playing.number, sheet.playing.deal.dealer) == (1, 3)
    assert sheet.playing.deal.answers == {}


def test_low_calls_can_be_awarded_instead():
    sheet = tap(new_sheet(min_total=9, low_total="award"), 1, 2, 2, 3, "yes")
    assert (sheet.totals, sheet.playing.number) == ((10, 20, 20, 30), 2)
    assert "now enough" in str(correct(sheet, 1, {"call.0": 5}).warnings[0])


def test_correcting_a_played_round_below_the_minimum_only_warns():
    sheet = correct(play(new_sheet(min_total=12), ROUNDS[0]), 1, {"call.1": 4})
    assert sheet.totals[1] == 40
    assert "add up to 11" in str(sheet.warnings[0])


def test_a_made_big_call_wins_whatever_the_totals():
    early = [(1, 0), (7, 7), (5, 5), (1, 1)]
    sheet = play(new_sheet(big_call="wins"), early, early, [(8, 8), (1, 1), (1, 1), (1, 3)])
    assert sheet.totals == (60, 150, 110, 32)
    assert (sheet.places, sheet.status) == ((1, 2, 3, 4), Status.FINISHED)


def test_of_two_big_calls_the_higher_total_wins_and_the_other_is_placed_by_total():
    sheet = new_sheet(players=3, big_call="wins", overtrick=1)
    sheet = play(sheet, [(1, 0), (1, 1), (7, 16)], [(8, 8), (8, 8), (1, 1)])
    assert (sheet.totals, sheet.places) == ((70, 90, 170), (3, 1, 2))


def test_a_target_replaces_the_number_of_rounds():
    assert play(new_sheet(target=9, rounds=1), *ROUNDS[:2]).playing.number == 3
    assert play(new_sheet(target=9), *ROUNDS[:3]).status is Status.FINISHED


def test_an_open_game_is_finished_when_the_table_ends_it():
    sheet = play(new_sheet(rounds="open"), *ROUNDS, *ROUNDS)
    assert sheet.playing.number == 11
    assert change(sheet, End()).status is Status.FINISHED


def test_a_drawn_trump_is_asked_first_but_a_round_is_whole_without_it():
    sheet = new_sheet(preset="drawn-trump")
    assert GAME.trump(tap(sheet, "hearts").playing.deal) == "hearts"
    assert play(sheet, ROUNDS[0]).totals == (30, -50, 22, 20)


def test_a_preset_shrinks_to_fit_but_a_chosen_value_is_refused():
    assert new_sheet(players=5, preset="call-bridge").record.rules["max_call"] == "10"
    with pytest.raises(Refusal, match="With 5 players the most is 10"):
        new_sheet(players=5, max_call=12)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"min_call": 2, "max_call": 1}, "less than the lowest call"),
        ({"max_call": 2, "min_total": 9}, "the most is 8"),
        ({"rounds": 101}, "open or a number from 1 to 100"),
        ({"overtrick": "0.2"}, "Use 0.1, 0, 1, -1"),
        ({"stake": "1.005"}, "stake"),
        ({"colour": "red"}, "no rule “colour”"),
        ({"players": 6}, "needs 3 to 5 players, not 6"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(rules, reason):
    with pytest.raises(Refusal, match=reason):
        new_sheet(**rules)

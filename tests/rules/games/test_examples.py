"""Worked rounds: their scores, their trumps, and the calls that statistics count."""

import pytest

from scorebook.rules import Refusal
from scorebook.rules.games.catalogue import find_game
from scorebook.rules.summary import player_results
from tests.samples import ROUNDS, correct, new_sheet, play, tap


@pytest.mark.parametrize(
    ("game", "round", "calls"),
    [
        ("callbreak", ROUNDS[0], [(3, 3, True), (5, 4, False), (2, 4, True), (2, 2, True)]),
        (
            "judgement",
            [(3, 3), (5, 4), (1, 3), (0, 0)],
            [(3, 3, True), (5, 4, False), (1, 3, False), (0, 0, True)],
        ),
        (
            "spades",
            [(4, 3), (7, 5), (2, 4), ("nil", 1)],
            [(4, 3, True), (7, 5, False), (2, 4, True), (0, 1, False)],
        ),
        (
            "spades",
            [("blind", 0), (4, 4), (5, 5), (4, 4)],
            [(0, 0, True), (4, 4, True), (5, 5, True), (4, 4, True)],
        ),
    ],
)
def test_each_call_is_recorded_with_its_tricks_and_whether_it_was_made(game, round, calls):
    results = player_results(play(new_sheet(game), round))
    assert [call[:3] for result in results for call in result.calls] == calls


@pytest.mark.parametrize(
    ("game", "rules", "round", "costs"),
    [
        ("callbreak", {}, ROUNDS[0], [0, 100, 18, 0]),
        (
            "callbreak",
            {"miss": "shortfall", "max_call": 5},
            [(3, 9), (5, 4), (1, 0), (1, 0)],
            [18, 60, 20, 20],
        ),
        ("judgement", {}, [(3, 3), (5, 4), (1, 3), (0, 0)], [0, 150, 110, 0]),
        ("spades", {}, [(4, 3), (7, 5), (2, 4), ("nil", 1)], [0, 1400, 0, 2000]),
    ],
)
def test_a_call_costs_what_the_right_call_or_making_it_would_have_gained(game, rules, round, costs):
    results = player_results(play(new_sheet(game, **rules), round))
    assert [call.cost for result in results for call in result.calls] == costs


def test_both_nils_of_one_side_are_scored_and_both_give_bags():
    sheet = play(new_sheet("spades"), [("nil", 1), (5, 5), ("nil", 2), (5, 5)])
    assert sheet.totals == (-1970, 1000, -1970, 1000)


def test_judgement_asks_for_a_drawn_trump_first_but_can_do_without_it():
    sheet = new_sheet("judgement", 2, trump="drawn", hands="3")
    assert sheet.game.trump(tap(sheet, "none").playing.deal) == "none"
    assert play(sheet, [(2, 2), (0, 1)]).totals == (120, 0)


@pytest.mark.parametrize(
    ("game", "rules", "trumps"),
    [
        ("callbreak", {}, ["spades"] * 5),
        ("spades", {}, ["spades"] * 5),
        ("judgement", {"trump": "spades"}, ["spades"] * 5),
        ("judgement", {}, ["spades", "diamonds", "clubs", "hearts", "spades"]),
    ],
)
def test_the_rules_give_each_round_its_trump(game, rules, trumps):
    sheet = new_sheet(game, **rules)
    assert [sheet.game.trump(sheet.playing.deal._replace(number=n)) for n in range(1, 6)] == trumps


def test_without_the_hook_everyone_may_call_nothing_without_a_warning():
    sheet = play(new_sheet("judgement", 2, hands="1", hook="no"), [(0, 1), (0, 0)])
    assert (sheet.totals, sheet.warnings) == ((0, 100), [])


def test_an_awarded_round_is_questioned_only_once_its_calls_are_enough():
    sheet = tap(new_sheet(min_total=9, low_total="award"), 2, 2, 2, 2, "yes")
    assert sheet.lines[0].result.warning is None
    assert correct(sheet, 1, {"call.0": 3}).lines[0].result.warning


@pytest.mark.parametrize(
    ("game", "rules", "scores"),
    [
        ("callbreak", {"max_call": 1}, {-10, *range(10, 23)}),
        ("judgement", {"hands": "2"}, {0, 100, 110, 120}),
    ],
)
def test_a_game_lists_every_score_that_a_round_can_give(game, rules, scores):
    sheet = new_sheet(game, **rules)
    assert set(sheet.game.possible_scores(sheet.record.rules, 4)) == scores


@pytest.mark.parametrize(
    ("rules", "possible"),
    [
        ({"min_total": 12, "low_total": "award"}, True),
        ({"min_total": 12}, False),
        ({"low_total": "award"}, False),
    ],
)
def test_a_big_call_scores_just_itself_only_if_it_can_be_awarded(rules, possible):
    sheet = new_sheet(big_call=13, **rules)
    scores = sheet.game.possible_scores(sheet.record.rules, 4)
    assert (80 in scores, 130 in scores) == (possible, True)


def test_a_game_is_found_however_its_name_is_spaced():
    assert find_game("Call Break").name == find_game("call_bridge").name == "callbreak"
    with pytest.raises(Refusal):
        find_game("call")

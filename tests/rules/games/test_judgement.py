import pytest

from scorebook.rules import Refusal
from scorebook.rules.games.judgement import hand_size, hand_sizes, points
from tests.samples import correct, new_sheet, tap


def judgement(players=4, **rules):
    return new_sheet("judgement", players, **rules)


@pytest.mark.parametrize(
    ("shape", "sizes"),
    [
        ("down", [3, 2, 1]),
        ("up", [1, 2, 3]),
        ("down-up", [3, 2, 1, 2, 3]),
        ("up-down", [1, 2, 3, 2, 1]),
        ("7, 5,3,1", [7, 5, 3, 1]),
    ],
)
def test_the_turning_hand_is_played_once(shape, sizes):
    assert hand_sizes(judgement(max_cards=3, hands=shape).record.rules) == sizes


def test_the_default_hand_shrinks_to_the_pack_and_a_chosen_one_is_refused():
    assert judgement(hands="down-up").length == 19
    assert judgement(7, hands="down-up").length == 13
    for rules in ({"max_cards": 8}, {"hands": "8,1"}):
        with pytest.raises(Refusal, match="With 7 players the most is 7"):
            judgement(7, **rules)


@pytest.mark.parametrize(
    ("rules", "call", "won", "score"),
    [
        ({}, 3, 3, 13),
        ({}, 3, 4, 0),
        ({"made": "ten-times-call"}, 3, 3, 30),
        ({"made": "ten-times-call"}, 0, 0, 10),
        ({"made": "ten-plus-square"}, 3, 3, 19),
        ({"made": "five-plus-call"}, 3, 3, 8),
        ({"miss": "tricks"}, 1, 4, 4),
        ({"miss": "minus-error"}, 1, 4, -3),
        ({"miss": "minus-ten-error"}, 4, 1, -30),
        ({"miss": "minus-square"}, 4, 1, -9),
    ],
)
def test_only_an_exact_call_is_made(rules, call, won, score):
    assert points(call, won, judgement(**rules).record.rules) == 10 * score


def test_the_dealer_may_not_make_the_calls_add_up():
    with pytest.raises(Refusal, match="Kabir: The calls may not add up to 5"):
        tap(judgement(max_cards=5), 2, 0, 1, 2)
    assert len(tap(judgement(max_cards=5, hook="no"), 2, 0, 1, 2).playing.deal.answers) == 4


def test_the_hook_binds_whichever_call_completes_the_set():
    sheet = tap(correct(judgement(max_cards=5), 1, {"call.3": 2}), 2, 0)
    with pytest.raises(Refusal, match="Meena"):
        tap(sheet, 1)


def test_the_hook_only_warns_in_a_round_that_was_played():
    sheet = correct(tap(judgement(max_cards=5), 2, 0, 1, 1, 2, 0, 1, 2), 1, {"call.3": 2})
    assert sheet.totals == (120, 100, 110, 120)
    assert "may not add up to 5" in str(sheet.warnings[0])


def test_trumps_rotate_with_no_trumps_as_the_fifth():
    sheet = judgement(trump="rotate-none")
    trumps = [sheet.game.trump(sheet.playing.deal._replace(number=n)) for n in range(1, 7)]
    assert trumps == ["spades", "diamonds", "clubs", "hearts", "none", "spades"]


def test_a_tie_is_played_off_with_the_largest_hand():
    sheet = tap(judgement(2, hands="3,1", tie="play_on"), 0, 0, 1, 2, 0, 0, 1, 0)
    assert sheet.playing is None
    sheet = tap(judgement(2, hands="3,1", tie="play_on", hook="no"), 0, 0, 1, 2, 0, 1, 1, 0)
    assert (sheet.playing.number, hand_size(sheet.playing.deal)) == (3, 3)


def test_two_packs_deal_larger_hands():
    assert new_sheet("judgement", 7, packs=2, max_cards=14).length == 14


def test_with_a_target_the_hands_repeat_until_someone_reaches_it():
    sheet = tap(
        new_sheet("judgement", 2, hands="2,1", hook="no", target=30), 2, 0, 2, 0, 0, 0, 0, 1
    )
    assert (sheet.playing.number, hand_size(sheet.playing.deal)) == (3, 2)
    assert tap(sheet, 0, 0, 2, 0).totals == (120, 300)
    assert tap(sheet, 0, 0, 2, 0).playing is None

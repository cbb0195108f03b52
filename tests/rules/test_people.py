"""People come and go."""

import pytest

from scorebook.rules import Refusal, score
from scorebook.rules.changes import End, NewRules, Redeal, Reseat
from scorebook.rules.games.judgement import hand_size
from scorebook.rules.stakes import net_by_player
from scorebook.rules.summary import player_results
from tests.samples import (
    ROUNDS,
    change,
    come_back,
    join,
    leave,
    new_sheet,
    play,
    sit_out,
    take_over,
    tap,
)


def dealers(sheet):
    return [sheet.players[line.deal.dealer] for line in sheet.lines]


def asked(sheet):
    return sheet.playing.player_name(sheet.playing.unanswered[0])


@pytest.fixture
def kachuful():
    """Kabir joins on zero for round 2, and Ravi leaves before round 3."""
    sheet = tap(new_sheet("judgement", 3, hands="3,2,1", hook="no", stake=10), 1, 1, 0, 1, 2, 0)
    sheet = tap(join(sheet, "Kabir", seat=3), 1, 0, 0, 0, 1, 1, 0, 0)
    return tap(leave(sheet, "Ravi"), 1, 1, 0, 1, 0, 0)


def test_someone_who_joins_gets_a_place_and_someone_who_leaves_keeps_only_a_total(kachuful):
    assert (kachuful.totals, kachuful.places) == ((210, 110, 200, 210), (1, 0, 3, 1))
    assert net_by_player(kachuful) == {"Asha": 1000, "Meena": -2000, "Kabir": 1000}


def test_the_deal_skips_those_who_are_out_and_played_rounds_keep_their_dealers(kachuful):
    assert dealers(kachuful) == ["Meena", "Asha", "Meena"]


def test_the_public_function_takes_the_out_column():
    first = [{"call": 1, "tricks": 1}, {"call": 0, "tricks": 0}, {"out": "yes"}]
    second = [{"call": 1, "tricks": 0}, {"out": "left"}, {"call": 1, "tricks": 1}]
    standings = score(
        "judgement", ["A", "B", "C"], [first, second], rules={"hands": "1,1", "hook": "no"}
    )
    assert [(each.total, each.place) for each in standings] == [(11, 1), (10, 0), (11, 1)]


def test_someone_who_sits_out_keeps_their_place_and_is_not_asked_until_they_come_back():
    sheet = sit_out(play(new_sheet(), ROUNDS[0]), "Ravi")
    assert (asked(sheet), sheet.places) == ("Meena", (1, 4, 2, 3))
    sheet = tap(sheet, 5, 5, 5, 5, 5, 7)
    assert sheet.totals == (82, -50, 72, 70)
    assert list(come_back(sheet, "Ravi").playing.deal.players) == [0, 1, 2, 3]


def test_a_change_waits_for_the_next_round_once_tricks_have_begun():
    during_calls = sit_out(tap(new_sheet(), 3), "Ravi")
    assert asked(during_calls) == "Meena"
    during_tricks = sit_out(tap(new_sheet(), 3, 5, 2, 2, 3), "Ravi")
    assert asked(during_tricks) == "Ravi"
    assert 1 not in tap(during_tricks, 4, 4, 2).playing.deal.players


def test_coming_back_cancels_a_sitting_out_that_had_not_begun():
    sheet = change(sit_out(tap(new_sheet(), 3, 5, 2, 2, 3), "Ravi"), Redeal(1, 0), number=9)
    sheet = come_back(sit_out(sheet, "Ravi"), "Ravi")
    assert len(play(sheet, ROUNDS[0]).playing.deal.players) == 4


def test_a_newcomers_starting_score_counts_with_their_first_round():
    sheet = join(tap(new_sheet(), 3, 5, 2, 2, 3), "Sita", seat=1, points=-50)
    sheet = tap(sheet, 4, 4, 2)
    assert (sheet.totals, sheet.places) == ((30, 0, -50, 22, 20), (1, 0, 4, 2, 3))
    assert tap(sheet, *[2] * 10).totals == (50, -30, -30, 42, 40)


def test_a_fifth_player_makes_ten_tricks_and_the_highest_call_shrinks():
    sheet = join(play(new_sheet(max_call=13), ROUNDS[0]), "Sita", seat=4)
    with pytest.raises(Refusal, match="Use 1–10"):
        tap(sheet, 11)
    assert change(sheet, NewRules("overtrick=1", "overtrick=0.1")).record.rules["max_call"] == "13"


def test_unplayed_hands_shrink_to_what_the_pack_can_deal():
    sheet = tap(new_sheet("judgement", 5, hands="10,10"), *[0] * 5, 10, 0, 0, 0, 0)
    sheet = join(sheet, "Gopal", seat=5)
    assert [hand_size(line.deal) for line in sheet.lines] == [10, 8]


def test_the_queen_and_the_moon_go_by_those_who_are_playing():
    sheet = tap(sit_out(new_sheet("hearts"), "Asha"), 2, 0, 13, 0)
    assert sheet.totals == (0, 260, 0, 260)


def test_the_total_of_someone_who_left_does_not_end_the_game():
    sheet = leave(tap(new_sheet("points", 3, target=10, tie="play_on"), 10, 10, 0), "Asha")
    assert change(sheet, End()).places == (0, 1, 2)
    assert tap(leave(tap(new_sheet("points", 3, target=10), 9, 1, 0), "Asha"), 1, 1).playing


@pytest.mark.parametrize(("owns", "owner"), [(False, "Ravi"), (True, "Sita")])
def test_calls_count_for_whoever_held_the_cards(owns, owner):
    sheet = take_over(play(new_sheet(), ROUNDS[0]), "Ravi", "Sita", owns)
    assert asked(sheet) == "Sita"
    results = {each.player: each for each in player_results(play(sheet, ROUNDS[1]))}
    assert [each.call for each in results["Ravi"].calls] == [5]
    assert [each.call for each in results["Sita"].calls] == [3]
    assert [name for name in ("Ravi", "Sita") if results[name].place] == [owner]
    assert results[owner].total == -18


def test_who_is_out_moves_with_them_to_a_new_seat():
    sheet = take_over(sit_out(play(new_sheet(), ROUNDS[0]), "Ravi"), "Asha", "Sita", owns=False)
    order = [3, 2, 1, 0]
    moved = change(sheet, Reseat(sheet.players[::-1], order, 2, 0, None))
    assert moved.playing.deal.players == {0: "Kabir", 1: "Meena", 3: "Sita"}


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (
            lambda: join(new_sheet(players=5), "Gopal", 5),
            "Gopal: Call Break needs 3 to 5 players, not 6",
        ),
        (
            lambda: leave(new_sheet(players=3), "Ravi"),
            "Ravi: Call Break needs 3 to 5 players, not 2",
        ),
        (
            lambda: join(sit_out(new_sheet("points", 10), "Asha"), "Uma", 0),
            "Uma: A game can have 10",
        ),
        (lambda: join(new_sheet(), "ravi", 0), "Ravi cannot take two seats"),
        (lambda: take_over(new_sheet(), "Asha", "Ravi", False), "Ravi cannot take two seats"),
        (lambda: sit_out(new_sheet("spades"), "Asha"), "Partners cannot"),
        (lambda: join(new_sheet("mendicot"), "Sita", 0), "Partners cannot"),
        (lambda: leave(tap(new_sheet(rounds=1), 3, 5, 2, 2, 3), "Ravi"), "last round is already"),
        (lambda: join(tap(new_sheet(max_call=13), 12), "Sita", 4), "Asha: Call cannot be “12”"),
    ],
)
def test_a_table_that_cannot_play_is_refused_by_name(attempt, reason):
    with pytest.raises(Refusal, match=reason):
        attempt()


def test_someone_who_leaves_during_the_tricks_does_not_pay_if_the_table_then_stops():
    sheet = leave(tap(play(new_sheet(stake=1), ROUNDS[0]), 3, 4, 3, 2, 5), "Ravi")
    assert net_by_player(change(sheet, End())) == {"Asha": 300, "Meena": -100, "Kabir": -200}


def test_sitting_out_from_the_start_keeps_a_place_but_joining_and_never_playing_gives_none():
    sheet = tap(sit_out(new_sheet("points", 3), "Meena"), 5, -1)
    assert come_back(sheet, "Meena").places == (1, 3, 2)
    assert tap(sit_out(join(sheet, "Sita", 3), "Sita"), 1, 1).places == (1, 2, 2, 0)


def test_when_only_newcomers_remain_the_places_are_theirs():
    sheet = join(join(tap(new_sheet("points", 2, stake=1), 5, 1), "Sita", 2), "Gopal", 3)
    sheet = change(leave(leave(sheet, "Asha"), "Ravi"), End())
    assert (sheet.places, net_by_player(sheet)) == ((0, 0, 1, 1), {"Sita": 0, "Gopal": 0})


def test_sitting_out_is_refused_if_it_leaves_too_few_for_the_next_round():
    sheet = change(leave(tap(new_sheet(), 3, 5, 2, 2, 3), "Ravi"), Redeal(1, 0))
    with pytest.raises(Refusal, match="Round 2, Asha: Call Break needs 3 to 5 players, not 2"):
        sit_out(sheet, "Asha")

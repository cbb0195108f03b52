import time

import pytest

from scorebook.rules.games.catalogue import GAMES
from tests.samples import CROWD, TAPS, TOTALS
from tests.web.visitor import Visitor, words


def test_a_whole_game_can_be_kept(table):
    assert table.tap(*TAPS).totals == TOTALS
    assert "Kabir wins by 3.8" in table.text


def test_a_dimmed_key_says_why_and_stores_nothing(table):
    table.tap(*TAPS[:7], 3)
    assert table.alert.startswith("Round 1, Kabir: That makes 14 tricks and there are 13. Tap a")
    assert table.open(table.game).asked == ("tricks", "Kabir")


def test_a_repeated_request_never_counts_twice(table):
    three = table.form(3)
    assert table.send(three).send(three).asked == ("call", "Ravi")
    undo = table.tap(5).form("Undo")
    assert table.send(undo).send(undo).asked == ("call", "Ravi")
    assert table.tap("Undo").send(three).asked == ("call", "Asha")


def test_a_different_key_on_an_old_page_is_told_and_does_not_slide(table):
    four = table.form(4)
    table.tap(3).send(four)
    assert "Another phone entered 3 first, so your 4 was not saved" in table.alert
    assert table.asked == ("call", "Ravi")


def test_a_stale_undo_is_told(app, table):
    other = Visitor(app).open(table.tap(3).url)
    table.tap(5)
    assert "Nothing was undone" in other.tap("Undo").alert
    assert other.asked == ("call", "Meena")


def test_a_trick_moves_in_four_taps_and_nothing_is_saved_half_way(app, table):
    before = table.tap(*TAPS).totals
    assert "add up to 12, not 13" in table.cell(2, 1).tap(4).text
    assert Visitor(app).open(table.game).totals == before
    assert table.cell(2, 2).tap(4).totals == before | {"Ravi": "7.2", "Meena": "15.4"}
    assert table.tap("Undo").totals == before


def test_a_played_cell_opens_on_its_tricks_with_a_switch_to_its_call(table):
    assert table.tap(*TAPS[:8]).cell(1, 1).asked == ("tricks", "Ravi")
    assert table.follow("Call").tap(4).totals["Ravi"] == "4.0"


def test_a_stale_correction_is_told(app, table):
    other = Visitor(app).open(table.tap(*TAPS[:8]).url).cell(1, 1).tap(3).cell(1, 0)
    table.cell(1, 1).tap(5).cell(1, 2).tap(3)
    assert "Round 1, Ravi: Another phone entered 5 first" in other.tap(4).alert
    assert other.totals == table.totals


def test_a_cell_of_the_round_in_play_answers_out_of_turn(table):
    assert table.cell(1, 2).tap(2).asked == ("call", "Asha")
    assert table.tap(3, 5).asked == ("call", "Kabir")


def test_a_mendicot_correction_goes_on_to_the_tricks_it_needs(visitor):
    assert visitor.start("mendicot").tap(3).cell(1, 1).tap(2).asked == ("tricks", "Ravi & Kabir")
    assert visitor.tap(9).totals["Ravi"] == "1"
    assert visitor.cell(1, 0).follow("Tens").tap(3).totals["Asha"] == "1"


def test_hidden_totals_are_on_no_page_until_the_last_round(visitor):
    game = visitor.start(hide_totals="yes").tap(*TAPS[:24]).game
    for address in (game, f"{game}/chart", f"{visitor.book}/", f"{game}/changes"):
        assert "9.1" not in visitor.open(address).reply.text
        assert "1st" not in visitor.text
    assert visitor.open(game).tap(*TAPS[24:32]).totals["Asha"] == "10.1"
    assert "4th call 6 to lead" in visitor.text


@pytest.mark.parametrize(
    "fields",
    [
        {"round": "0"},
        {"round": "9" * 30},
        {"round": "7"},
        {"deal": "x"},
        {"question": "call.9"},
        {"value": "<b>"},
        {"value": ""},
        {"id": "start"},
        {"draft": "tricks.0::99,::,call.1"},
    ],
)
def test_the_server_checks_every_part_of_a_tap(table, fields):
    address, sent = table.form(3)
    assert table.send((address, sent | fields)).status == 409
    assert table.alert
    assert table.open(address).asked == ("call", "Asha")


@pytest.mark.parametrize(
    "query",
    ["round=99", "round=1&seat=-1", "round=1&ask=x", "round=1&seat=0&draft=call.0:3:99,x:y:z"],
)
def test_a_mangled_address_still_shows_the_game(table, query):
    assert table.tap(*TAPS[:8]).open(f"?{query}").totals["Asha"] == "3.0"


def test_an_awarded_round_becomes_a_played_one_when_its_tricks_are_entered(visitor):
    visitor.start(min_total=9, low_total="award").tap(1, 2, 2, 2, "Everyone scores their call")
    assert visitor.tap(3).cell(1, 0).tap(4).asked == ("tricks", "Ravi")
    assert visitor.tap(1, 4, 4).totals == {
        "Asha": "1.3",
        "Ravi": "−2.0",
        "Meena": "2.2",
        "Kabir": "2.2",
    }
    assert visitor.tap("Undo").totals["Ravi"] == "2.0"


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_round_of_every_game_can_be_kept_and_shown(visitor, game):
    visitor.start(game.name, CROWD[: game.seats[0]])
    while visitor.page.h1.text.startswith("Round 1"):
        keys = visitor.page.select(".keys button[name=value]:not(.dim)")
        visitor.tap(words(keys[-1])) if keys else visitor.press("Save", value="7")
    assert visitor.page.h1.text.startswith("Round 2")
    assert visitor.page.select_one("[data-round='1'] td b").text


def test_a_deleted_game_takes_no_tap(app, table):
    other = Visitor(app).open(table.game)
    table.open(f"{table.game}/course").press("Delete this game")
    assert "was deleted" in other.tap(3).alert
    assert other.press("Bring it back").asked == ("call", "Asha")


def test_correcting_a_finished_game_does_not_make_it_the_current_one(table):
    old = table.tap(*TAPS).game
    new = table.press("Play again").game
    assert table.open(old).cell(1, 1).follow("Call").tap(4).totals["Ravi"] == "16.3"
    assert table.open(f"{table.book}/now").game == new


@pytest.fixture
def whitewash(visitor):
    """Asha and Meena have taken all four tens and all 13 tricks."""
    return visitor.start("mendicot", mendicot=2, whitewash=3).tap(4, 13)


def test_a_whitewash_corrected_to_three_tens_needs_no_tricks(whitewash):
    whitewash.cell(1, 0).follow("Tens").tap(3)
    assert (whitewash.totals["Asha"], whitewash.page.h1.text[:7]) == ("1", "Round 2")
    assert whitewash.cell(1, 0).asked == ("tens", "Asha & Meena")


def test_a_whitewash_given_to_the_wrong_side_is_corrected_in_that_sides_own_numbers(whitewash):
    assert whitewash.cell(1, 1).follow("Tens").asked == ("tens", "Ravi & Kabir")
    assert whitewash.tap(4).asked == ("tricks", "Ravi & Kabir")
    assert (
        "Ravi & Kabir: A side that took a ten won a trick, so the tricks are from 1 to 13"
        in whitewash.tap(0).alert
    )
    assert whitewash.tap(13).totals == {"Asha": "0", "Meena": "0", "Ravi": "3", "Kabir": "3"}


def test_tapping_another_round_keeps_a_half_made_correction(table):
    table.tap(*TAPS[:16]).cell(1, 1).tap(5)
    assert table.cell(2, 0).alert == "Round 1: Finish or cancel this correction first."
    assert table.cell(1, 2).tap(3).totals["Ravi"] == "8.2"


def test_two_phones_that_undo_one_entry_take_back_only_that(app, table):
    other = Visitor(app).open(table.tap(3, 5).url)
    table.tap("Undo")
    assert (other.tap("Undo").asked, other.alert) == (("call", "Ravi"), "")


def test_a_phone_on_an_unfinished_game_is_led_to_the_new_one(app, table):
    left_behind = Visitor(app).open(table.tap(3).game)
    table.start("hearts", at=f"{table.book}/new").open(f"{table.game}/course").press(
        "End the game now"
    )
    newest = table.start("spades", at=f"{table.book}/new").game
    assert left_behind.open("?").follow("The next game has started. Go to it.").game == newest


def test_other_peoples_game_is_offered_only_while_this_one_seems_left(app, table, monkeypatch):
    other = Visitor(app).open(table.tap(3).game)
    an_hour_on = time.time_ns() + 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: an_hour_on)
    table.start(names=CROWD[4:8], at=f"{table.book}/new")
    assert "next game" in other.open("?").text
    assert "next game" not in other.tap(5).text


def test_a_late_tap_or_ending_an_old_game_does_not_make_it_current(app, table):
    old = Visitor(app).open(table.tap(3).game)
    new = table.start("hearts", at=f"{table.book}/new").game
    assert old.tap(5).asked == ("call", "Meena")
    assert table.open(f"{table.book}/now").game == new
    old.open(f"{old.game}/course").press("End the game now")
    assert table.open(f"{table.book}/now").game == new


def test_going_back_to_an_old_game_and_playing_on_makes_it_current(table):
    old = table.tap(3).game
    table.start("hearts", at=f"{table.book}/new").open(old).tap(5)
    assert table.open(f"{table.book}/now").game == old


def test_without_scripts_the_rest_can_be_given_their_calls_in_one_tap(table):
    assert table.tap(3, 5, 2, 2, 4, "The rest made their calls").totals["Ravi"] == "5.0"
    assert table.tap("Undo").asked == ("tricks", "Ravi")


def test_the_sheet_keeps_each_hand_and_trump_and_a_fine_for_bags(visitor):
    rows = visitor.start("judgement", hands="3,2").page.select("tbody th")
    assert [words(each) for each in rows] == ["1 3♠", "2 2♦"]
    visitor.start("spades", bag_limit=5).tap(2, 2, 2, 2, 5, 2, 4, 2, 3)
    assert "bags −50" in words(visitor.page.select_one("[data-round='1']"))


def test_a_whitewash_can_be_corrected_twice(whitewash):
    whitewash.cell(1, 0).follow("Tens").tap(3)
    assert whitewash.cell(1, 0).tap(2, 6).totals["Ravi"] == "1"
    assert whitewash.tap("Undo", "Undo").totals["Asha"] == "3"

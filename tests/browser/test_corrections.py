"""Corrections on the sheet, and the forms that the game screen draws."""

from playwright.sync_api import expect

from tests.samples import TAPS


def correct(phone, round, seat, *keys, tab=None):
    phone.cell(round, seat).click()
    if tab:
        phone.follow(tab)
    return phone.tap(*keys)


def test_nothing_is_saved_half_way_and_a_stale_correction_is_told(pair):
    one, two = pair
    one.tap(*TAPS[:8]).saved()
    two.has_totals({"Ravi": "−5.0"})
    correct(two, 1, 1, 3).sees("add up to 12, not 13")
    assert [row["tricks"] for row in two.saved().stored()[:4]] == ["3", "4", "4", "2"]
    correct(correct(one, 1, 1, 5), 1, 2, 3).saved()
    two.has_totals({"Ravi": "5.0"})
    correct(two, 1, 0, 4).sees("Round 1, Ravi: Another phone entered 5 first")
    two.has_totals({"Asha": "3.0", "Ravi": "5.0"})


def test_a_cell_of_the_round_in_play_answers_out_of_turn(phone):
    correct(phone.start(), 1, 2, 2).is_asked("call", "Asha")
    phone.tap(3, 5).is_asked("call", "Kabir")


def test_an_awarded_round_becomes_a_played_one_when_its_tricks_are_entered(phone):
    phone.start(min_total=9, low_total="award").tap(1, 2, 2, 2, "Everyone scores their call", 3)
    assert "awarded" in phone.board and "⚠" not in phone.board
    correct(phone, 1, 0, 8, tab="Call").sees("now enough to play")
    correct(phone.tap("Undo"), 1, 0, 4).is_asked("tricks", "Ravi")
    phone.tap(1, 4, 4).has_totals({"Asha": "1.3", "Ravi": "−2.0", "Meena": "2.2"})
    phone.tap("Undo").has_totals({"Ravi": "2.0"})


def test_a_mendicot_correction_goes_on_to_the_tricks_it_needs(phone):
    correct(phone.start("Mendicot").tap(3), 1, 1, 2).is_asked("tricks", "Ravi & Kabir")
    phone.tap(9).has_totals({"Ravi": 1})
    correct(phone, 1, 0, 3, tab="Tens").has_totals({"Asha": 1})


def test_a_whitewash_can_be_corrected_twice_or_given_to_the_other_side(phone):
    phone.start("Mendicot", mendicot=2, whitewash=3).tap(4, 13)
    correct(phone, 1, 0, 3, tab="Tens").has_totals({"Asha": 1})
    correct(phone, 1, 0, 2, 6).has_totals({"Ravi": 1})
    phone.tap("Undo", "Undo").has_totals({"Asha": 3})
    correct(phone, 1, 1, 4, 0, tab="Tens").sees("Ravi & Kabir: A side that took a ten won a trick")
    phone.sees("the tricks are from 1 to 13")
    phone.tap(13).has_totals({"Asha": 0, "Ravi": 3})


def test_a_number_that_new_rules_forbid_has_a_link_to_its_cell(phone):
    phone.start().tap(*TAPS[:8]).saved().open(f"{phone.page.url}/rules").choose(max_call=4)
    phone.press("Save")
    phone.follow("Correct that number")
    phone.is_asked("call", "Ravi")
    phone.tap(4).has_totals({"Ravi": "4.0"})


def adjust(phone, points, sign="Loses points"):
    phone.page.get_by_label("Asha", exact=True).check()
    phone.page.get_by_label(sign).check()
    phone.page.locator("[name=points]").fill(points)
    phone.page.keyboard.press("Enter")


def test_adjustments_are_checked_add_up_and_can_be_removed(phone):
    phone.start().tap(*TAPS[:8]).menu("Penalty or bonus")
    for points, sign, why in (
        ("", "Loses points", "Type the score first"),
        ("lots", "Loses points", "“lots” is not a score"),
        ("−2", "Gains points", "The sign in “−2” is the opposite"),
        ("+2", "Loses points", "The sign in “+2” is the opposite"),
        ("0", "Loses points", "0 points would change nothing"),
    ):
        adjust(phone, points, sign)
        phone.sees(why)
        expect(phone.page.locator("[name=points]")).to_have_value(points)
    adjust(phone, "२")
    phone.has_totals({"Asha": "1.0"})
    phone.menu("Penalty or bonus")
    adjust(phone, "0,5", "Gains points")
    phone.sees("incl. −1.5")
    phone.menu("Penalty or bonus")
    phone.press("Remove")
    phone.has_totals({"Asha": "3.0"})


def test_dealing_again_notices_entries_made_since_its_form_was_opened(pair):
    one, two = pair
    two.tap(3).saved().menu("Deal again")
    one.is_asked("call", "Ravi")
    one.tap(5).saved()
    two.page.wait_for_function("() => Object.values(localStorage).join().includes('call.1')")
    two.press("Deal round 1 again")
    two.sees("Another phone changed this first")
    one.is_asked("call", "Meena")


def test_a_game_can_be_played_on_deleted_and_brought_back(phone):
    game = phone.start(rounds=1).tap(*TAPS[:8]).page.url
    phone.follow("More rounds")
    phone.press("One more round")
    phone.sees("Round 2 of 2")
    phone.menu("End game")
    phone.press("Delete this game")
    phone.page.wait_for_url("**/?just_deleted=*")
    phone.open(game).press("Bring it back")
    phone.saved().is_asked("call", "Ravi")

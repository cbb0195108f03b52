"""The keys that save taps, the pad for scores, and a sheet that reads back."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger, middle
from tests.samples import CROWD, NAMES, TAPS


def column(phone, name):
    return [row[name] for row in phone.saved().stored()]


@pytest.mark.parametrize(
    ("tricks", "key", "stored"),
    [([4], "The rest made their calls", "4522"), ([6, 7], "The rest took none", "6700")],
)
def test_one_tap_finishes_a_round_and_one_undo_takes_it_back_even_offline(
    phone, tricks, key, stored
):
    phone.start().tap(3, 5, 2, 2, *tricks).saved().offline().press(key)
    phone.is_asked("call", "Ravi")
    phone.tap("Undo").is_asked("tricks", NAMES[len(tricks)])
    phone.press(key)
    assert "".join(column(phone.online(), "tricks")) == stored
    phone.offline().tap("Undo").is_asked("tricks", NAMES[len(tricks)])


def test_shortcuts_are_out_of_a_thumbs_reach_and_undo_keeps_its_corner(phone):
    def corner():
        box = phone.key("Undo").bounding_box()
        return round(box["x"] + box["width"]), round(box["y"] + box["height"])

    place = phone.start().tap(3, 5, 2, 2, 4).saved() and corner()
    shortcut = phone.page.get_by_role("button", name="The rest made").bounding_box()
    assert phone.key(0).bounding_box()["y"] - shortcut["y"] - shortcut["height"] > 30
    for _ in range(5):
        assert phone.tap("Undo").ready() and corner() == place
    place = phone.start("Marriage").ready() and corner()
    assert phone.tap("Ravi").ready() and corner() == place


def test_a_small_hand_can_be_entered_by_naming_each_tricks_winner(phone):
    phone.start("Judgement", CROWD[:5], hands="3,1", hook="no").type(1, 1, 1, 0, 0).is_asked(
        "tricks", "Asha"
    )
    phone.press("Tap each trick’s winner")
    phone.tap("Meena", "Ravi", "Undo", "Meena").sees("Who won trick 3?")
    phone.tap("Asha").saved().page.reload()
    phone.is_asked("call", "Ravi")
    phone.tap(0, 0, 0, 0, 0, "Sita")
    assert "".join(column(phone, "tricks")) == "10200" + "00001"


def test_two_phones_that_name_different_winners_for_one_trick_are_told(phones):
    one = phones().start("Judgement", CROWD[:5], hands="3", hook="no").type(1, 1, 1, 0, 0).saved()
    two = phones().open(one.page.url)
    for phone in (one, two):
        phone.press("Tap each trick’s winner")
    two.offline().tap("Ravi")
    one.tap("Meena").saved()
    two.online().press("Keep the book’s")
    assert column(two, "tricks") == ["", "", "1", "", ""]


def test_a_blind_call_is_one_more_tap_for_that_caller_alone(phone):
    phone.start(blind="win-double").press("Blind call")
    phone.tap(5, 5, 1, 2, 6, 4, 1, 2).has_totals({"Asha": "10.1", "Ravi": "−5.0"})
    expect(phone.cell(1, 0)).to_contain_text("blind")


def test_a_side_that_calls_too_few_is_told_on_the_pad(phone):
    phone.start("Spades", min_side_call=4).offline().tap(1, 3, 2).sees(
        "A side must call 4 at least, and that makes 3"
    )
    phone.tap(3).is_asked("call", "Kabir")


def test_scores_of_several_digits_need_no_keyboard_and_the_last_is_offered(phone):
    phone.start("Other game", NAMES[:3], zero_sum="yes").ready()
    assert phone.page.locator("#table input:not([type=hidden], [type=checkbox])").count() == 0
    phone.tap(1, 0, 0, 7, "Erase", "OK", "Plus or minus", 4, "Decimal point", 5, "OK")
    phone.tap(9, "OK").sees("The scores add up to 104.5, not 0")
    phone.tap("OK").has_totals({"Asha": "100.0", "Ravi": "−4.5", "Meena": "−95.5"})
    phone.cell(1, 0).click()
    phone.tap(9, 0, "OK").sees("add up to −10")
    phone.cell(1, 2).click()
    phone.is_asked("score", "Meena")
    phone.tap("OK").has_totals({"Asha": "90.0", "Meena": "−85.5"})


@pytest.mark.parametrize(
    ("keys", "saved"), [([1, 0, 0, "OK"], "100"), ([2, 2, "Plus or minus", "OK"], "-22")]
)
def test_a_quick_digit_is_never_taken_for_a_bounce(phone, keys, saved):
    phone.start("Other game", NAMES[:3]).ready()
    Finger(phone).tap(*(middle(phone.key(key)) for key in keys), apart=0.15)
    phone.is_asked("score", "Ravi")
    assert column(phone, "score") == [saved, "", ""]


def test_scores_can_be_typed_on_a_laptop(phones):
    phone = phones(has_touch=False, is_mobile=False).start("Other game", NAMES[:2]).ready()
    phone.type("-12.5\n78").page.keyboard.press("Backspace")
    phone.type("\n").has_totals({"Asha": "−12.5", "Ravi": "7.0"})


def test_a_half_typed_score_stays_with_its_player_when_another_phone_answers(phones):
    one = phones().start("Other game", NAMES[:3])
    two = phones().open(one.page.url).tap(1)
    one.tap(1, 5, "OK").saved()
    two.sees("Another phone has entered the score that you are typing")
    two.tap(6, "OK").sees("Another phone entered 15 first, so your 16 was not saved")
    assert column(one, "score") == ["15", "", ""]


def test_a_switch_shows_running_totals_and_stays_on_as_the_game_goes_on(phone):
    phone.start().tap(*TAPS[:16]).has_totals({"Ravi": "−1.8"})
    expect(phone.cell(2, 1)).to_contain_text("3.2", use_inner_text=True)
    phone.menu("Running totals")
    phone.tap(*TAPS[16:24])
    for round, total in ((2, "−1.8"), (3, "0.2")):
        expect(phone.cell(round, 1).locator(":is(b, strong):visible")).to_have_text(total)


def test_a_call_is_never_the_large_number_in_its_cell(phone):
    phone.start().tap(3, 5, 2, 2, 4)
    expect(phone.page.locator("[data-round='1'] td b")).to_have_text(["4", "", "", ""])
    expect(phone.cell(1, 0).locator("small")).to_have_text("called 3")

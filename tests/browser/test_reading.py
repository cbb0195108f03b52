"""A screen that says what it did, and that can be read at arm's length."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger, middle
from tests.samples import CROWD, TAPS

SEVEN = CROWD[:7]
LONG_NAMES = [f"{name} Bishwanathprasad" for name in CROWD[:6]]


def last(phone):
    return phone.page.locator("[data-last]")


def size_of(locator):
    return locator.first.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)")


def with_text_size(phone, pixels):
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    return phone


def all_in_view(locator):
    assert locator.count()
    for each in locator.all():
        expect(each).to_be_in_viewport(ratio=0.99)


def test_the_last_entry_is_said_on_every_phone(pair):
    one, other = pair
    one.tap(3, 5)
    for phone in pair:
        expect(last(phone)).to_have_text("✓ Ravi called 5")
    other.ready().tap("Undo")
    expect(last(one)).to_have_text("✓ Asha called 3")


def test_an_ignored_tap_is_said_and_buzzes_and_stays_until_the_next(phone):
    phone.start("Judgement", SEVEN).ready()
    phone.page.evaluate("navigator.vibrate = () => (window.buzzed = true); 0")
    Finger(phone).tap(*[middle(phone.key(0))] * 2, apart=0.12)
    expect(last(phone.saved())).to_have_text("A second quick tap was ignored. ✓ Asha called 0")
    assert phone.page.evaluate("window.buzzed")
    expect(last(phone.tap(2))).to_have_text("✓ Ravi called 2")


def test_seven_fit_in_the_large_view_which_is_remembered_and_can_be_corrected(phone):
    phone.start("Judgement", SEVEN).menu("Large view")
    totals = phone.page.locator("[data-total]")
    for taps in ((1, 0), (2, 0, 1, 1, 1, 1)):
        all_in_view(phone.tap(*taps).page.locator(".large tbody tr, .keys button"))
    assert size_of(totals) >= 28
    names = phone.page.locator(".large bdi")
    assert names.evaluate_all("(all) => all.every((it) => it.clientWidth >= it.scrollWidth)")
    expect(names.last).to_be_visible()
    phone.saved().page.reload()
    phone.page.get_by_role("link", name="Meena, Call: 2").click()
    phone.tap(4).is_asked("tricks", "Ravi")
    assert [row["call"] for row in phone.saved().stored()][:3] == ["1", "0", "4"]
    phone.press("Sheet")
    assert size_of(totals) < 28


def test_large_system_text_gets_the_large_view_until_the_sheet_is_chosen(phones):
    phone = with_text_size(phones(is_mobile=False), 24).start()
    expect(phone.page.locator(".large")).to_be_visible()
    phone.press("Sheet")
    phone.page.reload()
    expect(phone.page.locator(".board")).to_be_visible()


def test_the_calls_in_play_are_larger_than_past_ones(phone):
    phone.start().tap(*TAPS[:10])
    assert size_of(phone.cell(2, 1).locator("em")) > 1.5 * size_of(
        phone.cell(1, 1).locator("small")
    )


@pytest.mark.parametrize(("text", "view"), [(16, None), (24, None), (24, "Sheet")])
def test_no_message_pushes_keys_off_a_small_screen(phones, text, view):
    phone = with_text_size(phones(width=320, height=568, is_mobile=False), text)
    phone.start("Judgement", LONG_NAMES).ready().offline().sees("Keep playing")
    if view:
        phone.press(view)
    keys = phone.page.locator(".keys button, .undo")
    all_in_view(keys)
    phone.tap(1, 1, 1, 1, 1, 3).sees("may not add up")
    all_in_view(keys)
    phone.tap(1, 7, 5).sees("Round 1, Ravi")
    all_in_view(keys)
    expect(phone.page.get_by_role("alert")).to_be_in_viewport()


def test_all_seven_differences_are_shown_and_counted(phones):
    away = phones().start("Judgement", SEVEN).ready()
    live = phones().open(away.page.url)
    away.offline().tap(*[0] * 7)
    live.tap(*[2] * 7).saved()
    away.online().sees("Differences: 7")
    all_in_view(away.page.locator(".versions tr, #notices button, .keys button"))


def test_the_penalty_form_and_ending_a_game_say_what_they_do(phone):
    phone.start().tap(*TAPS[:10]).menu("Deal again")
    phone.press("Deal round 2 again")
    phone.is_asked("call", "Ravi")
    phone.menu("Penalty or bonus")
    expect(phone.page.get_by_role("combobox", name="Round")).to_have_value("2")
    phone.page.get_by_role("radio", name="Kabir").check()
    phone.page.locator("[name=points]").fill("2")
    phone.press("Save")
    phone.is_asked("call", "Ravi")
    phone.menu("Penalty or bonus")
    phone.menu("End game")
    phone.sees("Nor does its penalty or bonus: Kabir −2.0.")
    phone.press("End the game now")
    phone.sees("Asha wins")
    phone.follow("Send result")
    assert "Ended early" in phone.page.locator("[data-copy]").get_attribute("data-copy")


def test_someone_who_leaves_during_the_tricks_has_no_place_and_is_not_dealt_in_again(phone):
    game = phone.start().tap(*TAPS[:13]).saved().page.url
    phone.open(f"{game}/people/0").press("Leave")
    expect(phone.page.locator("thead th").nth(1)).to_have_text(
        "Asha D 3.0 left", use_inner_text=True
    )
    phone.offline().menu("Deal again")
    phone.press("Deal round 2 again")
    phone.sees("Ravi deals")
    phone.tap(5, 5, 5).is_asked("tricks", "Meena")
    assert [row["out"] for row in phone.online().saved().stored()][4:] == ["left", "", "", ""]


def test_a_mistake_on_new_game_goes_when_it_is_mended_and_one_preset_looks_chosen(phone):
    book = phone.start(address="/new").book
    page = phone.open(f"{book}/new").page
    page.get_by_text("Change", exact=True).click()
    page.get_by_label("Save these rules as").fill("Ours")
    phone.press("Start game")
    phone.is_asked("call")
    phone.open(f"{book}/new").page.get_by_text("Change", exact=True).click()
    assert page.locator(".options > .option:visible").count() <= 5
    for name in ("Ours", "Standard rules"):
        phone.choose(rounds=0)
        phone.press("Start game")
        expect(page.get_by_role("alert")).to_be_visible()
        phone.press(name)
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(page.locator("[data-rules][aria-pressed=true]")).to_have_text([name])

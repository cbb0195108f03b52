"""One phone, at 360x640, over plain http."""

import csv
import io
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.samples import CROWD, NAMES, TAPS, TOTALS

MEASURE = """async () => {
  await new Promise(requestAnimationFrame);
  const box = (node) => node.getBoundingClientRect();
  const board = document.querySelector(".board");
  const top = box(board.querySelector("thead th")).bottom - 1;
  const inside = (node) => box(node).top >= top && box(node).bottom <= box(board).bottom + 1;
  const asked = board.querySelector(".asked");
  const keys = [...document.querySelectorAll(".keys button")].map(box);
  return {
    pageScrolls: document.documentElement.scrollHeight > innerHeight
      || document.documentElement.scrollWidth > innerWidth,
    sheetScrolls: board.scrollHeight > board.clientHeight,
    sheetSlides: board.scrollWidth > board.clientWidth,
    rounds: [...board.querySelectorAll("tbody tr")].filter(inside).length,
    askedInView: !asked
      || (inside(asked) && box(asked).left >= 0 && box(asked).right <= innerWidth + 1),
    smallestKey: Math.min(99, ...keys.map((key) => Math.min(key.width, key.height))),
    typing: document.activeElement.matches("input, textarea"),
  };
}"""


def measure(phone):
    return phone.page.evaluate(MEASURE)


def test_a_whole_game_takes_eight_taps_a_round_with_no_keyboard_and_no_scrolling(phone):
    page = phone.start_by_hand(address="/").page
    assert page.evaluate("isSecureContext") is False
    place_of_five = phone.key(5).bounding_box()
    for key in TAPS:
        seen = measure(phone)
        assert not (seen["pageScrolls"] or seen["typing"])
        assert not seen["sheetScrolls"] or page.locator(".shortcuts").count()
        assert seen["smallestKey"] >= 44
        assert phone.key(5).bounding_box() == place_of_five
        phone.key(key).tap()
    phone.has_totals(TOTALS)
    phone.sees("Kabir wins")
    expect(page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)

    link = page.get_by_role("link", name="CSV")
    expect(link).to_be_in_viewport()
    with page.expect_download() as download:
        link.tap()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert {row["player"]: row["total"] for row in rows} == TOTALS
    phone.press("Play again")
    phone.is_asked("call", "Ravi")


def test_three_rounds_stay_in_view_under_the_browsers_bars(phones):
    phone = phones(height=560).start()
    for keys in (TAPS[:33], TAPS[33:-1]):
        seen = measure(phone.tap(*keys).saved())
        assert seen["rounds"] >= 3
        assert seen["askedInView"]
        assert not seen["pageScrolls"]


def test_moving_a_trick_in_round_two_after_round_four_takes_four_taps(phone):
    phone.start().tap(*TAPS[:32])
    for target in (phone.cell(2, 1), phone.key(4), phone.cell(2, 2), phone.key(4)):
        target.tap()
    phone.has_totals({"Ravi": "4.1", "Meena": "13.4"})
    phone.is_asked("call", "Asha")
    phone.tap("Undo").has_totals({"Ravi": "4.2", "Meena": "5.4"})
    phone.sees("Round 2: Put back Ravi’s")


def test_a_dimmed_key_says_why_and_the_sheet_is_where_it_is_fixed(phone):
    phone.start().tap(*TAPS[:7], 3).sees("Round 1, Kabir: That makes 14 tricks and there are 13.")
    phone.cell(1, 2).tap()
    phone.is_asked("tricks", "Meena")
    phone.tap(3, 3).has_totals({"Meena": "2.1", "Kabir": "2.1"})


def test_a_key_stays_the_same_element_while_a_correction_opens_under_the_finger(phone):
    five = phone.start().tap(*TAPS[:8]).saved().key(5).element_handle()
    phone.cell(1, 1).tap()
    phone.is_asked("tricks", "Ravi")
    assert five.evaluate("key => key.isConnected && key.value") == "5"


def test_a_reload_loses_neither_a_tap_nor_a_draft(phone):
    phone.start().tap(*TAPS[:9]).page.reload()
    phone.is_asked("call", "Meena")
    phone.cell(1, 1).tap()
    phone.tap(5).sees("add up to 14")
    phone.page.reload()
    phone.cell(1, 2).tap()
    phone.tap(3).has_totals({"Ravi": "5.0", "Meena": "2.1"})


def test_the_example_follows_the_choice_and_keeps_the_names(phone):
    page = phone.open("/new").page
    page.get_by_label("Player 1").fill("आशा")
    page.get_by_text("Change", exact=True).click()
    phone.choose(overtrick=-1)
    phone.sees("win 6 → 2,")
    phone.press("Call Bridge (Bangladesh)")
    phone.sees("Call 8: win 8 → 13")
    expect(page.locator("#rule-overtrick")).to_have_value("0")
    expect(page.get_by_label("Player 1")).to_have_value("आशा")


def test_the_last_player_named_deals_first(phone):
    phone.start_by_hand(names=CROWD[:5]).sees("Sita deals")
    phone.start_by_hand(names=NAMES[:3]).sees("Meena deals")


@pytest.mark.parametrize(("days_off", "dated"), [(-3, -3), (1100, 0)])
def test_the_date_is_the_phones_unless_its_clock_is_years_off(phone, days_off, dated):
    phone.page.clock.set_fixed_time(f"{date.today() + timedelta(days_off)}T12:00:00")
    assert phone.start_by_hand().stored()[0]["date"] == str(date.today() + timedelta(dated))


def test_a_drawn_trump_and_a_redeal_are_one_tap_each(phone):
    phone.start(trump="drawn", min_total=9).tap("♥ Hearts", 2, 2, 2, 2).is_asked("redeal")
    phone.tap("Deal again").is_asked("trump")
    phone.tap("Undo").is_asked("redeal")
    phone.tap("Undo", 3).is_asked("tricks", "Asha")
    phone.sees("♥ trumps")


def test_judgement(phone):
    phone.start("Judgement", NAMES[:3], hands="2,1").sees("2 cards · ♠ trumps")
    phone.tap(1, 0, 1).sees("Meena: The calls may not add up to 2")
    phone.tap(2).sees("Over-called by 1")
    phone.tap(1, 0, 1, 0, 0, 0, 1, 0, 0).has_totals({"Asha": 21, "Ravi": 10, "Meena": 10})
    phone.sees("Asha wins")


@pytest.mark.parametrize(("players", "slides"), [(7, False), (10, True)])
def test_at_a_full_table_the_player_being_asked_stays_in_view(phone, players, slides):
    phone.start("Judgement", CROWD[:players], hands="down-up")
    for cards in [*range(52 // players, 0, -1), 2, 3, 4]:
        for keys in ([0] * players, [cards, *[0] * (players - 2)], [0]):
            phone.page.keyboard.type("".join(map(str, keys)))
            seen = measure(phone.saved())
            assert (seen["askedInView"], seen["pageScrolls"]) == (True, False)
            assert seen["sheetSlides"] == slides
    phone.sees(f"Round {52 // players + 4} of")


def test_spades(phone):
    phone.start("Spades", target=100).tap(2, 4, "Nil", "Blind", 3, 9, 0, 1)
    phone.has_totals({"Asha": 121, "Meena": 121, "Ravi": "−154"})
    phone.sees("6 bags")
    phone.sees("Asha & Meena win")


def test_hearts(phone):
    phone.start("Hearts", target=30).sees("pass left")
    phone.tap("Ravi", 0, 13, 0, 0).sees("Ravi shot the moon!")
    phone.tap("Asha", 1, 2, 3, 7).has_totals({"Asha": 46, "Ravi": 1, "Meena": 28, "Kabir": 29})
    phone.sees("Ravi wins")


def test_mendicot(phone):
    phone.start("Mendicot", target=3).tap(4, 13).sees("A whitewash for Asha & Meena!")
    phone.sees("Ravi deals")
    phone.tap(1, 3, 2, 7).has_totals({"Asha": 3, "Ravi": 1})
    phone.sees("Asha & Meena win")


def test_the_result_is_copied_as_text(phone):
    page = phone.start(names=["आशा", "রবি", "Meena", "Kabir"], rounds=1).tap(*TAPS[:8]).page
    page.evaluate("addEventListener('copy', () => window.copied = document.activeElement.value)")
    phone.offline().follow("Send result")
    phone.press("Copy text")
    phone.sees("Copied")
    assert page.evaluate("copied").splitlines()[1:] == [
        *("आशा wins by 0.8", "1. आशा 3.0", "2. Meena 2.2", "3. Kabir 2.0", "4. রবি −5.0")
    ]


def test_the_printed_sheet_has_every_round_and_no_pad(phone):
    phone.start("Judgement").page.emulate_media(media="print")
    expect(phone.page.locator(".keys")).to_be_hidden()
    assert not measure(phone)["sheetScrolls"]


def test_with_scripts_off_a_game_starts_and_its_page_says_that_it_needs_them(phones):
    phone = phones(java_script_enabled=False).open("/new")
    for number, name in enumerate(NAMES, 1):
        phone.page.get_by_label(f"Player {number}", exact=True).fill(name)
    phone.page.keyboard.press("Enter")
    phone.sees("This page needs scripts")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="CSV").click()
    assert "Kabir" in download.value.path().read_text("utf-8-sig")

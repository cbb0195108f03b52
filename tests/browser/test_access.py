"""Screen readers, keyboards, small screens and large text."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tour import tour
from tests.samples import TAPS, TOTALS

LONG_NAMES = ["लक्ष्मीप्रसाद देवकोटा अधिकारी", "कृष्णबहादुर श्रेष्ठ", "সত্যেন্দ্রনাথ বন্দ্যোপাধ্যায়", "Kabir"]
CLIPPED = """() => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("the page slides sideways");
  for (const node of document.querySelectorAll("button, a, h1, h2, summary, label, th, p")) {
    if (!node.checkVisibility() || node.closest(".unseen")) continue;
    const box = node.getBoundingClientRect();
    const spills = node.scrollWidth > node.clientWidth + 1 && !node.matches(".pair");
    const scrolls = node.closest(".board, .scroll, .one-line");
    const outside = (box.right > width + 1 || box.left < -1) && !scrolls;
    if (outside || (node.clientWidth && spills)) faults.push(node.textContent.trim().slice(0, 30));
  }
  const board = document.querySelector(".board");
  const row = board?.querySelector(".now") ?? board?.querySelector("tbody tr");
  const totals = board?.matches("[data-cramped]") ? 0 : board?.querySelector("thead").offsetHeight;
  if (row && board.offsetHeight < totals + Math.min(row.offsetHeight, 56)) {
    faults.push("the totals cover the rounds");
  }
  return faults;
}"""
VIOLATIONS = "async (options) => (await axe.run(options)).violations"
SCREENS = {"narrow": (320, 568, 16), "large text": (320, 568, 32), "landscape": (640, 320, 16)}


def clipped(phone):
    """On each awkward screen. The text size is set as a browser's own setting does it."""
    page, faults = phone.page, {}
    devtools = phone.context.new_cdp_session(page)
    for name, (width, height, text) in [*SCREENS.items(), ("usual", (360, 640, 16))]:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        page.set_viewport_size({"width": width, "height": height})
        for _ in range(3):  # to resize, to notice it, and to make room
            page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{text}px"
        if found := page.evaluate(CLIPPED):
            faults[name] = found
    devtools.detach()
    return faults


def test_no_page_is_clipped_and_axe_finds_nothing_light_or_dark(phones):
    phone, axe, faults = phones(is_mobile=False), Axe(), {}
    for stop in tour(phone):
        for scheme in ("dark", "light"):
            phone.page.emulate_media(color_scheme=scheme)
            only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
            if not phone.page.evaluate("'axe' in window"):
                phone.page.evaluate(axe.axe_script)
            options = {"resultTypes": ["violations"], **only}
            for each in phone.page.evaluate(VIOLATIONS, options):
                faults[stop, scheme, each["id"]] = [
                    node["html"][:120] for node in each["nodes"][:3]
                ]
        faults |= {(stop, screen): found for screen, found in clipped(phone).items()}
    assert faults == {}


@pytest.mark.parametrize("language", ["en", "ne", "hi", "bn", "gu"])
def test_long_names_and_a_total_of_minus_a_thousand_fit(phones, language):
    phone = phones(is_mobile=False)
    phone.start("Spades", LONG_NAMES).tap(*["Blind"] * 4, 3, 3, 3, 4).saved()
    phone.menu("Penalty or bonus")
    phone.page.get_by_role("radio", name="Kabir").check()
    phone.page.get_by_label("Points", exact=True).and_(phone.page.locator("input")).fill("607")
    phone.press("Save")
    phone.has_totals({"Kabir": "−1000"})
    game, book = phone.page.url, phone.book
    for address in (game, f"{game}/chart", f"{game}/seating", f"{book}/", f"{book}/new"):
        assert clipped(phone.open(f"{address}?lang={language}")) == {}


def test_a_whole_game_can_be_kept_by_keyboard_and_is_announced(phones):
    phone = phones(has_touch=False, is_mobile=False)
    page = phone.open("/new").page
    while page.evaluate("document.activeElement.name") != "player-1":
        page.keyboard.press("Tab")
    page.keyboard.type("Asha\nRavi\nMeena\nKabir\n")
    phone.is_asked("call", "Asha")
    page.wait_for_load_state()
    phone.key(3).focus()
    page.keyboard.press("Enter")
    phone.saved()
    expect(phone.key(3)).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("Ravi calls")
    page.keyboard.type("7")
    page.keyboard.press("Backspace")
    page.keyboard.type("".join(map(str, TAPS[1:8])))
    expect(page.get_by_role("status")).to_contain_text("Asha 3.0, Ravi −5.0, Meena 2.2, Kabir 2.0")
    for start in range(8, 40, 8):
        page.keyboard.type("".join(map(str, TAPS[start : start + 8])))
        phone.saved()
    phone.has_totals(TOTALS)
    expect(page.get_by_role("heading", name="Kabir wins")).to_be_focused()


def test_two_digits_typed_together_are_one_number(phone):
    phone.start().is_asked("call", "Asha")
    phone.page.keyboard.type("111110120")
    phone.has_totals({"Asha": "1.9", "Ravi": "1.0", "Meena": "1.1", "Kabir": "−1.0"})


def test_digits_of_any_script_can_be_typed(phone):
    phone.start().is_asked("call", "Asha")
    for key in "٨８૫𝟠":
        phone.page.dispatch_event("body", "keydown", {"key": key})
    expect(phone.saved().page.locator("[data-round='1'] small")).to_contain_text(
        ["8", "8", "5", "8"]
    )

"""Whole names, the new-game form, and the result with its picture."""

import struct

import pytest
from playwright.sync_api import expect

from tests.samples import CROWD, NAMES, TAPS

# Each word of each element, with the number of lines that it lies on.
WORDS = """(nodes) => nodes.flatMap(({ lastChild: text }) =>
  [...text.data.matchAll(/\\S+/g)].map(({ 0: word, index }) => {
    const range = document.createRange();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return [word, range.getClientRects().length];
  }))"""


def words_in(phone, selector):
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    found = phone.page.locator(selector).evaluate_all(WORDS)
    assert [word for word, lines in found if lines > 1] == []
    return [word for word, _ in found]


def scrolls_sideways(phone):
    return phone.page.locator(".board").evaluate("(it) => it.scrollWidth > it.clientWidth")


@pytest.mark.parametrize("width", [320, 360])
def test_long_names_stay_whole_at_a_table_of_four(phones, width):
    names = ["Bishwanath", "कृष्णप्रसाद", "Meena", "Kabir"]
    phone = phones(width=width).start(names=names).tap(*TAPS[:9])
    assert words_in(phone, ".names bdi") == names
    assert not scrolls_sideways(phone)


def test_longer_names_are_shortened_at_a_whole_letter_and_still_differ(phone):
    names = ["Chandrashekharan", "Chandrashekharam", "लक्ष्मीनारायणप्रसादजी", "Kabir"]
    one, two, three, four = words_in(phone.start(names=names).tap(3, 5), ".names bdi")
    assert (one[:5], one[-2:], two[:5], two[-2:], four) == ("Chand", "…n", "Chand", "…m", "Kabir")
    assert three in ("लक्ष्मीनाराय…", "लक्ष्मीनारायण…", "लक्ष्मीनारायणप्र…", "लक्ष्मीनारायणप्रसा…")
    assert not scrolls_sideways(phone)


def test_a_winners_key_has_the_whole_name(phone):
    names = ["Chandrashekharan", "Bishwanathprasad", *CROWD[2:7]]
    phone.start("Judgement", names, hands="up").tap(*[0] * 7).press("Tap each trick’s winner")
    phone.sees("Who won trick 1?")
    assert words_in(phone, ".winners [name=cells]") == names


def test_the_charts_labels_are_whole_and_inside_it(phone):
    names = ["Bishwanath Prasad Chandrashekharan Iyer", "कृष्णप्रसाद अधिकारी", "Meena", "Kabir"]
    phone.start(names=names, rounds=1).tap(*TAPS[:8]).saved().open(f"{phone.page.url}/chart")
    expect(phone.page.locator(".chart .name")).to_have_text(names)
    boxes = phone.page.locator(".chart text").evaluate_all(
        "(all) => all.map((each) => each.getBBox()).map(({ x, width }) => [x, x + width])"
    )
    assert all(left >= 0 and right <= 336 for left, right in boxes)


def test_a_regular_sits_down_in_one_tap(phone):
    phone.start("Judgement", CROWD[:6]).start(address=f"{phone.book}/new?game=hearts")
    page = phone.open(f"{phone.book}/new?game=spades").page
    phone.press("Sita")
    phone.sees("Every seat is taken")
    phone.press("Empty seat 2")
    phone.press("Sita")
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("Sita")
    expect(page.locator(".regulars button:visible")).to_have_text(["Ravi", "Gopal"])
    page.get_by_label("Stake", exact=True).fill("10")
    phone.sees("Each loser pays 10")
    expect(page.get_by_label("Stake", exact=True)).to_be_in_viewport(ratio=1)
    phone.press("Start game")
    phone.has_totals({"Sita": 0})


def test_a_preset_looks_chosen_until_it_is_altered_and_a_tap_resets_it(phone):
    page = phone.open("/new").page
    page.get_by_text("Change", exact=True).click()
    preset = page.get_by_role("button", name="Drawn trump")
    preset.click()
    expect(preset).to_have_attribute("aria-pressed", "true")
    phone.choose(max_call=7)
    expect(preset).to_have_attribute("aria-pressed", "false")
    preset.click()
    expect(preset).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#rule-max_call")).to_have_value("9")


def picture_height(phone):
    phone.follow("Send result")
    with phone.page.expect_download() as download:
        phone.press("Send picture")
    signature, width, height = struct.unpack(">4s12xII", download.value.path().read_bytes()[:24])
    assert (signature, width) == (b"\x89PNG", 1080)
    return height


def test_the_result_has_the_winner_margin_and_money_and_is_sent_as_a_picture(phone):
    phone.start(stake=10).tap(*TAPS).sees("Kabir wins")
    expect(phone.page.locator(".hero")).to_contain_text("by 3.8")
    expect(phone.page.locator(".ranking .money")).to_have_text(["+60", "−10", "−20", "−30"])
    expect(phone.page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    assert picture_height(phone) > 1080
    phone.page.go_back()
    phone.has_totals({NAMES[3]: "11.2"})


def test_a_tie_of_ten_fits_the_screen_and_the_picture(phone):
    phone.start("Other game", CROWD, rounds=1).tap(*[5, "OK"] * 10).sees("share the win")
    expect(phone.page.locator(".hero .avatar")).to_have_count(10)
    expect(phone.page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    assert picture_height(phone) > 3 * phone.page.locator("#pictured").bounding_box()["height"]


def test_a_game_with_no_server_takes_a_stake_in_any_digits(phone):
    book = phone.start().keeps_offline_page().book
    page = phone.open(f"{book}/offline").offline().page
    page.get_by_label("Stake", exact=True).fill("1.250")
    phone.press("Start game")
    phone.sees("is not an amount")
    page.get_by_label("Stake", exact=True).fill("૧,૦૦૦")
    phone.press("Start game")
    phone.tap(*TAPS).sees("Asha pays Kabir 3,000")
    phone.online().saved().open(f"{book}/settle")
    expect(page.locator("[data-balance='Kabir']")).to_have_text("+6000")


def test_a_printed_page_has_no_margin_in_which_to_print_the_books_link(phone):
    margins = """[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSPageRule).map((rule) => rule.style.margin)"""
    game = phone.start().page.url
    for address in (game, f"{phone.book}/settle"):
        assert phone.open(address).page.evaluate(margins) == ["0px"]


BROKEN_WORDS = """(nodes) => nodes.flatMap((node) => [...node.childNodes]).flatMap((text) =>
  [...(text.data ?? "").matchAll(/[^\\s-]+/g)].filter(({ 0: word, index }) => {
    const range = document.createRange();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
  }).map(([word]) => word))"""
CUT_CELLS = """(frame) => {
  const box = (node) => node.getBoundingClientRect();
  const [name, ...cells] = [...frame.querySelector("tbody tr").children].map(box);
  const edges = [name.right, box(frame).right];
  const isCut = ({ left, right }) => edges.some((edge) => left + 2 < edge && edge < right - 2);
  return [name.left < box(frame).left - 1, cells.some(isCut)];
}"""


def test_at_twice_the_text_size_names_stay_and_no_amount_or_button_is_cut(phones):
    phone = phones(is_mobile=False).start(names=["Bishwanath", *NAMES[1:]], stake="12499.55")
    game, book = phone.tap(*TAPS).saved().page.url, phone.book
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    pages = ("?q=a", "settle", "payments/new", "more", "new", "recap", "share?watch=1", "import")
    for address in (game, f"{game}/course", *(f"{book}/{each}" for each in pages)):
        page = phone.open(f"{book}/?lang=ne").open(address).page
        assert page.locator("button, .button, .money").evaluate_all(BROKEN_WORDS) == [], address
    frame = phone.open(f"{book}/stats").page.locator(".standings-frame")
    for left in (0, 70, 999):
        frame.evaluate(f"(it) => it.scrollTo({left}, 0)")
        phone.page.wait_for_timeout(100)
        assert frame.evaluate(CUT_CELLS) == [False, False]
    assert frame.evaluate("(it) => it.scrollLeft") > 0

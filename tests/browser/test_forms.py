"""Forms in a real browser: Back, a lost connection, double taps and another language."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger, middle
from tests.browser.phone import HOST
from tests.samples import NAMES, TAPS


def name_the_players(phone):
    for number, name in enumerate(NAMES, 1):
        phone.page.get_by_label(f"Player {number}", exact=True).fill(name)


def start_and_read_rules(phone):
    phone.press("Start game")
    phone.page.wait_for_url("**/g/*")
    return dict(word.split("=") for word in phone.stored()[0]["rules"].split())


def test_after_back_the_form_starts_what_it_shows_in_the_same_book(phone):
    page = phone.open("/new").page
    page.get_by_text("Change", exact=True).click()
    phone.press("Call Bridge (Bangladesh)")
    name_the_players(phone)
    assert start_and_read_rules(phone)["bust"] == "2"
    book = phone.book
    page.go_back()
    name_the_players(phone)
    shown = page.locator("#rule-bust").input_value()
    assert (start_and_read_rules(phone)["bust"], phone.book) == (shown, book)


def test_a_preset_is_started_even_if_its_example_could_not_be_fetched(phone):
    page = phone.open("/new").page
    name_the_players(phone)
    page.get_by_text("Change", exact=True).click()
    page.route("**/example?*", lambda route: route.abort())
    phone.press("Call Bridge (Bangladesh)")
    phone.sees("the example cannot be shown")
    phone.choose(miss="shortfall")
    rules = start_and_read_rules(phone)
    assert (rules["bust"], rules["rounds"], rules["miss"]) == ("2", "open", "shortfall")


def test_start_game_is_not_covered_after_a_refusal(phone):
    page = phone.open("/new").page
    name_the_players(phone)
    page.get_by_text("Change", exact=True).click()
    phone.choose(max_call=17)
    phone.press("Start game")
    phone.sees("the most is 13")
    on_top = "([x, y]) => document.elementFromPoint(x, y).textContent"
    assert (
        page.evaluate(on_top, middle(page.get_by_role("button", name="Start game"))) == "Start game"
    )


def test_switching_language_keeps_what_was_typed(phone):
    page = phone.open("/new").page
    name_the_players(phone)
    page.get_by_text("Change", exact=True).click()
    phone.choose(overtrick=1)
    phone.menu("नेपाली")
    expect(page.locator("html")).to_have_attribute("lang", "ne")
    expect(page.locator("[name=player-4]")).to_have_value("Kabir")
    expect(page.locator("#rule-overtrick")).to_have_value("1")


def test_save_stays_in_its_place_at_the_foot_of_saved_rules(phone):
    page = phone.start().open(f"{phone.book}/rules/new").page
    page.get_by_label("Name").fill("Ours")
    phone.press("Save")
    page.get_by_role("link", name="Ours").click()
    save = page.get_by_role("button", name="Save")
    place = middle(save)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert middle(save) == pytest.approx(place, abs=1)


def test_a_double_tap_on_replace_whose_replies_are_lost_still_leads_to_the_new_key(phone):
    page = phone.start().open(f"{phone.book}/share").page
    old = page.url

    def lose(route):
        route.fetch(
            url=route.request.url.replace(HOST, "127.0.0.1"),
            headers=route.request.all_headers(),
            max_redirects=0,
        )
        route.fulfill(status=204)

    page.route(
        old, lambda route: lose(route) if route.request.method == "POST" else route.continue_()
    )
    page.get_by_text("Replace this link").click()
    page.get_by_role("button", name="Replace it now").scroll_into_view_if_needed()
    spot = middle(page.get_by_role("button", name="Replace it now"))
    with page.expect_response(lambda reply: reply.status == 204):
        Finger(phone).tap(spot, spot, apart=0.3)
    # The second reply may still be on its way, and would stop this tab from loading a page.
    tab = phone.context.new_page()
    tab.goto(old)
    assert tab.url != old
    expect(tab.get_by_text("To keep score").first).to_be_visible()


def test_open_pages_stop_offering_a_replaced_key_and_offer_join(phones):
    owner = phones().start()
    at_game, at_share = phones().open(owner.page.url), phones().open(f"{owner.book}/share")
    owner.open(f"{owner.book}/share").page.get_by_text("Replace this link").click()
    owner.press("Replace it now")
    for phone in (at_game, at_share):
        expect(phone.page.locator("main").get_by_role("link", name="Join a book")).to_be_visible()
        expect(phone.page.locator("#code, #share:visible")).to_have_count(0)


def test_a_half_made_correction_outlives_a_tap_on_another_round(phone):
    phone.start().tap(*TAPS[:16]).saved().cell(1, 1).click()
    phone.tap(5).sees("add up to 14")
    for round in (2, 3):
        phone.cell(round, 0).click()
        phone.sees("Finish or cancel this correction first")
    phone.cell(1, 2).click()
    phone.tap(3).has_totals({"Ravi": "8.2"})

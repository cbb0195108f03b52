"""The release's promises that need a browser. tests/releases/ has the rest, and the data."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST
from tests.cli.helpers import QUICK_START
from tests.releases import pinned, pinned_2
from tests.releases.pinned import PHONES
from tests.serving import Server


@pytest.fixture
def dump():
    return pinned.FORMAT_1 / "books.sql"


@pytest.fixture
def origin(browser, tmp_path, dump):
    with Server(pinned.load(tmp_path, dump), QUICK_START) as server:
        yield f"http://{HOST}:{server.port}"


@pytest.fixture
def open_page(browser, origin):
    contexts, faults = [], []

    def open_page(address, storage=None):
        kept = [{"name": name, "value": value} for name, value in (storage or {}).items()]
        state = {"cookies": [], "origins": [{"origin": origin, "localStorage": kept}]}
        size = {"width": 360, "height": 640}
        contexts.append(browser.new_context(storage_state=state, viewport=size, locale="en-GB"))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(origin + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def tap(page, *keys):
    pad = page.get_by_role("group", name="Number pad")
    for key in keys:
        pad.get_by_role("button", name=str(key), exact=True).click()


def expect_asked(page, entry, player):
    expect(page.locator(f'[data-asks="{entry}"][data-player="{player}"]')).to_be_visible()


def expect_totals(page, totals):
    for player, total in totals.items():
        expect(page.locator(f'[data-total="{player}"]')).to_have_text(total)


def expect_saved(page):
    expect(page.locator("[data-unsaved]")).to_have_count(0)


def test_a_program_keeps_a_whole_game_by_the_documented_handles(open_page):
    page = open_page("/")
    for number, name in enumerate(["Asha", "Ravi", "Meena", "Kabir"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    page.get_by_role("button", name="Start game").click()
    expect_asked(page, "call", "Asha")
    tap(page, 7)
    expect_asked(page, "call", "Ravi")
    tap(page, "Undo")
    expect_asked(page, "call", "Asha")
    tap(page, 3, 5, 2, 2)
    expect_asked(page, "tricks", "Asha")
    tap(page, 3, 4, 4, 2)
    expect_totals(page, {"Asha": "3.0", "Ravi": "\N{MINUS SIGN}5.0", "Meena": "2.2"})
    tap(page, 3, 4, 3, 2, 5, 3, 3, 2)
    tap(page, 3, 1, 4, 2, 4, 2, 5, 2)
    tap(page, 3, 1, 4, 4, 3, 1, 4, 5)
    tap(page, 5, 3, 2, 2, 4, 4, 2, 3)
    totals = {"Asha": "5.1", "Ravi": "7.3", "Meena": "7.4", "Kabir": "11.2"}
    expect_totals(page, totals)
    expect_saved(page)
    expect(page.locator("[data-asks]")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    last_round = pinned.rows(download.value.path().read_bytes())[-4:]
    assert {row["player"]: row["total"] for row in last_round} == totals


def test_data_unsaved_is_there_only_until_a_tap_reaches_the_server(open_page):
    page = open_page(pinned.PLAYING)
    expect_asked(page, "call", "Kabir")
    expect_saved(page)
    page.context.set_offline(True)
    tap(page, 3)
    expect(page.locator("[data-unsaved]")).to_have_count(1)
    page.context.set_offline(False)
    expect_saved(page)
    expect_asked(open_page(pinned.PLAYING), "call", "Asha")


@pytest.mark.parametrize("address", [pinned.PLAYING, f"{pinned.BOOK}/"])
def test_taps_that_the_release_left_on_a_phone_arrive_once(open_page, address):
    other = open_page(pinned.PLAYING)
    # The second time is a phone that sent them but never heard the answers.
    for _ in range(2):
        page = open_page(address, PHONES["waiting"])
        expect_totals(other, pinned.TOTALS_AFTER_TAPS)
        expect_saved(page)
        expect_asked(other, "call", "Kabir")
    changes = open_page(f"{pinned.PLAYING}/changes?every=1")
    expect(changes.locator("main time")).to_have_count(pinned.CHANGES_AFTER_TAPS)


def test_taps_for_a_game_that_the_book_lacks_are_told_of_and_can_be_discarded(open_page):
    [taps] = PHONES["waiting"].values()
    page = open_page(f"{pinned.BOOK}/", {"scorebook:1:g" + "0" * 13: taps})
    page.get_by_role("link", name="needs a decision").click()
    expect(page.get_by_text("This book has no such game")).to_be_visible()
    page.get_by_role("button", name="Discard them").click()
    expect(page.get_by_text("This book has no such game")).to_have_count(0)


@pytest.mark.parametrize(
    ("choice", "then", "calls"),
    [("send", ("tricks", "Bikash"), ["7", "3", "5"]), ("discard", ("call", "Asha"), ["", "3", ""])],
)
def test_taps_held_behind_a_refused_one_still_wait_for_a_choice(open_page, choice, then, calls):
    page = open_page(pinned.LUNCH, PHONES["held"])
    # These are the release's own words, which the phone stored with the taps.
    for stored in ("Round 2, Bikash, Call 4", "Round 2, Asha, Call 5", "Round 2, Tara, Call 7"):
        expect(page.get_by_text(stored).first).to_be_visible()
    other = open_page(pinned.LUNCH)
    expect_asked(other, "call", "Asha")
    page.get_by_role("button", name=re.compile(choice, re.IGNORECASE)).click()
    expect_saved(page)
    expect_asked(other, *then)
    text = other.evaluate("async (game) => (await fetch(`${game}/game.csv`)).text()", pinned.LUNCH)
    assert [row["call"] for row in pinned.rows(text.encode()) if row["round"] == "2"] == calls


@pytest.mark.parametrize("dump", [pinned_2.DUMP], ids=["format 2"])
def test_a_phones_unsent_changes_game_and_dispute_all_reach_the_book(open_page):
    other = open_page(pinned_2.PLAYING)
    page = open_page(pinned_2.DISPUTED, pinned_2.PHONE["storage"])
    expect_totals(other, pinned_2.TOTALS_AFTER_TAPS)
    page.get_by_role("button", name="Use this phone").click()
    expect_saved(page)
    for game, calls in (
        (pinned_2.AGAIN, ["", "", "2", "6"]),
        (pinned_2.DISPUTED, ["3", "5", "7", ""]),
    ):
        text = other.evaluate("async (game) => (await fetch(`${game}/game.csv`)).text()", game)
        assert [row["call"] for row in pinned.rows(text.encode())] == calls


def test_the_addresses_of_cells_and_forms_still_open_them(open_page):
    page = open_page(pinned.PLAYING)
    origin = page.url.partition("/b/")[0]
    for address, entry, player in (
        (f"{pinned.PLAYING}?round=1&seat=1", "tricks", "Ravi"),
        (f"{pinned.PLAYING}?round=1&ask=call.2", "call", "Meena"),
        (f"{pinned.PAPER}?round=3&seat=3", "score", "Kabir"),
        (f"{pinned.PLAYING}?round=99&seat=-1", "call", "Kabir"),
    ):
        page.goto(origin + address)
        expect_asked(page, entry, player)
    for address, text in (
        (f"{pinned.MENDED}/adjust", 'revoke, "twice"'),
        (f"{pinned.PLAYING}/course", "Delete this game"),
        (pinned.MENDED, '=1+1, "Tihar" <b>&amp; तिहार'),
        (pinned.MENDED, "'007; at the lake দ্বিতীয় লাইন 🃏"),
        (pinned.HIDDEN, "•••"),
    ):
        page.goto(origin + address)
        expect(page.get_by_text(text).first).to_be_visible()

"""A phone never gives up the only copy of a score."""

import json
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_disputes import has_nothing_to_decide
from tests.cli.helpers import run
from tests.samples import TAPS, TOTALS


@pytest.fixture
def server(own_server):
    return own_server


@pytest.fixture
def back_up(server, tmp_path):
    """It returns what restores that backup."""

    def back_up():
        saved = tmp_path / f"{time.time_ns()}.db"
        run("backup", saved, "--data", server.data)
        return lambda: run("restore", saved, "--data", server.data)

    return back_up


def calls(phone):
    return "".join(row["call"] for row in phone.saved().stored())


def storage(phone):
    return phone.page.evaluate("({...localStorage})")


def game_key(phone):
    return next(key for key in storage(phone) if key.endswith(phone.page.url[-14:]))


@pytest.mark.parametrize(("choice", "rounds"), [("Put them back", 5), ("Let them go", 1)])
def test_rounds_that_a_restore_took_wait_for_the_tables_word(phone, back_up, choice, rounds):
    game = phone.start().tap(*TAPS[:8]).saved().page.url
    restore = back_up()
    phone.tap(*TAPS[8:]).has_totals(TOTALS)
    phone.saved().open("/healthz")
    restore()
    phone.open(game).sees("The book has lost scores that this phone still holds. Rounds: 2–5.")
    phone.open(game).ready().press(choice)
    has_nothing_to_decide(phone)
    assert len(calls(phone)) == 4 * rounds


def test_a_game_that_the_book_has_lost_is_listed_so_and_can_be_put_back(phone, back_up):
    book = phone.start().book
    restore = back_up()
    game = phone.start(address=f"{book}/new", rounds=1).tap(*TAPS[:8]).saved().page.url
    phone.open("/healthz")
    restore()
    phone.open(f"{book}/").follow("A game on this phone needs a decision. Open it.")
    phone.open(f"{book}/offline").sees("The book has lost this game.")
    phone.ready().press("Put them back")
    expect(phone.page.get_by_text("The book has lost this game.")).to_have_count(0)
    phone.open(f"{book}/offline")
    expect(phone.page.get_by_text("Only on this phone")).to_have_count(0)
    assert calls(phone.open(game)) == "3522"


def test_an_unsent_round_goes_in_with_the_lost_one_before_it(phone, back_up):
    phone.start().tap(*TAPS[:8]).saved()
    restore = back_up()
    phone.tap(*TAPS[8:16]).saved().offline().tap(*TAPS[16:24])
    restore()
    phone.online().sees("Rounds: 2, 3.")
    phone.ready().press("Put them back")
    has_nothing_to_decide(phone)
    assert len(calls(phone)) == 12


def test_a_book_that_takes_anothers_number_does_not_get_its_unsent_game(phone, phones, back_up):
    phones().start()
    restore = back_up()
    phone.start(rounds=1).tap(*TAPS[:8]).saved().offline().press("Play again")
    phone.tap(3, 5).page.close()
    restore()
    phone.context.set_offline(False)
    phone.new_tab()
    phone.start(names=["Tara", "Gopal", "Sita", "Hari"]).tap(2).saved().open(f"{phone.book}/")
    expect(phone.page.locator(".games li")).to_have_count(1)
    assert any("Asha" in text and '"start"' in text for text in storage(phone).values())


def test_unsent_taps_outlast_a_restore_into_a_server_that_started_empty(phone, server, back_up):
    game = phone.start().saved().page.url
    restore = back_up()
    server.stop()
    shutil.rmtree(server.data)
    server.start()
    restore()
    phone.open(game).ready().page.route("**/sync", lambda route: route.abort())
    phone.tap(*TAPS).has_totals(TOTALS)
    server.stop()
    server.start()
    phone.page.close()
    phone.new_tab()
    assert len(calls(phone.open(game).ready())) == 20


def test_a_tab_whose_write_failed_does_not_overwrite_anothers_round(phone):
    first = phone.start().ready().page
    phone.new_tab()
    second = phone.open(first.url).ready().offline().page
    phone.page = first
    first.evaluate(
        """() => {
          window.setItem = Storage.prototype.setItem;
          Storage.prototype.setItem = () => { throw new Error("full"); };
        }"""
    )
    phone.tap(3).page = second
    phone.tap(*TAPS[:8]).page = first
    first.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    phone.has_totals({"Ravi": "−5.0"})
    phone.tap(TAPS[8]).online()
    assert calls(phone) == f"3522{TAPS[8]}"


def test_a_stored_game_that_is_cut_short_keeps_what_can_be_read_and_says_so(phone):
    game = phone.start().ready().page.url
    phone.page.route("**/sync", lambda route: route.abort())
    key = game_key(phone.tap(3, 5, 2))
    text = storage(phone)[key]
    cut = text[: text.index(json.loads(text)["queue"][2]["id"])]
    phone.open("/healthz").page.evaluate("([key, text]) => localStorage[key] = text", [key, cut])
    phone.page.unroute("**/sync")
    phone.open(game).sees("taps may be missing")
    assert calls(phone) == "35"


@pytest.mark.parametrize("text", ["{}", "null", "[1]", '{"state":{"uid":'])
def test_an_entry_that_is_no_game_hides_no_other(phone, text):
    book, key = phone.start().tap(3).saved().book, game_key(phone)
    other = [f"{key[:-14]}g0000000000000", text]
    phone.open("/healthz").page.evaluate("([key, text]) => localStorage[key] = text", other)
    phone.open(f"{book}/offline").sees("taps may be missing")
    expect(phone.page.get_by_role("link", name="Asha")).to_be_visible()


def test_the_offline_page_outlasts_new_keys_and_the_phone_is_told_to_bookmark_again(pair):
    away, owner = pair
    book, uid = away.keeps_offline_page().book, away.page.url[-14:]
    owner.open(f"{book}/share").page.get_by_text("Replace this link").click()
    owner.press("Replace it now")
    away.tap(3).sees("make a new bookmark")
    away.open(f"{book}/offline").page.reload()
    expect(away.page.get_by_role("link", name="Asha")).to_be_visible()
    away.open(f"{owner.page.url.partition('/share')[0]}/g/{uid}")
    away.sees("This book has a new link")
    assert calls(away) == "3"


def test_a_game_that_has_waited_for_days_warns_of_safari(phone):
    book = phone.start().ready().book
    phone.context.route("**/sync", lambda route: route.abort())
    phone.tap(3).page.clock.set_fixed_time(time.time() + 3 * 24 * 3600)
    phone.open(f"{book}/offline").sees("Safari may clear it after a week")


def test_another_server_at_the_address_does_not_replace_the_offline_page(phone, server, tmp_path):
    book = phone.start().keeps_offline_page().tap(3).saved().book
    server.stop()
    server.data = tmp_path / "another"
    server.start()
    for _ in range(2):
        phone.open("/healthz").open(f"{book}/offline").sees("opens no book")
        expect(phone.page.get_by_role("link", name="Asha")).to_be_visible()

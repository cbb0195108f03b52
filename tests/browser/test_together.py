"""Several phones, and bad Wi-Fi."""

import signal

import pytest
from playwright.sync_api import expect

from tests.cli.helpers import QUICK_START
from tests.samples import TAPS
from tests.serving import Server


def watcher(phones, scorer):
    game = scorer.page.url
    scorer.follow("Invite")
    scorer.follow("To watch only")
    scorer.sees("can change nothing")
    code = scorer.page.locator("#code").inner_text()
    scorer.open(game)
    other = phones().open("/")
    other.follow("Join")
    other.page.get_by_label("Link or code").fill(code)
    other.press("Join")
    other.sees("Watching")
    return other


def test_a_tap_shows_on_the_other_phone(pair):
    one, two = pair
    one.tap(*TAPS[:4])
    two.is_asked("tricks", "Asha")
    two.tap(*TAPS[4:8])
    one.has_totals({"Ravi": "−5.0"})


def test_polling_takes_over_when_streams_are_refused(phones):
    one, two = phones().start(), phones()
    two.context.route("**/events*", lambda route: route.fulfill(status=503))
    two.open(one.page.url).is_asked("call", "Asha")
    one.tap(3)
    two.is_asked("call", "Ravi")


def test_a_phone_that_slept_catches_up(pair):
    one, two = pair
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    two.page.evaluate(hide, True)
    one.tap(3, 5).saved()
    two.is_asked("call", "Asha")
    two.page.evaluate(hide, False)
    two.is_asked("call", "Meena")


def test_a_watcher_follows_the_book_until_its_key_is_replaced(phones):
    scorer = phones().start(rounds=1)
    tv = watcher(phones, scorer)
    scorer.tap(*TAPS[:8])
    tv.sees("Asha wins")
    expect(tv.page.get_by_role("button")).to_have_count(0)
    scorer.press("Play again")
    tv.sees("Ravi calls")
    scorer.open(f"{scorer.book}/share?watch=1").page.get_by_text("Replace this link").click()
    scorer.press("Replace it now")
    tv.sees("it may have been replaced")


def test_a_live_update_keeps_a_half_made_correction(pair):
    one, two = pair
    one.tap(*TAPS[:8])
    two.has_totals({"Asha": "3.0"})
    two.cell(1, 1).tap()
    two.tap(5).sees("add up to 14")
    one.tap(*TAPS[8:16])
    two.has_totals({"Asha": "5.0"})
    two.cell(1, 2).tap()
    two.tap(3)
    one.has_totals({"Ravi": "8.2", "Meena": "−1.9"})


def test_different_questions_both_succeed_and_the_same_answer_counts_once(pair):
    one, two = pair
    two.offline().tap(3).cell(1, 3).tap()
    two.tap(2)
    one.tap(3, 5).saved()
    two.online().saved().is_asked("call", "Meena")
    expect(one.cell(1, 3)).to_contain_text("2")
    expect(two.page.locator(".alert")).to_have_count(0)


def test_a_finger_that_is_already_down_does_not_slide_onto_the_next_player(phones):
    one = phones().start()
    two = phones(has_touch=False, is_mobile=False).open(one.page.url)
    two.key(4).hover()
    two.page.mouse.down()
    one.tap(3)
    two.is_asked("call", "Ravi")
    two.page.mouse.up()
    two.sees("Another phone entered 3 first")
    one.is_asked("call", "Ravi")


def test_a_stale_undo_is_told(pair):
    one, two = pair
    two.tap(3).saved()
    two.offline().tap("Undo")
    one.is_asked("call", "Ravi")
    one.tap(5).saved()
    two.online().sees("Nothing was undone")
    two.is_asked("call", "Meena")


def test_a_tap_whose_answer_is_lost_arrives_once(pair):
    one, two = pair
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch(url=route.request.url.replace("table.test", "127.0.0.1")).status)
        route.abort()

    one.page.route("**/sync", lose_the_answer, times=1)
    one.tap(3, 3).saved()
    assert lost == [200]
    two.is_asked("call", "Meena")
    two.tap("Undo", "Undo").saved().is_asked("call", "Asha")


def test_a_lost_cookie_does_not_lose_a_tap(pair):
    one, two = pair
    one.context.clear_cookies()
    one.tap(3).saved()
    two.is_asked("call", "Ravi")


def test_taps_go_on_while_the_server_is_gone(phones, tmp_path):
    with Server(tmp_path, QUICK_START) as server:
        phone = phones(server).start().tap(*TAPS[:3]).saved()
        server.stop(signal.SIGKILL)
        phone.tap(*TAPS[3:12]).sees("No connection")
        server.start()
        phone.saved().has_totals({"Ravi": "−5.0"})
        phone.is_asked("tricks", "Ravi")


def test_a_picked_cell_stays_picked_when_another_phone_finishes_its_round(pair):
    one, two = pair
    one.tap(*TAPS[:7]).saved().cell(1, 1).tap()
    one.follow("Call")
    two.is_asked("tricks", "Kabir")
    two.tap(2)
    one.has_totals({"Ravi": "−5.0"})
    one.tap(4)
    two.has_totals({"Ravi": "4.0"})
    expect(two.cell(2, 1)).to_have_text("")


@pytest.mark.parametrize(("round", "theirs"), [(2, 3), (1, 4)])
def test_two_phones_that_pick_one_cell_do_not_overwrite_each_other(pair, round, theirs):
    pair[0].tap(*TAPS[:8]).saved()
    for phone in pair:
        phone.is_asked("call", "Ravi")
        phone.cell(round, 2).tap()
        phone.follow("Call")
        phone.is_asked("call", "Meena")
    one, two = pair
    one.tap(theirs)
    expect(two.key(theirs)).to_have_class("given")
    two.tap(5).sees(f"Another phone entered {theirs} first")


def test_offline_undo_leads_back_into_the_round_that_was_just_scored(phone):
    phone.start().tap(*TAPS[:8]).saved().offline().tap("Undo", "Undo")
    phone.is_asked("tricks", "Meena")
    phone.tap(3, 3).is_asked("call", "Ravi")
    phone.online().has_totals({"Meena": "2.1", "Kabir": "2.1"})


def test_undoing_another_phones_tap_says_for_a_moment_what_went(pair):
    one, two = pair
    one.tap(3, 4, "Undo").saved()
    expect(one.page.locator("#notices .notice")).to_have_count(0)
    two.is_asked("call", "Ravi")
    two.tap("Undo").sees("Removed Asha’s call of 3")
    expect(two.page.locator("#notices .notice")).to_have_count(0)

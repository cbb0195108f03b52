"""A whole game with no server in reach."""

import random
import re
import shutil
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.money import payments
from scorebook.rules.phrase import Refusal
from scorebook.rules.stakes import net_by_player
from tests import samples
from tests.browser.phone import Phone, launch_options
from tests.cli.helpers import QUICK_START
from tests.samples import NAMES, TAPS, TOTALS
from tests.serving import Server

SHORT_GAMES = {
    "callbreak": {"rounds": 3, "trump": "drawn", "min_total": 12, "low_total": "award"},
    "judgement": {"hands": "3,2,4"},
    "spades": {"target": 100, "lose_at": -100},
    "hearts": {"target": 20, "jack": "yes"},
    "mendicot": {"target": 4},
    "points": {"rounds": 3},
}


@pytest.fixture
def server(browser, tmp_path):
    """Each test has its own, to kill."""
    with Server(tmp_path / "data", QUICK_START) as running:
        yield running


def kill(server):
    server.stop(signal.SIGKILL)


def reopen(phone, address):
    phone.page.close()
    phone.new_tab()
    return phone.open(address)


def fill_names(phone, names):
    for number, name in enumerate([*names, "", ""][:4], 1):
        phone.page.get_by_label(f"Player {number}", exact=True).fill(name)


def random_game(kind):
    """The keys to tap, a question at a time, and the sheet that they give."""
    rng, taps = random.Random(kind), []
    sheet = samples.new_sheet(kind, stake=5, **SHORT_GAMES[kind])
    while sheet.playing:
        keys = list(sheet.playing.unanswered[0].keys.values())
        key = rng.choice(keys[: rng.choice([5, 15])]) if keys else None
        value = key.value if key else str(rng.randrange(1, 10))
        try:
            sheet = samples.tap(sheet, value)
        except Refusal:
            continue
        taps.append([key.label] if key else [value, "OK"])
    return taps, sheet


@pytest.mark.parametrize("kind", SHORT_GAMES)
def test_a_game_outlives_the_server_and_its_own_tab_and_is_then_in_the_book(phones, server, kind):
    taps, sheet = random_game(kind)
    totals = dict(zip(NAMES, map(sheet.format_score, sheet.totals), strict=True))
    owed = payments(net_by_player(sheet))
    paying = [
        f"{each.payer} pays {each.payee} {each.amount / 100:,.2f}".removesuffix(".00")
        for each in owed
    ]
    phone = phones().start(str(GAMES[kind].title), stake=5, **SHORT_GAMES[kind])
    game, book = phone.keeps_offline_page().page.url, phone.book
    kill(server)
    for number, keys in enumerate(taps):
        if number == len(taps) // 2:
            reopen(phone, f"{book}/offline").page.get_by_role("link", name="Asha").click()
        phone.tap(*keys)
    phone.has_totals(totals)
    expect(phone.page.locator(".payments span")).to_have_text(paying)
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    assert paying

    server.start()
    phone.saved()
    other = phones().open(game)
    other.has_totals(totals)
    assert other.board == phone.board


def test_corrections_undo_a_misdeal_an_adjustment_the_end_and_the_next_game(phones, server):
    phone = phones().start(stake=10).tap(*TAPS[:10]).saved()
    game = phone.page.url
    kill(server)
    phone.tap(*["Undo"] * 3).is_asked("tricks", "Kabir")
    phone.tap(3).sees("That makes 14 tricks")
    phone.tap(*TAPS[7:11]).cell(1, 1).click()
    phone.tap(5).cell(1, 2).click()
    phone.tap(3).has_totals({"Ravi": "5.0", "Meena": "2.1"})
    phone.menu("End game")
    phone.press("Deal round 2 again")
    phone.is_asked("call", "Ravi")
    phone.tap(*TAPS[8:16]).menu("Penalty or bonus")
    phone.page.get_by_label("Kabir").check()
    phone.page.get_by_label("Points", exact=True).fill("१.५")
    phone.press("Save")
    phone.tap(4).menu("End game")
    phone.press("End the game now, and pay")
    totals = {"Asha": "5.0", "Ravi": "8.2", "Meena": "−1.9", "Kabir": "3.5"}
    phone.has_totals(totals)
    phone.sees("Meena pays Ravi 30")
    phone.press("Play again")
    phone.sees("Ravi deals")
    phone.tap(2, 6).sees("Only on this phone")

    server.start()
    phone.saved().page.wait_for_url("**/g/*")
    assert [row["call"] for row in phone.stored()] == ["", "", "2", "6"]
    phone.open(game).has_totals(totals)
    phone.sees("Ended early")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "asleep"])
def test_what_needs_the_server_says_so_in_place(phones, server, how):
    phone = phones().start(rounds=1).keeps_offline_page()
    game = phone.page.url
    server.process.send_signal(how)
    phone.tap(*TAPS[:4])
    for link in ("Someone joins or leaves", "Rules and how to play"):
        phone.menu(link)
        phone.sees("That needs the computer")
        phone.tap("Undo", TAPS[3])
    phone.tap(*TAPS[4:8]).follow("CSV")
    phone.sees("That needs the computer")
    assert phone.page.url == game
    phone.follow("Back")
    phone.sees("This page opens without the computer")
    kill(server)


def test_another_page_of_the_book_is_not_lost_to_the_browsers_error_page(phone):
    phone.open(phone.start().keeps_offline_page().book + "/").offline().follow("Standings")
    phone.sees("That needs the computer")
    phone.follow("Games on this phone")
    phone.sees("In play, round 1")


def test_a_new_game_after_the_browser_was_closed(browser, server, tmp_path):
    def new_context(**options):
        profile = tmp_path / "profile"
        return browser.browser_type.launch_persistent_context(
            profile, **launch_options(), **options
        )

    phone = Phone(SimpleNamespace(new_context=new_context), server).start()
    book = phone.book
    phone.open(f"{book}/rules/new?game=judgement").page.get_by_label("Name").first.fill("Quick")
    phone.choose(hands="1,1", made="five-plus-call")
    phone.press("Save")
    phone.sees("Quick")
    phone.keeps_offline_page().context.close()
    kill(server)

    phone = Phone(SimpleNamespace(new_context=new_context), server).open(f"{book}/offline")
    try:
        phone.page.get_by_role("radio", name="Judgement").check()
        phone.page.get_by_text("Change", exact=True).click()
        phone.press("Quick")
        fill_names(phone, ["asha ", "ASHA"])
        phone.press("Start game")
        phone.sees("ASHA cannot take two seats")
        fill_names(phone, ["asha ", "<b>उमा"])
        phone.press("Start game")
        phone.tap(1, 1, 1, 0, 0, 0, 0, 1).has_totals({"Asha": 6, "<b>उमा": 5})
        server.start()
        phone.saved().open(f"{book}/").sees("<b>उमा 5")
        assert phone.faults == []
    finally:
        phone.context.close()


def test_with_a_service_worker_a_reload_and_the_home_screen_icon_work_too(phones, server):
    phone = phones()
    phone.origin = server.url  # Like https, this is a secure context.
    phone.start().page.wait_for_function(
        "() => window.isReady || !navigator.serviceWorker.ready.then(() => window.isReady = true)"
    )
    game, book = phone.tap(*TAPS[:3]).saved().page.url, phone.book
    kill(server)
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.tap(*TAPS[3:8]).page.reload()
    phone.has_totals({"Ravi": "−5.0"})
    reopen(phone, f"{book}/").sees("In play, round 2")
    phone.page.reload()
    phone.open(f"{book}/stats").sees("That needs the computer")
    server.start()
    assert len(phone.saved().open(game).stored()) >= 4
    expect(phone.page.locator("body.offline")).to_have_count(0)


def test_an_upgrade_renews_the_offline_page_and_takes_what_the_old_one_stored(
    phones, server, tmp_path
):
    phone = phones().start().keeps_offline_page()
    game, shell = phone.page.url, f"{phone.book}/offline"
    kill(server)
    phone.tap(*TAPS[:9]).page.close()
    for folder in ("scorebook", "templates", "static"):
        shutil.copytree(Path(__file__).parents[2] / folder, tmp_path / "next" / folder)
    script = tmp_path / "next/static/dist/app.js"
    script.write_text(script.read_text().replace("In play, round", "Upgraded, round"))
    command = [sys.executable, "-c", "from scorebook.cli import main; main()"]
    upgraded = Server(server.data, command, cwd=tmp_path / "next")
    upgraded.port = server.port
    with upgraded:
        phone.new_tab()
        with phone.page.expect_request_finished(
            lambda request: request.resource_type == "fetch" and "app.js" in request.url
        ):
            phone.open(shell).sees("In play, round 2")
        phone.saved()
        phones().open(game).is_asked("call", "Meena")
    reopen(phone, shell).sees("Upgraded, round 2")


def test_a_tap_that_is_made_and_undone_with_no_server_is_never_sent(pair):
    one, two = pair
    sent = []
    one.page.on("requestfinished", lambda request: sent.append(request.post_data or ""))
    one.offline().tap(7, "Undo", 3, 8, "Undo", 5).online().saved()
    two.is_asked("call", "Meena")
    assert re.findall(r'"values":\{"call.\d":"(\d)"', "".join(sent)) == ["3", "5"]
    assert "undo" not in "".join(sent)


@pytest.mark.parametrize("page", ["", "stats", "players", "new", "offline"])
def test_any_page_of_the_book_sends_what_is_unsent(pair, page):
    one, two = pair
    one.offline().tap(*TAPS).page.close()
    one.context.clear_cookies()
    one.context.set_offline(False)
    one.new_tab()
    one.open(f"{two.book}/{page}")
    two.has_totals(TOTALS)
    one.saved()


def test_a_form_that_is_reloaded_or_gone_back_to_changes_its_own_game(phone):
    first = phone.start().tap(3).saved().page.url
    second = phone.start(address=f"{phone.book}/new").page.url
    phone.open(f"{phone.book}/offline#{first[-14:]}").menu("End game")
    phone.page.reload()
    phone.menu("Games on this phone")
    phone.page.locator(f"[href$='#{second[-14:]}']").click()
    phone.is_asked("call", "Asha")
    phone.page.evaluate("history.go(-2)")
    phone.press("End the game now")
    phone.saved().open(first).sees("Ended early")
    phone.open(second).is_asked("call", "Asha")


def test_a_server_whose_folder_was_put_back_from_a_copy_still_takes_taps(phones, server, tmp_path):
    phone = phones().start().tap(3).saved()
    server.stop()
    shutil.copytree(server.data, tmp_path / "copy")
    server.start()
    phone.tap(*TAPS[1:4]).saved()
    server.stop()
    phone.tap(3)  # Now, since the page may hear of the older game as soon as the server is back.
    server.data = tmp_path / "copy"
    server.start()
    phone.ready().press("Put them back")
    assert [row["call"] for row in phone.saved().stored()] == ["3", "5", "2", "2"]


def test_two_tabs_share_one_queue(phone):
    first = phone.start().page
    phone.new_tab()
    phone.open(first.url).offline().tap(3)
    phone.page, second = first, phone.page
    phone.is_asked("call", "Ravi")
    phone.tap(5).online().saved().page = second
    assert [row["call"] for row in phone.saved().stored()] == ["3", "5", "", ""]


def test_unsent_games_go_to_another_address_as_a_file(phones, server, tmp_path):
    phone = phones().start().tap(*TAPS[:5]).saved().keeps_offline_page()
    kill(server)
    phone.tap(*TAPS[5:]).press("Play again")
    phone.tap(4).menu("Games on this phone")
    with phone.page.expect_download() as download:
        phone.press("Save unsent games as a file")
    book = re.search(r"/b/\w+", phone.page.url)[0]
    with Server(server.data, QUICK_START) as moved:
        other = phones(moved).open(f"{book}/import")
        other.page.locator("[type=file]").set_input_files(download.value.path())
        other.press("Preview")
        other.sees("Goes on from the game in the book")
        other.press("Add to the book")
        other.sees("Kabir 11.2")
    server.start()
    expect(phone.saved().open(f"{book}/").page.locator(".games li")).to_have_count(2)


BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })"
FULL = """for (let size = 1 << 22; size; size >>= 1) {
  try { localStorage.setItem(`other-${size}`, "x".repeat(size)); } catch {}
}"""


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_storage_that_cannot_keep_a_tap_is_announced_before_the_first(phone, storage):
    phone.context.add_init_script(storage)
    phone.start().sees("storage is full or blocked")
    phone.press("OK")
    phone.tap(3).saved().offline().tap(*TAPS[1:8]).has_totals({"Ravi": "−5.0"})
    phone.sees("will be lost if this page closes")
    phone.sees("Save unsent games as a file")
    assert phone.online().saved().stored()[1]["score"] == "-5.0"
    expect(phone.page.get_by_role("alert")).to_have_count(0)

"""Scoring needs Chrome 90 or iOS 15.0, and watching Chromium 76. Older browsers get plain forms."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST
from tests.samples import NAMES, TAPS

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "static"

NEWER_THAN_CHROME_90_OR_IOS_15 = [
    *(f"Array.prototype.{name}" for name in ("at", "findLast", "findLastIndex", "with")),
    *(f"Array.prototype.{name}" for name in ("toSorted", "toReversed", "toSpliced")),
    *("String.prototype.at", "Object.hasOwn", "Object.groupBy", "Map.groupBy"),
    *("Promise.withResolvers", "AbortSignal.timeout", "structuredClone", "BroadcastChannel"),
    *("HTMLFormElement.prototype.requestSubmit", "Element.prototype.checkVisibility"),
    *("requestIdleCallback", "Navigator.prototype.wakeLock", "HTMLDialogElement"),
]
NEWER_THAN_CHROMIUM_76 = [
    *NEWER_THAN_CHROME_90_OR_IOS_15,
    *("Element.prototype.replaceChildren", "String.prototype.replaceAll", "Promise.any"),
    *("Element.prototype.ariaLabel", "Element.prototype.getAnimations", "WeakRef"),
]


def without(phone, features):
    phone.context.add_init_script("".join(f"delete globalThis.{name};" for name in features))
    return phone


def imported_by(name):
    path = (STATIC / name).resolve()
    found = {path}
    for other in re.findall(r'^import .* from "(.+)";', path.read_text(), re.M):
        found |= imported_by(path.parent / other)
    return found


def parse(paths, version):
    acorn = ROOT / "node_modules/.bin/acorn"
    if not (acorn.exists() and shutil.which("node")):
        pytest.skip("This needs Node.js, and `make node_modules`.")
    command = [acorn, f"--ecma{version}", "--module", "--silent", *paths]
    return subprocess.run(command, capture_output=True, text=True).stderr


def test_the_watch_pages_scripts_use_no_syntax_newer_than_chromium_76():
    scripts = set().union(*map(imported_by, ["watch.js", "site.js", "touch/double_tap.js"]))
    assert len(scripts) > 5
    assert parse(scripts, 2019) == ""


def test_no_script_uses_syntax_newer_than_chrome_90_or_ios_15():
    scripts = list(STATIC.rglob("*.js"))
    assert parse(scripts, 2022) == ""
    # Of that year's syntax they have class fields and private methods, but not these.
    late = re.compile(r"\bstatic \{|#\w+ in |\(\?<[=!]")
    assert [path.name for path in scripts if late.search(path.read_text())] == []


@pytest.mark.parametrize("name", ["base.css", "game.css", "tv.css"])
def test_the_game_screens_styles_need_nothing_newer_than_chromium_76(name):
    css = re.sub(r"(?s)/\*.*?\*/", "", (STATIC / name).read_text())
    assert re.findall(r"&|:has\(|:is\(|:not\([^)]*,|[{; ]inset:|anywhere", css) == []


def test_a_game_can_be_kept_without_newer_functions(phones):
    phone = without(phones(), NEWER_THAN_CHROME_90_OR_IOS_15).open("/new")
    # Playwright's own locators need some of those functions, so this types instead.
    phone.page.evaluate("document.querySelector('[name=player-1]').focus()")
    phone.page.keyboard.type("\n".join(NAMES) + "\n")
    phone.page.wait_for_url("**/g/*")
    other = phones().open(phone.page.url)
    phone.type(7).page.keyboard.press("Backspace")
    phone.type(*TAPS[:8])
    other.has_totals({"Ravi": "−5.0"})
    phone.page.evaluate('document.querySelector(\'[data-round="2"] [data-seat="3"]\').click()')
    phone.type(4)
    expect(other.cell(2, 3)).to_contain_text("4")


def test_the_watch_page_follows_a_game_without_newer_functions(phones):
    scorer = phones().start()
    game = scorer.page.url
    link = scorer.open(f"{scorer.book}/share?watch=1").page.locator("#link").inner_text()
    tv = without(phones(width=1280, height=720), NEWER_THAN_CHROMIUM_76).open(link)
    scorer.open(game).tap(*TAPS[:8])
    tv.page.wait_for_function(
        "() => document.querySelector('[data-total=Meena]').textContent == '2.2'"
    )
    assert tv.page.evaluate("document.getElementById('notices').textContent") == ""


def test_where_the_scripts_cannot_be_read_the_plain_forms_work(phones):
    phone = phones()
    unreadable = re.compile(r"/(main|setup|book)\.js")
    phone.context.route(unreadable, lambda route: route.abort())
    phone.open("/new").page.get_by_text("Change", exact=True).click()
    phone.choose(overtrick=1)
    phone.press("Update the example")
    phone.sees("win 6 → 6")
    phone.start()
    for key in TAPS[:8]:
        with phone.page.expect_navigation():
            phone.tap(key)
    phone.has_totals({"Meena": "2.2"})


def test_over_plain_http_a_phone_is_told_once_that_its_screen_may_sleep(phone):
    note = phone.start().page.get_by_text("The screen may go to sleep")
    expect(note).to_be_visible()
    phone.tap(3)
    expect(note).to_be_hidden()
    phone.saved().page.reload()
    expect(note).to_be_hidden()


def test_a_game_that_has_no_script_is_played_on_the_plain_forms(phone):
    def without_call_break(route):
        reply = route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        route.fulfill(
            response=reply, body=reply.text().replace("GAMES = { callbreak,", "GAMES = {")
        )

    phone.context.route("**/main.js*", without_call_break)
    phone.start()
    with phone.page.expect_navigation():
        phone.tap(3)
    phone.is_asked("call", "Ravi")

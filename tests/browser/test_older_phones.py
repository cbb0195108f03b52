"""Everything works in Chromium 76 and Safari 13. esbuild sees to the scripts' syntax."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.samples import NAMES, TAPS

BUILT = Path(__file__).parents[2] / "static/dist"

NEWER_FUNCTIONS = [
    *(f"Array.prototype.{name}" for name in ("at", "findLast", "findLastIndex", "with")),
    *(f"Array.prototype.{name}" for name in ("toSorted", "toReversed", "toSpliced")),
    *(f"Element.prototype.{name}" for name in ("replaceChildren", "ariaLabel", "getAnimations")),
    *("String.prototype.at", "String.prototype.replaceAll", "Object.hasOwn", "Object.groupBy"),
    *("Promise.withResolvers", "Promise.any", "AbortSignal.timeout", "structuredClone"),
    *("HTMLFormElement.prototype.requestSubmit", "Element.prototype.checkVisibility"),
    *("requestIdleCallback", "Navigator.prototype.wakeLock", "HTMLDialogElement", "WeakRef"),
    *("BigInt", "ResizeObserver", "BroadcastChannel", "SubmitEvent.prototype.submitter"),
]


def old(phone):
    phone.context.add_init_script("".join(f"delete globalThis.{name};" for name in NEWER_FUNCTIONS))
    return phone


def shows(phone, text):
    """Playwright's own locators need some of the newer functions."""
    phone.page.wait_for_function(f"() => document.body.innerText.includes({text!r})")


def click(phone, selector):
    phone.page.evaluate("(selector) => document.querySelector(selector).click()", selector)


@pytest.mark.parametrize("name", ["game.css", "pages.css", "tv.css"])
def test_the_styles_need_nothing_newer(name):
    css = (BUILT / name).read_text()
    newer = r"&|:has\(|:is\(|:not\([^)]*,|[{;]inset:|anywhere|(?:margin|padding)-(?:inline|block)"
    assert re.findall(newer, css) == []
    # Only a grid has gaps there.
    with_gaps = re.findall(r"\{[^{}]*(?<!--)gap:(?!0[;}])[^{}]*\}", css)
    assert [rule for rule in with_gaps if "display:grid" not in rule] == []


def test_a_game_is_started_kept_and_settled_with_no_server_and_no_newer_function(phones):
    phone = old(phones()).open("/new")
    phone.page.evaluate("document.querySelector('[name=player-1]').focus()")
    phone.page.keyboard.type("\n".join(NAMES) + "\n")
    phone.page.wait_for_url("**/g/*")
    book = phone.start(address=f"{phone.book}/new", rounds=1, stake=10, payout="per-point").book
    click(phone.keeps_offline_page().open(f"{book}/offline").offline(), "#new-game .primary")
    shows(phone, "Asha calls")
    phone.type(7).page.keyboard.press("Backspace")
    click(phone.type(*TAPS[:4]), '[data-round="1"] [data-seat="3"]')
    shows(phone.type(2, 3, 4, 4), "Ravi pays Asha 24.50")
    phone.online().page.wait_for_function("() => !document.querySelector('[data-unsaved]')")
    expect(phones().open(f"{book}/settle").page.locator("[data-balance=Ravi]")).to_have_text(
        "−55.50"
    )


def test_the_watch_page_follows_a_game_without_newer_functions(phones):
    scorer = phones().start(rounds=1)
    game = scorer.page.url
    link = scorer.open(f"{scorer.book}/share?watch=1").page.locator("#link").inner_text()
    tv = old(phones(width=1280, height=720)).open(link)
    scorer.open(game).tap(*TAPS[:8])
    shows(tv, "Asha wins")
    assert tv.page.evaluate("document.querySelectorAll('.chart polyline').length") == 4
    assert tv.page.evaluate("document.getElementById('notices').textContent") == ""


def test_over_plain_http_a_phone_is_told_once_that_its_screen_may_sleep(phone):
    note = phone.start().page.get_by_text("The screen may go to sleep")
    expect(note).to_be_visible()
    phone.touch(3)
    expect(note).to_be_hidden()
    phone.saved().page.reload()
    expect(note).to_be_hidden()

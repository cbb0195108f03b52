"""From a tap to its visible answer, on a slow phone and a slow network.

Chromium plays whole games of Call Break by touch, with 300 ms added to every request and its
CPU slowed four times. Taps are 0.3 to 0.7 s apart, so some meet the reply to the one before. Each
is timed in the page, from the time stamp of the finger's lifting to the first task after the
frame that holds a new prompt was painted. That leaves out the compositor and the screen itself.
That frame also holds the new totals, and after the last tap the result. Three games are played.
"""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.client import Table
from benchmarks.figures import Figure, p95
from tests.browser.phone import Phone, launch
from tests.samples import TAPS, TOTALS
from tests.serving import Server

DELAY_MS = 300
SLOWDOWN = 4
GAMES = 3

_STOPWATCH = """() => {
  const prompt = () => document.querySelector(".ask h2")?.textContent;
  window.answers = [];
  addEventListener("pointerup", ({ timeStamp }) => {
    const before = prompt();
    answers.push(new Promise((done) => {
      // A message posted while a frame is being made arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now() - timeStamp);
      const look = () => prompt() === before ? requestAnimationFrame(look) : port2.postMessage(0);
      requestAnimationFrame(look);
      setTimeout(() => done(Infinity), 10000);
    }));
  }, true);
}"""
_QUICKEST_REQUEST = """() => Math.min(...performance.getEntriesByType("resource")
  .filter((each) => each.name.endsWith("/sync")).map((each) => each.duration))"""


def run(scratch: Path) -> Iterator[Figure]:
    chance = random.Random(1)
    with Server(scratch / "answer") as server, sync_playwright() as playwright:
        browser = launch(playwright)
        times = [
            each
            for _ in range(GAMES)
            for each in _play(Phone(browser, server).open(Table(server).game), chance)
        ]
    yield Figure("tap to visible answer, median", median(times), "ms")
    yield Figure(f"p95 of {len(times)} taps", p95(times), "ms", 50)
    yield Figure("the slowest", max(times), "ms")


def _play(phone: Phone, chance: random.Random) -> list[float]:
    page = phone.page
    devtools = phone.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": DELAY_MS, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(_STOPWATCH)
    # Found beforehand and read afterwards, so that no script of ours runs while a tap is timed.
    boxes = {key: page.locator(f".keys [value='{key}']").bounding_box() for key in set(TAPS)}
    for box in map(boxes.get, TAPS):
        # A second tap on one key within a quarter of a second would be taken for a bounce.
        time.sleep(chance.uniform(0.3, 0.7))
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(0.5)
    times = page.evaluate("Promise.all(answers)")
    phone.saved().has_totals(TOTALS)
    assert page.evaluate(_QUICKEST_REQUEST) >= 0.95 * DELAY_MS, "the network was not slowed"
    phone.context.close()
    return times

"""From a tap to its visible answer, on a slow phone and a slow network.

Chromium plays whole games of Call Break by touch, with 300 ms added to every request and its
CPU slowed four times. A finger rests on its key for 80 ms. Taps are 0.3 to 0.7 s apart, so some
meet the reply to the one before. Each is timed in the page, from the time stamp of the finger's
lifting to the first task after the frame that holds a new prompt was painted. That leaves out the
compositor and the screen itself. That frame also holds the new totals, and after the last tap the
result. Three games are played. After each, the same taps go to a page that only counts them, to
show what the slowed browser takes by itself.
"""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import FloatRect, sync_playwright

from benchmarks.client import Table
from benchmarks.figures import Figure, p95
from tests.browser.phone import Phone, launch
from tests.samples import TAPS, TOTALS
from tests.serving import Server

DELAY_MS = 300
SLOWDOWN = 4
GAMES = 3
FINGER_SECONDS = 0.08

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
_COUNTER = """data:text/html,<meta name=viewport content="width=device-width">
<body class=ask style="height:99vh;touch-action:none" onpointerup="count.textContent++">
<h2 id=count>0</h2>"""


def run(scratch: Path) -> Iterator[Figure]:
    chance = random.Random(1)
    ours, bare = [], []
    with Server(scratch / "answer") as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for _ in range(GAMES):
            phone = Phone(browser, server).open(Table(server).game)
            page = phone.page
            # Found beforehand, so that no script of ours runs while a tap is timed.
            boxes = [page.locator(f".keys [value='{key}']").bounding_box() for key in TAPS]
            ours += _time_taps(phone, boxes, chance)
            phone.saved().has_totals(TOTALS)
            assert page.evaluate(_QUICKEST_REQUEST) >= 0.95 * DELAY_MS, "the network was not slowed"
            phone.new_tab()
            page.close()
            phone.page.goto(_COUNTER)
            bare += _time_taps(phone, boxes, chance)
            phone.context.close()
    yield Figure("tap to visible answer, median", median(ours), "ms")
    yield Figure(f"p95 of {len(ours)} taps", p95(ours), "ms")
    yield Figure("the slowest", max(ours), "ms")
    for name, measure, target in (("median", median, None), ("p95", p95, 2)):
        label = f"against a bare counter's {name} ({measure(bare):.0f} ms)"
        yield Figure(label, measure(ours) / measure(bare), "x", target)


def _time_taps(phone: Phone, boxes: list[FloatRect], chance: random.Random) -> list[float]:
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Network.enable")
    devtools.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": DELAY_MS, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.page.evaluate(_STOPWATCH)
    for box in boxes:
        # A second tap on one key within a quarter of a second would be taken for a bounce.
        time.sleep(chance.uniform(0.3, 0.7))
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        time.sleep(FINGER_SECONDS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(0.5)
    return phone.page.evaluate("Promise.all(answers)")

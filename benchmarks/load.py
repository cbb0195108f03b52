"""A phone's first load of a game.

Chromium, with an empty cache and no cookie, opens a game of Call Break that is in its fourth
round, over plain http (so gzip at best). The figure is every byte received, headers included, as
the DevTools protocol counts them, until the event stream is open and a second has passed. That
takes in the offline page, which the benchmark then opens with the server killed. The
headers that the phone sends are shown beside it. TCP's own bytes are not counted, nor is an icon
or a manifest that headless Chromium does not ask for.
"""

import signal
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.client import Table
from benchmarks.figures import Figure
from tests.browser.phone import Phone, launch
from tests.serving import Server

TAPS_MADE = 28


def run(scratch: Path) -> Iterator[Figure]:
    received: Counter[str] = Counter()
    sent: list[int] = []

    def asked(event: dict[str, Any]) -> None:
        sent.append(sum(len(f"{name}: {value}\r\n") for name, value in event["headers"].items()))

    def began(event: dict[str, Any]) -> None:
        received[event["requestId"]] = event["response"]["encodedDataLength"]

    def grew(event: dict[str, Any]) -> None:
        received[event["requestId"]] += event["encodedDataLength"]

    def ended(event: dict[str, Any]) -> None:
        # The whole count. The two above are for the event stream, which never ends.
        received[event["requestId"]] = event["encodedDataLength"]

    with Server(scratch / "load") as server, sync_playwright() as playwright:
        table = Table(server)
        for _ in range(TAPS_MADE):
            table.tap()
        phone = Phone(launch(playwright), server)
        devtools = phone.context.new_cdp_session(phone.page)
        devtools.on("Network.requestWillBeSentExtraInfo", asked)
        devtools.on("Network.responseReceived", began)
        devtools.on("Network.dataReceived", grew)
        devtools.on("Network.loadingFinished", ended)
        devtools.send("Network.enable")
        with phone.page.expect_response(lambda response: "/events" in response.url):
            phone.open(table.game)
        phone.page.wait_for_timeout(1000)
        total, requests = received.total(), list(sent)
        server.stop(signal.SIGKILL)
        phone.page.close()
        phone.new_tab()
        phone.open(f"{table.book}/offline#{table.uid}").is_asked("tricks")
    yield Figure("first load of a game, received", total / 1000, "kB", 55)
    yield Figure(f"headers sent, in {len(requests)} requests", sum(requests) / 1000, "kB")

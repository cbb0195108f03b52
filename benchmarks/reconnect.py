"""Five games that were kept with no server, from the server's return until the book has them.

Chromium plays five whole games of Call Break with the server killed. The clock starts when the
restarted server answers its health check, so it includes the wait for the phone's next try. It
stops when the page no longer marks anything as unsent. The book's export must then hold all five.
"""

import signal
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure, now
from tests.browser.phone import Phone, launch
from tests.samples import TAPS
from tests.serving import Server

GAMES = 5
_ROWS_A_GAME = 20


def run(scratch: Path) -> Iterator[Figure]:
    with Server(scratch / "reconnect") as server, sync_playwright() as playwright:
        phone = Phone(launch(playwright), server).start()
        book = phone.book
        server.stop(signal.SIGKILL)
        for number in range(GAMES):
            if number:
                phone.press("Play again")
                phone.is_asked("call")
            phone.type(*TAPS).page.keyboard.press("Shift")
        server.start()
        began = now()
        phone.page.wait_for_function("() => !document.querySelector('[data-unsaved]')")
        seconds = (now() - began) / 1000
        export = phone.page.evaluate(
            "(url) => fetch(url).then((r) => r.text())", f"{book}/history.csv"
        )
        assert export.count("finished") == GAMES * _ROWS_A_GAME, export
    yield Figure(f"{GAMES} offline games in the book", seconds, "s", 2)

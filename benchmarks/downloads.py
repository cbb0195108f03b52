"""The table beside the server's long jobs (see books.py for the books).

In a book of 5,000 games, a table taps five times a second. First the server is making its first
backup, which replays every game. Then it is idle. Then 24 phones ask for the whole CSV at once and
read only its status, so that some exports are built and the rest are told to try again.

In a book of 1,200 games, with 200 event streams open, a phone asks for the book's first page five
times a second: with the server idle, and then beside the same 24 downloads.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.books import SIZES, filled
from benchmarks.client import Client, Table
from benchmarks.figures import Figure, now, p95
from tests.serving import Server

PHONES = 24
STREAMS = 200

Timed = Callable[[], float]


def run(scratch: Path) -> Iterator[Figure]:
    yield from _taps(scratch)
    yield from _first_page(scratch)


def _taps(scratch: Path) -> Iterator[Figure]:
    book = filled(scratch, SIZES[-1], "downloads")
    with Server(book.folder) as server:
        tap = Table(server, book.path).tap
        for beside, measure in {
            "the first backup": lambda: _until(tap, lambda: _is_backed_up(book.folder)),
            "nothing": lambda: _while_idle(tap),
            "the exports": lambda: _beside_exports(tap, server, book.path),
        }.items():
            began, times = now(), measure()
            seconds = (now() - began) / 1000
            yield Figure(f"tap beside {beside} ({seconds:.0f} s), median", median(times), "ms")
            yield Figure(f"tap beside {beside}, p95", p95(times), "ms")


def _first_page(scratch: Path) -> Iterator[Figure]:
    book = filled(scratch, 1200, "downloads")
    with Server(book.folder) as server, ExitStack() as streams:
        while not _is_backed_up(book.folder):
            time.sleep(0.2)
        table = Table(server, book.path)
        for _ in range(STREAMS):
            phone = streams.enter_context(closing(Client(server)))
            streams.enter_context(phone.open(f"{book.path}/live/events?have={table.uid}"))

        def page() -> float:
            return table.send(f"{book.path}/").ms

        idle, busy = _while_idle(page), _beside_exports(page, server, book.path)
    yield Figure("first page beside nothing, median", median(idle), "ms")
    yield Figure("first page beside the exports, median", median(busy), "ms")
    yield Figure("first page beside the exports, slowest", max(busy), "ms")
    yield Figure("first page beside the exports, against idle", median(busy) / median(idle), "x", 3)


def _is_backed_up(folder: Path) -> bool:
    return any(folder.glob("backups/*.db"))


def _while_idle(timed: Timed) -> list[float]:
    end = now() + 5000
    return _until(timed, lambda: now() > end)


def _beside_exports(timed: Timed, server: Server, book: str) -> list[float]:
    with ThreadPoolExecutor(PHONES) as pool:
        asked = [pool.submit(_status, server, f"{book}/history.csv") for _ in range(PHONES)]
        times = _until(timed, lambda: all(each.done() for each in asked))
    if 200 not in [each.result() for each in asked]:
        raise RuntimeError("No export was built")
    return times


def _status(server: Server, path: str) -> int:
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=600)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def _until(timed: Timed, is_over: Callable[[], bool]) -> list[float]:
    times = [timed()]
    while not is_over():
        time.sleep(0.2)
        times.append(timed())
    return times

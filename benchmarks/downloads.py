"""Taps beside the server's long jobs, in a book of 5,000 games (see books.py).

A table taps five times a second. First the server is making its first backup, which replays every
game. Then it is idle. Then 24 phones ask for the whole CSV at once and read only its status, so
that some exports are built and the rest are told to try again.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.books import SIZES, filled
from benchmarks.client import Table
from benchmarks.figures import Figure, now, p95
from tests.serving import Server

PHONES = 24


def run(scratch: Path) -> Iterator[Figure]:
    book = filled(scratch, SIZES[-1], "downloads")
    with Server(book.folder) as server, ThreadPoolExecutor(PHONES) as pool:
        table = Table(server, book.path)
        yield from _taps(table, "the first backup", lambda: any(book.folder.glob("backups/*.db")))
        until = now() + 5000
        yield from _taps(table, "nothing", lambda: now() > until)
        asked = [pool.submit(_status, server, f"{book.path}/history.csv") for _ in range(PHONES)]
        yield from _taps(table, "the exports", lambda: all(each.done() for each in asked))
        yield Figure("exports built", [each.result() for each in asked].count(200), "")


def _status(server: Server, path: str) -> int:
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=600)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def _taps(table: Table, beside: str, is_over: Callable[[], bool]) -> Iterator[Figure]:
    began, times = now(), [table.tap()]
    while not is_over():
        time.sleep(0.2)
        times.append(table.tap())
    yield Figure(
        f"tap beside {beside} ({(now() - began) / 1000:.0f} s), median", median(times), "ms"
    )
    yield Figure(f"tap beside {beside}, p95", p95(times), "ms")

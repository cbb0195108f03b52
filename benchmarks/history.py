"""A book of 5,000 games against one of 500 (see books.py), each on a server of its own.

The servers first finish the backup that they start with, which `downloads` measures. The whole CSV
is downloaded next, so that their peak memory is that of those two jobs.
Flat is taken to mean at most a tenth more for ten times the games. Taps (whole games,
as in `tap`) and the first page of the history then go to the two servers by turns, and their
medians are compared. The other pages are the median of seven requests.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.books import SIZES, filled
from benchmarks.client import Client, Table
from benchmarks.figures import Figure, now, peak_memory
from tests.samples import TAPS
from tests.serving import Server

_ROWS_A_GAME = 20


def run(scratch: Path) -> Iterator[Figure]:
    small, large = (filled(scratch, size, "history") for size in SIZES)
    with Server(small.folder) as few, Server(large.folder) as many:
        while not all(any(each.folder.glob("backups/*.db")) for each in (small, large)):
            time.sleep(1)
        _export(few, small.path, SIZES[0])
        seconds = _export(many, large.path, SIZES[1])
        low, high = peak_memory(few), peak_memory(many)
        yield Figure("whole CSV of 5,000 games", seconds, "s")
        yield Figure(f"its peak memory, to 500's ({high:.1f} / {low:.1f} MB)", high / low, "x", 1.1)

        one, other = Table(few, small.path), Table(many, large.path)
        yield _ratio("tap", one.tap, other.tap, 5 * len(TAPS))
        fronts = partial(_page, one, f"{small.path}/"), partial(_page, other, f"{large.path}/")
        yield _ratio("history page", *fronts, 100)
        pages = {
            "standings": "stats",
            "standings of all games, by money": "stats?game=all&sort=money",
            "a search that finds nothing": "?q=nobody",
            "champions": "champions",
            "one player": f"stats/{large.player}",
            "balances": "settle",
            "one statement": f"settle/{large.player}",
            "payments": "payments",
            "settling them all": "settle?since=2015-01-01",
            "the recap": "recap",
            "who plays next": f"g/{other.uid}/next",
            "the offline page": "offline",
        }
        for name, path in pages.items():
            ms = median(_page(other, f"{large.path}/{path}") for _ in range(7))
            yield Figure(f"at 5,000, {name}", ms, "ms", 300)


def _export(server: Server, book: str, games: int) -> float:
    began = now()
    rows = sum(1 for _ in Client(server).open(f"{book}/history.csv"))
    assert rows == 1 + games * _ROWS_A_GAME, rows
    return (now() - began) / 1000


def _page(client: Client, path: str) -> float:
    return client.send(path).ms


def _ratio(name: str, few: Callable[[], float], many: Callable[[], float], count: int) -> Figure:
    low, high = map(median, zip(*((few(), many()) for _ in range(count)), strict=True))
    return Figure(f"{name}, 5,000 to 500 ({high:.1f} / {low:.1f} ms)", high / low, "x", 1.5)

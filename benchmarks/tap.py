"""A saved tap, against a bare Flask route that does one durable sqlite-utils insert.

Whole games of Call Break are sent as the page sends them: its headers, gzip accepted, one
kept-alive connection. No event stream is open; `tables` measures those. After each tap a small
request with the same headers goes to each of two bare routes (see bare.py), so that all three
meet the same disk and the same noise. The target is against the route that keeps a single
connection, which is the stricter yardstick. The one that opens a connection for each request is
shown too. The first game warms up and is not counted.
"""

import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.client import Client, Table
from benchmarks.figures import Figure
from tests.samples import TAPS
from tests.serving import Server

GAMES = 15


def run(scratch: Path) -> Iterator[Figure]:
    command = [sys.executable, "-m", "benchmarks.bare"]
    with Server(scratch / "tap") as server, Server(scratch / "bare", command) as yardstick:
        table, bare = Table(server), Client(yardstick)
        bare.headers = table.headers | bare.headers  # the cookie and the token too
        times = []
        for value in TAPS * (1 + GAMES):
            fields = {"id": secrets.token_hex(12), "value": value}
            others = [
                bare.post(path, fields, "application/json").ms for path in ("/fresh", "/kept")
            ]
            times.append((table.tap(), *others))
    ours, fresh, kept = map(median, zip(*times[len(TAPS) :], strict=True))
    yield Figure("saved tap, median", ours, "ms")
    yield Figure(f"against a connection a request ({fresh:.2f} ms)", ours / fresh, "x")
    yield Figure(f"against one kept connection ({kept:.2f} ms)", ours / kept, "x", 2.5)

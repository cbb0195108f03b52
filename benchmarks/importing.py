"""Importing an export of 5,000 games, and one of 500 (see books.py).

The 5,000 are downloaded as CSV and as a workbook, and set against the reader's limits. Each CSV
then goes through the web pages (upload, preview, add) into a new book on a fresh server, while a
table with another book on that server taps five times a second. Time runs from the upload to the
end of the last page. Memory is how far the server's peak rose in that time. Linear is taken to
mean at most 12 times as much for ten times the games.
"""

import io
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks.books import SIZES, filled
from benchmarks.client import Client, Table
from benchmarks.figures import Figure, now, p95, peak_memory
from scorebook.files.importing import limits
from tests.serving import Server

LINEAR = 12


class Cost(NamedTuple):
    seconds: float
    memory: float
    taps: list[float]


def run(scratch: Path) -> Iterator[Figure]:
    small, large = (filled(scratch, size, "export") for size in SIZES)
    with Server(small.folder) as server:
        few = Client(server).send(f"{small.path}/history.csv").body
    with Server(large.folder) as server:
        many = Client(server).send(f"{large.path}/history.csv").body
        workbook = Client(server).send(f"{large.path}/history.xlsx")
    unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(workbook.body)).filelist)
    # In MiB, because the limits are.
    yield Figure("5,000 games as CSV", len(many) / 2**20, "MiB", limits.MAX_MEGABYTES)
    yield Figure("its rows", many.count(b"\n"), "", limits.MAX_ROWS)
    yield Figure("as xlsx, unpacked", unpacked / 2**20, "MiB", limits.MAX_UNPACKED_MEGABYTES)
    yield Figure("time to download the xlsx", workbook.ms / 1000, "s")

    low, high = _cost(scratch, few, SIZES[0]), _cost(scratch, many, SIZES[1])
    for name, unit, less, more in (
        ("time", "s", low.seconds, high.seconds),
        ("added memory", "MB", low.memory, high.memory),
    ):
        label = f"{name}, 5,000 to 500 ({more:.1f} / {less:.1f} {unit})"
        yield Figure(label, more / less, "x", LINEAR)
    for name, measure in (("median", median), ("p95", p95), (f"worst of {len(high.taps)}", max)):
        yield Figure(f"tap during the 5,000, {name}", measure(high.taps), "ms")


def _cost(scratch: Path, csv: bytes, games: int) -> Cost:
    with Server(scratch / f"import-{games}") as server, ThreadPoolExecutor(1) as pool:
        table, importer = Table(server), Table(server)  # the web makes a book by starting a game
        table.tap()
        before, taps = peak_memory(server), []
        job = pool.submit(_import, importer, csv, games)
        while not job.done():
            taps.append(table.tap())
            time.sleep(0.2)
        return Cost(job.result(), peak_memory(server) - before, taps)


def _import(importer: Table, csv: bytes, games: int) -> float:
    book = importer.game.partition("/g/")[0]
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(csv), "history.csv")})
    upload = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    began = now()
    preview = importer.send(f"{book}/import", body, upload).location
    importer.send(preview)
    added = importer.post(preview, {})
    assert f"Games added: {games}<".encode() in added.body, added.body[-2000:]
    return (now() - began) / 1000

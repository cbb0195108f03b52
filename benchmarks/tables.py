"""A club night: 50 tables, each with its own book and four phones on event streams.

One phone at each table taps once a second for 20 seconds. The tables are at different points of
their games and of the second (seeded). A tap is timed from when it was due, so a server that
holds up the next tap is charged for it, until each of the three other phones has read its event.
An error is a tap that was not saved, a stream that was refused or ended, or an event that had not
come two seconds after the last reply. Then the server gets SIGINT, with the streams still open.
The phones are plain asyncio sockets in one process, which shares the machine with the server.
"""

import asyncio
import gzip
import random
import re
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from statistics import median

from benchmarks.client import JSON, Table
from benchmarks.figures import Figure, now, p95, peak_memory
from tests.samples import TAPS
from tests.serving import Server

TABLES = 50
PHONES = 4
SECONDS = 20

Moments = list[tuple[float, int]]  # a time, and a version of the game
_BROKEN = (OSError, EOFError)


def run(scratch: Path) -> Iterator[Figure]:
    with Server(scratch / "tables") as server:
        tables = [Table(server) for _ in range(TABLES)]
        for number, table in enumerate(tables):
            for _ in range(number % (len(TAPS) - SECONDS + 1)):
                table.tap()
            table.close()
        yield from asyncio.run(_evening(server, tables))


async def _evening(server: Server, tables: list[Table]) -> list[Figure]:
    heard: list[list[Moments]] = [[[] for _ in range(PHONES)] for _ in tables]
    streams = [
        asyncio.create_task(_listen(server.port, table, phone))
        for table, phones in zip(tables, heard, strict=True)
        for phone in phones
    ]
    async with asyncio.timeout(30):
        while sum(bool(phone) for phones in heard for phone in phones) + _ended(streams) < len(
            streams
        ):
            await asyncio.sleep(0.1)
    chance, start = random.Random(1), now()
    saved = await asyncio.gather(
        *(_play(server.port, table, start + chance.uniform(0, 1000)) for table in tables)
    )
    await asyncio.sleep(2)

    waits = [
        next((at - due for at, shown in phone if shown >= version), None)
        for taps, phones in zip(saved, heard, strict=True)
        for due, version in taps
        for phone in phones[1:]
    ]
    seen = [wait for wait in waits if wait is not None]
    errors = TABLES * SECONDS - sum(map(len, saved)) + waits.count(None) + _ended(streams)
    memory, began = peak_memory(server), now()
    status = server.stop()  # blocks the loop, so that no phone helps by hanging up first
    return [
        Figure("tap to the other phones, median", median(seen), "ms"),
        Figure("tap to the other phones, p95", p95(seen), "ms", 100),
        Figure("errors", errors + bool(status), "", 0),
        Figure("server's peak memory", memory, "MB", 100),
        Figure("exit on Ctrl-C, streams open", (now() - began) / 1000, "s", 1),
    ]


def _ended(streams: list[asyncio.Task[None]]) -> int:
    return sum(stream.done() for stream in streams)


def _request(line: str, headers: Mapping[str, object], body: str = "") -> bytes:
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"{line} HTTP/1.1\r\n{head}\r\n{body}".encode()


async def _head(reader: asyncio.StreamReader) -> bytes:
    head = await reader.readuntil(b"\r\n\r\n")
    if not head.startswith(b"HTTP/1.1 200"):
        raise ConnectionError(head)
    return head


def _version(view: bytes) -> int:
    # Not json.loads: the client should take as little of the machine as it can.
    return int(view.partition(b'"version":')[2].partition(b",")[0])


async def _listen(port: int, table: Table, heard: Moments) -> None:
    with suppress(*_BROKEN):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            headers = table.headers | {"Accept": "text/event-stream"}
            writer.write(_request(f"GET {table.book}/live/events?have={table.uid}", headers))
            await _head(reader)
            while size := int(await reader.readuntil(b"\r\n"), 16):  # an event is one chunk
                event = await reader.readexactly(size + 2)
                if event.startswith(b"data:"):
                    heard.append((now(), _version(event)))


async def _play(port: int, table: Table, start: float) -> Moments:
    saved: Moments = []
    headers = table.headers | JSON
    with suppress(*_BROKEN):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            for second in range(SECONDS):
                due, body = start + 1000 * second, table.next_tap()
                await asyncio.sleep((due - now()) / 1000)
                sized = headers | {"Content-Length": len(body)}
                writer.write(_request(f"POST {table.book}/sync", sized, body))
                async with asyncio.timeout(6):  # when the page gives up
                    head = await _head(reader)
                    length = re.findall(rb"Content-Length: (\d+)", head)[0]
                    reply = await reader.readexactly(int(length))
                saved.append((due, _version(gzip.decompress(reply) if b"gzip" in head else reply)))
    return saved

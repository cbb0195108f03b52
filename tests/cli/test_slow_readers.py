import http.client
import select
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.cli.helpers import Table, eventually, next_view, patched, run, sql
from tests.samples import TAPS, TOTALS
from tests.serving import Server

# Left to itself, Linux buffers megabytes of a reply that nobody is reading.
SMALL_BUFFERS = """
import socket
from scorebook.cli import server
listen = server.listen
def listen_with_small_buffers(host, port):
    listener = listen(host, port)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**14)
    return listener
server.listen = listen_with_small_buffers
"""


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def make_history_large(data, table, sheet):
    """Every row of the CSV repeats the note, which makes it more than a socket will buffer."""
    run("import", sheet, "--book", table.key)
    sql(data / "scorebook.db", "UPDATE games SET note = hex(randomblob(10000)) WHERE id = 2")


def ask_without_reading(stack, server, path):
    phone = stack.enter_context(socket.socket())
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    phone.settimeout(60)
    phone.connect(("127.0.0.1", server.port))
    phone.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    return phone


def status(phone):
    return int(phone.recv(12, socket.MSG_PEEK)[9:])


def unread_download(stack, server, table):
    """It tries again, as it is told to, while others are being built."""

    def attempt():
        phone = ask_without_reading(stack, server, f"/b/{table.key}/history.csv")
        return phone if status(phone) == 200 else phone.close()

    return eventually(attempt)


def test_taps_are_answered_with_200_streams_and_24_unread_downloads_open(
    data, sheet, stack, monkeypatch
):
    monkeypatch.delenv("SCOREBOOK_STREAMS")
    server = stack.enter_context(Server(data, patched(SMALL_BUFFERS)))
    table = Table(server.url)
    make_history_large(data, table, sheet)
    streams = [stack.enter_context(table.stream()) for _ in range(200)]
    assert all(next_view(stream) for stream in streams)
    assert stack.enter_context(table.stream()).status == 503
    downloads = [unread_download(stack, server, table) for _ in range(24)]

    table.play(TAPS)
    assert table.totals == TOTALS
    assert next_view(streams[-1])["steps"]
    with closing(sqlite3.connect(data / "scorebook.db")) as db:
        # An open read transaction would keep the log from being emptied.
        eventually(lambda: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0)
    late = http.client.HTTPResponse(downloads[0])
    late.begin()
    downloads[0].setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**20)
    assert len(late.read()) == int(late.headers["Content-Length"]) > 400_000


def test_only_a_few_exports_are_built_at_once_and_the_rest_try_again(data, tmp_path, stack):
    go_on = tmp_path / "go on"
    held_up = patched(
        "import os, time; from scorebook.web.transfer import exports; rows = exports.long_rows\n"
        "def slowly(cards):\n"
        f"    while not os.path.exists({str(go_on)!r}): time.sleep(0.05)\n"
        "    return rows(cards)\n"
        "exports.long_rows = slowly"
    )
    server = stack.enter_context(Server(data, held_up))
    stack.callback(go_on.touch)
    table = Table(server.url)
    asking = [ask_without_reading(stack, server, f"/b/{table.key}/history.xlsx") for _ in range(24)]
    eventually(lambda: len(select.select(asking, [], [], 0)[0]) == 20)
    with table.open(f"{table.book}/history.csv") as refused:
        assert (refused.status, refused.headers["Retry-After"]) == (503, "5")
        assert b"Try again</a>" in refused.read()
    table.play(TAPS[:8])
    go_on.touch()
    assert sorted(map(status, asking)) == [200] * 4 + [503] * 20
    assert "Asha" in table.read(f"{table.book}/history.csv")


def test_an_export_that_is_being_built_gives_way_to_ctrl_c(data, stack):
    endless = patched(
        "import time; from scorebook.web.transfer import exports\n"
        "def chunks(rows):\n"
        "    print('[building]', flush=True)\n"
        "    while True: time.sleep(0.01); yield b''\n"
        "exports.csv_chunks = chunks"
    )
    server = stack.enter_context(Server(data, endless))
    ask_without_reading(stack, server, f"/b/{Table(server.url).key}/history.csv")
    eventually(lambda: "[building]" in server.output)
    assert server.stop() == 0
    assert "still running" not in server.output


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="needs Linux")
def test_unread_downloads_are_limited_and_in_the_end_dropped(data, sheet, stack):
    impatient = patched(
        f"{SMALL_BUFFERS}server.UNREAD_SECONDS = 2\n"
        "from scorebook.web.transfer import exports; exports.MOST_UNREAD = 1"
    )
    server = stack.enter_context(Server(data, impatient))
    table = Table(server.url)
    make_history_large(data, table, sheet)
    unread_download(stack, server, table)
    assert status(ask_without_reading(stack, server, f"/b/{table.key}/history.csv")) == 503
    assert status(unread_download(stack, server, table)) == 200

import signal
from contextlib import ExitStack

import pytest

from tests.cli.helpers import (
    QUICK_HEARTBEAT,
    Table,
    eventually,
    next_view,
    patched,
    sql,
)
from tests.samples import TAPS, TOTALS
from tests.serving import Server

# Only being woken can end one of these streams.
NO_HEARTBEAT = patched("from scorebook.web.sync import streams; streams.HEARTBEAT_SECONDS = 3600")


def test_a_page_that_was_open_before_a_restart_plays_on(server, table):
    table.play(TAPS[:11])
    server.stop()
    server.start()
    table.play(TAPS[11:])
    assert table.totals == TOTALS


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "terminate"])
def test_stopping_with_open_streams_ends_them_and_exits_cleanly(how, data):
    with Server(data, NO_HEARTBEAT) as server, ExitStack() as stack:
        table = Table(server.url)
        streams = [stack.enter_context(table.stream()) for _ in range(20)]
        assert all(next_view(stream) for stream in streams)
        greeting = server.output
        assert server.stop(how) == 0
        assert server.output == greeting  # waitress reports threads that it had to abandon
    left = {path.name for path in data.iterdir()}
    assert left <= {"scorebook.db", "scorebook.lock", "backups", "address.json"}


def test_streams_over_the_cap_get_503_until_a_phone_leaves(data, monkeypatch):
    def admitted():
        stream = stack.enter_context(table.stream())
        return stream.status == 200 and stream

    monkeypatch.setenv("SCOREBOOK_STREAMS", "2")
    with Server(data, QUICK_HEARTBEAT) as server, ExitStack() as stack:
        table = Table(server.url)
        for value in (3, 5):  # twice, because a place must come back every time
            streams = [eventually(admitted), eventually(admitted)]
            assert stack.enter_context(table.stream()).status == 503
            table.play([value])
            for stream in streams:
                stream.close()
        assert table.answers == {"call.0": "3", "call.1": "5"}


def test_a_tap_saved_by_another_process_reaches_a_stream(data, table):
    with Server(data, QUICK_HEARTBEAT) as other:
        table.play(TAPS[:7])
        with table.stream(f"{other.url}/b/{table.key}") as stream:
            next_view(stream)
            table.play(TAPS[7:8])
            assert next_view(stream)["steps"][-1]["values"] == {"tricks.3": "2"}


def test_no_key_reaches_the_output_even_when_requests_fail(data, server, table):
    def status(url):
        with table.open(url) as reply:
            return reply.status

    [(watch_key,)] = sql(data / "scorebook.db", "SELECT watch_key FROM books")
    assert status(f"{server.url}/b/{table.key}/nowhere") == 404
    assert status(f"{server.url}/b/{watch_key}/") == 404
    with table.stream() as stream:
        next_view(stream)
        sql(data / "scorebook.db", "ALTER TABLE games RENAME COLUMN note TO other")
        assert status(table.url) == 500
        assert status(f"{server.url}/w/{watch_key}/") == 500
        # A stream fails inside waitress, which has its own log.
        eventually(lambda: "Exception while serving /b/…/live/" in server.output)
    assert "Exception on /w/…/" in server.output
    assert table.key not in server.output
    assert watch_key not in server.output

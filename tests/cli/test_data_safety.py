import itertools
import resource
import signal
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from scorebook.store import books
from scorebook.store.folder import open_store
from tests import unsent
from tests.cli.helpers import Table, eventually, many_games, patched, run, sql
from tests.samples import TAPS, TOTALS
from tests.serving import SCOREBOOK, Server


def everything(data):
    with closing(sqlite3.connect(data / "scorebook.db")) as db:
        return list(db.iterdump())


def test_kill_9_during_writes_loses_no_acknowledged_tap(data, server):
    def keep_tapping(table):
        with suppress(OSError, HTTPException):
            for number in itertools.islice(numbers, 2000):
                id = f"tap-{number:08}"
                if steps := table.state["steps"]:
                    status, _ = table.send(unsent.stamped("undo", change=steps[-1]["id"], id=id))
                else:
                    status, _ = table.tap(3, id=id)
                assert status == 200
                acknowledged.append(id)

    tables, numbers, acknowledged = [Table(server.url) for _ in range(4)], itertools.count(), []
    for _ in range(2):
        enough = len(acknowledged) + 40
        with ThreadPoolExecutor(4) as pool:
            tapping = [pool.submit(keep_tapping, table) for table in tables]
            eventually(lambda enough=enough: len(acknowledged) >= enough)
            assert server.stop(signal.SIGKILL) == -signal.SIGKILL
        for each in tapping:
            each.result()
        server.start()
        stored = {id for (id,) in sql(data / "scorebook.db", "SELECT id FROM changes")}
        assert stored >= set(acknowledged)
        for table in tables:
            assert table.answers in ({}, {"call.0": "3"})
    assert sql(data / "scorebook.db", "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_refuses_a_tap_whole_and_play_resumes_when_there_is_room(data, server, table):
    table.play(TAPS[:7])  # the next tap ends the round, and writes to several tables
    before = everything(data)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    one_more_page = (data / "scorebook.db-wal").stat().st_size + 5000
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (one_more_page, usual[1]))

    status, message = table.tap(TAPS[7])
    assert status == 503
    assert message.startswith("Nothing was changed.")
    assert "disk, which may be full" in message
    assert everything(data) == before
    assert len(table.answers) == 7

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    table.play(TAPS[7:])
    assert table.totals == TOTALS


def test_a_locked_database_refuses_a_tap_whole_and_play_resumes_when_it_is_free(data):
    impatient = patched("from scorebook.store import connection; connection.BUSY_SECONDS = 0.2")
    with Server(data, impatient) as server:
        table = Table(server.url)
        table.play(TAPS[:7])
        before = everything(data)
        with closing(sqlite3.connect(data / "scorebook.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            status, message = table.tap(TAPS[7])
            assert len(table.answers) == 7
        assert status == 503
        assert message.startswith("Nothing was changed. The score file is locked")
        assert everything(data) == before
        table.play(TAPS[7:])
        assert table.totals == TOTALS


def test_no_tap_is_acknowledged_into_a_file_that_was_deleted(data, table):
    (data / "scorebook.db").unlink()
    status, message = table.tap(3)
    assert status == 503
    assert "scorebook restore" in message


def test_tables_and_an_import_that_write_at_once_all_succeed(server, tmp_path):
    tables = [Table(server.url) for _ in range(4)]
    (tmp_path / "old.csv").write_text(many_games(100))
    importing = [*SCOREBOOK, "import", tmp_path / "old.csv", "--book", tables[0].key]
    with subprocess.Popen(importing, stdout=subprocess.PIPE, text=True) as process:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda table: table.play(TAPS), tables))
        assert process.stdout.read().startswith("Added 100 games")
    assert [table.totals for table in tables] == [TOTALS] * 4
    assert "(101 games)" in run("books").stdout


def test_workers_that_start_together_on_a_new_folder_all_succeed(tmp_path):
    def start(folder):
        together.wait(30)
        with closing(open_store(folder)) as store, store.write() as db:
            books.create(db, "Ours")

    together = threading.Barrier(4)
    for folder in (tmp_path / str(attempt) for attempt in range(10)):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(start, [folder] * 4))
        assert sql(folder / "scorebook.db", "SELECT count(*) FROM books") == [(4,)]

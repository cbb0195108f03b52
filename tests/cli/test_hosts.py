"""Other systems are imitated here. None of these tests has met the real thing."""

import ctypes
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from unittest.mock import Mock

import pytest

from scorebook.cli import console
from scorebook.cli.serve import announce
from scorebook.store import connection
from scorebook.store.backup import disks
from scorebook.store.connection import StoreUnavailable
from scorebook.store.database_file import read_only_uri
from scorebook.store.folder import open_store
from tests.cli.helpers import refusal, run, spawn
from tests.samples import LONG_CSV


def test_an_old_sqlite_is_one_clear_line(sheet, monkeypatch):
    run("import", sheet)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for command in (["serve", "--port", 0], ["books"], ["backup"], ["restore", sheet]):
        assert refusal(run(*command)).startswith("Scorebook needs SQLite 3.37 or later")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\home\a b.db"), "file:////nas/home/a%20b.db?mode=ro"),
        (PureWindowsPath(r"C:\scores\a.db"), "file:///C:/scores/a.db?mode=ro"),
        (PurePosixPath("/scores/why?#.db"), "file:///scores/why%3F%23.db?mode=ro"),
    ],
)
def test_a_paths_uri_names_no_host(path, uri):
    assert read_only_uri(path) == uri


@pytest.mark.parametrize(
    ("mount", "is_warned"),
    [
        ("nas:/home on {} type nfs4 (rw,relatime)", True),
        ("//asha@nas/home on {} (smbfs, nodev, nosuid)", True),
        ("nas:/ on / type nfs (rw)\n/dev/sda1 on {} type ext4 (rw)", False),
        ("nas:/home on {}2 type nfs4 (rw)", False),
    ],
)
def test_a_network_drive_gets_a_warning(data, monkeypatch, capsys, mount, is_warned):
    monkeypatch.setattr(disks, "_mounts", lambda: mount.format(data.parent))
    with closing(open_store(data)) as store:
        announce(store, "127.0.0.1", 8000)
    assert ("is on a network drive" in capsys.readouterr().out) == is_warned


def test_redirected_output_is_utf_8_whatever_the_code_page():
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    names = LONG_CSV.replace("Asha", "आशा")
    assert "आशा" in spawn("score", "-", input=names, env=windows, encoding="utf-8").stdout


@pytest.mark.parametrize("obeys", [True, False])
def test_windows_console_gets_escapes_only_once_it_has_agreed_to_obey_them(monkeypatch, obeys):
    system, printed = Mock(**{"SetConsoleMode.return_value": obeys}), Mock()
    monkeypatch.setattr(ctypes, "windll", Mock(kernel32=system), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", Mock(get_osfhandle=lambda number: 7))
    monkeypatch.setattr(console, "sys", Mock(platform="win32"))
    monkeypatch.setattr(console, "click", printed)
    console.show_qr_code("http://table.test/")
    assert system.SetConsoleMode.call_args.args[1] == 0x4
    assert printed.secho.call_args.kwargs["color"] is (None if obeys else False)


def test_a_folder_that_refuses_writing_is_asked_once(data, sheet, monkeypatch):
    refuse = Mock(side_effect=PermissionError(13, "Access is denied"))
    monkeypatch.setattr(Path, "touch", refuse)
    assert "Access is denied" in refusal(run("import", sheet))
    assert refuse.call_count == 1


def test_no_write_begins_between_another_processes_commit_and_checkpoint(data, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.05)
    with closing(open_store(data)) as server, closing(open_store(data)) as importer:
        with server.write() as db:
            db.conn.commit()  # SQLite's own lock is now free, as it is during a checkpoint.
            with pytest.raises(StoreUnavailable, match="locked"), importer.write():
                pass
        with importer.write() as db:
            assert db.conn.in_transaction

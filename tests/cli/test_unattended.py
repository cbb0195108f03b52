"""What `serve` does with nobody looking after it."""

import re
import shutil
import signal
from contextlib import closing

import pytest

from scorebook.store.backup import automatic_backups, backups
from scorebook.store.folder import open_store
from tests.cli.helpers import QUICK_START, Table, eventually, patched, run, sql
from tests.samples import LONG_CSV, TAPS, TOTALS
from tests.serving import Server

LOOK_OFTEN = "from scorebook.cli import background; background.LOOK_SECONDS = 0.05"


def automatic(folder):
    return sorted(folder.glob("auto-*.db"))


def test_a_lost_database_comes_back_from_its_automatic_backup(data, server, table):
    table.play(TAPS)
    for _ in range(2):  # The second start finds that nothing has changed.
        server.stop()
        server.start()
        eventually(lambda: "Last backup: " in table.read(f"{table.book}/more"))
    assert (
        sum(
            sql(path, "SELECT count(*) FROM changes") == [(41,)]
            for path in automatic(data / "backups")
        )
        == 1
    )
    server.stop()
    (data / "scorebook.db").unlink()

    server.start()
    assert "There are no books here, but there are backups." in server.output
    latest = re.match(r"\S+ \S+ +1 game  (.*)", run("restore").stdout)[1]
    server.stop()
    assert run("restore", latest).exit_code == 0
    server.start()
    assert table.totals == TOTALS


def test_a_database_that_is_lost_while_serving_is_restored_without_a_restart(data, table, tmp_path):
    table.play(TAPS[:5])
    run("backup", tmp_path / "saved.db")
    table.play(TAPS[5:9])
    (data / "scorebook.db").unlink()
    assert run("restore", tmp_path / "saved.db").exit_code == 0
    assert len(table.answers) == 5
    table.play(TAPS[5:])
    assert table.totals == TOTALS


def test_a_day_with_changes_is_backed_up_to_both_folders(data, tmp_path, monkeypatch):
    days, disk = tmp_path / "days", tmp_path / "disk"
    days.mkdir(), disk.mkdir()
    monkeypatch.setenv("SCOREBOOK_BACKUP_FOLDER", str(disk))
    a_day_for_each_file = (
        f"{LOOK_OFTEN}; import os, time; real = time.time_ns\n"
        f"time.time_ns = lambda: real() + len(os.listdir({str(days)!r})) * 86400 * 10**9"
    )
    with Server(data, patched(a_day_for_each_file)) as server:
        table = Table(server.url)
        eventually(lambda: "Last backup: " in table.read(f"{table.book}/more"))
        table.play(TAPS)
        assert len(automatic(disk)) == 1
        (days / "1").touch()
        eventually(lambda: len(automatic(disk)) == 2)
        for folder in (data / "backups", disk):
            assert sql(automatic(folder)[1], "SELECT count(*) FROM changes") == [(41,)]
        assert len(run("restore").stdout.splitlines()) == 4

        disk.rename(tmp_path / "unplugged")
        (days / "2").touch()
        eventually(lambda: "The last backup failed." in table.read(f"{table.book}/"))
        eventually(lambda: f"There is no folder {disk}." in server.output)


def test_while_a_long_backup_is_being_made_the_last_one_is_shown(data):
    run("import", "-", input=LONG_CSV)
    with closing(open_store(data)) as store:
        automatic_backups.update(store, [data / "backups"], pause=lambda: None)
    endless = patched(
        "from scorebook.cli import background; background._WAIT_AT_START_SECONDS = 0\n"
        "import time; from scorebook.store.backup import automatic_backups\n"
        "automatic_backups.update = lambda *given: time.sleep(600)"
    )
    with Server(data, endless) as server:
        table = Table(server.url)
        assert "Last backup: " in table.read(f"{table.book}/more")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGHUP])
def test_stopping_copies_the_evening_to_both_disks_and_the_next_start_checks_it(
    data, tmp_path, monkeypatch, how
):
    (disk := tmp_path / "disk").mkdir()
    monkeypatch.setenv("SCOREBOOK_BACKUP_FOLDER", str(disk))
    not_under_nohup = patched("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")
    with Server(data, not_under_nohup) as server:
        Table(server.url).play(TAPS)
        assert server.stop(how) == 0
        for folder in (data / "backups", disk):
            [copy] = folder.glob("*-unchecked.db")
            assert sql(copy, "SELECT count(*) FROM changes") == [(41,)]
        assert run("restore", copy, "--data", tmp_path / "elsewhere").exit_code == 0
        server.start()
        eventually(lambda: not copy.exists())
        assert backups.intact_checksums(copy.with_name(copy.name.replace("-unchecked", "")))


def test_a_pause_in_play_is_backed_up(data):
    with Server(data, patched(f"{LOOK_OFTEN}; background.PAUSE_SECONDS = 0.2")) as server:
        table = Table(server.url)
        eventually(lambda: automatic(data / "backups"))
        table.play(TAPS)
        eventually(lambda: "Last backup" in table.read(f"{table.book}/more"))
        count = "SELECT count(*) FROM changes"
        eventually(lambda: sql(automatic(data / "backups")[-1], count) == [(41,)])
        server.stop(signal.SIGKILL)


def test_data_in_a_checkout_is_also_backed_up_outside_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    in_checkout = patched(
        "import pathlib; from scorebook.store import folder\n"
        f"folder.CHECKOUT = pathlib.Path({str(tmp_path)!r})"
    )
    with Server(tmp_path / "instance", in_checkout) as server:
        Table(server.url).play(TAPS[:3])
    shutil.rmtree(tmp_path / "instance")
    monkeypatch.setattr("scorebook.store.folder.CHECKOUT", tmp_path)
    listed = run("restore", "--data", tmp_path / "instance").stdout
    assert f"1 game  {tmp_path}/home/scorebook/instance-backups/auto-" in listed


def test_a_new_address_is_noticed_at_the_start_and_in_the_book(data, monkeypatch):
    monkeypatch.setenv("SCOREBOOK_PUBLIC_URL", "http://192.0.2.7:8000")
    with Server(data, QUICK_START) as server:
        assert "used to be" not in server.output
    monkeypatch.delenv("SCOREBOOK_PUBLIC_URL")
    for _ in range(2):
        with server:
            assert "Scorebook used to be at http://192.0.2.7:8000." in server.output
            table = Table(server.url)
            assert f">http://192.0.2.7:8000/b/{table.key}/offline<" in table.read(f"{table.book}/")


def test_books_gives_the_links_of_the_service_behind_a_proxy(data, monkeypatch):
    run("import", "-", input=LONG_CSV)
    monkeypatch.setenv("SCOREBOOK_PUBLIC_URL", "https://scores.example")
    with Server(data, QUICK_START):
        monkeypatch.delenv("SCOREBOOK_PUBLIC_URL")
        assert "score  https://scores.example/b/" in run("books").stdout


def test_with_no_backups_restore_says_so(data):
    assert run("restore").stdout == f"There are no backups in {data / 'backups'}.\n"


# It stands in for the desktop, and fails on leaving as wakepy can.
DESKTOP = f"""{LOOK_OFTEN}
import contextlib, types, wakepy
@contextlib.contextmanager
def running(on_fail):
    print("[held]", flush=True)
    yield types.SimpleNamespace(active=True)
    print("[released]", flush=True)
    raise RuntimeError
wakepy.keep.running = running"""


def test_the_computer_is_kept_awake_while_a_game_is_being_played(data):
    def requests():
        return re.findall(r"\[(held|released)\]", server.output)[2:]  # After the trial.

    with Server(data, patched(DESKTOP)) as server:
        assert (requests(), "cannot keep" in server.output) == ([], False)
        table = Table(server.url)
        eventually(lambda: requests() == ["held"])
        sql(data / "scorebook.db", "UPDATE games SET played_at = played_at - 2 * 3600 * 1000")
        eventually(lambda: requests() == ["held", "released"])
        table.play(TAPS[:1])
        eventually(lambda: requests() == ["held", "released", "held"])
        assert server.stop() == 0
        assert requests() == ["held", "released"] * 2


def test_the_start_says_if_it_cannot_stay_awake_unless_it_was_told_not_to(server, monkeypatch):
    eventually(lambda: "cannot keep this computer awake" in server.output)
    server.stop()
    monkeypatch.setenv("SCOREBOOK_KEEP_AWAKE", "false")
    assert "awake" not in server.start().output

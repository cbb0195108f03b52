"""What `serve` does with nobody looking after it."""

import re

from tests.cli.helpers import Table, eventually, patched, run, sql
from tests.samples import TAPS, TOTALS
from tests.serving import Server

LOOK_OFTEN = "from scorebook.cli import background; background.LOOK_SECONDS = 0.05"


def automatic(folder):
    return sorted(folder.glob("auto-*.db"))


def test_a_lost_database_comes_back_from_its_automatic_backup(data, server, table):
    table.play(TAPS)
    for _ in range(2):  # The second start finds that nothing has changed.
        server.stop()
        server.start()
        eventually(lambda: "Last backup: " in table.read(f"{table.book}/"))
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
        eventually(lambda: "Last backup: " in table.read(f"{table.book}/"))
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


def test_while_a_long_backup_is_being_made_the_last_one_is_shown(data, server, table):
    server.stop()
    server.start()
    eventually(lambda: automatic(data / "backups"))
    server.stop()
    endless = patched(
        "import time; from scorebook.store import automatic_backups\n"
        "automatic_backups.update = lambda *given: time.sleep(600)"
    )
    with Server(data, endless) as again:
        assert "Last backup: " in table.read(f"{again.url}/b/{table.key}/")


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

import sqlite3
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from scorebook.store import connection, database_file, folder, schema
from tests.cli.helpers import many_games, next_view, refusal, run, sql
from tests.samples import TAPS, TOTALS


@pytest.fixture
def live(data, sheet):
    """A database with one game."""
    run("import", sheet)
    return data / "scorebook.db"


@pytest.fixture
def saved(live, tmp_path):
    run("backup", tmp_path / "saved.db")
    return tmp_path / "saved.db"


@pytest.fixture
def upgrade(monkeypatch):
    """Become a Scorebook that has one more migration."""

    def upgrade(step):
        later = Migrations("scorebook")
        later._migrations = list(schema.migrations._migrations)
        later(name="9999_later")(step)
        for module in (database_file, folder):
            monkeypatch.setattr(module, "migrations", later)

    return upgrade


def count(path, table):
    return sql(path, f"SELECT count(*) FROM {table}")[0][0]


def has_table(path, name):
    return bool(sql(path, "SELECT 1 FROM sqlite_master WHERE name = ?", name))


def make_newer(path):
    sql(path, "UPDATE _sqlite_migrations SET name = '9999_later' WHERE name = '0001_books'")


def make_foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def make_text(path):
    path.write_text("round,player\n" * 100)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:20_000])


def scribble(path):
    to_tenths = path.read_bytes()
    path.write_bytes(to_tenths[:8192] + b"\xff" * (len(to_tenths) - 8192))


spoiled = pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (make_newer, "was written by a newer Scorebook"),
        (make_foreign, "is not a Scorebook file"),
        (make_text, "is damaged"),
        (cut_short, "is damaged"),
        (scribble, "is damaged"),
    ],
)


def test_a_backup_taken_while_serving_holds_every_tap_and_is_private(table, tmp_path):
    table.play(TAPS[:20])
    copy = tmp_path / "copy.db"
    assert run("backup", copy).stdout == f"Backed up to {copy}\n"
    table.play(TAPS[20:])
    assert count(copy, "changes") == 1 + 20
    assert copy.stat().st_mode & 0o777 == 0o600
    assert table.totals == TOTALS


def test_a_backup_goes_to_the_data_folder_or_to_a_folder_that_is_named(live, data, tmp_path):
    run("backup")
    run("backup", tmp_path)
    copies = [*data.glob("backups/backup-*.db"), *tmp_path.glob("backup-*.db")]
    assert [count(copy, "games") for copy in copies] == [1, 1]


def test_a_backup_never_replaces_a_file(saved):
    assert refusal(run("backup", saved)) == f"{saved} already exists. Choose another name."


def test_there_is_no_backup_of_nothing(data):
    assert refusal(run("backup")) == f"There are no scores in {data} to back up."


def test_a_backup_restores_on_another_computer(saved, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    assert run("restore", saved, "--data", elsewhere).stdout == f"Restored {saved}.\n"
    for command in ("books", "export"):
        assert run(command, "--data", elsewhere).stdout == run(command).stdout


def test_a_restore_while_serving_reaches_the_phones_and_keeps_what_it_replaces(
    data, table, tmp_path
):
    table.play(TAPS[:1])
    run("backup", tmp_path / "early.db")
    table.play(TAPS[1:3])
    with table.stream() as stream:
        shown = next_view(stream)
        said = run("restore", tmp_path / "early.db").stdout
        restored = next_view(stream)
    assert restored["version"] > shown["version"]
    assert table.answers == {"call.0": "3"}
    (kept,) = data.glob("backups/before-restore-*.db")
    assert str(kept) in said
    assert count(kept, "changes") == 1 + 3
    table.play(TAPS[1:])
    assert table.totals == TOTALS


def test_after_a_restore_over_damage_a_running_server_writes_to_the_restored_file(
    data, server, table, tmp_path
):
    table.play(TAPS[:1])
    run("backup", tmp_path / "early.db")
    sql(data / "scorebook.db", "PRAGMA wal_checkpoint(TRUNCATE)")
    scribble(data / "scorebook.db")
    assert run("restore", tmp_path / "early.db").exit_code == 0
    table.play(TAPS[1:])
    server.stop()
    server.start()
    assert table.totals == TOTALS


@spoiled
def test_a_restore_replaces_a_spoiled_database_and_keeps_its_bytes(spoil, why, data, live, saved):
    spoil(live)
    before = live.read_bytes()
    assert run("restore", saved).exit_code == 0
    (kept,) = data.glob("backups/before-restore-*.db")
    assert kept.read_bytes() == before
    assert "Asha, Ravi, Meena, Kabir (1 game)" in run("books").stdout


@spoiled
def test_a_spoiled_backup_is_not_restored(spoil, why, live, saved):
    spoil(saved)
    before = live.read_bytes(), saved.read_bytes()
    assert refusal(run("restore", saved)).startswith(f"{saved} {why}")
    assert (live.read_bytes(), saved.read_bytes()) == before


def test_an_empty_or_missing_file_is_not_restored(live, tmp_path):
    file = tmp_path / "nothing.db"
    assert refusal(run("restore", file)) == f"There is no file {file}."
    file.touch()
    assert "is not a Scorebook backup" in refusal(run("restore", file))
    assert count(live, "games") == 1


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_locked_database_is_not_restored_over(mode, live, saved, monkeypatch):
    run("import", "-", input=many_games(2))
    for module in (connection, database_file):
        monkeypatch.setattr(module, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(live)) as other:
        other.execute(f"PRAGMA locking_mode = {mode}")
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in refusal(run("restore", saved))
    assert count(live, "games") == 3


@spoiled
def test_a_spoiled_database_is_refused_with_its_bytes_untouched(spoil, why, live, sheet):
    spoil(live)
    before = live.read_bytes()
    for command in (["serve", "--port", 0], ["books"], ["export"], ["import", sheet], ["backup"]):
        assert refusal(run(*command)).startswith(f"{live} {why}")
    assert live.read_bytes() == before


def test_a_backup_is_taken_once_before_a_migration(data, live, upgrade):
    assert not (data / "backups").exists()
    upgrade(lambda db: db.execute("CREATE TABLE later (id)"))
    for _ in range(2):
        assert "(1 game)" in run("books").stdout
    (kept,) = data.glob("backups/before-upgrade-*.db")
    assert (has_table(kept, "later"), has_table(live, "later")) == (False, True)
    assert count(kept, "games") == 1


def test_without_its_backup_there_is_no_migration(data, live, upgrade):
    (data / "backups").touch()
    upgrade(lambda db: db.execute("CREATE TABLE later (id)"))
    assert refusal(run("books")).startswith("Cannot write")
    assert not has_table(live, "later")


def test_a_migration_that_fails_changes_nothing(live, upgrade):
    def fail(db):
        db.execute("DELETE FROM games")
        raise ZeroDivisionError

    upgrade(fail)
    with pytest.raises(ZeroDivisionError):
        run("books")
    assert count(live, "games") == 1


def test_an_older_backup_is_upgraded_as_it_is_restored(live, saved, upgrade):
    upgrade(lambda db: db.execute("CREATE TABLE later (id)"))
    assert run("restore", saved).exit_code == 0
    assert (has_table(saved, "later"), has_table(live, "later")) == (False, True)

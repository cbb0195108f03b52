import random
import shutil
import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from scorebook.store.backup import restore
from tests import unsent
from tests.cli.helpers import many_games, refusal, run, sql
from tests.releases.pinned import load
from tests.samples import TAPS, TOTALS
from tests.sweeps import sweep


def break_log(path):
    """Change one byte of the first game's log."""
    whole = path.read_bytes()
    assert b'"call.1":"5"' in whole
    path.write_bytes(whole.replace(b'"call.1":"5"', b'"call.1";"5"', 1))


def contents(path):
    """Everything but the versions, which a restore raises."""
    with closing(sqlite3.connect(path)) as db, closing(sqlite3.connect(":memory:")) as copy:
        db.backup(copy)
        copy.execute("UPDATE games SET version = 0, gaps = ''")
        return list(copy.iterdump())


@pytest.fixture
def saved(table, tmp_path):
    """A backup of a game that was tapped in, and two that were imported."""
    table.play(TAPS)
    run("import", "-", input=many_games(2))
    run("backup", tmp_path / "saved.db")
    return tmp_path / "saved.db"


def test_each_seeded_one_bit_change_to_a_backup_is_refused_reported_or_harmless(
    data, server, table, saved, tmp_path
):
    run("restore", saved)
    whole, expected = saved.read_bytes(), contents(data / "scorebook.db")
    # Most of a small file is empty, so most changes go to the bytes that hold something.
    chance, used = random.Random(16), [at for at, byte in enumerate(whole) if byte]
    rows = [at for at in used if at > 4096 and b"CREATE" not in whole[at & ~4095 : (at | 4095) + 1]]
    places = [
        *chance.sample(rows, sweep(18, 90)),
        *chance.sample(used, sweep(6, 30)),
        *chance.sample(range(len(whole)), sweep(3, 15)),
        *chance.sample(range(100), sweep(3, 15)),  # The file's header.
    ]
    outcomes, changed = Counter(), tmp_path / "changed.db"
    for at in places:
        flipped = whole[at] ^ (1 << chance.randrange(8))
        changed.write_bytes(whole[:at] + bytes([flipped]) + whole[at + 1 :])
        result = run("restore", changed)
        outcome = "harmless" if result.exit_code == 0 else "refused"
        assert contents(data / "scorebook.db") == expected, at
        if outcome == "refused" and "--allow-damage" in refusal(result):
            outcome = "reported"
            assert run("restore", changed, "--allow-damage").stderr.startswith("Damaged: "), at
            if "the rows of" not in result.stderr:
                assert "Damaged games: 1" in table.read(f"{table.book}/"), at
                for page in ("new", "stats", "settle", "history.csv?allow_damage=1"):
                    table.read(f"{table.book}/{page}")
            assert run("restore", saved).exit_code == 0
        outcomes[outcome] += 1
        shutil.rmtree(data / "backups", ignore_errors=True)
    assert outcomes.keys() == {"harmless", "refused", "reported"}
    assert table.totals == TOTALS
    assert "Traceback" not in server.output


def test_a_restore_names_the_damaged_game_and_can_bring_back_the_rest(table, saved):
    break_log(saved)
    said = refusal(run("restore", saved))
    assert f"in “Asha, Ravi, Meena, Kabir” ({table.uid}). Nothing was changed." in said
    assert table.uid in run("restore", saved, "--allow-damage").stderr
    with table.open(table.url) as reply:
        assert (reply.status, b"This game is damaged" in reply.read()) == (409, True)
    assert table.uid in refusal(run("export"))
    rest = run("export", "--allow-damage")
    assert (len(rest.stdout.splitlines()), table.uid in rest.stderr) == (1 + 2 * 20, True)


def test_a_backup_of_damaged_data_is_made_and_says_so(data, table, tmp_path):
    table.play(TAPS[:3])
    sql(data / "scorebook.db", "UPDATE changes SET data = '{' WHERE number = 2")
    made = run("backup", tmp_path / "copy.db")
    assert (made.exit_code, made.stdout) == (1, f"Backed up to {tmp_path / 'copy.db'}\n")
    assert table.uid in made.stderr


def test_a_damaged_game_does_not_stop_an_upgrade_or_an_old_backup(data, tmp_path):
    live = load(data) / "scorebook.db"
    [(uid,)] = sql(live, "SELECT uid FROM games WHERE id = 1")
    sql(live, "UPDATE changes SET data = '{' WHERE game_id = 1 AND number = 0")
    assert uid in run("backup", tmp_path / "old.db").stderr
    assert sql(tmp_path / "old.db", "SELECT count(*) FROM _sqlite_migrations") == [(1,)]
    assert uid in refusal(run("restore", tmp_path / "old.db"))
    assert run("books").exit_code == 0
    assert sql(live, "SELECT uid FROM games WHERE damaged") == [(uid,)]


def test_a_backup_that_is_put_in_place_by_hand_does_not_later_seem_damaged(tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    run("import", "-", input=many_games(2))
    assert run("backup", other / "scorebook.db").exit_code == 0
    run("import", "-", "--data", other, input=many_games(3))
    assert run("restore", other / "scorebook.db").exit_code == 0


def test_data_is_backed_up_from_a_disk_that_takes_no_new_file(data, server, table, tmp_path):
    table.play(TAPS[:9])
    server.stop(9)  # The taps are now only in the write-ahead log.
    shared = data / "scorebook.db-shm"
    shared.unlink()
    shared.symlink_to(tmp_path / "no folder" / "file")  # Permissions would not stop root.
    assert run("backup", tmp_path / "copy.db").exit_code == 0
    assert sql(tmp_path / "copy.db", "SELECT count(*) FROM changes") == [(1 + 9,)]


def test_a_tap_between_the_steps_of_a_restore_is_not_lost(data, table, tmp_path, monkeypatch):
    def tap_and_overwrite(*paths):
        sent.append(phone.submit(table.send, tap))
        wait(sent, timeout=0.5)  # A tap that was let through would be saved by now, and then lost.
        overwrite(*paths)

    table.play(TAPS[:1])
    run("backup", tmp_path / "early.db")
    tap, sent, overwrite = unsent.answer(1, "call.1", 5), [], restore._overwrite
    monkeypatch.setattr(restore, "_overwrite", tap_and_overwrite)
    with ThreadPoolExecutor(1) as phone:
        assert run("restore", tmp_path / "early.db").exit_code == 0
    status, _ = sent[0].result()
    is_stored = bool(sql(data / "scorebook.db", "SELECT 1 FROM changes WHERE id = ?", tap["id"]))
    assert (status, is_stored) in ((200, True), (503, False))


def test_a_restore_by_a_clock_that_is_behind_still_raises_the_version(table, tmp_path, monkeypatch):
    run("backup", tmp_path / "early.db")
    table.play(TAPS[:3])
    shown = table.look()["version"]
    with monkeypatch.context() as clock:
        clock.setattr(time, "time_ns", lambda: 1)
        run("restore", tmp_path / "early.db")
    assert table.answers == {}
    assert table.state["version"] > shown

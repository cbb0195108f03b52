import os
import shutil
import time
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from scorebook.store import damage, database_file
from scorebook.store.backup import automatic_backups, backups
from scorebook.store.folder import open_store
from tests.store.helpers import new_book, start


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def play(store, monkeypatch):
    """Add a game on this day, and back up."""
    book = new_book(store)

    def play(day, *more_folders):
        monkeypatch.setattr(time, "time_ns", lambda: int(day.timestamp()) * 10**9)
        with store.write() as db:
            start(db, book)
        return update(store, *more_folders)

    return play


def update(store, *more_folders, pause=lambda: None):
    return automatic_backups.update(store, [store.folder / "backups", *more_folders], pause)


def copies(store):
    return automatic_backups.in_folder(store.folder / "backups")


DAY = datetime(2033, 3, 10, 20)


def test_an_empty_database_is_not_backed_up(store):
    assert update(store) == (None, [], [])
    assert copies(store) == []


def test_a_copy_is_made_only_if_the_data_or_the_last_copy_has_changed(store, play):
    assert play(DAY) == update(store) == (DAY, [], [])
    (first,) = copies(store)
    first.path.write_bytes(first.path.read_bytes().replace(b"Asha", b"Usha"))
    update(store)
    assert [copy.number for copy in copies(store)] == [2, 1]


@pytest.mark.slow
def test_it_keeps_days_and_then_months_and_leaves_other_files_alone(store, play):
    play(DAY - timedelta(500))
    others = [backups.backup(store.folder).path]
    for name in ("before-upgrade-20200101.db", "auto-mine.db", "auto-20200101-000000-abcdef-1.db"):
        others.append(shutil.copy(others[0], others[0].with_name(name)))
    for days_ago in (*range(450, 30, -15), *range(12, -1, -1)):
        play(DAY - timedelta(days_ago))
    *ours, _ = (copy.made for copy in copies(store))
    assert ours[:7] == [DAY - timedelta(days) for days in range(7)]
    assert [made.month for made in ours[7:]] == [2, 1, 12, 11, 10, 9, 8, 7, 6, 5, 4]
    assert all(path.exists() for path in others)


def test_the_latest_copy_is_kept_however_wrong_the_clock(store, play):
    for years in range(15):
        play(DAY - timedelta(366 * years))
    assert backups.count_games(copies(store)[0].path) == 15
    assert len(copies(store)) == 12


def test_damage_is_marked_and_the_last_sound_copy_outlasts_it(store, play):
    play(DAY)
    with store.write() as db:
        db.execute('UPDATE changes SET data = replace(data, \'"call.0":"3"\', \'"call.0":"2"\')')
    for _ in range(5):
        (named,) = play(DAY).damaged
    assert named.startswith("Call Break of 2020-01-01 in “Test”")
    assert [copy.state for copy in copies(store)] == [*["-damaged"] * 3, ""]
    with store.read() as db:
        assert damage.marked(db) == [1]


def test_a_second_disk_is_missed_and_catches_up_when_it_is_back(store, play, tmp_path):
    disk = tmp_path / "disk"
    assert play(DAY, disk).failures == [f"There is no folder {disk}. Is its disk plugged in?"]
    disk.mkdir()
    assert update(store, disk).failures == []
    assert [backups.count_games(path) for path in disk.iterdir()] == [1]
    assert len(copies(store)) == 1


def test_the_second_disk_gets_its_copy_when_the_first_cannot(store, play, tmp_path):
    (store.folder / "backups").touch()
    made, (failure,), _ = play(DAY, tmp_path)
    assert (made, failure.startswith("Cannot write")) == (DAY, True)
    assert len(automatic_backups.in_folder(tmp_path)) == 1


def test_only_the_games_that_changed_are_replayed_again(store, play):
    play(DAY)
    other_book = new_book(store)
    with store.write() as db:
        start(db, other_book)
    replayed = []
    update(store, pause=lambda: replayed.append(1))
    assert replayed == [1]


def test_what_a_power_cut_left_of_a_backup_or_a_restore_goes_after_a_day(store, play):
    play(DAY)
    old = [each / "unfinished-0123456789ab" for each in (store.folder, store.folder / "backups")]
    in_use = store.folder / "unfinished-ba9876543210"
    for folder in (*old, in_use):
        folder.mkdir()
    for folder in old:
        os.utime(folder, (0, 0))
    update(store)
    assert list(store.folder.rglob("unfinished-*")) == [in_use]


def test_a_quick_copy_that_turns_out_bad_is_named_so_and_replaced(store, play):
    play(DAY)
    assert automatic_backups.copy_quickly(store, [store.folder / "backups"]) == []
    copies(store)[0].path.write_bytes(b"not a database" * 99)
    assert update(store).failures == []
    assert [copy.state for copy in copies(store)] == ["", "-damaged", ""]


def test_a_backup_syncs_its_folder_and_never_opens_the_live_file_itself(store, play, monkeypatch):
    synced, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (synced.append(os.fstat(file)), fsync(file)))
    play(DAY)
    assert os.path.samestat(synced[-1], (store.folder / "backups").stat())

    def no_access(path):
        raise database_file._NoAccess("The disk is full.")

    monkeypatch.setattr(database_file, "check_database", no_access)
    monkeypatch.setattr(shutil, "copyfile", lambda *paths: pytest.fail("It drops SQLite's locks."))
    assert play(DAY).failures == ["The disk is full."]

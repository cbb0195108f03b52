"""Backing up the database, and restoring a backup. Both replay the games that they copy."""

import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from scorebook.store import checksums, damage, imports
from scorebook.store.checksums import Checksums
from scorebook.store.connection import (
    FILE_NAME,
    Db,
    Store,
    StoreUnavailable,
    connect,
    explain_disk_errors,
    now,
)
from scorebook.store.database_file import (
    BadDatabase,
    SetupError,
    backup_path,
    check_writable,
    copy_database,
    damaged_file,
    explain_file_errors,
    read_only,
    writing,
)
from scorebook.store.disks import put_in_place, scratch_folder
from scorebook.store.folder import open_store, upgrade
from scorebook.store.schema import migrations

_MOST_NAMED = 20


class Backup(NamedTuple):
    path: Path
    sums: Checksums
    damaged: dict[int, str]  # What to call each damaged game, by its id.


class Restored(NamedTuple):
    replaced: Path | None  # Where the replaced data was kept.
    damaged: list[str]


def name_some(damaged: list[str]) -> str:
    more = f"; and {len(damaged) - _MOST_NAMED} more" if len(damaged) > _MOST_NAMED else ""
    return " ".join("; ".join(damaged[:_MOST_NAMED]).split()) + more


def backup(folder: Path, target: Path | None = None) -> Backup:
    """Write a complete copy. This is safe while the server runs."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise SetupError(f"There are no scores in {folder} to back up.")
    if target is None:
        target = backup_path(folder, "backup")
    elif target.is_dir():
        target = target / backup_path(folder, "backup").name
    if target.exists():
        raise SetupError(f"{target} already exists. Choose another name.")
    return write_backup(source, target, {})


def write_backup(
    source: Path, target: Path, known_sound: Checksums, pause: Callable[[], None] = lambda: None
) -> Backup:
    """A game with its checksum in `known_sound` is not replayed. `pause` follows each other one."""
    with writing(target) as part, _checked_copy(source, part) as db:
        sums = _add_checksums(db)
        db.execute("BEGIN")  # It is never committed, so the backup keeps its format.
        if migrations.pending(db):
            upgrade(db)
        ids = damage.marked(db)
        for id in damage.game_ids(db, "NOT damaged"):
            name = checksums.game_part(id)
            if name not in known_sound or known_sound[name] != sums[name]:
                ids += [] if damage.is_sound(db, id) else [id]
                pause()
        return Backup(target, sums, {id: damage.describe(db, id) for id in ids})


def intact_checksums(path: Path) -> Checksums:
    """A backup's checksums. There are none if it no longer matches them, or cannot be read."""
    with suppress(SetupError), explain_file_errors(path), closing(read_only(path)) as db:
        _check_indexes(db, path)
        if (sums := checksums.compute(db)) == checksums.read(db):
            return sums
    return {}


def count_games(path: Path) -> int | None:
    """It is None if the file cannot be read."""
    with suppress(SetupError), explain_file_errors(path), closing(read_only(path)) as db:
        return len(damage.game_ids(db, "NOT deleted"))
    return None


@contextmanager
def _checked_copy(source: Path, copy: Path) -> Iterator[Db]:
    copy_database(source, copy)
    with explain_file_errors(source, copy), closing(connect(copy)) as db:
        _check_indexes(db, source)
        yield db


def _check_indexes(db: Db, source: Path) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged_file(source, verdict)


def _add_checksums(db: Db) -> Checksums:
    """A copy in an older format gets none, as an older Scorebook would let them go stale."""
    if migrations.pending(db):
        return {}
    db.execute("BEGIN")
    sums = checksums.compute(db)
    checksums.write(db, sums)
    db.conn.commit()
    return sums


def restore(folder: Path, source: Path, allow_damage: bool = False) -> Restored:
    """Replace the data with a backup's."""
    if not source.is_file():
        raise SetupError(f"There is no file {source}.")
    check_writable(folder)
    with scratch_folder(folder) as scratch:
        damaged = _prepare(source, scratch)
        if damaged and not allow_damage:
            raise SetupError(
                f"{source} is damaged, in: {name_some(damaged)}. Nothing was changed. "
                "Choose another backup, or add --allow-damage to restore the rest."
            )
        # A tap goes into the kept copy, or waits for the restored data. None falls between.
        with closing(Store(folder)) as store, store.write_lock():
            _check_no_import_is_running(folder)
            return Restored(_replace(folder / FILE_NAME, scratch / FILE_NAME), damaged)


def _check_no_import_is_running(folder: Path) -> None:
    """It would go on adding games for players whom the restore had taken away."""
    if imports.is_any_running(folder):
        raise SetupError("An import is running. Nothing was changed. Try again when it has ended.")


def _prepare(source: Path, scratch: Path) -> list[str]:
    """Make an upgraded copy with its damaged games marked, and say what is damaged."""
    copy = scratch / FILE_NAME
    with _checked_copy(source, copy) as db:
        if not migrations.applied(db):
            raise SetupError(f"{source} is not a Scorebook backup. Nothing was changed.")
        stored = checksums.read(db)
        changed = checksums.differences(stored, checksums.compute(db)) if stored else set()
    if checksums.SCHEMA in changed:
        raise damaged_file(source, "the layout of its tables has changed")
    with (
        explain_file_errors(source, copy),
        closing(open_store(scratch)) as store,
        store.write() as db,
    ):
        damage.remove_orphans(db)
        parts = {checksums.game_part(id): id for id in damage.game_ids(db)}
        ids = {id for part, id in parts.items() if part in changed} | set(damage.marked(db))
        ids |= {id for id in damage.game_ids(db, "NOT damaged") if not damage.is_sound(db, id)}
        for id in ids:
            damage.mark(db, id)
        others = sorted(f"the rows of “{part}”" for part in changed - parts.keys())
        return [damage.describe(db, id) for id in sorted(ids)] + others


def _replace(live: Path, ready: Path) -> Path | None:
    kept = backup_path(live.parent, "before-restore")
    _raise_versions(ready, above=live)
    if live.exists():
        with suppress(BadDatabase):
            with writing(kept) as part, _checked_copy(live, part) as db:
                _add_checksums(db)
            _overwrite(live, ready)
            return kept
    # SQLite cannot copy what it cannot read, so set the files aside as they are.
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{live}{suffix}")).exists():
            kept.parent.mkdir(exist_ok=True)
            shutil.move(part, f"{kept}{suffix}")
    put_in_place(ready, live)
    return kept if kept.exists() else None


def _raise_versions(ready: Path, above: Path) -> None:
    """Open pages and caches take a game with a version that they know to be the game they have."""
    highest = 0
    with suppress(SetupError), explain_file_errors(above), closing(read_only(above)) as db:
        (highest,) = db.execute("SELECT coalesce(max(version), 0) FROM games").fetchone()
    # If the data was lost, we cannot tell which versions were used. A random step avoids them.
    values = [highest, now(), 1 + secrets.randbelow(10**6)]
    with explain_disk_errors(), closing(connect(ready)) as db, db.conn:
        db.execute("UPDATE games SET version = max(version, ?, ?) + ?", values)


def _overwrite(live: Path, source: Path) -> None:
    def give_up_if_busy(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise SetupError(f"{live} is locked by another program. Nothing was changed.")

    # SQLite does the copying, so that a running server sees it as one transaction.
    try:
        with explain_disk_errors(), closing(connect(source)) as new, closing(connect(live)) as old:
            new.conn.backup(old.conn, progress=give_up_if_busy)
    except StoreUnavailable as error:
        raise SetupError(f"Cannot restore into {live}. {error}") from error

"""Replacing the data with a backup's."""

import secrets
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from scorebook.store import damage, games, imports
from scorebook.store.backup import checksums, live_keys
from scorebook.store.backup.backups import add_checksums, name_some, open_copy
from scorebook.store.backup.disks import put_in_place, scratch_folder
from scorebook.store.backup.live_keys import LiveKeys
from scorebook.store.connection import (
    FILE_NAME,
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
    copy_from_any_disk,
    damaged_file,
    explain_file_errors,
    read_only,
    writing,
)
from scorebook.store.folder import open_store
from scorebook.store.schema import migrations


class Restored(NamedTuple):
    replaced: Path | None  # Where the replaced data was kept.
    damaged: list[str]
    with_old_keys: list[str]  # The books whose keys may have been replaced since the backup.


def restore(folder: Path, source: Path, allow_damage: bool = False) -> Restored:
    if not source.is_file():
        raise SetupError(f"There is no file {source}.")
    check_writable(folder)
    with scratch_folder(folder) as scratch:
        versions, damaged = _prepare(source, scratch)
        if damaged and not allow_damage:
            raise SetupError(
                f"{source} is damaged, in: {name_some(damaged)}. Nothing was changed. "
                "Choose another backup, or add --allow-damage to restore the rest."
            )
        # A tap goes into the kept copy, or waits for the restored data. None falls between.
        with closing(Store(folder)) as store, store.write_lock():
            _check_no_import_is_running(folder)
            live, ready = folder / FILE_NAME, scratch / FILE_NAME
            kept = backup_path(folder, "before-restore")
            keys = _keep_copy(live, kept)
            with_old_keys = _make_ready(ready, versions, _highest_version(live), keys)
            if keys:
                _overwrite(live, ready)
            else:
                _set_aside(live, kept)
                put_in_place(ready, live)
            return Restored(kept if kept.exists() else None, damaged, with_old_keys)


def _check_no_import_is_running(folder: Path) -> None:
    """It would go on adding games for players whom the restore had taken away."""
    if imports.is_any_running(folder):
        raise SetupError("An import is running. Nothing was changed. Try again when it has ended.")


def _prepare(source: Path, scratch: Path) -> tuple[dict[int, int], list[str]]:
    """Make an upgraded copy with its damaged games marked.

    Returns the version that each game has in the backup, and what is damaged.
    """
    copy = scratch / FILE_NAME
    copy_from_any_disk(source, copy)
    with open_copy(source, copy) as db:
        if not migrations.applied(db):
            raise SetupError(f"{source} is not a Scorebook backup. Nothing was changed.")
        versions = dict(db.execute("SELECT id, version FROM games"))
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
        changed_games = {id for part, id in parts.items() if part in changed}
        for id in changed_games:
            damage.mark(db, id, has_changed=True)
        damage.mark_unsound(db, damage.game_ids(db, "NOT damaged"))
        ids = changed_games | set(damage.marked(db))
        others = sorted(f"the rows of “{part}”" for part in changed - parts.keys())
        return versions, [damage.describe(db, id) for id in sorted(ids)] + others


def _keep_copy(live: Path, kept: Path) -> LiveKeys | None:
    """It is None, and there is no copy, if the live file is missing or cannot be read."""
    if live.exists():
        with suppress(BadDatabase), writing(kept) as part:
            copy_database(live, part)
            with open_copy(live, part) as db:
                add_checksums(db)
                db.execute("BEGIN")  # It is never committed, so the copy keeps its format.
                migrations.apply(db)
                return live_keys.read(db)
    return None


def _set_aside(live: Path, kept: Path) -> None:
    """SQLite cannot copy what it cannot read, so the files are moved as they are."""
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{live}{suffix}")).exists():
            kept.parent.mkdir(exist_ok=True)
            shutil.move(part, f"{kept}{suffix}")


def _highest_version(live: Path) -> int:
    with suppress(SetupError), explain_file_errors(live), closing(read_only(live)) as db:
        return int(db.execute("SELECT coalesce(max(version), 0) FROM games").fetchone()[0])
    return 0


def _make_ready(
    ready: Path, versions: dict[int, int], highest: int, keys: LiveKeys | None
) -> list[str]:
    """Returns the names of the books that are left with the backup's keys."""
    # Open pages and caches take a game with a version that they know to be the game they have.
    # If the data was lost, we cannot tell which versions were used. A random step avoids them.
    floor, step = max(highest, now()), 1 + secrets.randbelow(10**6)
    with explain_disk_errors(), closing(connect(ready)) as db, db.conn:
        db.execute("BEGIN")
        for id, version in db.execute("SELECT id, version FROM games").fetchall():
            games.skip_versions(db, id, versions[id], max(version, floor) + step)
        return live_keys.carry_over(db, keys or LiveKeys([], []))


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

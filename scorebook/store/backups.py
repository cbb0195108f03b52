"""Backing up the database, and restoring a backup."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from scorebook.store.connection import (
    FILE_NAME,
    StoreUnavailable,
    bump_versions,
    connect,
    explain_disk_errors,
)
from scorebook.store.database_file import (
    BadDatabase,
    SetupError,
    backup_path,
    check_database,
    check_writable,
    copy_database,
    create_private,
)
from scorebook.store.folder import open_store


def backup(folder: Path, target: Path | None = None) -> Path:
    """Write a complete copy and return its path. This is safe while the server runs."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise SetupError(f"There are no scores in {folder} to back up.")
    check_database(source)
    if target is None:
        target = backup_path(folder, "backup")
    elif target.is_dir():
        target = target / backup_path(folder, "backup").name
    if target.exists():
        raise SetupError(f"{target} already exists. Choose another name.")
    return copy_database(source, target)


def restore(folder: Path, source: Path) -> Path | None:
    """Replace the data with a backup's. Returns where the replaced data was kept."""
    live = folder / FILE_NAME
    if not source.is_file():
        raise SetupError(f"There is no file {source}.")
    if not check_database(source):
        raise SetupError(f"{source} is not a Scorebook backup. Nothing was changed.")
    check_writable(folder)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        ready = open_store(copy_database(source, Path(scratch) / FILE_NAME).parent)
        with ready.write() as db:
            # Phones ignore a page older than the one they show, so move every game forward.
            bump_versions(db, "TRUE")
        ready.close()
        kept = _keep_replaced(live) if live.exists() else None
        create_private(live)
        _overwrite(live, ready.path)
    return kept


def _keep_replaced(live: Path) -> Path:
    kept = backup_path(live.parent, "before-restore")
    try:
        check_database(live)
    except BadDatabase:
        # SQLite cannot copy what it cannot read, so set the files aside as they are.
        kept.parent.mkdir(exist_ok=True)
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live}{suffix}")).exists():
                shutil.move(part, f"{kept}{suffix}")
        return kept
    return copy_database(live, kept)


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

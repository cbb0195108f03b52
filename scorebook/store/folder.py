"""The data folder: where it is, and opening or upgrading the database in it."""

import secrets
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from scorebook.store import damage
from scorebook.store.backup import checksums
from scorebook.store.connection import (
    Db,
    Store,
    StoreUnavailable,
    connect,
    explain_disk_errors,
)
from scorebook.store.database_file import (
    SetupError,
    backup_path,
    check_database,
    check_sqlite_version,
    check_writable,
    copy_database,
    create_private,
    writing,
)
from scorebook.store.games import save_results
from scorebook.store.imports import clear_abandoned
from scorebook.store.schema import migrations

CHECKOUT = Path(__file__).resolve().parents[2]


def default_folder() -> Path:
    if (CHECKOUT / "app.py").is_file() and (CHECKOUT / "pyproject.toml").is_file():
        return CHECKOUT / "instance"
    # Flask's instance path is inside the virtual environment, and would be deleted with it.
    return _users_folder()


def own_backup_folders(data: Path) -> list[Path]:
    """Those that Scorebook makes by itself. `git clean` deletes instance/, backups and all."""
    is_in_checkout = data.resolve() == (CHECKOUT / "instance").resolve()
    return [data / "backups", *([_users_folder() / "instance-backups"] if is_in_checkout else [])]


def _users_folder() -> Path:
    return platformdirs.user_data_path("scorebook", appauthor=False)


def open_store(folder: Path) -> Store:
    """Create or migrate the database. A newer or damaged one is refused untouched."""
    check_sqlite_version()
    store = Store(folder.resolve())
    check_writable(store.folder)
    create_private(store.path)
    if store.path.stat().st_size:
        check_database(store.path)
    try:
        with explain_disk_errors(), closing(connect(store.path)) as db:
            _use_write_ahead_log(db)
            if migrations.pending(db):
                with store.write_lock():
                    _migrate(db, store)
            if "checksums" in db.table_names():  # This file was a backup, and they will go stale.
                with store.write_lock():
                    checksums.remove(db)
        clear_abandoned(store)
        _lift_mistaken_marks(store)
    except StoreUnavailable as error:
        raise SetupError(f"Cannot open {store.path}. {error}") from error
    return store


def _use_write_ahead_log(db: Db) -> None:
    # When two workers ask at once, SQLite fails one of them instead of making it wait.
    for _ in range(5):
        with suppress(sqlite3.OperationalError):
            db.execute("PRAGMA journal_mode = WAL")
            return
        time.sleep(0.1)
    db.execute("PRAGMA journal_mode = WAL")


def _migrate(db: Db, store: Store) -> None:
    # Look again under the lock, because another worker may have just done it.
    db.execute("BEGIN IMMEDIATE")
    if migrations.pending(db) and migrations.applied(db):
        with writing(backup_path(store.folder, "before-upgrade")) as part:
            copy_database(store.path, part)
    upgrade(db)
    db.conn.commit()


def upgrade(db: Db) -> None:
    """Migrate, and work out every game's results again, in case a score has been corrected."""
    migrations.apply(db)
    for game_id in damage.game_ids(db, "NOT damaged"):
        with damage.despite_our_faults(game_id):
            if game := damage.replay(db, game_id):
                save_results(db, game)
            else:
                damage.mark(db, game_id)


def _lift_mistaken_marks(store: Store) -> None:
    with store.read() as db:
        if not damage.readable_again(db):
            return
    with store.write() as db:
        for game in damage.readable_again(db):
            damage.unmark(db, game)


def secret_key(store: Store) -> str:
    """The key that signs cookies. It is stored, so that a restart does not break open pages."""
    with store.read() as db:
        if kept := _stored_secret(db):
            return kept
    with store.write() as db:
        db.execute("INSERT OR IGNORE INTO secrets VALUES ('cookies', ?)", [secrets.token_hex(32)])
        return _stored_secret(db)


def _stored_secret(db: Db) -> str:
    row = db.execute("SELECT value FROM secrets WHERE name = 'cookies'").fetchone()
    return str(row[0]) if row else ""

"""The data folder: where it is, opening it safely, backup and restore."""

import secrets
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import click
import platformdirs
from sqlite_utils import Database

from scorebook.store.connection import (
    BUSY_SECONDS,
    FILE_NAME,
    Db,
    Store,
    Unavailable,
    connect,
    explained,
    touch,
)
from scorebook.store.games import rebuild_results
from scorebook.store.schema import migrations


class Unusable(click.ClickException):
    """A folder or file that Scorebook will not work with. The message is one line.

    It is Click's kind of error so that `flask run` also prints that line, not a traceback.
    """


class _Spoiled(Unusable):
    """Damaged, newer or another program's, rather than just out of reach for now."""


def default_folder() -> Path:
    checkout = Path(__file__).resolve().parents[2]
    if (checkout / "app.py").is_file() and (checkout / "pyproject.toml").is_file():
        return checkout / "instance"
    # Not Flask's instance path: that lies in the virtual environment, and goes when it does.
    return platformdirs.user_data_path("scorebook", appauthor=False)


def open_store(folder: Path) -> Store:
    """Create or migrate the database. A newer or damaged one is refused untouched."""
    store = Store(folder.resolve())
    _check_writable(store.folder)
    _create_private(store.path)
    if store.path.stat().st_size:
        _inspect(store.path)
    try:
        with explained(), closing(connect(store.path)) as db:
            _use_write_ahead_log(db)
            if migrations.pending(db):
                _migrate(db, store)
    except Unavailable as trouble:
        raise Unusable(f"Cannot open {store.path}. {trouble}") from trouble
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
        _copy(store.path, _backup_name(store.folder, "before-upgrade"))
    migrations.apply(db)
    rebuild_results(db)
    db.conn.commit()


def secret_key(store: Store) -> str:
    """Kept with the data, so that a restart does not break the pages that are open."""
    with store.read() as db:
        if kept := _secret(db):
            return kept
    with store.write() as db:
        db.execute("INSERT OR IGNORE INTO secrets VALUES ('cookies', ?)", [secrets.token_hex(32)])
        return _secret(db)


def _secret(db: Db) -> str:
    row = db.execute("SELECT value FROM secrets WHERE name = 'cookies'").fetchone()
    return str(row[0]) if row else ""


def backup(folder: Path, target: Path | None = None) -> Path:
    """A whole copy, taken safely while the server runs."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise Unusable(f"There are no scores in {folder} to back up.")
    _inspect(source)
    if target is None:
        target = _backup_name(folder, "backup")
    elif target.is_dir():
        target = target / _backup_name(folder, "backup").name
    if target.exists():
        raise Unusable(f"{target} already exists. Choose another name.")
    return _copy(source, target)


def restore(folder: Path, source: Path) -> Path | None:
    """Replace the data with a backup's. Returns where the replaced data was kept."""
    live = folder / FILE_NAME
    if not source.is_file():
        raise Unusable(f"There is no file {source}.")
    if not _inspect(source):
        raise Unusable(f"{source} is not a Scorebook backup. Nothing was changed.")
    _check_writable(folder)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        ready = open_store(_copy(source, Path(scratch) / FILE_NAME).parent)
        with ready.write() as db:
            # Phones ignore a page older than the one they show, so move every game forward.
            touch(db, "TRUE")
        ready.close()
        kept = _keep(live) if live.exists() else None
        _create_private(live)
        _overwrite(live, ready.path)
    return kept


def _keep(live: Path) -> Path:
    kept = _backup_name(live.parent, "before-restore")
    try:
        _inspect(live)
    except _Spoiled:
        # SQLite cannot copy what it cannot read, so set the files aside as they are.
        kept.parent.mkdir(exist_ok=True)
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live}{suffix}")).exists():
                shutil.move(part, f"{kept}{suffix}")
        return kept
    return _copy(live, kept)


def _overwrite(live: Path, source: Path) -> None:
    def give_up_if_busy(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Unusable(f"{live} is locked by another program. Nothing was changed.")

    # Through SQLite, not by renaming, so that a running server sees it as one transaction.
    try:
        with explained(), closing(connect(source)) as new, closing(connect(live)) as old:
            new.conn.backup(old.conn, progress=give_up_if_busy)
    except Unavailable as trouble:
        raise Unusable(f"Cannot restore into {live}. {trouble}") from trouble


def _check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except OSError as error:
        raise Unusable(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with --data or SCOREBOOK_DATA."
        ) from error


def _create_private(path: Path) -> None:
    """It will hold every book's keys, and SQLite would let any user read it."""
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def _read_only(path: Path) -> Db:
    address = f"{path.resolve().as_uri()}?mode=ro"
    connection = sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)
    return Database(connection, execute_plugins=False, recursive_triggers=False)


def _inspect(path: Path) -> bool:
    """Refuse a file that is damaged, newer or another program's. False if it is just empty."""
    try:
        with closing(_read_only(path)) as db:
            db.execute("BEGIN")  # one view, even if another worker is making the tables
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
            applied = {each.name for each in migrations.applied(db)}
            foreign = not applied and set(db.table_names()) - {migrations.migrations_table}
    except sqlite3.DatabaseError as error:
        verdict = str(error)
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Unusable(f"Cannot read {path}: {verdict}.") from error
    if verdict != "ok":
        raise _Spoiled(
            f"{path} is damaged or is not a Scorebook file ({' '.join(verdict.split())}). "
            "It was not changed. “scorebook restore FILE” brings back a backup."
        )
    if foreign:
        raise _Spoiled(f"{path} is not a Scorebook file. It was not changed.")
    with closing(Database(memory=True)) as empty:
        known = {each.name for each in migrations.pending(empty)}
    if applied - known:
        raise _Spoiled(
            f"{path} was written by a newer Scorebook. It was not changed. Upgrade to open it."
        )
    return bool(applied)


def _backup_name(folder: Path, why: str) -> Path:
    return folder / "backups" / f"{why}-{datetime.now():%Y%m%d-%H%M%S-%f}.db"


def _copy(source: Path, target: Path) -> Path:
    # A plain file copy would miss whatever is still in the write-ahead log.
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            part = Path(scratch) / "part"
            with closing(_read_only(source)) as db:
                db.execute("VACUUM INTO ?", [str(part)])
            part.chmod(0o600)  # it holds every book's keys
            part.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot write {target}: {error}.") from error
    return target

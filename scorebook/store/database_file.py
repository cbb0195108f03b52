"""Checking and copying a database file, before it is trusted or changed."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import click
from sqlite_utils import Database

from scorebook.store.connection import (
    BUSY_SECONDS,
    Db,
)
from scorebook.store.schema import migrations


class SetupError(click.ClickException):
    """A folder or file that Scorebook will not work with. The message is one line.

    It is Click's kind of error so that `flask run` also prints that line, not a traceback.
    """


class BadDatabase(SetupError):
    """The file is damaged, is from a newer Scorebook, or belongs to another program."""


def check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except OSError as error:
        raise SetupError(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with --data or SCOREBOOK_DATA."
        ) from error


def create_private(path: Path) -> None:
    """Create the file for its owner alone. It will hold every book's keys."""
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def _read_only(path: Path) -> Db:
    address = f"{path.resolve().as_uri()}?mode=ro"
    connection = sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)
    return Database(connection, execute_plugins=False, recursive_triggers=False)


def check_database(path: Path) -> bool:
    """Raise BadDatabase unless we can use the file. Returns whether it has our tables yet."""
    try:
        with closing(_read_only(path)) as db:
            db.execute("BEGIN")  # Another worker may be making the tables just now.
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
            applied = {each.name for each in migrations.applied(db)}
            foreign = not applied and set(db.table_names()) - {migrations.migrations_table}
    except sqlite3.DatabaseError as error:
        verdict = str(error)
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise SetupError(f"Cannot read {path}: {verdict}.") from error
    if verdict != "ok":
        raise BadDatabase(
            f"{path} is damaged or is not a Scorebook file ({' '.join(verdict.split())}). "
            "It was not changed. “scorebook restore FILE” brings back a backup."
        )
    if foreign:
        raise BadDatabase(f"{path} is not a Scorebook file. It was not changed.")
    with closing(Database(memory=True)) as empty:
        known = {each.name for each in migrations.pending(empty)}
    if applied - known:
        raise BadDatabase(
            f"{path} was written by a newer Scorebook. It was not changed. Upgrade to open it."
        )
    return bool(applied)


def backup_path(folder: Path, why: str) -> Path:
    return folder / "backups" / f"{why}-{datetime.now():%Y%m%d-%H%M%S-%f}.db"


def copy_database(source: Path, target: Path) -> Path:
    # A plain file copy would miss whatever is still in the write-ahead log.
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            part = Path(scratch) / "part"
            with closing(_read_only(source)) as db:
                db.execute("VACUUM INTO ?", [str(part)])
            part.chmod(0o600)  # It holds every book's keys.
            part.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot write {target}: {error}.") from error
    return target

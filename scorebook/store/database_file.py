"""Checking and copying a database file, before it is trusted or changed."""

import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePath

import click
from sqlite_utils import Database

from scorebook.store.backup.disks import put_in_place, scratch_folder
from scorebook.store.connection import BUSY_SECONDS, Db, error_code
from scorebook.store.schema import migrations

_OLDEST_SQLITE = (3, 37)  # It brought STRICT tables.
_NO_ACCESS = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)
_IN_USE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)


class SetupError(click.ClickException):
    """A folder or file that Scorebook will not work with. The message is one line.

    It is Click's kind of error so that `flask run` also prints that line, not a traceback.
    """


class BadDatabase(SetupError):
    """The file is damaged, is from a newer Scorebook, or belongs to another program."""


class _NoAccess(SetupError):
    """The file may be sound, but its disk is full, read-only or failing."""


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(
            f"Scorebook needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python, such as one that uv installs."
        )


def check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        # On Windows, `tempfile` would go on trying new names for hours.
        trial = folder / f"trial-{secrets.token_hex(6)}"
        trial.touch(mode=0o600, exist_ok=False)
        trial.unlink()
    except OSError as error:
        raise SetupError(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Choose another with --data or SCOREBOOK_DATA."
        ) from error


def create_private(path: Path) -> None:
    """Create the file for its owner alone. It will hold every book's keys."""
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def read_only_uri(path: PurePath) -> str:
    address = path.as_uri().removeprefix("file://")
    # SQLite refuses a host in a URI, so the server of a Windows share must be part of the path.
    return f"file://{'' if address.startswith('/') else '//'}{address}?mode=ro"


def read_only(path: Path) -> Db:
    connection = sqlite3.connect(read_only_uri(path.resolve()), uri=True, timeout=BUSY_SECONDS)
    return Database(connection, execute_plugins=False, recursive_triggers=False)


def damaged_file(path: Path, why: str) -> BadDatabase:
    return BadDatabase(
        f"{path} is damaged or is not a Scorebook file ({' '.join(why.split())}). "
        "It was not changed. “scorebook restore” lists the backups."
    )


@contextmanager
def explain_file_errors(source: Path, copy: Path | None = None) -> Iterator[None]:
    """For work on a file that is not yet trusted, or on a copy of it."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if error_code(error) in _IN_USE:
            raise SetupError(f"Cannot read {source}: {error}.") from error
        if error_code(error) in _NO_ACCESS:
            what = f"write a copy in {copy.parent.parent}" if copy else f"read {source}"
            raise _NoAccess(f"Cannot {what}: {error}.") from error
        raise damaged_file(source, str(error)) from error


def check_database(path: Path) -> None:
    """Raise BadDatabase unless we can use the file."""
    check_sqlite_version()
    with explain_file_errors(path), closing(read_only(path)) as db:
        db.execute("BEGIN")  # Another worker may be making the tables just now.
        verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
        if verdict != "ok":
            raise damaged_file(path, verdict)
        applied = {each.name for each in migrations.applied(db)}
        foreign = not applied and set(db.table_names()) - {migrations.migrations_table}
    if foreign:
        raise BadDatabase(f"{path} is not a Scorebook file. It was not changed.")
    with closing(Database(memory=True)) as empty:
        known = {each.name for each in migrations.pending(empty)}
    if applied - known:
        raise BadDatabase(
            f"{path} was written by a newer Scorebook. It was not changed. Upgrade to open it."
        )


def backup_path(folder: Path, why: str) -> Path:
    return folder / "backups" / f"{why}-{datetime.now():%Y%m%d-%H%M%S-%f}.db"


@contextmanager
def writing(target: Path) -> Iterator[Path]:
    """Yields a path in a scratch folder. If all goes well, the file there becomes `target`."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch_folder(target.parent) as scratch:
            yield scratch / "part"
            put_in_place(scratch / "part", target)
    except OSError as error:
        raise SetupError(f"Cannot write {target}: {error.strerror}.") from error


def copy_database(source: Path, copy: Path) -> None:
    """Check the file, and copy it into a scratch folder."""
    check_database(source)
    copy_unchecked(source, copy)


def copy_unchecked(source: Path, copy: Path) -> None:
    # A plain file copy would miss whatever is still in the write-ahead log.
    with explain_file_errors(source, copy), closing(read_only(source)) as db:
        db.execute("VACUUM INTO ?", [str(copy)])


def copy_from_any_disk(source: Path, copy: Path) -> None:
    """Even to read, SQLite makes a file beside the database. A full or read-only disk cannot.

    It is only for a file that this process does not have open, because closing a file drops all
    of the process's locks on it, those of SQLite too.
    """
    try:
        check_database(source)
    except _NoAccess:
        source = _copy_files(source, copy.with_name("source"))
        check_database(source)
    copy_unchecked(source, copy)


def _copy_files(source: Path, copy: Path) -> Path:
    parts = {Path(f"{source}{end}"): Path(f"{copy}{end}") for end in ("", "-wal")}

    def stamps() -> dict[Path, int]:
        return {part: part.stat().st_mtime_ns for part in parts if part.is_file()}

    try:
        before = stamps()
        for part in before:
            shutil.copyfile(part, parts[part])
        if stamps() != before:
            raise SetupError(f"{source} changed while it was being copied. Try again.")
    except OSError as error:
        raise SetupError(f"Cannot copy {source}: {error.strerror}.") from error
    return copy

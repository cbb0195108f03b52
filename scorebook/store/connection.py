"""Connections and transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import Empty, Full, LifoQueue
from typing import NamedTuple

from sqlite_utils import Database

from scorebook.rules.names import matches_search
from scorebook.rules.phrase import Phrase
from scorebook.store.process_lock import ProcessLock

Db = Database

FILE_NAME = "scorebook.db"
BUSY_SECONDS = 5.0


class StoreUnavailable(Exception):
    """The data cannot be read or written just now. Nothing was changed."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(str(phrase))
        self.phrase = phrase


def now() -> int:
    """The time in milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def day_of(milliseconds: int, utc_offset: int | None = None) -> str:
    """The date of a time. Without an offset, in minutes, it is by this computer's calendar."""
    seconds = milliseconds / 1000
    parts = (
        time.localtime(seconds) if utc_offset is None else time.gmtime(seconds + 60 * utc_offset)
    )
    return time.strftime("%Y-%m-%d", parts)


class Moment(NamedTuple):
    """When something was done. A phone with no server in reach tells us long afterwards."""

    by_phone: int  # The log keeps this.
    by_server: int  # The same moment by our clock, since phones' clocks disagree.
    utc_offset: int | None = None  # The table's time zone, if the phone has told us.

    @property
    def date(self) -> str:
        return day_of(self.by_server, self.utc_offset)

    @classmethod
    def now(cls, utc_offset: int | None = None) -> "Moment":
        time = now()
        return cls(time, time, utc_offset)


def bump_versions(db: Db, where: str, *values: object) -> None:
    """Raise these games' versions, so that no phone or cache keeps their old page."""
    db.execute(f"UPDATE games SET version = max(version + 1, ?) WHERE {where}", [now(), *values])


def connect(path: Path) -> Db:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    # A damaged byte spoils one letter of a name, and not every page that lists it.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    # SQLite's own LIKE knows the cases of ASCII letters only.
    connection.create_function("matches_search", 2, matches_search, deterministic=True)
    db = Database(connection, execute_plugins=False)
    try:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves writes in the disk's cache.
    except sqlite3.Error:
        connection.close()
        raise
    return db


_LOCKED = Phrase("The score file is locked by another program. Try again in a moment.")
_NO_ROOM = Phrase(
    "The computer that runs Scorebook cannot write to its disk, which may be full. "
    "Free some space and try again."
)
FILE_NOT_KEPT = Phrase("The file could not be kept. The disk may be full.")
_DAMAGED = Phrase("The score file is damaged. Restore a backup with “scorebook restore”.")
_FAULTS = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_FULL: _NO_ROOM,
    sqlite3.SQLITE_IOERR: _NO_ROOM,
    sqlite3.SQLITE_READONLY: _NO_ROOM,
    sqlite3.SQLITE_CANTOPEN: _NO_ROOM,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def error_code(error: Exception) -> int:
    """It is 0 for an error that Python raised itself."""
    return (getattr(error, "sqlite_errorcode", 0) or 0) & 0xFF


@contextmanager
def explain_disk_errors() -> Iterator[None]:
    """Turn SQLite's disk errors into a message for the user. Mistakes in our SQL pass through."""
    try:
        yield
    except sqlite3.Error as error:
        fault = _FAULTS.get(error_code(error))
        if fault is None:
            raise
        raise StoreUnavailable(fault) from error


@contextmanager
def savepoint(db: Db, keep: bool = True) -> Iterator[None]:
    """A part of a transaction. It is undone if it raises, or if it is only a trial."""
    db.execute("SAVEPOINT part")
    is_kept = False
    try:
        yield
        is_kept = keep
    finally:
        # A full disk ends the whole transaction, and the savepoint with it.
        if db.conn.in_transaction:
            if not is_kept:
                db.execute("ROLLBACK TO part")
            db.execute("RELEASE part")


class Store:
    """One data folder. Make it with `open_store`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        # Idle connections keep the write-ahead log open, which makes writes several times faster.
        self._idle: LifoQueue[tuple[Db, int]] = LifoQueue(maxsize=4)
        # SQLite makes a second writer sleep and retry; this lock wakes it at once.
        self._writer = threading.Lock()
        self._between_processes = ProcessLock(folder / "scorebook.lock")

    @contextmanager
    def read(self) -> Iterator[Db]:
        """A transaction that sees the data as it was at one moment."""
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def write(self) -> Iterator[Db]:
        """A transaction that is on the disk when the block ends, or is undone if it raises."""
        # A deferred transaction that reads and then writes fails when it meets another.
        with self.write_lock(), self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """While it is held, no other thread or process of Scorebook writes.

        SQLite's own lock does not cover the checkpoint that follows a commit, and before 3.51.3 a
        write that meets a checkpoint can be lost. A restore also needs the lock for several steps.
        """
        if not self._writer.acquire(timeout=BUSY_SECONDS):
            raise StoreUnavailable(_LOCKED)
        with ExitStack() as held:
            held.callback(self._writer.release)
            try:
                with explain_disk_errors():
                    self._between_processes.acquire(BUSY_SECONDS)
            except OSError as error:
                raise StoreUnavailable(_NO_ROOM) from error
            held.callback(self._between_processes.release)
            yield

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Db]:
        with explain_disk_errors():
            db, inode = self._connection()
            try:
                db.execute(begin)
                yield db
                db.conn.commit()
            except BaseException:
                # The error may hold on to a half-read query. That would keep this connection
                # reading the data as it was, and make its next write fail.
                with closing(db):
                    db.conn.rollback()
                raise
            try:
                self._idle.put_nowait((db, inode))
            except Full:
                db.close()

    def _connection(self) -> tuple[Db, int]:
        """A connection, and the inode of the file that it has open.

        A restore moves a damaged file aside. What we wrote to that file would be lost.
        """
        try:
            inode = self.path.stat().st_ino
        except OSError as error:
            raise StoreUnavailable(_DAMAGED) from error
        with suppress(Empty):
            while True:
                db, opened = self._idle.get_nowait()
                if opened == inode:
                    return db, inode
                db.close()
        return connect(self.path), inode

    def close(self) -> None:
        # A request may still be writing when the server stops, and must keep its lock.
        if self._writer.acquire(blocking=False):
            self._between_processes.close()
            self._writer.release()
        with suppress(Empty):
            while True:
                self._idle.get_nowait()[0].close()

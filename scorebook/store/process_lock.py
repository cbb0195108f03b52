"""A lock that Scorebook's processes share, and that the system frees if its holder is killed.

It is a transaction on an empty database, which nothing is ever written to. Every tap takes it, and
filelock, which opens its file afresh each time, would make a tap a tenth slower.
"""

import sqlite3
import time
from pathlib import Path

_RETRY_SECONDS = 0.002  # SQLite's own waits grow so long that a busy writer would always win.


class ProcessLock:
    """Only one thread may use it at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None

    def acquire(self, seconds: float) -> None:
        """Raises SQLite's “database is locked” if it has not come free by then."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                self._connect().execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(_RETRY_SECONDS)

    def release(self) -> None:
        self._connect().rollback()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._path.touch(mode=0o600)
            connection = sqlite3.connect(self._path, timeout=0, check_same_thread=False)
            connection.execute("PRAGMA journal_mode = OFF")
            self._connection = connection
        return self._connection

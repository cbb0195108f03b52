"""Checksums of a database's rows. SQLite checks its own structure, but not what the rows hold.

A backup carries them in a table of its own. Each game has one, under "game" and its id, and
each other table has one under its name.
"""

import zlib
from collections import Counter
from collections.abc import Mapping

from scorebook.store.connection import Db

SCHEMA = "schema"
_GAME = "game "
_GAME_ID_COLUMNS = {
    "games": "id",
    "changes": "game_id",
    "results": "game_id",
    "money_edits": "game_id",
}

Checksums = Mapping[str, int]


def compute(db: Db) -> Checksums:
    sums: Counter[str] = Counter()
    tables = [name for name in db.table_names() if name != "checksums"]
    # Two different damaged bytes would be decoded alike.
    decode, db.conn.text_factory = db.conn.text_factory, bytes
    try:
        for row in db.execute("SELECT name, sql FROM sqlite_master WHERE tbl_name != 'checksums'"):
            sums[SCHEMA] += zlib.crc32(repr(row).encode())
        for table in tables:
            owner = _GAME_ID_COLUMNS.get(table)
            for game_id, *row in db.execute(f"SELECT {owner or 0}, * FROM [{table}]"):
                sums[f"{_GAME}{game_id}" if owner else table] += zlib.crc32(repr(row).encode())
    finally:
        db.conn.text_factory = decode
    return dict(sums)


def write(db: Db, sums: Checksums) -> None:
    remove(db)
    db.execute("CREATE TABLE checksums (part TEXT NOT NULL, sum INTEGER NOT NULL) STRICT")
    db.conn.executemany("INSERT INTO checksums VALUES (?, ?)", sums.items())


def read(db: Db) -> Checksums | None:
    """It is None for a copy that was made in format 1, or by hand."""
    if "checksums" not in db.table_names():
        return None
    return dict(db.execute("SELECT part, sum FROM checksums"))


def remove(db: Db) -> None:
    db.execute("DROP TABLE IF EXISTS checksums")


def differences(one: Checksums, other: Checksums) -> set[str]:
    return {part for part, _ in one.items() ^ other.items()}


def game_part(game_id: int) -> str:
    return f"{_GAME}{game_id}"

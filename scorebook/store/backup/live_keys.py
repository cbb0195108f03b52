"""Carrying today's keys into a restored backup, so that a restore lets nobody back in."""

from typing import NamedTuple

from scorebook.store import books
from scorebook.store.books import Book
from scorebook.store.connection import Db


class LiveKeys(NamedTuple):
    books: list[Book]
    replacements: list[tuple[str, str, str]]  # The rows of `replaced_keys`.


def read(db: Db) -> LiveKeys:
    replacements = db.execute("SELECT old_key, new_key, browser FROM replaced_keys").fetchall()
    return LiveKeys([book for book, _ in books.with_game_counts(db)], replacements)


def carry_over(db: Db, live: LiveKeys) -> list[str]:
    """Returns the names of the restored books that the live data does not have.

    Every replacement is kept, even of a book that this backup lacks, for the next restore.
    """
    db.conn.executemany("INSERT OR REPLACE INTO replaced_keys VALUES (?, ?, ?)", live.replacements)
    by_key = {book.key: book for book in live.books}
    by_uid = {book.uid: book for book in live.books}
    unknown = []
    for book, _ in books.with_game_counts(db):
        key = _newest(db, book.key)
        today = by_key.get(key) or by_uid.get(book.uid)
        if today is None:
            unknown.append(book.name)
            today = book._replace(key=key, watch_key=_newest(db, book.watch_key))
        db.execute(
            """UPDATE books SET origin = iif(key = :key, origin, NULL), uid = :uid, key = :key,
                   watch_key = :watch_key, watchers_see_money = :watchers_see_money
               WHERE id = :id""",
            {**today._asdict(), "id": book.id},
        )
    return unknown


def _newest(db: Db, key: str) -> str:
    found = db.execute(
        """WITH RECURSIVE chain (key) AS (
               SELECT ? UNION SELECT new_key FROM replaced_keys JOIN chain ON old_key = key
           ) SELECT key FROM chain WHERE key NOT IN (SELECT old_key FROM replaced_keys)""",
        [key],
    ).fetchone()
    return str(found[0]) if found else key

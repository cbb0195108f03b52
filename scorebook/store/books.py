"""Books and their keys."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from scorebook.rules.ids import ALPHABET, KEY_LENGTH
from scorebook.rules.names import MAX_TITLE
from scorebook.store.connection import Db, bump_versions

_COLUMNS = (
    "id, key, watch_key, name, uid, old_storage, currency, watchers_see_money, is_named,"
    " names_as_of"
)
_AWAITS_IMPORT = "import "
_PEOPLE_IN_A_NAME = 4


class Book(NamedTuple):
    id: int
    key: str
    watch_key: str
    name: str
    uid: str  # It outlasts new keys and restores, and no other book ever has it.
    old_storage: str = ""  # What phones kept its games under in format 2.
    currency: str = ""
    watchers_see_money: bool = False  # The watch link may read the standings and the money.
    is_named: bool = False  # Someone has chosen its name.
    names_as_of: int = 0  # The time of its latest rename or merge.


def _new_key() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(KEY_LENGTH))


def _first_book(db: Db, where: str, *values: object) -> Book | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM books WHERE {where}", values).fetchone()
    return Book(*row) if row else None


def find(db: Db, key: str) -> Book | None:
    """The book with this scoring key or watch key. The caller must check which one it is."""
    return _first_book(db, "key = ? OR watch_key = ?", key, key)


def find_by_origin(db: Db, origin: str) -> Book | None:
    """The book that was created with this `origin`, unless its name or key has changed since."""
    return _first_book(db, "origin = ?", origin)


def create(db: Db, name: str, origin: str | None = None) -> Book:
    key, watch_key, uid = _new_key(), _new_key(), secrets.token_hex(8)
    made = db.table("books").insert(
        {"key": key, "watch_key": watch_key, "name": name, "uid": uid, "origin": origin}
    )
    return Book(made.last_rowid or 0, key, watch_key, name, uid)


def origin_of_import() -> str:
    """It marks a book that is waiting for a file to give it a name."""
    return _AWAITS_IMPORT + _new_key()


def name_after(people: Sequence[str]) -> str:
    return ", ".join(people[:_PEOPLE_IN_A_NAME])[:MAX_TITLE]


def name_after_import(db: Db, book: int) -> None:
    """Such a book is named for its first players, as one that starts with a game is."""
    found = db.execute(
        "SELECT name FROM players WHERE book_id = ? AND identity IS NOT NULL ORDER BY id",
        [book],
    )
    if name := name_after([name for (name,) in found]):
        db.execute(
            "UPDATE books SET name = ?, origin = NULL WHERE id = ? AND origin LIKE ?",
            [name, book, f"{_AWAITS_IMPORT}%"],
        )


def name_after_first_game(db: Db, book: int) -> None:
    """Until someone chooses its name, a book follows any mending of its first players' names."""
    found = db.execute(
        """SELECT name FROM results JOIN players ON id = player_id
           WHERE game_id = (SELECT min(id) FROM games WHERE book_id = ? AND batch = '')
           ORDER BY seat""",
        [book],
    )
    if name := name_after([name for (name,) in found]):
        db.execute("UPDATE books SET name = ? WHERE id = ? AND NOT is_named", [name, book])


def remove_if_empty(db: Db, book: Book) -> None:
    if not db.table("players").count_where("book_id = ?", [book.id]):
        db.table("books").delete_where("id = ?", [book.id])


def any_exist(db: Db) -> bool:
    return db.table("books").count > 0


def with_game_counts(db: Db) -> list[tuple[Book, int]]:
    """Every book with its number of games, starting with the one that has the most."""
    rows = db.execute(
        f"""SELECT {_COLUMNS}, (SELECT count(*) FROM games
                                WHERE book_id = books.id AND batch = '' AND deleted = 0) AS games
            FROM books ORDER BY games DESC, id"""
    )
    return [(Book(*row[:-1]), row[-1]) for row in rows]


def rename(db: Db, book: Book, name: str) -> None:
    db.table("books").update(book.id, {"name": name, "origin": None, "is_named": True})


def set_currency(db: Db, book: Book, label: str) -> None:
    db.table("books").update(book.id, {"currency": label})
    bump_versions(db, "book_id = ?", book.id)


def let_watchers_see_money(db: Db, book: Book, allowed: bool) -> None:
    db.table("books").update(book.id, {"watchers_see_money": allowed})
    bump_versions(db, "book_id = ?", book.id)


def replace_watch_key(db: Db, book: Book) -> None:
    """No browser is led from the old key to the new one. A restore needs to know of the change."""
    key = _new_key()
    db.execute(
        "INSERT INTO replaced_keys SELECT watch_key, ?, '' FROM books WHERE id = ?", [key, book.id]
    )
    db.table("books").update(book.id, {"watch_key": key})


def replace_both_keys(db: Db, book: Book, browser: str) -> str:
    """Returns the new scoring key. The watch key goes too, because the old key could read it."""
    key = _new_key()
    db.table("books").update(book.id, {"key": key, "origin": None})
    db.table("replaced_keys").insert({"old_key": book.key, "new_key": key, "browser": browser})
    replace_watch_key(db, book)
    return key


def latest_key(db: Db, key: str, browser: str) -> str:
    """Follows `key` through the replacements that this browser made, and no others."""
    while found := db.execute(
        "SELECT new_key FROM replaced_keys WHERE old_key = ? AND browser = ?", [key, browser]
    ).fetchone():
        key = found[0]
    return key

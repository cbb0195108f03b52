"""Rules saved under a name. A game keeps its own copy, so editing these rescores nothing."""

from typing import NamedTuple

from scorebook.rules.names import clean_name, identity
from scorebook.rules.phrase import Refusal
from scorebook.store.connection import Db

MAX_SAVED = 100


class HouseRules(NamedTuple):
    id: int
    kind: str
    name: str
    rules: str  # Such as “rounds=7 stake=2”.


def in_book(db: Db, book: int) -> list[HouseRules]:
    rows = db.execute(
        "SELECT id, kind, name, rules FROM house_rules WHERE book_id = ? ORDER BY kind, identity",
        [book],
    )
    return [HouseRules(*row) for row in rows]


def save(db: Db, book: int, kind: str, typed_name: str, rules: str, id: int | None = None) -> None:
    """Add a set of rules, or change the set that has this `id`."""
    name, saved = clean_name(typed_name), in_book(db, book)
    for other in saved:
        if other.id != id and (other.kind, identity(other.name)) == (kind, identity(name)):
            if id is None and other.rules == rules:
                return
            raise Refusal(
                "name-taken",
                "There are already rules named %(name)s. Choose another name.",
                name=other.name,
            )
    if id is None and len(saved) >= MAX_SAVED:
        raise Refusal("limit", "A book can keep %(limit)s sets of rules at most.", limit=MAX_SAVED)
    db.execute(
        "INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?, ?, ?)",
        [id, book, kind, name, identity(name), rules],
    )


def remove(db: Db, saved: HouseRules) -> None:
    db.execute("DELETE FROM house_rules WHERE id = ?", [saved.id])

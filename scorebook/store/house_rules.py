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
    removed: bool


def in_book(db: Db, book: int) -> list[HouseRules]:
    """All the book's sets of rules, including those that were removed."""
    rows = db.execute(
        """SELECT id, kind, name, rules, removed FROM house_rules
           WHERE book_id = ? ORDER BY kind, identity""",
        [book],
    )
    return [HouseRules(*row) for row in rows]


def save(db: Db, book: int, kind: str, typed_name: str, rules: str, id: int | None = None) -> None:
    """Add a set of rules, or change the set that has this `id` and bring it back if removed."""
    name = clean_name(typed_name)
    others = [each for each in in_book(db, book) if each.id != id and not each.removed]
    for other in others:
        if (other.kind, identity(other.name)) == (kind, identity(name)):
            if id is None and other.rules == rules:
                return
            raise Refusal(
                "name-taken",
                "There are already rules named %(name)s. Choose another name.",
                name=other.name,
            )
    if len(others) >= MAX_SAVED:
        raise Refusal("limit", "A book can keep %(limit)s sets of rules at most.", limit=MAX_SAVED)
    db.execute(
        """INSERT OR REPLACE INTO house_rules (id, book_id, kind, name, identity, rules)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [id, book, kind, name, identity(name), rules],
    )


def remove(db: Db, saved: HouseRules) -> None:
    """They can be brought back. Their identity changes so that their name is free meanwhile."""
    unused = f"{identity(saved.name)}\n{saved.id}"
    db.table("house_rules").update(saved.id, {"removed": True, "identity": unused})


def link_game(db: Db, game_id: int, saved: HouseRules) -> None:
    """Note that a game was played by these rules, which will not show once they are edited."""
    db.table("games").update(game_id, {"house_rules_id": saved.id})


def linked_id(db: Db, game_id: int) -> int | None:
    id: int | None = db.table("games").get(game_id)["house_rules_id"]
    return id

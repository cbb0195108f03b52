"""The imports that a book has had, and taking one back."""

from typing import NamedTuple

from scorebook.store import games
from scorebook.store.connection import Db, bump_versions

MOST_LISTED = 20

_WAS_CHANGED = "(edited OR EXISTS (SELECT 1 FROM changes WHERE game_id = games.id AND number > 0))"


class PastImport(NamedTuple):
    id: int
    date: str
    games: int
    changed_games: int  # Those that were corrected, played on, titled or redated in the book.
    replacing_games: int
    payments: int
    players: str  # The first few of its first game, to tell it from others.


def _select(db: Db, book: int, rest: str, *values: object) -> list[PastImport]:
    found = db.execute(
        f"""SELECT id, date,
                (SELECT count(*) FROM games WHERE import_id = imports.id AND NOT deleted),
                (SELECT count(*) FROM games
                 WHERE import_id = imports.id AND NOT deleted AND {_WAS_CHANGED}),
                (SELECT count(replaces) FROM games WHERE import_id = imports.id AND NOT deleted),
                (SELECT count(*) FROM payments WHERE import_id = imports.id AND NOT taken_back),
                (SELECT coalesce(group_concat(name, ', '), '')
                 FROM results JOIN players ON players.id = player_id
                 WHERE seat < 4
                   AND game_id = (SELECT min(id) FROM games WHERE import_id = imports.id))
            FROM imports WHERE book_id = ? {rest}""",
        [book, *values],
    )
    return [PastImport(*each) for each in found]


def latest(db: Db, book: int) -> list[PastImport]:
    return _select(db, book, "ORDER BY id DESC LIMIT ?", MOST_LISTED)


def find(db: Db, book: int, id: int) -> PastImport | None:
    found = _select(db, book, "AND id = ?", id)
    return found[0] if found else None


def take_back(db: Db, book: int, id: int) -> None:
    """What the file brought goes. A game that was changed goes among the deleted games instead."""
    replaced = games.select(
        db,
        "deleted AND id IN (SELECT replaces FROM games WHERE import_id = :id AND NOT deleted)",
        id=id,
    )
    # A later version that replaced one of its games now stands in for the one before that.
    db.execute(
        """UPDATE games SET replaces = (SELECT replaces FROM games ours WHERE id = games.replaces)
           WHERE replaces IN (SELECT id FROM games WHERE import_id = ?)""",
        [id],
    )
    db.table("games").delete_where(f"import_id = ? AND NOT {_WAS_CHANGED}", [id])
    db.execute("UPDATE games SET deleted = 1, import_id = NULL WHERE import_id = ?", [id])
    for row in replaced:
        if not games.live_copy(db, row):
            games.set_deleted(db, row, False)
    db.table("payments").delete_where("import_id = ?", [id])
    # The row stays, without an identity, because another game's log may still name the player.
    db.execute(
        """UPDATE players SET identity = NULL WHERE import_id = ?
           AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = players.id)
           AND id NOT IN (SELECT payer_id FROM payments UNION SELECT payee_id FROM payments)""",
        [id],
    )
    db.table("imports").delete_where("id = ?", [id])
    bump_versions(db, "book_id = ?", book)

"""A book's people. Logs name them by id, so renaming or merging rewrites no log."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scorebook.rules.names import identity, tidy_name
from scorebook.rules.phrase import Refusal
from scorebook.store.connection import Db, touch

MAX_PLAYERS = 1000


class Player(NamedTuple):
    id: int
    name: str
    retired: bool


def of_book(db: Db, book: int) -> list[Player]:
    rows = db.execute(
        """SELECT id, name, retired FROM players
           WHERE book_id = ? AND identity IS NOT NULL AND NOT staged ORDER BY identity""",
        [book],
    )
    return [Player(id, name, bool(retired)) for id, name, retired in rows]


def on_offer(db: Db, book: int) -> list[str]:
    """The names to suggest for a seat."""
    return [player.name for player in of_book(db, book) if not player.retired]


def names(db: Db, ids: Collection[int]) -> dict[int, str]:
    """What each is called today."""
    rows = db.execute(
        f"""SELECT p.id, coalesce(m.name, p.name) FROM players p
            LEFT JOIN players m ON m.id = p.merged_into
            WHERE p.id IN ({",".join("?" * len(ids))})""",
        list(ids),
    )
    return dict(rows)


def _named(db: Db, book: int, name: str) -> int | None:
    row = db.execute(
        "SELECT id FROM players WHERE book_id = ? AND identity = ?", [book, identity(name)]
    ).fetchone()
    return int(row[0]) if row else None


def enrol(db: Db, book: int, seated: Sequence[str], staged: bool = False) -> list[int]:
    """The ids of these people, adding those who are new to the book."""
    ids = [_named(db, book, name) or _add(db, book, name, staged) for name in seated]
    if not staged:
        db.conn.executemany(
            "UPDATE players SET staged = 0 WHERE id = ? AND staged", [[id] for id in ids]
        )
    return ids


def _add(db: Db, book: int, name: str, staged: bool) -> int:
    counted = db.execute("SELECT count(identity) FROM players WHERE book_id = ?", [book])
    if counted.fetchone()[0] >= MAX_PLAYERS:
        raise Refusal("limit", "A book can have %(limit)s players at most.", limit=MAX_PLAYERS)
    added = db.execute(
        "INSERT INTO players (book_id, name, identity, staged) VALUES (?, ?, ?, ?)",
        [book, name, identity(name), staged],
    )
    return added.lastrowid or 0


def rename(db: Db, book: int, player: Player, text: str) -> None:
    name = tidy_name(text)
    if (other := _named(db, book, name)) and other != player.id:
        raise Refusal(
            "name-taken",
            "This book already has %(name)s. If they are one person, merge them.",
            name=names(db, [other])[other],
        )
    db.execute(
        "UPDATE players SET name = ?, identity = ? WHERE id = ?", [name, identity(name), player.id]
    )
    _touch_games(db, book)


def set_retired(db: Db, player: Player, retired: bool) -> None:
    db.execute("UPDATE players SET retired = ? WHERE id = ?", [retired, player.id])


def merge(db: Db, book: int, player: Player, into: Player) -> None:
    """`player`'s games become `into`'s."""
    if player.id == into.id:
        raise Refusal("two-seats", "Choose another player to merge with.")
    together = db.execute(
        """SELECT date, deleted FROM results a JOIN results b USING (game_id)
           JOIN games ON id = game_id
           WHERE a.player_id = ? AND b.player_id = ? ORDER BY deleted LIMIT 1""",
        [player.id, into.id],
    ).fetchone()
    if together and together[1]:
        raise Refusal(
            "two-seats",
            "They both sat in a deleted game of %(date)s. Bring it back and change a name there.",
            date=together[0],
        )
    if together:
        raise Refusal(
            "two-seats",
            "%(one)s and %(other)s both sat in a game on %(date)s, so they are two people.",
            one=player.name,
            other=into.name,
            date=together[0],
        )
    _touch_games(db, book)
    ids = {"old": player.id, "new": into.id}
    db.execute(
        """UPDATE players SET merged_into = :new, identity = NULL
           WHERE id = :old OR merged_into = :old""",
        ids,
    )
    db.execute("UPDATE results SET player_id = :new WHERE player_id = :old", ids)


def _touch_games(db: Db, book: int) -> None:
    # Any game of the book may name them in its log, even one they no longer sit in.
    touch(db, "book_id = ?", book)

"""Edits that moved the money of a game that was from an earlier day, or had been paid for."""

import json
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from scorebook.rules.numbers import Hundredths
from scorebook.store import players
from scorebook.store.connection import Db


class EditKind(StrEnum):
    """The values are stored."""

    CHANGED = auto()
    REOPENED = auto()
    DELETED = auto()
    RESTORED = auto()


class MoneyEdit(NamedTuple):
    date: str
    what: EditKind
    game_uid: str
    game_kind: str
    game_title: str
    game_date: str
    moved: dict[str, Hundredths]  # What it added to each balance.
    after_payment: int  # The id of the latest payment at the time.


def nets(db: Db, game_id: int) -> Counter[int]:
    """What a game adds to balances as it is stored now, by player id."""
    found = db.execute(
        """SELECT player_id, net FROM results JOIN games ON id = game_id
           WHERE game_id = ? AND net != 0 AND NOT deleted""",
        [game_id],
    )
    return Counter(dict(found))


def any_for(db: Db, game_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM money_edits WHERE game_id = ?", [game_id]).fetchone())


def note(db: Db, game_id: int, date: str, what: EditKind, before: Mapping[int, int]) -> None:
    """Call this once the edit is stored, with what `nets` gave before it."""
    moved = nets(db, game_id)
    moved.subtract(before)
    if pairs := [(player, amount) for player, amount in moved.items() if amount]:
        db.execute(
            """INSERT INTO money_edits (game_id, date, what, moved, after_payment)
               SELECT ?, ?, ?, ?, coalesce(max(id), 0) FROM payments""",
            [game_id, date, what, json.dumps(pairs)],
        )


def between(db: Db, book: int, since: str, until: str) -> list[MoneyEdit]:
    """Those made from `since` up to but not including `until`, with the latest first."""
    found = db.execute(
        """SELECT edits.date, what, uid, kind, title, games.date, moved, after_payment
           FROM money_edits edits CROSS JOIN games ON games.id = game_id
           WHERE book_id = ? AND edits.date >= ? AND edits.date < ? ORDER BY edits.id DESC""",
        [book, since, until],
    )
    return [
        MoneyEdit(date, EditKind(what), uid, kind, title, game_date, read_moved(db, moved), after)
        for date, what, uid, kind, title, game_date, moved, after in found.fetchall()
    ]


def read_moved(db: Db, text: str) -> dict[str, Hundredths]:
    moved: Counter[str] = Counter()
    for id, amount in json.loads(text):
        moved[players.current_names(db, [id])[0]] += amount
    return dict(moved.most_common())

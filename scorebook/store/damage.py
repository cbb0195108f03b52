"""Finding the games whose stored rows have been damaged, and keeping them out of the way."""

import logging
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from typing import NamedTuple

from scorebook.rules.games.catalogue import DEFAULT, GAMES
from scorebook.rules.lineup import MOST_COLUMNS
from scorebook.rules.options import Rules
from scorebook.rules.sheet import Status
from scorebook.rules.summary import Role
from scorebook.store import games, money_edits, results
from scorebook.store.connection import Db, bump_versions
from scorebook.store.games import DamagedGame, StoredGame

_UNKNOWN_DATE = "1970-01-01"
# The values of `games.damaged`. A mark of the second kind goes as soon as the log can be read.
_CHANGED, _UNREADABLE = 1, 2


class _Details(NamedTuple):
    """The columns of a game that a page cannot show unless they make sense."""

    uid: str
    kind: str
    date: str
    status: str


def game_ids(db: Db, where: str = "TRUE") -> list[int]:
    return [id for (id,) in db.execute(f"SELECT id FROM games WHERE batch = '' AND {where}")]


def marked(db: Db) -> list[int]:
    """Once a damaged game has been deleted, nobody need be told of it again."""
    return game_ids(db, "damaged AND NOT deleted")


def replay(db: Db, game_id: int) -> StoredGame | None:
    """The game as its log now reads, even if it is marked. It is None if it cannot be read."""
    found = games.select(db, "id = :id", id=game_id)
    with suppress(DamagedGame):
        return games.load(db, found[0]._replace(damaged=False)) if found else None
    return None


@contextmanager
def despite_our_faults(game_id: int) -> Iterator[None]:
    """A bug that one game meets says nothing of its data, and must not stop a backup."""
    try:
        yield
    except (sqlite3.Error, MemoryError):
        raise
    except Exception:
        logging.getLogger("scorebook").exception("Game %s could not be checked.", game_id)


def is_damaged(db: Db, game_id: int) -> bool:
    """Whether its log cannot be replayed, or gives other results than were stored with it."""
    with despite_our_faults(game_id):
        game = replay(db, game_id)
        return not (game and _can_be_listed(db, game_id) and results.match(db, game_id, game.sheet))
    return False


def unlistable(db: Db, book: int) -> list[int]:
    """The unmarked games that would break a page that lists them. It replays none."""
    ids = game_ids(db, f"book_id = {book} AND NOT damaged")
    return [id for id in ids if not _can_be_listed(db, id)]


def mark(db: Db, game_id: int, has_changed: bool = False) -> None:
    """Leave its log as it is, and make the rest safe for the pages that list it.

    A finished game keeps its stored result if that can be read, so that no debt vanishes.
    One that was ended before any round holds no score, so it joins the deleted games. Format 2
    took such games even from a table at which they could not be played.
    `has_changed` says that a checksum has shown the damage.
    """
    why = _CHANGED
    with despite_our_faults(game_id):
        if not has_changed and _can_be_listed(db, game_id) and not replay(db, game_id):
            why = _UNREADABLE
    details = _readable_details(db, game_id)
    if not _has_readable_results(db, game_id):
        db.execute("DELETE FROM results WHERE game_id = ?", [game_id])
    if not _has_readable_money_edits(db, game_id):
        db.execute("DELETE FROM money_edits WHERE game_id = ?", [game_id])
    rules = Rules(GAMES[details.kind].defaults).as_text()
    db.execute(
        """UPDATE games SET damaged = :why, uid = :uid, kind = :kind, date = :date,
               deleted = deleted OR (:is_unreadable AND NOT playing AND rounds = 0),
               rules = :rules, playing = 0, status = 'finished',
               rounds = iif(playing OR id NOT IN (SELECT game_id FROM results), 0, rounds)
           WHERE id = :id""",
        {
            **details._asdict(),
            "rules": rules,
            "why": why,
            "is_unreadable": why == _UNREADABLE,
            "id": game_id,
        },
    )
    bump_versions(db, "id = ?", game_id)
    games.bump_earlier_games(db, game_id)


def mark_unsound(db: Db, ids: Iterable[int]) -> None:
    """Each is looked at again, since a restore may have replaced it after it was found."""
    for game_id in ids:
        if game_ids(db, f"id = {game_id} AND NOT damaged") and is_damaged(db, game_id):
            mark(db, game_id)


def unmark(db: Db, game: StoredGame) -> None:
    """Take a game from `replay` as it now reads."""
    games.save_results(db, game)
    db.execute("UPDATE games SET damaged = 0 WHERE id = ?", [game.row.id])
    bump_versions(db, "id = ?", game.row.id)
    games.bump_earlier_games(db, game.row.id)


def readable_again(db: Db) -> list[StoredGame]:
    """The games that were marked only because an earlier Scorebook could not replay them."""
    found: list[StoredGame] = []
    # The first test lets SQLite use its index of damaged games.
    for game_id in game_ids(db, f"damaged AND damaged = {_UNREADABLE}"):
        with despite_our_faults(game_id):
            if game := replay(db, game_id):
                found.append(game)
    return found


def remove_orphans(db: Db) -> None:
    """A row whose game id was changed would otherwise join a later game with that id."""
    for table in ("changes", "results", "money_edits"):
        db.execute(f"DELETE FROM {table} WHERE game_id NOT IN (SELECT id FROM games)")


def describe(db: Db, game_id: int) -> str:
    details = _readable_details(db, game_id)
    title, book = db.execute(
        """SELECT title, coalesce(name, '') FROM games LEFT JOIN books ON books.id = book_id
           WHERE games.id = ?""",
        [game_id],
    ).fetchone()
    return f"{title or GAMES[details.kind].title} of {details.date} in “{book}” ({details.uid})"


def _stored_details(db: Db, game_id: int) -> _Details:
    found = db.execute("SELECT uid, kind, date, status FROM games WHERE id = ?", [game_id])
    return _Details(*found.fetchone())


def _readable_details(db: Db, game_id: int) -> _Details:
    uid, kind, day, status = _stored_details(db, game_id)
    return _Details(
        uid if re.fullmatch(r"[\w-]+", uid) else f"g{game_id:013}",
        kind if kind in GAMES else DEFAULT.name,
        day if _is_date(day) else _UNKNOWN_DATE,
        status if status in list(Status) else Status.FINISHED,
    )


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _can_be_listed(db: Db, game_id: int) -> bool:
    return (
        _readable_details(db, game_id) == _stored_details(db, game_id)
        and _has_readable_results(db, game_id)
        and _has_readable_money_edits(db, game_id)
    )


def _has_readable_results(db: Db, game_id: int) -> bool:
    found = db.execute(
        """SELECT players.id, place, role, calls, net FROM results
           LEFT JOIN players ON players.id = player_id
                AND book_id = (SELECT book_id FROM games WHERE id = game_id)
           WHERE game_id = ?""",
        [game_id],
    ).fetchall()
    try:
        for player_id, place, role, calls, _ in found:
            Role(role)
            results.read_calls(calls)
            if player_id is None or not 0 <= place <= MOST_COLUMNS:
                return False
    except ValueError:
        return False
    return not sum(net for *_, net in found)


def _has_readable_money_edits(db: Db, game_id: int) -> bool:
    found = db.execute("SELECT date, what, moved FROM money_edits WHERE game_id = ?", [game_id])
    try:
        for day, what, moved in found.fetchall():
            date.fromisoformat(day)
            money_edits.EditKind(what)
            money_edits.read_moved(db, moved)
    except (LookupError, TypeError, ValueError):
        return False
    return True

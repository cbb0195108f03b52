"""Finding the games whose stored rows have been damaged, and keeping them out of the way."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from scorebook.rules.games.catalogue import DEFAULT, GAMES
from scorebook.rules.lineup import MOST_COLUMNS
from scorebook.rules.options import Rules
from scorebook.rules.summary import Role
from scorebook.store import games, results
from scorebook.store.connection import Db, bump_versions, is_disk_error
from scorebook.store.games import GAME_COLUMNS, DamagedGame, GameRow, StoredGame

_UNKNOWN_DATE = "1970-01-01"


class _Details(NamedTuple):
    uid: str
    kind: str
    date: str
    title: str
    note: str


def game_ids(db: Db, where: str = "TRUE") -> list[int]:
    return [id for (id,) in db.execute(f"SELECT id FROM games WHERE batch = '' AND {where}")]


def marked(db: Db) -> list[int]:
    """Once a damaged game has been deleted, nobody need be told of it again."""
    return game_ids(db, "damaged AND NOT deleted")


def replay(db: Db, game_id: int) -> StoredGame | None:
    """The game as its log now reads, even if it is marked. It is None if it cannot be read."""
    with _ignoring_unreadable_rows():
        found = db.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE id = ?", [game_id]).fetchone()
        return games.load(db, GameRow(*found)._replace(damaged=False)) if found else None
    return None


def is_sound(db: Db, game_id: int) -> bool:
    """Whether its log can be replayed, and gives the results that were stored with it."""
    game = replay(db, game_id)
    if game and _readable_details(db, game_id).date == game.row.date:
        with _ignoring_unreadable_rows():
            return results.match(db, game_id, game.sheet)
    return False


@contextmanager
def _ignoring_unreadable_rows() -> Iterator[None]:
    try:
        yield
    except (DamagedGame, sqlite3.Error) as error:
        if is_disk_error(error):
            raise


def mark(db: Db, game_id: int) -> None:
    """Leave its log as it is, and make the rest safe for the pages that list it.

    A finished game keeps its stored result if that can be read, so that no debt vanishes.
    """
    details = _readable_details(db, game_id)
    if not _has_readable_results(db, game_id):
        db.execute("DELETE FROM results WHERE game_id = ?", [game_id])
    rules = Rules(GAMES[details.kind].defaults).as_text()
    db.execute(
        """UPDATE games SET damaged = 1, uid = :uid, kind = :kind, date = :date, title = :title,
               note = :note, rules = :rules, playing = 0, status = 'finished',
               rounds = iif(playing OR id NOT IN (SELECT game_id FROM results), 0, rounds)
           WHERE id = :id""",
        {**details._asdict(), "rules": rules, "id": game_id},
    )
    bump_versions(db, "id = ?", game_id)
    games.bump_earlier_games(db, game_id)


def mark_unsound(db: Db, ids: Iterable[int]) -> None:
    """Each is looked at again, since a restore may have replaced it after it was found."""
    for game_id in ids:
        if game_ids(db, f"id = {game_id} AND NOT damaged") and not is_sound(db, game_id):
            mark(db, game_id)


def unmark(db: Db, game: StoredGame) -> None:
    """Take a game from `replay` as it now reads."""
    games.save_results(db, game)
    db.execute("UPDATE games SET damaged = 0 WHERE id = ?", [game.row.id])
    bump_versions(db, "id = ?", game.row.id)
    games.bump_earlier_games(db, game.row.id)


def remove_orphans(db: Db) -> None:
    """A row whose game id was changed would otherwise join a later game with that id."""
    for table in ("changes", "results", "money_edits"):
        db.execute(f"DELETE FROM {table} WHERE game_id NOT IN (SELECT id FROM games)")


def describe(db: Db, game_id: int) -> str:
    details = _readable_details(db, game_id)
    (book,) = db.execute(
        "SELECT cast(name AS BLOB) FROM books WHERE id = (SELECT book_id FROM games WHERE id = ?)",
        [game_id],
    ).fetchone() or (b"",)
    name = details.title or GAMES[details.kind].title
    return f"{name} of {details.date} in “{book.decode(errors='replace')}” ({details.uid})"


def _readable_details(db: Db, game_id: int) -> _Details:
    columns = ", ".join(f"cast({name} AS BLOB)" for name in _Details._fields)
    found = db.execute(f"SELECT {columns} FROM games WHERE id = ?", [game_id]).fetchone()
    uid, kind, day, title, note = (each.decode(errors="replace") for each in found)
    try:
        day = date.fromisoformat(day).isoformat()
    except ValueError:
        day = _UNKNOWN_DATE
    uid = uid if re.fullmatch(r"[\w-]+", uid) else f"g{game_id:013}"
    return _Details(uid, kind if kind in GAMES else DEFAULT.name, day, title, note)


def _has_readable_results(db: Db, game_id: int) -> bool:
    found = db.execute(
        """SELECT players.id, place, cast(role AS BLOB), cast(calls AS BLOB), net FROM results
           LEFT JOIN players ON players.id = player_id
                AND book_id = (SELECT book_id FROM games WHERE id = game_id)
           WHERE game_id = ?""",
        [game_id],
    ).fetchall()
    try:
        for player_id, place, role, calls, _ in found:
            Role(role.decode())
            results.read_calls(calls.decode())
            if player_id is None or not 0 <= place <= MOST_COLUMNS:
                return False
    except ValueError:
        return False
    return not sum(net for *_, net in found)

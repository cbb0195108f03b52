"""A book's tables: which games are being played just now, and who is at them or waiting."""

import json
from datetime import date, timedelta
from typing import NamedTuple

from scorebook.store import games
from scorebook.store.connection import Db, now
from scorebook.store.games import LATEST_FIRST, GameRow, StoredGame
from scorebook.store.players import IS_LISTED

MOST_ON_TV = 6
_RECENT_MS = 6 * 3600 * 1000
_IDLE_MS = 30 * 60 * 1000  # A game with no tap for this long is taken to have been left.
_LONGEST_BREAK_MS = 60 * 60 * 1000
_BETWEEN_GAMES_MS = 10 * 60 * 1000
_REGULARS_WITHIN = timedelta(days=7)
_IN_PLAY = "book_id = :book AND batch = '' AND deleted = 0 AND playing = 1"
# The clock may have been set back, so a stored time can be ahead of it by a little or by years.
_IS_RECENT = f"min(abs(played_at - :now), abs(added_at - :now)) < {_RECENT_MS}"
# Most of its players have begun another game since its last tap.
_IS_ABANDONED = """EXISTS (
    SELECT 1 FROM games later
    WHERE later.id > games.id AND +later.book_id = games.book_id AND NOT later.deleted
      AND later.started_at >= games.played_at AND later.played_order > games.played_order
      AND (SELECT count(*) FROM results WHERE game_id = games.id) < 2 * (
          SELECT count(*) FROM results a JOIN results b USING (player_id)
          WHERE a.game_id = games.id AND b.game_id = later.id))"""


class Neighbours(NamedTuple):
    newer: str | None  # The game that a phone which still shows this one should be told about.
    seated_twice: list[str]  # Those of this game's players who also sit at another table.


def being_played(db: Db, book: int) -> list[GameRow]:
    """The games in play that were started, played on or added lately, in the order they began."""
    latest = f"""{_IN_PLAY} AND {_IS_RECENT} AND NOT {_IS_ABANDONED}
                 ORDER BY {LATEST_FIRST} LIMIT {MOST_ON_TV}"""
    return sorted(games.select(db, latest, book=book, now=now()))


def had_another_table(db: Db, row: GameRow) -> bool:
    """Whether other people played beside this game, or, once it is over, beside one before it."""
    found = db.execute(
        f"""SELECT 1 FROM games this
            JOIN games ours USING (book_id, batch, deleted)
            JOIN games theirs USING (book_id, batch, deleted)
            WHERE this.id = ? AND ours.date BETWEEN date(this.date, '-1 day') AND this.date
              AND iif(this.playing, ours.id = this.id,
                      ours.played_at > this.played_at - {_RECENT_MS})
              AND theirs.date BETWEEN date(ours.date, '-1 day') AND date(ours.date, '+1 day')
              AND NOT theirs.playing AND theirs.rounds > 0
              AND theirs.started_at BETWEEN 1 AND ours.played_at
              AND theirs.played_at > ours.started_at AND ours.started_at > 0
              AND NOT EXISTS (SELECT 1 FROM results a JOIN results b USING (player_id)
                              WHERE a.game_id = ours.id AND b.game_id = theirs.id)""",
        [row.id],
    )
    return found.fetchone() is not None


def is_anyone_playing(db: Db) -> bool:
    """In any book. A table that has just finished a game may be about to begin the next."""
    found = db.execute(
        "SELECT 1 FROM games WHERE NOT deleted AND abs(played_at - ?) < iif(playing, ?, ?)",
        [now(), _LONGEST_BREAK_MS, _BETWEEN_GAMES_MS],
    )
    return found.fetchone() is not None


def neighbours(db: Db, game: StoredGame) -> Neighbours:
    """Another table's game is never offered as the next one."""
    row, seats = game.row, len(game.sheet.players)
    others = db.execute(
        f"""SELECT uid, follows = :id, {_IS_RECENT},
                   -- It came after ours, and is not an import or an earlier game sent late.
                   id > :id AND started_at > 0 AND (SELECT started_at FROM games WHERE id = :id)
                       NOT BETWEEN started_at + 1 AND added_at,
                   started_at > (SELECT played_at + :idle FROM games WHERE id = :id),
                   (SELECT json_group_array(name) FROM results theirs
                    JOIN results ours USING (player_id) JOIN players ON players.id = player_id
                    WHERE theirs.game_id = games.id AND ours.game_id = :id
                      AND theirs.role = '' AND ours.role = '')
            FROM games WHERE {_IN_PLAY} AND id != :id AND (+id > :id OR {_IS_RECENT})
            ORDER BY +id""",
        {"book": row.book, "id": row.id, "now": now(), "idle": _IDLE_MS},
    )
    newer, twice = None, set()
    for uid, follows, is_recent, is_later, ours_was_left, names in others:
        shared = json.loads(names)
        is_same_table = 2 * len(shared) > seats
        takes_its_place = is_later and (is_same_table or ours_was_left)
        is_next = takes_its_place if game.sheet.playing else follows
        if is_next:
            newer = uid
        if is_recent and game.sheet.playing:
            twice.update(shared)
    return Neighbours(newer, [name for name in game.sheet.players if name in twice])


def left_unfinished(db: Db, book: int, today: str) -> GameRow | None:
    """The game of an earlier day that the table may want to go on with.

    Once other games have been played since, it is offered for a week only.
    """
    latest = f"""{_IN_PLAY} AND date < :today AND (
                     date >= :week_ago OR played_order >= (
                         SELECT max(played_order) FROM games
                         WHERE book_id = :book AND batch = '' AND deleted = 0))
                 ORDER BY {LATEST_FIRST} LIMIT 1"""
    found = games.select(db, latest, book=book, today=today, week_ago=_a_week_before(today))
    return found[0] if found else None


def waiting(db: Db, row: GameRow) -> tuple[list[str], list[str]]:
    """Those who could sit in after this game: the past week's players, and the others.

    The first list starts with whoever has waited longest. The others may not be here at all.
    """
    found = db.execute(
        f"""SELECT name, (SELECT date || printf(' %012d', games.id) FROM results
                          JOIN games ON games.id = game_id AND batch = '' AND deleted = 0
                          WHERE player_id = players.id ORDER BY game_id DESC LIMIT 1)
            FROM players WHERE book_id = :book AND {IS_LISTED} AND NOT retired
              AND id NOT IN (SELECT player_id FROM results WHERE game_id = :id AND role = '')
              AND id NOT IN (SELECT player_id FROM games JOIN results ON game_id = games.id
                             WHERE {_IN_PLAY} AND {_IS_RECENT} AND role = '')
            ORDER BY identity""",
        {"book": row.book, "id": row.id, "now": now()},
    ).fetchall()
    last_played = {name: when or "" for name, when in found}
    by_wait = sorted(last_played, key=lambda name: last_played[name])
    regulars = [name for name in by_wait if last_played[name] >= _a_week_before(row.date)]
    return regulars, [name for name in reversed(by_wait) if name not in regulars]


def latest_players(db: Db, book: int, most: int) -> list[str]:
    """Those who have not retired, starting with the players of the game that was added last."""
    found = db.execute(
        f"""SELECT name FROM players WHERE book_id = ? AND {IS_LISTED} AND NOT retired
           ORDER BY (SELECT max(game_id) FROM results WHERE player_id = players.id) DESC, id
           LIMIT ?""",
        [book, most],
    )
    return [name for (name,) in found]


def _a_week_before(day: str) -> str:
    return (date.fromisoformat(day) - _REGULARS_WITHIN).isoformat()

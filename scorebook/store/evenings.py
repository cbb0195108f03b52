"""Evenings. One is the games of a date, and any that the table went on to after midnight."""

from datetime import date, timedelta

from scorebook.store.connection import Db, day_of
from scorebook.store.history import HAS_RESULT, GameFilter, HistoryRow

_LONGEST_PAUSE_MS = 6 * 3600 * 1000


class Evenings:
    def __init__(self, db: Db, book: int, utc_offset: int | None) -> None:
        self._db, self._book, self._utc_offset = db, book, utc_offset
        self._ends: dict[str, int] = {}

    def of(self, game: HistoryRow) -> str:
        """Its evening's date. An import that was given no date has none."""
        return "" if game.is_undated else self._of(game.row.date, game.started_at)

    def latest(self) -> str | None:
        """The last one in which a game was finished."""
        everything = GameFilter(self._book)
        found = self._db.execute(
            f"""SELECT date, started_at FROM games
                WHERE {everything.where()} AND {HAS_RESULT} AND NOT undated
                ORDER BY date DESC, started_at DESC LIMIT 1""",
            everything._asdict(),
        ).fetchone()
        return found and self._of(*found)

    def filter(self, day: str) -> GameFilter:
        return GameFilter(
            self._book,
            evening=day,
            begins_after=self._end(days_after(day, -1)),
            ends_at=self._end(day),
        )

    def _of(self, day: str, started_at: int) -> str:
        before = days_after(day, -1)
        return before if 0 < started_at <= self._end(before) else day

    def _end(self, day: str) -> int:
        """The latest time at which a game of the next date still belongs to this evening."""
        if day not in self._ends:
            games = GameFilter(self._book, since=day, until=day)
            found = self._db.execute(
                f"SELECT started_at FROM games WHERE {games.where()} AND started_at",
                games._asdict(),
            )
            # A game that was typed in on another day says nothing about the time.
            times = [time for (time,) in found if day_of(time, self._utc_offset) == day]
            self._ends[day] = max(times) + _LONGEST_PAUSE_MS if times else 0
        return self._ends[day]


def days_after(day: str, days: int) -> str:
    """A damaged date has no neighbours."""
    try:
        return (date.fromisoformat(day) + timedelta(days)).isoformat()
    except (ValueError, OverflowError):
        return ""

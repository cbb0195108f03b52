"""Evenings. One is the games of a date, and any that the table went on to after midnight."""

from datetime import date, datetime, timedelta, timezone

from scorebook.store.connection import Db, day_of
from scorebook.store.history import HAS_RESULT, GameFilter, HistoryRow

_LONGEST_PAUSE_MS = 6 * 3600 * 1000


class Evenings:
    def __init__(self, db: Db, book: int, utc_offset: int | None) -> None:
        self._db, self._book, self._utc_offset = db, book, utc_offset
        self._known: dict[str, range] = {}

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
        without, also = self._small_hours(days_after(day, -1)), self._small_hours(day)
        return GameFilter(self._book, evening=day)._replace(
            without_from=without.start,
            without_to=without.stop,
            also_from=also.start,
            also_to=also.stop,
        )

    def _of(self, day: str, started_at: int) -> str:
        before = days_after(day, -1)
        return before if started_at in self._small_hours(before) else day

    def _small_hours(self, day: str) -> range:
        """The times after midnight at which a game still belongs to this evening."""
        if day not in self._known:
            games = GameFilter(self._book, since=day, until=day)
            found = self._db.execute(
                f"SELECT started_at FROM games WHERE {games.where()} AND started_at",
                games._asdict(),
            )
            # A game that was typed in on another day says nothing about the time.
            times = [time for (time,) in found if day_of(time, self._utc_offset) == day]
            self._known[day] = (
                range(self._midnight_after(day), max(times) + _LONGEST_PAUSE_MS)
                if times
                else range(0)
            )
        return self._known[day]

    def _midnight_after(self, day: str) -> int:
        zone = None if self._utc_offset is None else timezone(timedelta(minutes=self._utc_offset))
        return (
            int(datetime.fromisoformat(days_after(day, 1)).replace(tzinfo=zone).timestamp()) * 1000
        )


def days_after(day: str, days: int) -> str:
    """A damaged date has no neighbours."""
    try:
        return (date.fromisoformat(day) + timedelta(days)).isoformat()
    except (ValueError, OverflowError):
        return ""

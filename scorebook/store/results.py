"""The copy of each game's figures that history and statistics read."""

from collections.abc import Sequence
from functools import lru_cache

from scorebook.rules.games.base import Called
from scorebook.rules.sheet import Sheet
from scorebook.rules.summary import finishes
from scorebook.store.connection import Db


def _figures(sheet: Sheet) -> tuple[object, ...]:
    return (
        sheet.record.rules.words(),
        bool(sheet.playing),
        sheet.status.value,
        len(sheet.scored),
        sheet.hidden,
        sheet.tenths,
    )


def differ(before: Sheet, after: Sheet) -> bool:
    """Most taps finish no round, and so leave the copy alone."""
    return _figures(before) != _figures(after) or finishes(before) != finishes(after)


def save(db: Db, game: int, sheet: Sheet, seated: Sequence[int]) -> None:
    db.execute(
        """UPDATE games SET rules = ?, playing = ?, status = ?, rounds = ?, hidden = ?, tenths = ?
           WHERE id = ?""",
        [*_figures(sheet), game],
    )
    db.conn.executemany(
        "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
        [
            (game, seat, seated[seat], finish.total, finish.place, _write_calls(finish.calls))
            for seat, finish in enumerate(finishes(sheet))
        ],
    )


def _write_calls(calls: Sequence[Called]) -> str:
    return " ".join(f"{call}/{won}/{made:d}" for call, won, made in calls)


def read_calls(text: str) -> list[Called]:
    return list(map(_read_call, text.split()))


@lru_cache(maxsize=2048)
def _read_call(word: str) -> Called:
    call, won, made = word.split("/")
    return Called(int(call), int(won), made == "1")

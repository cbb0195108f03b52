"""A copy of each game's results, so that history and statistics need not replay its log."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from scorebook.rules.games.base import CallResult
from scorebook.rules.sheet import Sheet
from scorebook.rules.summary import player_results
from scorebook.store.connection import Db


class Results(NamedTuple):
    game_columns: tuple[object, ...]
    player_rows: list[tuple[Any, ...]]  # Each begins with the player's name.

    @classmethod
    def of(cls, sheet: Sheet) -> "Results":
        return cls(_game_columns(sheet), _rows(sheet))


def _game_columns(sheet: Sheet) -> tuple[object, ...]:
    return (
        sheet.record.rules.as_text(),
        bool(sheet.playing),
        sheet.status.value,
        len(sheet.scored_lines),
        sheet.totals_hidden,
        sheet.has_tenths,
    )


def save(db: Db, game_id: int, results: Results, player_ids: Mapping[str, int]) -> None:
    db.execute(
        """UPDATE games SET rules = ?, playing = ?, status = ?, rounds = ?, hidden = ?, tenths = ?
           WHERE id = ?""",
        [*results.game_columns, game_id],
    )
    rows = results.player_rows
    db.execute("DELETE FROM results WHERE game_id = ? AND seat >= ?", [game_id, len(rows)])
    db.conn.executemany(
        "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(game_id, seat, player_ids[name], *rest) for seat, (name, *rest) in enumerate(rows)],
    )


def match(db: Db, game_id: int, sheet: Sheet) -> bool:
    """Whether the stored copy is what `save` would write."""
    stored_rules, *stored_columns = db.execute(
        "SELECT rules, playing, status, rounds, hidden, tenths FROM games WHERE id = ?", [game_id]
    ).fetchone()
    rows = db.execute(
        """SELECT name, total, place, calls, role, net, rounds_played, figures
           FROM results LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat""",
        [game_id],
    ).fetchall()
    _, *columns = _game_columns(sheet)
    # An option may have been added since the rules were stored.
    rules_match = set(stored_rules.split()) <= set(sheet.record.rules.as_text().split())
    return rules_match and stored_columns == columns and rows == _rows(sheet)


def _rows(sheet: Sheet) -> list[tuple[Any, ...]]:
    return [
        (name, total, place, _write_calls(calls), *rest, " ".join(figures))
        for name, total, place, calls, *rest, figures in player_results(sheet)
    ]


def _write_calls(calls: Sequence[CallResult]) -> str:
    return " ".join(f"{call}/{won}/{made:d}/{cost}" for call, won, made, cost in calls)


def read_calls(text: str) -> list[CallResult]:
    return list(map(_read_call, text.split()))


@lru_cache(maxsize=2048)
def _read_call(word: str) -> CallResult:
    call, won, made, cost = word.split("/")
    return CallResult(int(call), int(won), made == "1", int(cost))

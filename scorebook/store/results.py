"""A copy of each game's results, so that history and statistics need not replay its log."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain

from scorebook.rules.games.base import CallResult
from scorebook.rules.sheet import Sheet
from scorebook.rules.summary import player_results
from scorebook.store.connection import Db


def _game_columns(sheet: Sheet) -> tuple[object, ...]:
    return (
        sheet.record.rules.as_text(),
        bool(sheet.playing),
        sheet.status.value,
        len(sheet.scored_lines),
        sheet.totals_hidden,
        sheet.has_tenths,
    )


def differ(before: Sheet, after: Sheet) -> bool:
    """Whether the copy needs writing again. Most taps finish no round, so it rarely does."""
    if _game_columns(before) != _game_columns(after):
        return True
    return player_results(before) != player_results(after)


def save(db: Db, game_id: int, sheet: Sheet, player_ids: Mapping[str, int]) -> None:
    db.execute(
        """UPDATE games SET rules = ?, playing = ?, status = ?, rounds = ?, hidden = ?, tenths = ?
           WHERE id = ?""",
        [*_game_columns(sheet), game_id],
    )
    rows = _rows(game_id, sheet, player_ids)
    db.execute("DELETE FROM results WHERE game_id = ? AND seat >= ?", [game_id, len(rows)])
    db.conn.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def match(db: Db, game_id: int, sheet: Sheet, player_ids: Mapping[str, int | None]) -> bool:
    """Whether the stored copy is what `save` would write."""
    rows = _rows(game_id, sheet, player_ids)
    # SQLite does the comparing, because damaged text may not be UTF-8.
    (is_same,) = db.execute(
        f"""SELECT (playing, status, rounds, hidden, tenths) = (?, ?, ?, ?, ?)
                   AND (SELECT count(*) FROM results WHERE game_id = id) = ?
                   AND NOT EXISTS (VALUES {", ".join(["(?, ?, ?, ?, ?, ?, ?, ?, ?)"] * len(rows))}
                                   EXCEPT SELECT * FROM results WHERE game_id = games.id)
            FROM games WHERE id = ?""",
        [*_game_columns(sheet)[1:], len(rows), *chain.from_iterable(rows), game_id],
    ).fetchone()
    return bool(is_same)


def _rows(
    game_id: int, sheet: Sheet, player_ids: Mapping[str, int | None]
) -> list[tuple[object, ...]]:
    return [
        (game_id, seat, player_ids[name], total, place, _write_calls(calls), *rest)
        for seat, (name, total, place, calls, *rest) in enumerate(player_results(sheet))
    ]


def _write_calls(calls: Sequence[CallResult]) -> str:
    return " ".join(f"{call}/{won}/{made:d}/{cost}" for call, won, made, cost in calls)


def read_calls(text: str) -> list[CallResult]:
    return list(map(_read_call, text.split()))


@lru_cache(maxsize=2048)
def _read_call(word: str) -> CallResult:
    call, won, made, cost = word.split("/")
    return CallResult(int(call), int(won), made == "1", int(cost))

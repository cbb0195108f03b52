"""Per-player results of a game, stored for history and statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from scorebook.rules.games.base import CallResult
from scorebook.rules.numbers import Tenths
from scorebook.rules.sheet import Sheet


class PlayerResult(NamedTuple):
    player: str
    total: Tenths
    place: int
    calls: Sequence[CallResult]


def player_results(sheet: Sheet) -> list[PlayerResult]:
    """One result for each player, in seat order."""
    rounds = [line.result.calls for line in sheet.scored_lines if line.result and line.result.calls]
    return [
        PlayerResult(name, sheet.totals[seat], sheet.places[seat], [each[seat] for each in rounds])
        for seat, name in enumerate(sheet.players)
    ]

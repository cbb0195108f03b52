"""The little of a sheet that history and statistics need."""

from collections.abc import Sequence
from typing import NamedTuple

from scorebook.rules.games.base import Called
from scorebook.rules.numbers import Tenths
from scorebook.rules.sheet import Sheet


class Finish(NamedTuple):
    """How one player stands in one game."""

    player: str
    total: Tenths
    place: int
    calls: Sequence[Called]


def finishes(sheet: Sheet) -> list[Finish]:
    """In seat order."""
    played = [line.result.calls for line in sheet.scored if line.result and line.result.calls]
    return [
        Finish(player, sheet.totals[seat], sheet.places[seat], [calls[seat] for calls in played])
        for seat, player in enumerate(sheet.players)
    ]

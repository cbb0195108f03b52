"""Per-player results of a game, stored for history and statistics."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from scorebook.rules.games.base import CallResult
from scorebook.rules.numbers import Tenths
from scorebook.rules.sheet import NO_PLACE, Sheet


class Role(StrEnum):
    """The values are stored."""

    PLAYER = ""
    LEFT = "left"
    STAND_IN = "stand-in"  # They held someone else's cards, and have no column of their own.


class PlayerResult(NamedTuple):
    player: str
    total: Tenths
    place: int  # It is NO_PLACE for someone who left, has yet to play, or only stood in.
    calls: Sequence[CallResult]
    role: Role = Role.PLAYER


def player_results(sheet: Sheet) -> list[PlayerResult]:
    """Each column's owner in seat order, then any stand-ins. A call counts for whoever made it."""
    calls: defaultdict[str, list[CallResult]] = defaultdict(list)
    for line in sheet.scored_lines:
        for seat, called in line.calls.items():
            calls[line.deal.players[seat]].append(called)
    results = [
        PlayerResult(
            name,
            sheet.totals[seat],
            sheet.places[seat],
            calls[name],
            Role.LEFT if seat in sheet.lineup.left else Role.PLAYER,
        )
        for seat, name in enumerate(sheet.players)
    ]
    for name in sheet.record.people[len(sheet.players) :]:
        results.append(PlayerResult(name, 0, NO_PLACE, calls[name], Role.STAND_IN))
    return results

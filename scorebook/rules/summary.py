"""Per-player results of a game, stored for history and statistics."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from scorebook.rules.games.base import CallResult
from scorebook.rules.numbers import Hundredths, Tenths
from scorebook.rules.sheet import NO_PLACE, Sheet
from scorebook.rules.stakes import net_by_player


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
    net: Hundredths = 0  # What they won or paid.
    rounds: int = 0  # How many their column played. It is 0 if only the final totals are known.
    figures: Sequence[str] = ()  # What the game keeps of each round, for its own statistics.


def player_results(sheet: Sheet) -> list[PlayerResult]:
    """Each column's owner in seat order, then any stand-ins. A call counts for whoever made it."""
    calls: defaultdict[str, list[CallResult]] = defaultdict(list)
    figures: defaultdict[str, list[str]] = defaultdict(list)
    for line in sheet.scored_lines:
        has_entries = not (line.round.copied or line.awaits_entries)
        for seat, name in line.deal.players.items() if has_entries else ():
            figures[name] += sheet.game.round_figures(line.deal, seat, line.scores[seat]).split()
        for seat, called in line.calls.items():
            calls[line.deal.players[seat]].append(called)
    nets, lines = net_by_player(sheet), [] if sheet.record.is_final_totals else sheet.scored_lines
    results = [
        PlayerResult(
            name,
            sheet.totals[seat],
            sheet.places[seat],
            calls[name],
            Role.LEFT if seat in sheet.lineup.left else Role.PLAYER,
            nets.get(name, 0),
            sum(seat in line.deal.players for line in lines),
            figures[name],
        )
        for seat, name in enumerate(sheet.players)
    ]
    for name in sheet.record.people[len(sheet.players) :]:
        results.append(
            PlayerResult(name, 0, NO_PLACE, calls[name], Role.STAND_IN, figures=figures[name])
        )
    return results


class PlayerSums(NamedTuple):
    """One player's sums over some games."""

    id: int
    player: str
    played: int
    won: int
    sum_of_places: int
    sum_of_totals: Tenths
    money: Hundredths

    @property
    def average_place(self) -> Fraction:
        return Fraction(self.sum_of_places, self.played)

    @property
    def average_total(self) -> Fraction:
        return Fraction(self.sum_of_totals, 10 * self.played)

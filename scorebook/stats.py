"""Statistics, as plain sums over the results of decided games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from scorebook.rules.games.base import Called, Game
from scorebook.rules.numbers import Tenths
from scorebook.rules.summary import Finish


class Played(NamedTuple):
    uid: str
    date: str
    finishes: Sequence[Finish]  # in seat order


@dataclass
class Rivalry:
    """One player's games against another, not counting those as partners."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


@dataclass
class Career:
    player: str
    played: int = 0
    won: int = 0
    places: int = 0  # summed
    totals: Tenths = 0  # summed
    best: tuple[Tenths, Played] | None = None
    streak: int = 0  # wins in a row, up to the latest game
    longest_streak: int = 0
    calls: Counter[Called] = field(default_factory=Counter)

    @property
    def average_place(self) -> Fraction:
        return Fraction(self.places, self.played)

    @property
    def average_total(self) -> Fraction:
        return Fraction(self.totals, 10 * self.played)

    @property
    def calls_made(self) -> int:
        return sum(count for called, count in self.calls.items() if called.made)

    @property
    def lean(self) -> Fraction:
        """Tricks won beyond the call in an average round. Below zero, they call too high."""
        beyond = sum((won - call) * count for (call, won, _), count in self.calls.items())
        return Fraction(beyond, self.calls.total() or 1)

    def called_against_won(self) -> Counter[tuple[int, int]]:
        pairs: Counter[tuple[int, int]] = Counter()
        for (call, won, _), count in self.calls.items():
            pairs[call, won] += count
        return pairs


def leaderboard(game: Game, games: Iterable[Played]) -> list[Career]:
    """Most wins first, then the best average place. `games` come oldest first."""
    careers: dict[str, Career] = {}
    calls: defaultdict[str, list[Called]] = defaultdict(list)
    better = -1 if game.lowest_wins else 1
    for played in games:
        for player, total, place, called in played.finishes:
            career = careers.get(player) or careers.setdefault(player, Career(player))
            career.played += 1
            career.won += place == 1
            career.places += place
            career.totals += total
            career.streak = career.streak + 1 if place == 1 else 0
            career.longest_streak = max(career.longest_streak, career.streak)
            if career.best is None or better * total > better * career.best[0]:
                career.best = total, played
            calls[player] += called
    for player, career in careers.items():
        career.calls.update(calls[player])
    return sorted(
        careers.values(),
        key=lambda each: (-each.won, each.average_place, -better * each.average_total, each.player),
    )


def rivalries(game: Game, games: Iterable[Played], player: str) -> dict[str, Rivalry]:
    """Head to head with everyone they have faced, the most often faced first."""
    rivals: defaultdict[str, Rivalry] = defaultdict(Rivalry)
    for played in games:
        seats = {finish.player: seat for seat, finish in enumerate(played.finishes)}
        if player not in seats:
            continue
        mine, sides = played.finishes[seats[player]].place, len(game.sides(len(seats)))
        for seat, other in enumerate(played.finishes):
            if seat % sides != seats[player] % sides:
                rivalry = rivals[other.player]
                rivalry.ahead += mine < other.place
                rivalry.level += mine == other.place
                rivalry.behind += mine > other.place
    return dict(sorted(rivals.items(), key=lambda item: (-sum(vars(item[1]).values()), item[0])))

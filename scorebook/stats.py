"""Statistics, as plain sums over the results of finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from scorebook.rules.games.base import CallResult, Game
from scorebook.rules.numbers import Tenths
from scorebook.rules.options import Rules
from scorebook.rules.sheet import NO_PLACE
from scorebook.rules.summary import PlayerResult


class PlayedGame(NamedTuple):
    uid: str
    date: str
    results: Sequence[PlayerResult]  # In seat order.


@dataclass
class HeadToHead:
    """One player's games against another, not counting those as partners."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def played(self) -> int:
        return self.ahead + self.level + self.behind

    def add(self, own_place: int, other_place: int) -> None:
        if own_place < other_place:
            self.ahead += 1
        elif own_place == other_place:
            self.level += 1
        else:
            self.behind += 1


@dataclass
class PlayerStats:
    player: str
    played: int = 0
    won: int = 0
    sum_of_places: int = 0
    sum_of_totals: Tenths = 0
    best: tuple[Tenths, PlayedGame] | None = None
    streak: int = 0  # Wins in a row, up to the latest game.
    longest_streak: int = 0
    calls: Counter[CallResult] = field(default_factory=Counter)

    @property
    def average_place(self) -> Fraction:
        return Fraction(self.sum_of_places, self.played)

    @property
    def average_total(self) -> Fraction:
        return Fraction(self.sum_of_totals, 10 * self.played)

    @property
    def calls_made(self) -> int:
        return sum(count for called, count in self.calls.items() if called.made)

    @property
    def average_extra_tricks(self) -> Fraction:
        """Tricks won beyond the call in an average round. Below zero, they call too high."""
        beyond = sum((won - call) * count for (call, won, _), count in self.calls.items())
        return Fraction(beyond, self.calls.total() or 1)

    def called_against_won(self) -> Counter[tuple[int, int]]:
        pairs: Counter[tuple[int, int]] = Counter()
        for (call, won, _), count in self.calls.items():
            pairs[call, won] += count
        return pairs

    def add(self, game: Game, rules: Rules, played: PlayedGame, result: PlayerResult) -> None:
        """Count one more game. Games must be added oldest first."""
        self.played += 1
        self.sum_of_places += result.place
        self.sum_of_totals += result.total
        if result.place == 1:
            self.won += 1
            self.streak += 1
            self.longest_streak = max(self.longest_streak, self.streak)
        else:
            self.streak = 0
        if self.best is None or game.merit(rules, result.total) > game.merit(rules, self.best[0]):
            self.best = result.total, played


def leaderboard(game: Game, rules: Rules, games: Iterable[PlayedGame]) -> list[PlayerStats]:
    """Most wins first, then the best average place. `games` must come oldest first.

    Those who only left games or stood in have calls but no games, and come last.
    """
    by_name: dict[str, PlayerStats] = {}
    calls: defaultdict[str, list[CallResult]] = defaultdict(list)
    for played in games:
        for result in played.results:
            if result.player not in by_name:
                by_name[result.player] = PlayerStats(result.player)
            if result.place != NO_PLACE:
                by_name[result.player].add(game, rules, played, result)
            calls[result.player] += result.calls
    # Counting each player's calls in one go is much faster than counting them game by game.
    for name, stats in by_name.items():
        stats.calls.update(calls[name])

    def rank(stats: PlayerStats) -> tuple[int, Fraction, Fraction, str]:
        average_merit = Fraction(game.merit(rules, stats.sum_of_totals), stats.played)
        return -stats.won, stats.average_place, -average_merit, stats.player

    ranked = sorted((stats for stats in by_name.values() if stats.played), key=rank)
    return ranked + [stats for stats in by_name.values() if not stats.played]


def head_to_head(game: Game, games: Iterable[PlayedGame], player: str) -> dict[str, HeadToHead]:
    """How `player` did against each opponent, starting with the one they met most often."""
    opponents: defaultdict[str, HeadToHead] = defaultdict(HeadToHead)
    for played in games:
        names = [result.player for result in played.results]
        if player not in names:
            continue
        own_seat = names.index(player)
        own_place = played.results[own_seat].place
        for seat, other in enumerate(played.results):
            both_placed = NO_PLACE not in (own_place, other.place)
            if both_placed and game.side_of(seat) != game.side_of(own_seat):
                opponents[other.player].add(own_place, other.place)
    names = sorted(opponents, key=lambda name: (-opponents[name].played, name))
    return {name: opponents[name] for name in names}

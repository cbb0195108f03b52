"""Statistics, as plain sums over the results of finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scorebook.rules.games.base import CallResult, GameType
from scorebook.rules.numbers import Tenths, show_score
from scorebook.rules.phrase import Phrase
from scorebook.rules.sheet import NO_PLACE
from scorebook.rules.summary import PlayerResult, PlayerSums

ROUNDS_FOR_ADVICE = 20
CALLS_OF_A_SIZE_FOR_ADVICE = 5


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


class Sort(StrEnum):
    """The columns of the standings. The values are stored, and are in addresses."""

    PLAYED = auto()
    WON = auto()
    PLACE = auto()
    POINTS = auto()
    SCORE = auto()
    MONEY = auto()


def rank(
    rows: Iterable[PlayerSums], sort: Sort, lowest_wins: bool | None
) -> list[tuple[int, PlayerSums]]:
    """Each row with its place. Ties go by average place, and then by total points.

    `lowest_wins` is None for several kinds of game, whose points cannot be added up. Those who
    only left games or stood in have no place, and come last.
    """
    sign = {None: 0, False: 1, True: -1}[lowest_wins]

    def merit(row: PlayerSums) -> tuple[Fraction | int, ...]:
        columns: dict[Sort, Fraction | int] = {
            Sort.WON: row.won,
            Sort.PLACE: -row.average_place,
            Sort.POINTS: sign * row.sum_of_totals,
            Sort.SCORE: sign * row.average_total,
            Sort.MONEY: row.money,
            Sort.PLAYED: row.played,
        }
        return columns[sort], columns[Sort.PLACE], columns[Sort.POINTS]

    by_name = sorted(rows, key=lambda row: row.player)
    placed = sorted((row for row in by_name if row.played), key=merit, reverse=True)
    merits = list(map(merit, placed))
    ranked = [(merits.index(own) + 1, row) for own, row in zip(merits, placed, strict=True)]
    return ranked + [(NO_PLACE, row) for row in by_name if not row.played]


@dataclass
class CallSize:
    """How one size of call has gone."""

    call: int
    called: int = 0
    made: int = 0
    lost: Tenths = 0  # What the misses would have gained if they had been made.


@dataclass
class PlayerStats:
    places: list[int] = field(default_factory=list)  # One for each game, oldest first.
    best: tuple[Tenths, PlayedGame] | None = None
    rounds: int = 0
    sum_over_rounds: Tenths = 0  # The totals of the games whose rounds are known.
    calls: Counter[CallResult] = field(default_factory=Counter)
    figures: list[str] = field(default_factory=list)

    @property
    def average_place(self) -> Fraction:
        return Fraction(sum(self.places), len(self.places))

    @property
    def average_round(self) -> Fraction:
        return Fraction(self.sum_over_rounds, 10 * self.rounds)

    @property
    def streaks(self) -> list[int]:
        """The length of each run of wins, oldest first. A run of other places counts as 0."""
        runs = groupby(place == 1 for place in self.places)
        return [len(list(run)) if won else 0 for won, run in runs]

    @property
    def calls_made(self) -> int:
        return sum(count for called, count in self.calls.items() if called.made)

    @property
    def extra_tricks(self) -> int:
        return sum(max(each.won - each.call, 0) * count for each, count in self.calls.items())

    def cost(self, made: bool) -> Tenths:
        """The points lost to missed calls, or else to calls that were made but were too low."""
        return sum(each.cost * count for each, count in self.calls.items() if each.made == made)

    def by_size(self) -> list[CallSize]:
        sizes: dict[int, CallSize] = {}
        for (call, _, made, cost), count in sorted(self.calls.items()):
            size = sizes.setdefault(call, CallSize(call))
            size.called += count
            size.made += count if made else 0
            size.lost += 0 if made else cost * count
        return list(sizes.values())

    def called_against_won(self) -> Counter[tuple[int, int, bool]]:
        """How often each call came with each number of tricks, and whether it was then made."""
        pairs: Counter[tuple[int, int, bool]] = Counter()
        for (call, won, made, _), count in self.calls.items():
            pairs[call, won, made] += count
        return pairs

    def lesson(self) -> Phrase:
        """One sentence on what costs them most. A few rounds would only show their luck."""
        rounds, missed, too_low = self.calls.total(), self.cost(made=False), self.cost(made=True)
        if rounds < ROUNDS_FOR_ADVICE:
            text = Phrase(
                "Too few calls to say what costs most: %(count)s of the %(least)s needed."
            )
            return text.with_values(count=rounds, least=ROUNDS_FOR_ADVICE)
        if too_low > missed:
            text = Phrase("Calling too low costs most: %(points)s points in %(count)s rounds.")
            return text.with_values(points=show_score(too_low), count=rounds)
        if not missed:
            return Phrase("No call has cost any points.")
        worst = max(self.by_size(), key=lambda size: size.lost)
        if worst.called < CALLS_OF_A_SIZE_FOR_ADVICE:
            text = Phrase("Missed calls cost most: %(points)s points in %(count)s rounds.")
            return text.with_values(points=show_score(missed), count=rounds)
        text = Phrase(
            "Calls of %(call)s cost most: %(made)s of %(count)s made, %(points)s points lost."
        )
        return text.with_values(
            call=worst.call, made=worst.made, count=worst.called, points=show_score(worst.lost)
        )


def player_stats(games: Iterable[PlayedGame], player: str, lowest_wins: bool) -> PlayerStats:
    """`games` must come oldest first. Where they left or stood in, only their calls count."""
    stats, sign = PlayerStats(), -1 if lowest_wins else 1
    calls: list[CallResult] = []
    for played in games:
        for result in (each for each in played.results if each.player == player):
            calls += result.calls
            stats.figures += result.figures
            if result.place == NO_PLACE:
                continue
            stats.places.append(result.place)
            stats.rounds += result.rounds
            stats.sum_over_rounds += result.total if result.rounds else 0
            if stats.best is None or sign * result.total > sign * stats.best[0]:
                stats.best = result.total, played
    stats.calls.update(calls)  # This is much faster than counting them game by game.
    return stats


def head_to_head(game: GameType, games: Iterable[PlayedGame], player: str) -> dict[str, HeadToHead]:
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

"""What a sheet's scores suggest about it. This only ever leads to a question."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import pvariance
from typing import Any

from scorebook.rules.games.base import GameType
from scorebook.rules.numbers import Tenths
from scorebook.rules.options import Rules

Scores = dict[int, Tenths]  # One round's, by side. Someone with a blank is left out.

# Round scores go up about as often as down, so this many rises with hardly a fall are a sign.
_RISES_OF_RUNNING_TOTALS = 6


def can_happen(game: GameType, rules: Rules, scores: Scores, sides: int) -> bool:
    written = list(scores.values())
    if len(written) < sides:
        possible = game.possible_scores(rules, sides)
        return not possible or all(score in possible for score in written)
    return game.can_score(rules, written) or bool(game.scores_meant(rules, written))


def differences(totals: Sequence[Scores]) -> list[Scores]:
    before: Scores = {}
    rounds = []
    for after in totals:
        rounds.append({side: total - before.get(side, 0) for side, total in after.items()})
        before |= after
    return rounds


def sums(rounds: Sequence[Scores]) -> Scores:
    sides = sorted({side for scores in rounds for side in scores})
    return {side: sum(scores.get(side, 0) for scores in rounds) for side in sides}


def keep_rising(rounds: Sequence[Mapping[Any, Tenths]]) -> bool:
    steps = _steps(rounds)
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    return rises >= _RISES_OF_RUNNING_TOTALS * max(falls, 1)


def never_turn_back(rounds: Sequence[Scores]) -> bool:
    """As totals do when the points are all won, or all lost."""
    steps = _steps([dict.fromkeys(rounds[0], 0), *rounds])
    return len(rounds) > 2 and (min(steps) >= 0) != (max(steps) <= 0)


def count_down(rounds: Sequence[Scores]) -> bool:
    """Everyone starts on one number, such as 501, and only goes down."""
    starts = list(rounds[0].values())
    return (
        starts.count(starts[0]) == len(starts) > 1
        and starts[0] > 0
        and max(_steps(rounds), default=0) < 0
    )


def stay_close(rounds: Sequence[Scores]) -> bool:
    """A running total stays near the one before it, but a round's score is as likely anywhere."""
    columns = [[each[side] for each in rounds if side in each] for side in rounds[0]]
    spread = sum(len(column) * pvariance(column) for column in columns)
    # For unrelated scores the squared steps come to about twice the spread.
    return len(rounds) > 3 and sum(step**2 for step in _steps(rounds)) < 1.1 * spread


def _steps(rounds: Sequence[Mapping[Any, Tenths]]) -> list[Tenths]:
    return [
        after[side] - before[side]
        for before, after in pairwise(rounds)
        for side in after.keys() & before
    ]

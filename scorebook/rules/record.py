"""What people entered. Everything else is computed from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scorebook.rules.games.base import Game
from scorebook.rules.numbers import Tenths
from scorebook.rules.options import Rules
from scorebook.rules.questions import Answers

MAX_ROUNDS = 500


class Adjustment(NamedTuple):
    points: Tenths
    note: str = ""


@dataclass(frozen=True, slots=True)
class Round:
    answers: Answers = field(default_factory=dict)
    adjustments: Mapping[int, Adjustment] = field(default_factory=dict)  # by seat
    dealer: int | None = None  # set where the deal did not come round by the rules
    copied: bool = False  # from paper: its answers are the scores themselves
    replayed: int = 0  # the change that last threw this round in

    @property
    def started(self) -> bool:
        return bool(self.answers or self.adjustments)


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    rules: Rules
    players: tuple[str, ...]  # in the order of play
    rounds: tuple[Round, ...] = ()
    ended: bool = False  # by the table, not by the rules
    min_rounds: int = 0  # raised by "one more round"
    reseated: int = 0  # the change that last moved the players

    def round(self, number: int) -> Round:
        return self.rounds[number - 1] if number <= len(self.rounds) else Round()

    def with_round(self, number: int, round: Round) -> "Record":
        before = self.rounds[: number - 1] + (Round(),) * (number - 1 - len(self.rounds))
        return replace(self, rounds=(*before, round, *self.rounds[number:]))

    def deal_id(self, number: int) -> int:
        """Differs after a redeal or a change of seats, so that a late tap cannot land there."""
        return max(self.round(number).replayed, self.reseated)

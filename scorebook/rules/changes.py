"""The things that can happen to a record. A game is its start and a log of these.

Field names and `kind` are the stored format. Each change carries what its sender saw,
which is how `amend` tells a late one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from scorebook.rules.numbers import Tenths
from scorebook.rules.options import Rules, read_words
from scorebook.rules.record import Adjustment, Record, Round
from scorebook.rules.rows import from_rows, to_rows


@dataclass(frozen=True)
class Answer:
    """One tap, or a correction of several cells that stand or fall together."""

    kind: ClassVar = "answer"
    round: int
    deal: int
    values: Mapping[str, str]
    saw: Mapping[str, str]  # absent for a blank

    def apply(self, record: Record, number: int) -> Record:
        round = record.round(self.round)
        return record.with_round(
            self.round, replace(round, answers={**round.answers, **self.values})
        )


@dataclass(frozen=True)
class Replay:
    kind: ClassVar = "replay"
    round: int
    deal: int

    def apply(self, record: Record, number: int) -> Record:
        fresh = replace(record.round(self.round), answers={}, copied=False, replayed=number)
        return record.with_round(self.round, fresh)


@dataclass(frozen=True)
class Adjust:
    """Sets a player's adjustment in a round. No points and no note removes it."""

    kind: ClassVar = "adjust"
    round: int
    deal: int
    seat: int
    points: Tenths
    note: str
    saw: Tenths

    def apply(self, record: Record, number: int) -> Record:
        round = record.round(self.round)
        adjustments = {**round.adjustments, self.seat: Adjustment(self.points, self.note)}
        kept = {seat: each for seat, each in adjustments.items() if each.points or each.note}
        return record.with_round(self.round, replace(round, adjustments=kept))


@dataclass(frozen=True)
class Seat:
    """New seats. What was entered follows each player; `came_from` has their old seats."""

    kind: ClassVar = "seat"
    players: Sequence[str]
    came_from: Sequence[int]
    round: int
    deal: int
    dealer: int | None  # of `round`, among the new seats; None leaves the deal to the rules

    def apply(self, record: Record, number: int) -> Record:
        record = replace(record, players=tuple(self.players))
        if list(self.came_from) != sorted(self.came_from):
            if record.round(1).dealer is None:
                first = replace(record.round(1), dealer=len(self.players) - 1)
                record = record.with_round(1, first)
            rounds = tuple(self._move(record, each) for each in record.rounds)
            record = replace(record, rounds=rounds, reseated=number)
        if self.dealer is None:
            return record
        return record.with_round(self.round, replace(record.round(self.round), dealer=self.dealer))

    def _move(self, record: Record, round: Round) -> Round:
        rows = to_rows(record.game, len(self.players), round)
        moved = [rows[old] for old in self.came_from]
        new = list(self.came_from).index
        return replace(
            round,
            answers=from_rows(record.game, self.players, moved, round.copied),
            adjustments={new(old): each for old, each in round.adjustments.items()},
            dealer=None if round.dealer is None else new(round.dealer),
        )


@dataclass(frozen=True)
class NewRules:
    kind: ClassVar = "rules"
    words: str
    saw: str

    def apply(self, record: Record, number: int) -> Record:
        return replace(record, rules=Rules(record.rules | read_words(self.words)))


@dataclass(frozen=True)
class End:
    kind: ClassVar = "end"

    def apply(self, record: Record, number: int) -> Record:
        return replace(record, ended=True)


@dataclass(frozen=True)
class Reopen:
    """Play on. With `round`, a game that the rules had finished runs at least to that one."""

    kind: ClassVar = "reopen"
    round: int = 0

    def apply(self, record: Record, number: int) -> Record:
        return replace(record, ended=False, min_rounds=max(record.min_rounds, self.round))


@dataclass(frozen=True)
class Undo:
    """Takes back the last change that still stands, which it names by id."""

    kind: ClassVar = "undo"
    change: str


Change = Answer | Replay | Adjust | Seat | NewRules | End | Reopen

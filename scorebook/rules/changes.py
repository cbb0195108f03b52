"""The things that can happen to a record. A game is its start and a log of these.

The field names and `kind` are part of the stored format. A change carries what its sender saw
(`deal` and `saw`), so that `validate_change` can refuse one that arrives too late.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from scorebook.rules.numbers import Tenths
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.people import PeopleChange
from scorebook.rules.record import Adjustment, Record
from scorebook.rules.rows import move_columns


@dataclass(frozen=True)
class Answer:
    """One tap, or a correction of several cells that are saved together."""

    kind: ClassVar = "answer"
    round: int
    deal: int
    values: Mapping[str, str]  # "" erases an answer.
    saw: Mapping[str, str]  # A question that was unanswered is left out, or has "".

    def apply(self, record: Record, number: int) -> Record:
        round = record.round(self.round)
        answers = {id: value for id, value in {**round.answers, **self.values}.items() if value}
        return record.with_round(self.round, replace(round, answers=answers))


@dataclass(frozen=True)
class Rewrite:
    """Gives a round exactly these answers, to settle two versions. It is logged as an Answer."""

    round: int
    deal: int
    answers: Mapping[str, str]
    saw: Mapping[str, str]  # All the answers that the round had.


@dataclass(frozen=True)
class Redeal:
    """Clears the answers of a round, as after a misdeal. Its adjustments stay."""

    kind: ClassVar = "replay"
    round: int
    deal: int
    # Those who were to come or go after this round do so now, since its cards are thrown in.
    reseats: bool = False

    def apply(self, record: Record, number: int) -> Record:
        fresh = replace(record.round(self.round), answers={}, copied=False, redeal_id=number)
        if self.reseats:
            after = record.round(self.round + 1)
            fresh = replace(
                fresh,
                presence={**fresh.presence, **after.presence},
                stand_ins={**fresh.stand_ins, **after.stand_ins},
                adjustments={**fresh.adjustments, **after.adjustments},
            )
            record = replace(record, rounds=record.rounds[: self.round])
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
class Reseat:
    """New seats, names or dealer. Each column's entries move with it to its new seat."""

    kind: ClassVar = "seat"
    players: Sequence[str]
    came_from: Sequence[int]  # The old seat of each new seat.
    round: int
    deal: int
    dealer: int | None  # The new seat that deals `round`. None leaves that to the rules.
    # The dealers to store from round 1 on, so that played rounds keep theirs.
    dealers: Sequence[int | None] = ()

    def apply(self, record: Record, number: int) -> Record:
        if list(self.came_from) == sorted(self.came_from):
            record = replace(record, players=tuple(self.players))
        else:
            if record.round(1).dealer is None:
                record = record.with_dealers([max(record.lineup(1).playing)])
            record = move_columns(record, tuple(self.players), self.came_from)
            record = replace(record, reseat_id=number)
        record = record.with_dealers(self.dealers)
        if self.dealer is None:
            return record
        return record.with_round(self.round, replace(record.round(self.round), dealer=self.dealer))


@dataclass(frozen=True)
class NewRules:
    """Changes the options in `words`. Both fields are text such as “rounds=7 stake=2”."""

    kind: ClassVar = "rules"
    words: str
    saw: str
    played: int = 0  # How many rounds had been played by then.

    def apply(self, record: Record, number: int) -> Record:
        played = tuple(replace(round, played=True) for round in record.rounds[: self.played])
        rules = Rules(record.rules | read_rules(self.words))
        return replace(record, rules=rules, rounds=played + record.rounds[self.played :])


@dataclass(frozen=True)
class End:
    """Stops the game where it is."""

    kind: ClassVar = "end"
    unpaid: bool = False  # Nobody pays the stake.

    def apply(self, record: Record, number: int) -> Record:
        return replace(record, ended=True, unpaid=self.unpaid)


@dataclass(frozen=True)
class Reopen:
    """Play on. With `round`, a game that the rules had finished runs at least to that one."""

    kind: ClassVar = "reopen"
    round: int = 0

    def apply(self, record: Record, number: int) -> Record:
        least = max(record.min_rounds, self.round)
        return replace(record, ended=False, unpaid=False, min_rounds=least)


@dataclass(frozen=True)
class Replace:
    """Takes a phone's whole version of the game, as when the book has lost some of it."""

    kind: ClassVar = "replace"
    record: Record

    def apply(self, record: Record, number: int) -> Record:
        # Its seats may differ, so it counts as a change of them.
        return replace(self.record, reseat_id=number)


@dataclass(frozen=True)
class Undo:
    """Takes back the latest change that has not been undone. `change` is its id."""

    kind: ClassVar = "undo"
    change: str


Change = Answer | Redeal | Adjust | Reseat | NewRules | End | Reopen | Replace | PeopleChange

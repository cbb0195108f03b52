"""The changes by which people come and go. Like those in `changes`, their fields are stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from scorebook.rules.lineup import Presence
from scorebook.rules.numbers import Tenths
from scorebook.rules.record import Adjustment, Record
from scorebook.rules.rows import move_columns

Value = TypeVar("Value")


@dataclass(frozen=True)
class SetPresence:
    """From `round` on, a player sits out, is back in, or has left."""

    kind: ClassVar = "presence"
    round: int
    deal: int
    seat: int
    presence: str  # A value of Presence.

    def apply(self, record: Record, number: int) -> Record:
        later = (
            replace(each, presence=_without(each.presence, self.seat))
            for each in record.rounds[self.round :]
        )
        record = replace(record, rounds=(*record.rounds[: self.round], *later))
        round = record.round(self.round)
        presence = {**round.presence, self.seat: Presence(self.presence)}
        return record.with_round(self.round, replace(round, presence=presence))


@dataclass(frozen=True)
class Join:
    """A new column at `seat`. It is out of the rounds before `round`, and starts on `points`."""

    kind: ClassVar = "join"
    round: int
    deal: int
    seat: int
    players: Sequence[str]  # The one newcomer. The log stores every `players` field as ids.
    points: Tenths
    # The dealers to store from round 1 on, so that the rounds so far keep theirs.
    dealers: Sequence[int | None] = ()

    def apply(self, record: Record, number: int) -> Record:
        came_from: list[int | None] = list(range(len(record.players)))
        came_from.insert(self.seat, None)
        players = (*record.players[: self.seat], *self.players, *record.players[self.seat :])
        record = replace(move_columns(record, players, came_from), reseat_id=number)
        record = SetPresence(1, 0, self.seat, Presence.OUT).apply(record, number)
        record = SetPresence(self.round, 0, self.seat, Presence.IN).apply(record, number)
        if self.round > 1:
            record = replace(record, newcomers=record.newcomers | {self.seat})
        if self.points:
            round = record.round(self.round)
            adjustments = {**round.adjustments, self.seat: Adjustment(self.points)}
            record = record.with_round(self.round, replace(round, adjustments=adjustments))
        return record.with_dealers(self.dealers)


@dataclass(frozen=True)
class TakeOver:
    """From `round` on, someone else holds a column's cards. With `owns`, its result is theirs."""

    kind: ClassVar = "takeover"
    round: int
    deal: int
    seat: int
    players: Sequence[str]  # The one who takes over.
    owns: bool

    def apply(self, record: Record, number: int) -> Record:
        (name,) = self.players
        held_by = [record.lineup(each).holders[self.seat] for each in range(1, self.round)]
        if self.owns:
            players = (*record.players[: self.seat], name, *record.players[self.seat + 1 :])
            record = replace(record, players=players)
        # The owner is stored as an empty name, so a new owner changes how every round is stored.
        cleared = (
            replace(each, stand_ins=_without(each.stand_ins, self.seat)) for each in record.rounds
        )
        record = replace(record, rounds=tuple(cleared))
        owner = previous = record.players[self.seat]
        for round_number, holder in enumerate([*held_by, name], 1):
            if holder != previous:
                round = record.round(round_number)
                stand_ins = {**round.stand_ins, self.seat: "" if holder == owner else holder}
                record = record.with_round(round_number, replace(round, stand_ins=stand_ins))
            previous = holder
        return record


def _without(by_seat: Mapping[int, Value], seat: int) -> dict[int, Value]:
    return {other: value for other, value in by_seat.items() if other != seat}


PeopleChange = SetPresence | Join | TakeOver

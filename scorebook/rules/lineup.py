"""Who is in a round. A column's owner may sit out, leave, or let someone else hold the cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

MOST_COLUMNS = 10


class Presence(StrEnum):
    """The values are stored, and are those of the `out` column in files."""

    IN = ""
    OUT = "yes"
    LEFT = "left"


@dataclass(frozen=True)
class Lineup:
    """Each tuple is listed by seat."""

    owners: tuple[str, ...]
    presence: tuple[Presence, ...]
    holders: tuple[str, ...]  # Who holds each column's cards.

    @staticmethod
    @lru_cache(maxsize=256)
    def everyone(owners: tuple[str, ...]) -> "Lineup":
        return Lineup(owners, (Presence.IN,) * len(owners), owners)

    def changed(self, presence: Mapping[int, Presence], stand_ins: Mapping[int, str]) -> "Lineup":
        """An empty name in `stand_ins` gives the cards back to their owner."""
        if not (presence or stand_ins):
            return self
        seats = range(len(self.owners))
        return Lineup(
            self.owners,
            tuple(presence.get(seat, self.presence[seat]) for seat in seats),
            tuple(stand_ins.get(seat, self.holders[seat]) or self.owners[seat] for seat in seats),
        )

    @cached_property
    def playing(self) -> dict[int, str]:
        """The name of whoever plays in each seat that is in the round."""
        seated = enumerate(self.holders)
        return {seat: name for seat, name in seated if self.presence[seat] is Presence.IN}

    @cached_property
    def left(self) -> frozenset[int]:
        return frozenset(seat for seat, each in enumerate(self.presence) if each is Presence.LEFT)

    def stand_in(self, seat: int) -> str:
        """Who holds this column's cards, if that is not its owner."""
        return "" if self.holders[seat] == self.owners[seat] else self.holders[seat]

    def first_playing_from(self, seat: int) -> int:
        """`seat` if it is in the round, or else the next one that is."""
        return next((each for each in self.playing if each >= seat), min(self.playing))

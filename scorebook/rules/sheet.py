"""A checked and scored game, as `tally` returns it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from scorebook.rules.games.base import GameType, side_name
from scorebook.rules.line import Line
from scorebook.rules.lineup import Lineup
from scorebook.rules.numbers import Tenths, show_score
from scorebook.rules.phrase import Phrase, Refusal, WithInternalNames
from scorebook.rules.record import Record

NO_PLACE = 0  # The place of someone who has left, or has joined and not yet played.


class Status(StrEnum):
    PLAYING = auto()
    FINISHED = auto()
    ENDED = auto()  # The table stopped before the rules ended the game.


@dataclass(frozen=True)
class Sheet:
    """A scored game. Totals and places are listed by seat. Partners have the same values."""

    record: Record
    lines: list[Line]  # Every round that was started, and the round in play.
    status: Status
    ended_by_rules: bool
    playing: Line | None  # The round in play. It is None once the game is over.
    totals: tuple[Tenths, ...]
    places: tuple[int, ...]
    lineup: Lineup  # Who is at the table now, or was when the game ended.

    @property
    def game(self) -> GameType:
        return self.record.game

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.players

    @cached_property
    def sides(self) -> list[tuple[int, ...]]:
        return self.game.sides(len(self.players))

    @cached_property
    def scored_lines(self) -> list[Line]:
        """The rounds that make up the totals."""
        return [line for line in self.lines if line.totals]

    @property
    def has_result(self) -> bool:
        """Whether it is over, with a round scored. Only such games count in statistics."""
        return self.playing is None and bool(self.scored_lines)

    @cached_property
    def length(self) -> int | None:
        """How many rounds the game is due to run, where that is known."""
        fixed = self.game.length(self.record.rules, len(self.players))
        if fixed is None:
            return None
        reached = self.playing.number if self.playing else len(self.scored_lines)
        return max(fixed, self.record.min_rounds, reached)

    @property
    def in_last_round(self) -> bool:
        return self.playing is not None and self.playing.number == self.length

    @property
    def totals_hidden(self) -> bool:
        """Whether pages must leave out the totals, the places and the chart."""
        hide = self.record.rules.is_on("hide_totals")
        return hide and self.playing is not None and not self.in_last_round

    @cached_property
    def has_tenths(self) -> bool:
        """Whether scores are written with a decimal."""
        return self.game.has_tenths(self.record.rules) or any(
            score % 10 for line in self.lines for score in line.scores
        )

    @property
    def warnings(self) -> list[Phrase]:
        return [warning for line in self.lines for warning in line.warnings]

    @property
    def lowest_wins(self) -> bool:
        return self.game.lowest_wins(self.record.rules)

    @property
    def round_for_people(self) -> int | None:
        """The round from which someone would come or go. It is None once the game is over."""
        if self.playing is None:
            return None
        return self.playing.number + 1 if self.playing.cards_are_played else self.playing.number

    @property
    def too_late_for_people(self) -> bool:
        """Whether the last round is being played, so that no round is left to come or go for."""
        return self.in_last_round and self.round_for_people != self.length

    @cached_property
    def next_lineup(self) -> Lineup:
        """Who will be at the table in the round after the one in play."""
        return self.record.lineup(self.playing.number + 1) if self.playing else self.lineup

    @cached_property
    def table_size(self) -> int:
        """The number of players that the rules are checked and explained for."""
        return self.game.table_size_for(self.record.rules, len(self.lineup.playing))

    def format_score(self, score: Tenths) -> str:
        return show_score(score, self.has_tenths)

    def side_name(self, side: int) -> str:
        return side_name(self.players, self.sides[side])

    def standings(self) -> list[int]:
        """The sides that have a place, with first place first."""
        placed = (side for side in range(len(self.sides)) if self.places[side] != NO_PLACE)
        return sorted(placed, key=lambda side: self.places[side])

    def unplaced(self) -> list[int]:
        return [side for side in range(len(self.sides)) if self.places[side] == NO_PLACE]

    def line(self, number: int) -> Line | None:
        return self.lines[number - 1] if 1 <= number <= len(self.lines) else None

    def refuse_past_end(self) -> Refusal:
        """The refusal for a file whose rounds go on after the rules have ended the game."""
        last = self.scored_lines[-1]
        option = self.game.option_to_play_on(self.record.rules, last.totals, len(self.lines))
        label = self.game.option(option.partition("=")[0]).label
        return Refusal(
            "past-end",
            "The game ended after round %(last)s, but the sheet goes on. "
            "If it was played on, change this rule: %(rule)s.",
            last=last.number,
            option=option,
            rule=WithInternalNames(label, option),
        ).at(last.number + 1)

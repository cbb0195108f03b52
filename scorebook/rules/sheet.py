"""`tally`, the pure function that turns what people entered into a score sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from scorebook.rules.games.base import Deal, Game, side_name
from scorebook.rules.line import Line
from scorebook.rules.numbers import Tenths, show_score
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import MAX_ROUNDS, Record, Round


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

    @property
    def game(self) -> Game:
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

    def format_score(self, score: Tenths) -> str:
        return show_score(score, self.has_tenths)

    def side_name(self, side: int) -> str:
        return side_name(self.players, self.sides[side])

    def standings(self) -> list[int]:
        """The sides, with first place first."""
        return sorted(range(len(self.sides)), key=lambda side: self.places[side])

    def line(self, number: int) -> Line | None:
        return self.lines[number - 1] if 1 <= number <= len(self.lines) else None

    def refuse_past_end(self) -> Refusal:
        """The refusal for a file whose rounds go on after the rules have ended the game."""
        last = self.scored_lines[-1]
        return Refusal(
            "past-end",
            "The game ended after round %(last)s, but the sheet goes on. "
            "If it was played on, change this rule: %(option)s.",
            last=last.number,
            option=self.game.option_to_play_on(self.record.rules, last.totals, len(self.lines)),
        ).at(last.number + 1)

    def next_line(self) -> tuple[Line, bool] | None:
        """The round after the one in play, if one is due, and whether its dealer is known yet."""
        if self.playing is None or self.in_last_round:
            return None
        deal = self.playing.deal
        dealer = self.game.next_dealer(deal, None)
        deal = deal._replace(number=deal.number + 1, dealer=dealer or 0, answers={})
        return Line.from_round(self.game, deal, Round()), dealer is not None


class _Progress(NamedTuple):
    """How a game stands after some of its rounds."""

    totals: tuple[Tenths, ...]
    places: tuple[int, ...]
    end_is_due: bool = False  # A tie or "one more round" can still keep the game going.
    is_over: bool = False


def tally(record: Record) -> Sheet:
    """Check and score a game. Raises a Refusal that names the first illegal entry."""
    lines = _score_rounds(record)
    progress = _add_up(record, lines)
    totals, places = progress.totals, progress.places
    if progress.is_over or record.ended:
        finished = progress.end_is_due or record.game.is_open_ended(record.rules)
        status = Status.FINISHED if finished else Status.ENDED
        return Sheet(record, lines, status, progress.is_over, None, totals, places)
    if not lines or lines[-1].result:
        lines.append(_deal_next_round(record, lines))
    return Sheet(record, lines, Status.PLAYING, False, lines[-1], totals, places)


def dealers_to_store(sheet: Sheet, wanted: Sequence[int | None]) -> list[int | None]:
    """The dealer to store in each round so that `wanted` deal them. None means no change.

    Where the rules give the right dealer we store none, so that the deal follows corrections.
    """
    stored: list[int | None] = []
    due = len(sheet.players) - 1
    for number, dealer in enumerate(wanted, 1):
        chosen = sheet.record.round(number).dealer
        due = due if chosen is None else chosen
        stored.append(None if dealer == due else dealer)
        line = sheet.line(number)
        if line is None or line.result is None:
            break
        due = line.dealer_after(due if dealer is None else dealer)
    return stored


def _score_rounds(record: Record) -> list[Line]:
    """Check each round that was started, and score it. Only the last may be incomplete."""
    started = record.rounds_started
    if started > MAX_ROUNDS:
        raise Refusal("rounds", "A game can have %(limit)s rounds at most.", limit=MAX_ROUNDS)
    lines: list[Line] = []
    while len(lines) < started:
        line = _deal_next_round(record, lines)
        line.check()
        missing = line.first_missing
        if missing is None or line.round.played:
            line.score()
        elif line.number < started:
            raise line.refuse_missing(missing)
        lines.append(line)
    return lines


def _deal_next_round(record: Record, before: Sequence[Line]) -> Line:
    """The last seat deals first. Then the deal passes on, unless the table chose a dealer."""
    number = len(before) + 1
    round = record.round(number)
    dealer = len(record.players) - 1
    carry: tuple[int, ...] = ()
    if before:
        last = before[-1]
        dealer, carry = last.dealer_after(last.deal.dealer), last.carry
    if round.dealer is not None:
        dealer = round.dealer
    deal = Deal(record.rules, record.players, number, dealer, round.answers, carry)
    return Line.from_round(record.game, deal, round)


def _add_up(record: Record, lines: Sequence[Line]) -> _Progress:
    """Write running totals and places on each line, and mark the lines that do not count."""
    seats = len(record.players)
    progress = _Progress(totals=(0,) * seats, places=(1,) * seats)
    for line in lines:
        if progress.is_over:
            line.counted = False
        elif line.result is None:
            line.counted = not record.ended
        else:
            progress = _add_round(record, progress, line, line.result.outright)
            line.totals, line.places = progress.totals, progress.places
    return progress


def _add_round(
    record: Record, before: _Progress, line: Line, outright: Collection[int]
) -> _Progress:
    game, rules = record.game, record.rules
    totals = tuple(total + score for total, score in zip(before.totals, line.scores, strict=True))
    side_places = _place_sides(game, totals, outright)
    end_is_due = (
        before.end_is_due
        or line.number == game.length(rules, len(totals))
        or game.target_reached(rules, totals)
        or bool(outright)
    )
    playing_off_a_tie = rules["tie"] == "play_on" and side_places.count(1) > 1
    is_over = end_is_due and not playing_off_a_tie and line.number >= record.min_rounds
    return _Progress(totals, game.by_seat(side_places), end_is_due, is_over)


def _place_sides(game: Game, totals: Sequence[Tenths], outright: Collection[int]) -> list[int]:
    """Equal totals share a place: 1, 1, 3, 4. The best outright winner comes before any total."""
    sides = range(len(game.sides(len(totals))))
    merits = [game.merit(totals[side]) for side in sides]
    best_outright = max((merits[side] for side in outright), default=None)
    ranks = [(side in outright and merits[side] == best_outright, merits[side]) for side in sides]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]

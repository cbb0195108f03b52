"""`tally`, the pure function that turns what people entered into a score sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from scorebook.rules.games.base import Deal, Game, side_name
from scorebook.rules.line import Line
from scorebook.rules.lineup import MOST_COLUMNS, Lineup, Presence
from scorebook.rules.numbers import Tenths, show_score
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import MAX_ROUNDS, Record

NO_PLACE = 0  # The place of someone who has left, or has not yet joined.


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

    @property
    def lowest_wins(self) -> bool:
        return self.game.lowest_wins(self.record.rules)

    @property
    def round_for_people(self) -> int | None:
        """The round from which someone would come or go. It is None once the game is over."""
        if self.playing is None:
            return None
        return self.playing.number + 1 if self.playing.cards_are_played else self.playing.number

    @cached_property
    def lineup(self) -> Lineup:
        """Who is at the table now, or was when the game ended."""
        if self.playing:
            return self.playing.lineup
        played = len(self.scored_lines)
        return self.record.lineup(played if self.ended_by_rules else played + 1)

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
        dealer = self.game.next_dealer(self.playing.deal, None)
        return _deal_round(self.record, self.playing, dealer or 0), dealer is not None


class _Progress(NamedTuple):
    """How a game stands after some of its rounds."""

    totals: tuple[Tenths, ...]
    places: tuple[int, ...]
    end_is_due: bool = False  # A tie or "one more round" can still keep the game going.
    is_over: bool = False
    outright: Collection[int] = ()


def tally(record: Record) -> Sheet:
    """Check and score a game. Raises a Refusal that names the first illegal entry."""
    if len(record.players) > MOST_COLUMNS:
        raise Refusal("players", "A game can have %(limit)s players at most.", limit=MOST_COLUMNS)
    lines = _score_rounds(record)
    progress = _add_up(record, lines)
    totals, places = progress.totals, _present_places(record, lines, progress)
    if progress.is_over or record.ended:
        finished = progress.end_is_due or record.game.is_open_ended(record.rules)
        status = Status.FINISHED if finished else Status.ENDED
        return Sheet(record, lines, status, progress.is_over, None, totals, places)
    if not lines or lines[-1].result:
        lines.append(_deal_next_round(record, lines))
    return Sheet(record, lines, Status.PLAYING, False, lines[-1], totals, places)


def first_dealer(record: Record) -> int:
    return _deal_next_round(record, []).deal.dealer


def dealers_to_store(sheet: Sheet, wanted: Sequence[int | None]) -> list[int | None]:
    """The dealer to store in each round so that `wanted` deal them. None means no change.

    Where the rules give the right dealer we store none, so that the deal follows corrections.
    """
    stored: list[int | None] = []
    due = max(sheet.record.lineup(1).playing)
    for number, dealer in enumerate(wanted, 1):
        chosen = sheet.record.round(number).dealer
        line = sheet.line(number)
        lineup = line.lineup if line else sheet.record.lineup(number)
        due = lineup.first_playing_from(due if chosen is None else chosen)
        stored.append(None if dealer == due else dealer)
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
    # The next round may already hold a newcomer's starting score.
    while len(lines) < started and (not lines or lines[-1].result):
        line = _deal_next_round(record, lines)
        line.check()
        missing = line.first_missing
        if missing is None or line.round.played:
            line.score()
        elif any(round.answers for round in record.rounds[line.number :]):
            raise line.refuse_missing(missing)
        lines.append(line)
    # People may already have come or gone for a round that has not begun.
    for number in range(len(lines) + 1, len(record.rounds) + 1):
        record.check_lineup(record.lineup(number), number)
    return lines


def _deal_next_round(record: Record, before: Sequence[Line]) -> Line:
    last = before[-1] if before else None
    return _deal_round(record, last, last.dealer_after(last.deal.dealer) if last else None)


def _deal_round(record: Record, last: Line | None, passed_to: int | None) -> Line:
    """The last player deals first. Then the deal passes on, unless the table chose a dealer."""
    number = last.number + 1 if last else 1
    round = record.round(number)
    lineup = last.lineup if last else Lineup.everyone(record.players)
    lineup = lineup.changed(round.presence, round.stand_ins)
    record.check_lineup(lineup, number)
    due = passed_to if round.dealer is None else round.dealer
    dealer = max(lineup.playing) if due is None else lineup.first_playing_from(due)
    carry = last.carry if last else ()
    deal = Deal(record.rules, lineup.playing, number, dealer, round.answers, carry)
    return Line.from_round(record.game, deal, round, lineup)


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
    unplaced = line.lineup.left | _not_yet_joined(record, line.number)
    side_places = _place_sides(record, totals, outright, unplaced)
    placed_totals = [total for seat, total in enumerate(totals) if seat not in unplaced]
    end_is_due = (
        before.end_is_due
        or line.number == game.length(rules, len(line.deal.players))
        or game.target_reached(rules, placed_totals)
        or bool(outright)
    )
    playing_off_a_tie = rules["tie"] == "play_on" and side_places.count(1) > 1
    is_over = end_is_due and not playing_off_a_tie and line.number >= record.min_rounds
    return _Progress(totals, game.by_seat(side_places), end_is_due, is_over, outright)


def _present_places(record: Record, lines: Sequence[Line], progress: _Progress) -> tuple[int, ...]:
    """Someone who leaves gives up their place at once, without waiting for a round to end."""
    scored = sum(bool(line.totals) for line in lines)
    if progress.is_over or not record.round(scored + 1).presence:
        return progress.places
    unplaced = record.lineup(scored + 1).left
    if scored:
        unplaced |= _not_yet_joined(record, scored)
    return record.game.by_seat(_place_sides(record, progress.totals, progress.outright, unplaced))


def _not_yet_joined(record: Record, number: int) -> set[int]:
    """The seats that are out of every round up to `number`, and come in later."""
    waiting = set()
    for seat, presence in record.round(1).presence.items():
        if presence is Presence.OUT:
            rounds = enumerate(record.rounds, 1)
            joins = next((at for at, each in rounds if each.presence.get(seat) is Presence.IN), 0)
            if joins > number:
                waiting.add(seat)
    return waiting


def _place_sides(
    record: Record, totals: Sequence[Tenths], outright: Collection[int], unplaced: Collection[int]
) -> list[int]:
    """Equal totals share a place: 1, 1, 3, 4. The best outright winner comes before any total."""
    sides = range(len(record.game.sides(len(totals))))
    merits = {
        side: record.game.merit(record.rules, totals[side])
        for side in sides
        if side not in unplaced
    }
    best_outright = max((merits[side] for side in outright if side in merits), default=None)
    ranks = {
        side: (side in outright and merit == best_outright, merit) for side, merit in merits.items()
    }
    return [
        1 + sum(other > ranks[side] for other in ranks.values()) if side in ranks else NO_PLACE
        for side in sides
    ]

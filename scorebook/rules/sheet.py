"""The one function: rules, seats and entries in; the sheet out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from scorebook.rules.games.base import Deal, Game, Result, side_name
from scorebook.rules.line import Line
from scorebook.rules.numbers import Tenths, show_score
from scorebook.rules.phrase import Phrase, Refusal, located
from scorebook.rules.questions import read_points
from scorebook.rules.record import MAX_ROUNDS, Record, Round


class Status(StrEnum):
    PLAYING = auto()
    FINISHED = auto()
    ENDED = auto()  # early, by the table


@dataclass(frozen=True)
class Sheet:
    """Figures are by seat; a side's stand on both partners."""

    record: Record
    lines: list[Line]  # every round started, and the one in play
    status: Status
    by_rules: bool  # whether the rules have ended it, whatever the table did
    playing: Line | None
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
    def scored(self) -> list[Line]:
        """The rounds that make up the totals."""
        return [line for line in self.lines if line.totals]

    @property
    def decided(self) -> bool:
        """Over, with something to show for it. Only these count in statistics and stakes."""
        return self.playing is None and bool(self.scored)

    @cached_property
    def length(self) -> int | None:
        """How many rounds the game is due to run, where that is known."""
        fixed = self.game.length(self.record.rules, len(self.players))
        now = self.playing.number if self.playing else len(self.scored)
        return fixed and max(fixed, self.record.min_rounds, now)

    @property
    def in_last_round(self) -> bool:
        return self.playing is not None and self.playing.number == self.length

    @property
    def hidden(self) -> bool:
        """Whether pages hold back totals, places and chart."""
        return self.record.rules.on("hide_totals") and bool(self.playing) and not self.in_last_round

    @cached_property
    def tenths(self) -> bool:
        """Whether scores are written with a decimal."""
        return self.game.has_tenths(self.record.rules) or any(
            score % 10 for line in self.lines for score in line.scores
        )

    @property
    def warnings(self) -> list[Phrase]:
        return [warning for line in self.lines for warning in line.warnings]

    def show(self, score: Tenths) -> str:
        return show_score(score, self.tenths)

    def name(self, side: int) -> str:
        return side_name(self.players, self.sides[side])

    def standings(self) -> list[int]:
        """The sides, first place first."""
        return sorted(range(len(self.sides)), key=lambda side: self.places[side])

    def line(self, number: int) -> Line | None:
        return self.lines[number - 1] if 1 <= number <= len(self.lines) else None

    def refuse_past_end(self) -> Refusal:
        """For entries that run on after the rules have ended the game."""
        return Refusal(
            "past-end",
            "The game ended after round %(last)s, but the sheet goes on. "
            "If it was played on, change this rule: %(option)s.",
            last=len(self.scored),
            option=self.game.prolonged_by(
                self.record.rules, self.scored[-1].totals, len(self.lines)
            ),
        ).at(len(self.scored) + 1)

    def upcoming(self) -> tuple[Line, bool] | None:
        """The round after the one in play, if one is due, and whether its dealer is known yet."""
        if self.playing is None or self.in_last_round:
            return None
        deal = self.playing.deal
        dealer = self.game.next_dealer(deal, None)
        deal = deal._replace(number=deal.number + 1, dealer=dealer or 0, answers={})
        return Line.of(self.game, deal, Round()), dealer is not None


def tally(record: Record) -> Sheet:
    """Check and score a game. Raises a Refusal that names the first illegal entry."""
    game, rules, seats = record.game, record.rules, len(record.players)
    sides = game.sides(seats)
    length = game.length(rules, seats)
    started = max((n for n, each in enumerate(record.rounds, 1) if each.started), default=0)
    if started > MAX_ROUNDS:
        raise Refusal("rounds", "A game can have %(limit)s rounds at most.", limit=MAX_ROUNDS)

    lines: list[Line] = []
    totals, places = (0,) * seats, (1,) * seats
    deal = Deal(rules, record.players, 0, seats - 1, {})
    # Once the end is due it stays due, while a tie or "one more round" holds it off.
    due = over = False
    while len(lines) < started or not (over or (lines and not lines[-1].result)):
        round = record.round(len(lines) + 1)
        dealer = deal.dealer if round.dealer is None else round.dealer
        deal = deal._replace(number=len(lines) + 1, dealer=dealer, answers=round.answers)
        line = Line.of(game, deal, round)
        line.check()
        lines.append(line)
        if missing := line.missing:
            if line.number < started:
                raise line.refuse_missing(missing)
            line.counted = not (over or record.ended)
            continue
        result = _score(line, sides)
        line.counted = not over
        if not over:
            line.totals = totals = tuple(a + b for a, b in zip(totals, line.scores, strict=True))
            line.places = places = _places(game, totals, len(sides), result.outright)
            due = due or line.number == length or game.reached(rules, totals)
            due = due or bool(result.outright)
            tied = places[: len(sides)].count(1) > 1 and rules["tie"] == "play_on"
            over = due and not tied and line.number >= record.min_rounds
        deal = deal._replace(dealer=line.dealer_after(dealer), carry=result.carry)

    if not (over or record.ended):
        return Sheet(record, lines, Status.PLAYING, False, lines[-1], totals, places)
    status = Status.FINISHED if due or game.endless(rules) else Status.ENDED
    return Sheet(record, lines[:started], status, over, None, totals, places)


def _score(line: Line, sides: list[tuple[int, ...]]) -> Result:
    if line.round.copied:
        copied = [read_points(line.deal.answers[id]) for id in line.questions]
        line.result = Result(copied, carry=line.deal.carry)
    else:
        line.result = line.game.score(line.deal)
    if line.result.warning:
        line.warnings.append(located(line.result.warning, line.number))
    scores = list(line.result.scores)
    for seat, adjustment in line.round.adjustments.items():
        scores[seat % len(sides)] += adjustment.points
    line.scores = tuple(scores) * len(sides[0])
    return line.result


def _places(
    game: Game, totals: Sequence[Tenths], sides: int, outright: Collection[int]
) -> tuple[int, ...]:
    """Equal totals share a place: 1, 1, 3, 4."""
    merit = [-total if game.lowest_wins else total for total in totals[:sides]]
    best = max((merit[side] for side in outright), default=None)
    ranks = [(side in outright and merit[side] == best, merit[side]) for side in range(sides)]
    places = tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
    return places * (len(totals) // sides)

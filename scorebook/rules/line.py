"""One round on the sheet: its questions, whether its answers are legal, and its scores."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from scorebook.rules.games.base import CallResult, Deal, GameType, RoundResult, side_name
from scorebook.rules.lineup import Lineup
from scorebook.rules.numbers import Tenths
from scorebook.rules.phrase import InvalidRound, Phrase, Refusal, with_location
from scorebook.rules.questions import (
    SCORE,
    Answers,
    Key,
    Question,
    Scope,
    SumRule,
    read_points,
)
from scorebook.rules.record import Round


class Progress(NamedTuple):
    """How a game stands after some of its rounds."""

    totals: tuple[Tenths, ...]
    places: tuple[int, ...]
    rounds: int = 0  # How many have been counted.
    end_is_due: bool = False  # A tie or "one more round" can still keep the game going.
    is_over: bool = False
    outright: Collection[int] = ()
    yet_to_play: frozenset[int] = frozenset()  # The newcomers who have had no round scored.


@dataclass(slots=True)
class Line:
    """Scores, totals and places are listed by seat. Partners have the same values."""

    game: GameType
    deal: Deal
    round: Round
    lineup: Lineup
    questions: dict[str, Question]
    counted: bool = True  # It is False for a round that comes after the end of the game.
    result: RoundResult | None = None  # It is None until the round is complete.
    scores: tuple[Tenths, ...] = ()  # They include adjustments.
    totals: tuple[Tenths, ...] = ()  # They are empty unless the round is complete and counted.
    places: tuple[int, ...] = ()
    progress: Progress | None = None  # A later tally goes on from here.
    warnings: list[Phrase] = field(default_factory=list)

    @classmethod
    def from_round(cls, game: GameType, deal: Deal, round: Round, lineup: Lineup) -> "Line":
        if round.copied:
            sides = _sides_playing(game, deal)
            questions = [Question(SCORE.id(side), SCORE, side, {}) for side in sides]
        else:
            questions = game.questions(deal)
        if round.played:
            questions = [each for each in questions if not each.only_deals_again]
        asked = {question.id: question for question in questions}
        # The record keeps an answer that these rules do not ask for, but the game never sees it.
        if not deal.answers.keys() <= asked.keys():
            deal = deal._replace(
                answers={id: deal.answers[id] for id in asked if id in deal.answers}
            )
        return cls(game, deal, round, lineup, asked)

    def with_answers(self, answers: Answers) -> "Line":
        """The same round with other answers, and so perhaps other questions. It is not scored."""
        return Line.from_round(
            self.game, self.deal._replace(answers=answers), self.round, self.lineup
        )

    @property
    def number(self) -> int:
        return self.deal.number

    @property
    def carry(self) -> tuple[int, ...]:
        """What this round hands on to the next, such as bags."""
        return self.result.carry if self.result else ()

    @property
    def calls(self) -> dict[int, CallResult]:
        """How each player's call came out, by seat."""
        return dict(zip(self.deal.players, self.result.calls if self.result else (), strict=False))

    @property
    def cards_are_played(self) -> bool:
        """Whether anything has been entered that is known only after play, such as tricks."""
        return any(not self.questions[id].entry.before_play for id in self.deal.answers)

    @property
    def unanswered(self) -> list[Question]:
        """The questions that the pad still has to ask, in order."""
        answers = self.deal.answers
        return [
            each
            for each in self.questions.values()
            if not (each.id in answers or each.entry.is_flag)
        ]

    @property
    def missing(self) -> list[Question]:
        """The unanswered questions that the round is not complete without."""
        if len(self.deal.answers) == len(self.questions):
            return []
        return [each for each in self.unanswered if not each.optional]

    @property
    def first_missing(self) -> Question | None:
        return next(iter(self.missing), None)

    @property
    def awaits_entries(self) -> bool:
        """Whether it is a played round that scores nothing until more is entered."""
        return self.round.played and any(not each.entry.can_wait for each in self.missing)

    def dealer_after(self, dealer: int) -> int:
        """The seat that the deal passes to, if `dealer` dealt this round and it is complete."""
        deal = self.deal._replace(dealer=dealer)
        has_entries = not (self.round.copied or self.awaits_entries)
        return self.game.next_dealer(deal) if has_entries else dealer + 1

    def can_answer(self, question: Question) -> bool:
        """Players may answer out of turn, but tricks cannot come before calls."""
        missing = self.first_missing
        if missing is None or missing.entry is question.entry:
            return True
        ids = list(self.questions)
        return question.id in ids[: ids.index(missing.id)]

    def seats(self, question: Question) -> tuple[int, ...]:
        """The seats that a question is about. There are none if it is about the whole round."""
        if question.seat is None:
            return ()
        if question.entry.scope is Scope.SIDE:
            return self.game.sides(len(self.lineup.owners))[question.seat]
        return (question.seat,)

    def player_name(self, question: Question) -> str:
        return side_name(self.deal.players, self.seats(question))

    def refuse_missing(self, question: Question) -> Refusal:
        return self.locate(InvalidRound("missing", question.entry.if_missing), question)

    def locate(self, refusal: Refusal, question: Question) -> Refusal:
        return refusal.at(self.number, self.player_name(question), question.id)

    def numbers_in(self, rule: SumRule, without: str = "") -> list[int]:
        """The numbers entered so far under `rule`, apart from the question `without`."""
        answers = self.deal.answers
        return [
            self.questions[id].number(answers[id])
            for id in rule.members
            if id in answers and id != without
        ]

    def has_moved_past(self, rule: SumRule) -> bool:
        """Whether a later kind of entry has been made, such as tricks after the calls."""
        entries = self.game.entries
        later = entries[entries.index(self.questions[rule.members[0]].entry) + 1 :]
        answered = (each for each in self.questions.values() if each.id in self.deal.answers)
        return any(each.entry in later and not each.entry.excuses_calls for each in answered)

    def why_disabled(self, question: Question, key: Key) -> Phrase | None:
        """Why this key cannot be used now, or None if it can."""
        if key.why_illegal:
            return key.why_illegal
        for rule in question.sum_rules:
            # Moving a trick in a played round takes two taps, and the sum is wrong between them.
            if self.result and rule.is_exact:
                continue
            numbers = [*self.numbers_in(rule, without=question.id), key.number]
            if rule.is_broken(numbers) and rule.is_enforced(self.has_moved_past(rule)):
                return rule.key_message(sum(numbers))
        return None

    def check(self) -> None:
        """Refuse what is illegal, and note what only deserves a warning."""
        for id, value in self.deal.answers.items():
            try:
                self.questions[id].check(value)
            except Refusal as refusal:
                raise self.locate(refusal, self.questions[id]) from None
        self._check_order()
        for rule in self._sum_rules():
            self._check_sum(rule)

    def score(self) -> None:
        """Fill in `result` and `scores`. The round must be checked, and complete or played."""
        sides = _sides_playing(self.game, self.deal)
        if self.awaits_entries:
            self.result = RoundResult([0] * len(sides), carry=self.deal.carry)
        elif self.round.copied:
            written = [read_points(self.deal.answers[id]) for id in self.questions]
            self.result = RoundResult(written, carry=self.deal.carry)
        else:
            self.result = self.game.score(self.deal)
        if missing := self.first_missing:
            self.warnings.append(self.refuse_missing(missing).phrase)
        if self.result.warning:
            self.warnings.append(with_location(self.result.warning, self.number))
        scores = [0] * len(self.game.sides(len(self.lineup.owners)))
        for side, score in zip(sides, self.result.scores, strict=True):
            scores[side] = score
        for seat, adjustment in self.round.adjustments.items():
            scores[self.game.side_of(seat)] += adjustment.points
        self.scores = self.game.by_seat(scores)

    def _check_order(self) -> None:
        """Refuse an entry that follows a missing one of another kind, as tricks before a call."""
        missing = next((each for each in self.missing if not each.entry.can_wait), None)
        if missing is None:
            return
        questions = list(self.questions.values())
        later = questions[list(self.questions).index(missing.id) :]
        if any(each.id in self.deal.answers and each.entry is not missing.entry for each in later):
            raise self.refuse_missing(missing)

    def _sum_rules(self) -> Iterator[SumRule]:
        for id, question in self.questions.items():
            for rule in question.sum_rules:
                if rule.members[0] == id:
                    yield rule

    def _check_sum(self, rule: SumRule) -> None:
        numbers = self.numbers_in(rule)
        if not rule.is_broken(numbers):
            return
        reason, played = rule.fill(rule.message, sum(numbers)), self.has_moved_past(rule)
        if rule.is_enforced(played):
            reason_sum = reason.values["sum"]
            reason = Phrase("%(rule)s (%(entered)s)", rule=reason, entered=self._list_answers(rule))
            refusal = InvalidRound("sum", reason, sum=reason_sum, total=rule.total)
            raise refusal.at(self.number, question_id=rule.members[-1])
        if played:
            self.warnings.append(with_location(reason, self.number))

    def _list_answers(self, rule: SumRule) -> str:
        answers = self.deal.answers
        answered = [self.questions[id] for id in rule.members if id in answers]
        answered.sort(key=lambda question: question.seat or 0)
        return ", ".join(f"{self.player_name(each)} {answers[each.id]}" for each in answered)


def _sides_playing(game: GameType, deal: Deal) -> list[int]:
    return sorted({game.side_of(seat) for seat in deal.players})

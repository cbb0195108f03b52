"""One round on the sheet: its questions, whether its answers are legal, and its scores."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scorebook.rules.games.base import Deal, Game, RoundResult, side_name
from scorebook.rules.numbers import Tenths
from scorebook.rules.phrase import InvalidRound, Phrase, Refusal, with_location
from scorebook.rules.questions import SCORE, Bound, Key, Question, Scope, SumRule, read_points
from scorebook.rules.record import Round


@dataclass(slots=True)
class Line:
    """Scores, totals and places are listed by seat. Partners have the same values."""

    game: Game
    deal: Deal
    round: Round
    questions: dict[str, Question]
    counted: bool = True  # It is False for a round that comes after the end of the game.
    result: RoundResult | None = None  # It is None until the round is complete.
    scores: tuple[Tenths, ...] = ()  # They include adjustments.
    totals: tuple[Tenths, ...] = ()  # They are empty unless the round is complete and counted.
    places: tuple[int, ...] = ()
    warnings: list[Phrase] = field(default_factory=list)

    @classmethod
    def from_round(cls, game: Game, deal: Deal, round: Round) -> "Line":
        if round.copied:
            sides = range(len(game.sides(len(deal.players))))
            questions = [Question(SCORE.id(side), SCORE, side, {}) for side in sides]
        else:
            questions = game.questions(deal)
        return cls(game, deal, round, {question.id: question for question in questions})

    @property
    def number(self) -> int:
        return self.deal.number

    @property
    def carry(self) -> tuple[int, ...]:
        """What this round hands on to the next, such as bags."""
        return self.result.carry if self.result else ()

    @property
    def unanswered(self) -> list[Question]:
        return [each for each in self.questions.values() if each.id not in self.deal.answers]

    @property
    def first_missing(self) -> Question | None:
        """The first unanswered question that the round cannot be scored without."""
        return next((each for each in self.unanswered if not each.optional), None)

    def dealer_after(self, dealer: int) -> int:
        """Who deals next, if `dealer` dealt this round and it is complete."""
        deal = self.deal._replace(dealer=dealer)
        following = None if self.round.copied else self.game.next_dealer(deal, self.result)
        return deal.order[0] if following is None else following

    def can_answer(self, question: Question) -> bool:
        """Players may answer out of turn, but tricks cannot come before calls."""
        missing = self.first_missing
        if missing is None or missing.entry is question.entry:
            return True
        ids = list(self.questions)
        return ids.index(question.id) < ids.index(missing.id)

    def seats(self, question: Question) -> tuple[int, ...]:
        """The seats that a question is about. There are none if it is about the whole round."""
        if question.seat is None:
            return ()
        if question.entry.scope is Scope.SIDE:
            return self.game.sides(len(self.deal.players))[question.seat]
        return (question.seat,)

    def player_name(self, question: Question) -> str:
        return side_name(self.deal.players, self.seats(question))

    def refuse_missing(self, question: Question) -> Refusal:
        refusal = InvalidRound("missing", question.entry.if_missing)
        return refusal.at(self.number, self.player_name(question))

    def numbers_in(self, rule: SumRule, without: str = "") -> list[int]:
        """The numbers entered so far under `rule`, apart from the question `without`."""
        answers = self.deal.answers
        return [
            self.questions[id].keys[answers[id]].number
            for id in rule.members
            if id in answers and id != without
        ]

    def has_moved_past(self, rule: SumRule) -> bool:
        """Whether a later kind of entry has been made, such as tricks after the calls."""
        entries = self.game.entries
        later = entries[entries.index(self.questions[rule.members[0]].entry) + 1 :]
        answered = (each for each in self.questions.values() if each.id in self.deal.answers)
        return any(each.entry in later for each in answered)

    def why_disabled(self, question: Question, key: Key) -> Phrase | None:
        """Why this key cannot be used now, or None if it can."""
        rule = question.sum
        if key.why_illegal or rule is None:
            return key.why_illegal
        # Moving a trick in a played round takes two taps, and the sum is wrong between them.
        if self.result and rule.bound is Bound.EXACTLY:
            return None
        numbers = [*self.numbers_in(rule, without=question.id), key.number]
        if rule.is_broken(numbers) and rule.is_enforced(self.has_moved_past(rule)):
            return rule.key_message(sum(numbers))
        return None

    def check(self) -> None:
        """Refuse what is illegal, and note what only deserves a warning."""
        for id, value in self.deal.answers.items():
            self._check_answer(id, value)
        missing = self.first_missing
        if missing and not all(self.can_answer(self.questions[id]) for id in self.deal.answers):
            raise self.refuse_missing(missing)
        for rule in self._sum_rules():
            self._check_sum(rule)

    def score(self) -> None:
        """Fill in `result` and `scores`. The round must be checked and complete."""
        if self.round.copied:
            written = [read_points(self.deal.answers[id]) for id in self.questions]
            self.result = RoundResult(written, carry=self.deal.carry)
        else:
            self.result = self.game.score(self.deal)
        if self.result.warning:
            self.warnings.append(with_location(self.result.warning, self.number))
        scores = list(self.result.scores)
        for seat, adjustment in self.round.adjustments.items():
            scores[self.game.side_of(seat)] += adjustment.points
        self.scores = self.game.by_seat(scores)

    def _check_answer(self, id: str, value: str) -> None:
        question = self.questions.get(id)
        if question is None:
            name = id.partition(".")[0]
            raise Refusal(
                "not-asked",
                "“%(entry)s” is entered, but these rules do not ask for it.",
                entry=next((each.label for each in self.game.entries if each.name == name), name),
            ).at(self.number)
        try:
            question.check(value)
        except Refusal as refusal:
            raise refusal.at(self.number, self.player_name(question)) from None

    def _sum_rules(self) -> Iterator[SumRule]:
        for question in self.questions.values():
            if question.sum and question.sum.members[0] == question.id:
                yield question.sum

    def _check_sum(self, rule: SumRule) -> None:
        numbers = self.numbers_in(rule)
        if not rule.is_broken(numbers):
            return
        reason, played = rule.fill(rule.message, sum(numbers)), self.has_moved_past(rule)
        if rule.is_enforced(played):
            reason = Phrase("%(rule)s (%(entered)s)", rule=reason, entered=self._list_answers(rule))
            raise InvalidRound("sum", reason, sum=sum(numbers), total=rule.total).at(self.number)
        if played:
            self.warnings.append(with_location(reason, self.number))

    def _list_answers(self, rule: SumRule) -> str:
        answers = self.deal.answers
        answered = [self.questions[id] for id in rule.members if id in answers]
        answered.sort(key=lambda question: question.seat or 0)
        return ", ".join(f"{self.player_name(each)} {answers[each.id]}" for each in answered)

"""One round on the sheet: its questions, whether its answers are legal, and its figures."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from scorebook.rules.games.base import Deal, Game, Result, side_name
from scorebook.rules.numbers import Tenths
from scorebook.rules.phrase import Phrase, Refusal, located
from scorebook.rules.questions import SCORE, Bound, Key, Question, Scope, Sum, read_points
from scorebook.rules.record import Round


@dataclass(slots=True)
class Line:
    """Figures are by seat; a side's stand on both partners."""

    game: Game
    deal: Deal
    round: Round
    questions: dict[str, Question]
    counted: bool = True
    result: Result | None = None
    scores: tuple[Tenths, ...] = ()  # with adjustments; empty until the round is whole
    totals: tuple[Tenths, ...] = ()  # after it; empty unless it is whole and counted
    places: tuple[int, ...] = ()
    warnings: list[Phrase] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game, deal: Deal, round: Round) -> "Line":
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
    def blanks(self) -> list[Question]:
        return [each for each in self.questions.values() if each.id not in self.deal.answers]

    @property
    def missing(self) -> Question | None:
        """The first blank that the round cannot be scored without."""
        return next((each for each in self.blanks if not each.optional), None)

    def dealer_after(self, dealer: int) -> int:
        """Who deals next, if `dealer` dealt this round and it is whole."""
        deal = self.deal._replace(dealer=dealer)
        following = None if self.round.copied else self.game.next_dealer(deal, self.result)
        return deal.order[0] if following is None else following

    def open(self, question: Question) -> bool:
        """Whether it can be answered now: out of turn, but not tricks before calls."""
        missing = self.missing
        if missing is None or missing.entry is question.entry:
            return True
        ids = list(self.questions)
        return ids.index(question.id) < ids.index(missing.id)

    def seats(self, question: Question) -> tuple[int, ...]:
        if question.seat is None:
            return ()
        if question.entry.scope is Scope.SIDE:
            return self.game.sides(len(self.deal.players))[question.seat]
        return (question.seat,)

    def who(self, question: Question) -> str:
        return side_name(self.deal.players, self.seats(question))

    def refuse_missing(self, question: Question) -> Refusal:
        return Refusal("missing", question.entry.missing).at(self.number, self.who(question))

    def numbers(self, rule: Sum, without: str = "") -> list[int]:
        answers = self.deal.answers
        return [
            self.questions[id].keys[answers[id]].number
            for id in rule.members
            if id in answers and id != without
        ]

    def played_after(self, rule: Sum) -> bool:
        """Whether the round has gone on past the questions under `rule`."""
        entries = self.game.entries
        stage = entries.index(self.questions[rule.members[0]].entry)
        given = (each for each in self.questions.values() if each.id in self.deal.answers)
        return any(each.entry in entries[stage + 1 :] for each in given)

    def why_not(self, question: Question, key: Key) -> Phrase | None:
        """Why this key is dimmed. In a whole round tricks may move, so their sum can wait."""
        rule = question.sum
        if key.barred or not rule or (self.result and rule.bound is Bound.EXACTLY):
            return key.barred
        others = self.numbers(rule, without=question.id)
        total = sum(others) + key.number
        complete = len(others) + 1 == len(rule.members)
        if rule.broken(total, complete) and rule.binds(self.played_after(rule)):
            return rule.told(total)
        return None

    def check(self) -> None:
        """Refuse what is illegal, and note what only deserves a warning."""
        for id, value in self.deal.answers.items():
            self._check_answer(id, value)
        missing = self.missing
        if missing and not all(self.open(self.questions[id]) for id in self.deal.answers):
            raise self.refuse_missing(missing)
        for rule in self._sums():
            numbers = self.numbers(rule)
            if not rule.broken(sum(numbers), len(numbers) == len(rule.members)):
                continue
            reason, played = rule.fill(rule.rule, sum(numbers)), self.played_after(rule)
            if rule.binds(played):
                reason = Phrase("%(rule)s (%(entered)s)", rule=reason, entered=self._entered(rule))
                raise Refusal("sum", reason, sum=sum(numbers), total=rule.total).at(self.number)
            if played:
                self.warnings.append(located(reason, self.number))

    def _check_answer(self, id: str, value: str) -> None:
        question = self.questions.get(id)
        if question is None:
            name = id.partition(".")[0]
            raise Refusal(
                "not-asked",
                "“%(entry)s” is entered, but these rules do not ask for it.",
                entry=next((each.label for each in self.game.entries if each.name == name), name),
            ).at(self.number)
        key = question.keys.get(value)
        if key and not key.barred and not key.replays:
            return
        try:
            if not question.keys:
                read_points(value)
                return
            reason = question.keys[question.read(value)].barred or question.entry.missing
            raise Refusal("illegal", "%(rule)s It is %(value)s.", rule=reason, value=value)
        except Refusal as refusal:
            raise refusal.at(self.number, self.who(question)) from None

    def _sums(self) -> Iterator[Sum]:
        for question in self.questions.values():
            if question.sum and question.sum.members[0] == question.id:
                yield question.sum

    def _entered(self, rule: Sum) -> str:
        answers = self.deal.answers
        given = [each for each in self.questions.values() if each.id in rule.members]
        given.sort(key=lambda each: each.seat or 0)
        return ", ".join(f"{self.who(q)} {answers[q.id]}" for q in given if q.id in answers)

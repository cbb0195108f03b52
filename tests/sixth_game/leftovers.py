"""Leftovers: a made-up game that test_adding_a_game.py adds to a copy of the project."""

from scorebook.rules.games.base import Deal, GameType, RoundResult, rounds_phrase
from scorebook.rules.numbers import to_tenths
from scorebook.rules.options import NumberRange, Option, Rules, common_options
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import Entry, Question, Scope, count_keys

CARDS_LEFT = Entry(
    "score",
    Scope.PLAYER,
    Phrase("Score"),
    if_missing=Phrase("The score is missing."),
)


class Leftovers(GameType):
    name = "leftovers"
    title = Phrase("Leftovers")
    seats = range(5, 8)
    entries = (CARDS_LEFT,)
    options = (
        Option("rounds", Phrase("Rounds"), "6", numbers=NumberRange(4, 40)),
        *common_options(),
    )

    def questions(self, deal: Deal) -> list[Question]:
        keys = count_keys(9, 9)
        return [Question(CARDS_LEFT.id(seat), CARDS_LEFT, seat, keys) for seat in deal.order]

    def score(self, deal: Deal) -> RoundResult:
        return RoundResult([to_tenths(cards) for cards in deal.numbers(CARDS_LEFT)])

    def lowest_wins(self, rules: Rules) -> bool:
        return True

    def length(self, rules: Rules, players: int) -> int:
        return int(rules["rounds"])

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        return [rounds_phrase(self.length(rules, players))]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        return [Phrase("Three cards left → 3")]

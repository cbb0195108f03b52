"""Mendicot: two sides fight over the four tens."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scorebook.rules.games.base import Deal, GameType, RoundResult, target_phrase
from scorebook.rules.numbers import Tenths, show_score, to_tenths
from scorebook.rules.options import NumberRange, Option, Rules, common_options, target_option
from scorebook.rules.phrase import Phrase, verbatim
from scorebook.rules.questions import TRICKS, Entry, Key, Question, Scope, by_value, number_keys

TENS = Entry(
    "tens",
    Scope.SIDE,
    Phrase("Tens"),
    if_missing=Phrase("The tens are missing."),
    noun=Phrase("%(player)s’s %(value)s tens"),
    noun_for_one=Phrase("%(player)s’s 1 ten"),
    split_total=4,
)
SIDE_TRICKS = Entry(
    "tricks",
    Scope.SIDE,
    TRICKS.label,
    if_missing=TRICKS.if_missing,
    noun=TRICKS.noun,
    noun_for_one=TRICKS.noun_for_one,
    split_total=13,
)


def tricks_matter(tens: int) -> bool:
    """Tricks decide a hand of two tens each, and show whether a mendicot is a whitewash."""
    return tens in (0, 2, 4)


_TENS = by_value(Key(str(n), verbatim(n), n) for n in range(5))


@cache
def _trick_keys(tens: int) -> dict[str, Key]:
    why = Phrase("A side that took a ten won a trick, so the tricks are from %(low)s to %(high)s.")
    return number_keys(13, 1 if tens > 0 else 0, 12 if tens < 4 else 13, why)


class Outcome(NamedTuple):
    winner: int
    mendicot: bool
    whitewash: bool

    @classmethod
    def from_deal(cls, deal: Deal) -> "Outcome":
        tens = int(deal.answers[TENS.id(0)])
        tricks = int(deal.answers[SIDE_TRICKS.id(0)]) if tricks_matter(tens) else None
        first_side_wins = tens > 2 or (tens == 2 and (tricks or 0) >= 7)
        return cls(0 if first_side_wins else 1, tens in (0, 4), tricks in (0, 13))

    def points(self, rules: Rules) -> Tenths:
        """A hand that is both a mendicot and a whitewash scores the larger of the two."""
        feats = {"mendicot": self.mendicot, "whitewash": self.whitewash}
        scores = [rules.score(option) or 0 for option, achieved in feats.items() if achieved]
        return max(scores, default=to_tenths(1))


class Mendicot(GameType):
    name = "mendicot"
    title = Phrase("Mendicot")
    aliases = ("mendikot", "mindi")
    seats = range(4, 5)
    partners = True
    entries = (TENS, SIDE_TRICKS)
    options = (
        target_option("5"),
        Option(
            "mendicot",
            Phrase("All four tens (a mendicot) score"),
            "1",
            numbers=NumberRange(1, 1000, 1),
        ),
        Option(
            "whitewash",
            Phrase("All 13 tricks (a whitewash) score"),
            "1",
            numbers=NumberRange(1, 1000, 1),
        ),
        *common_options(),
    )

    def questions(self, deal: Deal) -> list[Question]:
        tens = int(deal.answers.get(TENS.id(0), 1))
        keys, optional = _trick_keys(tens), not tricks_matter(tens)
        return [
            Question(TENS.id(0), TENS, 0, _TENS),
            Question(SIDE_TRICKS.id(0), SIDE_TRICKS, 0, keys, optional=optional),
        ]

    def score(self, deal: Deal) -> RoundResult:
        outcome = Outcome.from_deal(deal)
        points = outcome.points(deal.rules)
        return RoundResult([0, points] if outcome.winner else [points, 0])

    def next_dealer(self, deal: Deal) -> int:
        outcome = Outcome.from_deal(deal)
        if outcome.winner == self.side_of(deal.dealer):
            return deal.order[0]
        return deal.order[1] if outcome.whitewash else deal.dealer

    def can_score(self, rules: Rules, scores: Sequence[Tenths]) -> bool:
        wins = (to_tenths(1), rules.score("mendicot"), rules.score("whitewash"))
        return min(scores) == 0 and max(scores) in wins

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        return [target_phrase(rules), Phrase("seats 1 and 3 against 2 and 4")]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        return [
            Phrase(
                "Three tens → %(three)s, all four → %(four)s, all 13 tricks → %(all)s",
                three=show_score(Outcome(0, False, False).points(rules)),
                four=show_score(Outcome(0, True, False).points(rules)),
                all=show_score(Outcome(0, True, True).points(rules)),
            )
        ]

"""Hearts: avoid the hearts and the queen of spades. Lowest total wins."""

from collections.abc import Iterator, Mapping, Sequence

from scorebook.rules.games.base import Deal, GameType, RoundResult, target_phrase
from scorebook.rules.numbers import Tenths, show_score, to_tenths
from scorebook.rules.options import YES_NO, Option, Rules, common_options, target_option
from scorebook.rules.phrase import Phrase, verbatim
from scorebook.rules.questions import (
    Bound,
    Entry,
    Key,
    Question,
    Scope,
    SumRule,
    ask_each,
    by_value,
    count_keys,
)

QUEEN = Entry(
    "queen",
    Scope.WHO,
    Phrase("Queen"),
    if_missing=Phrase("Nobody is marked as taking the queen."),
    noun=Phrase("the queen, taken by %(value)s"),
)
JACK = Entry(
    "jack",
    Scope.WHO,
    Phrase("Jack"),
    if_missing=Phrase("Nobody is marked as taking the jack."),
    noun=Phrase("the jack, taken by %(value)s"),
    can_wait=True,
)
HEARTS = Entry(
    "hearts",
    Scope.PLAYER,
    Phrase("Hearts taken"),
    if_missing=Phrase("The hearts are missing."),
    noun=Phrase("%(player)s’s %(value)s ♥"),
)
_ADD_UP = SumRule((), Bound.EXACTLY, 13, Phrase("The hearts add up to %(sum)s, not %(total)s."))


def shot_the_moon(hearts: Mapping[int, int], queen: int, rules: Rules) -> bool:
    return hearts[queen] == 13 and rules["moon"] != "off"


def points(hearts: Mapping[int, int], queen: int, jack: int | None, rules: Rules) -> list[int]:
    """`hearts` has the number that each seat took. The scores are in the same order."""
    scores = dict(hearts)
    scores[queen] += 13
    if shot_the_moon(hearts, queen, rules):
        adds = rules["moon"] == "add"
        scores = {seat: 26 - score if adds else -score for seat, score in scores.items()}
    if jack is not None:
        scores[jack] -= 10
    return list(scores.values())


def _without_jack(scores: Sequence[Tenths], rules: Rules) -> Iterator[tuple[int | None, list[int]]]:
    """Each seat that may have taken the jack, with the whole points as they would be without it."""
    if any(score % 10 for score in scores):
        return
    for jack in range(len(scores)) if rules.is_on("jack") else [None]:
        yield jack, [score // 10 + 10 * (seat == jack) for seat, score in enumerate(scores)]


def _is_alone(scores: Sequence[int], one: int, others: int) -> bool:
    return scores.count(one) == 1 and scores.count(others) == len(scores) - 1


def _could_be(scores: Sequence[int], rules: Rules) -> bool:
    if sum(scores) == 26 and min(scores) >= 0 and max(scores) < 26:
        return True
    shooter, others = points({0: 13, 1: 0}, 0, None, rules)
    return _is_alone(scores, shooter, others)


def _hearts_taken(deal: Deal) -> dict[int, int]:
    return dict(zip(deal.players, deal.numbers(HEARTS), strict=True))


def _taker(deal: Deal, card: Entry) -> int | None:
    return int(deal.answers[card.id()]) if card.id() in deal.answers else None


class Hearts(GameType):
    name = "hearts"
    title = Phrase("Hearts")
    seats = range(3, 6)
    entries = (QUEEN, JACK, HEARTS)
    options = (
        target_option("100"),
        Option(
            "moon",
            Phrase("Taking all 26 points (the moon)"),
            "add",
            {
                "add": Phrase("Gives everyone else 26"),
                "subtract": Phrase("Takes 26 off your total"),
                "off": Phrase("Scores as usual"),
            },
        ),
        Option("jack", Phrase("The jack of diamonds is −10"), "no", YES_NO),
        *common_options(direction="clockwise", tie="play_on", doubling_needs={"payout": []}),
    )

    def questions(self, deal: Deal) -> list[Question]:
        names = by_value(Key(str(seat), verbatim(name)) for seat, name in deal.players.items())
        cards = (QUEEN, JACK) if deal.rules.is_on("jack") else (QUEEN,)
        return [
            *(Question(card.id(), card, None, names) for card in cards),
            *ask_each(HEARTS, deal.order, count_keys(13, 13), _ADD_UP),
        ]

    def score(self, deal: Deal) -> RoundResult:
        hearts, queen = _hearts_taken(deal), int(deal.answers[QUEEN.id()])
        scores = points(hearts, queen, _taker(deal, JACK), deal.rules)
        return RoundResult([to_tenths(score) for score in scores])

    def lowest_wins(self, rules: Rules) -> bool:
        return True

    def can_score(self, rules: Rules, scores: Sequence[Tenths]) -> bool:
        return any(_could_be(taken, rules) for _, taken in _without_jack(scores, rules))

    def scores_meant(
        self, rules: Rules, written: Sequence[Tenths]
    ) -> tuple[Sequence[Tenths], Phrase] | None:
        """Many tables write a moon as the 26 points that were taken."""
        for jack, taken in _without_jack(written, rules):
            if rules["moon"] != "off" and _is_alone(taken, 26, others=0):
                hearts = {seat: 13 if score else 0 for seat, score in enumerate(taken)}
                meant = points(hearts, taken.index(26), jack, rules)
                return [to_tenths(score) for score in meant], Phrase(
                    "A moon, with the points as they were taken"
                )
        return None

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        return [target_phrase(rules), Phrase("lowest total wins")]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        def worth(hearts: Sequence[int], jack: int | None = None) -> list[str]:
            return [
                show_score(to_tenths(score))
                for score in points(dict(enumerate(hearts)), 0, jack, rules)
            ]

        shooter, others = worth([13, 0])
        examples = [
            Phrase("The queen and 3 hearts → %(score)s", score=worth([3, 10])[0]),
            Phrase("The queen and all 13 → %(you)s, the others %(rest)s", you=shooter, rest=others),
        ]
        if rules.is_on("jack"):
            examples.append(Phrase("The jack and 3 hearts → %(score)s", score=worth([10, 3], 1)[1]))
        return examples

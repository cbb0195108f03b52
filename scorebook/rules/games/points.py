"""A plain sheet for any other game: one signed number for each player in each round."""

from collections.abc import Sequence
from dataclasses import replace

from scorebook.rules.games.base import Deal, GameType, RoundResult, length_phrase
from scorebook.rules.numbers import Tenths
from scorebook.rules.options import (
    YES_NO,
    Option,
    Rules,
    common_options,
    fixed_rounds,
    option_to_add_rounds,
    rounds_option,
    target_option,
)
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import (
    SCORE,
    Bound,
    Question,
    Scope,
    SumRule,
    ask_each,
    read_points,
)

POINTS = replace(SCORE, scope=Scope.PLAYER)
_ZERO_SUM = SumRule(
    (),
    Bound.BALANCED,
    0,
    message=Phrase("The scores add up to %(sum)s, not 0."),
    in_tenths=True,
)


class Points(GameType):
    name = "points"
    title = Phrase("Other game")
    aliases = ("other game",)
    seats = range(2, 11)
    entries = (POINTS,)
    takes_a_name = True
    options = (
        Option(
            "wins",
            Phrase("The winner has"),
            "highest",
            {"highest": Phrase("The highest total"), "lowest": Phrase("The lowest total")},
        ),
        Option("zero_sum", Phrase("Each round adds up to zero"), "no", YES_NO),
        rounds_option("open"),
        target_option("off", {"off": Phrase("None: play a number of rounds")}),
        *common_options(doubling_needs={"wins": ["highest"]}),
    )

    def questions(self, deal: Deal) -> list[Question]:
        # Scores are read off in seat order, whoever dealt.
        return ask_each(
            POINTS, deal.players, {}, _ZERO_SUM if deal.rules.is_on("zero_sum") else None
        )

    def score(self, deal: Deal) -> RoundResult:
        return RoundResult([read_points(deal.answers[POINTS.id(seat)]) for seat in deal.players])

    def lowest_wins(self, rules: Rules) -> bool:
        return rules["wins"] == "lowest"

    def length(self, rules: Rules, players: int) -> int | None:
        return fixed_rounds(rules)

    def is_open_ended(self, rules: Rules) -> bool:
        return rules["target"] == "off" and rules["rounds"] == "open"

    def is_zero_sum(self, rules: Rules) -> bool:
        return rules.is_on("zero_sum")

    def option_to_play_on(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        return "target" if rules["target"] != "off" else option_to_add_rounds(rounds)

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        lowest = self.lowest_wins(rules)
        winner = Phrase("lowest total wins") if lowest else Phrase("highest total wins")
        return [length_phrase(rules), winner]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        if rules.is_on("zero_sum"):
            return [Phrase("Each round adds up to zero, as in 12, −4 and −8")]
        return [Phrase("One number each a round, such as 12, −4 or 2.5")]

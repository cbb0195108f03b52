"""Spades: partners add their calls, and extra tricks pile up as bags."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from scorebook.rules.games.base import (
    CallResult,
    Deal,
    GameType,
    RoundResult,
    target_phrase,
    tricks_can_add_up,
)
from scorebook.rules.numbers import Tenths, show_score, to_tenths
from scorebook.rules.options import (
    A_NUMBER,
    A_SCORE,
    NumberRange,
    Option,
    Rules,
    common_options,
    read_rules,
    target_option,
)
from scorebook.rules.phrase import Phrase, verbatim
from scorebook.rules.questions import (
    CALL,
    TRICKS,
    Bound,
    Key,
    Question,
    SumRule,
    ask_tricks,
    by_value,
)

_CALLS = by_value(
    [
        Key("nil", Phrase("Nil")),
        *(Key(str(n), verbatim(n), n) for n in range(1, 14)),
        Key("blind", Phrase("Blind")),
    ]
)


class SideScore(NamedTuple):
    points: Tenths
    bags: int  # What is left to carry into the next round.
    made: bool
    fine: Tenths  # The cost of too many bags. It is already taken off `points`.


def score_side(calls: Sequence[str], tricks: Sequence[int], bags: int, rules: Rules) -> SideScore:
    contract = won = nil_points = new_bags = 0
    for call, taken in zip(calls, tricks, strict=True):
        if call.isdigit():
            contract, won = contract + int(call), won + taken
            continue
        worth = _nil_worth(call, rules)
        nil_points += -worth if taken else worth
        if rules["failed_nil"] == "helps":
            won += taken
        elif rules["failed_nil"] == "bags":
            new_bags += taken
    made = won >= contract
    new_bags += won - contract if made else 0
    points = _contract_points(contract, made, rules)
    points += to_tenths(nil_points + new_bags * int(rules["bag_points"]))
    bags, fine = bags + new_bags, 0
    if limit := rules.number("bag_limit"):
        times, bags = divmod(bags, limit)
        fine = times * bag_cost(rules)
    return SideScore(points - fine, bags, made, fine)


def _contract_points(contract: int, made: bool, rules: Rules) -> Tenths:
    if made and contract >= 10 and (flat := rules.score("ten_for")):
        return flat
    return to_tenths(10 * contract if made else -10 * contract)


def _call_result(call: str, won: int, side_made: bool, rules: Rules) -> CallResult:
    """A miss loses what making it would have gained, so it costs twice that."""
    if call.isdigit():
        return CallResult(int(call), won, side_made, 0 if side_made else to_tenths(20 * int(call)))
    return CallResult(0, won, won == 0, to_tenths(2 * _nil_worth(call, rules)) if won else 0)


def _nil_worth(call: str, rules: Rules) -> int:
    return int(rules["nil"]) * (2 if call == "blind" else 1)


def bag_cost(rules: Rules) -> Tenths:
    return rules.score("bag_cost") or to_tenths(10 * (rules.number("bag_limit") or 0))


@lru_cache(maxsize=8)
def _tricks_by_score(rules_text: str) -> dict[Tenths, set[int]]:
    """Every score that a side can get, with the numbers of tricks that can give it."""
    rules = Rules(read_rules(rules_text))
    # The two partners' numbers count only as their sum, so a partner's 1 stands for any.
    pairs = [(call, other) for call in _CALLS for other in ("nil", "blind", "1")]
    found: dict[Tenths, set[int]] = {}
    for calls, bags in product(pairs, (0, (rules.number("bag_limit") or 1) - 1)):
        for won in range(14):
            for first in range(won + 1):
                score = score_side(calls, (first, won - first), bags, rules).points
                found.setdefault(score, set()).add(won)
    return found


def _least_call_rule(members: tuple[str, ...], rules: Rules) -> SumRule | None:
    least = rules.number("min_side_call")
    if least is None:
        return None
    message = Phrase("A side must call %(total)s at least, and that makes %(sum)s.")
    return SumRule(members, Bound.NOT_BELOW, least, message)


class Spades(GameType):
    name = "spades"
    title = Phrase("Spades")
    seats = range(4, 5)
    partners = True
    entries = (CALL, TRICKS)
    options = (
        target_option("500"),
        Option(
            "lose_at",
            Phrase("Also end when a side falls to"),
            "off",
            {"off": Phrase("Never")},
            NumberRange(-100_000, -1, decimals=1),
        ),
        Option("nil", Phrase("A nil is worth"), "100", {n: verbatim(n) for n in ("100", "50")}),
        Option(
            "bag_limit",
            Phrase("Bags"),
            "10",
            {
                **{str(n): Phrase("Are fined at %(bags)s", bags=n) for n in (10, 5)},
                "off": Phrase("Cost nothing"),
            },
        ),
        Option(
            "failed_nil",
            Phrase("A failed nil's tricks"),
            "bags",
            {
                "bags": Phrase("Are bags"),
                "helps": Phrase("Help the partner's call"),
                "ignored": Phrase("Count for nothing"),
            },
        ),
        Option(
            "bag_points",
            Phrase("An extra trick scores"),
            "1",
            {n: verbatim(n) for n in ("1", "0")},
            is_rare=True,
        ),
        Option(
            "bag_cost",
            Phrase("The fine for bags"),
            "ten-times",
            {"ten-times": Phrase("10 for each bag")},
            A_SCORE,
            is_rare=True,
            needs={"bag_limit": [A_NUMBER]},
        ),
        Option(
            "min_side_call",
            Phrase("A side must call at least"),
            "off",
            {"off": Phrase("Any total")},
            NumberRange(1, 13),
            is_rare=True,
        ),
        Option(
            "ten_for",
            Phrase("A made call of 10 or more scores"),
            "off",
            {"off": Phrase("Scores as usual")},
            A_SCORE,
            is_rare=True,
        ),
        *common_options(direction="clockwise", tie="play_on"),
    )

    def questions(self, deal: Deal) -> list[Question]:
        limits = [
            SumRule(
                tuple(CALL.id(seat) for seat in side),
                Bound.AT_MOST,
                13,
                Phrase("A side can call %(total)s at most, and that makes %(sum)s."),
            )
            for side in self.sides(4)
        ]
        calls = []
        for seat in deal.order:
            limit = limits[self.side_of(seat)]
            least = _least_call_rule(limit.members, deal.rules)
            calls.append(Question(CALL.id(seat), CALL, seat, _CALLS, limit, second_sum=least))
        return [*calls, *ask_tricks(deal.order, 13, 13)]

    def score(self, deal: Deal) -> RoundResult:
        calls = [deal.answers[CALL.id(seat)] for seat in range(4)]
        tricks = deal.numbers(TRICKS)
        sides = [
            score_side(calls[side::2], tricks[side::2], bags, deal.rules)
            for side, bags in enumerate(deal.carry or (0, 0))
        ]
        called = [
            _call_result(call, won, sides[self.side_of(seat)].made, deal.rules)
            for seat, (call, won) in enumerate(zip(calls, tricks, strict=True))
        ]
        carry = tuple(side.bags for side in sides)
        return RoundResult([side.points for side in sides], called, carry)

    def target_reached(self, rules: Rules, totals: Sequence[Tenths]) -> bool:
        floor = rules.score("lose_at")
        return super().target_reached(rules, totals) or (floor is not None and min(totals) <= floor)

    def option_to_play_on(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        return "target" if super().target_reached(rules, totals) else "lose_at"

    def can_score(self, rules: Rules, scores: Sequence[Tenths]) -> bool:
        tricks = _tricks_by_score(rules.as_text())
        return tricks_can_add_up((tricks.get(score, ()) for score in scores), 13)

    def trump(self, deal: Deal) -> str:
        return "spades"

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        return [target_phrase(rules), Phrase("seats 1 and 3 against 2 and 4")]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        def worth(calls: Sequence[str], tricks: Sequence[int], bags: int = 0) -> str:
            return show_score(score_side(calls, tricks, bags, rules).points)

        bags = (rules.number("bag_limit") or 10) - 1
        return [
            Phrase(
                "A side calls 5: win 6 → %(made)s (%(fined)s if it had %(bags)s bags), "
                "win 4 → %(missed)s",
                made=worth(["2", "3"], [3, 3]),
                fined=worth(["2", "3"], [3, 3], bags),
                bags=bags,
                missed=worth(["2", "3"], [2, 2]),
            ),
            Phrase(
                "Nil beside a call of 1: both made → %(made)s, "
                "the nil wins that trick → %(missed)s",
                made=worth(["nil", "1"], [0, 1]),
                missed=worth(["nil", "1"], [1, 0]),
            ),
        ]

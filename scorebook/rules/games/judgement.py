"""Judgement: the hand changes size each round, and only an exact call is made."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from scorebook.rules.games.base import (
    CallResult,
    Deal,
    GameType,
    RoundResult,
    rounds_phrase,
    target_phrase,
    too_large_for,
)
from scorebook.rules.numbers import Tenths, show_score, to_tenths
from scorebook.rules.options import (
    YES_NO,
    NumberRange,
    Option,
    Rules,
    common_options,
    target_option,
)
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import (
    CALL,
    SUITS,
    TRICKS,
    TRUMP,
    Bound,
    Key,
    Question,
    SumRule,
    ask_each,
    ask_tricks,
    call_keys,
)

_TRUMPS = {**SUITS, "none": Key("none", Phrase("No trumps"))}
_POINTS = NumberRange(0, 1000, decimals=1)
_SHAPES = {
    "down": Phrase("Down to one card"),
    "up": Phrase("Up from one card"),
    "down-up": Phrase("Down, then up"),
    "up-down": Phrase("Up, then down"),
}


def hand_sizes(rules: Rules) -> list[int]:
    up = list(range(1, int(rules["max_cards"]) + 1))
    down = up[::-1]
    shapes = {"down": down, "up": up, "down-up": down + up[1:], "up-down": up + down[1:]}
    return shapes.get(rules["hands"]) or [int(size) for size in rules["hands"].split(",")]


def most_cards(rules: Rules, players: int) -> int:
    return 52 * int(rules["packs"]) // players


def hand_size(deal: Deal) -> int:
    """With a target the hands repeat. Without one, an extra round is played with the largest."""
    sizes = hand_sizes(deal.rules)
    if deal.number <= len(sizes) or deal.rules["target"] != "off":
        size = sizes[(deal.number - 1) % len(sizes)]
    else:
        size = max(sizes)
    return min(size, most_cards(deal.rules, len(deal.players)))


def _is_inside_a_run(sizes: Sequence[int], index: int) -> bool:
    """Of hands such as 10, 9, 8, the summary names only the first and the last."""
    if index in (0, len(sizes) - 1):
        return False
    step_in, step_out = sizes[index] - sizes[index - 1], sizes[index + 1] - sizes[index]
    return step_in == step_out and abs(step_in) == 1


def points(call: int, won: int, rules: Rules) -> Tenths:
    return _made_points(call, rules) if won == call else _missed_points(call, won, rules)


def _made_points(call: int, rules: Rules) -> Tenths:
    if call == 0 and (zero := rules.score("zero")) is not None:
        return zero
    if rules["made"] == "numbers":
        return (rules.score("bonus") or 0) + call * (rules.score("per_trick") or 0)
    made = {
        "ten-plus-call": 10 + call,
        "ten-times-call": 10 * max(call, 1),
        "ten-plus-square": 10 + call * call,
        "five-plus-call": 5 + call,
    }
    return to_tenths(made[rules["made"]])


def _missed_points(call: int, won: int, rules: Rules) -> Tenths:
    error = abs(won - call)
    if rules["miss"] == "numbers":
        return -error * (rules.score("per_error") or 0)
    missed = {
        "zero": 0,
        "tricks": won,
        "minus-error": -error,
        "minus-ten-error": -10 * error,
        "minus-square": -error * error,
    }
    return to_tenths(missed[rules["miss"]])


def _own_number(name: str, label: Phrase, default: str, chosen_by: str) -> Option:
    """A number that is used only when the option `chosen_by` is `numbers`."""
    return Option(name, label, default, numbers=_POINTS, needs={chosen_by: ["numbers"]})


class Judgement(GameType):
    name = "judgement"
    title = Phrase("Judgement")
    chip_title = Phrase("Judgement (Kachuful)")
    aliases = ("judgment", "kachuful", "oh hell")
    seats = range(2, 11)
    entries = (TRUMP, CALL, TRICKS)
    options = (
        Option(
            "max_cards",
            Phrase("Cards in the largest hand"),
            "10",
            numbers=NumberRange(1, 26),
            needs={"hands": list(_SHAPES)},
        ),
        Option(
            "hands",
            Phrase("Hand sizes"),
            "down",
            _SHAPES,
            NumberRange(1, 26, longest_list=100, example="7,5,3,1"),
        ),
        Option(
            "trump",
            Phrase("Trumps"),
            "rotate",
            {
                "rotate": Phrase("♠ ♦ ♣ ♥ in turn"),
                "rotate-none": Phrase("♠ ♦ ♣ ♥, then no trumps"),
                "drawn": Phrase("Drawn each round"),
                "spades": Phrase("Always spades"),
            },
        ),
        Option("hook", Phrase("The dealer can’t make the calls equal the cards"), "yes", YES_NO),
        Option(
            "made",
            Phrase("A made call"),
            "ten-plus-call",
            {
                "ten-plus-call": Phrase("10 plus the call"),
                "ten-times-call": Phrase("10 times the call (10 for zero)"),
                "ten-plus-square": Phrase("10 plus the call squared"),
                "five-plus-call": Phrase("5 plus the call"),
                "numbers": Phrase("Our own numbers"),
            },
        ),
        _own_number("bonus", Phrase("Points for making it"), "10", chosen_by="made"),
        _own_number("per_trick", Phrase("Plus, for each trick called"), "1", chosen_by="made"),
        Option(
            "miss",
            Phrase("A missed call"),
            "zero",
            {
                "zero": Phrase("Scores nothing"),
                "tricks": Phrase("Scores 1 a trick"),
                "minus-error": Phrase("Loses 1 for each trick off"),
                "minus-ten-error": Phrase("Loses 10 for each trick off"),
                "minus-square": Phrase("Loses the tricks off, squared"),
                "numbers": Phrase("Our own numbers"),
            },
        ),
        _own_number("per_error", Phrase("Points lost for each trick off"), "1", chosen_by="miss"),
        Option(
            "zero",
            Phrase("A made zero scores"),
            "off",
            {"off": Phrase("As any made call")},
            _POINTS,
            is_rare=True,
        ),
        Option("packs", Phrase("Packs of cards"), "1", numbers=NumberRange(1, 2), is_rare=True),
        replace(target_option("off", {"off": Phrase("None: play the hands once")}), is_rare=True),
        *common_options(),
    )

    def questions(self, deal: Deal) -> list[Question]:
        cards, top = (
            hand_size(deal),
            min(max(hand_sizes(deal.rules)), most_cards(deal.rules, len(deal.players))),
        )
        hook = Phrase("The calls may not add up to %(total)s, the number of cards in the hand.")
        rule = SumRule((), Bound.NOT, cards, hook)
        if not deal.rules.is_on("hook"):
            rule = rule._replace(bound=Bound.AT_LEAST, total=0)
        drawn = deal.rules["trump"] == "drawn"
        return [
            *([Question(TRUMP.id(), TRUMP, None, _TRUMPS, optional=True)] if drawn else []),
            *ask_each(CALL, deal.order, call_keys(top, 0, cards), rule),
            *ask_tricks(deal.order, cards, top),
        ]

    def score(self, deal: Deal) -> RoundResult:
        scores, calls = [], []
        for call, won in zip(deal.numbers(CALL), deal.numbers(TRICKS), strict=True):
            scores.append(points(call, won, deal.rules))
            cost = max(points(call, call, deal.rules) - scores[-1], 0)
            calls.append(CallResult(call, won, call == won, cost))
        return RoundResult(scores, calls)

    def length(self, rules: Rules, players: int) -> int | None:
        return len(hand_sizes(rules)) if rules["target"] == "off" else None

    def option_to_play_on(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        return "hands" if rules["target"] == "off" else "target"

    def trump(self, deal: Deal) -> str | None:
        if deal.rules["trump"] == "drawn":
            return deal.answers.get(TRUMP.id())
        turns = {"rotate": list(SUITS), "rotate-none": list(_TRUMPS), "spades": ["spades"]}
        suits = turns[deal.rules["trump"]]
        return suits[(deal.number - 1) % len(suits)]

    def possible_scores(self, rules: Rules, players: int) -> Collection[Tenths]:
        counts = range(max(hand_sizes(rules)) + 1)
        return {points(call, won, rules) for call in counts for won in counts}

    def option_limits(self, rules: Rules, players: int) -> dict[str, int]:
        return {"max_cards": most_cards(rules, players)}

    def find_conflict(self, rules: Rules, players: int) -> tuple[str, Phrase] | None:
        most = most_cards(rules, players)
        return ("hands", too_large_for(players, most)) if max(hand_sizes(rules)) > most else None

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        sizes = [min(size, most_cards(rules, players)) for size in hand_sizes(rules)]
        ends = [size for index, size in enumerate(sizes) if not _is_inside_a_run(sizes, index)]
        return [
            rounds_phrase(len(sizes)) if rules["target"] == "off" else target_phrase(rules),
            Phrase("hands of %(sizes)s", sizes=" → ".join(map(str, ends))),
        ]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        return [
            Phrase(
                "Call 3: win 3 → %(exact)s, win 1 → %(under)s. Call 0: win 0 → %(zero)s",
                exact=show_score(points(3, 3, rules)),
                under=show_score(points(3, 1, rules)),
                zero=show_score(points(0, 0, rules)),
            )
        ]

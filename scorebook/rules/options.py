"""House rules. Each option is declared once, and the forms, flags and checks all read that."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from scorebook.rules.numbers import Hundredths, Tenths, read_number, write_number
from scorebook.rules.phrase import Phrase, Refusal, WithInternalNames, verbatim

A_NUMBER = "other"  # It stands for any number or list, as it does in a form's menu.


class Rules(dict[str, str]):
    """Every option of one game, spelled as files and the command line spell it."""

    def is_on(self, name: str) -> bool:
        return self[name] == "yes"

    def number(self, name: str, decimals: int = 0) -> int | None:
        """The option as a number, or None if its value is a word such as `off`."""
        value = self[name]
        return None if value[0].isalpha() else read_number(value, decimals)

    def score(self, name: str) -> Tenths | None:
        return self.number(name, 1)

    @property
    def stake(self) -> Hundredths:
        return self.number("stake", 2) or 0

    def without_stake(self) -> "Rules":
        return Rules(self | {"stake": "0"})

    def as_text(self) -> str:
        return " ".join(f"{name}={value}" for name, value in self.items())


def read_rules(text: str) -> dict[str, str]:
    """The options in `name=value name=value`."""
    chosen = {}
    for word in re.sub(r" (?:(?=[=,])|(?<=[=,] ))", "", " ".join(text.split())).split():
        name, _, value = word.partition("=")
        if not (name and value):
            raise Refusal("option-form", "Write a rule as name=value, not “%(word)s”.", word=word)
        chosen[name.lower()] = value
    return chosen


@dataclass(frozen=True)
class NumberRange:
    """The numbers that an option takes."""

    low: int
    high: int
    decimals: int = 0
    longest_list: int = 0  # Above zero, the option takes several numbers with commas between.
    example: str = ""  # A list to show as an example.

    def read(self, text: str) -> str | None:
        """The standard spelling of `text`, or None if it is out of range."""
        scale = 10**self.decimals
        parts = re.split(r"[,\s]+", text) if self.longest_list else [text]
        numbers = [read_number(part, self.decimals) for part in parts]
        inside = [n for n in numbers if n is not None and self.low <= n / scale <= self.high]
        if len(inside) < len(parts) or len(parts) > max(self.longest_list, 1):
            return None
        return ",".join(write_number(number, self.decimals, trim=True) for number in inside)

    @property
    def phrase(self) -> Phrase:
        if self.longest_list:
            return Phrase("a list such as %(example)s", example=self.example)
        return Phrase("a number from %(low)s to %(high)s", low=self.low, high=self.high)


@dataclass(frozen=True)
class Option:
    name: str
    label: Phrase
    default: str
    choices: Mapping[str, Phrase] = field(default_factory=dict)
    numbers: NumberRange | None = None
    is_money: bool = False  # Pages hide it from a table that plays without a stake.
    is_rare: bool = False  # Forms keep it under "More rules".
    # It makes a difference only while each of these options has one of these words, or A_NUMBER.
    needs: Mapping[str, Collection[str]] = field(default_factory=dict)

    def applies(self, rules: Rules) -> bool:
        """An option that moves money always applies once it is on."""
        if self.is_money and rules[self.name] != self.default:
            return True
        return all(
            (rules[name] if rules[name][:1].isalpha() else A_NUMBER) in words
            for name, words in self.needs.items()
        )

    def read(self, text: str) -> str:
        """The value in its one public spelling."""
        value = text.strip().lower()
        if (number := read_number(value, 1)) is not None and not self.numbers:
            value = write_number(number, 1, trim=True)
        if value in self.choices:
            return value
        if self.numbers and (spelled := self.numbers.read(value)):
            return spelled
        if not value:
            raise self.refuse(Phrase("Enter %(allowed)s.", allowed=self.allowed))
        reason = Phrase("“%(value)s” is not allowed. Use %(allowed)s.", value=text[:40])
        raise self.refuse(reason.with_values(allowed=self.allowed))

    @property
    def allowed(self) -> Phrase:
        """A page offers the words in a menu, so it need not list them."""
        words = ", ".join(self.choices)
        if self.numbers is None:
            return WithInternalNames(Phrase("one of the choices in the menu"), words)
        numbers = self.numbers.phrase
        return WithInternalNames(numbers, f"{words} or {numbers}") if words else numbers

    def refuse(self, why: Phrase) -> Refusal:
        label = WithInternalNames(self.label, f"{self.label} ({self.name})")
        return Refusal("option", "%(label)s: %(why)s", label=label, option=self.name, why=why)

    def describe(self, value: str) -> Phrase:
        return self.choices.get(value) or verbatim(value)


YES_NO = {"yes": Phrase("Yes"), "no": Phrase("No")}
A_SCORE = NumberRange(1, 100_000, decimals=1)


MOST_FIXED_ROUNDS = 100


def target_option(default: str, choices: Mapping[str, Phrase] | None = None) -> Option:
    return Option("target", Phrase("Play to a total of"), default, choices or {}, A_SCORE)


def rounds_option(default: str) -> Option:
    """For a game that also has a `target`, which replaces this."""
    return Option(
        "rounds",
        Phrase("Rounds"),
        default,
        {"open": Phrase("Until we stop")},
        NumberRange(1, MOST_FIXED_ROUNDS),
        needs={"target": ["off"]},
    )


def fixed_rounds(rules: Rules) -> int | None:
    return rules.number("rounds") if rules["target"] == "off" else None


def option_to_add_rounds(rounds: int) -> str:
    return f"rounds={rounds}" if rounds <= MOST_FIXED_ROUNDS else "rounds=open"


DOUBLINGS = {"double_below_zero": "no", "double_at": "off"}  # With the value that turns each off.


def common_options(
    direction: str = "anticlockwise",
    tie: str = "share",
    payout: str = "ladder",
    doubling_needs: Mapping[str, Collection[str]] | None = None,
) -> tuple[Option, ...]:
    """The options that every game has, with this game's defaults.

    Where the lowest total wins a doubling punishes the wrong player, so a game may say when not
    to offer one.
    """
    by_place = {"payout": ["ladder", "pot", "last", A_NUMBER], **(doubling_needs or {})}
    return (
        Option(
            "direction",
            Phrase("Direction of play"),
            direction,
            {"anticlockwise": Phrase("Anticlockwise"), "clockwise": Phrase("Clockwise")},
            is_rare=True,
        ),
        Option(
            "tie",
            Phrase("A tie for first"),
            tie,
            {"share": Phrase("Is shared"), "play_on": Phrase("Play on until one leads")},
            is_rare=True,
        ),
        Option(
            "hide_totals", Phrase("Hide totals until the last round"), "no", YES_NO, is_rare=True
        ),
        Option(
            "stake",
            Phrase("Stake"),
            "0",
            numbers=NumberRange(0, 1_000_000, decimals=2),
            is_money=True,
        ),
        Option(
            "payout",
            Phrase("Who pays"),
            payout,
            {
                "ladder": Phrase("By place: 1, 2, 3 stakes"),
                "pot": Phrase("By each loser"),
                "last": Phrase("By the last only"),
                "per-point": Phrase("For each point"),
            },
            NumberRange(0, 1000, longest_list=9, example="2,3,5"),
            is_money=True,
        ),
        Option(
            "double_below_zero",
            Phrase("Pay double below zero"),
            "no",
            YES_NO,
            is_money=True,
            is_rare=True,
            needs=by_place,
        ),
        Option(
            "double_at",
            Phrase("All pay double if the winner reaches"),
            "off",
            {"off": Phrase("Never")},
            A_SCORE,
            is_money=True,
            is_rare=True,
            needs=by_place,
        ),
    )

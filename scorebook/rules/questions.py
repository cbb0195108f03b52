"""What a round asks, which answers are legal, and why another is not."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from typing import NamedTuple

from scorebook.rules.numbers import read_number, write_score
from scorebook.rules.phrase import Phrase, Refusal, verbatim

Answers = Mapping[str, str]  # by question id
MAX_SCORE = 1_000_000  # in tenths


class Scope(Enum):
    PLAYER = auto()  # each player has an answer
    SIDE = auto()  # each side has one
    WHO = auto()  # the round has one, and it is a seat
    ROUND = auto()  # the round has one


@dataclass(frozen=True, eq=False)
class Entry:
    """A kind of thing that people enter. Its name is a column in files."""

    name: str
    scope: Scope
    label: Phrase
    prompt: Phrase  # may use %(player)s
    missing: Phrase
    caption: Phrase | None = None  # under an unscored answer; %(before)s is the one before it
    shared: int = 0  # two sides split this many, so only the first is asked
    implied: str | None = None  # the answer of a file that has no such column

    def id(self, seat: int | None = None) -> str:
        return self.name if seat is None else f"{self.name}.{seat}"


class Key(NamedTuple):
    value: str
    label: Phrase
    number: int = 0  # what it adds to a sum
    barred: Phrase | None = None
    waits: bool = False  # the next question depends on it
    replays: bool = False  # it throws the deal in and is not kept as an answer


class Bound(StrEnum):
    EXACTLY = auto()
    AT_MOST = auto()
    NOT = auto()  # only warns once the round has been played
    AT_LEAST = auto()  # never refuses: the game asks what to do about it


class Sum(NamedTuple):
    """A rule over several answers. Its phrases may use %(sum)s, %(total)s and %(left)s."""

    members: tuple[str, ...]
    bound: Bound
    total: int
    hint: Phrase
    rule: Phrase
    tapped: Phrase | None = None  # the rule, as told to someone whose tap would break it

    def told(self, sum: object) -> Phrase:
        """What a dimmed key says. A count that will not add up went wrong at an earlier cell."""
        rule = (self.tapped or self.rule).given(sum=sum, total=self.total)
        if self.bound is not Bound.EXACTLY:
            return rule
        return Phrase("%(rule)s Tap a number on the sheet to fix it.", rule=rule)

    def broken(self, sum: int, complete: bool) -> bool:
        match self.bound:
            case Bound.EXACTLY:
                return sum > self.total or (complete and sum != self.total)
            case Bound.AT_MOST:
                return sum > self.total
            case Bound.NOT:
                return complete and sum == self.total
            case Bound.AT_LEAST:
                return complete and sum < self.total

    def binds(self, played: bool) -> bool:
        return self.bound is not Bound.AT_LEAST and not (played and self.bound is Bound.NOT)

    def fill(self, phrase: Phrase, sum: int) -> Phrase:
        return phrase.given(sum=sum, total=self.total, left=self.total - sum)


class Question(NamedTuple):
    id: str
    entry: Entry
    seat: int | None
    keys: Mapping[str, Key]  # by value, in pad order; none for a score, which is typed
    sum: Sum | None = None
    optional: bool = False  # the round is whole without it

    def read(self, text: str) -> str:
        """The answer that `text` spells. Whether it is barred is another matter."""
        if text in self.keys:
            return text
        if not self.keys:
            return write_score(read_points(text))
        word, number = text.strip().lower(), read_number(text)
        for key in self.keys.values():
            if word in (key.value, str(key.label).lower()):
                return key.value
            if self.sum and not key.barred and number == key.number:
                return key.value
        if str(number) in self.keys:
            return str(number)
        raise Refusal(
            "not-a-key",
            "%(entry)s cannot be “%(value)s”. Use %(allowed)s.",
            entry=self.entry.label,
            value=text[:40],
            allowed=_listed([key.value for key in self.keys.values() if not key.barred]),
        )

    def label(self, value: str) -> Phrase:
        return self.keys[value].label if self.keys else verbatim(value)


def read_points(text: str) -> int:
    points = read_number(text, 1)
    if points is None or abs(points) > MAX_SCORE:
        raise Refusal(
            "not-a-score",
            "“%(value)s” is not a score. Write a number such as 4, 4.1 or -2.",
            value=text[:40],
        )
    return points


def _listed(values: list[str]) -> str:
    numbers = [value for value in values if value.isdigit()]
    if len(numbers) < 3:
        return ", ".join(values)
    return ", ".join([f"{numbers[0]}–{numbers[-1]}", *(v for v in values if not v.isdigit())])


def keyed(keys: Iterable[Key]) -> dict[str, Key]:
    return {key.value: key for key in keys}


def number_keys(top: int, low: int, high: int, why: Phrase) -> dict[str, Key]:
    """Keys from 0 to `top`, of which those from `low` to `high` are legal."""
    barred = why.given(low=low, high=high)
    return keyed(
        Key(str(n), verbatim(n), n, None if low <= n <= high else barred) for n in range(top + 1)
    )


@cache
def call_keys(top: int, low: int, high: int) -> Mapping[str, Key]:
    return number_keys(top, low, high, Phrase("A call must be from %(low)s to %(high)s."))


@cache
def count_keys(top: int, high: int) -> Mapping[str, Key]:
    return number_keys(top, 0, high, Phrase("This round has only %(high)s to win."))


def ask_each(
    entry: Entry, order: Iterable[int], keys: Mapping[str, Key], rule: Sum
) -> list[Question]:
    """One question a player, all under one sum."""
    seats = tuple(order)
    rule = rule._replace(members=tuple(entry.id(seat) for seat in seats))
    return [
        Question(id, entry, seat, keys, rule) for id, seat in zip(rule.members, seats, strict=True)
    ]


CALL = Entry(
    "call",
    Scope.PLAYER,
    Phrase("Call"),
    prompt=Phrase("%(player)s calls…"),
    missing=Phrase("The call is missing."),
    caption=Phrase("called"),
)
TRICKS = Entry(
    "tricks",
    Scope.PLAYER,
    Phrase("Tricks"),
    prompt=Phrase("%(player)s won…"),
    missing=Phrase("The tricks are missing."),
    caption=Phrase("of %(before)s"),
)
TRUMP = Entry(
    "trump",
    Scope.ROUND,
    Phrase("Trump"),
    prompt=Phrase("Which suit is trumps?"),
    missing=Phrase("The trump is missing."),
)
SCORE = Entry(
    "score",
    Scope.SIDE,
    Phrase("Score"),
    prompt=Phrase("%(player)s scored…"),
    missing=Phrase("The score is missing."),
)

SUITS = keyed(
    [
        Key("spades", Phrase("♠ Spades")),
        Key("diamonds", Phrase("♦ Diamonds")),
        Key("clubs", Phrase("♣ Clubs")),
        Key("hearts", Phrase("♥ Hearts")),
    ]
)
LEFT = Phrase("%(left)s of %(total)s left")


def called_of(tricks: int) -> Phrase:
    return Phrase("%(sum)s of %(tricks)s called", tricks=tricks)


def ask_tricks(order: Iterable[int], tricks: int, top: int) -> list[Question]:
    """The tricks that each player won, on a pad that runs up to `top`."""
    rule = Phrase("The tricks add up to %(sum)s, not %(total)s.")
    # The friendlier sentence has no singular, which the small hands would need.
    tapped = Phrase("That makes %(sum)s tricks and there are %(total)s.") if tricks > 7 else None
    adding_up = Sum((), Bound.EXACTLY, tricks, LEFT, rule, tapped)
    return ask_each(TRICKS, order, count_keys(top, tricks), adding_up)

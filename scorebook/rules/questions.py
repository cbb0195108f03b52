"""What a round asks, which answers are legal, and why another is not."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from scorebook.rules.numbers import Tenths, read_number, show_score, write_score
from scorebook.rules.phrase import InvalidRound, InvalidValue, Phrase, verbatim

Answers = Mapping[str, str]  # The key is a question's id, such as "call.0".
MAX_SCORE: Tenths = 1_000_000


class Scope(Enum):
    """Who an entry is about."""

    PLAYER = auto()  # Each player has an answer.
    SIDE = auto()  # Each side has an answer.
    WHO = auto()  # The round has one answer, which is a seat.
    ROUND = auto()  # The round has one answer.


@dataclass(frozen=True, eq=False)
class Entry:
    """A kind of thing that people enter, such as a call. Its name is a column in files."""

    name: str
    scope: Scope
    label: Phrase
    if_missing: Phrase
    # Names one answer in the log, as in “Asha’s 4 tricks”. It may use %(player)s and %(value)s.
    noun: Phrase | None = None
    noun_for_one: Phrase | None = None
    # If the two sides always split a fixed number, this is it, and only the first side is asked.
    split_total: int = 0
    # The answer to assume when a file has no column for this entry.
    file_default: str | None = None
    # If new rules ask for it in a played round, the rest of that round can be scored meanwhile.
    can_wait: bool = False
    # It is made before the cards are played, as a call is.
    before_play: bool = False
    # It is yes or no, and no unless someone says so. The pad offers it but never stops to ask.
    is_flag: bool = False
    # It is the table's ruling on calls that were too few, so they need no warning.
    excuses_calls: bool = False
    # Another answer can make it count for nothing. A file may have it all the same.
    may_be_needless: bool = False

    def id(self, seat: int | None = None) -> str:
        """The id of the question that asks `seat` for this entry."""
        return self.name if seat is None else _question_id(self.name, seat)


@lru_cache(maxsize=512)  # Every round of every game then shares the same few strings.
def _question_id(name: str, seat: int) -> str:
    return f"{name}.{seat}"


class Key(NamedTuple):
    """One key of the pad."""

    value: str
    label: Phrase
    number: int = 0  # What it adds to a sum.
    why_illegal: Phrase | None = None
    deals_again: bool = False  # It clears the round, and is not stored as an answer.


class Bound(StrEnum):
    """How a sum must compare with its total."""

    EXACTLY = auto()
    AT_MOST = auto()
    BALANCED = auto()  # As EXACTLY, but numbers may be negative, so only the full sum is judged.
    # Once the round has been played, breaking either of the next two only gives a warning.
    NOT = auto()
    NOT_BELOW = auto()
    AT_LEAST = auto()  # This never refuses a tap. The game asks the table what to do.


class SumRule(NamedTuple):
    """A rule about the sum of several answers. Its phrases may use sum and total."""

    members: tuple[str, ...]  # The ids of the questions that are added up.
    bound: Bound
    total: int
    message: Phrase
    tap_message: Phrase | None = None  # Used in place of `message` when a tap would break the rule.
    in_tenths: bool = False  # The answers are scores.

    @property
    def is_exact(self) -> bool:
        return self.bound in (Bound.EXACTLY, Bound.BALANCED)

    def key_message(self, sum: object) -> Phrase:
        """What a dimmed key says when it is tapped."""
        message = (self.tap_message or self.message).with_values(sum=sum, total=self.total)
        if not self.is_exact:
            return message
        # If the last player's true count does not add up, the mistake is in an earlier cell.
        return Phrase("%(rule)s Tap a number on the sheet to fix it.", rule=message)

    def is_broken(self, numbers: Sequence[int]) -> bool:
        """Whether the numbers entered so far already break the rule."""
        entered, complete = sum(numbers), len(numbers) == len(self.members)
        match self.bound:
            case Bound.EXACTLY:
                return entered > self.total or (complete and entered != self.total)
            case Bound.AT_MOST:
                return entered > self.total
            case Bound.NOT:
                return complete and entered == self.total
            case Bound.BALANCED:
                return complete and entered != self.total
            case Bound.AT_LEAST | Bound.NOT_BELOW:
                return complete and entered < self.total

    def is_enforced(self, played: bool) -> bool:
        """Whether breaking it is refused. `played` says that the round has moved on."""
        if self.bound in (Bound.NOT, Bound.NOT_BELOW):
            return not played
        return self.bound is not Bound.AT_LEAST

    def fill(self, phrase: Phrase, sum: int) -> Phrase:
        if self.in_tenths:
            return phrase.with_values(sum=show_score(sum))
        return phrase.with_values(sum=sum, total=self.total)


class Question(NamedTuple):
    id: str
    entry: Entry
    seat: int | None
    keys: Mapping[str, Key]  # By value, in the pad's order. A score is typed, so it has none.
    sum: SumRule | None = None
    optional: bool = False  # The round can be scored without it.
    second_sum: SumRule | None = None  # It is checked like `sum`.

    @property
    def sum_rules(self) -> list[SumRule]:
        return [rule for rule in (self.sum, self.second_sum) if rule]

    def number(self, value: str) -> int:
        """What an answer adds to a sum."""
        return self.keys[value].number if self.keys else read_points(value)

    def read(self, text: str) -> str:
        """The answer that `text` spells, which may still be an illegal one."""
        if text in self.keys:
            return text
        if not self.keys:
            return write_score(read_points(text))
        word, number = text.strip().lower(), read_number(text)
        for key in self.keys.values():
            if word in (key.value, str(key.label).lower()):
                return key.value
            # Among numbers, a word such as nil may be written as the number that it counts for.
            if self.sum and "1" in self.keys and not key.why_illegal and number == key.number:
                return key.value
        if str(number) in self.keys:
            return str(number)
        legal = [key.value for key in self.keys.values() if not key.why_illegal]
        raise InvalidValue(
            "not-a-key",
            "%(entry)s cannot be “%(value)s”. Use %(allowed)s.",
            entry=self.entry.label,
            value=text[:40],
            allowed=_list_values(legal),
        )

    def check(self, value: str) -> None:
        """Refuse a stored answer that the rules do not allow."""
        if not self.keys:
            read_points(value)
            return
        key = self.keys.get(value)
        if key is None or key.why_illegal or key.deals_again:
            reason = self.keys[self.read(value)].why_illegal or self.entry.if_missing
            raise InvalidRound("illegal", "%(rule)s It is %(value)s.", rule=reason, value=value)

    @property
    def only_deals_again(self) -> bool:
        return len(self.keys) == 1 and next(iter(self.keys.values())).deals_again

    def label(self, value: str) -> Phrase:
        return self.keys[value].label if self.keys else verbatim(show_score(read_points(value)))


def read_points(text: str) -> Tenths:
    if not text.strip():
        raise InvalidValue("not-a-score", "Type the score first.", value="")
    points = read_number(text, 1)
    if points is None or abs(points) > MAX_SCORE:
        raise InvalidValue(
            "not-a-score",
            "“%(value)s” is not a score. Write a number such as 4, 4.1 or -2.",
            value=text[:40],
        )
    return points


def _list_values(values: list[str]) -> str:
    """A run of numbers is given by its ends, as in “1–13, nil, blind”."""
    numbers = [value for value in values if value.isdigit()]
    if len(numbers) < 3:
        return ", ".join(values)
    return ", ".join([f"{numbers[0]}–{numbers[-1]}", *(v for v in values if not v.isdigit())])


def by_value(keys: Iterable[Key]) -> dict[str, Key]:
    return {key.value: key for key in keys}


def number_keys(top: int, low: int, high: int, why: Phrase) -> dict[str, Key]:
    """Keys from 0 to `top`, of which those from `low` to `high` are legal."""
    reason = why.with_values(low=low, high=high)
    return by_value(
        Key(str(n), verbatim(n), n, None if low <= n <= high else reason) for n in range(top + 1)
    )


@cache
def call_keys(top: int, low: int, high: int) -> Mapping[str, Key]:
    return number_keys(top, low, high, Phrase("A call must be from %(low)s to %(high)s."))


@cache
def count_keys(top: int, high: int) -> Mapping[str, Key]:
    return number_keys(top, 0, high, Phrase("This round has only %(high)s to win."))


def ask_each(
    entry: Entry, order: Iterable[int], keys: Mapping[str, Key], rule: SumRule | None
) -> list[Question]:
    """One question for each player in `order`, with `rule` over all their answers."""
    seats = tuple(order)
    if rule:
        rule = rule._replace(members=tuple(entry.id(seat) for seat in seats))
    return [Question(entry.id(seat), entry, seat, keys, rule) for seat in seats]


CALL = Entry(
    "call",
    Scope.PLAYER,
    Phrase("Call"),
    if_missing=Phrase("The call is missing."),
    noun=Phrase("%(player)s’s call of %(value)s"),
    before_play=True,
)
TRICKS = Entry(
    "tricks",
    Scope.PLAYER,
    Phrase("Tricks"),
    if_missing=Phrase("The tricks are missing."),
    noun=Phrase("%(player)s’s %(value)s tricks"),
    noun_for_one=Phrase("%(player)s’s 1 trick"),
)
TRUMP = Entry(
    "trump",
    Scope.ROUND,
    Phrase("Trump"),
    if_missing=Phrase("The trump is missing."),
    noun=Phrase("%(value)s as trumps"),
    before_play=True,
)
SCORE = Entry(
    "score",
    Scope.SIDE,
    Phrase("Score"),
    if_missing=Phrase("The score is missing."),
    noun=Phrase("%(player)s’s score of %(value)s"),
)

SUITS = by_value(
    [
        Key("spades", Phrase("♠ Spades")),
        Key("diamonds", Phrase("♦ Diamonds")),
        Key("clubs", Phrase("♣ Clubs")),
        Key("hearts", Phrase("♥ Hearts")),
    ]
)


def ask_tricks(order: Iterable[int], tricks: int, top: int) -> list[Question]:
    """The tricks that each player won, on a pad that runs up to `top`."""
    message = Phrase("The tricks add up to %(sum)s, not %(total)s.")
    # This friendlier sentence has no singular form, so small hands cannot use it.
    tapped = Phrase("That makes %(sum)s tricks and there are %(total)s.") if tricks > 7 else None
    adding_up = SumRule((), Bound.EXACTLY, tricks, message, tapped)
    return ask_each(TRICKS, order, count_keys(top, tricks), adding_up)

"""What a game module provides. The sheet, the pad and the files know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from scorebook.rules.numbers import Tenths
from scorebook.rules.options import Option, Rules
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import CALL, TRICKS, Answers, Entry, Question


class Deal(NamedTuple):
    """One round, as its game sees it."""

    rules: Rules
    players: tuple[str, ...]
    number: int
    dealer: int
    answers: Answers
    carry: tuple[int, ...] = ()  # from the round before, such as bags

    @property
    def order(self) -> list[int]:
        """Seats from the player after the dealer round to the dealer."""
        return [(self.dealer + 1 + step) % len(self.players) for step in range(len(self.players))]

    def each(self, entry: Entry) -> list[int]:
        """The numbers given so far for `entry`, in seat order."""
        given = (self.answers.get(entry.id(seat)) for seat in range(len(self.players)))
        return [int(value) for value in given if value is not None]


class Called(NamedTuple):
    call: int
    won: int
    made: bool


class Result(NamedTuple):
    """What a whole round comes to."""

    scores: Sequence[Tenths]  # one a side
    calls: Sequence[Called] = ()  # one a seat, where calls were played for
    carry: tuple[int, ...] = ()
    outright: Collection[int] = ()  # sides that win the game on the spot
    news: Phrase | None = None
    warning: Phrase | None = None


class Preset(NamedTuple):
    label: Phrase
    values: Mapping[str, str]


STANDARD = Preset(Phrase("Standard rules"), {})


class Game(ABC):
    name: str
    title: Phrase
    aliases: tuple[str, ...] = ()
    seats: range
    options: tuple[Option, ...]
    entries: tuple[Entry, ...]  # in the order in which they are asked
    presets: Mapping[str, Preset] = MappingProxyType({"standard": STANDARD})
    lowest_wins = False
    partners = False  # seats 1 and 3 against 2 and 4

    @abstractmethod
    def questions(self, deal: Deal) -> list[Question]:
        """Everything this round asks, in order, given the answers so far."""

    @abstractmethod
    def score(self, deal: Deal) -> Result:
        """Score a round whose answers are whole and legal."""

    @abstractmethod
    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        """The main rules, a few words each."""

    @abstractmethod
    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        """Worked examples, computed under `rules`."""

    def length(self, rules: Rules, players: int) -> int | None:
        """The number of rounds, where that is fixed."""
        return None

    def reached(self, rules: Rules, totals: Sequence[Tenths]) -> bool:
        """Whether these totals end the game."""
        goal = rules.score("target") if "target" in rules else None
        return goal is not None and max(totals) >= goal

    def prolonged_by(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        """The option that would let a game that ended on `totals` run to `rounds`."""
        return "target"

    def endless(self, rules: Rules) -> bool:
        """Whether it runs until the table ends it."""
        return False

    def next_dealer(self, deal: Deal, result: Result | None) -> int | None:
        """None while it hangs on a round that has no result yet."""
        return deal.order[0]

    def trump(self, deal: Deal) -> str | None:
        return None

    def heading(self, deal: Deal) -> list[Phrase]:
        """What the header says about this round, beside its dealer."""
        trump = self.trump(deal)
        return [trump_phrase(trump)] if trump else []

    def remark(self, deal: Deal) -> Phrase | None:
        """What the pad says about the round in play."""
        return None

    def detail(self, deal: Deal, seat: int) -> Phrase:
        """The small line under a score."""
        call, won = deal.answers[CALL.id(seat)], deal.answers[TRICKS.id(seat)]
        return Phrase("%(won)s of %(call)s", won=won, call=call)

    def carried(self, carry: tuple[int, ...], side: int) -> Phrase | None:
        """What stands under a side's total."""
        return None

    def needs(self, rules: Rules, players: int, behind: Tenths) -> Phrase | None:
        """What would take a player past the leader in the last round."""
        return None

    def has_tenths(self, rules: Rules) -> bool:
        return False

    def possible_scores(self, rules: Rules, players: int) -> Collection[Tenths] | None:
        """Every score that one round can give, where that is few enough to check a copy by."""
        return None

    def ceilings(self, rules: Rules, players: int) -> dict[str, int]:
        """Options whose largest value depends on the number of players."""
        return {}

    def unplayable(self, rules: Rules, players: int) -> tuple[str, Phrase] | None:
        """The option that spoils this combination, and why."""
        return None

    @property
    def defaults(self) -> dict[str, str]:
        return {option.name: option.default for option in self.options}

    def option(self, name: str) -> Option:
        for option in self.options:
            if option.name == name:
                return option
        raise Refusal(
            "unknown-option",
            "%(game)s has no rule “%(name)s”. It has: %(names)s.",
            game=self.title,
            name=name[:40],
            names=", ".join(option.name for option in self.options),
        )

    def preset(self, name: str) -> Mapping[str, str]:
        if name not in self.presets:
            raise Refusal(
                "unknown-preset",
                "%(game)s has no preset “%(name)s”. It has: %(names)s.",
                game=self.title,
                name=name[:40],
                names=", ".join(self.presets),
            )
        return self.presets[name].values

    def rules(
        self,
        players: int,
        chosen: Mapping[str, str] | None = None,
        base: Mapping[str, str] | None = None,
    ) -> Rules:
        """The defaults, then `base` (a preset), then `chosen`. The first two shrink to fit."""
        self._check_seats(players)
        chosen = chosen or {}
        rules = Rules(self.defaults)
        for name, value in {**(base or {}), **chosen}.items():
            rules[name] = self.option(name).read(value)
        for name, most in self.ceilings(rules, players).items():
            if int(rules[name]) > most:
                if name in chosen:
                    raise self.option(name).refuse(too_many(players, most))
                rules[name] = str(most)
        if fault := self.unplayable(rules, players):
            raise self.option(fault[0]).refuse(fault[1])
        return rules

    def _check_seats(self, players: int) -> None:
        if players in self.seats:
            return
        reason = (
            Phrase("%(game)s needs %(low)s players, not %(count)s.")
            if len(self.seats) == 1
            else Phrase("%(game)s needs %(low)s to %(high)s players, not %(count)s.")
        )
        low, high = self.seats[0], self.seats[-1]
        raise Refusal("players", reason, game=self.title, low=low, high=high, count=players)

    def sides(self, players: int) -> list[tuple[int, ...]]:
        """The seats of each side. A side's number is its first seat."""
        count = 2 if self.partners else players
        return [tuple(range(side, players, count)) for side in range(count)]


def too_many(players: int, most: int) -> Phrase:
    return Phrase("With %(players)s players the most is %(most)s.", players=players, most=most)


def trump_phrase(trump: str) -> Phrase:
    if trump == "none":
        return Phrase("No trumps")
    signs = {"spades": "♠", "diamonds": "♦", "clubs": "♣", "hearts": "♥"}
    return Phrase("%(suit)s trumps", suit=signs[trump])


def rounds_phrase(rounds: int) -> Phrase:
    return Phrase("1 round") if rounds == 1 else Phrase("%(count)s rounds", count=rounds)


def target_phrase(rules: Rules) -> Phrase:
    return Phrase("play to %(target)s", target=rules["target"])


def side_name(players: Sequence[str], seats: Sequence[int]) -> str:
    return " & ".join(players[seat] for seat in seats)

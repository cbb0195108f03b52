"""What a game module provides. The sheet, the pad and the files know games only through this."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from scorebook.rules.names import MAX_TITLE, clean_text
from scorebook.rules.numbers import Tenths
from scorebook.rules.options import DOUBLINGS, Option, Rules, fixed_rounds
from scorebook.rules.phrase import Phrase, Refusal, unknown_name
from scorebook.rules.questions import SCORE, Answers, Entry, Question

Value = TypeVar("Value")


class Deal(NamedTuple):
    """Everything that a game module is told about one round."""

    rules: Rules
    players: Mapping[int, str]  # Only those who are in this round, by seat and in seat order.
    number: int
    dealer: int
    answers: Answers
    carry: tuple[int, ...] = ()  # What the round before handed on, such as bags.

    @property
    def order(self) -> list[int]:
        """The seats in turn, starting after the dealer and ending with the dealer."""
        seats = list(self.players)
        first = bisect(seats, self.dealer)
        return seats[first:] + seats[:first]

    def numbers(self, entry: Entry) -> list[int]:
        """The numbers entered so far for `entry`, in seat order."""
        values = (self.answers.get(entry.id(seat)) for seat in self.players)
        return [int(value) for value in values if value is not None]


class CallResult(NamedTuple):
    call: int
    won: int
    made: bool
    # The points forgone: by missing the call, or, if it was made, by not calling all that was won.
    cost: Tenths = 0


class RoundResult(NamedTuple):
    scores: Sequence[Tenths]  # One for each side that is playing, in seat order.
    calls: Sequence[CallResult] = ()  # One for each player, if calls were played for.
    carry: tuple[int, ...] = ()  # The next round's Deal gets this.
    outright: Collection[int] = ()  # The seats that win the game at once, whatever the totals.
    warning: Phrase | None = None


class Preset(NamedTuple):
    label: Phrase
    values: Mapping[str, str]


STANDARD = Preset(Phrase("Standard rules"), {})


class GameType(ABC):
    """A game must give the four abstract methods. The rest have defaults that it may replace."""

    name: str
    title: Phrase
    aliases: tuple[str, ...] = ()
    seats: range  # How many can play.
    options: tuple[Option, ...]
    entries: tuple[Entry, ...]  # In the order in which they are asked.
    presets: Mapping[str, Preset] = MappingProxyType({"standard": STANDARD})
    takes_a_name = False  # The table says which game it is, and each name has its own statistics.
    # A file that names this game but lacks this column has only a plain sheet of its scores.
    telling_column = ""
    chip_title: Phrase | None = None  # For New game, if it should give another name too.
    partners = False  # Seats 1 and 3 play against seats 2 and 4.

    def read_name(self, typed: str) -> str:
        """What the table calls this game. It is empty unless the game takes a name."""
        return clean_text(typed, MAX_TITLE) if self.takes_a_name else ""

    @abstractmethod
    def questions(self, deal: Deal) -> list[Question]:
        """Everything that this round asks, in order, given the answers so far."""

    @abstractmethod
    def score(self, deal: Deal) -> RoundResult:
        """Score a round whose answers are complete and legal."""

    @abstractmethod
    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        """The main rules, in a few words each."""

    @abstractmethod
    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        """One or more worked examples, computed under `rules`."""

    def lowest_wins(self, rules: Rules) -> bool:
        return False

    def length(self, rules: Rules, players: int) -> int | None:
        """The number of rounds, where that is fixed."""
        return None

    def target_reached(self, rules: Rules, totals: Sequence[Tenths]) -> bool:
        """Whether these totals end the game."""
        target = rules.score("target") if "target" in rules else None
        return target is not None and max(totals) >= target

    def option_to_play_on(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        """The option to change so that a game that ended on `totals` can run to `rounds`."""
        return "target" if "target" in rules else "rounds"

    def is_open_ended(self, rules: Rules) -> bool:
        """Whether it runs until the table ends it."""
        return False

    def is_zero_sum(self, rules: Rules) -> bool:
        return False

    def round_figures(self, deal: Deal, seat: int, score: Tenths) -> str:
        """One word about a player's round, which is stored for `statistics`."""
        return ""

    def statistics(self, figures: Sequence[str]) -> Mapping[Phrase, Phrase | str]:
        """What one player's `round_figures` add up to, under labels."""
        return {}

    def best_round(self, figures: Sequence[str]) -> Tenths:
        """The highest score among these `round_figures`, if they hold scores."""
        return 0

    def next_dealer(self, deal: Deal) -> int:
        """The seat that deals after this complete round. If it is empty, the deal goes on."""
        return deal.dealer + 1

    def trump(self, deal: Deal) -> str | None:
        return None

    def has_tenths(self, rules: Rules) -> bool:
        return False

    def possible_scores(self, rules: Rules, players: int) -> Collection[Tenths] | None:
        """Every score that a round can give, if there are few. Imports are checked against it."""
        return None

    def can_score(self, rules: Rules, scores: Sequence[Tenths]) -> bool:
        """Whether some round gives these scores, one for each side that plays it."""
        possible = self.possible_scores(rules, len(scores))
        return possible is None or all(score in possible for score in scores)

    def scores_meant(
        self, rules: Rules, written: Sequence[Tenths]
    ) -> tuple[Sequence[Tenths], Phrase] | None:
        """If people have a short way to write some round, its real scores and what it was."""
        return None

    def option_limits(self, rules: Rules, players: int) -> dict[str, int]:
        """The largest value of each option whose limit depends on the number of players."""
        return {}

    def find_conflict(self, rules: Rules, players: int) -> tuple[str, Phrase] | None:
        """If these options cannot be played together, the one to change and the reason."""
        return None

    @property
    def asks_for_scores(self) -> bool:
        """Whether the round's scores are themselves entries, with one column in files."""
        return any(entry.name == SCORE.name for entry in self.entries)

    @property
    def defaults(self) -> dict[str, str]:
        return {option.name: option.default for option in self.options}

    def option(self, name: str) -> Option:
        for option in self.options:
            if option.name == name:
                return option
        text = Phrase("%(game)s has no rule “%(name)s”.", game=self.title, name=name[:40])
        raise unknown_name("unknown-option", text, self.defaults)

    def preset(self, name: str) -> Mapping[str, str]:
        if name not in self.presets:
            text = Phrase("%(game)s has no preset “%(name)s”.", game=self.title, name=name[:40])
            raise unknown_name("unknown-preset", text, self.presets)
        return self.presets[name].values

    def rules(
        self,
        players: int,
        chosen: Mapping[str, str] | None = None,
        base: Mapping[str, str] | None = None,
    ) -> Rules:
        """The rules for a table: the defaults, then `base` (a preset), then `chosen`.

        A value that is too large for this many players is lowered, unless it was chosen.
        """
        self.check_seats(players)
        chosen = chosen or {}
        rules = Rules(self.defaults)
        for name, value in {**(base or {}), **chosen}.items():
            rules[name] = self.option(name).read(value)
        for name, most in self.option_limits(rules, players).items():
            if int(rules[name]) > most:
                if name in chosen:
                    raise self.option(name).refuse(too_large_for(players, most))
                rules[name] = str(most)
        if conflict := self.find_conflict(rules, players):
            name, reason = conflict
            raise self.option(name).refuse(reason)
        for name, off in DOUBLINGS.items():
            if rules["payout"] == "per-point" and rules[name] != off:
                raise self.option(name).refuse(
                    Phrase("It cannot be used with a stake for each point.")
                )
        return rules

    def table_size_for(self, rules: Mapping[str, str], players: int) -> int:
        """A number of players that `rules` fit without shrinking: `players`, if that will do.

        Once people have come and gone, a game's rules may have been made for another number.
        """
        for size in (players, *self.seats):
            with suppress(Refusal):
                self.rules(size, chosen=rules)
                return size
        return players

    def check_seats(self, players: int) -> None:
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
        return [(0, 2), (1, 3)] if self.partners else [(seat,) for seat in range(players)]

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.partners else seat

    def by_seat(self, by_side: Sequence[Value]) -> tuple[Value, ...]:
        """Turn one value for each side into one for each seat."""
        return (*by_side, *by_side) if self.partners else tuple(by_side)

    def merit(self, rules: Rules, total: Tenths) -> Tenths:
        """The total, signed so that more is always better."""
        return -total if self.lowest_wins(rules) else total


def tricks_can_add_up(choices: Iterable[Collection[int]], tricks: int) -> bool:
    """Whether one of each side's possible numbers of tricks can be taken, to make `tricks`."""
    sums = {0}
    for own in choices:
        sums = {before + won for before in sums for won in own}
    return tricks in sums


def too_large_for(players: int, most: int) -> Phrase:
    return Phrase("With %(players)s players the most is %(most)s.", players=players, most=most)


def rounds_phrase(rounds: int) -> Phrase:
    return Phrase("1 round") if rounds == 1 else Phrase("%(count)s rounds", count=rounds)


def target_phrase(rules: Rules) -> Phrase:
    return Phrase("play to %(target)s", target=rules["target"])


def length_phrase(rules: Rules) -> Phrase:
    """For a game that has both `rounds` and `target`."""
    if rules["target"] != "off":
        return target_phrase(rules)
    rounds = fixed_rounds(rules)
    return rounds_phrase(rounds) if rounds else Phrase("until you stop")


def side_name(players: Sequence[str] | Mapping[int, str], seats: Sequence[int]) -> str:
    return " & ".join(players[seat] for seat in seats)

"""What people entered. Everything else is computed from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scorebook.rules.games.base import Deal, GameType
from scorebook.rules.lineup import Lineup, Presence
from scorebook.rules.names import clean_players
from scorebook.rules.numbers import Tenths, write_score
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import SCORE, Answers

MAX_ROUNDS = 500


class Adjustment(NamedTuple):
    points: Tenths
    note: str = ""


@dataclass(frozen=True, slots=True)
class Round:
    answers: Answers = field(default_factory=dict)
    adjustments: Mapping[int, Adjustment] = field(default_factory=dict)  # The key is the seat.
    dealer: int | None = None  # It is set only where the rules would give another dealer.
    copied: bool = False  # The round was copied from paper, so its answers are its scores.
    redeal_id: int = 0  # The log number of the last Redeal of this round.
    # It was complete before the rules changed, so it stays played even if they ask for more.
    played: bool = False
    # These two hold what changes in this round, by seat. It stays so until a later round differs.
    presence: Mapping[int, Presence] = field(default_factory=dict)
    stand_ins: Mapping[int, str] = field(default_factory=dict)

    @property
    def started(self) -> bool:
        return bool(self.answers or self.adjustments)

    def adjustment(self, seat: int) -> Adjustment:
        return self.adjustments.get(seat, Adjustment(0))

    def side_adjustment(self, game: GameType, seat: int) -> Tenths:
        """The points added to the score of `seat`, which include those of a partner."""
        side = game.side_of(seat)
        return sum(each.points for at, each in self.adjustments.items() if game.side_of(at) == side)


@dataclass(frozen=True, slots=True)
class Record:
    game: GameType
    rules: Rules
    players: tuple[str, ...]  # The owner of each column, in the order of play.
    rounds: tuple[Round, ...] = ()
    ended: bool = False  # The table ended the game, whatever the rules say.
    unpaid: bool = False  # It was ended early, and the table chose that nobody pays.
    min_rounds: int = 0  # "One more round" raises this.
    reseat_id: int = 0  # The log number of the last Reseat or Join that moved a column.
    newcomers: frozenset[int] = frozenset()  # The seats of those who joined after round 1.

    @property
    def rounds_started(self) -> int:
        """The number of the last round that has anything entered in it."""
        numbers = range(len(self.rounds), 0, -1)
        return next((number for number in numbers if self.rounds[number - 1].started), 0)

    @property
    def is_final_totals(self) -> bool:
        """Whether its one round holds the totals of a whole game that was kept on paper.

        A copied sheet that stopped after one round has no `min_rounds`, which play never sets to 1.
        """
        return self.ended and self.min_rounds == len(self.rounds) == 1 and self.rounds[0].copied

    @property
    def people(self) -> tuple[str, ...]:
        """The owners in seat order, then everyone else who has held cards."""
        stand_ins = (name for round in self.rounds for name in round.stand_ins.values() if name)
        return tuple(dict.fromkeys((*self.players, *stand_ins)))

    def lineup(self, number: int) -> Lineup:
        lineup = Lineup.everyone(self.players)
        for round in self.rounds[:number]:
            lineup = lineup.changed(round.presence, round.stand_ins)
        return lineup

    def check_lineup(self, lineup: Lineup, number: int) -> None:
        """Refuse a table at which round `number` cannot be played."""
        try:
            if self.game.partners and len(lineup.playing) < len(self.players):
                raise partners_refusal()
            self.game.check_seats(len(lineup.playing))
            if lineup.holders != lineup.owners:
                clean_players(list(lineup.playing.values()))
        except Refusal as refusal:
            raise refusal.at(number) from None

    def could_ask(self, question_id: str) -> bool:
        """An answer that today's rules do not ask for is kept, but some rules must be able to."""
        entry, _, seat = question_id.partition(".")
        entries = [each.name for each in (*self.game.entries, SCORE)]
        return entry in entries and int(seat or 0) < len(self.players)

    def renamed(self, names: Mapping[str, str]) -> "Record":
        """`names` has a new name for each of its people."""
        rounds = tuple(
            replace(each, stand_ins={seat: n and names[n] for seat, n in each.stand_ins.items()})
            for each in self.rounds
        )
        return replace(self, players=tuple(names[name] for name in self.players), rounds=rounds)

    def plain_deal(self, number: int, lineup: Lineup) -> Deal:
        """The round as the last player would deal it, for when its dealer makes no difference."""
        return Deal(
            self.rules, lineup.playing, number, max(lineup.playing), self.round(number).answers
        )

    def round(self, number: int) -> Round:
        return self.rounds[number - 1] if number <= len(self.rounds) else Round()

    def with_round(self, number: int, round: Round) -> "Record":
        rounds = list(self.rounds)
        while len(rounds) < number:
            rounds.append(Round())
        rounds[number - 1] = round
        return replace(self, rounds=tuple(rounds))

    def with_dealers(self, dealers: Sequence[int | None]) -> "Record":
        """Set the dealer of round 1, round 2 and so on. None leaves a round as it is."""
        record = self
        for number, dealer in enumerate(dealers, 1):
            if dealer is not None:
                record = record.with_round(number, replace(record.round(number), dealer=dealer))
        return record

    @property
    def first_table_size(self) -> int:
        return len(self.lineup(1).playing)

    def is_played_by(self, preset: Mapping[str, str]) -> bool:
        """Whether this table would get the game's rules from `preset`."""
        try:
            return self.game.rules(self.first_table_size, base=preset) == self.rules
        except Refusal:
            return False

    def rules_before_shrinking(self) -> Rules:
        """The rules for another table, where a default that shrank to fit this one may fit."""
        limits = self.game.option_limits(self.rules, self.first_table_size)
        unshrunk = self.rules | {name: self.game.defaults[name] for name in limits}
        return Rules(unshrunk) if self.is_played_by(unshrunk) else self.rules

    def deal_id(self, number: int) -> int:
        """An id that changes with a redeal or new seats, so that a late tap can be refused."""
        return max(self.round(number).redeal_id, self.reseat_id)


def partners_refusal() -> Refusal:
    return Refusal("partners", "Partners cannot sit out, leave or join. Someone can take over.")


def final_totals(
    game: GameType, rules: Rules, players: tuple[str, ...], totals: Sequence[Tenths]
) -> Record:
    """A finished game of which only each side's total is known."""
    scores = {SCORE.id(side): write_score(total) for side, total in enumerate(totals)}
    return Record(game, rules, players, (Round(scores, copied=True),), ended=True, min_rounds=1)


def new_record(
    game: GameType, rules: Rules, players: tuple[str, ...], dealer: int | None
) -> Record:
    """A game with nothing entered. The last seat deals first, unless `dealer` is another."""
    record = Record(game, rules, players)
    return record if dealer == len(players) - 1 else record.with_dealers([dealer])

"""A few things worth telling about some games. Everyone who shares a best figure is named."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.numbers import show_score, show_signed_score
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Phrase
from scorebook.rules.summary import PlayerResult
from scorebook.store.games import GameRow
from scorebook.store.history import Kind

_MOST = 3


class Highlight(NamedTuple):
    label: Phrase
    players: list[str]
    figure: str


class _Best:
    """The highest figure that has been offered, and who had it."""

    def __init__(self, least: int) -> None:
        self._figure, self._players = least, dict[str, None]()

    def offer(self, figure: int, player: str) -> None:
        if figure > self._figure:
            self._figure, self._players = figure, {}
        if figure == self._figure:
            self._players[player] = None

    def told(self, label: Phrase, show: Callable[[int], str] = str) -> Highlight:
        return Highlight(label, list(self._players), show(self._figure))


def highlights(games: Iterable[tuple[GameRow, Sequence[PlayerResult]]]) -> list[Highlight]:
    """`games` come oldest first. Scores are compared only within one kind of game."""
    call, run = _Best(least=1), _Best(least=2)
    rounds: defaultdict[Kind, _Best] = defaultdict(lambda: _Best(least=1))
    margins: defaultdict[Kind, _Best] = defaultdict(lambda: _Best(least=1))
    wins_in_a_row: Counter[str] = Counter()
    played: Counter[Kind] = Counter()
    for row, results in games:
        kind = Kind.of(row)
        played[kind] += 1
        for each in results:
            rounds[kind].offer(GAMES[row.kind].best_round(each.figures), each.player)
            # In Spades a call also counts as made if a partner won its tricks.
            made = (called for called, won, is_made, _ in each.calls if is_made and won >= called)
            call.offer(max(made, default=0), each.player)
            if each.place:
                wins_in_a_row[each.player] = (wins_in_a_row[each.player] + 1) * (each.place == 1)
                run.offer(wins_in_a_row[each.player], each.player)
            if each.place == 1:
                margins[kind].offer(_margin(row, each, results), each.player)
    kinds = [kind for kind, _ in played.most_common()]
    best_round, widest_win = Phrase("Best round of %(game)s"), Phrase("Widest win at %(game)s")
    found = [
        *(rounds[k].told(best_round.with_values(game=k.title), show_signed_score) for k in kinds),
        call.told(Phrase("Best call made")),
        run.told(Phrase("Most wins in a row")),
        *(margins[k].told(widest_win.with_values(game=k.title), show_score) for k in kinds),
    ]
    return [each for each in found if each.players][:_MOST]


def _margin(row: GameRow, winner: PlayerResult, results: Sequence[PlayerResult]) -> int:
    """It is below zero for a win by a big call, and 0 for one that an opponent shares."""
    game = GAMES[row.kind]
    rules, side = Rules(game.defaults | read_rules(row.rules)), game.side_of(results.index(winner))
    leads = (
        game.merit(rules, winner.total - other.total)
        for seat, other in enumerate(results)
        if other.place and game.side_of(seat) != side
    )
    return min(leads, default=0)

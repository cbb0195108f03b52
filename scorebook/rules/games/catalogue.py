"""The games on offer. The first is the default."""

import re

from scorebook.rules.games.base import GameType
from scorebook.rules.games.callbreak import CallBreak
from scorebook.rules.games.hearts import Hearts
from scorebook.rules.games.judgement import Judgement
from scorebook.rules.games.marriage import Marriage
from scorebook.rules.games.mendicot import Mendicot
from scorebook.rules.games.points import Points
from scorebook.rules.games.spades import Spades
from scorebook.rules.phrase import Phrase, unknown_name

_LISTED = [
    CallBreak(),
    Marriage(),
    Judgement(),
    Spades(),
    Hearts(),
    Mendicot(),
    Points(),
]
GAMES: dict[str, GameType] = {game.name: game for game in _LISTED}
DEFAULT = _LISTED[0]
ANY_OTHER = GAMES[Points.name]


def game_named(name: str) -> GameType | None:
    def bare(text: str) -> str:
        return re.sub(r"[\s_-]", "", text.lower())

    for game in GAMES.values():
        if bare(name) in map(bare, (game.name, *game.aliases)):
            return game
    return None


def find_game(name: str) -> GameType:
    if game := game_named(name):
        return game
    text = Phrase("There is no game “%(name)s”.", name=name[:40])
    raise unknown_name("unknown-game", text, GAMES)

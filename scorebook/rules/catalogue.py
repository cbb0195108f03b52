"""The games on offer. The first is the default."""

import re

from scorebook.rules.callbreak import CallBreak
from scorebook.rules.game import Game
from scorebook.rules.hearts import Hearts
from scorebook.rules.judgement import Judgement
from scorebook.rules.mendicot import Mendicot
from scorebook.rules.phrase import Refusal
from scorebook.rules.spades import Spades

GAMES: dict[str, Game] = {
    game.name: game for game in (CallBreak(), Judgement(), Spades(), Hearts(), Mendicot())
}
DEFAULT = next(iter(GAMES.values()))


def find_game(name: str) -> Game:
    def bare(text: str) -> str:
        return re.sub(r"[\s_-]", "", text.lower())

    for game in GAMES.values():
        if bare(name) in map(bare, (game.name, *game.aliases)):
            return game
    raise Refusal(
        "unknown-game",
        "There is no game “%(name)s”. There are: %(names)s.",
        name=name[:40],
        names=", ".join(GAMES),
    )

"""The columns of a file that hold what people entered, in any of the games.

Two games may use one name for different entries, so only the names are listed here. Once a
file's game is known, that game says what each column means.
"""

from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.questions import SCORE, Scope

# Any game's file can have a `score` column, even if the game does not ask for scores.
_ENTRIES = [entry for game in GAMES.values() for entry in game.entries if entry.name != SCORE.name]

ENTRY_COLUMNS = tuple(dict.fromkeys(entry.name for entry in _ENTRIES))
WHOLE_ROUND_COLUMNS = {entry.name for entry in _ENTRIES if entry.scope is Scope.ROUND}

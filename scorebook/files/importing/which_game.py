"""Which game a written game is: the one that is named, or else the one that its columns fit."""

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.unchecked_game import UncheckedGame
from scorebook.files.importing.vocabulary import yes_or_no
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import ANY_OTHER, DEFAULT, GAMES, find_game, game_named
from scorebook.rules.phrase import Phrase


def which_game(
    written: UncheckedGame, details: dict[str, str], chosen: str | None, notices: Notices
) -> GameType:
    own = details.get("game") or details.get("game_name", "")
    name = own if own and not any(char.isdigit() for char in own) else chosen
    if name:
        return game_named(name) or _as_other_game(written, details, name, notices)
    values = [cells.values for cells in written.cells]
    filled = {
        name
        for each in values
        for name, value in each.items()
        if value and name in ENTRY_COLUMNS and yes_or_no(value) != "no"
    }
    hands_vary = len({each["cards"] for each in values if each.get("cards")}) > 1
    fitting = (
        game
        for game in GAMES.values()
        if filled <= {each.name for each in game.entries}
        and ("hands" in game.defaults or not hands_vary)
    )
    return next(fitting, DEFAULT)


def _as_other_game(
    written: UncheckedGame, details: dict[str, str], name: str, notices: Notices
) -> GameType:
    """Its scores go in as they are. Statistics tell such games apart by their names."""
    if not written.has_scores:
        return find_game(name)  # It refuses, and lists the games that can score the entries.
    details["game_name"] = name
    written.cells = [cells.without(ENTRY_COLUMNS) for cells in written.cells]
    text = Phrase(
        "Scorebook does not know “%(name)s”, so only its scores go in, as “%(game)s”. "
        "Check whether the highest or the lowest total wins."
    )
    notices.warn(text.with_values(name=name[:40], game=ANY_OTHER.title), "unknown-game")
    return ANY_OTHER

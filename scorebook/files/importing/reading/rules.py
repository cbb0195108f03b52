"""The rules that a game in a file was played by."""

from collections.abc import Mapping
from functools import lru_cache

from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.questions import Dialogue
from scorebook.files.importing.reading.model import GameReading
from scorebook.files.importing.reading.seat_players import name_of_game
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import game_named
from scorebook.rules.money import read_amount
from scorebook.rules.numbers import read_number, write_number
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Phrase

WAYS_TO_WIN = {"highest": Phrase("The highest total"), "lowest": Phrase("The lowest total")}

_Values = tuple[tuple[str, str], ...]


def stated_rules(reading: GameReading) -> dict[str, str]:
    game, details = reading.game, reading.details
    words = details.get("rules", "").lower()
    apart = {each.name: details[each.name] for each in game.options if each.name in details}
    if "hands" in game.defaults and (sizes := _hand_sizes(reading)):
        apart["hands"] = sizes
    return apart | dict(game.preset(words) if words in game.presets else read_rules(words))


def table_rules(reading: GameReading, options: ImportOptions, dialogue: Dialogue) -> Rules:
    """`options` have a preset and rules only if those are meant for this kind of game."""
    game, players = reading.game, len(reading.playing(1))
    base = dict(game.preset(options.preset)) if options.preset else stated_rules(reading)
    if "stake" in reading.details:
        base["stake"] = write_number(read_amount(reading.details["stake"]), 2)
    chosen = {**options.rules, **_way_to_win(reading, {**base, **options.rules}, dialogue)}
    may_resize = reading.is_our_export and players in game.seats and not options.changes_rules
    return Rules(_checked(game, players, may_resize, tuple(base.items()), tuple(chosen.items())))


def game_name(reading: GameReading) -> str:
    """A file with no column for it has it as the title."""
    title = "" if "game_name" in reading.source.header.shared else reading.details.get("title", "")
    return reading.game.read_name(reading.details.get("game_name", title))


def _way_to_win(
    reading: GameReading, said: Mapping[str, str], dialogue: Dialogue
) -> dict[str, str]:
    """A game that Scorebook does not know may be won either way."""
    if not reading.game.takes_a_name:
        return {}
    name = game_name(reading)
    is_known = game_named(name_of_game(reading.details, dialogue.options.game))
    if "wins" in said or (is_known and not reading.source.is_our_report):
        way = dialogue.answer(f"wins:{name}", *WAYS_TO_WIN)
    else:
        why = Phrase("Scorebook does not know “%(name)s”, so only its scores go in.", name=name)
        if reading.source.is_our_report:
            why = Phrase(
                "This file has only the totals of “%(name)s”.", name=name or reading.game.title
            )
        way = dialogue.ask(f"wins:{name}", reading.place(), why, Phrase("Who wins?"), WAYS_TO_WIN)
    return {"wins": way} if way else {}


@lru_cache(maxsize=32)  # Most of a file's games have the same rules.
def _checked(
    game: GameType, players: int, may_resize: bool, base: _Values, chosen: _Values
) -> Rules:
    if may_resize:
        players = game.table_size_for(dict(base), players)
    return game.rules(players, dict(chosen), dict(base))


def _hand_sizes(reading: GameReading) -> str:
    """The `cards` column, as the option `hands` lists them."""
    sizes = []
    for round in reading.rounds:
        size = read_number(next(filter(None, (own.get("cards") for own in round)), ""))
        if size is None:
            break
        sizes.append(str(size))
    return ",".join(sizes)

"""What the new-game form suggests, from a book's earlier games."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from scorebook.rules.games.base import Game, Preset
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.phrase import Phrase, verbatim
from scorebook.store import games, history, house_rules, players, tables
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.store.games import GameRow
from scorebook.store.history import Kind
from scorebook.web.core.services import services
from scorebook.web.forms.rules_editor import presets_for, saved_preset_name

_MOST_TITLES = 6
_MOST_REGULARS = 20


class Suggestions(NamedTuple):
    choices: Mapping[str, Phrase]  # The kinds of game on offer, by the value of their chip.
    choice: str
    game: Game
    title: str
    seated: list[str]
    known: list[str]
    regulars: list[str]
    presets: Mapping[str, Preset]
    rules: Mapping[str, str]


def suggest(db: Db, book: Book | None, asked: str | None) -> Suggestions:
    choices = {game.name: game.title for game in GAMES.values()}
    if book is None:
        game = find_game(asked.partition("/")[0]) if asked else DEFAULT
        return Suggestions(choices, game.name, game, "", [], [], [], presets_for(game, []), {})
    if not asked:
        latest = games.current(db, book.id)
        asked = _chip_value(Kind(latest.kind, latest.game_name)) if latest else DEFAULT.name
    game = find_game(asked.partition("/")[0])
    title = chip_title(asked) if game.takes_a_name else ""
    titled = [
        kind for kind in history.kinds_played(db, book.id, only_finished=False) if kind.game_name
    ]
    earlier = {_chip_value(kind): verbatim(kind.game_name) for kind in titled[:_MOST_TITLES]}
    choice = _chip_value(Kind(game.name, title))
    if title:
        earlier[choice] = verbatim(title)
    presets = presets_for(game, house_rules.in_book(db, book.id))
    last = games.current(db, book.id, game.name, title if game.takes_a_name else None)
    usual = _usual_rules(db, last, presets) if last else None
    if usual and usual not in presets.values():
        presets = {"last": usual, **presets}
    # A kind of game that is new to the book gets the last game's players, or as many as it seats.
    seated = history.last_players(db, book.id, game.name, title or None)
    return Suggestions(
        choices=choices | earlier,
        choice=choice,
        game=game,
        title=title,
        seated=seated if last else seated[: game.seats[-1]],
        known=players.active_names(db, book.id),
        regulars=tables.latest_players(db, book.id, _MOST_REGULARS),
        presets=presets,
        rules=usual.values if usual else {},
    )


def _chip_value(kind: Kind) -> str:
    if kind.game_name:
        return f"{kind.name}/{quote(kind.game_name)}"
    return kind.name


def chip_title(value: str) -> str:
    return unquote(value.partition("/")[2])


def _usual_rules(db: Db, last: GameRow, presets: Mapping[str, Preset]) -> Preset:
    record = services().games.get(db, last).game.sheet.record
    linked = presets.get(saved_preset_name(house_rules.linked_id(db, last.id)))
    matching = (each for each in presets.values() if record.is_played_by(each.values))
    return linked or next(
        matching, Preset(Phrase("Same rules as last time"), record.rules_before_shrinking())
    )

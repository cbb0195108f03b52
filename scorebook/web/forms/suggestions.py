"""What the new-game form suggests, from a book's earlier games."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from scorebook.rules.games.base import GameType, Preset
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.phrase import Phrase
from scorebook.store import games, history, house_rules, players, tables
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.store.games import GameRow
from scorebook.store.history import GameFilter, Kind
from scorebook.web.core.services import services
from scorebook.web.forms.rules_editor import presets_for, saved_preset_name

_MOST_PLAYED = 10
_MOST_REGULARS = 20


class Suggestions(NamedTuple):
    choices: Mapping[str, Phrase]  # The kinds of game on offer, by the value of their chip.
    chosen: str
    known: list[str]
    regulars: list[str]


class Usual(NamedTuple):
    """How a book usually plays one of the kinds on offer."""

    choice: str
    game: GameType
    title: str
    seated: list[str]
    presets: Mapping[str, Preset]
    rules: Mapping[str, str]


def suggest(db: Db, book: Book | None, asked: str | None) -> Suggestions:
    ours = [Kind(game.name) for game in GAMES.values()]
    if book is None:
        return Suggestions(_chips(ours), _read_chip(asked or DEFAULT.name).name, [], [])
    latest = games.current(db, book.id)
    chosen = Kind(latest.kind, latest.game_name) if latest else Kind(DEFAULT.name, "")
    if asked:
        chosen = _read_chip(asked)
    played = history.kinds_played(db, GameFilter(book.id), only_finished=False)
    choices = _chips([*played[:_MOST_PLAYED], *ours, chosen])
    regulars = tables.latest_players(db, book.id, _MOST_REGULARS)
    return Suggestions(choices, _chip_value(chosen), players.active_names(db, book.id), regulars)


def _chips(kinds: Iterable[Kind]) -> dict[str, Phrase]:
    return {_chip_value(kind): GAMES[kind.name].chip_title or kind.title for kind in kinds}


def usual_for(db: Db, book: Book | None, choice: str) -> Usual:
    kind = _read_chip(choice)
    game, title = GAMES[kind.name], kind.game_name or ""
    if book is None:
        return Usual(choice, game, title, [], presets_for(game, []), {})
    presets = presets_for(game, house_rules.in_book(db, book.id))
    last = games.current(db, book.id, game.name, title if game.takes_a_name else None)
    seated = history.last_players(db, book.id, game.name, title or None)
    if last is None:
        # A kind of game that is new to the book gets as many of the last players as it seats.
        return Usual(choice, game, title, seated[: game.seats[-1]], presets, {})
    rules = _usual_rules(db, last, presets)
    if rules not in presets.values():
        presets = {"last": rules, **presets}
    return Usual(choice, game, title, seated, presets, rules.values)


def _chip_value(kind: Kind) -> str:
    if kind.game_name:
        return f"{kind.name}/{quote(kind.game_name)}"
    return kind.name


def _read_chip(value: str) -> Kind:
    name, _, game_name = value.partition("/")
    game = find_game(name)
    return Kind(game.name, unquote(game_name) if game.takes_a_name else "")


def _usual_rules(db: Db, last: GameRow, presets: Mapping[str, Preset]) -> Preset:
    record = services().games.get(db, last).game.sheet.record
    linked = presets.get(saved_preset_name(house_rules.linked_id(db, last.id)))
    matching = (each for each in presets.values() if record.is_played_by(each.values))
    return linked or next(
        matching, Preset(Phrase("Same rules as last time"), record.rules_before_shrinking())
    )

"""The page that opens with no server, and the service worker that serves it over https."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, current_app, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules.games.base import Game, Preset
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.lineup import MOST_COLUMNS
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Phrase, Refusal, verbatim
from scorebook.store import history, house_rules, players
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.assets import KEEP_FOR_A_YEAR
from scorebook.web.core.language import say
from scorebook.web.core.services import store
from scorebook.web.forms.rules_editor import headline, presets_for
from scorebook.web.pages.manifest import manifest

blueprint = Blueprint("offline", __name__)

_RULES_LATELY_USED = 12


@blueprint.get("/offline")
def shell() -> ResponseReturnValue:
    """Over plain http only a long life in the browser's cache lets a page open with no server."""
    book = access.book().id
    with store().read() as db:
        page = render_template(
            "pages/offline.html",
            rule_sets=list(_rule_sets(db, book)),
            usual_players={name: history.last_players(db, book, name) for name in GAMES},
            known=players.active_names(db, book),
            games=GAMES.values(),
            most_seats=MOST_COLUMNS,
        )
    response = make_response(page)
    response.headers["Cache-Control"] = KEEP_FOR_A_YEAR
    response.add_etag()
    return response.make_conditional(request)


@blueprint.get("/worker.js")
def worker() -> ResponseReturnValue:
    """A service worker serves only the addresses under its own, so it cannot be in /static."""
    response: Response = current_app.send_static_file("offline/worker.js")
    return response


@blueprint.get("/offline/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".shell"))


def _rule_sets(db: Db, book: int) -> Iterator[dict[str, Any]]:
    """The rules lately used, with the latest first, then the other saved ones and the presets."""
    saved = house_rules.in_book(db, book)
    named = [
        (game, preset) for game in GAMES.values() for preset in presets_for(game, saved).values()
    ]
    offered: list[tuple[Game, str, Preset]] = []
    for kind, title, text in history.rules_lately_used(db, book, _RULES_LATELY_USED):
        game = GAMES[kind]
        used = Preset(Phrase("Rules used lately"), game.defaults | read_rules(text))
        same = (each for other, each in named if other is game and _are_same(game, each, used))
        offered.append((game, title, next(same, used)))
    offered += [(game, "", preset) for game, preset in named]
    for number, (game, title, preset) in enumerate(offered):
        if (game, title, preset) not in offered[:number]:
            yield from _rule_set(game, title, preset)


def _are_same(game: Game, one: Preset, other: Preset) -> bool:
    return game.defaults | dict(one.values) == game.defaults | dict(other.values)


def _rule_set(game: Game, title: str, preset: Preset) -> Iterator[dict[str, Any]]:
    sizes = _table_sizes(game, preset.values)
    if not sizes:
        return
    size = 4 if 4 in sizes else sizes[0]
    summary = headline(game, game.rules(size, {"stake": "0"}, preset.values), size)
    yield {
        "kind": game.name,
        "title": title,
        "label": say(verbatim(title) if title else preset.label),
        "summary": " · ".join(map(say, summary)),
        "rules": game.defaults | dict(preset.values),
        "sizes": sizes,
    }


def _table_sizes(game: Game, rules: Mapping[str, str]) -> list[int]:
    """The numbers of players who can play by these rules."""
    sizes = []
    for size in game.seats:
        with suppress(Refusal):
            game.rules(size, base=rules)
            sizes.append(size)
    return sizes

"""The watch key's pages: the book's current game, and no way to change it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.errors import wants_json
from scorebook.web.core.game_cache import CachedGame
from scorebook.web.core.services import services, store
from scorebook.web.live import streams
from scorebook.web.pages.game_info import render_rule_card
from scorebook.web.pages.manifest import manifest
from scorebook.web.screen.render import render_view

blueprint = Blueprint("watch", __name__)


def _current_game(db: Db) -> CachedGame | None:
    row = games.current(db, access.book().id)
    return row and services().games.get(db, row)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    with store().read() as db:
        cached = _current_game(db)
    if wants_json():
        return streams.answer_poll(render_view(cached))
    return render_template("pages/watch.html", view=render_view(cached).data)


@blueprint.get("/events")
def events() -> ResponseReturnValue:
    return streams.event_stream(None, _current_game, render_view)


@blueprint.get("/card")
def rule_card() -> ResponseReturnValue:
    with store().read() as db:
        cached = _current_game(db)
    return render_rule_card(cached.game) if cached else redirect(url_for(".index"))


@blueprint.get("/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".index"))

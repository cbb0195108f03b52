"""The watch key's pages: the book's current game, and no way to change it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.errors import wants_json
from scorebook.web.core.game_cache import Held, View
from scorebook.web.core.services import services, store
from scorebook.web.live import streams
from scorebook.web.pages.game_info import rule_card
from scorebook.web.pages.manifest import manifest
from scorebook.web.screen.render import packed, view

pages = Blueprint("watch", __name__)


def _current(db: Db) -> Held | None:
    label = games.current(db, access.book().id)
    return label and services().shelf.get(db, label)


def _show(held: Held | None) -> View:
    if held:
        return view(held)
    return packed("", 0, "Scorebook", "", render_template("screen/no_game.html"))


@pages.get("/")
def index() -> ResponseReturnValue:
    with store().read() as db:
        held = _current(db)
    if wants_json():
        return streams.polled(_show(held))
    return render_template("pages/watch.html", view=_show(held))


@pages.get("/events")
def events() -> ResponseReturnValue:
    return streams.stream(None, _current, _show)


@pages.get("/card")
def card() -> ResponseReturnValue:
    with store().read() as db:
        held = _current(db)
    return rule_card(held.game) if held else redirect(url_for(".index"))


@pages.get("/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".index"))

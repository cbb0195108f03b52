"""The watch key's pages: the book's current game, and no way to change it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.web import access, live
from scorebook.web.errors import wants_json
from scorebook.web.game_pages import rule_card
from scorebook.web.manifest import manifest
from scorebook.web.services import services, store
from scorebook.web.shelf import Held, View
from scorebook.web.view import packed, view

pages = Blueprint("watch", __name__)


def _current(db: Db) -> Held | None:
    label = games.current(db, access.book().id)
    return label and services().shelf.get(db, label)


def _show(held: Held | None) -> View:
    if held:
        return view(held)
    return packed("", 0, "Scorebook", "", render_template("game/idle.html"))


@pages.get("/")
def index() -> ResponseReturnValue:
    with store().read() as db:
        held = _current(db)
    if wants_json():
        return live.polled(_show(held))
    return render_template("game/watch.html", view=_show(held))


@pages.get("/events")
def events() -> ResponseReturnValue:
    return live.stream(None, _current, _show)


@pages.get("/card")
def card() -> ResponseReturnValue:
    with store().read() as db:
        held = _current(db)
    return rule_card(held.game) if held else redirect(url_for(".index"))


@pages.get("/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".index"))

"""The watch key's pages: what is being played, and no way to change anything."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules.phrase import Phrase
from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.web.book.standings import seasons_page, standings_page
from scorebook.web.book.standings_table import evening_table
from scorebook.web.core import access
from scorebook.web.core.errors import PageError, wants_json
from scorebook.web.core.game_cache import CachedGame
from scorebook.web.core.manifest import manifest
from scorebook.web.core.services import services, store
from scorebook.web.game.game_info import render_rule_card
from scorebook.web.money.money import money_page
from scorebook.web.sync import streams
from scorebook.web.watch.view import tv_view

blueprint = Blueprint("watch", __name__)


def _current_game(db: Db) -> CachedGame | None:
    row = games.current(db, access.book().id)
    return row and services().games.get(db, row)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    with store().read() as db:
        cached = _current_game(db)
    if wants_json():
        return streams.answer_poll(tv_view(cached))
    return render_template("watch/watch.html", state=tv_view(cached).data)


@blueprint.get("/events")
def events() -> ResponseReturnValue:
    return streams.event_stream(None, _current_game, tv_view)


@blueprint.get("/card")
def rule_card() -> ResponseReturnValue:
    with store().read() as db:
        cached = _current_game(db)
    return render_rule_card(cached.game) if cached else redirect(url_for(".index"))


def _check_money_is_shared() -> None:
    if not access.may_see_money():
        raise PageError(403, Phrase("This book does not show that to those who only watch."))


@blueprint.get("/stats")
def standings() -> ResponseReturnValue:
    """Unless the book shares more, it has only the day of the current game."""
    if access.may_see_money():
        return standings_page()
    with store().read() as db:
        table = evening_table(db, games.current(db, access.book().id))
    return render_template("book/standings/index.html", table=table, only_one_day=True)


@blueprint.get("/champions")
def seasons() -> ResponseReturnValue:
    _check_money_is_shared()
    return seasons_page()


@blueprint.get("/settle")
def money() -> ResponseReturnValue:
    _check_money_is_shared()
    return money_page()


@blueprint.get("/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".index"))

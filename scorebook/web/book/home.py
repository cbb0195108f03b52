"""The pages that need no key."""

import re

from flask import Blueprint, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorebook.rules.ids import read_key
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import books, games, players, tables
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.browser import browser_id
from scorebook.web.core.language import say
from scorebook.web.core.manifest import manifest
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import Form, form_page
from scorebook.web.forms.once import submit_once
from scorebook.web.game.new_game import new_game_page

blueprint = Blueprint("home", __name__)


class JoinForm(Form):
    code = StringField()


@blueprint.get("/healthz")
def healthz() -> ResponseReturnValue:
    return "ok\n", {"Content-Type": "text/plain"}


@blueprint.get("/")
def index() -> ResponseReturnValue:
    with store().read() as db:
        mine = access.remembered_books(db)
        watched = [key for key in session.get("watched", []) if books.find(db, key)]
    if mine:
        return redirect(url_for("history.index", key=mine[0].key))
    if watched:
        return redirect(url_for("watch.index", key=watched[0]))
    return new()


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    if not current_app.config["NEW_BOOKS"] and request.method != "POST":
        return redirect(url_for(".join"))
    return new_game_page(None)


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    form = JoinForm()

    def submit() -> str:
        text = form.code.data or ""
        # A pasted link may name another address of this server, so only its key is used.
        link = re.search(r"/[bw]/([\w-]+)(?:/g/(\w+))?", text)
        key = read_key(link[1] if link else text.strip())
        if key is None:
            raise Refusal("code", "That is not a link or a code. A code has 16 letters and digits.")
        with store().read() as db:
            key = books.latest_key(db, key, browser_id())
            found = books.find(db, key)
            current = games.current(db, found.id) if found else None
            in_play = current and services().games.get(db, current).game.sheet.playing
            # With several tables, the Games page lets this phone choose its own.
            is_only_table = found and len(tables.being_played(db, found.id)) < 2
        if found is None:
            access.count_wrong_key()
            raise Refusal("code", access.WRONG_KEY)
        if key == found.watch_key:
            return url_for("watch.index", key=key)
        if link and link[2]:
            return url_for("game.show", key=key, uid=link[2])
        if current and in_play and is_only_table:
            return url_for("game.show", key=key, uid=current.uid)
        return url_for("history.index", key=key)

    return form_page("book/home/join.html", submit, form=form)


@blueprint.get("/books")
def list_books() -> ResponseReturnValue:
    with store().read() as db:
        return render_template("book/home/books.html", books=access.remembered_books(db))


@blueprint.post("/books")
def empty_book() -> ResponseReturnValue:
    """For a group that arrives with a file instead of a game."""

    def start(db: Db) -> str:
        unused = (each for each in access.remembered_books(db) if not players.in_book(db, each.id))
        book = next(unused, None) or access.new_book(
            db, say(Phrase("Our book")), books.origin_of_import()
        )
        return url_for("imports.upload", key=book.key)

    return redirect(submit_once(start), 303)


@blueprint.get("/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".index"))

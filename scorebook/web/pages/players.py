"""A book's name and its people."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorebook.rules import names
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import books, players
from scorebook.store.connection import Db
from scorebook.store.players import Player
from scorebook.web.core import access
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import Form, choice_field, form_page

pages = Blueprint("players", __name__)


class BookForm(Form):
    name = StringField()


class PlayerForm(Form):
    do = choice_field("rename", "retire", "return", "merge")
    name = StringField()
    into = StringField()


def find_player(db: Db, id: int) -> Player:
    found = [player for player in players.of_book(db, access.book().id) if player.id == id]
    return found[0] if found else abort(404)


@pages.route("/players", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    book = access.book()
    form = BookForm(obj=book)

    def act() -> str:
        name = names.tidy(form.name.data or "", names.MAX_TITLE)
        if not name:
            raise Refusal("no-name", "A name is missing.")
        with store().write() as db:
            books.rename(db, book, name)
        return url_for("history.index")

    with store().read() as db:
        people = players.of_book(db, book.id)
    return form_page("pages/players/index.html", act, form=form, people=people)


@pages.route("/players/<int:id>", methods=["GET", "POST"])
def edit(id: int) -> ResponseReturnValue:
    book = access.book()
    with store().read() as db:
        player, people = find_player(db, id), players.of_book(db, book.id)
    form = PlayerForm(obj=player)

    def act() -> str:
        form.check()
        with store().write() as db:
            _apply(db, find_player(db, id), form)
        services().hub.wake(book.id)
        return url_for(".index", saved=1)

    others = [other for other in people if other.id != id]
    return form_page("pages/players/edit.html", act, form=form, player=player, others=others)


def _apply(db: Db, player: Player, form: PlayerForm) -> None:
    book = access.book().id
    if form.do.data == "rename":
        players.rename(db, book, player, form.name.data or "")
    elif form.do.data != "merge":
        players.set_retired(db, player, form.do.data == "retire")
    else:
        into = [each for each in players.of_book(db, book) if str(each.id) == form.into.data]
        if not into:
            raise Refusal("player", "Choose a player.")
        if "sure" not in request.form:
            raise Refusal("unconfirmed", Phrase("Tick the box first: a merge cannot be undone."))
        players.merge(db, book, player, into[0])

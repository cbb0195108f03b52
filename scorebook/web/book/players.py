"""A book's people."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import players
from scorebook.store.connection import Db
from scorebook.store.players import Player
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, form_page
from scorebook.web.forms.chosen_player import find_player
from scorebook.web.forms.once import submit_once

blueprint = Blueprint("players", __name__)


class PlayerForm(Form):
    do = choice_field("rename", "retire", "return", "merge")
    name = StringField()
    into = StringField()


@blueprint.get("/players")
def index() -> str:
    with store().read() as db:
        people = players.in_book(db, access.book().id)
    return render_template("book/players/index.html", people=people)


@blueprint.route("/players/<int:id>", methods=["GET", "POST"])
def edit(id: int) -> ResponseReturnValue:
    book = access.book()
    with store().read() as db:
        player, people = find_player(db, id), players.in_book(db, book.id)
    form = PlayerForm(obj=player)

    def save(db: Db) -> str:
        form.check()
        _apply(db, find_player(db, id), form)
        return url_for(".index", saved=1)

    others = [other for other in people if other.id != id]
    return form_page(
        "book/players/edit.html",
        lambda: submit_once(save),
        form=form,
        player=player,
        others=others,
    )


def _apply(db: Db, player: Player, form: PlayerForm) -> None:
    book = access.book().id
    if form.do.data == "rename":
        players.rename(db, book, player, form.name.data or "")
    elif form.do.data != "merge":
        players.set_retired(db, player, form.do.data == "retire")
    else:
        into = [each for each in players.in_book(db, book) if str(each.id) == form.into.data]
        if not into:
            raise Refusal("player", "Choose a player.")
        if "sure" not in request.form:
            raise Refusal("unconfirmed", Phrase("Tick the box first: a merge cannot be undone."))
        players.merge(db, book, player, into[0])

"""Our rules: house rules kept under a name."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.options import Rules, read_rules
from scorebook.store import games, house_rules
from scorebook.store.connection import Db
from scorebook.store.house_rules import HouseRules
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, form_page
from scorebook.web.forms.once import submit_once
from scorebook.web.forms.rules_editor import RulesEditor, presets_for

blueprint = Blueprint("house_rules", __name__)


class NameForm(Form):
    name = StringField()


@blueprint.get("/rules")
def index() -> str:
    with store().read() as db:
        saved = house_rules.in_book(db, access.book().id)
    return render_template("book/house_rules/index.html", saved=saved, kinds=GAMES)


@blueprint.route("/rules/new", methods=["GET", "POST"])
def add() -> ResponseReturnValue:
    return _edit_page(find_game(request.args.get("game", DEFAULT.name)), None)


@blueprint.route("/rules/<int:id>", methods=["GET", "POST"])
def edit(id: int) -> ResponseReturnValue:
    with store().read() as db:
        saved = _find(db, id)
    return _edit_page(GAMES[saved.kind], saved)


@blueprint.post("/rules/<int:id>/remove")
def remove(id: int) -> ResponseReturnValue:
    def action(db: Db) -> str:
        house_rules.remove(db, _find(db, id))
        return url_for(".index")

    return redirect(submit_once(action), 303)


@blueprint.post("/rules/<int:id>/restore")
def restore(id: int) -> ResponseReturnValue:
    def action(db: Db) -> str:
        saved = _find(db, id)
        house_rules.save(db, access.book().id, saved.kind, saved.name, saved.rules, id)
        return url_for(".index")

    return redirect(submit_once(action), 303)


def _find(db: Db, id: int) -> HouseRules:
    found = (each for each in house_rules.in_book(db, access.book().id) if each.id == id)
    return next(found, None) or abort(404)


def _edit_page(game: GameType, saved: HouseRules | None) -> ResponseReturnValue:
    form = NameForm(obj=saved)
    # The example is for the fewest players, who allow the largest values.
    start = read_rules(saved.rules) if saved else {}
    editor = RulesEditor(game, game.seats[0], start, presets_for(game, []))

    def save(db: Db) -> str:
        rules = editor.rules_to_save()
        if saved:
            current = _find(db, saved.id)
            _link_last_game(db, game, current)
            # We save only what was altered here, so another phone's edit of the rest is kept.
            altered = {name: rules[name] for name in editor.altered()}
            rules = Rules(game.defaults | read_rules(current.rules) | altered)
        name, id = form.name.data or "", saved.id if saved else None
        house_rules.save(db, access.book().id, game.name, name, rules.as_text(), id)
        return url_for(".index")

    return form_page(
        "book/house_rules/edit.html",
        lambda: submit_once(save),
        form=form,
        editor=editor,
        saved=saved,
    )


def _link_last_game(db: Db, game: GameType, saved: HouseRules) -> None:
    """If the last game was played by these rules, the next one is offered them as edited."""
    if last := games.current(db, access.book().id, game.name):
        record = games.load(db, last).sheet.record
        if record.is_played_by(read_rules(saved.rules)):
            house_rules.link_game(db, last.id, saved)

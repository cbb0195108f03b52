"""Our rules: house rules kept under a name."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorebook.rules.games.base import Game, Preset
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Refusal, verbatim
from scorebook.store import house_rules
from scorebook.store.house_rules import HouseRules
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, form_page
from scorebook.web.forms.rules_editor import RulesEditor

blueprint = Blueprint("house_rules", __name__)


class SavedForm(Form):
    name = StringField()


def _saved() -> list[HouseRules]:
    with store().read() as db:
        return house_rules.in_book(db, access.book().id)


def saved_presets(game: Game) -> dict[str, Preset]:
    return {
        f"saved-{each.id}": Preset(verbatim(each.name), read_rules(each.rules))
        for each in _saved()
        if each.kind == game.name
    }


@blueprint.get("/rules")
def index() -> str:
    return render_template("pages/house_rules/index.html", saved=_saved(), kinds=GAMES)


@blueprint.route("/rules/new", methods=["GET", "POST"])
def add() -> ResponseReturnValue:
    return _edit(find_game(request.args.get("game", DEFAULT.name)), None)


@blueprint.route("/rules/<int:id>", methods=["GET", "POST"])
def edit(id: int) -> ResponseReturnValue:
    saved = next((each for each in _saved() if each.id == id), None) or abort(404)
    return _edit(GAMES[saved.kind], saved)


def _edit(game: Game, saved: HouseRules | None) -> ResponseReturnValue:
    form = SavedForm(obj=saved)
    # The fewest players allow the largest values, which shrink at a fuller table.
    editor = RulesEditor(game, game.seats[0], read_rules(saved.rules) if saved else {})

    def script_words() -> str:
        refusals = []
        for players in game.seats:
            try:
                return editor.rules(players).as_text()
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def submit() -> str | None:
        if "refresh" in request.form:
            return None
        with store().write() as db:
            if saved and "remove" in request.form:
                house_rules.remove(db, saved)
            else:
                name, id = form.name.data or "", saved and saved.id
                house_rules.save(db, access.book().id, game.name, name, script_words(), id)
        return url_for(".index")

    return form_page("pages/house_rules/edit.html", submit, form=form, editor=editor, saved=saved)

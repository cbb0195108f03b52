"""Pages that edit what is not in a game's log: its title, date, note and deletion."""

from flask import Blueprint, jsonify, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField, TextAreaField

from scorebook.files.dates import read_date
from scorebook.rules import names
from scorebook.store import damage, games
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.calendar import this_moment
from scorebook.web.core.errors import wants_json
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import Form, form_page, past_date
from scorebook.web.forms.once import submit_once
from scorebook.web.game.confirm import check_confirmed

blueprint = Blueprint("game_details", __name__)


class DetailsForm(Form):
    title = StringField()
    game_name = StringField()
    date = StringField()
    note = TextAreaField()
    shown_title = HiddenField()
    shown_game_name = HiddenField()
    shown_date = HiddenField()
    shown_note = HiddenField()

    def changed(self) -> dict[str, str]:
        """Only these are saved, so that another phone's change to the rest is not wiped."""
        typed = {
            "title": names.clean_text(self.title.data or "", names.MAX_TITLE),
            "game_name": names.clean_text(self.game_name.data or "", names.MAX_TITLE),
            "date": read_date(self.date.data or ""),
            "note": names.clean_note(self.note.data or ""),
        }
        # A browser sends each line break as two characters.
        shown = {name: (self[f"shown_{name}"].data or "").replace("\r", "") for name in typed}
        changed = {name: text for name, text in typed.items() if text != shown[name]}
        if "date" in changed:
            past_date(changed["date"])
        return changed


@blueprint.route("/g/<uid>/details", methods=["GET", "POST"])
def edit(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    row = game.row
    title = "" if row.title == row.game_name else row.title
    shown = {"title": title, "game_name": row.game_name, "date": row.date, "note": row.note}
    form = DetailsForm(data=shown | {f"shown_{name}": text for name, text in shown.items()})

    def save(db: Db) -> str:
        changed = form.changed()
        if not game.sheet.game.takes_a_name:
            changed.pop("game_name", None)
        games.set_details(db, row, **changed)
        return url_for("game.show", uid=uid)

    return form_page("game/details.html", lambda: submit_once(save), game=game, form=form)


@blueprint.post("/g/<uid>/delete")
def delete(uid: str) -> ResponseReturnValue:
    return _set_deleted(uid, True, then=url_for("history.index", just_deleted=uid))


@blueprint.post("/g/<uid>/restore")
def restore(uid: str) -> ResponseReturnValue:
    return _set_deleted(uid, False, then=url_for("game.show", uid=uid))


@blueprint.post("/g/<uid>/accept")
def accept_damaged(uid: str) -> ResponseReturnValue:
    def save(db: Db) -> str:
        row = access.game_row(db, uid)
        if row.damaged and (game := damage.replay(db, row.id)):
            damage.unmark(db, game)
        return url_for("game.show", uid=uid)

    return redirect(submit_once(save), 303)


def _set_deleted(uid: str, deleted: bool, then: str) -> ResponseReturnValue:
    def save(db: Db) -> str:
        row = access.game_row(db, uid)
        # A damaged game's own page has said what deleting it does.
        if deleted and not (row.deleted or row.damaged):
            check_confirmed(access.cached_game(uid, db).game, None)
        games.set_deleted(db, row, deleted, this_moment())
        return then

    if wants_json():
        # A script's request has no form id to tell it from a repeat, and a repeat does no harm.
        with store().write() as db:
            save(db)
        services().subscribers.book_changed(access.book().id)
        return jsonify(next=then)
    return redirect(submit_once(save), 303)

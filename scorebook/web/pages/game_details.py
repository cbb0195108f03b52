"""What stands outside a game's log: its title, date and note, and whether it is deleted."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField, TextAreaField

from scorebook.files.dates import read_date
from scorebook.rules import names
from scorebook.store import games
from scorebook.web.core import access
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import Form, form_page

pages = Blueprint("game_details", __name__)


class DetailsForm(Form):
    title = StringField()
    date = StringField()
    note = TextAreaField()
    shown_title = HiddenField()
    shown_date = HiddenField()
    shown_note = HiddenField()

    def changed(self) -> dict[str, str]:
        """Only these are saved, so that another phone's change to the rest is not wiped."""
        typed = {
            "title": names.tidy(self.title.data or "", names.MAX_TITLE),
            "date": read_date(self.date.data or ""),
            "note": names.tidy(self.note.data or "", names.MAX_NOTE),
        }
        return {name: text for name, text in typed.items() if text != self[f"shown_{name}"].data}


@pages.route("/g/<uid>/details", methods=["GET", "POST"])
def edit(uid: str) -> ResponseReturnValue:
    game = access.held_game(uid).game
    label = game.label
    form = DetailsForm(
        obj=label, shown_title=label.title, shown_date=label.date, shown_note=label.note
    )

    def act() -> str:
        with store().write() as db:
            games.describe(db, label, **form.changed())
        services().hub.wake(label.book)
        return url_for("game.game", uid=uid)

    return form_page("pages/game_details.html", act, game=game, form=form)


@pages.post("/g/<uid>/delete")
def delete(uid: str) -> ResponseReturnValue:
    _set_deleted(uid, True)
    return redirect(url_for("history.index", just_deleted=uid), 303)


@pages.post("/g/<uid>/restore")
def restore(uid: str) -> ResponseReturnValue:
    _set_deleted(uid, False)
    return redirect(url_for("game.game", uid=uid), 303)


def _set_deleted(uid: str, deleted: bool) -> None:
    with store().write() as db:
        games.set_deleted(db, access.held_game(uid, db).game.label, deleted)
    services().hub.wake(access.book().id)

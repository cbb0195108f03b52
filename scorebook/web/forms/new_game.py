"""What the New game form shows, on its own page and on the offline page."""

from typing import Any

from flask import request
from wtforms import HiddenField, StringField

from scorebook.rules.lineup import MOST_COLUMNS
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.web.forms.base import Form
from scorebook.web.forms.rules_editor import RulesEditor
from scorebook.web.forms.suggestions import Usual, suggest, usual_for

_USUAL_SEATS = 4


class NewGameForm(Form):
    today = HiddenField()
    game = StringField()
    dealer = StringField(default="last")
    title = StringField()
    save_as = StringField()


def new_game_context(db: Db, book: Book | None) -> dict[str, Any]:
    """The chosen game's controls hold what was posted. The other games' wait beside them."""
    form = NewGameForm()
    suggested = suggest(db, book, form.game.data or request.args.get("game"))
    others = {choice: usual_for(db, book, choice) for choice in suggested.choices}
    usual = others.pop(suggested.chosen)
    typed = [*usual.seated, *[""] * MOST_COLUMNS][:MOST_COLUMNS]
    if form.is_submitted():
        typed = [request.form.get(f"player-{seat + 1}", "") for seat in range(MOST_COLUMNS)]
    filled = [seat for seat, name in enumerate(typed) if name.strip()]
    is_its_own_title = request.form.get("editing") == usual.choice or not usual.title
    return {
        "form": form,
        "suggested": suggested,
        "usual": usual,
        "title": (form.title.data or "") if is_its_own_title else usual.title,
        "typed": typed,
        "last_named": filled[-1] if filled else _USUAL_SEATS - 1,
        "editor": _editor(usual, len(filled), posted=True),
        "others": [(each, _editor(each, len(each.seated))) for each in others.values()],
    }


def _editor(usual: Usual, players: int, posted: bool = False) -> RulesEditor:
    players = players if players >= usual.game.seats[0] else _USUAL_SEATS
    return RulesEditor(usual.game, players, usual.rules, usual.presets, posted, usual.choice)

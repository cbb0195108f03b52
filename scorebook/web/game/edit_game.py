"""The forms that change a game's seats and its rules."""

from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import HiddenField

from scorebook.rules import names
from scorebook.rules.changes import NewRules, Reseat
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Refusal, stale_refusal
from scorebook.rules.tally import first_dealer
from scorebook.store import house_rules, players
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, count_field, form_page, people_named
from scorebook.web.forms.rules_editor import RulesEditor, presets_for
from scorebook.web.game.save import save_edit

blueprint = Blueprint("edit_game", __name__)

_METHODS = ["GET", "POST"]


class SeatingForm(Form):
    round = count_field(1)
    deal = count_field()
    dealer = count_field()
    saw = HiddenField()  # The names that the form began with.


class SeatRow(NamedTuple):
    name: str  # As typed.
    column: int  # The seat whose scores this row holds. Moving a row takes them along.


@blueprint.route("/g/<uid>/seating", methods=_METHODS)
def seating(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    sheet = game.sheet
    number = sheet.playing.number if sheet.playing else max(len(sheet.scored_lines), 1)
    line = sheet.line(number)
    form = SeatingForm(
        round=number,
        saw=repr(sheet.players),
        deal=sheet.record.deal_id(number),
        dealer=line.deal.dealer if line else first_dealer(sheet.record),
    )
    rows = _seat_rows(sheet.players)

    def make_change(db: Db, game: StoredGame) -> Reseat:
        before = game.sheet.players
        if form.saw.data != repr(before):
            raise stale_refusal()
        seated, round = people_named(db, [row.name for row in rows]), form.round.data or 0
        if form.dealer.data not in range(len(seated)) or round > max(len(game.sheet.lines), 1):
            raise Refusal("dealer", "Nobody is in the seat that is marked to deal.")
        seated = tuple(
            _name_for_column(db, before[row.column], name)
            for row, name in zip(rows, seated, strict=True)
        )
        came_from = [row.column for row in rows]
        return Reseat(seated, came_from, round, form.deal.data or 0, form.dealer.data)

    def submit() -> str | None:
        form.check()
        up = request.form.get("up", type=int)
        if up is None:
            return save_edit(uid, make_change)
        if 0 < up < len(rows):
            rows[up - 1], rows[up] = rows[up], rows[up - 1]
            form.dealer.data = {up: up - 1, up - 1: up}.get(form.dealer.data or 0, form.dealer.data)
        return None

    with store().read() as db:
        known = players.active_names(db, game.row.book)
    return form_page("game/seating.html", submit, game=game, form=form, rows=rows, known=known)


def _name_for_column(db: Db, old: str, typed: str) -> str:
    """Typing “Gopal” over “gopal” renames him in the whole book, and is no change to this game."""
    if names.identity(typed) != names.identity(old):
        return players.book_spelling(db, access.book().id, typed)
    players.respell(db, access.book().id, typed)
    return old


def _seat_rows(seated: tuple[str, ...]) -> list[SeatRow]:
    rows = [
        SeatRow(
            request.form.get(f"player-{seat + 1}", name),
            request.form.get(f"column-{seat + 1}", -1, type=int) if request.form else seat,
        )
        for seat, name in enumerate(seated)
    ]
    if sorted(row.column for row in rows) != list(range(len(seated))):
        raise stale_refusal()
    return rows


@blueprint.route("/g/<uid>/rules", methods=_METHODS)
def rules(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    record, size = game.sheet.record, game.sheet.table_size
    with store().read() as db:
        presets = presets_for(record.game, house_rules.in_book(db, game.row.book))
    editor = RulesEditor(record.game, size, record.rules, presets)

    def make_change(db: Db, game: StoredGame) -> NewRules:
        chosen = editor.rules(size)
        altered = Rules({name: chosen[name] for name in editor.altered()})
        return NewRules(altered.as_text(), editor.shown.as_text())

    return form_page(
        "game/rules.html", lambda: save_edit(uid, make_change), game=game, editor=editor
    )

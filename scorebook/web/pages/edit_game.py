"""Pages that edit a game: replay, end, adjust, reseat, change rules."""

from collections.abc import Callable, Sequence

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.changes import Adjust, Change, End, NewRules, Reopen, Replay, Reseat
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import read_points
from scorebook.rules.sheet import Sheet
from scorebook.rules.validate import stale_refusal
from scorebook.store import players
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, count_field, form_page
from scorebook.web.forms.rules_editor import RulesEditor
from scorebook.web.live.save import save_change
from scorebook.web.screen.score_table import signed_score

blueprint = Blueprint("edit_game", __name__)

_METHODS = ["GET", "POST"]


class ReplayOrEndForm(Form):
    do = choice_field("replay", "end", "reopen")
    round = count_field()
    deal = count_field()


class AdjustForm(Form):
    round = count_field(1)
    player = StringField()
    sign = choice_field("-", "+", default="-")
    points = StringField()
    note = StringField()


class SeatingForm(Form):
    round = count_field(1)
    deal = count_field()
    dealer = count_field()
    saw = HiddenField()  # The names that the form began with.


class RulesForm(Form):
    shown = HiddenField()


def _save_and_return(uid: str, change: Callable[[StoredGame], Change]) -> str:
    save_change(uid, change)
    return url_for("game.show", uid=uid)


def _latest_round(sheet: Sheet) -> int:
    return sheet.playing.number if sheet.playing else max(len(sheet.scored_lines), 1)


@blueprint.route("/g/<uid>/course", methods=_METHODS)
def replay_or_end(uid: str) -> ResponseReturnValue:
    form = ReplayOrEndForm()

    def submit() -> str:
        form.check()
        round, deal = form.round.data or 0, form.deal.data or 0
        choices: dict[str, Change] = {
            "replay": Replay(round, deal),
            "end": End(),
            "reopen": Reopen(round),
        }
        return _save_and_return(uid, lambda _: choices[str(form.do.data)])

    return form_page(
        "pages/edit_game/replay_or_end.html", submit, game=access.cached_game(uid).game
    )


@blueprint.route("/g/<uid>/adjust", methods=_METHODS)
def adjust(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    sheet = game.sheet
    begun = sheet.playing is not None and sheet.playing.round.started
    form = AdjustForm(round=max(len(sheet.scored_lines) + begun, 1))

    def change(game: StoredGame) -> Adjust:
        record, number = game.sheet.record, form.round.data or 0
        if form.player.data not in record.players:
            raise Refusal("player", "Choose a player.")
        seat = record.players.index(form.player.data)
        there = record.round(number).adjustments.get(seat)
        saw, deal = there.points if there else 0, record.deal_id(number)
        if "remove" in request.form:
            return Adjust(number, deal, seat, 0, "", request.form.get("saw", 0, type=int))
        try:
            text = (form.points.data or "").strip()
            points = read_points(text)
            # A phone's number keyboard has no minus, so the sign is its own choice.
            if form.sign.data == "-" and points > 0 and not text.startswith("+"):
                points = -points
            notes = filter(None, (there and there.note, (form.note.data or "").strip()))
            note = names.clean_text("; ".join(notes), names.MAX_TITLE)
            read_points(str((saw + points) // 10))
        except Refusal as refusal:
            raise refusal.at(number, form.player.data) from None
        return Adjust(number, deal, seat, saw + points, note, saw)

    def submit() -> str:
        form.check()
        return _save_and_return(uid, change)

    return form_page(
        "pages/edit_game/adjust.html", submit, game=game, form=form, signed=signed_score
    )


@blueprint.route("/g/<uid>/seating", methods=_METHODS)
def seating(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    sheet, number = game.sheet, _latest_round(game.sheet)
    line = sheet.line(number)
    form = SeatingForm(
        round=number,
        saw=repr(sheet.players),
        deal=sheet.record.deal_id(number),
        dealer=line.deal.dealer if line else len(sheet.players) - 1,
    )
    typed = [request.form.get(f"player-{n}", name) for n, name in enumerate(sheet.players, 1)]

    def change(game: StoredGame) -> Reseat:
        if form.saw.data != repr(game.sheet.players):
            raise stale_refusal()
        seated, round = names.clean_players(typed), form.round.data or 0
        if form.dealer.data not in range(len(seated)) or round > max(len(game.sheet.lines), 1):
            raise Refusal("dealer", "Nobody is in the seat that is marked to deal.")
        came_from = _came_from(game.sheet.players, seated)
        return Reseat(seated, came_from, round, form.deal.data or 0, form.dealer.data)

    def submit() -> str | None:
        form.check()
        up = request.form.get("up", type=int)
        if up is None:
            return _save_and_return(uid, change)
        if 0 < up < len(typed):
            typed[up - 1], typed[up] = typed[up], typed[up - 1]
            form.dealer.data = {up: up - 1, up - 1: up}.get(form.dealer.data or 0, form.dealer.data)
        return None

    with store().read() as db:
        known = players.active_names(db, game.row.book)
    return form_page(
        "pages/edit_game/seating.html", submit, game=game, form=form, typed=typed, known=known
    )


def _came_from(old: Sequence[str], new: Sequence[str]) -> list[int]:
    """A player keeps their own column. A new name takes over one that was left."""
    seats = {names.identity(name): seat for seat, name in enumerate(old)}
    found = [seats.pop(names.identity(name), None) for name in new]
    left = iter(seats.values())
    return [next(left) if seat is None else seat for seat in found]


@blueprint.route("/g/<uid>/rules", methods=_METHODS)
def rules(uid: str) -> ResponseReturnValue:
    game, form = access.cached_game(uid).game, RulesForm()
    record = game.sheet.record
    editor = RulesEditor(record.game, len(record.players), record.rules)

    def submit() -> str | None:
        if "refresh" in request.form:
            return None
        read = editor.rules(len(record.players))
        words = Rules({name: read[name] for name in editor.chosen}).as_text()
        return _save_and_return(uid, lambda _: NewRules(words, form.shown.data or ""))

    return form_page("pages/edit_game/rules.html", submit, game=game, editor=editor)

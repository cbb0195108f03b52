"""The ways out of an accident: replay, end, reopen, adjust, reseat, new rules."""

from collections.abc import Callable, Sequence

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.changes import Adjust, Change, End, NewRules, Reopen, Replay, Seat
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import read_points
from scorebook.rules.sheet import Sheet
from scorebook.rules.validate import stale
from scorebook.store import players
from scorebook.store.games import Stored
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, count_field, form_page
from scorebook.web.forms.rules_editor import RulesEditor
from scorebook.web.live.save import commit
from scorebook.web.screen.score_table import signed

pages = Blueprint("edit_game", __name__)

_METHODS = ["GET", "POST"]


class CourseForm(Form):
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
    saw = HiddenField()  # the names that the form began with


class RulesForm(Form):
    shown = HiddenField()


def _change(uid: str, change: Callable[[Stored], Change]) -> str:
    commit(uid, change)
    return url_for("game.game", uid=uid)


def _latest_round(sheet: Sheet) -> int:
    return sheet.playing.number if sheet.playing else max(len(sheet.scored), 1)


@pages.route("/g/<uid>/course", methods=_METHODS)
def course(uid: str) -> ResponseReturnValue:
    form = CourseForm()

    def act() -> str:
        form.check()
        round, deal = form.round.data or 0, form.deal.data or 0
        choices: dict[str, Change] = {
            "replay": Replay(round, deal),
            "end": End(),
            "reopen": Reopen(round),
        }
        return _change(uid, lambda _: choices[str(form.do.data)])

    return form_page("pages/edit_game/replay_or_end.html", act, game=access.held_game(uid).game)


@pages.route("/g/<uid>/adjust", methods=_METHODS)
def adjust(uid: str) -> ResponseReturnValue:
    game = access.held_game(uid).game
    sheet = game.sheet
    begun = sheet.playing is not None and sheet.playing.round.started
    form = AdjustForm(round=max(len(sheet.scored) + begun, 1))

    def change(game: Stored) -> Adjust:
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
            note = names.tidy("; ".join(notes), names.MAX_TITLE)
            read_points(str((saw + points) // 10))
        except Refusal as refusal:
            raise refusal.at(number, form.player.data) from None
        return Adjust(number, deal, seat, saw + points, note, saw)

    def act() -> str:
        form.check()
        return _change(uid, change)

    return form_page("pages/edit_game/adjust.html", act, game=game, form=form, signed=signed)


@pages.route("/g/<uid>/seating", methods=_METHODS)
def seating(uid: str) -> ResponseReturnValue:
    game = access.held_game(uid).game
    sheet, number = game.sheet, _latest_round(game.sheet)
    line = sheet.line(number)
    form = SeatingForm(
        round=number,
        saw=repr(sheet.players),
        deal=sheet.record.deal_id(number),
        dealer=line.deal.dealer if line else len(sheet.players) - 1,
    )
    typed = [request.form.get(f"player-{n}", name) for n, name in enumerate(sheet.players, 1)]

    def change(game: Stored) -> Seat:
        if form.saw.data != repr(game.sheet.players):
            raise stale()
        seated, round = names.seat(typed), form.round.data or 0
        if form.dealer.data not in range(len(seated)) or round > max(len(game.sheet.lines), 1):
            raise Refusal("dealer", "Nobody is in the seat that is marked to deal.")
        came_from = _came_from(game.sheet.players, seated)
        return Seat(seated, came_from, round, form.deal.data or 0, form.dealer.data)

    def act() -> str | None:
        form.check()
        up = request.form.get("up", type=int)
        if up is None:
            return _change(uid, change)
        if 0 < up < len(typed):
            typed[up - 1], typed[up] = typed[up], typed[up - 1]
            form.dealer.data = {up: up - 1, up - 1: up}.get(form.dealer.data or 0, form.dealer.data)
        return None

    with store().read() as db:
        known = players.on_offer(db, game.label.book)
    return form_page(
        "pages/edit_game/seating.html", act, game=game, form=form, typed=typed, known=known
    )


def _came_from(old: Sequence[str], new: Sequence[str]) -> list[int]:
    """A player keeps their own column. A new name takes over one that was left."""
    seats = {names.identity(name): seat for seat, name in enumerate(old)}
    found = [seats.pop(names.identity(name), None) for name in new]
    left = iter(seats.values())
    return [next(left) if seat is None else seat for seat in found]


@pages.route("/g/<uid>/rules", methods=_METHODS)
def rules(uid: str) -> ResponseReturnValue:
    game, form = access.held_game(uid).game, RulesForm()
    record = game.sheet.record
    editor = RulesEditor(record.game, len(record.players), record.rules)

    def act() -> str | None:
        if "refresh" in request.form:
            return None
        read = editor.rules(len(record.players))
        words = Rules({name: read[name] for name in editor.chosen}).words()
        return _change(uid, lambda _: NewRules(words, form.shown.data or ""))

    return form_page("pages/edit_game/rules.html", act, game=game, editor=editor)

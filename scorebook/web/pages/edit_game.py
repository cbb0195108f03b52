"""Pages that edit a game: replay, end, adjust, reseat, change rules."""

from typing import NamedTuple

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.changes import Adjust, Change, End, NewRules, Reopen, Replay, Reseat
from scorebook.rules.numbers import Tenths, write_score
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Refusal, stale_refusal
from scorebook.rules.questions import read_points
from scorebook.rules.record import Round
from scorebook.rules.tally import first_dealer
from scorebook.store import house_rules, players
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, count_field, form_page, people_named
from scorebook.web.forms.rules_editor import RulesEditor, presets_for
from scorebook.web.live.save import save_edit
from scorebook.web.screen.score_table import signed_score

blueprint = Blueprint("edit_game", __name__)

_METHODS = ["GET", "POST"]


class ReplayOrEndForm(Form):
    do = choice_field("replay", "end", "end-unpaid", "reopen")
    round = count_field()
    deal = count_field()
    saw = HiddenField()  # The round's answers when the page was opened.


@blueprint.app_template_filter()
def answers_text(round: Round) -> str:
    return " ".join(f"{id}={value}" for id, value in sorted(round.answers.items()))


@blueprint.route("/g/<uid>/course", methods=_METHODS)
def replay_or_end(uid: str) -> ResponseReturnValue:
    form = ReplayOrEndForm()

    def make_change(db: Db, game: StoredGame) -> Change:
        form.check()
        number = form.round.data or 0
        if form.do.data in ("end", "end-unpaid"):
            return End(unpaid=form.do.data == "end-unpaid")
        if form.do.data == "reopen":
            return Reopen(number)
        if answers_text(game.sheet.record.round(max(number, 1))) != (form.saw.data or ""):
            raise Refusal(
                "stale",
                "The round has changed since you opened this page, so nothing was cleared. "
                "Look at the sheet first.",
            ).at(number)
        return Replay(number, form.deal.data or 0)

    return form_page(
        "pages/edit_game/replay_or_end.html",
        lambda: save_edit(uid, make_change),
        game=access.cached_game(uid).game,
    )


class AdjustForm(Form):
    round = count_field(1)
    player = StringField()
    sign = choice_field("-", "+", default="-")
    points = StringField()
    note = StringField()

    def signed_points(self) -> Tenths:
        """A phone's number keyboard has no minus, so the sign is a choice of its own."""
        text = (self.points.data or "").strip()
        points = read_points(text)
        loses = self.sign.data == "-"
        if (points < 0 and not loses) or (text[0] in "+＋" and loses):
            raise Refusal(
                "sign",
                "The sign in “%(value)s” is the opposite of what is chosen above it. "
                "Choose whether they lose or gain, and leave the sign out.",
                value=text,
            )
        if points == 0 and not (self.note.data or "").strip():
            raise Refusal("zero", "0 points would change nothing.")
        return -abs(points) if loses else points


@blueprint.route("/g/<uid>/adjust", methods=_METHODS)
def adjust(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    sheet = game.sheet
    begun = sheet.playing is not None and sheet.playing.round.started
    form = AdjustForm(round=max(len(sheet.scored_lines) + begun, 1))

    def make_change(db: Db, game: StoredGame) -> Adjust:
        form.check()
        record, number = game.sheet.record, form.round.data or 0
        if form.player.data not in record.players:
            raise Refusal("player", "Choose a player.")
        seat, deal_id = record.players.index(form.player.data), record.deal_id(number)
        if "remove" in request.form:
            return Adjust(number, deal_id, seat, 0, "", request.form.get("saw", 0, type=int))
        earlier = record.round(number).adjustment(seat)
        try:
            # Reading the sum back checks that it is still within the limit on a score.
            points = read_points(write_score(earlier.points + form.signed_points()))
            notes = filter(None, (earlier.note, (form.note.data or "").strip()))
            note = names.clean_text("; ".join(notes), names.MAX_TITLE)
        except Refusal as refusal:
            raise refusal.at(number, form.player.data) from None
        return Adjust(number, deal_id, seat, points, note, earlier.points)

    return form_page(
        "pages/edit_game/adjust.html",
        lambda: save_edit(uid, make_change),
        game=game,
        form=form,
        signed=signed_score,
    )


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
    return form_page(
        "pages/edit_game/seating.html", submit, game=game, form=form, rows=rows, known=known
    )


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
            request.form.get(f"column-{seat + 1}", seat, type=int),
        )
        for seat, name in enumerate(seated)
    ]
    # A page from before an upgrade moved its rows without saying which scores each one holds.
    is_from_old_page = request.method == "POST" and "column-1" not in request.form
    if is_from_old_page or sorted(row.column for row in rows) != list(range(len(seated))):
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
        "pages/edit_game/rules.html", lambda: save_edit(uid, make_change), game=game, editor=editor
    )

"""The game screen, and the taps of a page without scripts."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import IntegerField, StringField
from wtforms.validators import InputRequired, Optional, Regexp

from scorebook.rules.changes import Answer, Undo
from scorebook.rules.phrase import InvalidRound, InvalidValue, Phrase, Refusal, with_location
from scorebook.rules.sheet import Sheet
from scorebook.store import games
from scorebook.web.core import access
from scorebook.web.core.errors import wants_json
from scorebook.web.core.game_cache import CachedGame
from scorebook.web.core.language import say
from scorebook.web.core.last_list import list_address
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, count_field
from scorebook.web.live.save import save_tap
from scorebook.web.screen import selection
from scorebook.web.screen.render import render_view
from scorebook.web.screen.selection import Selection
from scorebook.web.screen.state import state_view

blueprint = Blueprint("game", __name__)


class ChangeForm(Form):
    id = StringField(validators=[Optional(), Regexp(r"[\w-]{8,64}\Z")])


class TapForm(ChangeForm):
    round = count_field(1)
    deal = count_field()
    question = StringField(validators=[InputRequired()])
    value = StringField()
    saw = StringField()
    draft = StringField()
    cells = StringField()  # A key that enters several cells sends these, and no value.
    side = IntegerField(validators=[Optional()])

    @property
    def is_correction(self) -> bool:
        """Only the pad of a picked cell has a `draft` field, though that may be empty."""
        return bool(self.draft.raw_data)

    def earlier_draft(self) -> Answer:
        round, deal_id = self.round.data or 0, self.deal.data or 0
        return selection.read_draft(round, deal_id, self.draft.data or "")

    def answer(self) -> Answer:
        """The draft so far, with this tap added."""
        draft = self.earlier_draft()
        if self.cells.data:
            return selection.read_draft(draft.round, draft.deal, self.cells.data)
        id, saw = self.question.data or "", dict(draft.saw)
        if id not in draft.values and self.saw.data:
            saw[id] = self.saw.data
        return replace(draft, values={**draft.values, id: self.value.data or ""}, saw=saw)


@blueprint.get("/now")
def current() -> ResponseReturnValue:
    with store().read() as db:
        row = games.current(db, access.book().id)
    return redirect(url_for(".show", uid=row.uid) if row else url_for("history.index"))


@blueprint.get("/g/<uid>")
def show(uid: str) -> ResponseReturnValue:
    cached = access.cached_game(uid)
    picked = selection.from_query(cached.game.sheet, request.args)
    if picked and "elsewhere" in request.args:
        reason = Phrase("Finish or cancel this correction first.")
        return _screen(cached, picked, with_location(reason, picked.line.number))
    return _screen(cached, picked)


@blueprint.post("/g/<uid>")
def tap(uid: str) -> ResponseReturnValue:
    if "undo" in request.form:
        return _undo(uid, request.form["undo"])
    form = TapForm()
    form.check()
    try:
        cached = save_tap(uid, form.answer(), form.id.data)
    except InvalidRound as refusal:
        return _keep_as_draft(access.cached_game(uid), form, refusal)
    except InvalidValue as refusal:
        return _ask_again(access.cached_game(uid), form, refusal)
    except Refusal as refusal:
        return _refused(access.cached_game(uid), refusal)
    return _accepted(cached, _next_open_entry(cached.game.sheet, form))


def _undo(uid: str, change_id: str) -> ResponseReturnValue:
    form = ChangeForm()
    form.check()
    try:
        cached = save_tap(uid, Undo(change_id), form.id.data)
    except Refusal as refusal:
        return _refused(access.cached_game(uid), refusal)
    return _accepted(cached)


def _keep_as_draft(cached: CachedGame, form: TapForm, refusal: Refusal) -> ResponseReturnValue:
    """Correcting a played round can take several taps, and it is illegal until the last."""
    sheet, draft = cached.game.sheet, form.answer()
    line = sheet.line(draft.round)
    if not (form.is_correction and line and line.result):
        return _refused(cached, refusal)
    if refusal.player and refusal.question_id == form.question.data:
        return _ask_again(cached, form, refusal)
    # The pad moves to the answer that is missing or no longer legal. A wrong sum names no player.
    at_fault = refusal.question_id if refusal.player else form.question.data
    return _accepted(cached, selection.pick(sheet, draft, at_fault, form.side.data))


def _next_open_entry(sheet: Sheet, form: TapForm) -> Selection | None:
    """New rules can leave several entries open in a played round, and the pad asks for each."""
    line = sheet.line(form.round.data or 0)
    if not (form.is_correction and line and line.result and line.first_missing):
        return None
    no_draft = Answer(line.number, sheet.record.deal_id(line.number), {}, {})
    return selection.pick(sheet, no_draft, line.first_missing.id)


def _ask_again(cached: CachedGame, form: TapForm, refusal: Refusal) -> ResponseReturnValue:
    """A wrong key leaves a correction as it was before that key."""
    if not form.is_correction:
        return _refused(cached, refusal)
    draft = form.earlier_draft()
    picked = selection.pick(cached.game.sheet, draft, form.question.data, form.side.data)
    key = picked.question.keys.get(form.value.data or "") if picked else None
    if picked and key and key.why_illegal:
        # The pad may be counting for the other side, so the reason must use its numbers.
        refusal = picked.line.locate(Refusal(refusal.code, key.why_illegal), picked.question)
    return _refused(cached, refusal, picked)


def _accepted(cached: CachedGame, picked: Selection | None = None) -> ResponseReturnValue:
    if wants_json():
        return _screen(cached, picked)
    address = url_for(".show", uid=cached.game.row.uid)
    return redirect(address + picked.address if picked else address, 303)


def _refused(
    cached: CachedGame, refusal: Refusal, picked: Selection | None = None
) -> ResponseReturnValue:
    return _screen(cached, picked, refusal.phrase), 409


def _screen(
    cached: CachedGame, picked: Selection | None, message: Phrase | None = None
) -> Response | str:
    """`at` is the address of a picked cell."""
    at = picked.address if picked else None
    if wants_json():
        return _reload_old_page(cached, at, message)
    return render_template(
        "pages/game.html",
        game=cached.game,
        view=render_view(cached, picked).data,
        state=state_view(cached).data,
        at=at,
        message=message,
        games_list=list_address(cached.game.row.id),
    )


def _reload_old_page(cached: CachedGame, at: str | None, message: Phrase | None) -> Response:
    """Only a page that has stayed open since format 1 asks for JSON here.

    It shows any view that is newer than its own, so we give it one that loads today's page.
    Its unsent taps are in the phone's storage, where today's scripts find them.
    """
    view = {
        "tag": cached.tag,
        "version": cached.game.row.version + 1,
        "title": "Scorebook",
        "subtitle": "",
        "html": render_template("screen/reload.html"),
        "plan": {"rounds": [], "undo": []},
    }
    # A poll expects the view itself, and a tap expects it under a name.
    return jsonify(**view, view=view, at=at, message=say(message))

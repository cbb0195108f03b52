"""The game screen: showing it, taking its taps, and keeping it live."""

from dataclasses import replace
from urllib.parse import parse_qsl

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.json import dumps
from flask.typing import ResponseReturnValue
from wtforms import StringField
from wtforms.validators import InputRequired, Optional, Regexp

from scorebook.rules.changes import Answer, Undo
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.sheet import Sheet
from scorebook.rules.validate import UNFINISHED
from scorebook.store import games
from scorebook.web.core import access
from scorebook.web.core.errors import wants_json
from scorebook.web.core.game_cache import Held
from scorebook.web.core.language import say
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, count_field
from scorebook.web.live import streams
from scorebook.web.live.save import commit
from scorebook.web.screen import selection
from scorebook.web.screen.change_log import undone
from scorebook.web.screen.plan import words
from scorebook.web.screen.render import view

pages = Blueprint("game", __name__)
pages.add_app_template_global(words)


class ChangeForm(Form):
    id = StringField(validators=[Optional(), Regexp(r"[\w-]{8,64}\Z")])


class TapForm(ChangeForm):
    round = count_field(1)
    deal = count_field()
    question = StringField(validators=[InputRequired()])
    value = StringField()
    saw = StringField()
    draft = StringField()

    def answer(self) -> Answer:
        draft = selection.read_draft(
            self.round.data or 0, self.deal.data or 0, self.draft.data or ""
        )
        id, saw = self.question.data or "", dict(draft.saw)
        if id not in draft.values and self.saw.data:
            saw[id] = self.saw.data
        return replace(draft, values={**draft.values, id: self.value.data or ""}, saw=saw)


@pages.get("/now")
def now() -> ResponseReturnValue:
    with store().read() as db:
        label = games.current(db, access.book().id)
    return redirect(url_for(".game", uid=label.uid) if label else url_for("history.index"))


@pages.get("/g/<uid>")
def game(uid: str) -> ResponseReturnValue:
    held = access.held_game(uid)
    picked = selection.picked(held.game.sheet, request.args)
    if wants_json():
        return _reply(held, picked) if picked else streams.polled(view(held))
    return _page(held, picked)


@pages.post("/g/<uid>")
def tap(uid: str) -> ResponseReturnValue:
    if "undo" in request.form:
        return _undo(uid)
    form = TapForm()
    form.check()
    answer = form.answer()
    try:
        return _saved(commit(uid, lambda _: answer, form.id.data))
    except Refusal as refusal:
        return _after_refusal(access.held_game(uid), form, refusal)


@pages.get("/g/<uid>/events")
def events(uid: str) -> ResponseReturnValue:
    game = access.held_game(uid).game.label.id
    return streams.stream(game, lambda db: access.held_game(uid, db), view)


def _undo(uid: str) -> ResponseReturnValue:
    form = ChangeForm()
    form.check()
    try:
        held = commit(uid, lambda _: Undo(request.form["undo"]), form.id.data)
    except Refusal as refusal:
        return _refuse(access.held_game(uid), None, refusal.phrase)
    return _saved(
        held, None if "quiet" in request.form else undone(held.game, request.form["undo"])
    )


def _saved(held: Held, notice: Phrase | None = None) -> ResponseReturnValue:
    if wants_json():
        return _reply(held, None, notice)
    return redirect(url_for(".game", uid=held.game.label.uid), 303)


def _after_refusal(held: Held, form: TapForm, refusal: Refusal) -> ResponseReturnValue:
    sheet, answer, id = held.game.sheet, form.answer(), form.question.data or ""
    line = sheet.line(answer.round)
    correcting = form.draft.raw_data and line
    if correcting and line and line.result and refusal.code in UNFINISHED:
        drafted = _focus(sheet, selection.link(answer, ask=id))
        missing = drafted and drafted.line.missing
        link = selection.link(answer, ask=missing.id if missing else id)
        if wants_json():
            return _reply(held, _focus(sheet, link))
        return redirect(url_for(".game", uid=held.game.label.uid) + link, 303)
    picked = None
    if correcting and refusal.code in ("barred", "not-a-key", "not-a-score"):
        kept = selection.read_draft(answer.round, answer.deal, form.draft.data or "")
        picked = _focus(sheet, selection.link(kept, ask=id))
    return _refuse(held, picked, refusal.phrase)


def _focus(sheet: Sheet, link: str) -> selection.Focus | None:
    return selection.picked(sheet, dict(parse_qsl(link[1:])))


def _refuse(held: Held, picked: selection.Focus | None, why: Phrase) -> ResponseReturnValue:
    return (_reply if wants_json() else _page)(held, picked, why), 409


def _page(held: Held, picked: selection.Focus | None, message: Phrase | None = None) -> str:
    return render_template(
        "pages/game.html",
        game=held.game,
        view=view(held, picked),
        at=picked and picked.link(ask=picked.question.id),
        message=message,
    )


def _reply(held: Held, picked: selection.Focus | None, message: Phrase | None = None) -> Response:
    """`at` is the address of a correction in hand, and `message` something to tell the user."""
    at = picked and picked.link(ask=picked.question.id)
    parts = view(held, picked).json, dumps(at).encode(), dumps(say(message)).encode()
    body = b'{"view":%b,"at":%b,"message":%b}' % parts
    return Response(body, mimetype="application/json")

"""Importing the file of unsent games that a phone saved. static/sync/file.js writes it."""

import json
import re
from typing import Any, NamedTuple

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules.ids import game_uid
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.store import books, receipts
from scorebook.store.connection import savepoint
from scorebook.web.core import access
from scorebook.web.core.language import say
from scorebook.web.core.services import store
from scorebook.web.forms.base import form_page
from scorebook.web.forms.once import submit_once
from scorebook.web.sync import unsent
from scorebook.web.sync.receive import Receiver
from scorebook.web.transfer import uploads

blueprint = Blueprint("import_unsent", __name__)

# A browser gives an address about this much storage, so no phone saves more.
_MOST_BYTES = 10 * 2**20
_MOST_GAMES = 500
# Each game is added while other tables wait. With more changes than this it goes in whole.
_MOST_CHANGES = 2000

_NEW = Phrase("New")
_KNOWN = Phrase("Already in the book")
_CONTINUED = Phrase("Goes on from the game in the book")
_SEPARATE = Phrase("The book has another version, so this will be a game of its own")


class Outcome(NamedTuple):
    card: Scorecard | None
    text: Phrase


def is_unsent_file(data: bytes) -> bool:
    return bool(re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"scorebook"', data[:100]))


@blueprint.route("/import/<token>/unsent", methods=["GET", "POST"])
def preview(token: str) -> ResponseReturnValue:
    sent_games = _read(uploads.fetch(token))

    def add() -> str:
        for each in sent_games:
            _import(token, each, keep=True)
        address = submit_once(lambda db: url_for("history.index"))
        uploads.remove(token)
        return address

    outcomes = [_import(token, each, keep=False) for each in sent_games]
    return form_page("transfer/unsent.html", add, outcomes=outcomes)


def _read(data: bytes) -> list[Any]:
    try:
        whole = json.loads(data) if len(data) <= _MOST_BYTES else {}
        games = whole["games"]
        if whole["scorebook"] == 2 and isinstance(games, list) and len(games) <= _MOST_GAMES:
            return games
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise Refusal(
        "unreadable",
        "This file of unsent games is cut short, changed, or from a newer Scorebook. "
        "Save it again on the phone.",
    )


def _import(token: str, data: Any, keep: bool) -> Outcome:
    """Without `keep` it is all taken back, so that a preview shows just what adding would do."""
    book = access.book().id
    receipt = f"file {book} {game_uid(json.dumps(data))}"
    try:
        with store().write() as db, savepoint(db, keep):
            receiver, sent = Receiver(db, book, f"file {token}"), unsent.read_game(data)
            if (uid := receipts.find(db, receipt)) and (row := receiver.find(uid)):
                return Outcome(receiver.load(db, row).scorecard, _KNOWN)
            outcome = _merge(receiver, sent) or _add_whole(receiver, sent, data.get("own"))
            if outcome.card and not uid:
                receipts.add(db, receipt, outcome.card.uid)
            books.name_after_import(db, book)
            return outcome
    except Refusal as refusal:
        return Outcome(None, refusal.phrase)


def _merge(receiver: Receiver, sent: unsent.SentGame) -> Outcome | None:
    """A file cannot ask the table which version is right, so it goes in whole or not at all."""
    row = receiver.find(sent.uid)
    if len(sent.changes) > _MOST_CHANGES:
        return None
    before = row and receiver.load(receiver.db, row).sheet.record
    try:
        with savepoint(receiver.db):
            game, _, refusal, differs = receiver.receive(sent)
            if refusal:
                raise refusal
    except Refusal:
        return None
    if differs:
        return None
    is_new = row is None and game.row.uid == sent.uid
    text = _NEW if is_new else _KNOWN if game.sheet.record == before else _CONTINUED
    return Outcome(game.scorecard, text)


def _add_whole(receiver: Receiver, sent: unsent.SentGame, own: Any) -> Outcome:
    is_in_book = receiver.find(sent.uid) is not None
    uid, start = sent.uid, unsent.read_start(sent.uid, own)
    if is_in_book:
        uid = game_uid(json.dumps([sent.uid, own["record"]]))
        note = start.card.note or say(Phrase("Another version of this game is also in the book."))
        start = start._replace(card=start.card._replace(uid=uid, note=note))
    game = receiver.receive(unsent.SentGame(uid, start, [])).game
    return Outcome(game.scorecard, _SEPARATE if is_in_book else _NEW)

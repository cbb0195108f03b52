"""What a scoring page's scripts ask for: sending their changes, and hearing of other phones'."""

from typing import Any

from flask import Blueprint, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue

from scorebook.rules.phrase import Refusal
from scorebook.store import balances, games
from scorebook.store.connection import Db, now
from scorebook.store.games import DAMAGED, DamagedGame
from scorebook.web.core import access
from scorebook.web.core.browser import browser_id
from scorebook.web.core.calendar import today
from scorebook.web.core.game_cache import CachedGame, View
from scorebook.web.core.language import say
from scorebook.web.core.services import services, store
from scorebook.web.sync import streams
from scorebook.web.sync.receive import Receiver
from scorebook.web.sync.state import state_view
from scorebook.web.sync.unsent import read_game

blueprint = Blueprint("sync", __name__)

# static/src/sync/send.js stays within these, and sends the rest in its next request.
MOST_GAMES = 20
MOST_CHANGES = 400
_MOST_BYTES = 2**20


@blueprint.url_value_preprocessor
def allow_long_queues(endpoint: str | None, values: object) -> None:
    request.max_content_length = _MOST_BYTES


@blueprint.post("/sync")
def receive() -> ResponseReturnValue:
    """Sending the same request again changes nothing."""
    try:
        sent = request.get_json()
        difference, sent_games = now() - int(sent["now"]), list(sent["games"])
        changes = sum(len(each["changes"]) for each in sent_games)
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError):
        abort(400)
    if len(sent_games) > MOST_GAMES or changes > MOST_CHANGES:
        abort(400)
    return jsonify(games=[_receive_game(each, difference) for each in sent_games])


def _receive_game(data: object, clock_difference: int) -> dict[str, Any]:
    """Each game has its own transaction, so one that is refused holds up no other."""
    book, cache = access.book().id, services().games
    try:
        sent = read_game(data)
        with store().write() as db:
            received = Receiver(db, book, browser_id(), clock_difference, cache.peek).receive(sent)
    except Refusal as refusal:
        return {"taken": 0, "refusal": say(refusal.phrase), "missing": refusal.code == "missing"}
    except DamagedGame as error:
        if not error.row.damaged:
            raise  # It will be marked, and the request begun again.
        return {"taken": 0, "refusal": say(DAMAGED)}
    cached = cache.put(received.game)
    state = state_view(cached).data
    if sent.start or sent.brings_back:
        services().subscribers.book_changed(book)
    else:
        services().subscribers.game_changed(cached)
    why = received.refusal and say(received.refusal.phrase)
    return {"state": state, "taken": received.taken, "refusal": why, "differs": received.differs}


@blueprint.get("/held")
def check_held() -> ResponseReturnValue:
    """A phone names the games that it takes to be in the book, and hears of those that differ."""
    book, news, counted = access.book(), dict[str, Any](), dict[str, Any]()
    with store().read() as db:
        for tag in request.args.get("have", "").split()[:MOST_GAMES]:
            uid, _, version = tag.partition("-")
            row = games.find(db, book.id, uid)
            if row is None:
                news[uid] = None
                continue
            counted[uid] = list(balances.from_game(db, book.id, row.id).items())
            if str(row.version) != version and not row.damaged:
                news[uid] = state_view(services().games.get(db, row)).data
        has_money = "have" in request.args and balances.has_money(db, book.id)
        owed = balances.in_book(db, book.id) if has_money else {}
    # Away from the computer, the phone adds what has happened in its games since.
    known = {"at": now(), "date": today(), "balances": list(owed.items()), "counted": counted}
    return jsonify(book=book.uid, games=news, money=known)


def _game_on_show(db: Db) -> CachedGame | None:
    """A page names its game in the tag of what it has. The book may not have it yet."""
    row = games.find(db, access.book().id, request.args.get("have", "").partition("-")[0])
    return row and services().games.get(db, row)


def _view(cached: CachedGame | None) -> View:
    return state_view(cached) if cached else View(request.args.get("have", ""), {})


@blueprint.get("/live")
def poll() -> ResponseReturnValue:
    with store().read() as db:
        cached = _game_on_show(db)
    return streams.answer_poll(_view(cached)) if cached else Response(status=204)


@blueprint.get("/live/events")
def events() -> ResponseReturnValue:
    with store().read() as db:
        cached = _game_on_show(db)
    return streams.event_stream(cached.game.row.id if cached else None, _game_on_show, _view)

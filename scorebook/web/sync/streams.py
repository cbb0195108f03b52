"""Sending a game's view to open pages, by server-sent events or in answer to polling."""

import time
from collections.abc import Callable, Iterator
from queue import Empty

from flask import Response, g, request, stream_with_context

from scorebook.store import books
from scorebook.store.connection import Db, StoreUnavailable
from scorebook.store.games import DamagedGame
from scorebook.web.core import access
from scorebook.web.core.game_cache import CachedGame, View
from scorebook.web.core.services import services, store
from scorebook.web.core.subscribers import Inbox

# A write by another process wakes no stream here, so it can go unseen for this long.
HEARTBEAT_SECONDS = 5.0
LIFE_SECONDS = 900
_PING = b"event: ping\ndata:\n\n"

FindGame = Callable[[Db], CachedGame | None]  # A watcher's book may have no game yet.
MakeView = Callable[[CachedGame | None], View]


def event_stream(game_id: int | None, find_game: FindGame, make_view: MakeView) -> Response:
    subscribers = services().subscribers
    if subscribers.stopping or not subscribers.free_streams.acquire(blocking=False):
        return Response(status=503)  # The page polls instead.
    response = Response(
        stream_with_context(_events(game_id, find_game, make_view)),
        mimetype="text/event-stream",
        headers={"X-Accel-Buffering": "no"},
    )
    response.call_on_close(subscribers.free_streams.release)
    return response


def _events(game_id: int | None, find_game: FindGame, make_view: MakeView) -> Iterator[bytes]:
    subscribers, sent_tag = services().subscribers, request.args.get("have")
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    ends_at, read_again_at = time.monotonic() + LIFE_SECONDS, 0.0
    cached: CachedGame | None = None
    with subscribers.subscribe(access.book().id, game_id) as inbox:
        while not (subscribers.stopping or has_left()) and time.monotonic() < ends_at:
            try:
                if cached is None or time.monotonic() > read_again_at:
                    read_again_at = time.monotonic() + HEARTBEAT_SECONDS
                    with subscribers.read_lock, store().read() as db:
                        g.book = books.find(db, g.key)  # Its settings may have changed.
                        if not access.key_opens(g.book):
                            return  # The page asks again, and is told that the key was replaced.
                        cached = find_game(db)
                view = make_view(cached)
            except (StoreUnavailable, DamagedGame):
                return  # The page asks again, and is told why.
            yield _PING if view.tag == sent_tag else b"data: " + view.json + b"\n\n"
            sent_tag = view.tag
            cached = _wait_for_change(inbox, until=read_again_at)


def _wait_for_change(inbox: Inbox, until: float) -> CachedGame | None:
    """The changed game, or None if the stream should read the database itself."""
    try:
        cached = inbox.get(timeout=max(until - time.monotonic(), 0))
    except Empty:
        return None
    # A stream that has fallen behind skips to what is stored.
    while not inbox.empty():
        inbox.get()
        cached = None
    return cached


def answer_poll(view: View) -> Response:
    if request.args.get("have") == view.tag:
        return Response(status=204)
    return Response(view.json, mimetype="application/json")

"""Server-sent events: one stream a phone, carrying the page's live parts whenever they change."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty
from typing import TypeVar

from flask import Response, g, request, stream_with_context

from scorebook.store import books
from scorebook.store.connection import Db, Unavailable
from scorebook.web.core import access
from scorebook.web.core.game_cache import Held, View
from scorebook.web.core.services import services, store

# Also how long a write by another process, which wakes nobody here, can go unseen.
HEARTBEAT_SECONDS = 5.0
LIFE_SECONDS = 900
_PING = b"event: ping\ndata:\n\n"

Found = TypeVar("Found", Held, Held | None)  # a watcher's book may have no game yet


def stream(
    game: int | None, find: Callable[[Db], Found], show: Callable[[Found | Held], View]
) -> Response:
    hub = services().hub
    if hub.stopping or not hub.places.acquire(blocking=False):
        return Response(status=503)  # the page polls instead
    response = Response(
        stream_with_context(_events(game, find, show)),
        mimetype="text/event-stream",
        headers={"X-Accel-Buffering": "no"},
    )
    response.call_on_close(hub.places.release)
    return response


def _events(
    game: int | None, find: Callable[[Db], Found], show: Callable[[Found | Held], View]
) -> Iterator[bytes]:
    hub, sent = services().hub, request.args.get("have")
    gone = request.environ.get("waitress.client_disconnected", lambda: False)
    ends, heartbeat = time.monotonic() + LIFE_SECONDS, 0.0
    held: Held | None = None
    with hub.listen(access.book().id, game) as inbox:
        while not (hub.stopping or gone()) and time.monotonic() < ends:
            try:
                if held is None or time.monotonic() > heartbeat:
                    heartbeat = time.monotonic() + HEARTBEAT_SECONDS
                    with hub.turn, store().read() as db:
                        if not access.opens(books.find(db, g.key)):
                            return  # the page asks again, and is told that the key was replaced
                        held = find(db)
                current = show(held)
            except Unavailable:
                return
            yield _PING if current.tag == sent else current.event
            sent, held = current.tag, None
            with suppress(Empty):
                held = inbox.get(timeout=max(heartbeat - time.monotonic(), 0))
            while not inbox.empty():  # it has fallen behind, so skip to what is stored
                inbox.get()
                held = None


def polled(current: View) -> Response:
    if request.args.get("have") == current.tag:
        return Response(status=204)
    return Response(current.json, mimetype="application/json")

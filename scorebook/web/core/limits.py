"""Letting only a few long requests run at once, so that there are always threads for taps."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import wraps
from typing import Any

from flask import Response, make_response

from scorebook.web.core.errors import Busy

MOST_AT_ONCE = 4


def few_at_once(places: threading.Semaphore, view: Callable[..., Any]) -> Callable[..., Response]:
    """The rest are told to try again. A streamed page keeps its place until it has been sent."""

    @wraps(view)
    def limited(**values: Any) -> Response:
        if not places.acquire(blocking=False):
            raise Busy
        with ExitStack() as place:
            place.callback(places.release)
            response = make_response(view(**values))
            # The server sends a finished file without a thread.
            if response.is_streamed and not response.direct_passthrough:
                if close := getattr(response.response, "close", None):
                    place.callback(close)
                kept = place.pop_all()
                response.response = _then_leave(response.response, kept)
                response.call_on_close(kept.close)  # The page may never be begun.
            return response

    return limited


def _then_leave(chunks: Iterable[Any], place: ExitStack) -> Iterator[Any]:
    with place:
        yield from chunks

"""Sending text as gzip. Browsers offer nothing better over plain http."""

import gzip

from flask import Flask, Response, request

_TYPES = (
    "text/html",
    "text/css",
    "text/javascript",
    "application/json",
    "application/manifest+json",
)
_LEAST_BYTES = 500


def install(app: Flask) -> None:
    """Call this before the other hooks are added, so that it runs after them."""
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    if response.mimetype not in _TYPES:
        return response
    response.vary.add("Accept-Encoding")
    # Compressing a streamed page would hold back its progress.
    if response.is_streamed or response.content_encoding or response.status_code != 200:
        return response
    response.direct_passthrough = False  # A small file that is sent as it lies on the disk.
    if request.accept_encodings["gzip"] and len(data := response.get_data()) >= _LEAST_BYTES:
        # The reply to a tap is mostly random ids, which more effort would not shrink.
        effort = 1 if response.is_json else 6
        response.set_data(gzip.compress(data, compresslevel=effort, mtime=0))
        response.content_encoding = "gzip"
        if tag := response.get_etag()[0]:
            response.set_etag(tag, weak=True)  # The content is the same, but the bytes are not.
    return response

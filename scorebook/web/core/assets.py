"""Keeping a phone's first load small, with no build step."""

import mimetypes
import re

from flask import Flask, Response, request

# These match indentation, and comments that begin a line. Scripts keep their line numbers.
_UNNEEDED = {
    "text/javascript": re.compile(rb"^ *(?://.*|/\*\*.*\*/$|/\*\*$| ?\*(?:/| .*)?$)?", re.M),
    "text/css": re.compile(rb"^ *(?:/\*.*?\*/)?", re.M | re.S),
}


def install(app: Flask) -> None:
    # Windows' registry and Python's own table can both name types that browsers refuse.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    app.after_request(_trim)


def _trim(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        if unneeded := _UNNEEDED.get(response.mimetype or ""):
            response.direct_passthrough = False  # This also lets it be compressed.
            response.set_data(unneeded.sub(b"", response.get_data()))
        for header in ("Content-Disposition", "Last-Modified", "Accept-Ranges"):
            response.headers.remove(header)
    return response

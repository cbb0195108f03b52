"""Serving the built scripts and styles small, and so that a phone can keep them."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, request

A_YEAR = 365 * 86400
KEEP_FOR_A_YEAR = f"private, max-age={A_YEAR}"
# Windows' registry and Python's own table can both name types that browsers refuse.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def install(app: Flask, static: Path) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)

    @cache
    def version() -> str:
        """It is in every file's address, so an upgrade gives them all new ones."""
        files = [*static.glob("dist/*"), *static.glob("icon.*")]
        return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(files)))).hexdigest()[:8]

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = version()

    @app.after_request
    def let_phones_keep(response: Response) -> Response:
        if request.endpoint != "static" or response.status_code not in (200, 304):
            return response
        if request.args.get("v") == version() and not app.debug:
            response.headers["Cache-Control"] = f"max-age={A_YEAR}"
        for header in ("Content-Disposition", "Last-Modified", "Accept-Ranges"):
            response.headers.remove(header)
        if response.mimetype in ("text/javascript", "text/css"):
            response.direct_passthrough = False
            response.make_sequence()  # A streamed reply would not be compressed.
        return response

"""Serving scripts and styles small, and so that a phone can keep them, with no build step."""

import gzip
import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path
from typing import Any

import flask_babel
from flask import Flask, Response, abort, request, url_for

from scorebook.web.core import scripts
from scorebook.web.core.language import LANGUAGES, language

ENDPOINTS = ("static", "joined_script")
A_YEAR = 365 * 86400
KEEP_FOR_A_YEAR = f"private, max-age={A_YEAR}"
# The scripts that are sent together with their imports.
_JOINED = ("screen/main.js", "pages/book.js", "setup.js")
_UNNEEDED_IN_STYLES = re.compile(r"^ *(?:/\*.*?\*/)?", re.M | re.S)


def install(app: Flask, static: Path, translations: Path) -> None:
    # Windows' registry and Python's own table can both name types that browsers refuse.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)

    @cache
    def version() -> str:
        """It is in every file's address, so an upgrade gives them all new ones."""
        files = [*static.rglob("*.*"), *translations.rglob("*.mo")]
        return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(files)))).hexdigest()[:8]

    @cache
    def packed(name: str, code: str) -> bytes:
        with flask_babel.force_locale(code):
            joined = scripts.join(static / name, flask_babel.get_translations().gettext)
        return gzip.compress(joined.encode(), mtime=0)

    @app.get("/scripts/<code>/<path:name>")
    def joined_script(code: str, name: str) -> Response:
        if name not in _JOINED or code not in LANGUAGES:
            abort(404)
        if app.debug:
            packed.cache_clear()
        if not request.accept_encodings["gzip"]:
            return Response(gzip.decompress(packed(name, code)), mimetype="text/javascript")
        headers = {"Content-Encoding": "gzip"}
        return Response(packed(name, code), mimetype="text/javascript", headers=headers)

    @app.url_defaults
    def add_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint in ENDPOINTS:
            values["v"] = version()

    @app.after_request
    def let_phones_keep(response: Response) -> Response:
        is_current = request.endpoint in ENDPOINTS and request.args.get("v") == version()
        if is_current and response.status_code in (200, 304) and not app.debug:
            response.headers["Cache-Control"] = f"max-age={A_YEAR}"
        return response

    app.add_template_global(script_url)
    app.after_request(_trim)


def script_url(name: str) -> str:
    if name in _JOINED:
        return url_for("joined_script", code=language(), name=name)
    return url_for("static", filename=name)


def _trim(response: Response) -> Response:
    if request.endpoint != "static" or response.status_code != 200:
        return response
    if response.mimetype in ("text/javascript", "text/css"):
        response.direct_passthrough = False  # This also lets it be compressed.
        source = response.get_data(as_text=True)
        is_style = response.mimetype == "text/css"
        response.set_data(_UNNEEDED_IN_STYLES.sub("", source) if is_style else scripts.trim(source))
    for header in ("Content-Disposition", "Last-Modified", "Accept-Ranges"):
        response.headers.remove(header)
    return response

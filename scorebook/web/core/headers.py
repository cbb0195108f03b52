"""Security headers, and log filters, that keep a book's keys from leaking."""

import logging
import re

from flask import Flask, Response, request

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    # We cannot use no-referrer, because over https a form must show where it came from.
    "Referrer-Policy": "strict-origin",
    "X-Robots-Tag": "noindex",
}
_KEY_IN_PATH = re.compile(r"(/[bw]/)[^/\s]+")


def install(app: Flask) -> None:
    app.after_request(_add_headers)
    # Each of these logs the path of a request, at least when it fails.
    for logger in (app.logger, logging.getLogger("waitress"), logging.getLogger("werkzeug")):
        logger.addFilter(_hide_keys)


def _add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.endpoint != "static":
        response.headers.extend(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
    return response


def _hide_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = _KEY_IN_PATH.sub(r"\1…", record.getMessage()), None
    return True

"""Error pages. Each names the cause, and offers to send again what was typed."""

from flask import Flask, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf
from werkzeug.exceptions import HTTPException

from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store.connection import Unavailable
from scorebook.web.core.language import say


class Trouble(Exception):
    def __init__(self, status: int, phrase: Phrase) -> None:
        super().__init__(status)
        self.status, self.phrase = status, phrase


def wants_json() -> bool:
    return request.headers.get("Accept") == "application/json"


def install(app: Flask) -> None:
    app.register_error_handler(Trouble, lambda error: _answer(error.status, error.phrase))
    app.register_error_handler(Refusal, lambda refusal: _answer(409, refusal.phrase))
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(CSRFError, _expired)
    app.register_error_handler(HTTPException, _http)


def _answer(status: int, phrase: Phrase, again: bool = False, **more: str) -> ResponseReturnValue:
    if wants_json():
        return jsonify(message=say(phrase), **more), status
    resend = again and request.method == "POST"
    typed = (
        [pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token"]
        if resend
        else []
    )
    return render_template("core/error.html", message=phrase, resend=resend, typed=typed), status


def _unavailable(error: Unavailable) -> ResponseReturnValue:
    current_app.logger.warning("%s", error)
    return _answer(503, Phrase("Nothing was changed. %(why)s", why=error.phrase), again=True)


def _expired(error: CSRFError) -> ResponseReturnValue:
    reason = Phrase(
        "Nothing was changed, because the page had expired or cookies are blocked. "
        "If you just sent this from Scorebook, try again."
    )
    return _answer(400, reason, again=True, token=generate_csrf())


def _http(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if status == 413:
        limit = (request.max_content_length or 0) // 1024
        size = f"{limit // 1024} MB" if limit > 1024 else f"{limit} kB"
        return _answer(413, Phrase("That is more than the %(size)s allowed here.", size=size))
    if status in (404, 405):
        return _answer(status, Phrase("There is no such page."))
    if status < 500:
        return _answer(status, Phrase("Scorebook could not understand that request."))
    failed = Phrase("Scorebook went wrong. Its log on the computer says how.")
    return _answer(status, failed, again=True)

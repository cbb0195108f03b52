"""Error pages. Each names the cause, and offers to send again what was typed."""

from flask import Flask, current_app, jsonify, make_response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf
from werkzeug.exceptions import HTTPException

from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store.connection import StoreUnavailable
from scorebook.web.core.language import say

_RETRY_SECONDS = 5


class PageError(Exception):
    """Raise this to answer with an error page. A script also receives `details`."""

    def __init__(self, status: int, phrase: Phrase, **details: str) -> None:
        super().__init__(status)
        self.status, self.phrase, self.details = status, phrase, details


class Busy(Exception):
    """Too many long requests are running. This one can be sent again in a moment."""


def wants_json() -> bool:
    return request.headers.get("Accept") == "application/json"


def install(app: Flask) -> None:
    app.register_error_handler(PageError, _page_error)
    app.register_error_handler(Refusal, lambda refusal: _error_response(409, refusal.phrase))
    app.register_error_handler(StoreUnavailable, _unavailable)
    app.register_error_handler(Busy, _busy)
    app.register_error_handler(CSRFError, _expired)
    app.register_error_handler(HTTPException, _http_error)


def _error_response(
    status: int, phrase: Phrase, offer_retry: bool = False, **more: str
) -> ResponseReturnValue:
    if wants_json():
        return jsonify(message=say(phrase), **more), status
    resend = offer_retry and request.method == "POST"
    typed = (
        [
            pair
            for pair in request.form.items(multi=True)
            if pair[0] not in ("csrf_token", "form_id")
        ]
        if resend
        else []
    )
    page = render_template(
        "core/error.html", message=phrase, offer_retry=offer_retry, resend=resend, typed=typed
    )
    return page, status


def _page_error(error: PageError) -> ResponseReturnValue:
    return _error_response(error.status, error.phrase, False, **error.details)


def _unavailable(error: StoreUnavailable) -> ResponseReturnValue:
    current_app.logger.warning("%s", error)
    return _error_response(
        503, Phrase("Nothing was changed. %(why)s", why=error.phrase), offer_retry=True
    )


def _busy(error: Busy) -> ResponseReturnValue:
    reason = Phrase("Scorebook is busy with other people’s files. Try again in a moment.")
    response = make_response(_error_response(503, reason, offer_retry=True))
    response.headers["Retry-After"] = str(_RETRY_SECONDS)
    return response


def _expired(error: CSRFError) -> ResponseReturnValue:
    reason = Phrase(
        "Nothing was changed, because the page had expired or cookies are blocked. "
        "If you just sent this from Scorebook, try again."
    )
    return _error_response(400, reason, offer_retry=True, token=generate_csrf())


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if status == 413:
        limit = (request.max_content_length or 0) // 1024
        size = f"{limit // 1024} MB" if limit > 1024 else f"{limit} kB"
        return _error_response(
            413, Phrase("That is more than the %(size)s allowed here.", size=size)
        )
    if status in (404, 405):
        return _error_response(status, Phrase("There is no such page."))
    if status < 500:
        return _error_response(status, Phrase("Scorebook could not understand that request."))
    failed = Phrase("Something went wrong in Scorebook. Its log on the computer says what.")
    return _error_response(status, failed, offer_retry=True)

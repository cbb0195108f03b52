"""Refusing a form that another site made the browser send."""

from flask import Flask, current_app, request
from flask_wtf import CSRFProtect

from scorebook.rules.phrase import Phrase
from scorebook.web.core.errors import PageError


def install(app: Flask) -> None:
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # The default of an hour is shorter than an evening.
    # Flask-WTF compares the Referer with the Host header alone, which a proxy may rewrite.
    app.config["WTF_CSRF_SSL_STRICT"] = False
    CSRFProtect(app)
    app.before_request(_check_sender)


def _check_sender() -> None:
    """Over https the token is not enough, because a page on http could have planted its cookie."""
    if request.method != "POST" or not request.is_secure:
        return
    ours = (f"https://{request.host}/", f"{current_app.config['PUBLIC_URL']}/")
    is_ours = (request.referrer or "").startswith(ours)
    if not is_ours and request.headers.get("Sec-Fetch-Site") != "same-origin":
        reason = Phrase(
            "Nothing was changed, because the form came from another address. "
            "If Scorebook is behind a proxy, set SCOREBOOK_PUBLIC_URL."
        )
        raise PageError(400, reason)

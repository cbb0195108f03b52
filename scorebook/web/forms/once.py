"""Carrying a form out once, however often it is sent.

Every form has a random `form_id`. The transaction that carries a form out also stores a receipt,
and a repeat is answered from the receipt.
"""

import hashlib
import secrets
from collections.abc import Callable

from flask import Flask, current_app, g, redirect, request
from werkzeug import Response

from scorebook.store import books, receipts
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.browser import browser_id
from scorebook.web.core.errors import wants_json
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import names_as_of

# What a form can fail with when its first copy has already changed things.
_REFUSALS = (404, 409, 422)


def install(app: Flask) -> None:
    app.add_template_global(form_id)
    app.add_template_global(names_as_of)
    app.after_request(_forgive_repeat)


def form_id() -> str:
    """A form that is shown again, with a refusal or a new example, keeps its id."""
    return request.form.get("form_id") or secrets.token_hex(8)


def submission_id() -> str:
    """The same for the same form with the same values, sent by the same browser."""
    fields = sorted(pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token")
    parts = [browser_id(), request.endpoint, request.view_args, fields]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def submit_once(action: Callable[[Db], str]) -> str:
    """Run `action` in a transaction and return the address that it gives, or gave before."""
    id = submission_id()
    with store().write() as db:
        if address := receipts.find(db, id):
            return address
        # Another phone may have replaced the key since this request began.
        if "book" in g and not access.key_opens(books.find(db, g.key)):
            raise access.wrong_key()
        address = action(db)
        receipts.add(db, id, address)
    if "book" in g:
        services().subscribers.book_changed(access.book().id)
    return address


def _forgive_repeat(response: Response) -> Response:
    """A repeat may be refused before it reaches `submit_once`, as when its player was merged."""
    is_upload = (request.content_length or 0) > current_app.config["MAX_CONTENT_LENGTH"]
    is_form = request.method == "POST" and not wants_json()
    if is_form and response.status_code in _REFUSALS and not is_upload:
        with store().read() as db:
            outcome = receipts.find(db, submission_id())
        if outcome and outcome.startswith("/"):  # An import's outcome is a count, not an address.
            return redirect(outcome, 303)
    return response

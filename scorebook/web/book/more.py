"""The More page: a book's name, and the way to all that is not in the bottom bar."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules import names
from scorebook.rules.phrase import Refusal
from scorebook.store import books
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.services import services
from scorebook.web.forms.base import form_page
from scorebook.web.forms.once import submit_once

blueprint = Blueprint("more", __name__)


@blueprint.route("/more", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def rename(db: Db) -> str:
        name = names.clean_text(request.form.get("name", ""), names.MAX_TITLE)
        if not name:
            raise Refusal("no-name", "A name is missing.")
        books.rename(db, access.book(), name)
        return url_for("history.index")

    return form_page("book/more.html", lambda: submit_once(rename), backups=services().backups)

"""Handing a book's keys to other phones, and replacing them."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, current_app, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorebook.rules.ids import show_key
from scorebook.store import books
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.browser import browser_id
from scorebook.web.core.errors import wants_json
from scorebook.web.core.manifest import manifest
from scorebook.web.core.network import is_loopback, is_wildcard, origins
from scorebook.web.forms.base import Form, choice_field
from scorebook.web.forms.once import submit_once

blueprint = Blueprint("share", __name__)


class ReplaceForm(Form):
    keys = choice_field("both", "watch")


def _origin() -> str:
    """`localhost` means something else on every other device, so it is never shared."""
    if public := current_app.config["PUBLIC_URL"]:
        return str(public)
    opened = urlsplit(request.host_url)
    if is_loopback(opened.hostname or "") or is_wildcard(opened.hostname or ""):
        # Flask's own server puts the address that it is bound to in SERVER_NAME.
        bound = current_app.config["LISTENING_ON"] or request.environ["SERVER_NAME"]
        return origins(bound, opened.port or 80)[0]
    return request.host_url.rstrip("/")


@blueprint.get("/share")
def index() -> ResponseReturnValue:
    book, origin = access.book(), _origin()
    uid, watch = request.args.get("game"), "watch" in request.args
    game = access.cached_game(uid).game if uid else None
    if watch:
        path = url_for("watch.index", key=book.watch_key)
    else:
        path = url_for("game.show", uid=uid) if uid else url_for("history.index")
    if wants_json():  # The open page asks whether its link still works.
        return jsonify(link=origin + path)
    code = segno.make(origin + path, error="m").svg_inline(omitsize=True, light="#fff", border=4)
    return render_template(
        "book/share.html",
        game=game,
        watch=watch,
        origin=origin,
        link=origin + path,
        code=show_key(book.watch_key if watch else book.key),
        picture=Markup(code),
        unreachable=is_loopback(urlsplit(origin).hostname or ""),
    )


@blueprint.post("/share")
def replace() -> ResponseReturnValue:
    form = ReplaceForm()
    form.check()

    def action(db: Db) -> str:
        if form.keys.data == "watch":
            books.replace_watch_key(db, access.book())
            return url_for(".index", replaced=1, watch=1)
        key = books.replace_both_keys(db, access.book(), browser_id())
        return url_for(".index", key=key, replaced=1)

    return redirect(submit_once(action), 303)


@blueprint.post("/share/money")
def share_money() -> ResponseReturnValue:
    def save(db: Db) -> str:
        books.let_watchers_see_money(db, access.book(), request.form.get("allowed") == "yes")
        return url_for(".index", watch=1)

    return redirect(submit_once(save), 303)


@blueprint.get("/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for("history.index"))

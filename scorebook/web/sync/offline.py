"""The page that opens with no server, and the service worker that serves it over https."""

from flask import Blueprint, Response, current_app, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorebook.web.core import access
from scorebook.web.core.assets import KEEP_FOR_A_YEAR
from scorebook.web.core.manifest import manifest
from scorebook.web.core.services import store
from scorebook.web.forms.new_game import new_game_context

blueprint = Blueprint("offline", __name__)


@blueprint.get("/offline")
def shell() -> ResponseReturnValue:
    """Over plain http only a long life in the browser's cache lets a page open with no server."""
    with store().read() as db:
        page = render_template("sync/offline.html", **new_game_context(db, access.book()))
    response = make_response(page)
    response.headers["Cache-Control"] = KEEP_FOR_A_YEAR
    response.add_etag()
    return response.make_conditional(request)


@blueprint.get("/worker.js")
def worker() -> ResponseReturnValue:
    """A service worker serves only the addresses under its own, so it cannot be in /static."""
    response: Response = current_app.send_static_file("dist/worker.js")
    return response


@blueprint.get("/offline/manifest.json")
def app_manifest() -> ResponseReturnValue:
    return manifest(url_for(".shell"))

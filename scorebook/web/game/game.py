"""A game's page. Its script draws the game, and sends the taps to /sync."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorebook.store import games
from scorebook.web.core import access
from scorebook.web.core.last_list import list_address
from scorebook.web.core.services import store
from scorebook.web.sync.state import state_view

blueprint = Blueprint("game", __name__)


@blueprint.get("/now")
def current() -> ResponseReturnValue:
    with store().read() as db:
        row = games.current(db, access.book().id)
    return redirect(url_for(".show", uid=row.uid) if row else url_for("history.index"))


@blueprint.get("/g/<uid>")
@blueprint.get("/g/<uid>/<any(adjust, course, send):form>", endpoint="form")
def show(uid: str, form: str = "") -> ResponseReturnValue:
    """If the address names a form, the script opens it."""
    cached = access.cached_game(uid)
    return render_template(
        "game/game.html",
        game=cached.game,
        state=state_view(cached).data,
        games_list=list_address(cached.game.row.id),
    )

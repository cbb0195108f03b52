"""What a request does when it meets a damaged game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Flask, current_app, g, jsonify, render_template
from flask.typing import ResponseReturnValue
from jinja2 import UndefinedError
from werkzeug.exceptions import HTTPException

from scorebook.rules.games.catalogue import GAMES
from scorebook.store import damage
from scorebook.store.games import DAMAGED, DamagedGame
from scorebook.web.core import access
from scorebook.web.core.errors import wants_json
from scorebook.web.core.language import say
from scorebook.web.core.services import services, store


def install(app: Flask) -> None:
    """Call this once every route has been added."""
    app.register_error_handler(DamagedGame, _damaged_page)
    for endpoint, view in app.view_functions.items():
        app.view_functions[endpoint] = _marking_damage(view)


def _marking_damage(view: Callable[..., Any]) -> Callable[..., Any]:
    """Mark the game and begin again. A page that is not about that game then passes it over."""

    @wraps(view)
    def marking(**values: Any) -> Any:
        met: set[int] = set()
        while True:
            try:
                return view(**values)
            except Exception as error:
                suspects = _suspects(error)
                if suspects <= met:
                    raise
                met |= suspects
                current_app.logger.warning("A game is damaged: %r", error.__cause__ or error)
                with store().write() as db:
                    damage.mark_unsound(db, suspects)
                if "book" in g:
                    services().subscribers.book_changed(access.book().id)

    return marking


def _suspects(error: Exception) -> set[int]:
    """The ids of the unmarked games that may have caused the error."""
    if isinstance(error, DamagedGame):
        return set() if error.row.damaged else {error.row.id}
    # A page that lists games replays none of them, so damage shows as a value that makes no sense.
    is_bad_value = isinstance(error, LookupError | ValueError | UndefinedError)
    if is_bad_value and not isinstance(error, HTTPException) and "book" in g:
        with store().read() as db:
            return set(damage.unlistable(db, access.book().id))
    return set()


def _damaged_page(error: DamagedGame) -> ResponseReturnValue:
    if wants_json():
        return jsonify(message=say(DAMAGED)), 409
    with store().read() as db:
        readable = damage.replay(db, error.row.id)
    page = render_template(
        "core/damaged_game.html", row=error.row, error=DAMAGED, readable=readable, kinds=GAMES
    )
    return page, 409

"""What a request does when it meets a damaged game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Flask, current_app, jsonify, render_template
from flask.typing import ResponseReturnValue

from scorebook.rules.games.catalogue import GAMES
from scorebook.store import damage
from scorebook.store.games import DAMAGED, DamagedGame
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
        met = set()
        while True:
            try:
                return view(**values)
            except DamagedGame as error:
                row = error.row
                if row.damaged or row.id in met:
                    raise
                met.add(row.id)
                current_app.logger.warning("Game %s is damaged: %r", row.uid, error.__cause__)
                with store().write() as db:
                    damage.mark_unsound(db, [row.id])
                services().subscribers.book_changed(row.book)

    return marking


def _damaged_page(error: DamagedGame) -> ResponseReturnValue:
    if wants_json():
        return jsonify(message=say(DAMAGED)), 409
    with store().read() as db:
        readable = damage.replay(db, error.row.id)
    page = render_template(
        "core/damaged_game.html", row=error.row, error=DAMAGED, readable=readable, kinds=GAMES
    )
    return page, 409

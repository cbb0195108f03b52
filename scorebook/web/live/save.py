"""Storing one change to a game, and telling the other phones."""

from collections.abc import Callable

from flask import request

from scorebook.rules.changes import Change, Undo
from scorebook.rules.ids import game_uid
from scorebook.rules.phrase import Refusal
from scorebook.store import games
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.game_cache import CachedGame
from scorebook.web.core.services import services, store
from scorebook.web.screen.render import render_view

MakeChange = Callable[[StoredGame], Change | Undo]


def save_change(uid: str, make_change: MakeChange, id: str | None = None) -> CachedGame:
    """`make_change` is called inside the transaction, so it sees the game as it really stands."""
    id = id or _id_of_form()
    with store().write() as db:
        game = access.cached_game(uid, db).game
        if not game.log.has(id):
            if game.row.deleted:
                raise Refusal("deleted", "This game was deleted. Bring it back to change it.")
            game = games.apply_change(db, game, id, make_change(game))
    cached = services().games.put(game)
    render_view(cached)  # If we left this to the streams, each would render it as it woke.
    services().subscribers.game_changed(cached)
    return cached


def _id_of_form() -> str:
    """A plain form has no script to give its change an id, so we hash its fields.

    They include the version of the game that the form was made from.
    """
    fields = sorted(pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token")
    return game_uid(repr([request.endpoint, fields]))

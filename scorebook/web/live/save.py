"""Storing one change to a game, and telling the other phones."""

from collections.abc import Callable

from flask import request

from scorebook.rules.changes import Change, Undo
from scorebook.rules.ids import game_uid
from scorebook.rules.phrase import Refusal
from scorebook.store import games
from scorebook.store.games import Stored
from scorebook.web.core import access
from scorebook.web.core.game_cache import Held
from scorebook.web.core.services import services, store
from scorebook.web.screen.render import view


def commit(uid: str, change: Callable[[Stored], Change | Undo], id: str | None = None) -> Held:
    """`change` is asked inside the transaction, so it sees the game as it really stands."""
    id = id or _form_id()
    with store().write() as db:
        game = access.held_game(uid, db).game
        if not game.log.has(id):
            if game.label.deleted:
                raise Refusal("deleted", "This game was deleted. Bring it back to change it.")
            game = games.change(db, game, id, change(game))
    held = services().shelf.put(game)
    view(held)  # once here, not once in each stream that wakes
    services().hub.tell(held)
    return held


def _form_id() -> str:
    """A plain form has no script to name its change, so it is named by what it says.

    That includes the version of the game that it was drawn from.
    """
    said = sorted(pair for pair in request.form.items(multi=True) if pair[0] != "csrf_token")
    return game_uid(repr([request.endpoint, said]))

"""Storing the change that a form makes to a game."""

from collections.abc import Callable

from flask import request, url_for

from scorebook.rules.changes import Change
from scorebook.store.changes import apply_change
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.calendar import this_moment
from scorebook.web.forms.once import submission_id, submit_once
from scorebook.web.game.confirm import check_confirmed


def save_edit(uid: str, make_change: Callable[[Db, StoredGame], Change]) -> str:
    """Save a form that edits a game, and return the game's address.

    `make_change` is called inside the transaction, so it sees the game as it really stands.
    """

    def save(db: Db) -> str:
        game = access.cached_game(uid, db).game
        change = make_change(db, game)
        check_confirmed(
            game, apply_change(db, game, submission_id(), change, _seen_version(), this_moment())
        )
        return url_for("game.show", uid=uid)

    return submit_once(save)


def _seen_version() -> int:
    return min(max(request.form.get("version", 0, type=int), 0), 2**62)

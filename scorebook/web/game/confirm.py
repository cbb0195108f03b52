"""Asking before a change moves the money of a game that is old, or has been paid for."""

from flask import Flask, render_template, request

from scorebook.rules.stakes import net_by_player
from scorebook.store.games import StoredGame
from scorebook.web.core.calendar import today
from scorebook.web.core.errors import wants_json


class NeedsConfirmation(Exception):
    """Raising it undoes the transaction, and the form is offered again with a question."""

    def __init__(self, game: StoredGame) -> None:
        super().__init__(game.row.uid)
        self.game = game


def install(app: Flask) -> None:
    app.register_error_handler(NeedsConfirmation, _ask)


def check_confirmed(before: StoredGame, after: StoredGame | None) -> None:
    """`after` is None for a game that is being deleted."""
    # A script has asked already.
    if "sure" in request.form or wants_json() or not before.row.is_old_or_paid(today()):
        return
    if before.sheet.has_result and _money(before) != _money(after):
        raise NeedsConfirmation(before)


def _money(game: StoredGame | None) -> dict[str, int]:
    nets = net_by_player(game.sheet) if game else {}
    return {name: net for name, net in nets.items() if net}


def _ask(question: NeedsConfirmation) -> str:
    typed = [
        pair for pair in request.form.items(multi=True) if pair[0] not in ("csrf_token", "form_id")
    ]
    return render_template("game/confirm.html", game=question.game, typed=typed)

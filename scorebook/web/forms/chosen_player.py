"""The player that an address names."""

from flask import abort

from scorebook.store import players
from scorebook.store.connection import Db
from scorebook.store.players import Player
from scorebook.web.core import access


def find_player(db: Db, id: int) -> Player:
    found = [player for player in players.in_book(db, access.book().id) if player.id == id]
    return found[0] if found else abort(404)

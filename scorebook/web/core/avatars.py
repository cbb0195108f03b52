"""The colour and the initial that stand for each person."""

from flask import Flask, g

from scorebook.rules.names import initial
from scorebook.store import players
from scorebook.web.core.services import store


def install(app: Flask) -> None:
    app.jinja_env.filters.update(initial=initial, colour=colour_of)


def colour_of(name: str, seat: int = 0) -> int:
    """Someone who is not in the book yet gets a colour that is still to come, by their seat."""
    # An event stream is one long request, during which people may join. An empty seat is nobody.
    if "book" in g and ("colours" not in g or (name and name not in g.colours)):
        with store().read() as db:
            g.colours = players.colours(db, g.book.id)
    known: dict[str, int] = g.get("colours", {})
    return known.get(name, (len(known) + seat) % players.COLOURS)

"""The colour and the initial that stand for each person."""

from flask import Flask, g

from scorebook.rules.names import initial
from scorebook.store import players
from scorebook.store.connection import Db
from scorebook.web.core.services import store

COLOURS = 10  # base.css has a class for each.


def install(app: Flask) -> None:
    app.jinja_env.filters.update(initial=initial, colour=colour_of)


def colours(db: Db, book: int) -> dict[str, int]:
    """They are given out in the order in which people came, so the first ten all differ."""
    people = sorted(players.in_book(db, book))
    return {person.name: number % COLOURS for number, person in enumerate(people)}


def colour_of(name: str, seat: int = 0) -> int:
    """Someone who is not in the book yet gets a colour that is still to come, by their seat."""
    if name not in g.setdefault("colours", {}) and "book" in g:
        with store().read() as db:
            g.colours = colours(db, g.book.id)
    colour: int = g.colours.get(name, (len(g.colours) + seat) % COLOURS)
    return colour

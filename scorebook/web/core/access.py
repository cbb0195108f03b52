"""The one hook that turns the key in a path into a book, and the books a phone remembers."""

from typing import Any, NoReturn

from flask import Flask, current_app, g, request, session

from scorebook.rules.ids import game_uid, read_key
from scorebook.rules.phrase import Phrase
from scorebook.store import books, games
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.web.core.errors import Trouble, wants_json
from scorebook.web.core.game_cache import Held
from scorebook.web.core.services import NEW_BOOKS, WRONG_KEYS, services, store

SCORING = "/b/<key>"
WATCHING = "/w/<key>"
_REMEMBERED = 20


def install(app: Flask) -> None:
    app.url_value_preprocessor(_take_key)
    app.before_request(_open_book)

    @app.url_defaults
    def add_key(endpoint: str, values: dict[str, Any]) -> None:
        if "book" in g and app.url_map.is_endpoint_expecting(endpoint, "key"):
            values.setdefault("key", g.key)


def book() -> Book:
    found: Book = g.book
    return found


def watching() -> bool:
    return request.blueprint == "watch"


def opens(found: Book | None) -> bool:
    """Whether this request's key is the right one for its kind of page."""
    return found is not None and g.key == (found.watch_key if watching() else found.key)


def held_game(uid: str, db: Db | None = None) -> Held:
    if db is None:
        with store().read() as own:
            return held_game(uid, own)
    label = games.find(db, book().id, uid)
    if label is None:
        raise Trouble(404, Phrase("This book has no such game."))
    return services().shelf.get(db, label)


def remembered(db: Db) -> list[Book]:
    """The books this phone can score in, the last opened first."""
    found = ((key, books.find(db, key)) for key in session.get("books", []))
    return [each for key, each in found if each and each.key == key]


def refuse_key() -> NoReturn:
    # Right keys keep working from an address over the limit: it may be a whole club's.
    if services().count("wrong key", request.remote_addr) > WRONG_KEYS:
        raise Trouble(429, Phrase("Too many wrong links or codes were tried. Wait an hour."))
    raise Trouble(
        404,
        Phrase(
            "That link or code opens no book. It may be mistyped, or it may have been replaced. "
            "Ask someone at the table to tap Share."
        ),
    )


def new_book(db: Db, token: str, name: str) -> Book:
    """One book for each form's `token`, however often that form is sent."""
    origin = game_uid(f"book {token}")
    if made := books.made_by(db, origin):
        return made
    if not current_app.config["NEW_BOOKS"]:
        raise Trouble(403, Phrase("This Scorebook takes no new books. Join one with its link."))
    if services().count("new book", request.remote_addr) > NEW_BOOKS:
        raise Trouble(429, Phrase("Too many books were started from here. Wait an hour."))
    return books.create(db, name, origin)


def _take_key(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values and "key" in values:
        g.key = read_key(values.pop("key")) or ""


def _open_book() -> None:
    if "key" not in g:
        return
    with store().read() as db:
        found = books.find(db, g.key)
    if not opens(found):
        refuse_key()
    g.book = found
    # Only a page that someone opens counts as a visit; a tab in the background does not.
    background = wants_json() or (request.endpoint or "").endswith((".events", ".app_manifest"))
    if request.method == "GET" and not background:
        _remember()


def _remember() -> None:
    name, keep = ("watched", 1) if watching() else ("books", _REMEMBERED)
    keys = list(dict.fromkeys([g.key, *session.get(name, [])]))[:keep]
    if keys != session.get(name):
        session[name] = keys
        session.permanent = True

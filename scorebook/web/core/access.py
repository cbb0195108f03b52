"""Turning the key in an address into a book, and remembering which books a phone has opened."""

from typing import Any
from urllib.parse import urlencode

from flask import Flask, current_app, g, redirect, request, session, url_for
from werkzeug import Response

from scorebook.rules.ids import game_uid, read_key
from scorebook.rules.phrase import Phrase
from scorebook.store import books, games
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.store.games import GameRow
from scorebook.web.core.assets import KEEP_FOR_A_YEAR
from scorebook.web.core.browser import browser_id
from scorebook.web.core.errors import PageError, wants_json
from scorebook.web.core.game_cache import CachedGame
from scorebook.web.core.services import services, store

SCORING_PREFIX = "/b/<key>"
WATCHING_PREFIX = "/w/<key>"
# These are limits for one address, which a whole club may share.
NEW_BOOKS_AN_HOUR = 200
WRONG_KEYS_AN_HOUR = 300
WRONG_KEY = Phrase(
    "That link or code opens no book. It may be mistyped, or it may have been replaced. "
    "Ask someone at the table to tap Invite."
)
_MOST_BOOKS_REMEMBERED = 20
# The offline page is among these because a browser would not keep a page that used the cookie.
_NOT_VISITS = (".events", ".app_manifest", "offline.shell", "offline.worker")


def install(app: Flask) -> None:
    app.url_value_preprocessor(_take_key)
    app.before_request(_open_book)
    app.add_template_global(is_watching)

    @app.url_defaults
    def add_key(endpoint: str, values: dict[str, Any]) -> None:
        if "book" in g and app.url_map.is_endpoint_expecting(endpoint, "key"):
            values.setdefault("key", g.key)


def book() -> Book:
    """The book that this request's key opened."""
    found: Book = g.book
    return found


def is_watching() -> bool:
    return request.blueprint == "watch"


def may_see_money() -> bool:
    return not is_watching() or bool(book().watchers_see_money)


def key_opens(found: Book | None) -> bool:
    """Whether this request's key is the right one for its kind of page."""
    return found is not None and g.key == (found.watch_key if is_watching() else found.key)


def cached_game(uid: str, db: Db | None = None) -> CachedGame:
    """A game of this request's book. Pass `db` to read it inside a transaction."""
    if db is None:
        with store().read() as own:
            return cached_game(uid, own)
    return services().games.get(db, game_row(db, uid))


def game_row(db: Db, uid: str) -> GameRow:
    row = games.find(db, book().id, uid)
    if row is None:
        raise PageError(404, Phrase("This book has no such game."))
    return row


def remembered_books(db: Db) -> list[Book]:
    """The books that this phone can score in, starting with the one it opened last."""
    keys = dict.fromkeys(
        books.latest_key(db, key, browser_id()) for key in session.get("books", [])
    )
    found = ((key, books.find(db, key)) for key in keys)
    return [each for key, each in found if each and each.key == key]


def count_wrong_key() -> None:
    """Refuses an address that keeps guessing. Right keys from that address still work."""
    if services().count_this_hour("wrong key", request.remote_addr) > WRONG_KEYS_AN_HOUR:
        raise PageError(429, Phrase("Too many wrong links or codes were tried. Wait an hour."))


def wrong_key() -> PageError:
    return PageError(404, WRONG_KEY, join=url_for("home.join"))


def book_named(db: Db, name: str) -> Book:
    """A new book, unless this browser has already started one of that name."""
    origin = game_uid(f"book {browser_id()} {name}")
    return books.find_by_origin(db, origin) or new_book(db, name, origin)


def new_book(db: Db, name: str, origin: str | None = None) -> Book:
    if not current_app.config["NEW_BOOKS"]:
        raise PageError(403, Phrase("This Scorebook takes no new books. Join one with its link."))
    if services().count_this_hour("new book", request.remote_addr) > NEW_BOOKS_AN_HOUR:
        raise PageError(429, Phrase("Too many books were started from here. Wait an hour."))
    return books.create(db, name, origin)


def _take_key(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values and "key" in values:
        g.key = read_key(values.pop("key")) or ""


def _open_book() -> Response | None:
    if "key" not in g:
        return None
    key_in_address = g.key
    with store().read() as db:
        found = books.find(db, g.key)
        if found is None:
            # The browser that replaced a key may never have received the new one.
            g.key = books.latest_key(db, g.key, browser_id())
            found = books.find(db, g.key)
    if not key_opens(found):
        count_wrong_key()
        if request.endpoint == "offline.shell" and request.if_none_match:
            # A refusal would take the place of the phone's copy, which may hold unsent games.
            return Response(status=304, headers={"Cache-Control": KEEP_FOR_A_YEAR})
        raise wrong_key()
    g.book = found
    # Only a page that someone opens counts as a visit. A tab's own requests do not.
    background = wants_json() or (request.endpoint or "").endswith(_NOT_VISITS)
    if request.method != "GET" or background:
        return None
    _remember_book()
    if g.key == key_in_address:
        return None
    address = url_for(request.endpoint or "", **(request.view_args or {}))
    return redirect(f"{address}?{urlencode(request.args)}".rstrip("?"))


def _remember_book() -> None:
    name, most = ("watched", 1) if is_watching() else ("books", _MOST_BOOKS_REMEMBERED)
    others = [key for key in session.get(name, []) if key != g.key]
    keys = [g.key, *others][:most]
    if keys != session.get(name):
        session[name] = keys
        session.permanent = True

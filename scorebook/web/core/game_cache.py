"""The games in use, kept in memory so that a tap need not replay a whole log."""

import threading
from collections.abc import Hashable
from typing import NamedTuple

from cachetools import LRUCache

from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.store.games import Label, Stored


class View(NamedTuple):
    """The parts of a game's page that change. They hold no CSRF token, so phones share them."""

    tag: str  # of the game and its version
    title: str
    subtitle: str
    html: str
    data: str  # JSON: what the scripts need besides the HTML
    event: bytes  # both, as a server-sent event that every stream can share

    @property
    def json(self) -> bytes:
        return self.event[len("data: ") : -2]


class Held(NamedTuple):
    game: Stored
    views: dict[Hashable, View]
    rows: dict[Hashable, tuple[object, str]]  # passed on to the next version: see `view._rows`


class Shelf:
    """Never stale: an entry serves only while its label, version included, is the stored one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._held: LRUCache[int, Held] = LRUCache(maxsize=100)

    def get(self, db: Db, label: Label) -> Held:
        with self._lock:
            held = self._held.get(label.id)
        return held if held and held.game.label == label else self.put(games.load(db, label))

    def put(self, game: Stored) -> Held:
        """Only for what has been committed."""
        with self._lock:
            held = self._held.get(game.label.id)
            if not (held and held.game.label == game.label):
                held = self._held[game.label.id] = Held(game, {}, held.rows if held else {})
        return held

"""The games in use, kept in memory so that a tap need not replay a whole log."""

import json
import threading
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cachetools import LRUCache

from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.store.games import GameRow, StoredGame

_MOST_GAMES = 100


@dataclass
class View:
    """The parts of a game's page that change. They hold no CSRF token, so phones can share them."""

    uid: str
    version: int
    title: str
    subtitle: str
    html: str
    plan: dict[str, Any] | None = None  # A watcher's view has none.
    _event: bytes = b""

    @property
    def tag(self) -> str:
        """A page sends this back to say which view it has."""
        return f"{self.uid}-{self.version}"

    def without_html(self) -> dict[str, Any]:
        return {
            "tag": self.tag,
            "version": self.version,
            "title": self.title,
            "subtitle": self.subtitle,
            "plan": self.plan,
        }

    def as_dict(self) -> dict[str, Any]:
        return self.without_html() | {"html": self.html}

    def encode_event(self) -> bytes:
        """The view as a server-sent event. It is encoded once for all the streams."""
        if not self._event:
            data = json.dumps(self.as_dict(), ensure_ascii=False, separators=(",", ":"))
            self._event = f"data: {data}\n\n".encode()
        return self._event


class RenderedRow(NamedTuple):
    source: object  # Everything that the row was rendered from.
    html: str


@dataclass
class CachedGame:
    game: StoredGame
    rows: dict[Hashable, RenderedRow]  # The game's next version takes these over.
    views: dict[Hashable, View] = field(default_factory=dict)


class GameCache:
    """An entry is used only while its row, including the version, equals the stored one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._games: LRUCache[int, CachedGame] = LRUCache(_MOST_GAMES)

    def get(self, db: Db, row: GameRow) -> CachedGame:
        with self._lock:
            cached = self._games.get(row.id)
        return cached if cached and cached.game.row == row else self.put(games.load(db, row))

    def put(self, game: StoredGame) -> CachedGame:
        """Call this only once `game` has been committed."""
        with self._lock:
            cached = self._games.get(game.row.id)
            if cached is None or cached.game.row != game.row:
                cached = self._games[game.row.id] = CachedGame(game, cached.rows if cached else {})
        return cached

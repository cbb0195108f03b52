"""The games in use, kept in memory so that a tap need not replay a whole log."""

import json
import threading
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cachetools import LRUCache

from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.store.games import GameRow, StoredGame

_MOST_GAMES = 100


@dataclass
class View:
    """What open pages are sent of a game. It holds no CSRF token, so phones can share it."""

    tag: str  # A page sends this back to say which view it has.
    data: dict[str, Any]

    @cached_property
    def json(self) -> bytes:
        """It is encoded once for all the streams."""
        return json.dumps(self.data, ensure_ascii=False, separators=(",", ":")).encode()


@dataclass
class CachedGame:
    game: StoredGame
    views: dict[Hashable, View] = field(default_factory=dict)

    @property
    def tag(self) -> str:
        return f"{self.game.row.uid}-{self.game.row.version}"


class GameCache:
    """An entry is used only while its row, including the version, equals the stored one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._games: LRUCache[int, CachedGame] = LRUCache(_MOST_GAMES)

    def get(self, db: Db, row: GameRow) -> CachedGame:
        with self._lock:
            cached = self._games.get(row.id)
        return cached if cached and cached.game.row == row else self.put(games.load(db, row))

    def peek(self, db: Db, row: GameRow) -> StoredGame:
        """As `get`, but it keeps nothing, so `row` need not be committed."""
        with self._lock:
            cached = self._games.get(row.id)
        return cached.game if cached and cached.game.row == row else games.load(db, row)

    def put(self, game: StoredGame) -> CachedGame:
        """Call this only once `game` has been committed."""
        with self._lock:
            cached = self._games.get(game.row.id)
            if cached is None or cached.game.row != game.row:
                cached = self._games[game.row.id] = CachedGame(game)
        return cached

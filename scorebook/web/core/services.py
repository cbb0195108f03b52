"""What one app shares between its requests."""

import itertools
import threading
from collections.abc import Iterator

from cachetools import TTLCache
from flask import current_app

from scorebook.store.connection import Store
from scorebook.web.core.game_cache import Shelf
from scorebook.web.core.subscribers import Hub

# In an hour, from one address, which a whole club may share.
NEW_BOOKS = 200
WRONG_KEYS = 300


class Services:
    def __init__(self, store: Store, streams: int) -> None:
        self.store = store
        self.hub = Hub(streams)
        self.shelf = Shelf()
        self._lock = threading.Lock()
        self._counts: TTLCache[tuple[str, str | None], Iterator[int]] = TTLCache(50_000, ttl=3600)

    def count(self, what: str, address: str | None) -> int:
        """How often this address has done `what` in its present hour, this time included."""
        with self._lock:
            return next(self._counts.setdefault((what, address), itertools.count(1)))


def services() -> Services:
    found: Services = current_app.extensions["scorebook"]
    return found


def store() -> Store:
    return services().store

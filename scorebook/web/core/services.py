"""The objects that one app shares between its requests."""

import itertools
import threading
from collections.abc import Iterator
from typing import IO
from weakref import WeakSet

from cachetools import TTLCache
from flask import current_app

from scorebook.store.backup.automatic_backups import Outcome
from scorebook.store.connection import Store
from scorebook.web.core.game_cache import GameCache
from scorebook.web.core.last_preview import LastPreview
from scorebook.web.core.subscribers import Subscribers
from scorebook.web.core.turns import Turns


class Services:
    def __init__(self, store: Store, most_streams: int) -> None:
        self.store = store
        self.subscribers = Subscribers(most_streams)
        self.games = GameCache()
        self.last_preview = LastPreview()
        self.backups: Outcome | None = None  # Only `scorebook serve` makes them by itself.
        self.old_addresses: list[str] = []  # Only `scorebook serve` knows its address.
        self.turns = Turns()
        self._downloads: WeakSet[IO[bytes]] = WeakSet()
        self._lock = threading.Lock()
        self._counts: TTLCache[tuple[str, str | None], Iterator[int]] = TTLCache(50_000, ttl=3600)

    def count_this_hour(self, action: str, address: str | None) -> int:
        """Count one more `action` from this address, and return the count for its current hour."""
        with self._lock:
            return next(self._counts.setdefault((action, address), itertools.count(1)))

    def count_download(self, file: IO[bytes]) -> int:
        """Count one more download, and return how many have yet to be read to their end."""
        with self._lock:
            self._downloads.add(file)
            return sum(not each.closed for each in self._downloads)


def services() -> Services:
    found: Services = current_app.extensions["scorebook"]
    return found


def store() -> Store:
    return services().store

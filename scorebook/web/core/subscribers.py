"""Waking the open event streams when something that they show has changed."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from scorebook.web.core.game_cache import CachedGame

# A stream receives its game as it now stands, or None to make it read the database.
Inbox = SimpleQueue[CachedGame | None]


class Subscribers:
    def __init__(self, most_streams: int) -> None:
        # Each stream holds a server thread, so there must always be threads left for taps.
        self.free_streams = threading.Semaphore(most_streams)
        self.stopping = False
        # Streams read the database one at a time, or each would open a connection of its own.
        self.read_lock = threading.Lock()
        self._lock = threading.Lock()
        self._by_book: defaultdict[int, dict[Inbox, int | None]] = defaultdict(dict)

    @contextmanager
    def subscribe(self, book: int, game_id: int | None) -> Iterator[Inbox]:
        """With no `game_id`, the subscriber follows whichever of the book's games is current."""
        inbox = Inbox()
        with self._lock:
            self._by_book[book][inbox] = game_id
        try:
            yield inbox
        finally:
            with self._lock:
                del self._by_book[book][inbox]

    def game_changed(self, cached: CachedGame) -> None:
        row = cached.game.row
        with self._lock:
            for inbox, game_id in self._by_book[row.book].items():
                if game_id == row.id:
                    inbox.put(cached)
                elif game_id is None:
                    inbox.put(None)

    def book_changed(self, book: int) -> None:
        """Anything about the book may have changed, including its keys."""
        with self._lock:
            for inbox in self._by_book[book]:
                inbox.put(None)

    def stop(self) -> None:
        self.stopping = True
        for book in list(self._by_book):
            self.book_changed(book)

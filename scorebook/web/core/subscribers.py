"""Waking the open event streams when something that they show has changed."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from scorebook.web.core.game_cache import Held

# A stream is handed its game as it now stands, or None to make it look in the store.
Inbox = SimpleQueue[Held | None]


class Hub:
    def __init__(self, streams: int) -> None:
        # Each stream holds a server thread, so there must always be threads left for taps.
        self.places = threading.Semaphore(streams)
        self.stopping = False
        # Streams read the store one at a time, or each would open a connection of its own.
        self.turn = threading.Lock()
        self._lock = threading.Lock()
        self._books: defaultdict[int, dict[Inbox, int | None]] = defaultdict(dict)

    @contextmanager
    def listen(self, book: int, game: int | None) -> Iterator[Inbox]:
        """With no `game`, whichever of the book's games is current."""
        inbox = Inbox()
        with self._lock:
            self._books[book][inbox] = game
        try:
            yield inbox
        finally:
            with self._lock:
                del self._books[book][inbox]

    def tell(self, held: Held) -> None:
        """One game has changed."""
        label = held.game.label
        with self._lock:
            for inbox, game in self._books[label.book].items():
                if game in (None, label.id):
                    inbox.put(held if game else None)

    def wake(self, book: int) -> None:
        """Anything about the book may have changed, its keys included."""
        with self._lock:
            for inbox in self._books[book]:
                inbox.put(None)

    def stop(self) -> None:
        self.stopping = True
        for book in list(self._books):
            self.wake(book)

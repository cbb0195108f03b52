"""Waking the open event streams when something that they show has changed."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Hub:
    def __init__(self, streams: int) -> None:
        # Each stream holds a server thread, so there must always be threads left for taps.
        self.places = threading.Semaphore(streams)
        self.stopping = False
        self._lock = threading.Lock()
        self._listeners: dict[threading.Event, tuple[int, int | None]] = {}

    @contextmanager
    def listen(self, book: int, game: int | None) -> Iterator[threading.Event]:
        """With no `game`, every game of the book."""
        woken = threading.Event()
        with self._lock:
            self._listeners[woken] = book, game
        try:
            yield woken
        finally:
            with self._lock:
                del self._listeners[woken]

    def wake(self, book: int, game: int | None = None) -> None:
        with self._lock:
            for woken, (its_book, its_game) in self._listeners.items():
                if its_book == book and (game is None or its_game in (None, game)):
                    woken.set()

    def stop(self) -> None:
        self.stopping = True
        with self._lock:
            for woken in self._listeners:
                woken.set()

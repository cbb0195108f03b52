"""Making long work wait while a page or a tap is answered.

Python runs one thread at a time. A page gives up its turn at each of its many queries, and busy
threads each keep theirs for as long as they may, so beside them it is several times slower.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Step = TypeVar("Step")

_LONGEST_WAIT_SECONDS = 0.05  # So the work goes on even if requests never stop coming.


class Turns:
    def __init__(self) -> None:
        self._requests = 0
        self._changed = threading.Condition()

    def put_first(self, app: Callable[..., Any]) -> Callable[..., Any]:
        """A request counts until its reply begins, so an open stream holds nothing up."""

        def counted(*arguments: Any) -> Any:
            with self._counting(1):
                return app(*arguments)

        return counted

    @contextmanager
    def long_work(self) -> Iterator[None]:
        """Within it, the request that does the work is not one to wait for."""
        with self._counting(-1):
            yield

    def in_spare_time(self, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            with self._changed:
                self._changed.wait_for(lambda: self._requests <= 0, _LONGEST_WAIT_SECONDS)
            yield step

    @contextmanager
    def _counting(self, more: int) -> Iterator[None]:
        self._add(more)
        try:
            yield
        finally:
            self._add(-more)

    def _add(self, more: int) -> None:
        with self._changed:
            self._requests += more
            if self._requests <= 0:
                self._changed.notify_all()

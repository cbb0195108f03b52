"""What one app shares between its requests."""

from flask import current_app
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from scorebook.store.connection import Store
from scorebook.web.hub import Hub
from scorebook.web.shelf import Shelf

# For one address, which a whole club may share.
NEW_BOOKS = parse("200/hour")
WRONG_KEYS = parse("300/hour")


class Services:
    def __init__(self, store: Store, streams: int) -> None:
        self.store = store
        self.hub = Hub(streams)
        self.shelf = Shelf()
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def allows(self, limit: RateLimitItem, address: str | None) -> bool:
        return self._limiter.hit(limit, address or "")


def services() -> Services:
    found: Services = current_app.extensions["scorebook"]
    return found


def store() -> Store:
    return services().store

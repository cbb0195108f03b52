"""How large a request waitress takes. It stores a whole body before the app sees any of it.

Each limit is above the app's own, so that the app refuses first, in the user's language.
"""

import copy
import re
from contextlib import suppress
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from scorebook.files.importing.limits import MAX_BYTES
from scorebook.rules.ids import read_key
from scorebook.store import books
from scorebook.store.connection import Store, StoreUnavailable

USUAL_BYTES = 2 * 2**20
_UPLOAD_BYTES = 2 * MAX_BYTES


def allow_uploads(server: Any, store: Store) -> None:
    """Raise the limit for a file that is sent to a book's import page."""
    roomy = copy.copy(server.adj)
    roomy.max_request_body_size = _UPLOAD_BYTES

    class Parser(HTTPRequestParser):
        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if self.body_rcv is not None and _is_upload(store, self.path):
                self.adj = roomy

    class Channel(HTTPChannel):
        parser_class = Parser

    server.channel_class = Channel


def _is_upload(store: Store, path: str) -> bool:
    address = re.fullmatch(r"/b/([^/]+)/import", path)
    if key := address and read_key(address[1]):
        with suppress(StoreUnavailable), store.read() as db:
            book = books.find(db, key)
            return book is not None and book.key == key
    return False

"""Remembering the server's address. A phone keeps its unsent games under the one that it used."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scorebook.cli.common import addresses, public_address
from scorebook.store.connection import now
from scorebook.web.core.network import origin

FILE_NAME = "address.json"
_REMEMBERED_MS = 30 * 24 * 3600 * 1000


class Known(NamedTuple):
    address: str
    is_public: bool  # It was set with SCOREBOOK_PUBLIC_URL.
    left: dict[str, int]  # The earlier addresses, and when each was given up.


def read(data: Path) -> Known:
    with suppress(OSError, ValueError, TypeError):
        return Known(**json.loads((data / FILE_NAME).read_bytes()))
    return Known("", False, {})


def note(data: Path, host: str, port: int) -> list[str]:
    """Store where the server is now, and return where it lately was."""
    before, current = read(data), addresses(host, port)
    # A computer that is on no network for a while has not moved.
    if host != "localhost" and current == [origin("localhost", port)]:
        return list(before.left)
    left = {
        address: time
        for address, time in {**before.left, before.address: now()}.items()
        if address and address not in current and now() - time < _REMEMBERED_MS
    }
    address = before.address if before.address in current else current[0]
    if (known := Known(address, bool(public_address()), left)) != before:
        with suppress(OSError):  # A full disk must not stop the server.
            (data / FILE_NAME).write_text(json.dumps(known._asdict()))
    return list(left)

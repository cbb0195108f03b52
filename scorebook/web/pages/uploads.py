"""Keeping an uploaded file between its preview and its import."""

import hashlib
import re
import threading
import time
from pathlib import Path

from scorebook.rules.phrase import Phrase
from scorebook.store.connection import FILE_NOT_KEPT, StoreUnavailable
from scorebook.web.core.errors import PageError

_KEPT_SECONDS = 24 * 3600
_KEPT_FILES = 2  # A book keeps this many of its earlier uploads.


# A double tap uploads the same file twice at once.
_lock = threading.Lock()


def keep(data_folder: Path, book: int, data: bytes) -> str:
    with _lock:
        return _keep(data_folder, book, data)


def _keep(data_folder: Path, book: int, data: bytes) -> str:
    folder, token = data_folder / "uploads", hashlib.sha256(data).hexdigest()[:24]
    target = folder / f"{book}-{token}"
    part = target.with_suffix(".part")
    try:
        folder.mkdir(exist_ok=True)
        newest_first = sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)
        crowded = [path for path in newest_first if path.name.startswith(f"{book}-")][_KEPT_FILES:]
        for path in newest_first:
            if path in crowded or path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink(missing_ok=True)
        part.write_bytes(data)
        part.replace(target)
    except OSError as error:
        part.unlink(missing_ok=True)
        raise StoreUnavailable(FILE_NOT_KEPT) from error
    return token


def fetch(data_folder: Path, book: int, token: str) -> bytes:
    path = data_folder / "uploads" / f"{book}-{token}"
    if not (re.fullmatch("[0-9a-f]{24}", token) and path.is_file()):
        raise PageError(404, Phrase("That file is no longer here. Choose it again."))
    return path.read_bytes()

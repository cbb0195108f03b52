"""Keeping an uploaded file from its preview until it is added, or is left unused for an hour."""

import hashlib
import os
import re
import threading
import time
from contextlib import suppress
from pathlib import Path

from scorebook.rules.phrase import Phrase
from scorebook.store.connection import FILE_NOT_KEPT, StoreUnavailable
from scorebook.web.core import access
from scorebook.web.core.errors import PageError
from scorebook.web.core.services import store

_FOLDER = "uploads"
_KEPT_SECONDS = 3600
_KEPT_FILES = 2  # A book keeps this many of its earlier uploads.

# A double tap uploads the same file twice at once.
_lock = threading.Lock()


def keep(data: bytes) -> str:
    token = hashlib.sha256(data).hexdigest()[:24]
    target = _path(token)
    folder, part = target.parent, target.with_suffix(".part")
    remove_unused(store().folder)
    with _lock:
        try:
            folder.mkdir(exist_ok=True, mode=0o700)
            earlier = sorted(folder.glob(f"{access.book().uid}-*"), key=os.path.getmtime)
            for path in earlier[:-_KEPT_FILES]:
                path.unlink(missing_ok=True)
            part.touch(mode=0o600)
            part.write_bytes(data)
            part.replace(target)
        except OSError as error:
            part.unlink(missing_ok=True)
            raise StoreUnavailable(FILE_NOT_KEPT) from error
    return token


def find(token: str) -> Path:
    """Looking for a file keeps it for another hour."""
    if re.fullmatch("[0-9a-f]{24}", token):
        with suppress(FileNotFoundError):
            os.utime(_path(token))
            return _path(token)
    raise _gone()


def fetch(token: str) -> bytes:
    try:
        return find(token).read_bytes()
    except FileNotFoundError:
        raise _gone() from None


def _gone() -> PageError:
    return PageError(404, Phrase("That file is no longer here. Choose it again."))


def remove(token: str) -> None:
    with _lock, suppress(OSError):
        _path(token).unlink()


def remove_unused(data_folder: Path) -> None:
    with _lock:
        for path in data_folder.glob(f"{_FOLDER}/*"):
            with suppress(OSError):
                if abs(time.time() - path.stat().st_mtime) > _KEPT_SECONDS:
                    path.unlink()


def _path(token: str) -> Path:
    return store().folder / _FOLDER / f"{access.book().uid}-{token}"

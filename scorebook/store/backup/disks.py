"""Folders and files, on whatever kind of disk they are."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRATCH_PREFIX = "unfinished-"
# Linux prints "SOURCE on PLACE type KIND (…)", and macOS "SOURCE on PLACE (KIND, …)".
_MOUNT = re.compile(r"^.*? on (/.*?) (?:type |\()([\w.]+)", re.M)
_NETWORK_KINDS = (
    "nfs",
    "cifs",
    "smb",
    "afpfs",
    "webdav",
    "davfs",
    "9p",
    "fuse.sshfs",
    "fuse.rclone",
)


@contextmanager
def scratch_folder(inside: Path) -> Iterator[Path]:
    """On Windows, `tempfile` tries new names for hours in a folder that it may not write to."""
    folder = inside / f"{SCRATCH_PREFIX}{secrets.token_hex(6)}"
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def put_in_place(part: Path, target: Path) -> None:
    """Give a finished copy its name, so that a power cut cannot leave half of one under it."""
    with suppress(OSError):  # A USB disk may have no permissions to set.
        part.chmod(0o600)  # It holds every book's keys.
    with part.open("r+b") as file:
        _sync(file.fileno())
    part.replace(target)
    with suppress(OSError):  # Windows cannot open a folder, and some disks cannot sync one.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # It also empties the disk's own cache, where the disk allows.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def is_on_network(folder: Path) -> bool:
    """It is false if the system will not say."""
    if sys.platform == "win32":
        import ctypes

        remote_drive = 4
        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == remote_drive)
    holders = {Path(place): kind for place, kind in _MOUNT.findall(_mounts())}
    kind = next((holders[each] for each in (folder, *folder.parents) if each in holders), "")
    return bool(kind.startswith(_NETWORK_KINDS))


def _mounts() -> str:
    try:
        return subprocess.check_output(
            ["mount"], text=True, errors="replace", stderr=subprocess.DEVNULL, timeout=2
        )
    except (OSError, subprocess.SubprocessError):
        return ""

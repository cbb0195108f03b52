"""The backups that `serve` makes by itself: their names, when one is needed, and which are kept."""

import hashlib
import re
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from scorebook.store import books, damage
from scorebook.store.backup import backups, checksums
from scorebook.store.backup.checksums import Checksums
from scorebook.store.backup.disks import SCRATCH_PREFIX
from scorebook.store.connection import Store, StoreUnavailable, now
from scorebook.store.database_file import (
    BadDatabase,
    SetupError,
    copy_database,
    copy_unchecked,
    explain_file_errors,
    writing,
)
from scorebook.store.folder import own_backup_folders, secret_key

LATEST_KEPT = 3
DAYS_KEPT = 7
MONTHS_KEPT = 12
_TIME = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"auto-(\d{8}-\d{6})-([0-9a-f]{6})-(\d+)(-damaged|-unchecked)?\.db")
_DAMAGED, _UNCHECKED = "-damaged", "-unchecked"


class Copy(NamedTuple):
    number: int  # Copies are put in order by this, since the clock may have been wrong.
    made: datetime
    owner: str  # Another Scorebook may use the same disk, or this folder before its data was lost.
    state: str  # The end of its name. It is empty if the copy was checked and found sound.
    path: Path


class Outcome(NamedTuple):
    last_made: datetime | None
    failures: list[str]
    damaged: list[str]  # The damaged games in a copy that was made just now.


def in_folder(folder: Path) -> list[Copy]:
    """The latest first."""
    copies = []
    for path in folder.glob("auto-*.db"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(name[1], _TIME)
                copies.append(Copy(int(name[3]), made, name[2], name[4] or "", path))
    return sorted(copies, reverse=True)


def update(store: Store, folders: Sequence[Path], pause: Callable[[], None]) -> Outcome:
    """Give each folder a copy of the data as it stands. One that fails does not stop the next."""
    owner = _owner(store)
    with explain_file_errors(store.path), store.read() as db:
        if not books.any_exist(db):
            return Outcome(None, [], [])
        sums = checksums.compute(db)
    sound: dict[str, int] = {}
    damaged: dict[int, str] = {}
    failures: list[str] = []
    for folder in folders:
        with _noting_failure(folder, failures):
            damaged |= _update_folder(store, folder, owner, sums, sound, pause)
    for folder in (store.folder, *folders):
        with suppress(OSError):
            _remove_unfinished(folder)
    if damaged:
        with suppress(StoreUnavailable), store.write() as db:
            damage.mark_unsound(db, damaged)
    return Outcome(last_made(store, folders), failures, list(damaged.values()))


def copy_quickly(store: Store, folders: Sequence[Path]) -> list[str]:
    """For stopping. The next `update` checks the copies. Returns what failed."""
    with explain_file_errors(store.path), store.read() as db:
        if not books.any_exist(db):
            return []
    owner = _owner(store)
    failures: list[str] = []
    for folder in folders:
        with _noting_failure(folder, failures):
            with writing(_with_state(_next_path(store, folder, owner), _UNCHECKED)) as part:
                copy_unchecked(store.path, part)
            _thin_out(_owned(folder, owner))
    return failures


@contextmanager
def _noting_failure(folder: Path, failures: list[str]) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        failures.append(error.message)
    except OSError as error:
        failures.append(f"Cannot write to {folder}: {error.strerror}.")


def last_made(store: Store, folders: Sequence[Path]) -> datetime | None:
    owner = _owner(store)
    copies = (copy for folder in folders for copy in _owned(folder, owner))
    return next((copy.made for copy in copies), None)


def _owner(store: Store) -> str:
    return hashlib.sha256(f"backups {secret_key(store)}".encode()).hexdigest()[:6]


def _owned(folder: Path, owner: str) -> list[Copy]:
    with suppress(OSError):
        return [copy for copy in in_folder(folder) if copy.owner == owner]
    return []


def _update_folder(
    store: Store,
    folder: Path,
    owner: str,
    sums: Checksums,
    sound: dict[str, int],
    pause: Callable[[], None],
) -> dict[int, str]:
    """`sound` gathers the checksums of games that were replayed for an earlier copy."""
    last_sums: Checksums = {}
    damaged: dict[int, str] = {}
    copies = _owned(folder, owner)
    if checked := [copy for copy in copies if copy.state != _UNCHECKED]:
        last_sums = backups.intact_checksums(checked[0].path)
        if checked[0].state != _DAMAGED:
            sound.update(last_sums)
    for copy in reversed([copy for copy in copies if copy.state == _UNCHECKED]):
        try:
            _, last_sums, damaged = _write(copy.path, _with_state(copy.path, ""), sound, pause)
            copy.path.unlink()
        except BadDatabase:
            copy.path.replace(_with_state(copy.path, _DAMAGED))
            last_sums = {}
    if last_sums != sums:
        damaged = _write(store.path, _next_path(store, folder, owner), sound, pause).damaged
    _thin_out(_owned(folder, owner))
    return damaged


def _write(
    source: Path, target: Path, sound: dict[str, int], pause: Callable[[], None]
) -> backups.Backup:
    made = backups.write_backup(source, target, copy_database, sound, pause)
    if made.damaged:
        target.replace(_with_state(target, _DAMAGED))
    else:
        sound.update(made.sums)
    return made


def _next_path(store: Store, folder: Path, owner: str) -> Path:
    # Making the folder of a disk that is unplugged would put the copy on this computer's own disk.
    if folder not in own_backup_folders(store.folder) and not folder.is_dir():
        raise SetupError(f"There is no folder {folder}. Is its disk plugged in?")
    number = 1 + max((copy.number for copy in in_folder(folder)), default=0)
    return folder / f"auto-{datetime.fromtimestamp(now() / 1000):{_TIME}}-{owner}-{number}.db"


def _with_state(path: Path, state: str) -> Path:
    return path.with_stem(path.stem.removesuffix(_UNCHECKED) + state)


def _thin_out(latest_first: list[Copy]) -> None:
    sound = [copy for copy in latest_first if not copy.state]
    kept = {*latest_first[:LATEST_KEPT], *sound[:1]}
    for period, count in (("%Y%m%d", DAYS_KEPT), ("%Y%m", MONTHS_KEPT)):
        last_of: dict[str, Copy] = {}
        for copy in latest_first:
            last_of.setdefault(f"{copy.made:{period}}", copy)
        kept.update(list(last_of.values())[:count])
    for copy in set(latest_first) - kept:
        copy.path.unlink(missing_ok=True)


def _remove_unfinished(folder: Path) -> None:
    """A power cut leaves the copy that a backup or a restore was writing."""
    for scratch in folder.glob(f"{SCRATCH_PREFIX}{'[0-9a-f]' * 12}"):
        if abs(time.time() - scratch.stat().st_mtime) > 24 * 3600:
            shutil.rmtree(scratch, ignore_errors=True)

"""What `serve` does beside answering requests: backing up, tidying and staying awake."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from scorebook.cli import known_address
from scorebook.store import tables
from scorebook.store.backup import automatic_backups, backups
from scorebook.store.backup.automatic_backups import Outcome
from scorebook.store.connection import Store, StoreUnavailable, day_of, now
from scorebook.store.database_file import SetupError
from scorebook.web.core.services import Services
from scorebook.web.transfer import uploads

LOOK_SECONDS = 20.0
PAUSE_SECONDS = 300.0  # Play has paused when nothing has been written for this long.
RETRY_SECONDS = 3600.0
_DAY_SECONDS = 24 * 3600
_WAIT_AT_START_SECONDS = 3
_REST_SECONDS = 0.005  # A backup rests after each game that it replays, so that taps come first.

# A job sets the first event when it has said what it has to say at the start. The second stops it.
Job = Callable[[threading.Event, threading.Event], None]


class _Stopped(Exception):
    pass


@contextmanager
def running(job: Job) -> Iterator[None]:
    """Run it in a thread. A slow start goes on while the server answers."""
    begun, stop = threading.Event(), threading.Event()
    thread = threading.Thread(target=job, args=(begun, stop), daemon=True)
    thread.start()
    try:
        begun.wait(_WAIT_AT_START_SECONDS)
        yield
    finally:
        stop.set()
        thread.join(2)


def _say(line: str) -> None:
    with suppress(OSError):  # The log may be on the disk that is full.
        click.echo(line)


def _stamp(store: Store) -> list[tuple[int, int]]:
    """It changes with every write to the data, by any process."""
    stamp = []
    for path in (store.path, Path(f"{store.path}-wal")):
        with suppress(OSError):
            status = path.stat()
            stamp.append((status.st_mtime_ns, status.st_size))
    return stamp


class Backups:
    """One is made at the start, when play pauses, when a day ends, and on stopping."""

    def __init__(self, services: Services, folders: Sequence[Path]) -> None:
        self._services, self._store, self._folders = services, services.store, folders
        self._copied: object = None  # The stamp of the data that every folder has.

    def run(self, begun: threading.Event, stop: threading.Event) -> None:
        def rest() -> None:
            if stop.wait(_REST_SECONDS):
                raise _Stopped

        with suppress(_Stopped):
            while not stop.is_set():
                day, stamp = day_of(now()), _stamp(self._store)
                outcome = self._services.backups = _back_up(self._store, self._folders, rest)
                self._copied = None if outcome.failures else stamp
                begun.set()
                self._wait_until_due(outcome, day, stamp, stop)

    def _wait_until_due(
        self, last: Outcome, day: str, stamp: object, stop: threading.Event
    ) -> None:
        # A new book gets its first backup at once. A day also ends when the clock stands still.
        longest = RETRY_SECONDS if last.failures else _DAY_SECONDS if last.last_made else 0
        latest = due = time.monotonic() + longest
        while not stop.wait(LOOK_SECONDS) and day_of(now()) == day:
            if (seen := _stamp(self._store)) != stamp:
                stamp, due = seen, min(latest, time.monotonic() + PAUSE_SECONDS)
            if time.monotonic() >= due:
                return

    def copy_on_stopping(self) -> None:
        if _stamp(self._store) == self._copied:
            return
        try:
            failures = automatic_backups.copy_quickly(self._store, self._folders)
        except (SetupError, StoreUnavailable) as error:
            failures = [str(error)]
        _say_failures(failures)


def _say_failures(failures: list[str]) -> None:
    for failure in failures:
        _say(f"Warning: a backup failed. {failure}")


def _back_up(store: Store, folders: Sequence[Path], rest: Callable[[], None]) -> Outcome:
    try:
        outcome = automatic_backups.update(store, folders, rest)
    except _Stopped:
        raise
    except Exception as error:  # Whatever it was, the pages must show it and tomorrow must try.
        if not isinstance(error, SetupError | StoreUnavailable):
            logging.getLogger("scorebook").exception("The backup failed.")
        outcome = Outcome(None, [str(error)], [])
    _say_failures(outcome.failures)
    if outcome.damaged:
        _say(f"Warning: some games are damaged: {backups.name_some(outcome.damaged)}.")
    return outcome


def look_around(
    services: Services, host: str, port: int, begun: threading.Event, stop: threading.Event
) -> None:
    """Notice when this computer's address changes, and clear away forgotten uploads."""
    folder = services.store.folder
    while True:
        old = known_address.note(folder, host, port)
        if set(old) - set(services.old_addresses):
            _say(
                f"Scorebook used to be at {' and '.join(old)}. If a phone kept games there that "
                "it has not sent, the book's first page says how to fetch them."
            )
        services.old_addresses = old
        uploads.remove_unused(folder)
        begun.set()
        if stop.wait(LOOK_SECONDS):
            return


def keep_awake(store: Store, begun: threading.Event, stop: threading.Event) -> None:
    """The first hold is a trial, so that the start can say if it does not work."""
    if not _hold_awake(lambda: None):
        _say("Scorebook cannot keep this computer awake. If it sleeps by itself, turn that off.")
    begun.set()

    def wait_for_play_to_end() -> None:
        while not stop.wait(LOOK_SECONDS) and _is_anyone_playing(store):
            pass

    while not stop.is_set():
        # If it is refused, we do not ask again until the next evening's play.
        if _is_anyone_playing(store) and not _hold_awake(wait_for_play_to_end):
            wait_for_play_to_end()
        stop.wait(LOOK_SECONDS)


def _hold_awake(until_done: Callable[[], None]) -> bool:
    """Returns whether the system agreed."""
    is_held = False
    with suppress(Exception):  # It has a way for each desktop, and none may stop the game.
        from wakepy import keep

        with keep.running(on_fail="pass") as mode:
            if is_held := bool(mode.active):
                until_done()
    return is_held


def _is_anyone_playing(store: Store) -> bool:
    with suppress(StoreUnavailable), store.read() as db:
        return tables.is_anyone_playing(db)
    return False

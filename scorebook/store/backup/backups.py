"""Backing up the database. A backup replays the games that it copies."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from scorebook.store import damage
from scorebook.store.backup import checksums
from scorebook.store.backup.checksums import Checksums
from scorebook.store.connection import FILE_NAME, Db, connect
from scorebook.store.database_file import (
    SetupError,
    backup_path,
    copy_from_any_disk,
    damaged_file,
    explain_file_errors,
    read_only,
    writing,
)
from scorebook.store.folder import upgrade
from scorebook.store.schema import migrations

_MOST_NAMED = 20


class Backup(NamedTuple):
    path: Path
    sums: Checksums
    damaged: dict[int, str]  # What to call each damaged game, by its id.


def name_some(damaged: list[str]) -> str:
    more = f"; and {len(damaged) - _MOST_NAMED} more" if len(damaged) > _MOST_NAMED else ""
    return " ".join("; ".join(damaged[:_MOST_NAMED]).split()) + more


def backup(folder: Path, target: Path | None = None) -> Backup:
    """Write a complete copy. This is safe while the server runs."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise SetupError(f"There are no scores in {folder} to back up.")
    if target is None:
        target = backup_path(folder, "backup")
    elif target.is_dir():
        target = target / backup_path(folder, "backup").name
    if target.exists():
        raise SetupError(f"{target} already exists. Choose another name.")
    return write_backup(source, target, copy_from_any_disk, {})


def write_backup(
    source: Path,
    target: Path,
    copy: Callable[[Path, Path], None],
    known_sound: Checksums,
    pause: Callable[[], None] = lambda: None,
) -> Backup:
    """A game with its checksum in `known_sound` is not replayed. `pause` follows each other one."""
    with writing(target) as part:
        copy(source, part)
        return Backup(target, *_check_copy(source, part, known_sound, pause))


def _check_copy(
    source: Path, copy: Path, known_sound: Checksums, pause: Callable[[], None]
) -> tuple[Checksums, dict[int, str]]:
    with open_copy(source, copy) as db:
        sums = add_checksums(db)
        db.execute("BEGIN")  # It is never committed, so the backup keeps its format.
        if migrations.pending(db):
            upgrade(db)
        ids = damage.marked(db)
        for id in damage.game_ids(db, "NOT damaged"):
            name = checksums.game_part(id)
            if name not in known_sound or known_sound[name] != sums[name]:
                if damage.is_damaged(db, id):
                    ids.append(id)
                pause()
        return sums, {id: damage.describe(db, id) for id in ids}


def intact_checksums(path: Path) -> Checksums:
    """A backup's checksums. There are none if it no longer matches them, or cannot be read."""
    with suppress(SetupError), explain_file_errors(path), closing(read_only(path)) as db:
        _check_indexes(db, path)
        if (sums := checksums.compute(db)) == checksums.read(db):
            return sums
    return {}


def count_games(path: Path) -> int | None:
    """It is None if the file cannot be read."""
    with suppress(SetupError), explain_file_errors(path), closing(read_only(path)) as db:
        return len(damage.game_ids(db, "NOT deleted"))
    return None


@contextmanager
def open_copy(source: Path, copy: Path) -> Iterator[Db]:
    """Whatever is wrong with the copy is said of its source."""
    with explain_file_errors(source, copy), closing(connect(copy)) as db:
        _check_indexes(db, source)
        yield db


def _check_indexes(db: Db, source: Path) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged_file(source, verdict)


def add_checksums(db: Db) -> Checksums:
    """A copy in an older format gets none, as an older Scorebook would let them go stale."""
    if migrations.pending(db):
        return {}
    db.execute("BEGIN")
    sums = checksums.compute(db)
    checksums.write(db, sums)
    db.conn.commit()
    return sums

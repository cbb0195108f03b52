"""Adding many games without making a table wait.

The games are written in short transactions under a batch id, which hides them, and their new
players have no identity yet. One last transaction makes them all appear at once.
"""

import secrets
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from scorebook.rules.money import PaymentRecord
from scorebook.rules.names import identity
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import Record
from scorebook.store import books, games, log, payments, players
from scorebook.store.connection import FILE_NOT_KEPT, Db, Store, StoreUnavailable, bump_versions
from scorebook.store.games import NewGame

GAMES_PER_TRANSACTION = 20


class Added(NamedTuple):
    id: int  # Of the import, by which it can be taken back. It is 0 if nothing was new.
    games: int
    payments: int


class ImportedGame(NamedTuple):
    id: int
    record: Record
    uid: str
    date: str
    is_undated: bool
    own_title: str
    note: str
    game_name: str
    source: str
    is_edited: bool
    is_deleted: bool


def known_uids(db: Db, book: int) -> set[str]:
    """A deleted game is not known: importing it again brings it in afresh."""
    return _uids(db, book, "deleted = 0")


def deleted_uids(db: Db, book: int) -> set[str]:
    """A damaged game is deleted in order to import it again, so it is not among these."""
    return _uids(db, book, "deleted = 1 AND NOT damaged")


def _uids(db: Db, book: int, where: str) -> set[str]:
    rows = db.execute(
        f"SELECT uid, original_uid FROM games WHERE book_id = ? AND batch = '' AND {where}", [book]
    )
    return {uid for uids in rows for uid in uids if uid}


def imported_games(db: Db, book: int) -> Iterator[ImportedGame]:
    """The book's games that came from files, as they stand now."""
    rows = db.execute(
        """SELECT id, kind, coalesce(original_uid, uid), date, undated,
                  iif(title = game_name, '', title), note, game_name, source, edited, deleted
           FROM games
           WHERE book_id = ? AND batch = '' AND started_at = 0 AND NOT damaged""",
        [book],
    )
    for id, kind, *details in rows.fetchall():
        with suppress(*log.BAD_DATA):
            yield ImportedGame(id, log.load(db, id, kind).steps()[-1].record, *details)


def add(
    store: Store,
    book: int,
    new_games: Iterable[NewGame],
    done: Callable[[Db, Added], None],
    today: str = "",
    paid: Sequence[PaymentRecord] = (),
) -> Generator[int, None, None]:
    """Yields how many games it has been through.

    `done` is told what was added, inside the transaction that makes it appear.
    A game with no date gets `today`.
    If `new_games` raises, or the caller stops early, nothing is added.
    """
    clear_abandoned(store)
    batch, seen, remaining = _Batch(book, today), 0, iter(new_games)
    with _running(store, batch.id):
        with store.read() as db:
            # From here on a restore is refused, but one may have come while the file was read.
            if not db.table("books").count_where("id = ?", [book]):
                raise _book_changed()
            known = known_uids(db, book)
        while chunk := list(islice(remaining, GAMES_PER_TRANSACTION)):
            with store.write() as db:
                for game in chunk:
                    if game.uid not in known:
                        known.add(game.uid)
                        batch.write(db, game)
            seen += len(chunk)
            yield seen
            _let_others_write()
        with store.write() as db:
            done(db, batch.publish(db, paid))
            books.name_after_import(db, book)


def _book_changed() -> Refusal:
    return Refusal("changed", "The book was changed during the import. Try again.")


class _Batch:
    """The hidden rows of one import."""

    def __init__(self, book: int, today: str) -> None:
        self.id, self._book, self._today = secrets.token_hex(6), book, today
        self._values = {"book": book, "batch": self.id}
        self._written = 0
        self._replacing: dict[int, int] = {}  # The id of each earlier version, by its successor's.
        self._hidden_players: dict[str, int] = {}  # By identity.

    def write(self, db: Db, game: NewGame) -> None:
        ids = {name: self._player_id(db, name, game) for name in game.record.people}
        id = games.insert(db, self._book, game, ids, self.id, today=self._today)
        if game.replaces:
            self._replacing[id] = game.replaces
        self._written += 1

    def _player_id(self, db: Db, name: str, game: NewGame) -> int:
        person = identity(name)
        if id := self._hidden_players.get(person) or players.find_id(db, self._book, name):
            return id
        if len(self._hidden_players) >= players.MAX_PLAYERS:
            raise players.too_many()
        id = players.add_hidden(db, self._book, name, self.id, name in game.retired)
        self._hidden_players[person] = id
        return id

    def publish(self, db: Db, paid: Sequence[PaymentRecord]) -> Added:
        values, ours = self._values, "book_id = :book AND batch = :batch"
        written = db.execute(f"SELECT count(*) FROM games WHERE {ours}", values).fetchone()[0]
        last_player = players.latest_id(db)
        made = players.reveal(db, self._book, self.id)
        if written != self._written or self._has_lost_a_player(db):
            raise _book_changed()
        # A deleted game with the same uid stays among the deleted games, under a new uid.
        db.execute(
            f"""UPDATE games SET original_uid = coalesce(original_uid, uid),
                                 uid = 'g' || substr(lower(hex(randomblob(7))), 2)
                WHERE book_id = :book AND batch = '' AND deleted = 1
                AND uid IN (SELECT uid FROM games WHERE {ours})""",
            values,
        )
        bump_versions(db, "book_id = ? AND batch = '' AND deleted = 0 AND playing = 1", self._book)
        id = db.execute(
            "INSERT INTO imports (book_id, date) VALUES (?, ?)", [self._book, self._today]
        ).lastrowid
        # If another import has added the same game meanwhile, ours stays hidden and is discarded.
        count = db.execute(
            f"UPDATE OR IGNORE games SET batch = '', import_id = :id WHERE {ours}",
            {**values, "id": id},
        ).rowcount
        self._delete_replaced(db)
        new_payments = payments.not_yet_recorded(db, self._book, paid)
        payments.add(db, self._book, new_payments, import_id=id)
        if not (count or new_payments):
            db.execute("DELETE FROM imports WHERE id = ?", [id])
            return Added(0, 0, 0)
        # The players after `last_player` are those whom only the payments name.
        db.conn.executemany(
            "UPDATE players SET import_id = ? WHERE id = ?", [[id, p] for p in made]
        )
        db.execute("UPDATE players SET import_id = ? WHERE id > ?", [id, last_player])
        return Added(id or 0, count, len(new_payments))

    def _delete_replaced(self, db: Db) -> None:
        for new, old in self._replacing.items():
            for row in games.select(db, "id = :old AND NOT deleted", old=old):
                games.set_deleted(db, row, True)
                db.table("games").update(new, {"replaces": old, "paid": row.paid})

    def _has_lost_a_player(self, db: Db) -> bool:
        """Meanwhile two players of one of these games may have been merged, or one removed."""
        found = db.execute(
            """SELECT 1 FROM games JOIN results ON game_id = games.id
               JOIN players ON players.id = player_id
               WHERE games.book_id = :book AND batch = :batch
               GROUP BY games.id HAVING count(DISTINCT identity) < count(*)""",
            self._values,
        )
        return found.fetchone() is not None


def _lock_file(store: Store, batch: str) -> Path:
    return store.folder / f"import-{batch.encode().hex()[:24]}.lock"


@contextmanager
def _running(store: Store, batch: str) -> Iterator[None]:
    """An import holds a lock on a file. The system lets go of it if the import is killed."""
    lock = FileLock(_lock_file(store, batch))
    try:
        lock.acquire()
    except OSError as error:
        raise StoreUnavailable(FILE_NOT_KEPT) from error
    try:
        yield
    finally:
        lock.release()
        _discard(store, batch)


def is_any_running(folder: Path) -> bool:
    """A killed import's file is no longer locked."""
    try:
        for path in folder.glob("import-*.lock"):
            with FileLock(path, timeout=0):
                pass
    except Timeout:
        return True
    return False


def clear_abandoned(store: Store) -> None:
    """Remove the hidden rows of every import that is no longer running."""
    with store.read() as db:
        batches = db.execute(
            """SELECT batch FROM games WHERE batch > ''
               UNION SELECT hidden_by FROM players WHERE hidden_by IS NOT NULL"""
        ).fetchall()
    for (batch,) in batches:
        with suppress(Timeout, OSError):
            with FileLock(_lock_file(store, batch), timeout=0):
                pass
            _discard(store, batch)


def _discard(store: Store, batch: str) -> None:
    """If the disk is too full even for this, the rows stay hidden until the next start."""
    with suppress(OSError):
        _lock_file(store, batch).unlink()
    with suppress(StoreUnavailable):
        while _discard_some(store, batch):
            _let_others_write()


def _discard_some(store: Store, batch: str) -> bool:
    with store.write() as db:
        gone = db.execute(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE batch = ? LIMIT ?)",
            [batch, GAMES_PER_TRANSACTION * 5],
        )
        if not gone.rowcount:
            db.execute("DELETE FROM players WHERE hidden_by = ?", [batch])
        return gone.rowcount > 0


def _let_others_write() -> None:
    time.sleep(0.002)

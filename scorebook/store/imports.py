"""Adding many games without making a table wait.

The games are written in short transactions under a batch id, which hides them. One last
statement then clears that id, so they all appear at once.
"""

import secrets
import time
from collections.abc import Callable, Generator, Iterable
from itertools import islice

from scorebook.rules.scorecard import Scorecard
from scorebook.store import books, games, players
from scorebook.store.connection import Db, Store, bump_versions, now

GAMES_PER_TRANSACTION = 20
_ABANDONED_AFTER_MS = 3600 * 1000  # An import that wrote nothing for this long was killed.


def known_uids(db: Db, book: int) -> set[str]:
    """A deleted game is not known: importing it again brings it in afresh."""
    rows = db.execute(
        "SELECT uid, original_uid FROM games WHERE book_id = ? AND batch = '' AND deleted = 0",
        [book],
    )
    return {uid for uids in rows for uid in uids if uid}


def add(
    store: Store,
    book: int,
    cards: Iterable[Scorecard],
    done: Callable[[Db, int], None],
    today: str = "",
) -> Generator[int, None, None]:
    """Yields how many games it has been through.

    `done` is told how many were added, inside the transaction that makes them appear.
    A game with no date gets `today`.
    If `cards` raises, or the caller stops early, nothing is added.
    """
    _discard_abandoned(store, book)
    with store.read() as db:
        known = known_uids(db, book)
    batch, seen, remaining = secrets.token_hex(6), 0, iter(cards)
    try:
        while chunk := list(islice(remaining, GAMES_PER_TRANSACTION)):
            with store.write() as db:
                for card in chunk:
                    if card.uid not in known:
                        known.add(card.uid)
                        player_ids = players.ids_for(db, book, card.sheet.record, staged=True)
                        games.insert(db, book, card, player_ids, batch, today=today)
            seen += len(chunk)
            yield seen
            _let_others_write()
        with store.write() as db:
            done(db, _publish(db, book, batch))
            books.name_after_import(db, book)
    finally:
        _discard(store, book, batch)


def _discard_abandoned(store: Store, book: int) -> None:
    with store.read() as db:
        abandoned = db.execute(
            """SELECT batch FROM games WHERE book_id = ? AND batch > ''
               GROUP BY batch HAVING max(version) < ?""",
            [book, now() - _ABANDONED_AFTER_MS],
        ).fetchall()
    for (batch,) in abandoned:
        _discard(store, book, batch)


def _let_others_write() -> None:
    time.sleep(0.002)


def _publish(db: Db, book: int, batch: str) -> int:
    values = {"book": book, "batch": batch}
    staged = "book_id = :book AND batch = :batch"
    # A deleted game with the same uid stays among the deleted games, under a new uid.
    db.execute(
        f"""UPDATE games SET original_uid = coalesce(original_uid, uid),
                             uid = 'g' || substr(lower(hex(randomblob(7))), 2)
            WHERE book_id = :book AND batch = '' AND deleted = 1
            AND uid IN (SELECT uid FROM games WHERE {staged})""",
        values,
    )
    db.execute(
        f"""UPDATE players SET staged = 0 WHERE book_id = :book AND staged AND id IN
            (SELECT player_id FROM results JOIN games ON id = game_id WHERE {staged})""",
        values,
    )
    bump_versions(db, "book_id = ? AND batch = '' AND deleted = 0 AND playing = 1", book)
    # If another import has added the same game meanwhile, ours stays hidden and is discarded.
    return db.execute(f"UPDATE OR IGNORE games SET batch = '' WHERE {staged}", values).rowcount


def _discard(store: Store, book: int, batch: str) -> None:
    while True:
        with store.write() as db:
            gone = db.execute(
                """DELETE FROM games WHERE id IN
                   (SELECT id FROM games WHERE book_id = ? AND batch = ? LIMIT ?)""",
                [book, batch, GAMES_PER_TRANSACTION * 5],
            )
            if not gone.rowcount:
                db.execute(
                    """DELETE FROM players WHERE book_id = ? AND staged
                       AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = players.id)""",
                    [book],
                )
                return
        _let_others_write()

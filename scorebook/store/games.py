"""Starting, finding and changing a game."""

from typing import NamedTuple

from scorebook.rules import names
from scorebook.rules.changes import Change, End, Seat, Undo
from scorebook.rules.phrase import Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet, tally
from scorebook.rules.validate import amend
from scorebook.store import log, players, results
from scorebook.store.connection import Db, now, touch
from scorebook.store.log import Log, Logged, Step

MAX_CHANGES = 10_000


class Label(NamedTuple):
    """A game's row, without its log."""

    id: int
    book: int
    uid: str
    kind: str
    date: str
    title: str
    note: str
    deleted: bool
    version: int
    rules: str


LABEL = "id, book_id, uid, kind, date, title, note, deleted, version, rules"


class Stored(NamedTuple):
    label: Label
    log: Log
    standing: tuple[Step, ...]  # the start, then the changes that have not been undone
    sheet: Sheet

    @property
    def scorecard(self) -> Scorecard:
        label = self.label
        return Scorecard(label.uid, label.date, label.title, label.note, self.sheet)


def _one(db: Db, book: int, where: str, *values: object) -> Label | None:
    row = db.execute(
        f"SELECT {LABEL} FROM games WHERE book_id = ? AND batch = '' AND {where} LIMIT 1",
        [book, *values],
    ).fetchone()
    return Label(*row) if row else None


def find(db: Db, book: int, uid: str) -> Label | None:
    return _one(db, book, "uid = ?", uid)


def current(db: Db, book: int, kind: str | None = None) -> Label | None:
    """The game last played at the table. Correcting an old one does not make it current."""
    latest = "deleted = 0 AND kind = coalesce(?, kind) ORDER BY played_at DESC, id DESC"
    return _one(db, book, latest, kind)


def successors(db: Db, label: Label) -> list[Label]:
    """The games in play that were started straight after this one."""
    rows = db.execute(
        f"SELECT {LABEL} FROM games WHERE follows = ? AND playing AND NOT deleted", [label.id]
    )
    return [Label(*row) for row in rows]


def load(db: Db, label: Label) -> Stored:
    changes = log.load(db, label.id, label.kind)
    standing = changes.standing()
    return Stored(label, changes, standing, tally(standing[-1].record))


def start(db: Db, book: int, card: Scorecard, follows: Label | None = None) -> None:
    """Begin a game at the table. Starting the same uid again does nothing."""
    if find(db, book, card.uid):
        return
    follows = follows or current(db, book)
    seated = players.enrol(db, book, card.sheet.players)
    db.conn.executemany("UPDATE players SET retired = 0 WHERE id = ?", [[id] for id in seated])
    game = insert(db, book, card, seated)
    db.execute(
        "UPDATE games SET follows = :follows, started_at = :now, played_at = :now WHERE id = :id",
        {"follows": follows and follows.id, "now": now(), "id": game},
    )
    _touch_forerunner(db, game)


def _touch_forerunner(db: Db, game: int) -> None:
    """Its page links to this game while this is in play."""
    touch(db, "id = (SELECT follows FROM games WHERE id = ?)", game)


def insert(db: Db, book: int, card: Scorecard, seated: list[int], batch: str = "") -> int:
    added = db.execute(
        """INSERT INTO games (book_id, uid, batch, kind, date, title, note,
                              started_at, played_at, version)
           VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, ?)""",
        [book, card.uid, batch, card.sheet.game.name, card.date, card.title, card.note, now()],
    )
    game = added.lastrowid or 0
    log.begin(db, game, card.sheet.record, seated)
    results.save(db, game, card.sheet, seated)
    return game


def change(db: Db, game: Stored, id: str, change: Change | Undo) -> Stored:
    """Check a change and log it, once however often its id is sent."""
    entries = game.log.entries
    if game.log.has(id):
        return game
    if len(entries) >= MAX_CHANGES and not (isinstance(change, End) and game.sheet.playing):
        raise Refusal(
            "limit",
            "A game can have %(limit)s changes at most. End it and start another.",
            limit=MAX_CHANGES,
        )
    label, standing, sheet = game.label, game.standing, game.sheet
    logged = Logged(len(entries) + 1, id, now(), None)
    if isinstance(change, Undo):
        logged, standing = logged._replace(change=change), _take_back(standing, change)
        sheet = tally(standing[-1].record)
    elif amended := amend(sheet, change, logged.number):
        logged, sheet = logged._replace(change=amended[0]), amended[1]
        standing = (*standing, Step(logged, sheet.record))
    log.append(db, label.book, label.id, logged)

    label = label._replace(
        version=max(label.version + 1, logged.at), rules=sheet.record.rules.words()
    )
    at_the_table = bool(game.sheet.playing or sheet.playing)
    db.execute(
        "UPDATE games SET version = ?, played_at = iif(?, ?, played_at) WHERE id = ?",
        [label.version, at_the_table, logged.at, label.id],
    )
    if results.differ(game.sheet, sheet):
        results.save(db, label.id, sheet, players.enrol(db, label.book, sheet.players))
    if game.sheet.status is not sheet.status:
        _touch_forerunner(db, label.id)
    if isinstance(change, Seat):
        return load(db, label)  # for the book's own spelling of the names
    return Stored(label, game.log._replace(entries=(*entries, logged)), standing, sheet)


def _take_back(standing: tuple[Step, ...], undo: Undo) -> tuple[Step, ...]:
    if len(standing) == 1 or standing[-1].logged.id != undo.change:
        raise Refusal("stale", "Nothing was undone, because another phone changed the game first.")
    names.seat(standing[-2].record.players)  # a merge since then may have made two of them one
    return standing[:-1]


def describe(
    db: Db, label: Label, date: str | None = None, title: str | None = None, note: str | None = None
) -> None:
    db.execute(
        """UPDATE games SET date = coalesce(?, date), title = coalesce(?, title),
                            note = coalesce(?, note) WHERE id = ?""",
        [date, title, note, label.id],
    )
    touch(db, "id = ?", label.id)


def set_deleted(db: Db, label: Label, deleted: bool) -> None:
    db.execute("UPDATE games SET deleted = ? WHERE id = ?", [deleted, label.id])
    touch(db, "id = ?", label.id)
    _touch_forerunner(db, label.id)


def rebuild_results(db: Db) -> None:
    """Recompute every copy from the logs. An upgrade does this, as it may correct a score."""
    for row in db.execute(f"SELECT {LABEL} FROM games WHERE batch = ''").fetchall():
        label = Label(*row)
        sheet = load(db, label).sheet
        results.save(db, label.id, sheet, players.enrol(db, label.book, sheet.players))

"""Starting, finding, loading and deleting a game."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import Record
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import tally
from scorebook.store import log, money_edits, players, results
from scorebook.store.connection import Db, Moment, bump_versions, now
from scorebook.store.log import Log, Step
from scorebook.store.money_edits import EditKind
from scorebook.store.results import Results

GAME_COLUMNS = (
    "id, book_id, uid, kind, date, title, note, game_name, deleted, version, rules, paid, damaged"
)
# Imported games were never played here, so only their dates tell them apart.
LATEST_FIRST = "played_order DESC, date DESC, id DESC"
DAMAGED = Phrase("This game is damaged: what was stored of it has changed on the disk.")


class GameRow(NamedTuple):
    """A row of the `games` table. It is much cheaper to read than the game's log."""

    id: int
    book: int
    uid: str
    kind: str
    date: str
    title: str  # A game of points that has no title of its own has its name here.
    note: str
    game_name: str
    deleted: bool
    version: int
    rules: str
    paid: bool
    damaged: bool

    def is_old_or_paid(self, today: str) -> bool:
        """If so, a change that moves its money is asked about first, and listed afterwards."""
        return bool(self.paid) or self.date < today

    @property
    def has_stake(self) -> bool:
        return Rules(read_rules(self.rules)).stake > 0


class DamagedGame(Exception):
    """The game is marked as damaged, or its log cannot be replayed."""

    def __init__(self, row: GameRow) -> None:
        super().__init__(f"The game of {row.date} ({row.uid}) is damaged.")
        self.row = row


class StoredGame(NamedTuple):
    row: GameRow
    log: Log
    steps: tuple[Step, ...]  # The start, then each change that has not been undone.
    sheet: Sheet

    @property
    def scorecard(self) -> Scorecard:
        row = self.row
        return Scorecard(row.uid, row.date, row.title, row.note, self.sheet, row.game_name)


class NewGame(NamedTuple):
    """What is stored of a scorecard. It takes a fraction of the memory that a scored sheet does."""

    uid: str
    date: str
    title: str
    note: str
    game_name: str
    record: Record
    results: Results
    retired: frozenset[str]
    source: str = ""  # A hash of its cells in the file that it came from.
    replaces: int | None = None  # The id of an earlier version of it in the book.

    @classmethod
    def of(cls, card: Scorecard) -> "NewGame":
        uid, date, title, note, sheet, game_name, retired = card
        title = title or game_name
        return cls(uid, date, title, note, game_name, sheet.record, Results.of(sheet), retired)


def select(db: Db, where: str, **values: object) -> list[GameRow]:
    """`where` may end with an order and a limit. `values` are its named parameters."""
    found = db.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE {where}", values)
    return [GameRow(*each) for each in found]


def _first_row(db: Db, book: int, where: str, **values: object) -> GameRow | None:
    found = select(db, f"book_id = :book AND batch = '' AND {where} LIMIT 1", book=book, **values)
    return found[0] if found else None


def find(db: Db, book: int, uid: str) -> GameRow | None:
    return _first_row(db, book, "uid = :uid", uid=uid)


def get(db: Db, book: int, uid: str) -> GameRow:
    """A game that this transaction has already seen or added."""
    row = find(db, book, uid)
    assert row is not None
    return row


def current(
    db: Db, book: int, kind: str | None = None, game_name: str | None = None
) -> GameRow | None:
    """The game last played at the table. Correcting an old one does not make it current."""
    latest = f"""deleted = 0 AND NOT damaged AND kind = coalesce(:kind, kind)
                AND game_name = coalesce(:game_name, game_name) COLLATE NOCASE
                ORDER BY {LATEST_FIRST}"""
    return _first_row(db, book, latest, kind=kind, game_name=game_name)


def next_games(db: Db, row: GameRow) -> list[GameRow]:
    """The games in play that were started straight after this one."""
    return select(db, "follows = :id AND playing AND NOT deleted ORDER BY id", id=row.id)


def load(db: Db, row: GameRow) -> StoredGame:
    if row.damaged:
        raise DamagedGame(row)
    try:
        game_log = log.load(db, row.id, row.kind)
        steps = game_log.steps()
    except log.BAD_DATA as error:
        raise DamagedGame(row) from error
    try:
        return StoredGame(row, game_log, steps, tally(steps[-1].record))
    except Exception as error:
        if isinstance(error, Refusal) or not log.is_well_formed(steps[-1].record):
            raise DamagedGame(row) from error
        raise  # The data is sound, so the fault is ours.


def start(
    db: Db,
    book: int,
    card: Scorecard,
    follows: GameRow | None = None,
    when: Moment | None = None,
    browser: str = "",
) -> None:
    """Begin a game at the table."""
    when, player_ids = when or Moment.now(), players.ids_for(db, book, card.sheet.record)
    people = player_ids.values()
    follows_id = follows.id if follows else _last_at_this_table(db, book, people, when.by_server)
    game_id = insert(db, book, NewGame.of(card), player_ids, at=when.by_phone)
    db.execute(
        """UPDATE games SET follows = :follows, started_at = :now, begun_by = :browser,
               follows_version = coalesce((SELECT version FROM games WHERE id = :follows), 0)
           WHERE id = :id""",
        {"follows": follows_id, "now": when.by_server, "browser": browser, "id": game_id},
    )
    mark_played(db, book, game_id, when.by_server)
    bump_earlier_games(db, game_id)


def _last_at_this_table(db: Db, book: int, people: Collection[int], time: int) -> int | None:
    """The latest game that half of these people played, of the last few begun before `time`."""
    found = db.execute(
        f"""SELECT id FROM (
                SELECT id, played_order, date FROM games
                WHERE book_id = ? AND batch = '' AND deleted = 0
                  AND started_at NOT BETWEEN ? AND ? ORDER BY {LATEST_FIRST} LIMIT 12
            ) WHERE ? <= 2 * (SELECT count(*) FROM results WHERE game_id = id
                              AND +player_id IN ({",".join("?" * len(people))}))
            ORDER BY {LATEST_FIRST}""",
        [book, time + 1, now(), len(people), *people],
    ).fetchone()
    return int(found[0]) if found else None


def bump_earlier_games(db: Db, game_id: int) -> None:
    """The page of the previous game, and of any unfinished one, links here during this game."""
    book, follows = db.execute(
        "SELECT book_id, follows FROM games WHERE id = ?", [game_id]
    ).fetchone()
    in_play = "book_id = ? AND batch = '' AND deleted = 0 AND playing = 1 AND id != ?"
    bump_versions(db, in_play, book, game_id)
    bump_versions(db, "id = ?", follows)


def insert(
    db: Db,
    book: int,
    game: NewGame,
    player_ids: dict[str, int],
    batch: str = "",
    at: int | None = None,
    today: str = "",
) -> int:
    """A game with no date gets `today`."""
    time = now()
    added = db.execute(
        """INSERT INTO games (book_id, uid, batch, kind, date, title, note, game_name,
                              started_at, played_at, version, added_at, gaps, undated, source)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, ?, ?, ?, ?, ?)""",
        [
            *(book, game.uid, batch, game.record.game.name, game.date or today),
            *(game.title, game.note, game.game_name),
            *(time, time, json.dumps([[0, time]]), not game.date, game.source),
        ],
    )
    game_id = added.lastrowid or 0
    log.begin(db, game_id, game.record, player_ids, time if at is None else at)
    results.save(db, game_id, game.results, player_ids)
    return game_id


def save_results(db: Db, game: StoredGame) -> None:
    player_ids = players.ids_for(db, game.row.book, game.sheet.record)
    results.save(db, game.row.id, Results.of(game.sheet), player_ids)


def gaps(db: Db, game_id: int) -> list[list[int]]:
    """A phone whose copy has a version in one of these ranges may hold what the book has lost."""
    (text,) = db.execute("SELECT gaps FROM games WHERE id = ?", [game_id]).fetchone()
    with suppress(*log.BAD_DATA):
        return [[int(first), int(after)] for first, after in json.loads(text)]
    return []


def skip_versions(db: Db, game_id: int, last_known: int, version: int) -> None:
    """Give a restored game a new version. What the game was in those between has been lost."""
    skipped = json.dumps([*gaps(db, game_id), [last_known + 1, version]])
    db.execute("UPDATE games SET version = ?, gaps = ? WHERE id = ?", [version, skipped, game_id])


def is_imported(db: Db, row: GameRow) -> bool:
    return bool(db.execute("SELECT import_id FROM games WHERE id = ?", [row.id]).fetchone()[0])


def set_details(
    db: Db,
    row: GameRow,
    date: str | None = None,
    title: str | None = None,
    note: str | None = None,
    game_name: str | None = None,
) -> None:
    """Change those that are given. A game with no title of its own goes by its name."""
    db.execute(
        """UPDATE games SET date = coalesce(:date, date), undated = undated AND :date IS NULL,
               edited = 1, note = coalesce(:note, note), game_name = coalesce(:name, game_name),
               title = coalesce(nullif(coalesce(:title, nullif(title, game_name)), ''),
                                :name, game_name)
           WHERE id = :id""",
        {"date": date, "title": title, "note": note, "name": game_name, "id": row.id},
    )
    bump_versions(db, "id = ?", row.id)


def mark_played(db: Db, book: int, game_id: int, time: int, may_overtake: bool = True) -> None:
    """The game that was played on last is the book's current one.

    The order is a count, so no clock can upset it. `time` serves only to tell that a phone has
    sent late what it did before the current game's last tap.
    """
    latest_id, latest_order, latest_time = db.execute(
        f"""SELECT id, played_order, played_at FROM games
           WHERE book_id = ? AND batch = '' AND deleted = 0
           ORDER BY {LATEST_FIRST} LIMIT 1""",
        [book],
    ).fetchone() or (game_id, 0, 0)
    if latest_id != game_id and not may_overtake:
        return
    # A stored time that is still to come shows that the clock has gone back, and proves nothing.
    is_late = time < latest_time <= now()
    if latest_id != game_id or not latest_order:
        # Counting in twos leaves room for a late game just behind the current one.
        order = latest_order - 1 if is_late else latest_order + 2
        db.execute(
            "UPDATE games SET played_order = max(played_order, ?) WHERE id = ?", [order, game_id]
        )
    db.execute(
        "UPDATE games SET played_at = iif(played_at > ?, ?, max(played_at, ?)) WHERE id = ?",
        [now(), time, time, game_id],
    )


def live_copy(db: Db, row: GameRow) -> GameRow | None:
    """Another copy or a later version of this game that is in the book, from a later import."""
    same_game = """deleted = 0 AND id != :id AND (
        coalesce(original_uid, uid) = (SELECT coalesce(original_uid, uid) FROM games WHERE id = :id)
        OR id IN (WITH RECURSIVE later(id) AS (
            SELECT :id UNION SELECT games.id FROM games JOIN later ON replaces = later.id
        ) SELECT id FROM later))"""
    return _first_row(db, row.book, same_game, id=row.id)


def set_deleted(db: Db, row: GameRow, deleted: bool, when: Moment | None = None) -> None:
    if not deleted and live_copy(db, row):
        raise Refusal(
            "twice", "This game was imported again, so it is in the book. Delete that copy first."
        )
    before, today = money_edits.nets(db, row.id), (when or Moment.now()).date
    db.execute("UPDATE games SET deleted = ? WHERE id = ?", [deleted, row.id])
    if row.is_old_or_paid(today):
        money_edits.note(
            db, row.id, today, EditKind.DELETED if deleted else EditKind.RESTORED, before
        )
    bump_versions(db, "id = ?", row.id)
    bump_earlier_games(db, row.id)

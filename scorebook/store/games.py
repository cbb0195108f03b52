"""Starting, finding and changing a game."""

from typing import NamedTuple

from scorebook.rules import names
from scorebook.rules.changes import Change, End, Reseat, Undo
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Sheet, tally
from scorebook.rules.validate import validate_change
from scorebook.store import log, players, results
from scorebook.store.connection import Db, bump_versions, now
from scorebook.store.log import Log, LoggedChange, Step

MAX_CHANGES = 10_000
GAME_COLUMNS = "id, book_id, uid, kind, date, title, note, deleted, version, rules"


class GameRow(NamedTuple):
    """A row of the `games` table. It is much cheaper to read than the game's log."""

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

    @property
    def has_stake(self) -> bool:
        return Rules(read_rules(self.rules)).stake > 0


class StoredGame(NamedTuple):
    row: GameRow
    log: Log
    steps: tuple[Step, ...]  # The start, then each change that has not been undone.
    sheet: Sheet

    @property
    def scorecard(self) -> Scorecard:
        row = self.row
        return Scorecard(row.uid, row.date, row.title, row.note, self.sheet)


def _first_row(db: Db, book: int, where: str, *values: object) -> GameRow | None:
    found = db.execute(
        f"SELECT {GAME_COLUMNS} FROM games WHERE book_id = ? AND batch = '' AND {where} LIMIT 1",
        [book, *values],
    ).fetchone()
    return GameRow(*found) if found else None


def find(db: Db, book: int, uid: str) -> GameRow | None:
    return _first_row(db, book, "uid = ?", uid)


def current(db: Db, book: int, kind: str | None = None) -> GameRow | None:
    """The game last played at the table. Correcting an old one does not make it current."""
    latest = "deleted = 0 AND kind = coalesce(?, kind) ORDER BY played_at DESC, id DESC"
    return _first_row(db, book, latest, kind)


def next_games(db: Db, row: GameRow) -> list[GameRow]:
    """The games in play that were started straight after this one."""
    found = db.execute(
        f"SELECT {GAME_COLUMNS} FROM games WHERE follows = ? AND playing AND NOT deleted", [row.id]
    )
    return [GameRow(*each) for each in found]


def load(db: Db, row: GameRow) -> StoredGame:
    game_log = log.load(db, row.id, row.kind)
    steps = game_log.steps()
    return StoredGame(row, game_log, steps, tally(steps[-1].record))


def start(db: Db, book: int, card: Scorecard, follows: GameRow | None = None) -> None:
    """Begin a game at the table. Starting the same uid again does nothing."""
    if find(db, book, card.uid):
        return
    follows = follows or current(db, book)
    player_ids = players.find_or_add(db, book, card.sheet.players)
    db.conn.executemany("UPDATE players SET retired = 0 WHERE id = ?", [[id] for id in player_ids])
    game_id = insert(db, book, card, player_ids)
    db.execute(
        "UPDATE games SET follows = :follows, started_at = :now, played_at = :now WHERE id = :id",
        {"follows": follows and follows.id, "now": now(), "id": game_id},
    )
    _bump_previous_game(db, game_id)


def _bump_previous_game(db: Db, game_id: int) -> None:
    """The previous game's page links to this game while this one is in play."""
    bump_versions(db, "id = (SELECT follows FROM games WHERE id = ?)", game_id)


def insert(db: Db, book: int, card: Scorecard, player_ids: list[int], batch: str = "") -> int:
    added = db.execute(
        """INSERT INTO games (book_id, uid, batch, kind, date, title, note,
                              started_at, played_at, version)
           VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, ?)""",
        [book, card.uid, batch, card.sheet.game.name, card.date, card.title, card.note, now()],
    )
    game_id = added.lastrowid or 0
    log.begin(db, game_id, card.sheet.record, player_ids)
    results.save(db, game_id, card.sheet, player_ids)
    return game_id


def apply_change(db: Db, game: StoredGame, id: str, change: Change | Undo) -> StoredGame:
    """Check a change and store it. A change whose id is already in the log does nothing."""
    if game.log.has(id):
        return game
    _check_room_in_log(game, change)
    logged = LoggedChange(len(game.log.changes) + 1, id, now(), change)
    after = _undo(game, logged, change) if isinstance(change, Undo) else _make(game, logged, change)
    _save(db, game, after)
    # New names are loaded again, so that they are spelled as the book spells them.
    return load(db, after.row) if isinstance(change, Reseat) else after


def _check_room_in_log(game: StoredGame, change: Change | Undo) -> None:
    ends_the_game = isinstance(change, End) and game.sheet.playing is not None
    if len(game.log.changes) >= MAX_CHANGES and not ends_the_game:
        raise Refusal(
            "limit",
            "A game can have %(limit)s changes at most. End it and start another.",
            limit=MAX_CHANGES,
        )


def _make(game: StoredGame, logged: LoggedChange, change: Change) -> StoredGame:
    accepted = validate_change(game.sheet, change, logged.number)
    if accepted is None:
        return _with_logged(game, logged._replace(change=None), game.steps, game.sheet)
    logged = logged._replace(change=accepted.change)
    steps = (*game.steps, Step(logged, accepted.sheet.record))
    return _with_logged(game, logged, steps, accepted.sheet)


def _undo(game: StoredGame, logged: LoggedChange, undo: Undo) -> StoredGame:
    if len(game.steps) == 1 or game.steps[-1].logged.id != undo.change:
        raise Refusal("stale", "Nothing was undone, because another phone changed the game first.")
    steps = game.steps[:-1]
    # Two of the earlier players may have been merged since, and one person cannot have two seats.
    names.clean_players(steps[-1].record.players)
    return _with_logged(game, logged, steps, tally(steps[-1].record))


def _with_logged(
    game: StoredGame, logged: LoggedChange, steps: tuple[Step, ...], sheet: Sheet
) -> StoredGame:
    version = max(game.row.version + 1, logged.at)
    row = game.row._replace(version=version, rules=sheet.record.rules.as_text())
    return StoredGame(row, Log(game.log.start, (*game.log.changes, logged)), steps, sheet)


def _save(db: Db, before: StoredGame, after: StoredGame) -> None:
    """Write the newest change of `after`, and everything that is worked out from the log."""
    row, logged = after.row, after.log.changes[-1]
    log.append(db, row.book, row.id, logged)
    at_the_table = bool(before.sheet.playing or after.sheet.playing)
    db.execute(
        "UPDATE games SET version = ?, played_at = iif(?, ?, played_at) WHERE id = ?",
        [row.version, at_the_table, logged.at, row.id],
    )
    if results.differ(before.sheet, after.sheet):
        _save_results(db, after)
    if before.sheet.status is not after.sheet.status:
        _bump_previous_game(db, row.id)


def _save_results(db: Db, game: StoredGame) -> None:
    player_ids = players.find_or_add(db, game.row.book, game.sheet.players)
    results.save(db, game.row.id, game.sheet, player_ids)


def set_details(
    db: Db, row: GameRow, date: str | None = None, title: str | None = None, note: str | None = None
) -> None:
    """Change those of the date, title and note that are given."""
    db.execute(
        """UPDATE games SET date = coalesce(?, date), title = coalesce(?, title),
                            note = coalesce(?, note) WHERE id = ?""",
        [date, title, note, row.id],
    )
    bump_versions(db, "id = ?", row.id)


def set_deleted(db: Db, row: GameRow, deleted: bool) -> None:
    db.execute("UPDATE games SET deleted = ? WHERE id = ?", [deleted, row.id])
    bump_versions(db, "id = ?", row.id)
    _bump_previous_game(db, row.id)


def rebuild_results(db: Db) -> None:
    """Work out every game's results from its log again. An upgrade may have corrected a score."""
    for found in db.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE batch = ''").fetchall():
        _save_results(db, load(db, GameRow(*found)))

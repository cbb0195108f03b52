"""Starting, finding and changing a game."""

from typing import NamedTuple

from scorebook.rules import names
from scorebook.rules.changes import Answer, Change, End, Reopen, Reseat, Undo
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.people import Join, TakeOver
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


def current(db: Db, book: int, kind: str | None = None, title: str | None = None) -> GameRow | None:
    """The game last played at the table. Correcting an old one does not make it current."""
    latest = """deleted = 0 AND kind = coalesce(?, kind)
                AND title = coalesce(?, title) COLLATE NOCASE
                ORDER BY played_at DESC, id DESC"""
    return _first_row(db, book, latest, kind, title)


def next_games(db: Db, row: GameRow) -> list[GameRow]:
    """The games in play that were started straight after this one."""
    found = db.execute(
        f"""SELECT {GAME_COLUMNS} FROM games
            WHERE follows = ? AND playing AND NOT deleted ORDER BY id""",
        [row.id],
    )
    return [GameRow(*each) for each in found]


def newer_game(db: Db, game: StoredGame) -> GameRow | None:
    """The game in play that a phone which still shows `game` should be told about."""
    if not game.sheet.playing:
        return next(reversed(next_games(db, game.row)), None)
    # If other people started it and this game has gone on since, they are simply another table.
    return _first_row(
        db,
        game.row.book,
        """deleted = 0 AND playing = 1 AND started_at > 0 AND id > ?2 AND (
               started_at > (SELECT played_at FROM games WHERE id = ?2)
               OR EXISTS (SELECT 1 FROM results theirs JOIN results ours USING (player_id)
                          WHERE theirs.game_id = games.id AND ours.game_id = ?2)
           ) ORDER BY +id DESC""",
        game.row.id,
    )


def load(db: Db, row: GameRow) -> StoredGame:
    game_log = log.load(db, row.id, row.kind)
    steps = game_log.steps()
    return StoredGame(row, game_log, steps, tally(steps[-1].record))


def start(db: Db, book: int, card: Scorecard, follows: GameRow | None = None) -> None:
    """Begin a game at the table."""
    follows = follows or current(db, book)
    player_ids = players.ids_for(db, book, card.sheet.record)
    db.conn.executemany(
        "UPDATE players SET retired = 0 WHERE id = ?", [[id] for id in player_ids.values()]
    )
    game_id = insert(db, book, card, player_ids)
    db.execute(
        "UPDATE games SET follows = :follows, started_at = :now, played_at = :now WHERE id = :id",
        {"follows": follows and follows.id, "now": now(), "id": game_id},
    )
    _bump_earlier_games(db, game_id)


def _bump_earlier_games(db: Db, game_id: int) -> None:
    """The page of the previous game, and of any unfinished one, links here during this game."""
    bump_versions(
        db,
        """(book_id, batch, deleted, playing) = (SELECT book_id, '', 0, 1 FROM games WHERE id = ?2)
           AND id != ?2""",
        game_id,
    )
    bump_versions(db, "id = (SELECT follows FROM games WHERE id = ?)", game_id)


def insert(db: Db, book: int, card: Scorecard, player_ids: dict[str, int], batch: str = "") -> int:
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


def apply_change(
    db: Db, game: StoredGame, id: str, change: Change | Undo, seen_version: int = 0
) -> StoredGame:
    """Check a change and store it. A change whose id is already in the log does nothing.

    `seen_version` is the version of the game that the sender was looking at.
    """
    if game.log.has(id):
        return game
    if game.row.deleted:
        raise Refusal("deleted", "This game was deleted. Bring it back to change it.")
    _check_room_in_log(game, change)
    logged = LoggedChange(len(game.log.changes) + 1, id, now(), change)
    after = _undo(game, logged, change) if isinstance(change, Undo) else _make(game, logged, change)
    _save(db, game, after)
    if _is_play(game.sheet, after.sheet, after.log.changes[-1].change):
        _make_current(db, after.row, seen_version)
    # New names are loaded again, so that they are spelled as the book spells them.
    return load(db, after.row) if isinstance(change, Reseat | Join | TakeOver) else after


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
    if game.log.has_undone(undo.change):  # Two phones took back the same change.
        return _with_logged(game, logged._replace(change=None), game.steps, game.sheet)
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
    db.execute("UPDATE games SET version = max(version, ?) WHERE id = ?", [row.version, row.id])
    if results.differ(before.sheet, after.sheet):
        _save_results(db, after)
    if before.sheet.status is not after.sheet.status:
        _bump_earlier_games(db, row.id)


def _is_play(before: Sheet, after: Sheet, change: Change | Undo | None) -> bool:
    """Whether the table is playing this game, as opposed to correcting or ending it."""
    if isinstance(change, Answer):
        return before.playing is not None and change.round == before.playing.number
    return isinstance(change, Reopen | Undo) and after.playing is not None


def _make_current(db: Db, row: GameRow, seen_version: int) -> None:
    """A late tap, made before the current game began, does not take the book back to this one.

    Versions are times, and starting a game raises those of the games in play.
    """
    db.execute(
        """UPDATE games SET played_at = :now WHERE id = :id AND (
               SELECT id = :id OR started_at <= :seen FROM games
               WHERE book_id = :book AND batch = '' AND deleted = 0
               ORDER BY played_at DESC, id DESC LIMIT 1)""",
        {"now": now(), "id": row.id, "seen": seen_version, "book": row.book},
    )


def _save_results(db: Db, game: StoredGame) -> None:
    player_ids = players.ids_for(db, game.row.book, game.sheet.record)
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


def live_copy(db: Db, row: GameRow) -> GameRow | None:
    """Another copy of this game that is in the book, because it was deleted and imported again."""
    same_game = """deleted = 0 AND id != ?2 AND coalesce(original_uid, uid)
                   = (SELECT coalesce(original_uid, uid) FROM games WHERE id = ?2)"""
    return _first_row(db, row.book, same_game, row.id)


def set_deleted(db: Db, row: GameRow, deleted: bool) -> None:
    if not deleted and live_copy(db, row):
        raise Refusal(
            "twice", "This game was imported again, so it is in the book. Delete that copy first."
        )
    db.execute("UPDATE games SET deleted = ? WHERE id = ?", [deleted, row.id])
    bump_versions(db, "id = ?", row.id)
    _bump_earlier_games(db, row.id)


def rebuild_results(db: Db) -> None:
    """Work out every game's results from its log again. An upgrade may have corrected a score."""
    for found in db.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE batch = ''").fetchall():
        _save_results(db, load(db, GameRow(*found)))

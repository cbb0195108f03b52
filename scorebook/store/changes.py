"""Checking a change to a game, and storing it."""

from scorebook.rules import names
from scorebook.rules.changes import Answer, Change, End, Reopen, Reseat, Rewrite, Undo
from scorebook.rules.people import Join, TakeOver
from scorebook.rules.phrase import Refusal
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import tally
from scorebook.rules.validate import validate_change
from scorebook.store import games, log, money_edits
from scorebook.store.connection import Db, Moment, now
from scorebook.store.games import StoredGame
from scorebook.store.log import Log, LoggedChange, Step
from scorebook.store.money_edits import EditKind
from scorebook.store.results import Results

MAX_CHANGES = 10_000


def apply_change(
    db: Db,
    game: StoredGame,
    id: str,
    change: Change | Rewrite | Undo | None,
    seen_version: int = 0,
    when: Moment | None = None,
) -> StoredGame:
    """Check a change and store it. A change whose id is already in the log does nothing.

    `seen_version` is the version of the game that the sender was looking at. With no change,
    only the id is logged.
    """
    if game.log.has(id):
        return game
    if game.row.deleted:
        raise Refusal("deleted", "This game was deleted. Bring it back to change it.")
    _check_room_in_log(game, change)
    when = when or Moment.now()
    logged = LoggedChange(len(game.log.changes) + 1, id, when.by_phone, None)
    after = _undo(game, logged, change) if isinstance(change, Undo) else _make(game, logged, change)
    _save(db, game, after, when)
    if _is_play(game.sheet, after.sheet, after.log.changes[-1].change):
        # Starting a game raises the versions of those in play. So a tap on a page from before the
        # current game began does not take the book back to this one.
        is_up_to_date = seen_version >= game.row.version
        games.mark_played(db, game.row.book, game.row.id, when.by_server, is_up_to_date)
    # New names are loaded again, so that they are spelled as the book spells them.
    return games.load(db, after.row) if isinstance(change, Reseat | Join | TakeOver) else after


def _check_room_in_log(game: StoredGame, change: object) -> None:
    ends_the_game = isinstance(change, End) and game.sheet.playing is not None
    if len(game.log.changes) >= MAX_CHANGES and not ends_the_game:
        raise Refusal(
            "limit",
            "A game can have %(limit)s changes at most. End it and start another.",
            limit=MAX_CHANGES,
        )


def _make(game: StoredGame, logged: LoggedChange, change: Change | Rewrite | None) -> StoredGame:
    accepted = validate_change(game.sheet, change, logged.number) if change else None
    if accepted is None:
        return _with_logged(game, logged, game.steps, game.sheet)
    logged = logged._replace(change=accepted.change)
    steps = (*game.steps, Step(logged, accepted.sheet.record))
    return _with_logged(game, logged, steps, accepted.sheet)


def _undo(game: StoredGame, logged: LoggedChange, undo: Undo) -> StoredGame:
    if game.log.has_undone(undo.change):  # Two phones took back the same change.
        return _with_logged(game, logged, game.steps, game.sheet)
    if len(game.steps) == 1 or game.steps[-1].logged.id != undo.change:
        raise Refusal("stale", "Nothing was undone, because another phone changed the game first.")
    steps = game.steps[:-1]
    # Two of the earlier players may have been merged since, and one person cannot have two seats.
    names.clean_players(steps[-1].record.players)
    return _with_logged(game, logged._replace(change=undo), steps, tally(steps[-1].record))


def _with_logged(
    game: StoredGame, logged: LoggedChange, steps: tuple[Step, ...], sheet: Sheet
) -> StoredGame:
    version = max(game.row.version + 1, now())
    row = game.row._replace(version=version, rules=sheet.record.rules.as_text())
    return StoredGame(row, Log(game.log.start, (*game.log.changes, logged)), steps, sheet)


def _save(db: Db, before: StoredGame, after: StoredGame, when: Moment) -> None:
    """Write the newest change of `after`, and everything that is worked out from the log."""
    row, logged = after.row, after.log.changes[-1]
    log.append(db, row.book, row.id, logged)
    db.execute("UPDATE games SET version = max(version, ?) WHERE id = ?", [row.version, row.id])
    is_mid_round = _is_mid_round(before.sheet, after.sheet, logged.change)
    if not is_mid_round and Results.of(before.sheet) != Results.of(after.sheet):
        nets = money_edits.nets(db, row.id)
        games.save_results(db, after)
        # A game that is finished for the first time, a day late, has not been edited.
        is_edit = before.sheet.has_result and row.is_old_or_paid(when.date)
        if is_edit or money_edits.any_for(db, row.id):
            what = EditKind.REOPENED if after.sheet.playing else EditKind.CHANGED
            money_edits.note(db, row.id, when.date, what, nets)
    if before.sheet.status is not after.sheet.status:
        games.bump_earlier_games(db, row.id)


def _is_mid_round(before: Sheet, after: Sheet, change: Change | Undo | None) -> bool:
    """Most taps answer the round in play and leave it in play, so they change no result."""
    if not (isinstance(change, Answer) and before.playing and after.playing):
        return False
    return before.playing.number == change.round == after.playing.number


def _is_play(before: Sheet, after: Sheet, change: Change | Undo | None) -> bool:
    """Whether the table is playing this game, as opposed to correcting or ending it."""
    if isinstance(change, Answer):
        return before.playing is not None and change.round == before.playing.number
    return isinstance(change, Reopen | Undo) and after.playing is not None

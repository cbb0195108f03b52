"""Checking a change to a game, and storing it."""

from scorebook.rules import names
from scorebook.rules.changes import Answer, Change, End, Reopen, Replace, Reseat, Rewrite, Undo
from scorebook.rules.people import Join, TakeOver
from scorebook.rules.phrase import Refusal
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import tally
from scorebook.rules.validate import lines_before, validate_change
from scorebook.store import games, log, money_edits, players
from scorebook.store.connection import Db, Moment, now
from scorebook.store.games import StoredGame
from scorebook.store.log import LoggedChange, Step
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
    more_follow: bool = False,
) -> StoredGame:
    """Check a change and store it. A change whose id is already in the log does nothing.

    `seen_version` is the version of the game that the sender was looking at. With no change,
    only the id is logged. With `more_follow`, the results of a game that stays in play are left
    for the caller to save once, since working them out takes longer with every round.
    """
    if game.log.has(id):
        return game
    if game.row.deleted:
        raise Refusal("deleted", "This game was deleted. Bring it back to change it.")
    _check_room_in_log(game, change)
    when = when or Moment.now()
    logged = LoggedChange(len(game.log.changes) + 1, id, when.by_phone, None)
    after = _undo(game, logged, change) if isinstance(change, Undo) else _make(game, logged, change)
    log.append(db, game.row.book, game.row.id, after.log.changes[-1])
    db.execute(
        "UPDATE games SET version = max(version, ?) WHERE id = ?", [after.row.version, game.row.id]
    )
    if not (more_follow and game.sheet.playing and after.sheet.playing):
        _save_results(db, game, after, when)
    if unseated := set(game.sheet.players) - set(after.sheet.players):
        players.note_unseated(db, game.row.book, unseated)
    if _is_play(game.sheet, after.sheet, after.log.changes[-1].change):
        # Starting a game raises the versions of those in play. So a tap on a page from before the
        # current game began does not take the book back to this one.
        is_up_to_date = seen_version >= game.row.version
        games.mark_played(db, game.row.book, game.row.id, when.by_server, is_up_to_date)
    # New names are loaded again, so that they are spelled as the book spells them.
    has_names = isinstance(change, Reseat | Join | TakeOver | Replace)
    return games.load(db, after.row) if has_names else after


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
    last = game.steps[-1].logged
    if len(game.steps) == 1 or last.id != undo.change:
        if game.log.has_undone(undo.change):  # Two phones took back the same change.
            return _with_logged(game, logged, game.steps, game.sheet)
        raise Refusal("stale", "Nothing was undone, because another phone changed the game first.")
    steps = game.steps[:-1]
    # Two of the earlier players may have been merged since, and one person cannot have two seats.
    names.clean_players(steps[-1].record.players)
    sheet = tally(steps[-1].record, lines_before(game.sheet, last.change))
    return _with_logged(game, logged._replace(change=undo), steps, sheet)


def _with_logged(
    game: StoredGame, logged: LoggedChange, steps: tuple[Step, ...], sheet: Sheet
) -> StoredGame:
    version = max(game.row.version + 1, now())
    row = game.row._replace(version=version, rules=sheet.record.rules.as_text())
    return StoredGame(row, game.log.followed_by(logged), steps, sheet)


def _save_results(db: Db, before: StoredGame, after: StoredGame, when: Moment) -> None:
    """Write everything that is worked out from the log."""
    row, logged = after.row, after.log.changes[-1]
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

"""Telling that two phones have each kept the same game."""

from scorebook.rules.sheet import Sheet
from scorebook.store import games
from scorebook.store.connection import Db
from scorebook.store.games import GAME_COLUMNS, GameRow, StoredGame

# Two phones at one table tap Play again within this time of each other.
_SAME_DEAL_MILLISECONDS = 10 * 60_000
# A game in play may have gone on for this long, on a phone that has lost the server.
_UNHEARD_MILLISECONDS = 60 * 60_000


def find(db: Db, ours: StoredGame, follows: GameRow | None, seen_version: int) -> GameRow | None:
    """The book's other copy of a game that has just arrived, if it seems to have one.

    `follows` is the game on which Play again was tapped. A game that came after that one, and had
    already finished in its `seen_version`, was known to the phone and so is not this one.
    """
    found = db.execute(
        f"""WITH ours (kind_of_game, began, ended, browser) AS (
                SELECT kind, started_at, played_at, begun_by FROM games WHERE id = :id)
            SELECT {GAME_COLUMNS},
                   started_at <= ended AND began <= played_at AND begun_by != browser AS overlaps,
                   playing AND began - played_at BETWEEN 0 AND :unheard AND begun_by != browser
                       AS may_overlap,
                   follows = :follows AND (playing OR follows_version >= :seen) AS is_rematch,
                   abs(started_at - began) AS apart
            FROM games, ours
            WHERE book_id = :book AND batch = '' AND deleted = 0 AND NOT damaged
              AND kind = kind_of_game AND id != :id AND id IS NOT :follows
              AND (overlaps OR may_overlap OR is_rematch)
            ORDER BY apart, id""",
        {
            "id": ours.row.id,
            "book": ours.row.book,
            "follows": follows.id if follows else None,
            "seen": seen_version,
            "unheard": _UNHEARD_MILLISECONDS,
        },
    )
    record = ours.sheet.record
    for *columns, overlaps, may_overlap, is_rematch, apart in found.fetchall():
        theirs = games.load(db, GameRow(*columns))
        begun = theirs.log.start.record
        is_same_table = set(begun.players) == set(record.players)
        is_same_deal = is_rematch and apart < _SAME_DEAL_MILLISECONDS
        if record.rounds_started:
            # A clock that was put right before the phone sent makes its times useless.
            began_alike = is_rematch and _same_first_round(ours.sheet, theirs.sheet)
            goes_on = may_overlap and _begins_with(ours.sheet, theirs.sheet)
            is_twin = is_same_table and (overlaps or goes_on or is_same_deal or began_alike)
        else:
            # With nothing to lose, it gives way to a rematch even if someone has sat in there.
            is_next = is_same_deal or (is_rematch and theirs.sheet.playing)
            is_twin = begun.rules == record.rules and (is_next or (overlaps and is_same_table))
        if is_twin:
            return theirs.row
    return None


def _begins_with(sheet: Sheet, part: Sheet) -> bool:
    answers = part.record.round(1).answers
    return bool(answers) and answers.items() <= sheet.record.round(1).answers.items()


def _same_first_round(one: Sheet, other: Sheet) -> bool:
    if not (one.scored_lines and other.scored_lines):
        return False
    return _first_scores(one) == _first_scores(other)


def _first_scores(sheet: Sheet) -> dict[str, int]:
    return dict(zip(sheet.players, sheet.scored_lines[0].scores, strict=True))

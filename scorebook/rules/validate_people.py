"""Checking the changes by which people come and go."""

from dataclasses import replace

from scorebook.rules.names import clean_players, identity
from scorebook.rules.people import Join, PeopleChange, SetPresence, TakeOver
from scorebook.rules.phrase import InvalidRound, Refusal, stale_refusal
from scorebook.rules.record import partners_refusal
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import dealers_to_store, tally


def check_people_change(sheet: Sheet, change: PeopleChange) -> PeopleChange | None:
    seats = len(sheet.players) + (1 if isinstance(change, Join) else 0)
    is_current = change.round == sheet.round_for_people and change.deal == sheet.record.reseat_id
    if not (is_current and change.seat in range(seats)):
        raise stale_refusal()
    if sheet.too_late_for_people:
        raise Refusal("last-round", "The last round is already being played, so no round is left.")
    if isinstance(change, TakeOver):
        return _check_take_over(sheet, change)
    if sheet.game.partners:
        raise partners_refusal()
    if isinstance(change, Join):
        return _check_join(sheet, change)
    # After a replay, the round in play can come before one that someone is already out of.
    lineups = sheet.record.lineup(change.round), sheet.next_lineup
    if all(lineup.presence[change.seat] == change.presence for lineup in lineups):
        return None
    _try_out(sheet, change, sheet.players[change.seat])
    return change


def _check_join(sheet: Sheet, change: Join) -> Join:
    (name,) = change.players
    # Someone who once stood in may join, under the spelling that the game already has.
    name = _known_spelling(sheet, name)
    clean_players([*sheet.players, name])
    change = replace(change, players=[name], dealers=())
    after = _try_out(sheet, change, name)
    # The round in play keeps its dealer too, though the newcomer may sit just before them.
    wanted = [
        line.deal.dealer + (1 if line.deal.dealer >= change.seat else 0) for line in sheet.lines
    ]
    return replace(change, dealers=dealers_to_store(after, wanted))


def _check_take_over(sheet: Sheet, change: TakeOver) -> TakeOver:
    name = _known_spelling(sheet, change.players[0])
    change = replace(change, players=[name])
    if change.owns:
        clean_players([*sheet.players[: change.seat], name, *sheet.players[change.seat + 1 :]])
    _try_out(sheet, change, name)
    return change


def _known_spelling(sheet: Sheet, name: str) -> str:
    return next((each for each in sheet.record.people if identity(each) == identity(name)), name)


def _try_out(sheet: Sheet, change: SetPresence | Join | TakeOver, name: str) -> Sheet:
    """The sheet after the change. A refusal names the person that the change is about."""
    try:
        return tally(change.apply(sheet.record, 0))
    except InvalidRound as refusal:
        raise Refusal(
            refusal.code,
            "That changes the round in play. %(why)s Correct that first, or deal again.",
            why=refusal.phrase,
        ) from None
    except Refusal as refusal:
        raise refusal.at(change.round, name) from None

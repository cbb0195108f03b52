"""Choosing who plays the next game."""

from collections.abc import Sequence
from contextlib import suppress

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules.phrase import Refusal
from scorebook.rules.record import Record, new_record
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import first_dealer
from scorebook.store import games, players, tables
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import form_page, people_named
from scorebook.web.forms.once import submit_once
from scorebook.web.game.new_game import start_game

blueprint = Blueprint("next_game", __name__)


def staying(sheet: Sheet) -> list[str]:
    """Those who were holding cards at the end."""
    return list(sheet.lineup.playing.values())


def rematch(sheet: Sheet, people: Sequence[str]) -> Record:
    """A newcomer takes a seat that has come free. The deal passes on from the last dealer."""
    newcomers = [name for name in people if name not in sheet.lineup.holders]
    # Someone who sat out and took another's cards keeps the seat that they played in.
    seated = (*enumerate(sheet.lineup.holders), *sheet.lineup.playing.items())
    kept = {name: seat for seat, name in seated if name in people}
    by_seat = {}
    for seat, name in enumerate(sheet.lineup.holders):
        if kept.get(name) == seat or newcomers:
            by_seat[seat] = name if kept.get(name) == seat else newcomers.pop(0)
    by_seat |= dict(enumerate(newcomers, len(sheet.players)))
    game, lines = sheet.game, sheet.scored_lines
    game.check_seats(len(by_seat))
    due = lines[-1].deal.dealer + 1 if lines else first_dealer(sheet.record)
    dealer = next((index for index, seat in enumerate(by_seat) if seat >= due), 0)
    rules = sheet.record.rules
    # If a list of hands is now too large, it is kept, and each hand shrinks as it is dealt.
    with suppress(Refusal):
        rules = game.rules(len(by_seat), base=rules)
    return new_record(game, rules, tuple(by_seat.values()), dealer)


def start_next(db: Db, last: StoredGame, chosen: Sequence[str]) -> str:
    """Phones that choose the same people land in one next game."""
    record = rematch(last.sheet, chosen)
    for row in games.next_games(db, last.row):
        begun = services().games.get(db, row).game.log.start.record
        if (begun.rules, begun.players) == (record.rules, record.players):
            return url_for("game.show", uid=row.uid)
    return start_game(db, access.book(), record, last.row.game_name, follows=last.row)


@blueprint.route("/g/<uid>/next", methods=["GET", "POST"])
def choose(uid: str) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    sheet = game.sheet
    with store().read() as db:
        retired = players.retired_in(db, game.row.id)
        waiting, others = tables.waiting(db, game.row)
        newer = tables.neighbours(db, game).newer
    stay = [name for name in staying(sheet) if name not in retired]
    at_table = list(dict.fromkeys([*sheet.players, *stay]))
    waiting, others = ([name for name in each if name not in stay] for each in (waiting, others))
    by_place = [
        sheet.lineup.holders[seat] for side in sheet.standings() for seat in sheet.sides[side]
    ]
    last_placed = [name for name in by_place if name in stay][-1:] if sheet.has_result else []
    # If a seat has come free, nobody need give theirs up.
    leaving = last_placed if len(stay) == len(sheet.players) else []
    swapped = [*(name for name in stay if name not in leaving), *waiting[:1]]

    def start(db: Db) -> str:
        chosen = request.form.getlist("swapped" if "swap" in request.form else "player")
        if "swap" not in request.form and request.form.get("name", "").strip():
            chosen.append(request.form["name"])
        people = [
            players.book_spelling(db, game.row.book, name) for name in people_named(db, chosen)
        ]
        return start_next(db, access.cached_game(uid, db).game, people)

    return form_page(
        "game/next_game.html",
        lambda: submit_once(start),
        game=game,
        chosen=request.form.getlist("player") if request.method == "POST" else stay,
        at_table=at_table,
        waiting=waiting + others,
        newer=newer,
        retired=retired,
        leaving=leaving,
        swapped=swapped if waiting and len(swapped) in sheet.game.seats else [],
    )

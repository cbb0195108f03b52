"""People come and go during a game: sitting out, coming back, leaving, joining and taking over."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, IntegerField, StringField
from wtforms.validators import Optional

from scorebook.rules.changes import End
from scorebook.rules.ids import game_uid
from scorebook.rules.lineup import Presence
from scorebook.rules.names import clean_name
from scorebook.rules.numbers import Tenths
from scorebook.rules.people import Join, PeopleChange, SetPresence, TakeOver
from scorebook.rules.phrase import Refusal, stale_refusal
from scorebook.rules.sheet import Sheet
from scorebook.rules.stakes import net_so_far
from scorebook.store import players
from scorebook.store.changes import apply_change
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.calendar import this_moment
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, form_page, people_named
from scorebook.web.forms.once import submission_id, submit_once
from scorebook.web.game.next_game import start_next
from scorebook.web.game.save import save_edit

blueprint = Blueprint("people", __name__)

_PRESENCES = {"sit-out": Presence.OUT, "come-back": Presence.IN, "leave": Presence.LEFT}
_STARTS = ("join-zero", "join-last", "join-average")


class PeopleForm(Form):
    do = choice_field(*_PRESENCES, *_STARTS, "stand-in", "take-over", "take-back", "settle")
    player = HiddenField()  # Whose page it was, in case the seats have changed since.
    totals = HiddenField()  # The totals that the starting scores on the page came from.
    known = StringField()
    name = StringField()
    after = IntegerField(validators=[Optional()])

    def newcomer(self) -> str:
        if (self.name.data or "").strip() and self.known.data:
            raise Refusal("two-names", "Choose a name or type one, but not both.")
        return clean_name(self.known.data or self.name.data or "")


@blueprint.route("/g/<uid>/people/<int:seat>", methods=["GET", "POST"])
def edit(uid: str, seat: int) -> ResponseReturnValue:
    game = access.cached_game(uid).game
    if seat >= len(game.sheet.players):
        abort(404)
    form = PeopleForm(player=game.sheet.players[seat], after=seat)

    def make_change(db: Db, game: StoredGame) -> PeopleChange:
        form.check()
        sheet, do = game.sheet, form.do.data or ""
        round, deal_id = sheet.round_for_people, sheet.record.reseat_id
        if round is None:
            raise Refusal("over", "The game is over. Reopen it to play on.")
        if sheet.players[seat : seat + 1] != (form.player.data,):
            raise stale_refusal()
        if do in _PRESENCES:
            return SetPresence(round, deal_id, seat, _PRESENCES[do])
        if do == "take-back":
            return TakeOver(round, deal_id, seat, [sheet.players[seat]], owns=False)
        name = players.book_spelling(db, game.row.book, *people_named(db, [form.newcomer()]))
        if do in _STARTS:
            if do != "join-zero":
                _check_totals_are_known(sheet, form.totals.data)
            after = seat if form.after.data is None else form.after.data
            return Join(round, deal_id, after + 1, [name], starting_scores(sheet)[do])
        return TakeOver(round, deal_id, seat, [name], owns=do == "take-over")

    def settle(db: Db) -> str:
        """End the game for all, and start the next with those who stay."""
        form.check()
        game = access.cached_game(uid, db).game
        sheet = game.sheet
        is_same_player = sheet.players[seat : seat + 1] == (form.player.data,)
        if not is_same_player or form.totals.data != _totals_mark(sheet):
            raise stale_refusal()
        stay = [name for at, name in sheet.next_lineup.playing.items() if at != seat]
        was_playing = sheet.playing is not None
        game = apply_change(db, game, submission_id(), End(), when=this_moment())
        if was_playing and len(stay) in sheet.game.seats:
            start_next(db, game, stay)
        return url_for("money.index")

    sheet = game.sheet
    lineup = sheet.record.lineup(sheet.round_for_people or len(sheet.lines))
    with store().read() as db:
        known = players.active_names(db, game.row.book)
    return form_page(
        "game/people.html",
        lambda: submit_once(settle) if form.do.data == "settle" else save_edit(uid, make_change),
        game=game,
        form=form,
        seat=seat,
        lineup=lineup,
        known=[name for name in known if name not in sheet.players and name not in lineup.holders],
        starts=starting_scores(sheet),
        net=net_so_far(sheet).get(sheet.players[seat]),
        totals=_totals_mark(sheet),
        step=request.args.get("step"),
    )


def _totals_mark(sheet: Sheet) -> str:
    """A hash, because the rules may hide the totals."""
    return game_uid(repr([sheet.totals, sheet.places, sheet.record.rules]))


def _check_totals_are_known(sheet: Sheet, shown: str | None) -> None:
    if sheet.playing and sheet.playing.cards_are_played:
        raise Refusal(
            "too-early", "To start on last place’s total or the average, finish this round first."
        )
    if shown != _totals_mark(sheet):
        raise stale_refusal()


def starting_scores(sheet: Sheet) -> dict[str, Tenths]:
    """The average is rounded down to the unit that the game is scored in."""
    totals = [sheet.totals[side] for side in sheet.standings()]
    unit = 1 if sheet.has_tenths else 10
    average = sum(totals) // (len(totals) * unit) * unit
    return {"join-zero": 0, "join-last": totals[-1], "join-average": average}

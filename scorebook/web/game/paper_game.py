"""Entering a game that was kept on paper, as its final totals."""

import secrets
from collections.abc import Sequence

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.games.base import GameType, side_name
from scorebook.rules.ids import game_uid
from scorebook.rules.lineup import MOST_COLUMNS
from scorebook.rules.money import read_amount
from scorebook.rules.numbers import Tenths, write_number
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import read_points
from scorebook.rules.record import final_totals
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import games, history, players
from scorebook.store.connection import Db
from scorebook.store.history import GameFilter
from scorebook.web.core import access
from scorebook.web.core.calendar import today
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, form_page, past_date, people_named
from scorebook.web.forms.once import submit_once
from scorebook.web.forms.suggestions import suggest, usual_for

blueprint = Blueprint("paper_game", __name__)


class PaperForm(Form):
    date = StringField()
    title = StringField()
    stake = StringField()
    is_another = HiddenField()  # The table has been told that the book has a game just like it.
    wins = choice_field("", "highest", "lowest", default="")


@blueprint.route("/paper", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """The address says which game it is. Apart from the stake, it has the book's usual rules."""
    book = access.book()
    with store().read() as db:
        suggested = suggest(db, book, request.args.get("game"))
        usual = usual_for(db, book, suggested.chosen)
    game, usual_rules = usual.game, usual.game.defaults | dict(usual.rules)
    form = PaperForm(
        date=today(),
        title=usual.title,
        stake=usual_rules["stake"],
        wins=usual_rules.get("wins", ""),
    )
    seated = [*usual.seated, *[""] * MOST_COLUMNS]
    rows = [
        (
            request.form.get(f"player-{seat + 1}", seated[seat]),
            request.form.get(f"total-{seat + 1}", ""),
        )
        for seat in range(game.seats[-1])
    ]

    def save(db: Db) -> str:
        form.check()
        filled = [(name, total) for name, total in rows if name.strip() or total.strip()]
        people = people_named(db, [name for name, _ in filled])
        stake = read_amount((form.stake.data or "").strip() or "0", book.currency)
        chosen = {"stake": write_number(stake, 2)} | (
            {"wins": form.wins.data} if "wins" in usual_rules and form.wins.data else {}
        )
        game.check_seats(len(people))
        rules = game.rules(game.table_size_for(usual_rules, len(people)), chosen, base=usual_rules)
        record = final_totals(
            game, rules, people, _totals(game, people, [total for _, total in filled])
        )
        name = game.read_name(form.title.data or "")
        uid, date = game_uid(secrets.token_hex(16)), past_date(form.date.data or "")
        card = Scorecard(uid, date, "", "", tally(record), name)
        _check_is_new(db, card, form)
        games.insert(db, book.id, games.NewGame.of(card), players.ids_for(db, book.id, record))
        return url_for("game.show", uid=card.uid)

    return form_page(
        "game/paper_game.html",
        lambda: submit_once(save),
        form=form,
        suggested=suggested,
        usual=usual,
        rows=rows,
    )


def _check_is_new(db: Db, card: Scorecard, form: PaperForm) -> None:
    """Two people may each type in the same sheet, which would double its money."""
    same_day = GameFilter(access.book().id, None, card.sheet.game.name, card.date, card.date)
    totals = dict(zip(map(names.identity, card.sheet.players), card.sheet.totals, strict=True))
    for _, results in history.finished_games(db, same_day):
        is_alike = totals == {names.identity(each.player): each.total for each in results}
        if is_alike and not form.is_another.data:
            form.is_another.data = "yes"
            raise Refusal(
                "repeat",
                "The book already has a game of that date with these totals. "
                "If this is another, add it again.",
            )


def _totals(game: GameType, people: Sequence[str], typed: Sequence[str]) -> list[Tenths]:
    """Partners have one total, which may be written beside either of them or both."""
    totals = []
    for seats in game.sides(len(people)):
        try:
            given = {read_points(typed[seat]) for seat in seats if typed[seat].strip()}
            if len(given) != 1:
                raise Refusal(
                    "total",
                    Phrase("Partners have one total.")
                    if given
                    else Phrase("The total is missing."),
                )
        except Refusal as refusal:
            name = side_name(people, seats)
            raise Refusal(
                refusal.code, "%(player)s: %(reason)s", player=name, reason=refusal.phrase
            ) from None
        totals.append(given.pop())
    return totals

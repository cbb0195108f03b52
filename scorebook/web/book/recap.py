"""One page about an evening or a range of dates, to send to the family chat."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorebook.files.dates import read_date
from scorebook.highlights import highlights
from scorebook.rules.money import payments
from scorebook.rules.phrase import Refusal
from scorebook.stats import Sort
from scorebook.store import balances, history, standings
from scorebook.store.connection import Db
from scorebook.store.evenings import Evenings
from scorebook.store.history import GameFilter
from scorebook.store.standings import Season
from scorebook.web.book.standings import asked_season, season_table
from scorebook.web.book.standings_table import standings_table
from scorebook.web.core import access
from scorebook.web.core.calendar import utc_offset
from scorebook.web.core.services import store
from scorebook.web.forms import game_filter
from scorebook.web.forms.chosen_games import kind_of

blueprint = Blueprint("recap", __name__)


def _chosen_games(db: Db, season: Season | None) -> GameFilter:
    """They are always of every kind."""
    book = access.book().id
    if season or {"since", "until", "period"} & request.args.keys():
        dates = season.filter if season else game_filter.read_filter()
        return GameFilter(book, since=dates.since, until=dates.until)
    evenings = Evenings(db, book, utc_offset())
    day = read_date(request.args["evening"]) if "evening" in request.args else evenings.latest()
    return evenings.filter(day) if day else GameFilter(book)


@blueprint.get("/recap")
def index() -> ResponseReturnValue:
    book, asked = access.book().id, game_filter.filter_args()
    with store().read() as db:
        season = asked_season(standings.seasons(db, book))
        try:
            filter = _chosen_games(db, season)
        except Refusal as refusal:
            return render_template("book/recap.html", error=refusal.phrase, asked=asked), 422
        table = standings_table(db, filter, Sort(season.sort) if season else Sort.WON)
        deciding = season_table(db, season) if season else table
        people = {row.sums.player for row in table.rows}
        # They are the payments that Money suggests, so the two pages never pair people differently.
        owing = payments(balances.in_book(db, book))
        return render_template(
            "book/recap.html",
            season=season,
            kind=season and kind_of(season.filter),
            table=table,
            deciding=deciding,
            highlights=highlights(history.finished_games(db, filter)),
            owing=[each for each in owing if people & {each.payer, each.payee}],
            asked=asked,
        )

"""Who is ahead over a range of dates, and the ranges that are kept under a name."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from scorebook.rules.phrase import Refusal
from scorebook.stats import Sort
from scorebook.store import standings
from scorebook.store.connection import Db
from scorebook.store.standings import Season
from scorebook.web.book.standings_table import StandingsTable, standings_table
from scorebook.web.core import access
from scorebook.web.core.calendar import today
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form
from scorebook.web.forms.chosen_games import choose_games, kind_of
from scorebook.web.forms.once import submit_once

blueprint = Blueprint("standings", __name__)


class SeasonForm(Form):
    name = StringField()


def _sort(usual: str = Sort.WON) -> Sort:
    asked = request.args.get("sort", usual)
    return Sort(asked) if asked in list(Sort) else Sort.WON


def season_table(db: Db, season: Season) -> StandingsTable:
    """It is worked out afresh, so that champions follow corrections and merges."""
    return standings_table(db, season.filter, Sort(season.sort))


def asked_season(seasons: list[Season]) -> Season | None:
    season = next((each for each in seasons if str(each.id) == request.args.get("season")), None)
    if "season" in request.args and season is None:
        abort(404)
    return season


def standings_page(**more: Any) -> str:
    with store().read() as db:
        filter, _, context = choose_games(db)
        seasons = standings.seasons(db, access.book().id)
        season = asked_season(seasons)
        if season:
            filter, context["kind"] = season.filter, kind_of(season.filter)
        sort = _sort(season.sort if season else Sort.WON)
        return render_template(
            "book/standings/index.html",
            table=filter and standings_table(db, filter, sort),
            season=season,
            season_count=len(seasons),
            **context | more,
        )


def seasons_page() -> str:
    with store().read() as db:
        kept = standings.seasons(db, access.book().id)
        seasons = [(each, season_table(db, each).champions) for each in kept]
    return render_template("book/standings/seasons.html", seasons=seasons)


@blueprint.route("/stats", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    """A POST keeps the range that the address gives."""
    if request.method != "POST":
        return standings_page()

    def keep(db: Db) -> str:
        filter, _, context = choose_games(db)
        if filter is None:
            raise Refusal("dates", context["error"])
        filter = filter._replace(until=filter.until or today())  # Or its champion would change.
        id = standings.keep_season(db, SeasonForm().name.data or "", filter, _sort())
        return url_for("recap.index", season=id)

    try:
        return redirect(submit_once(keep), 303)
    except Refusal as refusal:
        return standings_page(error=refusal.phrase), 422


@blueprint.route("/champions", methods=["GET", "POST"])
def seasons() -> ResponseReturnValue:
    """A POST removes one."""
    if request.method != "POST":
        return seasons_page()

    def remove(db: Db) -> str:
        standings.remove_season(
            db, access.book().id, request.form.get("season", 0, type=int) % 2**53
        )
        return url_for(".seasons")

    return redirect(submit_once(remove), 303)

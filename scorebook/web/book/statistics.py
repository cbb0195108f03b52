"""One player's record, and what costs them most."""

from flask import Blueprint, render_template

from scorebook import stats
from scorebook.rules.games.catalogue import DEFAULT, GAMES
from scorebook.store import history
from scorebook.web.book.standings_table import format_average, format_dates
from scorebook.web.core.services import store
from scorebook.web.forms.chosen_games import choose_games, lowest_wins
from scorebook.web.forms.chosen_player import find_player

blueprint = Blueprint("statistics", __name__)
blueprint.add_app_template_filter(format_average, "average")
blueprint.add_app_template_filter(format_dates, "dates")


@blueprint.get("/stats/<int:id>")
def player(id: int) -> str:
    with store().read() as db:
        person = find_player(db, id)
        filter, kind, context = choose_games(db, id)
        finished = history.finished_games(db, filter._replace(player=id)) if filter else ()
        played = [stats.PlayedGame(row.uid, row.date, results) for row, results in finished]
        lowest = lowest_wins(db, filter) if filter else False
    return render_template(
        "book/statistics/player.html",
        player=person,
        stats=stats.player_stats(played, person.name, lowest) if played else None,
        opponents=stats.head_to_head(GAMES[kind.name] if kind else DEFAULT, played, person.name),
        **context,
    )

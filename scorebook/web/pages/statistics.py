"""The leaderboard, and one player's record."""

from datetime import date, timedelta
from fractions import Fraction
from typing import Any

from flask import Blueprint, render_template

from scorebook import stats
from scorebook.rules.games.base import Game
from scorebook.rules.games.catalogue import DEFAULT, GAMES
from scorebook.rules.numbers import show_score
from scorebook.store import history, players
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms import game_filter
from scorebook.web.pages.players import find_player

blueprint = Blueprint("statistics", __name__)


@blueprint.app_template_filter()
def average(value: Fraction) -> str:
    """Rounds to one decimal. Halves go away from zero, and it never gives -0.0."""
    tenths = int(abs(value) * 10 + Fraction(1, 2))
    return show_score(-tenths if value < 0 else tenths, tenths=True)


def _chosen_games(
    db: Db, player: int | None
) -> tuple[Game, list[stats.PlayedGame], dict[str, Any]]:
    """The chosen kind of game, its results in the chosen period, and the form that chose them."""
    chosen, refusal = game_filter.filter_or_refusal()
    kinds = history.kinds_played(db, access.book().id)
    game = GAMES[(chosen and chosen.kind) or next(iter(kinds), DEFAULT.name)]
    finished = (
        history.finished_games(db, chosen._replace(kind=game.name, player=player)) if chosen else ()
    )
    today = date.today()
    context = {
        "kind": game,
        "kinds": [GAMES[name] for name in GAMES if name in (*kinds, game.name)],
        "asked": game_filter.filter_args() | {"game": game.name},
        "error": refusal and refusal.phrase,
        "this_year": f"{today.year}-01-01",
        "last_month": (today - timedelta(30)).isoformat(),
    }
    return game, [stats.PlayedGame(each.uid, each.date, seats) for each, seats in finished], context


@blueprint.get("/stats")
def index() -> str:
    with store().read() as db:
        game, played, context = _chosen_games(db, None)
        ids = {player.name: player.id for player in players.in_book(db, access.book().id)}
    leaders = stats.leaderboard(game, played)
    return render_template(
        "pages/statistics/index.html", leaders=leaders, ids=ids, count=len(played), **context
    )


@blueprint.get("/stats/<int:id>")
def player(id: int) -> str:
    with store().read() as db:
        person = find_player(db, id)
        game, played, context = _chosen_games(db, id)
    own = (
        each._replace(results=[seat for seat in each.results if seat.player == person.name])
        for each in played
    )
    return render_template(
        "pages/statistics/player.html",
        player=person,
        stats=next(iter(stats.leaderboard(game, own)), None),
        opponents=stats.head_to_head(game, played, person.name),
        **context,
    )

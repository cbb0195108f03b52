"""The leaderboard, and one player's record."""

from datetime import date, timedelta
from fractions import Fraction
from typing import Any, NamedTuple

from flask import Blueprint, render_template

from scorebook import stats
from scorebook.rules.games.base import Game
from scorebook.rules.games.catalogue import DEFAULT, GAMES
from scorebook.rules.numbers import show_score
from scorebook.rules.options import Rules, read_rules
from scorebook.store import history, players
from scorebook.store.connection import Db
from scorebook.store.history import Kind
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


class _Chosen(NamedTuple):
    """The chosen kind of game, its results in the chosen period, and the form that chose them."""

    game: Game
    rules: Rules  # Those of the latest game, which say whether a high total is good.
    played: list[stats.PlayedGame]
    context: dict[str, Any]


def _choose(db: Db, player: int | None) -> _Chosen:
    filter, refusal = game_filter.filter_or_refusal()
    kinds = history.kinds_played(db, access.book().id)
    kind = next(iter(kinds), Kind(DEFAULT.name))
    if filter and filter.kind:
        kind = Kind(
            filter.kind, (filter.title or "") if GAMES[filter.kind].named_by_title else None
        )
    game, finished = GAMES[kind.name], []
    if filter:
        finished = list(
            history.finished_games(
                db, filter._replace(kind=kind.name, title=kind.title, player=player)
            )
        )
    rules = Rules(game.defaults | (read_rules(finished[-1][0].rules) if finished else {}))
    today, order = date.today(), list(GAMES)
    context = {
        "kind": kind,
        "kinds": sorted(
            {kind, *kinds}, key=lambda each: (order.index(each.name), each.title or "")
        ),
        "games": GAMES,
        "lowest_wins": game.lowest_wins(rules),
        "asked": game_filter.filter_args() | {"game": kind.name, "title": kind.title or None},
        "error": refusal and refusal.phrase,
        "this_year": f"{today.year}-01-01",
        "last_month": (today - timedelta(30)).isoformat(),
    }
    played = [stats.PlayedGame(row.uid, row.date, results) for row, results in finished]
    return _Chosen(game, rules, played, context)


@blueprint.get("/stats")
def index() -> str:
    with store().read() as db:
        game, rules, played, context = _choose(db, None)
        ids = {player.name: player.id for player in players.in_book(db, access.book().id)}
    leaders = stats.leaderboard(game, rules, played)
    return render_template(
        "pages/statistics/index.html", leaders=leaders, ids=ids, count=len(played), **context
    )


@blueprint.get("/stats/<int:id>")
def player(id: int) -> str:
    with store().read() as db:
        person = find_player(db, id)
        game, rules, played, context = _choose(db, id)
    own = (
        each._replace(results=[result for result in each.results if result.player == person.name])
        for each in played
    )
    return render_template(
        "pages/statistics/player.html",
        player=person,
        stats=next(iter(stats.leaderboard(game, rules, own)), None),
        opponents=stats.head_to_head(game, played, person.name),
        **context,
    )

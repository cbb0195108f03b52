"""Choosing the games that the standings, or a player's statistics, are about."""

from typing import Any, NamedTuple

from flask import request, url_for

from scorebook.rules.games.catalogue import DEFAULT, GAMES
from scorebook.rules.options import Rules, read_rules
from scorebook.store import history, standings
from scorebook.store.connection import Db
from scorebook.store.history import GameFilter, Kind
from scorebook.web.core import access
from scorebook.web.forms import game_filter


class ChosenGames(NamedTuple):
    filter: GameFilter | None  # It is None if the address was refused.
    kind: Kind | None  # It is None for all kinds together.
    context: dict[str, Any]  # What the template of the chips needs.


def choose_games(db: Db, player: int | None = None) -> ChosenGames:
    """Unless the address names a kind, it is all of them, or the one that `player` played last."""
    book, allow_all = access.book().id, player is None
    filter, refusal = game_filter.filter_or_refusal()
    kinds = history.kinds_played(db, GameFilter(book, player))
    in_range = filter and player and history.kinds_played(db, filter._replace(player=player))
    kind: Kind | None = next(iter(in_range or kinds), Kind(DEFAULT.name))
    if filter and filter.kind:
        kind = kind_of(filter)
    elif allow_all and (len(kinds) > 1 or request.args.get("game") == game_filter.ALL_GAMES):
        kind = None
    name, title = kind or (None, None)
    asked = game_filter.filter_args() | {"game": name or game_filter.ALL_GAMES, "title": title}
    asked = {name: value for name, value in asked.items() if value and name not in ("player", "q")}

    def address(**changes: Any) -> str:
        kept: dict[str, Any] = asked | {name: request.args.get(name) for name in ("sort", "table")}
        return url_for(request.endpoint or "", **(request.view_args or {}), **kept | changes)

    order, shown = list(GAMES), {*kinds, kind} if kind else set(kinds)
    context = {
        "kind": kind,
        "kinds": sorted(shown, key=lambda each: (order.index(each.name), each.game_name or "")),
        "allow_all": allow_all,
        "games": GAMES,
        "periods": game_filter.PERIODS,
        "years": history.years_played(db, book),
        "asked": asked,
        "address": address,
        "error": refusal and refusal.phrase,
    }
    return ChosenGames(
        filter and filter._replace(player=None, search=None, kind=name, game_name=title),
        kind,
        context,
    )


def kind_of(filter: GameFilter) -> Kind | None:
    if filter.kind is None:
        return None
    return Kind(filter.kind, (filter.game_name or "") if GAMES[filter.kind].takes_a_name else None)


def lowest_wins(db: Db, filter: GameFilter) -> bool:
    """The rules of the latest game say whether a high total is good."""
    if filter.kind is None:
        return False
    game = GAMES[filter.kind]
    return game.lowest_wins(Rules(game.defaults | read_rules(standings.latest_rules(db, filter))))

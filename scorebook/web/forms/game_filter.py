"""Choosing games by player, kind and date, for the history, statistics and files."""

from flask import request

from scorebook.files.dates import read_date
from scorebook.rules.games.catalogue import find_game
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Refusal
from scorebook.store.history import GameFilter
from scorebook.web.core import access

NAMES = ("player", "game", "title", "since", "until")


def filter_args() -> dict[str, str]:
    """The filter as the address gives it, for links that must keep it."""
    return {name: value for name in NAMES if (value := request.args.get(name))}


def read_filter() -> GameFilter:
    query = filter_args()
    since, until = (read_date(query[end]) if end in query else None for end in ("since", "until"))
    if since and until and since > until:
        raise Refusal("dates", "The first date is after the last.")
    player = read_number(query.get("player", "0"))
    if player is None:
        raise Refusal("player", "Choose a player.")
    kind = find_game(query["game"]).name if "game" in query else None
    return GameFilter(access.book().id, player, kind, since, until, title=query.get("title"))


def filter_or_refusal() -> tuple[GameFilter | None, Refusal | None]:
    """For a page that shows the filter's form, and so can show a refusal beside it."""
    try:
        return read_filter(), None
    except Refusal as refusal:
        return None, refusal

"""Choosing games by words, player, kind and date, for the history, standings and files."""

import json
from datetime import date, timedelta

from flask import request

from scorebook.files.dates import read_date
from scorebook.rules.games.catalogue import GAMES, find_game
from scorebook.rules.names import MAX_TITLE, clean_text
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store.history import GameFilter
from scorebook.web.core import access
from scorebook.web.core.calendar import today
from scorebook.web.core.language import say

NAMES = ("q", "player", "game", "title", "period", "since", "until")
ALL_GAMES = "all"
# These move with the calendar, so that a bookmark of one stays useful.
PERIODS = {
    "today": Phrase("Today"),
    "week": Phrase("7 days"),
    "month": Phrase("This month"),
    "last-month": Phrase("Last month"),
    "year": Phrase("This year"),
}


def filter_args() -> dict[str, str]:
    """The filter as the address gives it, for links that must keep it."""
    return {name: value for name in NAMES if (value := request.args.get(name))}


def read_filter() -> GameFilter:
    query = filter_args()
    since, until = (read_date(query[end]) if end in query else None for end in ("since", "until"))
    if "period" in query:
        since, until = (each.isoformat() for each in _period(query["period"]))
    if since and until and since > until:
        raise Refusal("dates", "The first date is after the last.")
    player = read_number(query.get("player", "0"))
    if player is None:
        raise Refusal("player", "Choose a player.")
    kind = None if query.get("game", ALL_GAMES) == ALL_GAMES else find_game(query["game"]).name
    search = clean_text(query.get("q", ""), MAX_TITLE) or None
    filter = GameFilter(access.book().id, player, kind, since, until, False, query.get("title"))
    return filter._replace(search=search, kind_names=_kind_names()) if search else filter


def _kind_names() -> str:
    return json.dumps(
        {
            game.name: " ".join([game.name, str(game.title), say(game.title), *game.aliases])
            for game in GAMES.values()
            if not game.takes_a_name
        }
    )


def _period(name: str) -> tuple[date, date]:
    day = date.fromisoformat(today())
    month = day.replace(day=1)
    next_month = (month + timedelta(31)).replace(day=1)
    one_day = timedelta(1)
    periods = {
        "today": (day, day),
        "week": (day - timedelta(6), day),
        "month": (month, next_month - one_day),
        "last-month": ((month - one_day).replace(day=1), month - one_day),
        "year": (date(day.year, 1, 1), date(day.year, 12, 31)),
    }
    if name not in periods:
        raise Refusal("dates", "There is no such period. Choose one, or give dates.")
    return periods[name]


def filter_or_refusal() -> tuple[GameFilter | None, Refusal | None]:
    """For a page that shows the filter's form, and so can show a refusal beside it."""
    try:
        return read_filter(), None
    except Refusal as refusal:
        return None, refusal

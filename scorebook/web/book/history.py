"""A book's front page: the games in play, and then the others by evening."""

from itertools import groupby

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.numbers import show_score
from scorebook.rules.phrase import Phrase
from scorebook.store import games, history, players, tables
from scorebook.store.evenings import Evenings, days_after
from scorebook.web.core import access
from scorebook.web.core.calendar import today, utc_offset
from scorebook.web.core.formatting import STATUSES
from scorebook.web.core.last_list import remember_list
from scorebook.web.core.services import services, store
from scorebook.web.forms import game_filter
from scorebook.web.forms.base import page_number

blueprint = Blueprint("history", __name__)
blueprint.add_app_template_filter(show_score, "score")

_GAMES_TO_SEARCH = 10


@blueprint.get("/")
def index() -> ResponseReturnValue:
    book, deleted = access.book(), "deleted" in request.args
    number, asked = page_number(), game_filter.filter_args()
    chosen, refusal = game_filter.filter_or_refusal()
    with store().read() as db:
        listed, more = (
            history.page(db, chosen._replace(deleted=deleted), number) if chosen else ([], False)
        )
        people = players.in_book(db, book.id)
        just_deleted = games.find(db, book.id, request.args.get("just_deleted", ""))
        unfinished = tables.left_unfinished(db, book.id, today())
        if unfinished:
            access.cached_game(unfinished.uid, db)  # A game that is damaged must not be offered.
        is_front = not (deleted or asked or number > 1)
        on_top = (
            {*tables.being_played(db, book.id), *filter(None, [unfinished])} if is_front else ()
        )
        in_play = [history.listed(db, row) for row in sorted(on_top, reverse=True)]
        # An earlier day's game also keeps its place in its evening.
        others = (game for game in listed if game.row not in on_top or game.row == unfinished)
        grouped = groupby(others, Evenings(db, book.id, utc_offset()).of)
        evenings = [(day, list(its_games)) for day, its_games in grouped]
        can_search = bool(asked) or history.has_at_least(db, book.id, _GAMES_TO_SEARCH)
        damaged = history.damaged_games(db, book.id)
    remember_list(each.row.id for each in listed)
    page = render_template(
        "book/history.html",
        in_play=in_play,
        evenings=evenings,
        day_names={today(): Phrase("Today"), days_after(today(), -1): Phrase("Yesterday")},
        can_search=can_search,
        unfinished=unfinished,
        damaged=damaged,
        backups=services().backups,
        old_addresses=services().old_addresses,
        page=number,
        more=more,
        deleted=deleted,
        just_deleted=just_deleted if just_deleted and just_deleted.deleted else None,
        asked=asked,
        error=refusal and refusal.phrase,
        people=people,
        kinds=GAMES,
        statuses=STATUSES,
    )
    return page, 422 if refusal else 200

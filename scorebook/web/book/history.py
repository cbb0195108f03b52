"""A book's front page: its games, those in play first."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.numbers import show_score
from scorebook.store import games, history, players, tables
from scorebook.web.core import access
from scorebook.web.core.calendar import today
from scorebook.web.core.formatting import STATUSES
from scorebook.web.core.last_list import remember_list
from scorebook.web.core.services import services, store
from scorebook.web.forms import game_filter
from scorebook.web.forms.base import page_number

blueprint = Blueprint("history", __name__)
blueprint.add_app_template_filter(show_score, "score")


@blueprint.get("/")
def index() -> ResponseReturnValue:
    book, deleted = access.book(), "deleted" in request.args
    number = page_number()
    chosen, refusal = game_filter.filter_or_refusal()
    with store().read() as db:
        listed, more = (
            history.page(db, chosen._replace(deleted=deleted), number) if chosen else ([], False)
        )
        people = players.in_book(db, book.id)
        just_deleted = games.find(db, book.id, request.args.get("just_deleted", ""))
        row = tables.left_unfinished(db, book.id, today())
        unfinished = access.cached_game(row.uid, db).game if row else None
        damaged = history.damaged_games(db, book.id)
    remember_list(each.row.id for each in listed)
    page = render_template(
        "book/history.html",
        listed=listed,
        unfinished=unfinished,
        damaged=damaged,
        backups=services().backups,
        old_addresses=services().old_addresses,
        page=number,
        more=more,
        deleted=deleted,
        just_deleted=just_deleted if just_deleted and just_deleted.deleted else None,
        asked=game_filter.filter_args(),
        error=refusal and refusal.phrase,
        people=people,
        kinds=GAMES,
        statuses=STATUSES,
    )
    return page, 422 if refusal else 200

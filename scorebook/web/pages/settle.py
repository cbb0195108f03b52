"""Who pays whom, for one game or for several."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from flask import Blueprint, render_template

from scorebook.rules.numbers import write_number
from scorebook.rules.sheet import Sheet
from scorebook.rules.stakes import Share, average_total, payments, settle
from scorebook.store import games, history
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms import game_filter
from scorebook.web.screen.result import format_money, format_payment

blueprint = Blueprint("settle", __name__)
blueprint.add_app_template_filter(format_money, "money")
blueprint.add_app_template_filter(format_payment, "payment")

WORKINGS_SHOWN = 50


class Working(NamedTuple):
    game: StoredGame
    shares: dict[int, Share]


@blueprint.app_template_filter("average_total")
def format_average(sheet: Sheet) -> str:
    """It has up to four decimals, and an ellipsis if there would be more."""
    scaled = average_total(sheet) * 1000
    text = write_number(int(scaled), 4, trim=True).replace("-", "−")
    return text if scaled.denominator == 1 else f"{text}…"


def _page(stored: Iterable[StoredGame], **context: object) -> str:
    nets: Counter[str] = Counter()
    workings: list[Working] = []
    count = 0
    for game in stored:
        if shares := settle(game.sheet):
            count += 1
            nets.update({game.sheet.players[seat]: share.net for seat, share in shares.items()})
            workings = [Working(game, shares), *workings[: WORKINGS_SHOWN - 1]]
    return render_template(
        "pages/settle.html",
        nets=nets.most_common(),
        payments=payments(nets),
        workings=workings,
        count=count,
        **context,
    )


@blueprint.get("/g/<uid>/settle")
def one_game(uid: str) -> str:
    game = access.cached_game(uid).game
    return _page([] if game.row.deleted else [game], game=game)


@blueprint.get("/settle")
def many_games() -> str:
    chosen, refusal = game_filter.filter_or_refusal()
    with store().read() as db:
        if not game_filter.filter_args():
            rows = history.last_evening(db, access.book().id)
        else:
            rows = history.staked_games(db, chosen) if chosen else []
        stored = (games.load(db, row) for row in rows)
        waiting = len(history.staked_games_in_play(db, access.book().id))
        return _page(
            stored,
            waiting=waiting,
            asked=game_filter.filter_args(),
            error=refusal and refusal.phrase,
        )

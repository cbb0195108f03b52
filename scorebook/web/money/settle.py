"""The stakes of one game or of some dates, with their working."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from flask import Blueprint, render_template

from scorebook.rules.money import payments
from scorebook.rules.numbers import write_number
from scorebook.rules.sheet import Sheet
from scorebook.rules.stakes import Share, average_total, net_by_player, settle
from scorebook.store import balances, games, history
from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.core.formatting import format_money
from scorebook.web.core.services import store
from scorebook.web.forms import game_filter

blueprint = Blueprint("settle", __name__)
blueprint.add_app_template_filter(format_money, "money")

WORKINGS_SHOWN = 20


class Working(NamedTuple):
    game: StoredGame
    shares: dict[int, Share]


@blueprint.app_template_filter("average_total")
def format_average(sheet: Sheet) -> str:
    """It has up to four decimals, and an ellipsis if there would be more."""
    scaled = average_total(sheet) * 1000
    text = write_number(int(scaled), 4, trim=True).replace("-", "−")
    return text if scaled.denominator == 1 else f"{text}…"


def _page(nets: Counter[str], latest: Iterable[StoredGame], count: int, **context: object) -> str:
    return render_template(
        "money/settle.html",
        nets=nets.most_common(),
        payments=payments(nets),
        workings=[Working(game, settle(game.sheet)) for game in latest],
        count=count,
        **context,
    )


@blueprint.get("/g/<uid>/settle")
def one_game(uid: str) -> str:
    game = access.cached_game(uid).game
    nets = Counter({} if game.row.deleted else net_by_player(game.sheet))
    return _page(nets, [game] if nets else [], count=int(bool(nets)), game=game)


def range_page() -> str:
    """The stakes of some dates alone, whatever has been paid."""
    book = access.book().id
    chosen, refusal = game_filter.filter_or_refusal()
    with store().read() as db:
        rows = history.staked_games(db, chosen) if chosen else []
        return _page(
            balances.stakes(db, chosen) if chosen else Counter(),
            [games.load(db, row) for row in reversed(rows[-WORKINGS_SHOWN:]) if not row.damaged],
            count=len(rows),
            waiting=len(history.staked_games_in_play(db, book)),
            asked=game_filter.filter_args(),
            error=refusal and refusal.phrase,
        )

"""Who pays whom, for one game or for several."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from flask import Blueprint, render_template

from scorebook.rules.stakes import Share, payments, settle
from scorebook.store import games, history
from scorebook.store.games import Stored
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms import game_filter
from scorebook.web.screen.result import money, paying

pages = Blueprint("settle", __name__)
pages.add_app_template_filter(money)
pages.add_app_template_filter(paying)

WORKINGS_SHOWN = 50


class Working(NamedTuple):
    game: Stored
    shares: list[Share]


def _page(stored: Iterable[Stored], **context: object) -> str:
    nets: Counter[str] = Counter()
    workings: list[Working] = []
    count = 0
    for game in stored:
        if shares := settle(game.sheet):
            count += 1
            nets.update(dict(zip(game.sheet.players, (each.net for each in shares), strict=True)))
            workings = [Working(game, shares), *workings[: WORKINGS_SHOWN - 1]]
    return render_template(
        "pages/settle.html",
        nets=nets.most_common(),
        payments=payments(nets),
        workings=workings,
        count=count,
        **context,
    )


@pages.get("/g/<uid>/settle")
def one(uid: str) -> str:
    game = access.held_game(uid).game
    return _page([] if game.label.deleted else [game], game=game)


@pages.get("/settle")
def several() -> str:
    chosen, refusal = game_filter.filter_or_why()
    with store().read() as db:
        if not game_filter.asked():
            labels = history.last_evening(db, access.book().id)
        else:
            labels = history.staked(db, chosen) if chosen else []
        stored = (games.load(db, label) for label in labels)
        waiting = len(history.staked_in_play(db, access.book().id))
        return _page(
            stored, waiting=waiting, asked=game_filter.asked(), error=refusal and refusal.phrase
        )

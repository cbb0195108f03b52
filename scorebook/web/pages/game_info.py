"""Pages that tell about one game and change nothing."""

from datetime import UTC, datetime

from flask import Blueprint, render_template, request

from scorebook.store.games import Stored
from scorebook.web.core import access
from scorebook.web.screen.change_log import events
from scorebook.web.screen.chart import chart
from scorebook.web.screen.result import result_text, result_title, verdict

pages = Blueprint("game_info", __name__)

_CHANGES_A_PAGE = 200


@pages.app_template_filter()
def moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def rule_card(game: Stored) -> str:
    record = game.sheet.record
    return render_template(
        "pages/game_info/rule_card.html",
        game=game,
        kind=record.game,
        rules=record.rules,
        seats=len(record.players),
    )


@pages.get("/g/<uid>/card")
def card(uid: str) -> str:
    return rule_card(access.held_game(uid).game)


@pages.get("/g/<uid>/chart")
def result(uid: str) -> str:
    game = access.held_game(uid).game
    return render_template(
        "pages/game_info/chart.html",
        game=game,
        sheet=game.sheet,
        chart=chart(game.sheet, 220, numbered=True),
        title=result_title(game),
        verdict=verdict(game.sheet),
        text=result_text(game),
    )


@pages.get("/g/<uid>/changes")
def changes(uid: str) -> str:
    game = access.held_game(uid).game
    page = max(request.args.get("page", 1, type=int), 1)
    every = "every" in request.args
    newest_first = [event for event in reversed(events(game)) if every or not event.routine]
    older = newest_first[(page - 1) * _CHANGES_A_PAGE :]
    return render_template(
        "pages/game_info/changes.html",
        game=game,
        events=older[:_CHANGES_A_PAGE],
        every=every,
        page=page,
        more=len(older) > _CHANGES_A_PAGE,
    )

"""Pages that show more about a game: its rule card, its chart and its changes."""

from datetime import UTC, datetime

from flask import Blueprint, render_template, request

from scorebook.store.games import StoredGame
from scorebook.web.core import access
from scorebook.web.game.chart import chart
from scorebook.web.sync.change_log import log_lines

blueprint = Blueprint("game_info", __name__)

_CHANGES_A_PAGE = 200


@blueprint.app_template_filter()
def utc_time(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def render_rule_card(game: StoredGame) -> str:
    record = game.sheet.record
    return render_template(
        "game/rule_card.html",
        game=game,
        kind=record.game,
        rules=record.rules if access.may_see_money() else record.rules.without_stake(),
        seats=len(game.sheet.lineup.playing),
    )


@blueprint.get("/g/<uid>/card")
def rule_card(uid: str) -> str:
    return render_rule_card(access.cached_game(uid).game)


@blueprint.get("/g/<uid>/chart")
def chart_and_downloads(uid: str) -> str:
    game = access.cached_game(uid).game
    return render_template(
        "game/chart.html",
        game=game,
        sheet=game.sheet,
        chart=chart(game.sheet, 180, numbered=True),
    )


@blueprint.get("/g/<uid>/changes")
def changes(uid: str) -> str:
    game = access.cached_game(uid).game
    page = max(request.args.get("page", 1, type=int), 1)
    every = "every" in request.args
    newest_first = [line for line in reversed(log_lines(game)) if every or not line.is_routine]
    older = newest_first[(page - 1) * _CHANGES_A_PAGE :]
    return render_template(
        "game/changes.html",
        game=game,
        lines=older[:_CHANGES_A_PAGE],
        every=every,
        page=page,
        more=len(older) > _CHANGES_A_PAGE,
    )

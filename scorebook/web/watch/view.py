"""What a watcher's script is sent: the current game, or every table if several are playing.

It has no notes, and nothing about money unless the book shows that to watchers.
"""

import hashlib
from collections.abc import Sequence
from typing import Any

from flask import current_app, get_template_attribute

from scorebook.store import players, tables
from scorebook.store.connection import Db
from scorebook.store.games import GameRow, StoredGame
from scorebook.web.book.standings_table import evening_table
from scorebook.web.core import access
from scorebook.web.core.game_cache import CachedGame, View
from scorebook.web.core.language import language
from scorebook.web.core.services import services, store
from scorebook.web.game.chart import chart
from scorebook.web.sync.state import Json, write_record

_CHART_HEIGHT = 104


def tv_view(current: CachedGame | None) -> View:
    book = access.book()
    with store().read() as db:
        rows = tables.being_played(db, book.id)
        if current is None:
            return _view(db, [])
        if {row.id for row in rows} - {current.game.row.id} or tables.had_another_table(
            db, current.game.row
        ):
            # When the last table has finished, its result stays up beside the standings.
            shown = [services().games.get(db, row).game for row in rows] or [current.game]
            return _view(db, shown, standings=_standings(db, shown[-1].row))
        audience = "watching", language(), access.may_see_money(), book.currency, book.name
        if audience not in current.views:
            current.views[audience] = _view(db, [current.game], chart=_chart(current.game))
        return current.views[audience]


def _view(db: Db, games: Sequence[StoredGame], **html: str) -> View:
    book = access.book()
    colours = players.colours(db, book.id)
    data: dict[str, Any] = {"book": book.name, "games": [_game(each, colours) for each in games]}
    if access.may_see_money():
        data["currency"] = book.currency
    tag = hashlib.sha256(repr([data, html]).encode()).hexdigest()[:16]
    return View(tag, {"tag": tag, **data, **html})


def _game(game: StoredGame, colours: dict[str, int]) -> Json:
    sheet, record = game.sheet, write_record(game.log, game.sheet.record)
    for round in record["rounds"]:
        adjustments = round.get("adjustments", {})
        round["adjustments"] = {seat: [each.points, ""] for seat, each in adjustments.items()}
    if not access.may_see_money():
        options = (each.name for each in sheet.game.options if not each.is_money)
        record |= {"rules": {name: sheet.record.rules[name] for name in options}, "unpaid": False}
    return {
        "title": game.row.title,
        "date": game.row.date,
        "colours": [[name, colours.get(name, 0)] for name in sheet.players],
        "record": record,
    }


def _chart(game: StoredGame) -> str:
    if not game.sheet.has_result:
        return ""
    draw = get_template_attribute("game/chart_drawing.html", "draw")
    return str(draw(chart(game.sheet, _CHART_HEIGHT)))


def _standings(db: Db, game: GameRow) -> str:
    table = evening_table(db, game)
    # Flask's render_template would add the session, which a stream must not depend on.
    return current_app.jinja_env.get_template("watch/day.html").render(table=table)

"""The watch page: the book's current game, or every table if several are playing."""

import hashlib

from flask import current_app

from scorebook.rules.phrase import Phrase
from scorebook.store import tables
from scorebook.store.history import GameFilter
from scorebook.web.core import access
from scorebook.web.core.game_cache import CachedGame, View
from scorebook.web.core.language import say
from scorebook.web.core.services import services, store
from scorebook.web.screen.render import render_view
from scorebook.web.screen.score_table import column_headers, page_heading
from scorebook.web.screen.standings_table import standings_table


def tv_view(current: CachedGame | None) -> View:
    book = access.book()
    with store().read() as db:
        rows = tables.being_played(db, book.id)
        playing = [services().games.get(db, row).game for row in rows] if len(rows) > 1 else []
        if playing:
            # A television's own clock may be anything, so the day is that of the games.
            day = max(row.date for row in rows)
            standings = standings_table(db, GameFilter(book.id, since=day, until=day))
    if not playing:
        return render_view(current)
    html = current_app.jinja_env.get_template("screen/tables.html").render(
        tables=[
            (game, page_heading(game)[0], list(column_headers(game.sheet))) for game in playing
        ],
        table=standings,
    )
    tag = hashlib.sha256(html.encode()).hexdigest()[:16]
    subtitle = say(Phrase("Tables: %(count)s", count=len(playing)))
    return View(tag, {"tag": tag, "title": book.name, "subtitle": subtitle, "html": html})

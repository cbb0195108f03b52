"""The game screen as the server draws it: for the watch page, and for pages without scripts."""

from typing import Any

from flask import current_app, g
from markupsafe import Markup

from scorebook.store import tables
from scorebook.store.games import StoredGame
from scorebook.web.core.access import is_watching, may_see_money
from scorebook.web.core.game_cache import CachedGame, RenderedRow, View
from scorebook.web.core.language import language
from scorebook.web.core.services import store
from scorebook.web.screen import keypad, result, score_table
from scorebook.web.screen.chart import chart
from scorebook.web.screen.selection import Selection, next_in_turn

_CHART_HEIGHT = 104


def render_view(cached: CachedGame | None, picked: Selection | None = None) -> View:
    """Unless a cell is picked, each version is rendered once for each language and key."""
    if cached is None:
        return _view("", "Scorebook", "", _render_template("screen/no_game.html"))
    if picked:
        return _render(cached, picked)
    audience = language(), g.key, may_see_money()
    if audience not in cached.views:
        cached.views[audience] = _render(cached, next_in_turn(cached.game.sheet))
    return cached.views[audience]


def _render(cached: CachedGame, selection: Selection | None) -> View:
    game, scoring = cached.game, not is_watching()
    if game.row.deleted:
        selection = None
    with store().read() as db:
        neighbours = tables.neighbours(db, game) if scoring else tables.Neighbours(None, [])
    html = _render_template(
        "screen/live.html",
        game=game,
        sheet=game.sheet,
        scoring=scoring,
        headers=list(score_table.column_headers(game.sheet)),
        rows=_render_rows(cached, selection, scoring),
        has_arrows=score_table.has_arrows(game.sheet),
        remarks=keypad.remarks(game.sheet),
        selection=selection,
        neighbours=neighbours,
        keypad=selection and keypad.keypad(selection),
        **({} if selection else _result_context(game, scoring)),
    )
    return _view(cached.tag, *score_table.page_heading(game), html)


def _view(tag: str, title: str, subtitle: str, html: str) -> View:
    return View(tag, {"tag": tag, "title": title, "subtitle": subtitle, "html": html})


def _result_context(game: StoredGame, scoring: bool) -> dict[str, Any]:
    sheet = game.sheet
    payments = result.payment_lines(sheet) if may_see_money() else []
    shared = {"winner": result.winner(sheet), "payments": payments}
    if scoring:
        return {**shared, "ranking": result.ranking(sheet), "text": result.result_text(game)}
    return {**shared, "chart": chart(sheet, _CHART_HEIGHT)}


def _render_rows(cached: CachedGame, selection: Selection | None, scoring: bool) -> Markup:
    """A tap changes one row, so the others are reused however long the game is."""
    sheet = cached.game.sheet

    def render(number: int, selected: Selection | None = None) -> str:
        row = score_table.row(sheet, number, selected)
        return _render_template("screen/score_row.html", row=row, scoring=scoring)

    audience = language(), scoring
    rows = []
    for number in score_table.round_numbers(sheet):
        if selection and (selection.line.number == number or selection.draft.values):
            rows.append(render(number, selection))
            continue
        source = score_table.row_source(sheet, number)
        kept = cached.rows.get((audience, number))
        if kept is None or kept.source != source:
            kept = cached.rows[audience, number] = RenderedRow(source, render(number))
        rows.append(kept.html)
    return Markup("".join(rows))


def _render_template(name: str, **context: Any) -> str:
    # Flask's render_template would add the session, which a shared view must not depend on.
    return current_app.jinja_env.get_template(name).render(context)

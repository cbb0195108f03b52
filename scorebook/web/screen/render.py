"""Rendering the live parts of a game's page, once a version for each language and role."""

import json

from flask import current_app, g
from markupsafe import Markup

from scorebook.store import games
from scorebook.web.core.access import watching
from scorebook.web.core.game_cache import Held, View
from scorebook.web.core.language import language
from scorebook.web.core.services import store
from scorebook.web.screen import keypad, score_table
from scorebook.web.screen.chart import chart
from scorebook.web.screen.plan import plan
from scorebook.web.screen.result import payments_of, result_text, verdict
from scorebook.web.screen.selection import Focus, in_turn, write_draft


def view(held: Held, picked: Focus | None = None) -> View:
    if picked:
        return _render(held, picked)
    audience = language(), g.key
    if audience not in held.views:
        held.views[audience] = _render(held, in_turn(held.game.sheet))
    return held.views[audience]


def packed(uid: str, version: int, title: str, subtitle: str, html: str, **more: object) -> View:
    tag = f"{uid}-{version}"
    fields = {"tag": tag, "version": version, "title": title, "subtitle": subtitle, **more}
    data = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    event = f'data: {data[:-1]},"html":{json.dumps(html, ensure_ascii=False)}}}\n\n'
    return View(tag, title, subtitle, html, data, event.encode())


def _rows(held: Held, focus: Focus | None, scoring: bool) -> Markup:
    """A tap changes one row, so the others are not drawn again however long the game is."""
    sheet, drawn = held.game.sheet, []
    record, audience = sheet.record, (language(), scoring)
    template = current_app.jinja_env.get_template("screen/score_row.html")
    for number in score_table.round_numbers(sheet):
        line = sheet.line(number)
        focused = focus if focus and focus.line.number == number else None
        state = line and (line.round, line.scores, line.counted, line is sheet.playing)
        source = state, sheet.tenths, record.players, record.rules
        kept = held.rows.get((audience, number))
        if focused or kept is None or kept[0] != source:
            kept = (
                source,
                template.render(row=score_table.row(sheet, number, focused), scoring=scoring),
            )
            if not focused:
                held.rows[audience, number] = kept
        drawn.append(kept[1])
    return Markup("".join(drawn))


def _render(held: Held, focus: Focus | None) -> View:
    game, scoring = held.game, not watching()
    sheet, label = game.sheet, game.label
    focus = None if label.deleted else focus
    context = {
        "game": game,
        "sheet": sheet,
        "scoring": scoring,
        "heads": list(score_table.heads(sheet)),
        "rows": _rows(held, focus, scoring),
        "remarks": keypad.remarks(sheet),
        "focus": focus,
        "pad": focus and keypad.pad(focus),
        "draft": focus and write_draft(focus.draft),
    }
    if not focus:
        with store().read() as db:
            moved_on = scoring and games.successors(db, label)
        context |= {
            "verdict": verdict(sheet),
            "chart": chart(sheet, 104),
            "text": result_text(game),
            "payments": payments_of(sheet),
            "moved_on": moved_on,
        }
    # Not render_template: its context processors would only add what must stay out of here.
    html = current_app.jinja_env.get_template("screen/live.html").render(context)
    ahead = plan(game) if scoring else None
    return packed(label.uid, label.version, *score_table.heading(game), html, plan=ahead)

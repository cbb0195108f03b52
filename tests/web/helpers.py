"""Steps and look-ups that the tests of several pages share."""

import re

from tests.samples import NAMES, TAPS
from tests.web.visitor import words


def listed_titles(visitor):
    return [words(each.b) for each in visitor.page.select(".games li")]


def play_short_game(visitor, title, date, names=NAMES, **rules):
    """A finished game of one round, which the first seat wins."""
    visitor.start(names=names, at=f"{visitor.book}/new", rounds=1, **rules).tap(*TAPS[:8])
    return visitor.open(f"{visitor.game}/details").press("Save", title=title, date=date)


SEATS = {f"player-{n}": name for n, name in enumerate(NAMES, 1)}


def dump(app):
    with app.extensions["scorebook"].store.read() as db:
        return list(db.conn.iterdump())


def watch_key(table):
    link = table.open(f"{table.book}/share?watch=1").page.select_one("#link").text
    return link.rstrip("/").rpartition("/")[2]


def every_route(app, prefix, key, **parts):
    """Every method of every route under `prefix`."""
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(prefix):
            path = re.sub(
                r"<(?:int:)?(\w+)>", lambda m: {"key": key, "seat": "0", **parts}[m[1]], rule.rule
            )
            yield from ((rule, method, path) for method in rule.methods - {"HEAD", "OPTIONS"})

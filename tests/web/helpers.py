"""Steps and look-ups that the tests of several pages share."""

import re
from decimal import Decimal

from tests import unsent
from tests.samples import NAMES, TAPS
from tests.web.scripted import Scripted
from tests.web.visitor import words


def listed_titles(visitor):
    """A game with no title goes by its heading."""
    listed = visitor.page.select(".games li")
    return [words(each.select_one(".title") or each.b) for each in listed]


def play_short_game(visitor, title, date, names=NAMES, **rules):
    """A finished game of one round, which the first seat wins."""
    visitor.start(names=names, at=f"{visitor.book}/new", rounds=1, **rules).tap(*TAPS[:8])
    return visitor.open(f"{visitor.game}/details").press("Save", title=title, date=date)


def add_sample_games(visitor, count):
    phone = Scripted(visitor)
    for number in range(count):
        phone.send(*unsent.sample_taps(), uid=f"g{number:013}", start=unsent.start())
    return visitor


def add_paper_game(visitor, totals, date, stake=0, game="callbreak"):
    """`totals` is by name, in seat order."""
    seats = dict.fromkeys((f"player-{n}" for n in range(1, 11)), "")
    for number, (name, total) in enumerate(totals.items(), 1):
        seats |= {f"player-{number}": name, f"total-{number}": total}
    visitor.open(f"{visitor.book}/paper?game={game}")
    return visitor.press("Add to the book", date=date, stake=stake, **seats)


def balances(visitor):
    found = visitor.open(f"{visitor.book}/settle").page.select("[data-balance]")
    return {each["data-balance"]: Decimal(each.text.replace("−", "-")) for each in found}


SEATS = {f"player-{n}": name for n, name in enumerate(NAMES, 1)}


def dump(app):
    with app.extensions["scorebook"].store.read() as db:
        return list(db.conn.iterdump())


def watch_key(table):
    link = table.open(f"{table.book}/share?watch=1").page.select_one("#link").text
    return link.rstrip("/").rpartition("/")[2]


def every_route(app, prefix, key, **parts):
    """Every method of every route under `prefix`."""
    parts = {"key": key, "seat": "0", "form": "adjust", **parts}
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(prefix):
            path = re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda match: parts[match[1]], rule.rule)
            yield from ((rule, method, path) for method in rule.methods - {"HEAD", "OPTIONS"})

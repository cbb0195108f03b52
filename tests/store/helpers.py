"""Small games in a store, for tests that need several."""

from dataclasses import replace
from itertools import count

from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import books, games, history, imports, players
from scorebook.store.changes import apply_change
from tests.samples import NAMES, ROUNDS, new_sheet, play

_IDS = (f"id-{n}" for n in count())


def new_book(store):
    with store.write() as db:
        return books.create(db, "Test").id


def finished(names=NAMES, **rules):
    """A game of one round. Its totals are 3, −5, 2.2 and 2."""
    return tally(replace(play(new_sheet(rounds=1, **rules), ROUNDS[0]).record, players=names))


def card(sheet=None, date="2020-01-01", uid=None):
    return Scorecard(uid or next(_IDS), date, "", "", sheet or finished())


def start(db, book, sheet=None, date="2020-01-01"):
    """Store a game as the table does, and return its row."""
    new = card(sheet, date)
    games.start(db, book, new)
    return games.find(db, book, new.uid)


def reload(db, row):
    return games.load(db, games.find(db, row.book, row.uid))


def apply(db, row, change):
    return apply_change(db, reload(db, row), next(_IDS), change)


def import_cards(store, book, cards):
    """Returns how many were added."""
    added = []
    list(
        imports.add(
            store, book, map(games.NewGame.of, cards), lambda db, result: added.append(result.games)
        )
    )
    return added[0]


def uids(rows):
    return [row.uid for row in rows]


def listed(db, book, **filter):
    """The uids on the first page of history."""
    return uids(each.row for each in history.page(db, history.GameFilter(book, **filter), 1)[0])


def people(db, book):
    return {player.name: player for player in players.in_book(db, book)}

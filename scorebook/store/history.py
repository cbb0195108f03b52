"""Reading many games: pages of history, results for statistics, and whole games for files."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from scorebook.rules.scorecard import Scorecard
from scorebook.rules.summary import Finish
from scorebook.store import games
from scorebook.store.connection import Db, Store
from scorebook.store.games import LABEL, Label
from scorebook.store.results import read_calls

PAGE = 20
_EVENING_GAP = 6 * 3600 * 1000  # games that start closer than this are one evening's
_DECIDED = "playing = 0 AND rounds > 0"
_FOR_A_STAKE = "rules NOT LIKE '% stake=0 %'"
_STAKED = f"{_DECIDED} AND {_FOR_A_STAKE}"


class Filter(NamedTuple):
    book: int
    player: int | None = None
    kind: str | None = None
    since: str | None = None
    until: str | None = None
    deleted: bool = False

    def where(self) -> str:
        tests = {
            "EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND +player_id = :player)": (
                self.player
            ),
            "kind = :kind": self.kind,
            "date >= :since": self.since,
            "date <= :until": self.until,
        }
        always = "games.book_id = :book AND batch = '' AND deleted = :deleted"
        return " AND ".join([always, *(test for test, value in tests.items() if value)])


class Listed(NamedTuple):
    label: Label
    status: str
    rounds: int
    hidden: bool
    tenths: bool
    finishes: list[Finish]


def page(db: Db, filter: Filter, number: int) -> tuple[list[Listed], bool]:
    """Games in play first, then the newest. Also whether there is a page after it."""
    rows = db.execute(
        f"""SELECT {LABEL}, status, rounds, hidden, tenths FROM games WHERE {filter.where()}
            ORDER BY playing DESC, date DESC, id DESC LIMIT :limit OFFSET :skip""",
        {**filter._asdict(), "limit": PAGE + 1, "skip": (number - 1) * PAGE},
    ).fetchall()
    listed = [
        Listed(Label(*label), status, rounds, hidden, tenths, _finishes(db, label[0]))
        for *label, status, rounds, hidden, tenths in rows[:PAGE]
    ]
    return listed, len(rows) > PAGE


def _finishes(db: Db, game: int) -> list[Finish]:
    rows = db.execute(
        """SELECT name, total, place FROM results JOIN players ON id = player_id
           WHERE game_id = ? ORDER BY seat""",
        [game],
    )
    return [Finish(name, total, place, ()) for name, total, place in rows]


def last_seated(db: Db, book: int) -> list[str]:
    """Who played last, less those who have since retired."""
    label = games.current(db, book)
    rows = db.execute(
        """SELECT name FROM results JOIN players ON id = player_id
           WHERE game_id = ? AND NOT retired ORDER BY seat""",
        [label and label.id],
    )
    return [name for (name,) in rows]


def decided(db: Db, filter: Filter) -> Iterator[tuple[Label, list[Finish]]]:
    """The games that count, oldest first."""
    labels = _labels(db, filter, _DECIDED)
    rows = db.execute(
        f"""SELECT games.id, players.name, total, place, calls
            FROM games JOIN results ON game_id = games.id JOIN players ON players.id = player_id
            WHERE {filter.where()} AND {_DECIDED} ORDER BY date, games.id, seat""",
        filter._asdict(),
    )
    for label, (_, seats) in zip(labels, groupby(rows, itemgetter(0)), strict=True):
        yield label, [Finish(row[1], row[2], row[3], read_calls(row[4])) for row in seats]


def _labels(db: Db, filter: Filter, test: str) -> list[Label]:
    rows = db.execute(
        f"SELECT {LABEL} FROM games WHERE {filter.where()} AND {test} ORDER BY date, id",
        filter._asdict(),
    )
    return [Label(*row) for row in rows]


def kinds(db: Db, book: int) -> list[str]:
    """The kinds of game with a result, the one played last first."""
    rows = db.execute(
        f"""SELECT kind FROM games WHERE {Filter(book).where()} AND {_DECIDED}
            GROUP BY kind ORDER BY max(played_at) DESC, max(id) DESC""",
        Filter(book)._asdict(),
    )
    return [kind for (kind,) in rows]


def staked(db: Db, filter: Filter) -> list[Label]:
    return _labels(db, filter, _STAKED)


def staked_in_play(db: Db, book: int) -> list[Label]:
    return _labels(db, Filter(book), f"playing = 1 AND rounds > 0 AND {_FOR_A_STAKE}")


def last_evening(db: Db, book: int) -> list[Label]:
    """The latest run of games for a stake, which may pass midnight."""
    rows = db.execute(
        f"""SELECT {LABEL}, started_at FROM games WHERE {Filter(book).where()} AND {_STAKED}
            ORDER BY date DESC, id DESC LIMIT 100""",
        Filter(book)._asdict(),
    ).fetchall()
    evening = rows[:1]
    for later, earlier in pairwise(rows):
        # An imported game has a date but no time.
        if later[-1] and earlier[-1]:
            together = abs(later[-1] - earlier[-1]) < _EVENING_GAP
        else:
            together = Label(*later[:-1]).date == Label(*earlier[:-1]).date
        if not together:
            break
        evening.append(earlier)
    return [Label(*row[:-1]) for row in reversed(evening)]


def scorecards(store: Store, filter: Filter) -> Iterator[Scorecard]:
    """Whole games, oldest first, one in memory at a time and all as of one moment."""
    with store.read() as db:
        ids = db.execute(
            f"SELECT id FROM games WHERE {filter.where()} ORDER BY date, id", filter._asdict()
        )
        for id in ids:
            row = db.execute(f"SELECT {LABEL} FROM games WHERE id = ?", id).fetchone()
            yield games.load(db, Label(*row)).scorecard

"""Each player's sums over a range of games, and the ranges that a book keeps under a name."""

from typing import NamedTuple

from scorebook.rules.names import clean_name, identity
from scorebook.rules.phrase import Refusal
from scorebook.rules.summary import PlayerSums
from scorebook.store.connection import Db
from scorebook.store.history import HAS_RESULT, GameFilter

MAX_SEASONS = 50


class Season(NamedTuple):
    """A range of dates with a name, such as “Dashain 2083”."""

    id: int
    name: str
    filter: GameFilter
    sort: str  # The column that decides its champion.


def sums(db: Db, filter: GameFilter) -> list[PlayerSums]:
    """Those who only left games or stood in have played none."""
    found = db.execute(
        f"""SELECT players.id, name, played, won, places, totals, money FROM players JOIN (
                SELECT player_id, sum(place > 0) AS played, sum(place = 1) AS won,
                       sum(place) AS places, sum(total * (place > 0)) AS totals, sum(net) AS money
                FROM games JOIN results ON game_id = games.id
                WHERE {filter.where()} AND {HAS_RESULT} GROUP BY player_id
            ) ON player_id = players.id""",
        filter._asdict(),
    )
    return [PlayerSums(*each) for each in found]


def count_games(db: Db, filter: GameFilter) -> int:
    return db.table("games").count_where(f"{filter.where()} AND {HAS_RESULT}", filter._asdict())


def latest_rules(db: Db, filter: GameFilter) -> str:
    found = db.execute(
        f"""SELECT rules FROM games WHERE {filter.where()} AND {HAS_RESULT}
            ORDER BY date DESC, id DESC LIMIT 1""",
        filter._asdict(),
    ).fetchone()
    return str(found[0]) if found else ""


def seasons(db: Db, book: int) -> list[Season]:
    """The latest first."""
    found = db.execute(
        """SELECT id, name, kind, game_name, since, until, sort FROM seasons WHERE book_id = ?
           ORDER BY since DESC, id DESC""",
        [book],
    )
    return [
        Season(id, name, GameFilter(book, None, kind, since, until, game_name=game_name), sort)
        for id, name, kind, game_name, since, until, sort in found
    ]


def keep_season(db: Db, typed_name: str, filter: GameFilter, sort: str) -> int:
    """Returns its id. Keeping the same range under the same name again changes nothing."""
    name, others = clean_name(typed_name), seasons(db, filter.book)
    for other in others:
        if identity(other.name) == identity(name):
            if (other.filter, other.sort) == (filter, sort):
                return other.id
            raise Refusal(
                "name-taken",
                "Other dates are already kept as %(name)s. Choose another name.",
                name=other.name,
            )
    if len(others) >= MAX_SEASONS:
        raise Refusal("limit", "A book can keep %(limit)s champions at most.", limit=MAX_SEASONS)
    added = db.execute(
        """INSERT INTO seasons (book_id, name, kind, game_name, since, until, sort)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [filter.book, name, filter.kind, filter.game_name, filter.since, filter.until, sort],
    )
    return added.lastrowid or 0


def remove_season(db: Db, book: int, id: int) -> None:
    db.table("seasons").delete_where("book_id = ? AND id = ?", [book, id])


def chosen_sort(db: Db, book: int, day: str) -> str | None:
    """The order of the latest range with a name that has this day in it."""
    for each in sorted(seasons(db, book), reverse=True):
        if (each.filter.since or day) <= day <= (each.filter.until or day):
            return each.sort
    return None

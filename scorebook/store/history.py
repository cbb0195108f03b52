"""Reading many games: pages of history, results for statistics, and whole games for files."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from scorebook.rules.games.catalogue import GAMES, game_named
from scorebook.rules.phrase import Phrase, verbatim
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.summary import PlayerResult, Role
from scorebook.store import games, players
from scorebook.store.connection import Db, Store
from scorebook.store.games import GAME_COLUMNS, DamagedGame, GameRow
from scorebook.store.results import read_calls

PAGE_SIZE = 20
_OLDEST_FIRST = "date, started_at, games.id"
HAS_RESULT = "playing = 0 AND rounds > 0"
_HAS_MONEY = "EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND net != 0)"


class GameFilter(NamedTuple):
    book: int
    player: int | None = None
    kind: str | None = None
    since: str | None = None
    until: str | None = None
    deleted: bool = False
    game_name: str | None = None
    search: str | None = None  # Words to find in the title, the note or the players' names.
    kind_names: str = "{}"  # The words that find each kind of game, as JSON.
    # Evenings.filter gives these: a date, without the games that were begun between two times,
    # and also the next date's that were begun between two others.
    evening: str | None = None
    without_from: int = 0
    without_to: int = 0
    also_from: int = 0
    also_to: int = 0

    def where(self) -> str:
        """An SQL condition whose parameters are this filter's fields."""
        tests = ["games.book_id = :book", "batch = ''", "deleted = :deleted"]
        if self.player:
            # The plus sign makes SQLite look results up by game, which is the faster index here.
            tests.append(
                "EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND +player_id = :player)"
            )
        if self.kind:
            tests.append("kind = :kind")
        if self.game_name is not None:
            tests.append("game_name = :game_name COLLATE NOCASE")
        if self.search:
            tests.append(
                """matches_search(title || ' ' || game_name || ' ' || note || ' '
                   || coalesce(json_extract(:kind_names, '$.' || kind), '') || ' ' || (
                       SELECT group_concat(name, ' ') FROM results
                       JOIN players ON players.id = player_id WHERE game_id = games.id), :search)"""
            )
        if self.since:
            tests.append("date >= :since")
        if self.until:
            tests.append("date <= :until")
        if self.evening:
            tests.append(
                """NOT undated AND date BETWEEN :evening AND date(:evening, '+1 day')
                   AND iif(date = :evening,
                           started_at NOT BETWEEN :without_from AND :without_to - 1,
                           started_at BETWEEN :also_from AND :also_to - 1)"""
            )
        return " AND ".join(tests)


class HistoryRow(NamedTuple):
    row: GameRow
    status: str
    rounds: int
    totals_hidden: bool
    has_tenths: bool
    started_at: int
    is_undated: bool
    results: list[PlayerResult]


def page(db: Db, filter: GameFilter, number: int) -> tuple[list[HistoryRow], bool]:
    """One page of games with the newest first, and whether another follows."""
    rest = "ORDER BY date DESC, started_at DESC, id DESC LIMIT :limit OFFSET :skip"
    values = {**filter._asdict(), "limit": PAGE_SIZE + 1, "skip": (number - 1) * PAGE_SIZE}
    found = _listed(db, f"{filter.where()} {rest}", values)
    return found[:PAGE_SIZE], len(found) > PAGE_SIZE


def listed(db: Db, row: GameRow) -> HistoryRow:
    return _listed(db, "id = :id", {"id": row.id})[0]


def _listed(db: Db, where: str, values: Mapping[str, object]) -> list[HistoryRow]:
    found = db.execute(
        f"""SELECT status, rounds, hidden, tenths, started_at, undated, {GAME_COLUMNS} FROM games
            WHERE {where}""",
        dict(values),
    ).fetchall()
    rows = []
    for status, rounds, hidden, tenths, started_at, undated, *columns in found:
        row = GameRow(*columns)
        totals = _totals(db, row.id)
        rows.append(HistoryRow(row, status, rounds, hidden, tenths, started_at, undated, totals))
    return rows


def has_at_least(db: Db, book: int, count: int) -> bool:
    everything = GameFilter(book)
    query = f"SELECT 1 FROM games WHERE {everything.where()} LIMIT 1 OFFSET :skip"
    return bool(db.execute(query, {**everything._asdict(), "skip": count - 1}).fetchone())


def _totals(db: Db, game_id: int) -> list[PlayerResult]:
    found = db.execute(
        """SELECT name, total, place, role FROM results JOIN players ON id = player_id
           WHERE game_id = ? AND role != ? ORDER BY seat""",
        [game_id, Role.STAND_IN],
    )
    return [PlayerResult(name, total, place, (), Role(role)) for name, total, place, role in found]


def last_players(
    db: Db, book: int, kind: str | None = None, game_name: str | None = None
) -> list[str]:
    """The players of the last such game, or else of any, without those who left or have retired."""
    row = games.current(db, book, kind, game_name) or games.current(db, book)
    if row is None:
        return []
    found = db.execute(
        """SELECT name FROM results JOIN players ON id = player_id
           WHERE game_id = ? AND role = ? AND NOT retired ORDER BY seat""",
        [row.id, Role.PLAYER],
    )
    return [name for (name,) in found]


def finished_games(db: Db, filter: GameFilter) -> Iterator[tuple[GameRow, list[PlayerResult]]]:
    """The games that have a result, oldest first."""
    found = db.execute(
        f"""SELECT games.id, players.name, total, place, calls, rounds_played, figures
            FROM games JOIN results ON game_id = games.id JOIN players ON players.id = player_id
            WHERE {filter.where()} AND {HAS_RESULT} ORDER BY {_OLDEST_FIRST}, seat""",
        filter._asdict(),
    )
    by_game = groupby(found, key=itemgetter(0))
    for row, (_, seats) in zip(_rows(db, filter, HAS_RESULT), by_game, strict=True):
        results = [
            PlayerResult(
                name, total, place, read_calls(calls), rounds=rounds, figures=figures.split()
            )
            for _, name, total, place, calls, rounds, figures in seats
        ]
        yield row, results


def _rows(db: Db, filter: GameFilter, condition: str) -> list[GameRow]:
    where = f"{filter.where()} AND {condition} ORDER BY {_OLDEST_FIRST}"
    return games.select(db, where, **filter._asdict())


class Kind(NamedTuple):
    """A kind of game. Where the table names the game, each name is a kind of its own."""

    name: str
    game_name: str | None = None

    @classmethod
    def of(cls, row: GameRow) -> "Kind":
        return cls(row.kind, row.game_name if GAMES[row.kind].takes_a_name else None)

    @property
    def title(self) -> Phrase:
        """A plain sheet may have been kept under the name of a game that we now score."""
        if self.game_name and game_named(self.game_name):
            return Phrase("%(name)s (plain sheet)", name=self.game_name)
        return verbatim(self.game_name) if self.game_name else GAMES[self.name].title


def kinds_played(db: Db, filter: GameFilter, only_finished: bool = True) -> list[Kind]:
    """The kinds among these games, starting with the one played last."""
    named = ", ".join(f"'{game.name}'" for game in GAMES.values() if game.takes_a_name)
    found = db.execute(
        f"""SELECT kind, iif(kind IN ({named}), game_name, NULL) AS name FROM games
            WHERE {filter.where()} AND {HAS_RESULT if only_finished else "TRUE"}
            GROUP BY kind, name COLLATE NOCASE
            ORDER BY max(played_order) DESC, max(date) DESC, max(id) DESC""",
        filter._asdict(),
    )
    return [Kind(*each) for each in found]


def years_played(db: Db, book: int) -> list[str]:
    everything = GameFilter(book)
    found = db.execute(
        f"SELECT DISTINCT substr(date, 1, 4) FROM games WHERE {everything.where()} ORDER BY 1 DESC",
        everything._asdict(),
    )
    return [year for (year,) in found]


def staked_games(db: Db, filter: GameFilter) -> list[GameRow]:
    """The games in which money was won, oldest first."""
    return _rows(db, filter, f"{HAS_RESULT} AND {_HAS_MONEY}")


def damaged_games(db: Db, book: int) -> list[GameRow]:
    found = db.execute(
        f"""SELECT {GAME_COLUMNS} FROM games INDEXED BY games_damaged
            WHERE damaged AND book_id = ? AND NOT deleted ORDER BY id""",
        [book],
    )
    return [GameRow(*each) for each in found]


def staked_games_in_play(db: Db, book: int) -> list[GameRow]:
    in_play = _rows(db, GameFilter(book), "playing = 1 AND rounds > 0")
    return [row for row in in_play if row.has_stake]


def scorecards(
    store: Store, filter: GameFilter, left_out: list[GameRow] | None = None
) -> Iterator[Scorecard]:
    """Whole games, oldest first. One is in memory at a time, and all are read as of one moment.

    A damaged game is an error, unless there is a `left_out` list to add it to.
    """
    with store.read() as db:
        ids = db.execute(
            f"SELECT id FROM games WHERE {filter.where()} ORDER BY date, id",
            filter._asdict(),
        )
        retired = players.retired_names(db, filter.book)
        for (id,) in ids:
            (row,) = games.select(db, "id = :id", id=id)
            try:
                yield games.load(db, row).scorecard._replace(retired=retired)
            except DamagedGame as error:
                if left_out is None:
                    raise
                left_out.append(error.row)

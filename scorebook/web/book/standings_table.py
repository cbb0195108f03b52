"""The standings as pages show them."""

from fractions import Fraction
from typing import NamedTuple

from scorebook import stats
from scorebook.rules.numbers import show_score
from scorebook.rules.phrase import Phrase
from scorebook.rules.summary import PlayerSums
from scorebook.stats import Sort
from scorebook.store import history, standings
from scorebook.store.connection import Db
from scorebook.store.evenings import Evenings
from scorebook.store.games import GameRow
from scorebook.store.history import GameFilter
from scorebook.web.core import access
from scorebook.web.core.calendar import today, utc_offset
from scorebook.web.core.formatting import format_money
from scorebook.web.core.language import format_day, say
from scorebook.web.forms.chosen_games import lowest_wins

_HEADINGS = {
    Sort.PLAYED: Phrase("Played"),
    Sort.WON: Phrase("Won"),
    Sort.PLACE: Phrase("Place"),
    Sort.POINTS: Phrase("Points"),
    Sort.SCORE: Phrase("Avg"),
    Sort.MONEY: Phrase("Money"),
}


class StandingsRow(NamedTuple):
    place: str
    sums: PlayerSums
    cells: list[str]


class StandingsTable(NamedTuple):
    filter: GameFilter
    sort: Sort
    games: int
    lowest_wins: bool | None  # It is None for several kinds of game.
    headings: dict[Sort, str]
    rows: list[StandingsRow]

    @property
    def dates(self) -> str:
        return format_dates(self.filter)

    @property
    def champions(self) -> list[PlayerSums]:
        return [row.sums for row in self.rows if row.place == "1"]


def format_average(value: Fraction) -> str:
    """Rounds to one decimal. Halves go away from zero, and it never gives -0.0."""
    tenths = int(abs(value) * 10 + Fraction(1, 2))
    return show_score(-tenths if value < 0 else tenths, tenths=True)


def format_dates(filter: GameFilter) -> str:
    if filter.evening:
        return format_day(filter.evening)
    if not (filter.since or filter.until):
        return say(Phrase("All time"))
    days = [format_day(each) for each in (filter.since, filter.until) if each]
    if len(days) == 1:
        text = Phrase("Since %(date)s") if filter.since else Phrase("Up to %(date)s")
        return say(text.with_values(date=days[0]))
    return " – ".join(dict.fromkeys(days))


def standings_table(db: Db, filter: GameFilter, sort: Sort = Sort.WON) -> StandingsTable:
    kinds = [] if filter.kind else history.kinds_played(db, filter)
    if len(kinds) == 1:
        filter = filter._replace(kind=kinds[0].name, game_name=kinds[0].game_name)
    rows, lowest = standings.sums(db, filter), lowest_wins(db, filter) if filter.kind else None
    columns = [Sort.PLAYED, Sort.WON]
    if access.may_see_money() and any(row.money for row in rows):
        columns.append(Sort.MONEY)
    # These come last, so that beside long names it is not the money that scrolls out of sight.
    columns += [Sort.PLACE, Sort.POINTS, Sort.SCORE] if filter.kind else [Sort.PLACE]
    sort = sort if sort in columns else Sort.WON
    headings = {column: say(_HEADINGS[column]) for column in columns}
    if Sort.MONEY in headings and access.book().currency:
        headings[Sort.MONEY] = access.book().currency
    tenths = any(row.sum_of_totals % 10 for row in rows)
    shown = [
        StandingsRow(str(place or "–"), row, [_cell(row, each, tenths) for each in columns])
        for place, row in stats.rank(rows, sort, lowest)
    ]
    return StandingsTable(filter, sort, standings.count_games(db, filter), lowest, headings, shown)


def _cell(row: PlayerSums, column: Sort, tenths: bool) -> str:
    if column is Sort.MONEY:
        return format_money(row.money, signed=True)
    if column in (Sort.PLAYED, Sort.WON):
        return str(row.played if column is Sort.PLAYED else row.won)
    if not row.played:
        return "–"
    if column is Sort.POINTS:
        return show_score(row.sum_of_totals, tenths)
    return format_average(row.average_place if column is Sort.PLACE else row.average_total)


def evening_table(db: Db, game: GameRow | None) -> StandingsTable:
    """The standings of this game's evening, in the order that the book chose."""
    book = access.book().id
    evenings = Evenings(db, book, utc_offset())
    # A television's own clock may be anything, so the day is that of the game.
    day = (evenings.of(history.listed(db, game)) or game.date) if game else today()
    sort = standings.chosen_sort(db, book, day) or Sort.WON
    return standings_table(db, evenings.filter(day), Sort(sort))

"""The standings as pages show them, and as text for a chat."""

from fractions import Fraction
from typing import NamedTuple

from scorebook import stats
from scorebook.rules.numbers import show_score
from scorebook.rules.phrase import Phrase
from scorebook.rules.summary import PlayerSums
from scorebook.stats import Sort
from scorebook.store import standings
from scorebook.store.connection import Db
from scorebook.store.history import GameFilter
from scorebook.web.core import access
from scorebook.web.core.formatting import format_money
from scorebook.web.core.language import format_day, say
from scorebook.web.forms.chosen_games import lowest_wins

_HEADINGS = {
    Sort.PLAYED: Phrase("Played"),
    Sort.WON: Phrase("Won"),
    Sort.PLACE: Phrase("Place"),
    Sort.SCORE: Phrase("Score"),
    Sort.MONEY: Phrase("Money"),
}


class StandingsRow(NamedTuple):
    place: str
    player_id: int
    player: str
    cells: list[str]


class StandingsTable(NamedTuple):
    filter: GameFilter
    sort: Sort
    games: int
    lowest_wins: bool
    headings: dict[Sort, str]
    rows: list[StandingsRow]

    @property
    def dates(self) -> str:
        return format_dates(self.filter)

    @property
    def lines(self) -> list[str]:
        """One for each player, to paste into a chat."""
        return [
            f"{row.place}. {row.player}: "
            + ", ".join(map(" ".join, zip(self.headings.values(), row.cells, strict=True)))
            for row in self.rows
        ]


def format_average(value: Fraction) -> str:
    """Rounds to one decimal. Halves go away from zero, and it never gives -0.0."""
    tenths = int(abs(value) * 10 + Fraction(1, 2))
    return show_score(-tenths if value < 0 else tenths, tenths=True)


def format_dates(filter: GameFilter) -> str:
    if not (filter.since or filter.until):
        return say(Phrase("All time"))
    days = [format_day(each) for each in (filter.since, filter.until) if each]
    if len(days) == 1:
        text = Phrase("Since %(date)s") if filter.since else Phrase("Up to %(date)s")
        return say(text.with_values(date=days[0]))
    return " – ".join(dict.fromkeys(days))


def standings_table(db: Db, filter: GameFilter, sort: Sort = Sort.WON) -> StandingsTable:
    rows, lowest = standings.sums(db, filter), lowest_wins(db, filter)
    columns = [Sort.PLAYED, Sort.WON]
    if access.may_see_money() and any(row.money for row in rows):
        columns.append(Sort.MONEY)
    if filter.kind:
        # They come last, so that beside long names it is not the money that scrolls out of sight.
        columns += [Sort.PLACE, Sort.SCORE]
    sort = sort if sort in columns else Sort.WON
    headings = {column: say(_HEADINGS[column]) for column in columns}
    if Sort.MONEY in headings and access.book().currency:
        headings[Sort.MONEY] = access.book().currency
    shown = [
        StandingsRow(str(place or "–"), row.id, row.player, [_cell(row, each) for each in columns])
        for place, row in stats.rank(rows, sort, lowest)
    ]
    return StandingsTable(filter, sort, standings.count_games(db, filter), lowest, headings, shown)


def _cell(row: PlayerSums, column: Sort) -> str:
    if column is Sort.MONEY:
        return format_money(row.money, signed=True)
    if column in (Sort.PLAYED, Sort.WON):
        return str(row.played if column is Sort.PLAYED else row.won)
    if not row.played:
        return "–"
    return format_average(row.average_place if column is Sort.PLACE else row.average_total)

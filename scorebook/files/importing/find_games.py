"""From a file's bytes to its games as they are written."""

import re
from collections.abc import Iterator

from scorebook.files import payments
from scorebook.files.importing import cells, limits
from scorebook.files.importing.column_roles import (
    ROLES,
    Layout,
    build_layout,
    chosen_roles,
    give_roles,
)
from scorebook.files.importing.find_header import any_header, find_header
from scorebook.files.importing.header import Header, Shape
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.rows import RowReader
from scorebook.files.importing.skipped import Skipped
from scorebook.files.importing.split_games import split_games
from scorebook.files.importing.table import Row, Table, at_row, never_calculated
from scorebook.files.importing.unchecked_game import UncheckedGame
from scorebook.files.importing.vocabulary import is_number
from scorebook.rules.money import PaymentRecord
from scorebook.rules.phrase import Phrase, Refusal

_PROGRESS_ROWS = 2000
_HEADERS_SHOWN = 5
_SUMMARY_NAME = re.compile(r"(?i)standings|summary|leader ?board|ranking")


class GameFinder:
    def __init__(self, options: ImportOptions, notices: Notices) -> None:
        self._options, self._notices = options, notices
        self.games: list[UncheckedGame] = []
        self.payments: list[PaymentRecord] = []
        # The first few different headers and their worksheets, to show how they were read.
        self.headers: list[tuple[str, Header]] = []
        self._unused_names = set(options.columns)
        self._rows = self._size = 0
        self._may_be_empty = False

    def scan(self, data: bytes) -> Iterator[int]:
        """Yields the number of rows read, now and then."""
        if wrong := next(
            (role for role in self._options.columns.values() if role not in ROLES), None
        ):
            reason = Phrase("There is no role “%(name)s”. There are: %(names)s.")
            raise Refusal("role", reason, name=wrong[:40], names=", ".join(ROLES))
        unread: list[tuple[str, list[Row]]] = []
        for table in cells.tables(data, self._options.encoding, self._notices):
            start = table.peek(limits.HEADER_WITHIN)
            if paid := payments.find_header(start):
                self._read_payments(table, paid)
            elif header := find_header(start, self._options.columns):
                if self.games and _is_summary(table.name, header):
                    text = Phrase(
                        "The worksheet “%(name)s” was taken for a summary of the games before it, "
                        "and left out."
                    )
                    self._notices.warn(text.with_values(name=table.name))
                else:
                    yield from self._read_scores(table, header)
            elif start:
                unread = unread or [(table.name, start)]
                if table.name:
                    self._tell_of_unread(table.name, start)
        if not (self.games or self._may_be_empty):
            for name, start in unread:
                if row := next((row for row in start if row.formulas), None):
                    raise at_row(row.number, never_calculated(row, min(row.formulas)), name)
                if header := any_header(start):
                    self._layout(name, header)  # It names the column that is wanting.
            raise Refusal(
                "no-scores",
                "No scores were found. A sheet needs a row of headings, such as “round, player, "
                "call, tricks” or the players' names, with the rounds below it.",
            )
        if self._unused_names:
            name = min(self._unused_names)[:40]
            raise Refusal("role", "No column has the heading “%(name)s”.", name=name)

    def _tell_of_unread(self, worksheet: str, start: list[Row]) -> None:
        """A worksheet that we cannot read may still hold a game."""
        if any(len(row.formulas) + sum(map(is_number, row.cells)) > 1 for row in start):
            text = Phrase(
                "The worksheet “%(name)s” was left out. It holds numbers with no headings that "
                "Scorebook knows, or formulas that were never calculated."
            )
            self._notices.warn(text.with_values(name=worksheet))
        else:
            text = Phrase("The worksheet “%(name)s” has no scores and was left out.")
            self._notices.note(text.with_values(name=worksheet))

    def _read_payments(self, table: Table, header: Row) -> None:
        self._may_be_empty = True
        below = (row for row in table if row.number > header.number)
        self.payments += payments.read_payments(table.name, header, below, self._options.date_order)
        if unknown := ", ".join(payments.unknown_columns(header)[:10]):
            self._notices.note(Phrase("These columns were left out: %(names)s.", names=unknown))

    def _read_scores(self, table: Table, header: Header) -> Iterator[int]:
        for row in filter(None, (header.top, header.row)):
            # A heading that is missing would take its whole column with it.
            for at in row.formulas:
                if any(is_number(below.get(at)) for below in header.below):
                    raise at_row(row.number, never_calculated(row, at), table.name)
        skipped, layout = Skipped(table.name), self._layout(table.name, header)
        # The export of a book with no games is a header alone.
        if {"game_id", "status"} <= layout.shared.keys() and len(table.peek(2)) == 1:
            self._may_be_empty = True
        rows = RowReader(table, layout, lambda more: self._layout(table.name, more), skipped)
        for _ in rows.read():
            # A short row under many names holds more than its cells suggest.
            if self._size + rows.size > limits.MAX_ROWS:
                raise limits.too_many()
            self._rows += 1
            if self._rows % _PROGRESS_ROWS == 0:
                yield self._rows
        self._size += rows.size
        skipped.tell(self._notices)
        self.games += split_games(rows.games.values(), self._options.rows, self._notices)
        if len(self.games) > limits.MAX_GAMES:
            raise limits.too_many_games()

    def _layout(self, table: str, guessed: Header) -> Layout:
        columns = self._options.columns
        self._unused_names -= {
            name for name in self._unused_names if chosen_roles(guessed, {name: columns[name]})
        }
        header = give_roles(guessed, self._options)
        if all(header.row.cells != each.row.cells for _, each in self.headers):
            # The last one stays in view, since a refusal would be about it.
            self.headers[_HEADERS_SHOWN - 1 :] = [(table, header)]
        try:
            return build_layout(header)
        except Refusal as refusal:
            raise at_row(header.row.number, refusal, table) from None


def _is_summary(worksheet: str, header: Header) -> bool:
    """It is named like one, and has no rounds or dates of its own."""
    has_games = header.shape is Shape.DOWN or header.roles & {"round", "date", "game", "game_id"}
    return bool(_SUMMARY_NAME.search(worksheet)) and not has_games

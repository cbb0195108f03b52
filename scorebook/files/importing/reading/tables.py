"""Going through a file's tables, and finding the games and the payments in them."""

import re
from collections.abc import Iterator
from functools import partial

from scorebook.files import payments
from scorebook.files.importing import cells, limits
from scorebook.files.importing.cells.table import (
    Place,
    Row,
    Table,
    at_row,
    never_calculated,
    not_a_sheet,
)
from scorebook.files.importing.questions import LEAVE_OUT, Dialogue
from scorebook.files.importing.reading.columns import ROLES, settle_columns
from scorebook.files.importing.reading.find_header import any_header, find_header
from scorebook.files.importing.reading.model import GameRows, Header, Shape
from scorebook.files.importing.reading.rows import RowReader
from scorebook.files.importing.reading.split_games import split_games
from scorebook.files.importing.reading.vocabulary import is_number
from scorebook.rules.money import PaymentRecord
from scorebook.rules.phrase import Phrase, Refusal

_PROGRESS_ROWS = 2000
_HEADERS_SHOWN = 5
_SUMMARY_NAME = re.compile(r"(?i)standings|summary|leader ?board|ranking")
_READ_OR_NOT = {"skip": LEAVE_OUT, "read": Phrase("Read it")}


class FileReading:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue, self._options = dialogue, dialogue.options
        self.games: list[GameRows] = []
        self.payments: list[PaymentRecord] = []
        # The first few different headers and their worksheets, to show how they were read.
        self.headers: list[tuple[str, Header]] = []
        self.rows = self._size = 0
        self._may_be_empty = False

    def scan(self, data: bytes) -> Iterator[int]:
        """Yields the number of rows read, now and then."""
        if wrong := set(self._options.columns.values()).difference(ROLES):
            reason = Phrase("There is no role “%(name)s”. There are: %(names)s.")
            raise Refusal("role", reason, name=min(wrong)[:40], names=", ".join(ROLES))
        unread: list[tuple[Table, list[Row]]] = []
        for table in cells.tables(data, self._options.encoding):
            start = table.peek(limits.ROWS_TO_JUDGE_BY)
            if not start or self._dialogue.answer(f"sheet:{table.name}", "skip"):
                continue
            if table.is_hidden and not any(is_number(c) for row in start for c in row.cells):
                continue
            if table.is_hidden:
                self._ask_about(table, Phrase("The worksheet “%(name)s” is hidden."), _READ_OR_NOT)
            if paid := payments.find_header(start[: limits.HEADER_WITHIN]):
                self._may_be_empty = True
                self.payments += payments.read_payments(table, paid, self._dialogue)
            elif header := find_header(start, self._options):
                yield from self._read_scores(table, header)
            else:
                # A table of words alone needs only its name, unless nothing else is found.
                has_numbers = next(filter(_has_several_numbers, start), None)
                unread.append((table, [has_numbers or start[0]] if unread else start))
        if not (self.games or self._may_be_empty):
            raise self._why_no_scores(unread[:1])
        for table, start in unread:
            if any(map(_has_several_numbers, start)):
                why = Phrase(
                    "The worksheet “%(name)s” has numbers, but no headings to read them by."
                )
                self._ask_about(table, why, {"skip": LEAVE_OUT})
            text = Phrase("The worksheet “%(name)s” has no scores and was left out.")
            self._dialogue.note(text.with_values(name=table.name))

    def _ask_about(self, table: Table, why: Phrase, labels: dict[str, Phrase]) -> None:
        text = Phrase("What should be done with it?")
        self._dialogue.ask(
            f"sheet:{table.name}", None, why.with_values(name=table.name), text, labels
        )

    def _why_no_scores(self, unread: list[tuple[Table, list[Row]]]) -> Refusal:
        for table, start in unread:
            if row := next((row for row in start if row.formulas), None):
                return at_row(
                    Place(table.name, row.number), never_calculated(row, min(row.formulas))
                )
            lines = (row.cells[0] for row in start if not re.search(r"[:/]", row.cells[0]))
            if any(sum(map(is_number, line.split())) > 1 for line in lines):
                return not_a_sheet(Phrase("a table whose columns are set apart by spaces"))
            if header := any_header(start, self._options):
                self._settle(table, header)  # It asks for the column that is wanting.
        return Refusal(
            "no-scores",
            "No scores were found. A sheet needs a row of headings, such as “round, player, "
            "call, tricks” or the players' names, with the rounds below it.",
        )

    def _read_scores(self, table: Table, header: Header) -> Iterator[int]:
        has_games = header.shape is Shape.DOWN or header.roles & {
            "round",
            "date",
            "game",
            "game_id",
        }
        if self.games and _SUMMARY_NAME.search(table.name) and not has_games:
            why = Phrase("The worksheet “%(name)s” may only sum up the games before it.")
            self._ask_about(table, why, _READ_OR_NOT)
        for row in filter(None, (header.top, header.row)):
            # A heading that is missing would take its whole column with it.
            if missing := [at for at in row.formulas if header.has_numbers(at)]:
                raise at_row(Place(table.name, row.number), never_calculated(row, missing[0]))
        self._settle(table, header)
        # The export of a book with no games is a header alone.
        if {"game_id", "status"} <= header.shared.keys() and len(table.peek(2)) == 1:
            self._may_be_empty = True
        rows = RowReader(table, header, partial(self._settle, table), self._dialogue)
        for row in table:
            rows.take(row)
            # A short row under many names holds more than its cells suggest.
            if self._size + rows.size > limits.MAX_ROWS:
                raise limits.too_many()
            self.rows += 1
            if self.rows % _PROGRESS_ROWS == 0:
                yield self.rows
        self._size += rows.size
        self.games += split_games(rows.games.values(), self._dialogue)
        if len(self.games) > limits.MAX_GAMES:
            raise limits.too_many_games()

    def _settle(self, table: Table, header: Header) -> None:
        if all(header.row.cells != each.row.cells for _, each in self.headers):
            # The last one stays in view, since a question would be about it.
            self.headers[_HEADERS_SHOWN - 1 :] = [(table.name, header)]
        settle_columns(header, table, self._dialogue)
        header.below = header.below[: limits.HEADER_WITHIN]  # Its games keep it in memory.


def _has_several_numbers(row: Row) -> bool:
    return len(row.formulas) + sum(map(is_number, row.cells)) > 1

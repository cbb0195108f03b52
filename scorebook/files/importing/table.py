"""Rows of cells, whatever kind of file they came from."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from scorebook.rules.phrase import Phrase, Refusal


class Row(NamedTuple):
    number: int  # As a spreadsheet numbers it.
    cells: list[str]
    # The start of each formula that was never calculated, by its column. Its cell is blank.
    formulas: Mapping[int, str] = MappingProxyType({})
    # Each cell that had line breaks, as it was written, by its column. Only a note keeps them.
    with_lines: Mapping[int, str] = MappingProxyType({})

    @property
    def first_filled(self) -> int:
        return self.cells.index(next(filter(None, self.cells), ""))

    def get(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table:
    """A worksheet, or the whole of a text file. Its rows can be gone through once."""

    def __init__(self, name: str, rows: Iterable[Row]) -> None:
        self.name = name  # It is empty for a text file.
        self._rows = iter(rows)
        self._ahead: deque[Row] = deque()

    def __iter__(self) -> Iterator[Row]:
        return self

    def __next__(self) -> Row:
        return self._ahead.popleft() if self._ahead else next(self._rows)

    def peek(self, count: int) -> list[Row]:
        """The next rows, which stay to be read."""
        self._ahead.extend(islice(self._rows, max(count - len(self._ahead), 0)))
        return list(islice(self._ahead, count))


def column_letters(index: int) -> str:
    """A, B, … Z, AA, as a spreadsheet names its columns."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def in_row(row: int, why: Phrase, table: str = "") -> Phrase:
    where = Phrase("Row %(row)s: %(why)s")
    if table:
        where = Phrase("Worksheet “%(table)s”, row %(row)s: %(why)s", table=table)
    return where.with_values(row=row, why=why)


def in_table(table: str, what: Phrase) -> Phrase:
    return Phrase("Worksheet “%(table)s”: %(what)s", table=table, what=what) if table else what


def at_row(row: int, refusal: Refusal, table: str = "") -> Refusal:
    return Refusal(refusal.code, in_row(row, refusal.phrase, table))


def not_a_sheet() -> Refusal:
    return Refusal("not-a-sheet", "This is not a CSV file or an .xlsx workbook. Save it as one.")


def never_calculated(row: Row, column: int) -> Refusal:
    return Refusal(
        "formula",
        "The formula in %(cell)s was never calculated. "
        "Open the workbook in a spreadsheet and save it.",
        cell=column_letters(column) + str(row.number),
    )

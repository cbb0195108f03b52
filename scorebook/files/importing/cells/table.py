"""Rows of cells, whatever kind of file they came from."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from scorebook.rules.phrase import Phrase, Refusal


class Place(NamedTuple):
    table: str  # It is empty for a text file.
    row: int


class Row(NamedTuple):
    number: int  # As a spreadsheet numbers it.
    cells: list[str]
    # The start of each formula that was never calculated, by its column. Its cell is blank.
    formulas: Mapping[int, str] = MappingProxyType({})
    is_hidden: bool = False
    # Each cell that had line breaks, as it was written, by its column. Only a note keeps them.
    with_lines: Mapping[int, str] = MappingProxyType({})

    @property
    def first_filled(self) -> int:
        return self.cells.index(next(filter(None, self.cells), ""))

    def get(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def __str__(self) -> str:
        return ", ".join(filter(None, self.cells))[:60]


class Table:
    """A worksheet, or the whole of a text file. Its rows can be gone through once."""

    def __init__(self, name: str, rows: Iterable[Row], is_hidden: bool = False) -> None:
        self.name, self.is_hidden = name, is_hidden
        self.hidden_columns: Collection[int] = ()
        self.counts_days_from_1904 = False
        self.rows = iter(rows)
        self._ahead: deque[Row] = deque()

    def __iter__(self) -> Iterator[Row]:
        return self

    def __next__(self) -> Row:
        return self._ahead.popleft() if self._ahead else next(self.rows)

    def peek(self, count: int) -> list[Row]:
        """The next rows, which stay to be read."""
        self._ahead.extend(islice(self.rows, max(count - len(self._ahead), 0)))
        return list(islice(self._ahead, count))


def column_letters(index: int) -> str:
    """A, B, … Z, AA, as a spreadsheet names its columns."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def in_row(place: Place, why: Phrase) -> Phrase:
    where = Phrase("Row %(row)s: %(why)s")
    if place.table:
        where = Phrase("Worksheet “%(table)s”, row %(row)s: %(why)s", table=place.table)
    return where.with_values(row=place.row, why=why)


def at_row(place: Place, refusal: Refusal) -> Refusal:
    """Say where it happened, unless that is already known."""
    if "row" in refusal.values or refusal.code == "too-big":
        return refusal
    return Refusal(refusal.code, in_row(place, refusal.phrase))


def not_a_sheet(kind: Phrase | str = "") -> Refusal:
    text = Phrase("Scorebook reads CSV, Markdown tables and .xlsx workbooks. Save it as one.")
    if kind:
        text = Phrase("This file is %(kind)s. %(advice)s", kind=kind, advice=text)
    return Refusal("not-a-sheet", text)


def never_calculated(row: Row, column: int) -> Refusal:
    return Refusal(
        "formula",
        "The formula in %(cell)s was never calculated. "
        "Open the workbook in a spreadsheet and save it.",
        cell=column_letters(column) + str(row.number),
    )

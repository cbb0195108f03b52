"""Step 1: from bytes to rows of cells. Only this step knows encodings and workbooks."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, islice
from typing import NamedTuple

from scorebook.files.clean_cell import clean
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal

MAX_MEGABYTES = 64
MAX_UNPACKED_MEGABYTES = 256
MAX_ROWS = 500_000
MAX_CELLS = 15_000_000
MAX_BYTES = MAX_MEGABYTES * 2**20

_SEPARATORS = ",;\t|"
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_ZIP = b"PK\x03\x04"
_UTF8 = re.compile(
    rb"[\xe0-\xef][\x80-\xbf]{2}|\xc3[\xa0-\xbf]"
)  # Other encodings rarely have these.
_END = "\x04end"


class Row(NamedTuple):
    number: int  # As a spreadsheet numbers it.
    cells: list[str]  # There is at least one, and the last is not blank.

    def get(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    name: str  # The worksheet's name. It is empty for a text file.
    rows: Iterator[Row]


def too_big() -> Refusal:
    return Refusal(
        "too-big", "The file is larger than %(limit)s MB. Split it in two.", limit=MAX_MEGABYTES
    )


def too_many() -> Refusal:
    return Refusal(
        "too-big",
        "The file has more than %(rows)s rows or %(cells)s cells. Split it in two.",
        rows=MAX_ROWS,
        cells=MAX_CELLS,
    )


def is_unicode(data: bytes) -> bool:
    """Whether the file was surely saved in a form that holds every script."""
    marked = data.startswith((_ZIP, *(mark for mark, _ in _BYTE_ORDER_MARKS)))
    return marked or bool(_UTF8.search(data))


def tables(data: bytes, encoding: str | None, notes: list[Phrase]) -> Iterator[Table]:
    if len(data) > MAX_BYTES:
        raise too_big()
    limit = _SizeLimit()
    if data.startswith(_ZIP):
        for name, rows in _worksheets(data):
            yield Table(name, limit.checked_rows(rows))
    elif data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")):
        raise _not_a_sheet()
    else:
        yield Table("", limit.checked_rows(_split(data, _encoding(data, encoding, notes))))


def _not_a_sheet() -> Refusal:
    return Refusal("not-a-sheet", "This is not a CSV file or an .xlsx workbook. Save it as one.")


class _SizeLimit:
    """Rows and cells are limited as well as bytes, since a small file can hold very many."""

    rows = cells = 0

    def checked_rows(self, rows: Iterable[Sequence[str]]) -> Iterator[Row]:
        for number, raw in enumerate(rows, 1):
            self.rows, self.cells = self.rows + 1, self.cells + len(raw)
            if self.rows > MAX_ROWS or self.cells > MAX_CELLS:
                raise too_many()
            cells = [cell and clean(cell) for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(number, cells)


def _encoding(data: bytes, chosen: str | None, notes: list[Phrase]) -> str:
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    start = data[:400]
    if not marked and start.count(0) > len(start) / 8:
        marked = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    encoding = marked or chosen or "utf-8"
    try:
        io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except LookupError:
        raise Refusal("encoding", "There is no encoding “%(name)s”.", name=encoding) from None
    except UnicodeError:
        # Sound UTF-8 beside the fault means a damaged file, not one in another encoding.
        if marked or chosen or _UTF8.search(data):
            raise Refusal(
                "encoding", "The file is not whole text in the encoding %(name)s.", name=encoding
            ) from None
        notes.append(
            Phrase("Read as Western European text. If names look wrong, choose another encoding.")
        )
        return _encoding(data, "cp1252", notes)
    return encoding


def _split(data: bytes, encoding: str) -> Iterator[list[str]]:
    lines = io.TextIOWrapper(io.BytesIO(data), encoding, newline=None)
    start = list(islice(lines, 200))
    if start:
        start[0] = start[0].lstrip("\ufeff")
    if any("\0" in line for line in start):
        raise _not_a_sheet()
    hint = re.match(r'"?sep=(.)', start[0], re.I) if start else None
    if hint and hint[1] in _SEPARATORS:
        separator, start[0] = hint[1], "\n"
    else:
        separator = max(_SEPARATORS, key=lambda each: _count_clean_cells(start, each))
    # An open quote swallows the rest of the file. The marker shows whether that happened.
    rows = csv.reader(chain(start, lines, [_END]), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for row in rows:
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            number += 1
            yield row
    except csv.Error:
        pass
    raise Refusal(
        "quote",
        "Row %(row)s has a quotation mark that is never closed, or a huge cell.",
        row=number + 1,
    )


def _count_clean_cells(lines: list[str], separator: str) -> int:
    """How many cells hold no other separator when the lines are split at this one."""
    try:
        rows = list(csv.reader((line[:5000] for line in lines), delimiter=separator))
    except csv.Error:
        return 0
    # No row counts for much, so that one note full of semicolons cannot outvote the table.
    return sum(min(sum(map(_has_no_separator, row)), 20) for row in rows if len(row) > 1)


def _has_no_separator(cell: str) -> bool:
    return read_number(cell, 2) is not None or not any(other in cell for other in _SEPARATORS)


def _worksheets(data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    import openpyxl  # It is slow to load, and most evenings never need it.

    # A damaged workbook can fail in any layer below openpyxl, in any way.
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MAX_UNPACKED_MEGABYTES * 2**20:
            raise Refusal(
                "too-big",
                "The workbook unpacks to more than %(limit)s MB. Split it in two.",
                limit=MAX_UNPACKED_MEGABYTES,
            )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Refusal:
        raise
    except Exception as error:
        raise _not_a_sheet() from error
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs misstate them.
            yield sheet.title, _texts(sheet.iter_rows(values_only=True))


def _texts(rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    try:
        for row in rows:
            yield ["" if value is None else _text(value) for value in row]
    except Exception as error:
        raise _not_a_sheet() from error


def _text(value: object) -> str:
    return value.isoformat()[:10] if isinstance(value, date) else str(value)

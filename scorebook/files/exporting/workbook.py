"""Rows as an .xlsx workbook, a piece at a time.

openpyxl makes the workbook around an empty sheet, and the rows are spliced in. Left to write them
itself it takes so long over thousands of games that a proxy would give up.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from xml.sax.saxutils import escape

from scorebook.files.clean_cell import clean
from scorebook.files.exporting.rows import UserText
from scorebook.files.formula_guard import guard

MIMETYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_CHUNK = 2**14


class _Pipe(io.RawIOBase):
    """It cannot seek, so zipfile writes straight through and never goes back."""

    def __init__(self) -> None:
        self.waiting = bytearray()

    def write(self, data: Any) -> int:
        self.waiting += data
        return memoryview(data).nbytes

    def take(self) -> bytes:
        taken, self.waiting = bytes(self.waiting), bytearray()
        return taken


def workbook_chunks(sheets: Mapping[str, Iterable[list[str]]]) -> Iterator[bytes]:
    """`sheets` has the rows of each worksheet, by its name."""
    import openpyxl  # It is slow to load, and most evenings never need it.

    book, shell = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name in sheets:
        book.create_sheet(name).freeze_panes = "A2"
    book.save(shell)
    parts = {f"xl/worksheets/sheet{n}.xml": rows for n, rows in enumerate(sheets.values(), 1)}
    pipe = _Pipe()
    with zipfile.ZipFile(shell) as empty, zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as full:
        for name in empty.namelist():
            if name not in parts:
                full.writestr(name, empty.read(name))
        for name, rows in parts.items():
            before, after = re.split(rb"<sheetData ?/>|<sheetData></sheetData>", empty.read(name))
            with full.open(name, "w") as sheet:
                sheet.write(before + b"<sheetData>")
                for number, row in enumerate(rows, 1):
                    sheet.write(_row(number, row))
                    if len(pipe.waiting) > _CHUNK:
                        yield pipe.take()
                sheet.write(b"</sheetData>" + after)
    yield pipe.take()


def _row(number: int, row: list[str]) -> bytes:
    from openpyxl.utils import get_column_letter

    cells = (
        _cell(f"{get_column_letter(column)}{number}", text)
        for column, text in enumerate(row, 1)
        if text
    )
    return f'<row r="{number}">{"".join(cells)}</row>'.encode()


def _cell(place: str, text: str) -> str:
    if isinstance(text, UserText):
        # The cell's type keeps it text. It is guarded only where reading would change it.
        text = text if clean(text) == text else guard(text)
        text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)  # `_x0041_` would stand for A.
    elif _NUMBER.fullmatch(text):
        return f'<c r="{place}"><v>{text}</v></c>'
    return f'<c r="{place}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'

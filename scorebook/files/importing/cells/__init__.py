"""From bytes to rows of clean cells, within the limits."""

import re
from collections.abc import Iterable, Iterator

from scorebook.files.clean_cell import clean_row
from scorebook.files.formula_guard import unguard
from scorebook.files.importing import limits
from scorebook.files.importing.cells import text
from scorebook.files.importing.cells.table import Row, Table, not_a_sheet
from scorebook.rules.phrase import Phrase, Refusal

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS: dict[bytes, Phrase | str] = {
    _OLD_OFFICE: ".xls",
    rb"PK.{28}mimetypeapplication/vnd\.oasis": "OpenDocument (.ods)",
    rb"%PDF": "PDF",
    rb"\x89PNG|\xff\xd8\xff": Phrase("a picture"),
    rb"\x1f\x8b": "gzip",
    rb'(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[\[{])': "JSON",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": "HTML / XML",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def tables(data: bytes, encoding: str) -> Iterator[Table]:
    if len(data) > limits.MAX_BYTES:
        raise limits.too_big()
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal("not-a-sheet", "This workbook has a password. Save a copy without one.")
    for start, kind in _OTHER_FORMATS.items():
        if re.match(start, data, re.DOTALL):
            raise not_a_sheet(kind)
    if is_workbook(data):
        # It is slow to load, and most evenings never need it.
        from scorebook.files.importing.cells.workbook import Workbook

        found = Workbook(data).worksheets()
    else:
        found = iter([Table("", text.rows(data, encoding))])
    size = _Size()
    for table in found:
        table.rows = size.cleaned(table.rows)
        yield table


class _Size:
    """Rows, cells and text are counted as well as bytes, since a small file can hold very many."""

    rows = cells = characters = 0

    def cleaned(self, rows: Iterable[Row]) -> Iterator[Row]:
        """The rows that are not blank. Each has a cell, and none after the last that is filled."""
        for number, raw, formulas, is_hidden, _ in rows:
            joined = "".join(raw)
            if len(raw) > limits.MAX_ROW_CELLS or len(joined) > limits.MAX_ROW_CHARACTERS:
                raise limits.row_too_long(number)
            # A blank line takes about as long to read as a few cells.
            self.cells += max(len(raw), 4)
            self.characters += len(joined)
            if self.characters > limits.MAX_BYTES:
                raise limits.too_big()
            cells = clean_row(raw) if joined else []
            while cells and not cells[-1]:
                cells.pop()
            self.rows += bool(cells or formulas)
            if self.rows > limits.MAX_ROWS or self.cells > limits.MAX_CELLS:
                raise limits.too_many()
            if cells or formulas:
                with_lines = _with_lines(raw) if "\n" in joined else {}
                yield Row(number, cells or [""], formulas, is_hidden, with_lines)


def _with_lines(raw: list[str]) -> dict[int, str]:
    return {at: unguard(cell) for at, cell in enumerate(raw) if "\n" in cell}

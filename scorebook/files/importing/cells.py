"""From bytes to rows of clean cells, within the limits."""

from collections.abc import Iterable, Iterator

from scorebook.files.clean_cell import clean_row
from scorebook.files.formula_guard import unguard
from scorebook.files.importing import limits, read_text
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.table import Row, Table, not_a_sheet
from scorebook.rules.phrase import Refusal

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_KINDS = (_OLD_OFFICE, b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


def is_unicode(data: bytes) -> bool:
    """Whether the file was surely saved in a form that holds every script."""
    return data.startswith(_ZIP) or read_text.is_unicode(data)


def tables(data: bytes, encoding: str | None, notices: Notices) -> Iterator[Table]:
    if len(data) > limits.MAX_BYTES:
        raise limits.too_big()
    size = _Size()
    if data.startswith(_ZIP):
        # It is slow to load, and most evenings never need it.
        from scorebook.files.importing.read_workbook import Workbook

        for name, rows in Workbook(data).worksheets(notices):
            yield Table(name, size.cleaned(rows))
    elif data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Refusal("not-a-sheet", "This workbook has a password. Save a copy without one.")
    elif data.startswith(_OTHER_KINDS):
        raise not_a_sheet()
    else:
        yield Table("", size.cleaned(read_text.rows(data, encoding, notices)))


def _with_lines(raw: list[str]) -> dict[int, str]:
    return {at: unguard(cell) for at, cell in enumerate(raw) if "\n" in cell}


class _Size:
    """Rows, cells and text are counted as well as bytes, since a small file can hold very many."""

    rows = cells = characters = 0

    def cleaned(self, rows: Iterable[Row]) -> Iterator[Row]:
        """The rows that are not blank. Each has a cell, and none after the last that is filled."""
        for number, raw, formulas, _ in rows:
            text = "".join(raw)
            length = len(text)
            if len(raw) > limits.MAX_ROW_CELLS or length > limits.MAX_ROW_CHARACTERS:
                raise limits.row_too_long(number)
            # A blank line takes about as long to read as a few cells.
            self.cells += max(len(raw), 4)
            self.characters += length
            if self.characters > limits.MAX_BYTES:
                raise limits.too_big()
            cells = clean_row(raw) if length else []
            while cells and not cells[-1]:
                cells.pop()
            self.rows += bool(cells or formulas)
            if self.rows > limits.MAX_ROWS or self.cells > limits.MAX_CELLS:
                raise limits.too_many()
            if cells or formulas:
                yield Row(number, cells or [""], formulas, _with_lines(raw) if "\n" in text else {})

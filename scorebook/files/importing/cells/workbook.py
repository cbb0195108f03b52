"""The rows of an .xlsx workbook.

openpyxl builds a workbook's styles, its texts and each row whole before any limit could be
applied, and fails on styles that make no difference here. So we read the cells from the XML, and
use its helpers for what they mean.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from scorebook.files.importing import limits
from scorebook.files.importing.cells.bounded_xml import Handler, Package, damaged
from scorebook.files.importing.cells.table import Row, Table, not_a_sheet

# The most elements in each kind of part, far beyond what a spreadsheet writes for a score sheet.
_MOST_IN_A_LIST = 50_000
_MOST_STYLES_OR_TEXTS = 1_000_000
# No program escapes a plain letter or digit, so `A_x0041_b` is somebody's own text.
_ESCAPE = re.compile(r"_x(?!00(?:3\d|[46][1-9a-f]|[57][0-9a]))([0-9a-f]{4})_", re.I)


class Workbook:
    def __init__(self, data: bytes) -> None:
        self._package = Package(data)
        main = self._links("").of_type("officeDocument")
        if not main or not main.endswith(".xml"):
            raise not_a_sheet()
        self._contents, self._parts = _Contents(), self._links(main)
        self._package.read(main, self._contents, _MOST_IN_A_LIST)
        if not self._contents.sheets:
            raise not_a_sheet()
        self._styles, self._texts = _Styles(), _SharedTexts()
        if styles := self._parts.of_type("styles"):
            self._package.read(styles, self._styles, _MOST_STYLES_OR_TEXTS)
        if texts := self._parts.of_type("sharedStrings"):
            self._package.read(texts, self._texts, _MOST_STYLES_OR_TEXTS)

    def worksheets(self) -> Iterator[Table]:
        for name, link, is_visible in self._contents.sheets:
            if link not in self._parts.by_id:
                raise damaged()
            sheet = _Worksheet(self._contents, self._styles, self._texts.texts)
            table = Table(name, self._rows(self._parts.by_id[link], sheet), not is_visible)
            table.hidden_columns = sheet.hidden_columns  # They are listed before the first row.
            table.counts_days_from_1904 = self._contents.epoch == MAC_EPOCH
            yield table

    def _links(self, part: str) -> "_Links":
        folder, name = posixpath.split(part)
        links, path = _Links(folder, self._package), posixpath.join(folder, "_rels", f"{name}.rels")
        if path in self._package:
            self._package.read(path, links, _MOST_IN_A_LIST)
        return links

    def _rows(self, part: str, sheet: "_Worksheet") -> Iterator[Row]:
        for _ in self._package.read_in_pieces(part, sheet):
            done, sheet.done = sheet.done, []
            for number, filled, formulas, is_hidden in done:
                cells = [filled.get(column, "") for column in range(max(filled, default=-1) + 1)]
                yield Row(number, cells, formulas, is_hidden)


def unescape(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _is_on(attributes: dict[str, str], name: str) -> bool:
    return attributes.get(name) in ("1", "true")


class _Links(Handler):
    """Where a part's other parts are."""

    def __init__(self, folder: str, package: Package) -> None:
        self._folder, self._package = folder, package
        self.by_id: dict[str, str] = {}
        self._by_type: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        path = posixpath.normpath(posixpath.join(self._folder, attributes.get("Target", "")))
        if (path := path.lstrip("/")) in self._package:
            self.by_id[attributes.get("Id", "")[:100]] = path
            # Strict Open XML has the same types under another address.
            self._by_type[attributes.get("Type", "").rpartition("/")[2][:100]] = path

    def of_type(self, type: str) -> str | None:
        return self._by_type.get(type)


class _Contents(Handler):
    def __init__(self) -> None:
        self.sheets: list[tuple[str, str, bool]] = []  # The name, the link, and whether it shows.
        self.epoch = WINDOWS_EPOCH
        self.was_calculated = True

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "sheet":
            link = next((value for name, value in attributes.items() if name.endswith(":id")), "")
            is_visible = attributes.get("state", "visible") == "visible"
            self.sheets.append((unescape(attributes.get("name", "")[:100]), link[:100], is_visible))
        elif tag == "workbookPr" and _is_on(attributes, "date1904"):
            self.epoch = MAC_EPOCH
        elif tag == "calcPr" and _is_on(attributes, "fullCalcOnLoad"):
            self.was_calculated = False


class _Styles(Handler):
    """All that matters of a style is whether it shows a number as a date."""

    def __init__(self) -> None:
        self._date_formats = {id for id, code in BUILTIN_FORMATS.items() if is_date_format(code)}
        self._in_cell_styles = False
        self._count = 0
        self.dates: set[str] = set()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        number = attributes.get("numFmtId", "")
        format = int(number) if number.isdecimal() and len(number) < 9 else 0
        if tag == "numFmt" and not self._count:
            self._date_formats.discard(format)
            if is_date_format(attributes.get("formatCode", "")[:255]):
                self._date_formats.add(format)
        elif tag == "cellXfs":
            self._in_cell_styles = True
        elif tag == "xf" and self._in_cell_styles:
            if format in self._date_formats:
                self.dates.add(str(self._count))
            self._count += 1

    def end(self, tag: str) -> None:
        if tag == "cellXfs":
            self._in_cell_styles = False


class _SharedTexts(Handler):
    def __init__(self) -> None:
        self.texts: list[str] = []
        self._characters = 0
        self._runs = ""  # A text with bold or coloured words comes in several runs.
        self._in_pronunciation = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._in_pronunciation = self._in_pronunciation or tag == "rPh"

    def end(self, tag: str) -> None:
        if tag == "t" and not self._in_pronunciation:
            self._runs += self.text
            self._characters += len(self.text)
            is_long = len(self._runs) > limits.MAX_ROW_CHARACTERS
            if is_long or self._characters > limits.MAX_BYTES // 4:
                raise limits.part_too_large("sharedStrings.xml")
        elif tag == "rPh":
            self._in_pronunciation = False
        elif tag == "si":
            self.texts.append(unescape(self._runs))
            self._runs = ""


class _Worksheet(Handler):
    def __init__(self, contents: _Contents, styles: _Styles, texts: list[str]) -> None:
        self._contents, self._date_styles, self._texts = contents, styles.dates, texts
        # Each finished row's number, its filled cells, its formulas with no value, and if it hides.
        self.done: list[tuple[int, dict[int, str], dict[int, str], bool]] = []
        self.hidden_columns: set[int] = set()
        self._number = 0
        self._is_hidden = self._in_pronunciation = False
        self._start_row()
        self._start_cell({})

    def _start_row(self) -> None:
        self._filled: dict[int, str] = {}
        self._formulas: dict[int, str] = {}
        self._column = -1
        self._cells = self._characters = 0

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._cell, self._value, self._inline_text = attributes, "", ""
        self._formula: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = column_index_from_string(letters) - 1 if letters else self._column + 1
            self._cells += 1
            if self._cells > limits.MAX_ROW_CELLS:
                raise limits.row_too_long(self._number)
            self._start_cell(attributes)
        elif tag == "row":
            self._number = int(float(attributes.get("r", self._number + 1)))
            self._is_hidden = _is_on(attributes, "hidden")
            self._start_row()
        elif tag == "rPh":
            self._in_pronunciation = True
        elif tag == "col" and _is_on(attributes, "hidden"):
            first, last = (
                min(int(attributes[end]), limits.MAX_COLUMNS + 1) for end in ("min", "max")
            )
            self.hidden_columns.update(range(max(first, 1) - 1, last))

    def end(self, tag: str) -> None:
        if tag == "v" or tag == "t":
            if tag == "v":
                self._value = self.text
            elif not self._in_pronunciation:
                self._inline_text += self.text
            self._characters += len(self.text)
            if self._characters > limits.MAX_ROW_CHARACTERS:
                raise limits.row_too_long(self._number)
        elif tag == "c":
            self._value = self._inline_text or self._value  # Some programs write both.
            if self._formula is not None and self._was_never_calculated():
                self._formulas[self._column] = self._formula
            elif self._value:
                self._filled[self._column] = self._cell_text()
        elif tag == "rPh":
            self._in_pronunciation = False
        elif tag == "f":
            self._formula = self.text[:20]
        elif tag == "row" and (self._filled or self._formulas):
            self.done.append((self._number, self._filled, self._formulas, self._is_hidden))
            self._start_row()

    def _was_never_calculated(self) -> bool:
        """Programs that cannot calculate leave the value out, or write 0 and say so."""
        if self._value == "0":
            return not self._contents.was_calculated
        return not self._value and self._cell.get("t") != "str"

    def _cell_text(self) -> str:
        value, type = self._value, self._cell.get("t", "n")
        if type == "s":
            return self._texts[int(value)]
        if type == "b":
            return "true" if value in ("1", "true") else "false"
        if type == "d":
            return value[:10]
        if type != "n":
            return unescape(value)
        if self._cell.get("s") in self._date_styles:
            with suppress(ValueError, OverflowError):
                moment = from_excel(float(value), self._contents.epoch)
                return moment.isoformat()[:10] if isinstance(moment, date) else str(moment)
        return value if value.lstrip("-").isdecimal() else str(float(value))

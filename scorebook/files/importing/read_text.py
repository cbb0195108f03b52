"""The rows of a text file: CSV with any separator, or a Markdown table."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from scorebook.files.importing import limits
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.table import Row, not_a_sheet
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal

_SEPARATORS = ",;\t|"
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Other encodings rarely have these bytes.
_UTF8 = re.compile(rb"[\xe0-\xef][\x80-\xbf]{2}|\xc3[\xa0-\xbf]")
_END = "\x04end"
_MARKDOWN_RULE = re.compile(r"\|? *+:?-++:? *+(?:\| *+:?-++:? *+)++\|?")


def is_unicode(data: bytes) -> bool:
    marked = data.startswith(tuple(mark for mark, _ in _BYTE_ORDER_MARKS))
    return marked or (not data.isascii() and bool(_UTF8.search(data)))


def rows(data: bytes, encoding: str | None, notices: Notices) -> Iterator[Row]:
    lines = _lines(data, _encoding(data, encoding, notices))
    start = list(islice(lines, 200))
    if start:
        start[0] = start[0].lstrip("\ufeff")
    if any("\0" in line for line in start):
        raise not_a_sheet()
    if any(_is_markdown_rule(line) for line in start):
        return _markdown_rows(chain(start, lines))
    hint = re.match(r'"?sep=(.)', start[0], re.I) if start else None
    if hint and hint[1] in _SEPARATORS:
        separator, start[0] = hint[1], "\n"
    else:
        separator = max(_SEPARATORS, key=lambda each: _count_clean_cells(start, each))
    return _csv_rows(chain(start, lines), separator)


def _encoding(data: bytes, chosen: str | None, notices: Notices) -> str:
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    start = data[:400]
    if not marked and start.count(0) > len(start) / 8:
        marked = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    encoding = marked or chosen or "utf-8"
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding)
        while text.read(2**20):
            pass
    except LookupError:
        raise Refusal("encoding", "There is no encoding “%(name)s”.", name=encoding) from None
    except UnicodeError:
        # Sound UTF-8 beside the fault means a damaged file, not one in another encoding.
        if marked or chosen or _UTF8.search(data):
            raise Refusal(
                "encoding", "The file is not whole text in the encoding %(name)s.", name=encoding
            ) from None
        notices.note(
            Phrase("Read as Western European text. If names look wrong, choose another encoding.")
        )
        return _encoding(data, "cp1252", notices)
    return encoding


def _lines(data: bytes, encoding: str) -> Iterator[str]:
    text, number = io.TextIOWrapper(io.BytesIO(data), encoding, newline=None), 0
    while line := text.readline(limits.MAX_ROW_CHARACTERS + 1):
        number += 1
        if len(line) > limits.MAX_ROW_CHARACTERS:
            raise limits.row_too_long(number)
        yield line


def _csv_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    number = length = 0

    def within_limit() -> Iterator[str]:
        """Quotation marks let one row run over any number of lines."""
        nonlocal length
        for line in lines:
            if (length := length + len(line)) > limits.MAX_ROW_CHARACTERS:
                raise csv.Error
            yield line
        yield _END  # An open quote swallows the rest of the file, and this with it.

    try:
        for row in csv.reader(within_limit(), delimiter=separator, skipinitialspace=True):
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            number, length = number + 1, 0
            yield Row(number, row)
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


def _is_markdown_rule(line: str) -> bool:
    """The line under a table's headings. `-|-` alone is a blank row of a CSV file."""
    return ("--" in line or ":" in line) and bool(_MARKDOWN_RULE.fullmatch(line.strip()))


def _markdown_rows(lines: Iterable[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        inside = line.strip().removeprefix("|") if "|" in line else line.lstrip("# ")
        cells = [] if _is_markdown_rule(line) else re.split(r"(?<!\\)\|", inside)
        plain = (cell.replace("**", "").strip().strip("*_`").replace("\\|", "|") for cell in cells)
        yield Row(number, list(plain))

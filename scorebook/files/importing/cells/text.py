"""The rows of a text file: CSV with any separator, or a Markdown table."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from scorebook.files.importing import limits
from scorebook.files.importing.cells.table import Row, not_a_sheet
from scorebook.files.importing.options import cannot_apply
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal

_SEPARATORS = ",;\t|"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
_SAMPLE_BYTES = 2**23  # The library takes twice the memory of what it is given.
_END = "\x04end"
_MARKDOWN_RULE = re.compile(r"\|? *+:?-++:? *+(?:\| *+:?-++:? *+)++\|?")


def rows(data: bytes, encoding: str) -> Iterator[Row]:
    lines = _lines(data, _encoding(data, encoding))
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


def _encoding(data: bytes, chosen: str) -> str:
    from charset_normalizer import from_bytes  # Most evenings never need it.

    between_letters = (at for at in range(_SAMPLE_BYTES, len(data), 4) if data[at] < 128)
    sample = data[: next(between_letters, None)]
    # Its own first choice for UTF-8 with a lone “−” is Windows-1252.
    found = from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1.0)
    best = min(found, key=lambda each: each.encoding != "utf_8", default=None)
    if chosen and best and best.bom and not chosen.lower().startswith("utf"):
        raise cannot_apply(("encoding", chosen))
    return chosen or (best.encoding if best and not data.startswith(BOM_UTF8) else "utf-8")


def _lines(data: bytes, encoding: str) -> Iterator[str]:
    try:
        text, number = io.TextIOWrapper(io.BytesIO(data), encoding, newline=None), 0
        while line := text.readline(limits.MAX_ROW_CHARACTERS + 1):
            number += 1
            if len(line) > limits.MAX_ROW_CHARACTERS:
                raise limits.row_too_long(number)
            yield line
    except LookupError:
        raise Refusal("encoding", "There is no encoding “%(name)s”.", name=encoding) from None
    except UnicodeError:
        reason = Phrase("The file is not whole text in the encoding %(name)s.")
        raise Refusal("encoding", reason, name=encoding) from None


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

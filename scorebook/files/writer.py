"""Rows as CSV, as a workbook, or as a table for a terminal."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice
from typing import IO

from scorebook.files.cell import clean
from scorebook.files.guard import guard
from scorebook.files.tables import Typed
from scorebook.rules.numbers import write_score
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Status

_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def csv_chunks(rows: Iterable[list[str]]) -> Iterator[bytes]:
    # Without the byte-order mark Excel does not know that it is UTF-8.
    yield "\ufeff".encode()
    remaining = iter(rows)
    while chunk := list(islice(remaining, 200)):
        text = io.StringIO()
        csv.writer(text).writerows(
            [guard(cell) if cell and isinstance(cell, Typed) else cell for cell in row]
            for row in chunk
        )
        yield text.getvalue().encode()


def write_workbook(rows: Iterable[list[str]], target: IO[bytes]) -> None:
    import openpyxl  # slow to load, and most evenings never need it
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Scores")
    sheet.freeze_panes = "A2"

    def value(cell: str) -> object:
        if not (cell and isinstance(cell, Typed)):
            return Decimal(cell) if _NUMBER.fullmatch(cell) else cell or None
        # The cell's type keeps it text. It is guarded only where reading would change it.
        typed = WriteOnlyCell(sheet, str(cell) if clean(cell) == cell else guard(cell))
        typed.data_type = "s"
        return typed

    for row in rows:
        sheet.append([value(cell) for cell in row])
    book.save(target)


def text_table(card: Scorecard) -> str:
    sheet = card.sheet
    sides = range(len(sheet.sides))
    rows = [["Round", *map(sheet.name, sides)]]
    for line in sheet.lines:
        if line.scores:
            scores = (write_score(line.scores[side], sheet.tenths) for side in sides)
            rows.append([f"{line.number}{'' if line.counted else ' (not counted)'}", *scores])
    rows.append(["Total", *(write_score(sheet.totals[side], sheet.tenths) for side in sides)])
    rows.append(["Place", *(str(sheet.places[side]) for side in sides)])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            " " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]
    winners = ", ".join(sheet.name(side) for side in sides if sheet.places[side] == 1)
    state = {Status.PLAYING: "unfinished", Status.FINISHED: "finished", Status.ENDED: "ended early"}
    heading = [str(sheet.game.title), card.date, card.title, state[sheet.status]]
    verdict = [f"First: {winners}"] if sheet.decided else []
    return "\n".join([", ".join(filter(None, heading)), *lines, *verdict])


def _width(text: str) -> int:
    """In terminal columns."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Cf")
    )

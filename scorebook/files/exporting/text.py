"""Rows as CSV or as a table for a terminal."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from scorebook.files.exporting.rows import UserText
from scorebook.files.formula_guard import guard
from scorebook.rules.numbers import write_score
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import Status


def csv_chunks(rows: Iterable[list[str]]) -> Iterator[bytes]:
    # Without the byte-order mark Excel does not know that it is UTF-8.
    yield "\ufeff".encode()
    remaining = iter(rows)
    while chunk := list(islice(remaining, 200)):
        text = io.StringIO()
        csv.writer(text).writerows(
            [guard(cell) if cell and isinstance(cell, UserText) else cell for cell in row]
            for row in chunk
        )
        yield text.getvalue().encode()


def text_table(card: Scorecard) -> str:
    sheet = card.sheet
    sides = range(len(sheet.sides))
    rows = [["Round", *map(sheet.side_name, sides)]]
    for line in sheet.lines:
        if line.scores:
            scores = (
                write_score(line.scores[side], sheet.has_tenths)
                if side in line.deal.players or line.scores[side]
                else "-"
                for side in sides
            )
            rows.append([f"{line.number}{'' if line.counted else ' (not counted)'}", *scores])
    rows.append(["Total", *(write_score(sheet.totals[side], sheet.has_tenths) for side in sides)])
    rows.append(["Place", *(str(sheet.places[side] or "-") for side in sides)])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            " " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]
    winners = ", ".join(sheet.side_name(side) for side in sides if sheet.places[side] == 1)
    state = {Status.PLAYING: "unfinished", Status.FINISHED: "finished", Status.ENDED: "ended early"}
    heading = [str(sheet.game.title), card.date, card.title, state[sheet.status]]
    result = [f"First: {winners}"] if sheet.has_result else []
    return "\n".join([", ".join(filter(None, heading)), *lines, *result])


def _width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Cf")
    )

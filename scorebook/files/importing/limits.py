"""How large a file may be. Each limit is applied before what it limits is built."""

from scorebook.rules.phrase import Refusal

MAX_MEGABYTES = 64
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_UNPACKED_MEGABYTES = 256
MAX_ROWS = 500_000
MAX_CELLS = 15_000_000
MAX_GAMES = 50_000
MAX_ROW_CELLS = 16_384  # A spreadsheet has no more columns than this.
MAX_ROW_CHARACTERS = 100_000
MAX_COLUMNS = 200  # Of a header.
HEADER_WITHIN = 60  # The header must be among this many rows.
ROWS_TO_JUDGE_BY = 1000  # What a column holds is judged by this many.


def too_big() -> Refusal:
    return Refusal(
        "too-big", "The file is larger than %(limit)s MB. Split it in two.", limit=MAX_MEGABYTES
    )


def unpacks_too_far() -> Refusal:
    return Refusal(
        "too-big",
        "The workbook unpacks to more than %(limit)s MB. Split it in two.",
        limit=MAX_UNPACKED_MEGABYTES,
    )


def too_many() -> Refusal:
    return Refusal(
        "too-big",
        "The file has more than %(rows)s rows or %(cells)s cells. Split it in two.",
        rows=MAX_ROWS,
        cells=MAX_CELLS,
    )


def too_many_games() -> Refusal:
    return Refusal(
        "too-big", "The file has more than %(limit)s games. Split it in two.", limit=MAX_GAMES
    )


def row_too_long(row: int) -> Refusal:
    return Refusal(
        "too-big",
        "Row %(row)s has more than %(cells)s cells or %(characters)s characters.",
        row=row,
        cells=MAX_ROW_CELLS,
        characters=MAX_ROW_CHARACTERS,
    )


def part_too_large(name: str) -> Refusal:
    return Refusal(
        "too-big",
        "The workbook's part “%(name)s” is too large to read. Save the scores as CSV.",
        name=name[:40],
    )

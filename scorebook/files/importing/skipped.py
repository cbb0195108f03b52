"""Keeping count of the rows and columns of a table that no game gets, so that each is told."""

from collections.abc import Sequence

from scorebook.files.importing.header import Header
from scorebook.files.importing.notices import Notices
from scorebook.files.importing.table import Row, in_table
from scorebook.files.importing.vocabulary import is_meant_as_number
from scorebook.rules.phrase import Phrase

_MOST_LISTED = 30


class Skipped:
    def __init__(self, table: str) -> None:
        self._table = table
        self._has_numbers: dict[str, bool] = {}  # For each column that is left out, by its key.
        self._watched: dict[int, str] = {}  # Those of them in which no number has been seen.
        self._totals: list[int] = []
        self._summary: list[int] = []
        self._others: list[int] = []

    def watch(self, header: Header) -> None:
        keys = enumerate(header.keys())
        self._watched = {at: key for at, key in keys if header.columns[at].role is None}
        for at, key in self._watched.items():
            if header.heading(at):
                self._has_numbers.setdefault(key, False)

    def look_at(self, row: Row) -> None:
        for at in [at for at in self._watched if is_meant_as_number(row.get(at))]:
            self._has_numbers[self._watched.pop(at)] = True

    def totals_row(self, row: Row) -> None:
        self._totals.append(row.number)

    def summary_row(self, row: Row) -> None:
        self._summary.append(row.number)

    def row(self, row: Row) -> None:
        if any(map(is_meant_as_number, row.cells)):
            self._others.append(row.number)

    def row_above_header(self, row: Row) -> None:
        if sum(map(is_meant_as_number, row.cells)) > 1:
            self._others.append(row.number)

    def tell(self, notices: Notices) -> None:
        numbers = [key for key, has in self._has_numbers.items() if has]
        words = [key for key, has in self._has_numbers.items() if not has]
        if words:
            notices.note(Phrase("These columns were left out: %(names)s.", names=_join(words)))
        if numbers:
            text = Phrase("These columns hold numbers, but were left out: %(names)s.")
            notices.warn(text.with_values(names=_join(numbers)), "column")
        for rows, text in (
            (self._totals, Phrase("Taken for totals, not for rounds: row %(rows)s.")),
            (self._summary, Phrase("Taken for a summary of the rounds above: row %(rows)s.")),
            (self._others, Phrase("Left out, though there are numbers in it: row %(rows)s.")),
        ):
            if rows:
                notices.warn(in_table(self._table, text.with_values(rows=_join(_ranges(rows)))))


def _ranges(numbers: Sequence[int]) -> list[str]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][1] + 1 == number:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return [str(first) if first == last else f"{first}–{last}" for first, last in runs]


def _join(items: Sequence[str]) -> str:
    more = len(items) - _MOST_LISTED
    return ", ".join([*items[:_MOST_LISTED], *([f"… (+{more})"] if more > 0 else [])])

"""The games of the import that was previewed last, so that Add need not read its file again."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from scorebook.files.importing.reader import FileReader
from scorebook.rules.record import Record
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally


class _Unscored(NamedTuple):
    """A scorecard without its scored sheet, which would take several times the memory."""

    uid: str
    date: str
    title: str
    note: str
    record: Record
    retired: frozenset[str]


class CheckedFile:
    def __init__(self, reader: FileReader) -> None:
        self.reader = reader
        self._games: list[_Unscored] = []

    def add(self, card: Scorecard) -> None:
        uid, date, title, note, sheet, retired = card
        self._games.append(_Unscored(uid, date, title, note, sheet.record, retired))

    def cards(self) -> Iterator[Scorecard]:
        for uid, date, title, note, record, retired in self._games:
            yield Scorecard(uid, date, title, note, tally(record), retired)


class LastPreview:
    """It holds one file at most. Any other is read again, which only takes longer."""

    def __init__(self) -> None:
        self._held: dict[Hashable, CheckedFile] = {}

    def keep(self, key: Hashable, file: CheckedFile) -> None:
        self._held = {key: file}

    def take(self, key: Hashable) -> CheckedFile | None:
        return self._held.pop(key, None)

"""The games of the import that was previewed last, so that Add need not read its file again."""

from collections.abc import Hashable
from typing import NamedTuple

from scorebook.files.importing.reader import FileReader
from scorebook.import_plan import Arrival


class CheckedFile(NamedTuple):
    reader: FileReader
    arrivals: list[Arrival]


class LastPreview:
    """It holds one file at most. Any other is read again, which only takes longer."""

    def __init__(self) -> None:
        self._held: dict[Hashable, CheckedFile] = {}

    def keep(self, key: Hashable, file: CheckedFile) -> None:
        self._held = {key: file}

    def take(self, key: Hashable) -> CheckedFile | None:
        return self._held.pop(key, None)

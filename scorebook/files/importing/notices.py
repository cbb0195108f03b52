"""What the person importing is told about how a file was read."""

from typing import NamedTuple

from scorebook.rules.phrase import Phrase

MOST_SHOWN = 500


class Notice(NamedTuple):
    phrase: Phrase
    code: str = ""  # As a refusal's code does, it tells which choice gives the other reading.


class Notices:
    """A warning is about something that could change a total. A note is not."""

    def __init__(self) -> None:
        self._warnings: dict[str, Notice] = {}
        self._notes: dict[str, Phrase] = {}
        self._unshown = 0

    def warn(self, phrase: Phrase, code: str = "") -> None:
        if len(self._warnings) < MOST_SHOWN:
            self._warnings.setdefault(str(phrase), Notice(phrase, code))
        elif str(phrase) not in self._warnings:
            self._unshown += 1

    def note(self, phrase: Phrase) -> None:
        if len(self._notes) < MOST_SHOWN:
            self._notes.setdefault(str(phrase), phrase)

    @property
    def warnings(self) -> list[Notice]:
        more = Phrase("And %(count)s more. Split the file to see them.", count=self._unshown)
        return [*self._warnings.values(), *([Notice(more)] if self._unshown else [])]

    @property
    def notes(self) -> list[Phrase]:
        return list(self._notes.values())

"""Asking the person who imports a file, and telling them how it was read."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from scorebook.files.importing.cells.table import Place, in_row
from scorebook.files.importing.options import ImportOptions, Setting
from scorebook.rules.names import identity
from scorebook.rules.phrase import Phrase, Refusal, verbatim

LEAVE_OUT = Phrase("Leave it out")
_MOST_NOTES = 500
_MOST_NAMES = 1000


class Answer(NamedTuple):
    label: Phrase
    settings: tuple[Setting, ...]


class Blank(NamedTuple):
    """A part of the answer that is typed. The flag's value is `start` and then what was typed."""

    label: Phrase
    flag: str
    start: str = ""
    kind: str = "text"


class Question(Refusal):
    """The file cannot be read until someone chooses. `why` is what raised the question."""

    def __init__(
        self,
        code: str,
        place: Place | None,
        why: Phrase,
        text: Phrase,
        answers: Iterable[Answer],
        blanks: Iterable[Blank] = (),
    ) -> None:
        super().__init__(code, in_row(place, why) if place else why)
        self.values = {"row": place and place.row}  # So that no other row is added to it.
        self.place, self.text = place, text
        self.answers, self.blanks = list(answers), list(blanks)


def choice(label: Phrase | str, **settings: str) -> Answer:
    return Answer(label if isinstance(label, Phrase) else verbatim(label), tuple(settings.items()))


class Dialogue:
    """What has been said about one file, in both directions."""

    def __init__(self, options: ImportOptions) -> None:
        self.options = options
        self.used: set[Setting] = set()  # Each flag that has applied, with its name if it has one.
        self.notes: dict[str, Phrase] = {}
        self.names: dict[str, None] = {}  # Of the people met so far, as the file spells them.

    def meet(self, *names: str) -> None:
        if len(self.names) < _MOST_NAMES:
            self.names |= dict.fromkeys(names)

    def note(self, phrase: Phrase, place: Place | None = None) -> None:
        phrase = in_row(place, phrase) if place else phrase
        if len(self.notes) < _MOST_NOTES:
            self.notes.setdefault(str(phrase), phrase)

    def use(self, flag: str, name: str = "") -> None:
        self.used.add((flag, name))

    def answer(self, key: str, *allowed: str) -> str:
        """What was said with `--answer KEY=…`. With no `allowed` values, any will do."""
        said = self.options.answers.get(identity(key), "") if self.options.answers else ""
        if not said or (allowed and said not in allowed):
            return ""
        self.use("answer", identity(key))
        return said

    def ask(
        self, key: str, place: Place | None, why: Phrase, text: Phrase, labels: Mapping[str, Phrase]
    ) -> str:
        """Returns the answer if it has been given, and raises the question if not."""
        if said := self.answer(key, *labels):
            return said
        answers = (choice(label, answer=f"{key}={value}") for value, label in labels.items())
        raise Question(key.partition(":")[0], place, why, text, answers)

    def unused(self) -> list[Setting]:
        """The settings that say something of the file, and found nothing in it to apply to."""
        options = self.options
        single = {"rows": options.rows, "dates": options.dates, "encoding": options.encoding}
        if options.scores in ("running", "times-ten"):
            single["scores"] = options.scores
        paired = {"column": options.columns, "name": options.names, "answer": options.answers}
        unused = [
            (flag, value) for flag, value in single.items() if value and (flag, "") not in self.used
        ]
        for flag, pairs in paired.items():
            names = (name for name in pairs if (flag, name) not in self.used)
            unused += [(flag, f"{name}={pairs[name]}") for name in names]
        return unused

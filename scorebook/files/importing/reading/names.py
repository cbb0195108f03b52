"""Who is meant by the names in a file."""

import re
from contextlib import suppress

from scorebook.files.importing.cells.table import Place
from scorebook.files.importing.questions import Blank, Dialogue, Question, choice
from scorebook.files.importing.reading.model import identity
from scorebook.rules.phrase import Phrase, verbatim

_KEEP = Phrase("Keep it as it is")
_GARBLED = Phrase("“%(name)s” looks garbled.")


def people_meant(names: list[str], dialogue: Dialogue, place: Place | None) -> dict[str, str]:
    """The book's name for each of these, by identity. With no `place` none is asked about.

    A former spelling is not followed if its person is in this game too: they are two people.
    """
    options, meant = dialogue.options, {}
    dialogue.meet(*names)
    for name in names:
        if (key := identity(name)) in options.names:
            dialogue.use("name", key)
            meant[key] = options.names[key]
        else:
            meant[key] = _name_meant(name, dialogue, place) if place else name
    taken = set(map(identity, meant.values()))
    for key, name in meant.items():
        person = options.former_names.get(identity(name))
        if person and key not in options.names and identity(person) not in taken:
            meant[key] = person
            taken.add(identity(person))
    return meant


def text_meant(text: str, dialogue: Dialogue, place: Place | None) -> str:
    """UTF-8 that was once taken for Western text, such as `à¤†`, can be turned back."""
    if place and not text.isascii():
        with suppress(UnicodeError):
            mended = _western_bytes(text).decode()
            labels = {"mend": verbatim(mended[:40]), "keep": _KEEP}
            why, asked = _GARBLED.with_values(name=text[:40]), Phrase("Which is right?")
            return mended if dialogue.ask("garbled", place, why, asked, labels) == "mend" else text
    return text


def _name_meant(name: str, dialogue: Dialogue, place: Place) -> str:
    """Saving in the wrong encoding may also leave `???`, or `Àøà` for a Cyrillic name."""
    meant, answers = text_meant(name, dialogue, place), []
    if not dialogue.options.encoding and re.fullmatch("[À-ÿ]{3}[À-ÿ .]*", meant):
        answers.append(choice(_western_bytes(meant).decode("cp1251"), encoding="cp1251"))
    is_kept = dialogue.answer("garbled", "keep")
    if not is_kept and (answers or re.search(r"\?\?|\ufffd|à[¤¥¦§ª«]", meant)):
        answers.append(choice(_KEEP, answer="garbled=keep"))
        why, asked = _GARBLED.with_values(name=name[:40]), Phrase("Which is right?")
        blank = Blank(Phrase("The right name"), "name", f"{name}=")
        raise Question("garbled", place, why, asked, answers, [blank])
    return meant


def _western_bytes(text: str) -> bytes:
    """Windows passes on the five bytes that its Western encoding lacks as they are."""
    return b"".join(char.encode("latin-1" if char < "\u0100" else "cp1252") for char in text)

"""`make translations`: bring the catalogues up to date with the source, and compile them."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from scorebook.web.core.language import LANGUAGES
from scorebook.web.core.scripts import texts_in

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]

_KEYWORDS = {"_": None, "Phrase": (1,), "Refusal": (2,), "InvalidRound": (2,), "InvalidValue": (2,)}
_SOURCES = {"scorebook": ("**.py", "python"), "templates": ("**.html", "jinja2")}


def path(code, suffix):
    return ROOT / "scorebook" / "translations" / code / "LC_MESSAGES" / f"messages.{suffix}"


def messages():
    """Each English text, with the files that use it."""
    found = {}
    for folder, method in _SOURCES.items():
        for file, _, text, _, _ in extract_from_dir(ROOT / folder, [method], keywords=_KEYWORDS):
            # A call such as Phrase(name) has no text of its own.
            if isinstance(text, str):
                found.setdefault(text, set()).add(f"{folder}/{file}")
    for script in (ROOT / "static").rglob("*.js"):
        for text in texts_in(script.read_text("utf-8")):
            found.setdefault(text, set()).add(script.relative_to(ROOT).as_posix())
    return found


def read(code):
    if not path(code, "po").exists():
        return Catalog(code)
    with path(code, "po").open("rb") as file:
        return read_po(file, code)


def compiled_messages(code):
    with path(code, "mo").open("rb") as file:
        return {each.id: each.string for each in read_mo(file) if each.id}


def update(code):
    old = read(code)
    note = "# Model-written, and not checked by a native speaker. See CONTRIBUTING.md."
    new = Catalog(code, header_comment=note, project="Scorebook", fuzzy=False)
    for text, files in messages().items():
        kept = old[text].string if text in old else ""
        new.add(text, kept, locations=[(file, None) for file in sorted(files)])
    body = io.BytesIO()
    write_po(body, new, width=None, omit_header=True, sort_by_file=True)
    header = f'{note}\nmsgid ""\nmsgstr ""\n"Language: {code}\\n"\n'
    header += '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    path(code, "po").parent.mkdir(parents=True, exist_ok=True)
    path(code, "po").write_bytes(header.encode() + body.getvalue())
    with path(code, "mo").open("wb") as file:
        write_mo(file, read(code))
    return sum(not message.string for message in new if message.id)


if __name__ == "__main__":
    for code in TRANSLATED:
        print(f"{path(code, 'po').relative_to(ROOT)}: {update(code)} left to translate")

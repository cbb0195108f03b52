"""`make translations`: bring the catalogues up to date with the source, and compile them
for the server and for the scripts.
"""

import io
import json
import re
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from scorebook.web.core.language import LANGUAGES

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
    for file, text in script_texts():
        found.setdefault(text, set()).add(file)
    return found


@cache
def script_texts():
    """Each text that a script passes to `say`, with its file."""
    return [
        (script.relative_to(ROOT).as_posix(), json.loads(text))
        for script in sorted((ROOT / "static/src").rglob("*.js"))
        for text in re.findall(r'\bsay\(\s*("(?:[^"\\]|\\.)*")', script.read_text("utf-8"))
    ]


def words_path(code):
    return ROOT / "static" / "dist" / f"words-{code}.js"


def words_script(code):
    """What the scripts need of a catalogue."""
    catalogue = read(code)
    words = {text: catalogue[text].string for _, text in script_texts() if catalogue[text].string}
    data = json.dumps(words, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return f"window.scorebookWords={data};\n"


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
    words_path(code).write_text(words_script(code), "utf-8")
    return sum(not message.string for message in new if message.id)


if __name__ == "__main__":
    for code in TRANSLATED:
        print(f"{path(code, 'po').relative_to(ROOT)}: {update(code)} left to translate")

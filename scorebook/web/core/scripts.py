"""Joining a script and its imports into one file, in one language.

Sent one by one, the game screen's modules would be twice the size, and a phone could end up
keeping some from before an upgrade and some from after it.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"(.+)";$', re.M)
_EXPORT = re.compile(r"^export ", re.M)
# A script marks a text for translation by passing it to `say` as a plain string.
_SAID = re.compile(r'(?<=\bsay\()"(?:[^"\\]|\\.)*"')
# Types, indentation, and comments that begin a line or follow a statement.
_UNNEEDED = re.compile(r"/\*\*(?s:.*?)\*/ ?|^ *//.*|(?<=[;,{]) // .*|^ +", re.M)


def trim(source: str) -> str:
    return re.sub(r"\n\s*\n", "\n", _UNNEEDED.sub("", source))


def texts_in(source: str) -> list[str]:
    return [json.loads(each) for each in _SAID.findall(trim(source))]


def join(entry: Path, translate: Callable[[str], str]) -> str:
    """The modules end up in one scope, so no two of them may declare the same name."""
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = trim(path.read_text("utf-8"))
        for name in _IMPORT.findall(source):
            if (imported := (path.parent / name).resolve()) not in sources:
                add(imported)
        sources[path] = _EXPORT.sub("", _IMPORT.sub("", source)).strip()

    def translated(match: re.Match[str]) -> str:
        return json.dumps(translate(json.loads(match[0])), ensure_ascii=False)

    add(entry.resolve())
    return _SAID.sub(translated, "\n".join(sources.values()))

"""Text that people type: names, titles and notes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from scorebook.rules.phrase import Refusal

MAX_NAME = 40
MAX_TITLE = 80
MAX_NOTE = 500

# Devanagari, Bengali and emoji need these two invisible characters to take the right shape.
_JOINERS = "\u200c\u200d"
_JOINS_NEXT = "\u094d\u09cd\u0acd\u200d"  # The viramas of our scripts, and the joiner.


def clean_text(text: str, limit: int) -> str:
    """Makes it one line of composed Unicode, with single spaces and no control characters."""
    if not text:
        return ""  # Most cells of an imported file are empty.
    kept = "".join(
        char
        for char in text
        if char.isspace()
        or char in _JOINERS
        or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in "\ufffe\uffff")
    )
    line = unicodedata.normalize("NFC", " ".join(kept.split()))
    if len(line) > limit:
        raise Refusal(
            "too-long",
            "“%(start)s…” is longer than %(limit)s characters.",
            start=line[:20],
            limit=limit,
        )
    return line if line.strip(_JOINERS + " ") else ""


def clean_note(text: str) -> str:
    """As `clean_text`, but it keeps line breaks, with at most one empty line together."""
    clean_text(text, MAX_NOTE)  # The limit is for the whole note, and not for each line.
    lines = "\n".join(clean_text(line, MAX_NOTE) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", lines).strip()


def clean_name(text: str) -> str:
    name = clean_text(text, MAX_NAME)
    if not name:
        raise Refusal("no-name", "A name is missing.")
    return name


def initial(name: str) -> str:
    """Its first whole letter: with the vowel signs, and any consonant that is joined to it."""
    letter = name[:1]
    for char in name[1:]:
        is_mark = unicodedata.category(char) in ("Mn", "Mc", "Sk") or char in _JOINERS
        if not (is_mark or (letter[-1] in _JOINS_NEXT and char != " ")):
            break
        letter += char
    return letter.upper()


def identity(name: str) -> str:
    """A key that is the same for every way of writing one person's name."""
    bare = "".join(char for char in name if unicodedata.category(char) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", bare).casefold())
    return " ".join(folded.split())


@lru_cache(maxsize=4096)
def _search_key(text: str) -> str:
    """It ignores case, Latin accents, and which script's digits are used."""
    letters = unicodedata.normalize("NFD", identity(text))
    kept = (str(int(char)) if char.isdecimal() else char for char in letters)
    return "".join(char for char in kept if not "\u0300" <= char <= "\u036f")


def matches_search(text: str, search: str) -> bool:
    """Whether every word of `search` is somewhere in `text`."""
    key = _search_key(text)
    return all(word in key for word in _search_key(search).split())


def clean_players(names: Sequence[str]) -> tuple[str, ...]:
    """The cleaned names of a game's players. Refuses a person who is named twice."""
    players = tuple(clean_name(name) for name in names)
    seen: set[str] = set()
    for player in players:
        if identity(player) in seen:
            raise Refusal(
                "two-seats",
                "%(name)s cannot take two seats. If they are two people, add an initial to one.",
                name=player,
            )
        seen.add(identity(player))
    return players

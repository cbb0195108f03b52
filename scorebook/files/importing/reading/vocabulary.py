"""The words that people write in their cells, and what each means here."""

import re
from functools import lru_cache

from scorebook.files import dates
from scorebook.files.importing.reading import headings
from scorebook.rules.games.catalogue import game_named
from scorebook.rules.numbers import Tenths, read_number
from scorebook.rules.sheet import Status

_ORDINALS = (
    "one first, two second, three third, four fourth, five fifth, six sixth, seven seventh, "
    "eight eighth, nine ninth, ten tenth, eleven eleventh, twelve twelfth, thirteen thirteenth"
)
_COUNTS = {word: n for n, pair in enumerate(_ORDINALS.split(","), 1) for word in pair.split()}
# Only "total" may be followed by other words, because कुल बहादुर is a name.
_TOTAL = re.compile(
    r"(?:grand |sub ?|final )?(?:totals?(?: .*)?|sum)|(?:जम्मा|कुल|মোট|કુલ)(?: अंक| स्कोर| পয়েন্ট)?"
    r"|final|final scores?|overall|(?:game|match) \d+ totals?"
)
_ACCOUNTING = re.compile(r"\(([\d.,]+)\)|([\d.,]+)[-−]")
_MARKED_NUMBER = re.compile(r"(?i)[-+−]?\d[\d.,]{0,20} ?(?:\*+|pts?|points|\(.{1,20}\)|/\d+)?")
_BLANKS = {"-", "–", "—", "--", "n/a", "na", "null", "nan", "#n/a"}
_YES = {"yes", "y", "true", "1", "1.0", "x", "✓", "✔"}
_NO = {"no", "n", "false", "0", "0.0"}
_VALUES = {
    "spades": "♠, s, spade, हुकुम, স্পেড",
    "hearts": "♥, h, heart",
    "diamonds": "♦, d, diamond",
    "clubs": "♣, c, club",
    "none": "nt, no trump, no trumps",
    "blind": "blind nil",
}


_MEANINGS = {word.strip(): name for name, words in _VALUES.items() for word in words.split(",")}
_STATUSES = {
    Status.PLAYING: ("playing", "in play", "in progress", "unfinished"),
    Status.FINISHED: ("finished", "complete", "completed", "done"),
    Status.ENDED: ("ended", "ended early"),
}


@lru_cache(maxsize=1024)
def round_number(label: str) -> int | None:
    """The number in `3`, `Round 3`, `R3`, `3rd` or `third`."""
    if (number := read_number(label)) is not None:
        return number
    if is_total(label) or label == "#DIV/0!":
        return None
    if numbered := re.fullmatch(r"\D{0,20}(\d{1,9})(?:\D{0,20}| ?(?:of|/) ?\d+)", label):
        return int(numbered[1])
    words = [word for word in headings.words(label[:40]) if not _is_word_for_round(word)]
    return _COUNTS.get(words[0]) if len(words) == 1 else None


def _is_word_for_round(word: str) -> bool:
    return headings.exact_field(word) in ("round", "game")


def is_round_label(cell: str) -> bool:
    """Whether it can only name a round. `Player 1` has a number too, but is someone's name."""
    word = re.sub(r"[\d\s#._-]", "", cell[:40]).lower()
    is_numbered = word in ("", "r", "h", "g", "st", "nd", "rd", "th") or _is_word_for_round(word)
    return round_number(cell) is not None and (is_numbered or not re.search(r"\d", cell))


def words_before_number(label: str) -> str:
    return re.split(r"\d", label, maxsplit=1)[0].strip().lower() if re.search(r"\d", label) else ""


def names_a_game(label: str) -> bool:
    """As `Game 2` does. Some tables call each round a game."""
    return words_before_number(label).strip(" #") in ("game", "match")


def says_running(text: str) -> bool:
    return bool(
        re.search(r"(?i)running (total|score|point)|cumulative|(total|score)s? so far", text)
    )


def detail_in(cells: list[str]) -> tuple[str, str] | None:
    """What one or two cells say about a game, as `Match,Friday` or `Date: 24 March 2026` do."""
    label, value = cells[0], "".join(cells[1:])
    if label == "game_name":
        return label, value
    if value and (name := headings.field(label) or "") in headings.GAME_FIELDS:
        return name, value
    # From one cell only a date or a known game is taken, since “Game: …” is often just a title.
    label, _, value = (part.strip() for part in label.partition(":"))
    name = headings.field(label) or ""
    if value and name == "date" and (label.lower() == "date" or dates.is_date(value)):
        return name, value
    if name == "game" and game_named(value):
        return name, value
    rest = re.sub(r"(?i)^(game|match) #?\d{1,3}\b\W+", "", cells[0])
    return ("date", rest) if len(cells) == 1 and len(rest) < 40 and dates.is_date(rest) else None


def status(cell: str) -> Status | None:
    return next((each for each, words in _STATUSES.items() if cell.lower() in words), None)


@lru_cache(maxsize=1024)
def is_total(label: str) -> bool:
    return bool(_TOTAL.fullmatch(" ".join(headings.words(label))))


@lru_cache(maxsize=1024)
def number_text(cell: str) -> str:
    """A cell that should hold a number. “n/a” becomes empty, and “(4)” becomes “-4”."""
    if negative := _ACCOUNTING.fullmatch(cell):
        return f"-{negative[1] or negative[2]}"
    return "" if cell.lower() in _BLANKS else cell


@lru_cache(maxsize=1024)
def is_number(cell: str) -> bool:
    return bool(cell) and read_number(number_text(cell), 4) is not None


def is_meant_as_number(cell: str) -> bool:
    """`10*`, `3/4` and `1,250` cannot be read, but must not be passed over as words are."""
    return is_number(cell) or bool(_MARKED_NUMBER.fullmatch(cell) and not dates.is_date(cell))


def tenths(cell: str) -> Tenths | None:
    return read_number(number_text(cell), 1)


def answer(cell: str) -> str:
    """The pad's value for a word or sign such as ♠ or “blind nil”."""
    return _MEANINGS.get(cell.lower(), cell)


def yes_or_no(cell: str) -> str:
    word = cell.lower()
    return "yes" if word in _YES else "no" if word in _NO else cell

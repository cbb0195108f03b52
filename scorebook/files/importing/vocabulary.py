"""The words that people use in their sheets, and what each means here."""

import re
import unicodedata
from functools import lru_cache

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.rules.numbers import read_number

# Columns that describe the game, the round, and one player's round.
GAME_FIELDS = (
    "game_id",
    "date",
    "title",
    "note",
    "game",
    "rules",
    "status",
    "min_rounds",
    "rounds",
)
ROUND_FIELDS = ("round", "dealer", "counted")
PLAYER_FIELDS = (
    *ENTRY_COLUMNS,
    "adjustment",
    "adjustment_note",
    "score",
    "total",
    "place",
    "money",
    "out",
    "played_by",
    "retired",
)

_SYNONYMS = {
    "game_id": "match id, game no, game number, match no",
    "date": "played on, day, date played, मिति, तारीख, তারিখ",
    "title": "match, event, match name",
    "note": "notes, comment, comments, remark, remarks",
    "game": "game type",
    "rules": "house rules",
    "rounds": "total rounds, number of rounds",
    "round": "rd, rnd, hand, deal, round no, round number, hand no, #, no, sn, s no, sr no, "
    "राउन्ड, राउंड, রাউন্ড",
    "seat": "seat no",
    "player": "name, player name, players, who, खेलाडी, खिलाड़ी, नाम, খেলোয়াড়, নাম",
    "dealer": "dealt by, बाँड्ने, डीलर, ডিলার",
    "call": "calls, called, bid, bids, bidded, tricks bid, tricks called, contract, कल, कॉल, কল",
    "tricks": "trick, won, win, wins, tricks won, hands, hands won, taken, tricks taken, took, "
    "made, tricks made, got, actual, haat, हात, हाथ, পিট",
    "trump": "trumps, trump suit, तुरुप, তুরুপ",
    "adjustment": "adjust, adj",
    "hearts": "hearts taken",
    "queen": "queen of spades",
    "jack": "jack of diamonds",
    "tens": "10s",
    "score": "scores, points, pts, round score, round points, अंक, स्कोर, পয়েন্ট",
    "total": "totals, sum, cumulative, cumulative score, running total, running score, "
    "total score, total points, final score, जम्मा, कुल, মোট",
    "place": "rank, position, winner",
}
_ORDINALS = (
    "one first, two second, three third, four fourth, five fifth, six sixth, seven seventh, "
    "eight eighth, nine ninth, ten tenth, eleven eleventh, twelve twelfth, thirteen thirteenth"
)
_COUNTS = {word: n for n, pair in enumerate(_ORDINALS.split(","), 1) for word in pair.split()}
# Only "total" may be followed by other words, because कुल बहादुर is a name.
_TOTAL = re.compile(
    r"(?:grand |sub ?|final )?(?:totals?(?: .*)?|sum)|(?:जम्मा|कुल|মোট)(?: अंक| स्कोर| পয়েন্ট)?"
    r"|final|final scores?|overall"
)
_ACCOUNTING = re.compile(r"\(([\d.,]+)\)|([\d.,]+)[-−]")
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


def _words(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return " ".join(re.sub(r"[_\-.:*/()\[\]]", " ", spaced).lower().split())


def _lookup(synonyms: dict[str, str]) -> dict[str, str]:
    return {_words(word): name for name, words in synonyms.items() for word in words.split(",")}


_FIELDS = {
    _words(name): name for name in (*GAME_FIELDS, *ROUND_FIELDS, *PLAYER_FIELDS, "seat", "player")
}
_FIELDS = {words.replace(" ", ""): name for words, name in (_FIELDS | _lookup(_SYNONYMS)).items()}
_MEANINGS = _lookup(_VALUES)


def field(heading: str) -> str | None:
    """The column that a heading names."""
    words = _words(heading[:60].lower()).replace(" ", "")
    return _FIELDS.get(words) or _FIELDS.get(words.strip("#"))


def player_field(heading: str) -> tuple[str, str] | None:
    """The player and column in a heading such as `Asha bid`, `bid_Asha` or `Asha (won)`."""
    heading = heading[:120]
    gaps = list(re.finditer(r"(?:['’]s)?[\s_\-–:./(\[]+", heading))
    splits = [(heading[: gap.start()], heading[gap.end() :]) for gap in gaps]
    splits += [(after.rstrip(")]"), before) for before, after in reversed(splits)]
    for player, words in splits:
        if player and (name := field(words)) in PLAYER_FIELDS:
            return player, name or ""
    return None


@lru_cache(maxsize=1024)
def round_number(label: str) -> int | None:
    """The number in `3`, `Round 3`, `R3`, `3rd` or `third`."""
    if (number := read_number(label)) is not None:
        return number
    if is_total(label):
        return None
    if numbered := re.fullmatch(r"\D{0,20}(\d{1,9})(?:\D{0,20}| ?(?:of|/) ?\d+)", label):
        return int(numbered[1])
    words = [word for word in _words(label[:40]).split() if field(word) not in ("round", "game")]
    return _COUNTS.get(words[0]) if len(words) == 1 else None


@lru_cache(maxsize=1024)
def is_total(label: str) -> bool:
    return bool(_TOTAL.fullmatch(_words(label[:60])))


def number_text(cell: str) -> str:
    """A cell that should hold a number. “n/a” becomes empty, and “(4)” becomes “-4”."""
    if negative := _ACCOUNTING.fullmatch(cell):
        return f"-{negative[1] or negative[2]}"
    return "" if cell.lower() in _BLANKS else cell


def answer(cell: str) -> str:
    """The pad's value for a word or sign such as ♠ or “blind nil”."""
    return _MEANINGS.get(cell.lower(), cell)


def yes_or_no(cell: str) -> str:
    word = cell.lower()
    return "yes" if word in _YES else "no" if word in _NO else cell

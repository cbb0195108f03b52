"""What a column's heading says that it holds."""

import re
import unicodedata
from functools import lru_cache

from scorebook.files.entry_columns import ENTRY_COLUMNS

# Columns that describe the game, the round, and one player's round.
GAME_FIELDS = (
    "game_id",
    "date",
    "title",
    "note",
    "game",
    "game_name",
    "rules",
    "status",
    "min_rounds",
    "rounds",
)
ROUND_FIELDS = ("round", "dealer", "counted", "cards")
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
ALL_FIELDS = (*GAME_FIELDS, *ROUND_FIELDS, *PLAYER_FIELDS, "seat", "player")
SCORING_FIELDS = {*ENTRY_COLUMNS, "score", "total"}

_SYNONYMS = {
    "game_id": "match id, game no, game number, match no",
    "date": "played on, day, date played, मिति, तारीख, তারিখ, તારીખ",
    "title": "match, event, match name",
    "note": "notes, comment, comments, remark, remarks",
    "game": "game type, game name",  # Only beside “game” is “game_name” a column of its own.
    "rules": "house rules",
    "rounds": "total rounds, number of rounds",
    "round": "rd, rnd, hand, deal, round no, round number, hand no, #, no, sn, s no, sr no, "
    "राउन्ड, राउंड, রাউন্ড, રાઉન્ડ",
    "seat": "seat no",
    "player": "name, player name, players, who, खेलाडी, खिलाड़ी, नाम, খেলোয়াড়, নাম, ખેલાડી, નામ",
    "dealer": "dealt by, बाँड्ने, डीलर, ডিলার, ડીલર",
    "call": "calls, called, bid, bids, bidded, tricks bid, tricks called, contract, "
    "कल, कॉल, কল, બોલી, કૉલ",
    "tricks": "trick, won, win, wins, tricks won, hands, hands won, taken, tricks taken, took, "
    "made, tricks made, got, actual, haat, हात, हाथ, পিট, હાથ",
    "trump": "trumps, trump suit, तुरुप, তুরুপ, હુકમ",
    "adjustment": "adjust, adj",
    "hearts": "hearts taken",
    "queen": "queen of spades",
    "jack": "jack of diamonds",
    "tens": "10s",
    "score": "scores, points, pts, round score, round points, अंक, स्कोर, পয়েন্ট, સ્કોર, પોઇન્ટ",
    "total": "totals, sum, cumulative, cumulative score, running total, running score, "
    "total score, total points, final score, जम्मा, कुल, মোট, કુલ",
    "place": "rank, position, winner",
}

# The words that longer headings are made of, by what each speaks of.
_TOPICS = {
    "date": "date datetime timestamp",
    "score": "score scores points point pts",
    "total": "total totals sum running cumulative cum accumulated overall final",
    "call": "call calls called bid bids contract predicted prediction guess estimate",
    "won": "won win wins taken took made got actual achieved",
    "tricks": "trick tricks hands",
    "cards": "cards card size dealt",
    "round": "round hand deal rd rnd",
    "game": "game match session",
    "kind": "type kind",
    "player": "player players name names person",
    "note": "note notes comment comments remark remarks",
    "place": "place rank position",
    "trump": "trump trumps suit",
    "number": "number no num nr id idx index",
    "": "of per each the in this for by so far played scored count",
    **{name: name for name in ("hearts", "queen", "jack", "tens", "dealer", "seat")},
}
_TOPIC_OF = {word: topic for topic, words in _TOPICS.items() for word in words.split()}
# Over a column of scores these are far more often someone's name.
_ALSO_NAMES = {"jack", "queen", "win", "won", "day", "blind", "out"}
# People keep these beside their scores, and Scorebook has no role for them.
_OTHER_FIGURES = re.compile(
    r"year|month|week|time|minutes|mins|duration|table|wild|pot|kitty|stakes?|bags|bonus|penalty"
    r"|average|avg|mean|check|checksum|diff|difference|lead|leader|margin|balance"
)


def words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text[:60]))
    return re.sub(r"[_\-.:*/()\[\]?]", " ", spaced).lower().split()


_EXACT = {"".join(words(name)): name for name in ALL_FIELDS} | {
    "".join(words(synonym)): name
    for name, synonyms in _SYNONYMS.items()
    for synonym in synonyms.split(",")
}


def exact_field(heading: str) -> str | None:
    joined = "".join(words(heading))
    return _EXACT.get(joined) or _EXACT.get(joined.strip("#"))


@lru_cache(maxsize=1024)
def field(heading: str) -> str | None:
    """The column that a heading names, if we know every word of it."""
    topics = _topics(heading)
    return exact_field(heading) or (None if None in topics else _telling_field(topics))


def likely_field(heading: str) -> str | None:
    """The column that a heading's known words point to, whatever its other words mean."""
    is_one_of_several = any(char.isdigit() for char in heading)  # Such as `Player 1`.
    return None if is_one_of_several else _telling_field(_topics(heading))


def _topics(heading: str) -> set[str | None]:
    found: set[str | None] = set()
    for word in words(heading.replace("#", " no ")):
        # Two words may be run together, as in `handid`.
        pairs = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 1))
        parts = next((pair for pair in pairs if all(each in _TOPIC_OF for each in pair)), [word])
        found |= {_TOPIC_OF.get(each) for each in ([word] if word in _TOPIC_OF else parts)}
    return found


def _telling_field(topics: set[str | None]) -> str | None:
    counted = [each for each in ("call", "hearts", "queen", "jack", "tens") if each in topics]
    if "date" in topics:
        return "date"
    if topics & {"score", "total"}:
        if counted or topics & {"tricks", "cards"} or {"total", "round"} <= topics:
            return None  # Such as “total tricks” or “bid points”, which are worked out.
        return "total" if topics & {"total", "game"} else "score"
    if {"call", "won"} <= topics:
        return None  # “Bid made” is a yes or a no.
    if counted or "cards" in topics:
        return counted[0] if counted else "cards"
    if "tricks" in topics or ("won" in topics and "game" not in topics):
        return "tricks"
    if "game" in topics and "round" not in topics:
        is_kind = topics & {"kind", "player"}  # “Game type” or “game name”.
        return "game" if is_kind else "game_id" if "number" in topics else None
    rest = ("dealer", "seat", "trump", "note", "place", "player", "round")
    return next((each for each in rest if each in topics), None)


def is_heading_word(name: str) -> bool:
    """Whether a name could be taken for a heading, or for a part of one."""
    return bool(field(name)) or None not in _topics(name)


def is_other_figure(heading: str) -> bool:
    """Whether it speaks of numbers that are no one's scores, as `Average` or `Pot size` does."""
    unknown = [word for word in words(heading) if word not in _TOPIC_OF]
    return bool(unknown) and all(map(_OTHER_FIGURES.fullmatch, unknown))


def is_figure(name: str) -> bool:
    """Whether a row under this name more likely holds something else than a player's scores."""
    return is_other_figure(name) or bool(field(name) and not is_also_a_name(name))


def is_also_a_name(heading: str) -> bool:
    return heading.lower() in _ALSO_NAMES


def says_round(heading: str) -> bool:
    """`#` and `No.` count the rows too, but do not say what they are."""
    return "round" in _topics(heading) or not heading.isascii()


def is_unnamed(heading: str) -> bool:
    """Programs that add a column of row numbers head it so."""
    return bool(
        re.fullmatch(r"(?i)|unnamed: ?\d+|\.\.\.\d+|index|idx|id|row ?(id|no\.?)?", heading)
    )


def name_and_field(heading: str, name_first: bool) -> tuple[str, str] | None:
    """The two parts of `Asha bid` or `Asha (won)`, or else of `bid_Asha`."""
    heading = heading[:120]
    gaps = re.finditer(r"(?:['’]s)?[\s_\-–:./(\[]+", heading)
    splits = [(heading[: gap.start()], heading[gap.end() :]) for gap in gaps]
    if not name_first:
        splits = [(after.rstrip(")]"), before) for before, after in reversed(splits)]
    for name, rest in splits:
        # In `Big Jack bid` and `bid_Player 1`, the middle word belongs to the name.
        may_hold_name = {"jack", "queen", "player"}.intersection(words(rest))
        found = exact_field(rest) if may_hold_name else field(rest)
        if name and found and found in PLAYER_FIELDS:
            return name, found
    return None

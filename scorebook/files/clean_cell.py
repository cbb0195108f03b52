"""One cell's text, without the marks that typing and spreadsheets leave on it."""

import re
from functools import lru_cache

from scorebook.files.formula_guard import unguard

# Control characters other than white space, and invisible marks. The two joiners stay.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u200e\u200f\ud800-\udfff\ufeff\ufffe\uffff]"
)
# 4.1 as a spreadsheet may write it: 4.0999999999999996 or 4.1E+00.
_FLOAT = re.compile(r"-?\d{1,9}(?:[.,]\d{10,20}|(?:[.,]\d{1,20})?e[+-]\d\d)", re.I)
_LONGEST_KEPT = 600


def clean(cell: str) -> str:
    return _cached_clean(cell) if len(cell) < _LONGEST_KEPT else _clean(cell)


def clean_row(cells: list[str]) -> list[str]:
    are_short = max(map(len, cells)) < _LONGEST_KEPT
    return list(map(_cached_clean if are_short else clean, cells))


def _clean(cell: str) -> str:
    text = " ".join(_UNSEEN.sub("", cell).split())
    if quoted := re.fullmatch(r'="(.*)"', text):  # Excel also keeps text as text this way.
        text = quoted[1].strip()
    if _FLOAT.fullmatch(text):
        return f"{float(text.replace(',', '.')):.6f}".rstrip("0").rstrip(".")
    return unguard(text)


# Files repeat themselves, so this saves memory as well as time.
_cached_clean = lru_cache(maxsize=4096)(_clean)

"""Exact numbers: scores are whole tenths and money is whole hundredths, never floats."""

import re
import unicodedata
from functools import lru_cache

Tenths = int
Hundredths = int

_SIGNS = str.maketrans("−–—‐‑﹣－＋，．", "-------+,.")
_NUMBER = re.compile(r"([+-]?) ?(\d{0,9})(?:[.,](\d{1,20}))?")


def to_tenths(points: int) -> Tenths:
    return points * 10


@lru_cache(maxsize=512)  # A sheet holds the same few numbers many times.
def read_number(text: str, decimals: int = 0) -> int | None:
    """`text` in units of 10**-decimals, or None unless it is exactly such a number.

    Digits of any script, any minus sign and a decimal comma are understood.
    """
    match = _NUMBER.fullmatch(text.strip().translate(_SIGNS))
    if not match or not (match[2] or match[3]):
        return None
    fraction = "".join(str(unicodedata.digit(digit)) for digit in match[3] or "")
    # 1,000 is a thousand to some and one to others.
    if len(fraction) == 3 and "," in match[0] and int(match[2] or 0):
        return None
    if fraction[decimals:].strip("0"):
        return None
    number = int((match[2] or "0") + fraction[:decimals].ljust(decimals, "0"))
    return -number if match[1] == "-" else number


def write_number(number: int, decimals: int = 0, *, trim: bool = False) -> str:
    """The number in ASCII, as files hold it. `trim` drops a fraction's trailing zeros."""
    units, fraction = divmod(abs(number), 10**decimals)
    digits = str(fraction).zfill(decimals) if decimals else ""
    if trim:
        digits = digits.rstrip("0")
    return ("-" if number < 0 else "") + str(units) + (f".{digits}" if digits else "")


def write_score(score: Tenths, tenths: bool = False) -> str:
    """With `tenths`, a whole score keeps its “.0”."""
    return write_number(score, 1, trim=not tenths)


def show_score(score: Tenths, tenths: bool = False) -> str:
    """The score as pages show it, with a true minus sign."""
    return write_score(score, tenths).replace("-", "−")


def show_signed_score(score: Tenths, tenths: bool = False) -> str:
    return ("+" if score > 0 else "") + show_score(score, tenths)

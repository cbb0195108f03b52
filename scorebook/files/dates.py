"""Dates as people write them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from scorebook.rules.phrase import Refusal

DATE_ORDERS = ("dmy", "mdy")

_MONTHS = "january february march april may june july august september october november december"
_TIME = re.compile(r"[t ,]+(?:at )?\d{1,2}:\d\d.*$")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def _readings(text: str) -> dict[str, date]:
    """What `text` can mean, by the order in which it is read."""
    bare = _TIME.sub("", text[:80].lower())
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", bare):
        return dict.fromkeys(DATE_ORDERS, _SPREADSHEET_EPOCH + timedelta(int(serial[1])))
    parts = re.findall(r"\d+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", bare))
    words = re.findall("[a-z]{3,}", bare)
    named = [n for n, month in enumerate(_MONTHS.split(), 1) if any(map(month.startswith, words))]
    numbers, year_first = [int(part) for part in parts], bool(parts) and len(parts[0]) == 4
    if len(named) == 1 and len(numbers) == 2:
        year, day = numbers if year_first else numbers[::-1]
        options = dict.fromkeys(DATE_ORDERS, (year, named[0], day))
    elif named or len(numbers) != 3:
        return {}
    elif year_first:
        options = dict.fromkeys(DATE_ORDERS, (numbers[0], numbers[1], numbers[2]))
    else:
        a, b, year = numbers
        options = {"dmy": (year, b, a), "mdy": (year, a, b)}
    readings = {}
    for order, (year, month, day) in options.items():
        if year < 100:
            year += 2000 if year < 70 else 1900
        try:
            readings[order] = date(year, month, day)
        except (ValueError, OverflowError):
            continue
    return readings


def order_of(texts: Iterable[str]) -> str | None:
    """Day first or month first, if some of a file's dates settle it and none disagrees."""
    settled = {next(iter(each)) for each in map(_readings, set(texts)) if len(each) == 1}
    return settled.pop() if len(settled) == 1 else None


def read_date(text: str, order: str | None = None) -> str:
    """As YYYY-MM-DD."""
    readings = _readings(text)
    days = {day for way, day in readings.items() if order in (None, way)}
    if len(days) > 1:
        raise Refusal(
            "ambiguous-date",
            "“%(value)s” could be %(one)s or %(other)s. Say whether the day or the month is first.",
            value=text[:40],
            one=readings["dmy"].isoformat(),
            other=readings["mdy"].isoformat(),
        )
    day = days.pop() if days else None
    # Bikram Sambat years run from about 2070, and must not pass for Gregorian ones.
    if day is None or not 1900 <= day.year < 2070:
        raise Refusal(
            "date",
            "“%(value)s” is not a date from 1900 to 2069. Write it like 2026-12-25.",
            value=text[:40],
        )
    return day.isoformat()

"""Dates as people write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, lru_cache

from babel.dates import get_month_names

from scorebook.rules.phrase import Refusal

DATE_ORDERS = ("dmy", "mdy")

_MONTHS = "january february march april may june july august september october november december"
_LANGUAGES = ("ne", "hi", "bn", "gu")
# People spell a month with or without these marks, and with a long or a short vowel.
_SAME_SOUND = str.maketrans("ीूীূીૂऑઑ", "िुিুિુओઓ", "़়઼ँं॰")
_TIME = re.compile(r"[t ,]+(?:at )?\d{1,2}:\d\d.*$")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_DAY_NUMBER = re.compile(r"(\d{5})(?:[.,]\d+)?")
# Nepal's calendar reached 2070 in 2013, so from there on a year can only be its own.
BIKRAM_SAMBAT_YEARS = range(2070, 2101)
_BIKRAM_SAMBAT_MONTHS = (
    "b[ai]+sh?akh|[बव]ैशाख|बैसाख",
    "je[sh]*th?a?|जेठ|ज्?येष्ठ|जेष्ठ",
    "ash?a+(r|dh?)|असार|आषाढ|अषाढ",
    "sh?r?a+[wvu]a?n|साउन|श्रावण",
    "bhad(ra|au)|भदौ|भाद्र",
    "as(h?[wv]in|h?oj)|असोज|आश्विन",
    "ka+[rt]tik|कार्तिक|कात्तिक",
    "mang?sh?ir|मंसिर|मङ्सिर|मंसीर|मार्ग",
    "p(ou|au|u)sh?|पुस|पुष|पौष",
    "magh|माघ",
    "(f|ph)al?gun|फागुन|फाल्गुन",
    "chait(ra)?|चैत",
)


def _spelling(word: str) -> str:
    plain = unicodedata.normalize("NFD", word).translate(_SAME_SOUND)
    return re.sub("म्(?=ब)", "", plain)  # सितम्बर is सितंबर.


@cache
def _months_in_our_languages() -> dict[str, int]:
    return {
        _spelling(name): number
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }


def _months_named(text: str) -> list[int]:
    words = re.findall("[a-z]{3,}", text)
    named = {n for n, month in enumerate(_MONTHS.split(), 1) if any(map(month.startswith, words))}
    for word in re.findall(r"[^\x00-\x7f\d]+", text):
        named.add(_months_in_our_languages().get(_spelling(word), 0))
    return list(named - {0})


def _nepali_months_named(text: str) -> list[int]:
    months = enumerate(_BIKRAM_SAMBAT_MONTHS, 1)
    return [number for number, month in months if re.search(rf"(?<![a-z])(?:{month})", text)]


def from_bikram_sambat(year: int, month: int, day: int) -> date:
    import nepali_datetime  # It reads its calendar when it is loaded.

    gregorian: date = nepali_datetime.date(year, month, day).to_datetime_date()
    return gregorian


@lru_cache(maxsize=256)
def _readings(text: str) -> dict[str, date]:
    """What `text` can mean, by the order in which it is read."""
    bare = without_time(text)
    if serial := _DAY_NUMBER.fullmatch(bare):
        return dict.fromkeys(DATE_ORDERS, _SPREADSHEET_EPOCH + timedelta(int(serial[1])))
    parts = re.findall(r"\d+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", bare))
    numbers, year_first = [int(part) for part in parts], bool(parts) and len(parts[0]) == 4
    is_bikram_sambat = any(number in BIKRAM_SAMBAT_YEARS for number in numbers)
    named = _nepali_months_named(bare) if is_bikram_sambat else _months_named(bare)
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
            readings[order] = (from_bikram_sambat if is_bikram_sambat else date)(year, month, day)
        except (ValueError, OverflowError):
            continue
    return readings


def is_date(text: str) -> bool:
    """Whether it can only be a date. A spreadsheet's day number could as well be a score."""
    is_number = _DAY_NUMBER.fullmatch(text)
    return not is_number and any(map(_is_in_our_years, _readings(text[:80]).values()))


def from_1904(text: str) -> str:
    """Some workbooks number their days from 1904, which is 1,462 days later than the others."""
    serial = _DAY_NUMBER.fullmatch(text)
    return str(int(serial[1]) + 1462) if serial else text


def without_time(text: str) -> str:
    return _TIME.sub("", text[:80].lower())


def _is_in_our_years(day: date) -> bool:
    return 1900 <= day.year < 2070


def order_of(texts: Iterable[str]) -> str | None:
    """Day first or month first, if some of a file's dates settle it and none disagrees."""
    settled = {next(iter(each)) for each in map(_readings, set(texts)) if len(each) == 1}
    return settled.pop() if len(settled) == 1 else None


def read_date(text: str, order: str | None = None) -> str:
    """As YYYY-MM-DD."""
    if not text.strip():
        raise Refusal("date", "The date is missing.", value="")
    readings = _readings(text)
    days = {day for way, day in readings.items() if order in (None, way)}
    if len(days) > 1:
        raise Refusal(
            "ambiguous-date",
            "“%(value)s” could be %(one)s or %(other)s.",
            value=text[:40],
            one=readings["dmy"].isoformat(),
            other=readings["mdy"].isoformat(),
        )
    day = days.pop() if days else None
    if day is None or not _is_in_our_years(day):
        raise Refusal(
            "date",
            "“%(value)s” is not a date. Write it like 2026-12-25.",
            value=text[:40],
        )
    return day.isoformat()

"""Dates in Bikram Sambat, which Nepali pages give beside the others."""

from bisect import bisect
from datetime import date
from functools import cache
from itertools import pairwise

from scorebook.files.dates import BIKRAM_SAMBAT_YEARS, from_bikram_sambat

FIRST_YEAR = BIKRAM_SAMBAT_YEARS[0]
MONTHS = (
    *("वैशाख", "जेठ", "असार", "साउन", "भदौ", "असोज"),
    *("कात्तिक", "मंसिर", "पुस", "माघ", "फागुन", "चैत"),
)


@cache
def _month_starts() -> list[date]:
    return [
        from_bikram_sambat(year, month, 1) for year in BIKRAM_SAMBAT_YEARS for month in range(1, 13)
    ]


def format_nepali(day: date, with_year: bool) -> str:
    """It is empty outside the years that we know."""
    starts = _month_starts()
    index = bisect(starts, day) - 1
    if not 0 <= index < len(starts) - 1:
        return ""
    text = f"{(day - starts[index]).days + 1} {MONTHS[index % 12]}"
    return f"{text} {FIRST_YEAR + index // 12}" if with_year else text


def calendar_for_scripts() -> str:
    """The first year, its first day, a digit for each month's days above 29, and their names."""
    starts = _month_starts()
    lengths = "".join(str((after - start).days - 29) for start, after in pairwise(starts))
    return " ".join([str(FIRST_YEAR), starts[0].isoformat(), lengths, *MONTHS])

"""The date and time at the table, which neither the server's clock nor a phone's always gives.

A computer with no clock battery falls behind by days or months, and a phone that has lost the
time is out by years. So a phone is believed unless it is about a year from the server, or more.
"""

from datetime import date

from flask import request

from scorebook.rules.numbers import read_number
from scorebook.store.connection import Moment, now

_COOKIE = "scorebook-utc-offset"  # In minutes. static/src/core/time_zone.js sets it.
_MOST_MINUTES = 15 * 60
_MOST_DAYS_APART = 360
_MOST_APART = _MOST_DAYS_APART * 24 * 3600 * 1000
_BEFORE_SCOREBOOK = 1_767_225_600_000  # 2026 began. A clock that says less is wrong.


def utc_offset() -> int | None:
    minutes = read_number(request.cookies.get(_COOKIE, "")[:10])
    return minutes if minutes is not None and abs(minutes) <= _MOST_MINUTES else None


def this_moment() -> Moment:
    return Moment.now(utc_offset())


def today() -> str:
    return this_moment().date


def is_near_today(day: str) -> bool:
    apart = abs(date.fromisoformat(day) - date.fromisoformat(today()))
    return apart.days < _MOST_DAYS_APART or now() < _BEFORE_SCOREBOOK


def phones_moment(at: int, clock_difference: int) -> Moment:
    """`at` is by a phone's clock, which is now `clock_difference` behind the server's."""
    time = now()
    by_server = max(min(at + clock_difference, time), 1)
    if time < _BEFORE_SCOREBOOK:
        return Moment(at, by_server, utc_offset())
    # The clock may have gone wrong, or been put right, since `at`.
    readings = [at] if abs(clock_difference) < _MOST_APART else [at + clock_difference, at]
    believed = next((t for t in readings if _BEFORE_SCOREBOOK < t < time + _MOST_APART), time)
    return Moment(believed, by_server if believed == at else min(believed, time), utc_offset())

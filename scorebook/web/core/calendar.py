"""Today's date at the table, which a server in another time zone would get wrong."""

from flask import request

from scorebook.rules.numbers import read_number
from scorebook.store.connection import Moment

_COOKIE = "scorebook-utc-offset"  # In minutes. static/core/time_zone.js sets it.
_MOST_MINUTES = 15 * 60


def utc_offset() -> int | None:
    minutes = read_number(request.cookies.get(_COOKIE, "")[:10])
    return minutes if minutes is not None and abs(minutes) <= _MOST_MINUTES else None


def this_moment() -> Moment:
    return Moment.now(utc_offset())


def today() -> str:
    return this_moment().date

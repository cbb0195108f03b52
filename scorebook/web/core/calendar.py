"""Today's date at the table, which a server in another time zone would get wrong."""

import time

from flask import request

from scorebook.rules.numbers import read_number
from scorebook.store.connection import day_of, now

_COOKIE = "scorebook-utc-offset"  # In minutes. static/core/time_zone.js sets it.
_MOST_MINUTES = 15 * 60


def today() -> str:
    minutes = read_number(request.cookies.get(_COOKIE, "")[:10])
    if minutes is None or abs(minutes) > _MOST_MINUTES:
        return day_of(now())
    return time.strftime("%Y-%m-%d", time.gmtime(now() / 1000 + 60 * minutes))

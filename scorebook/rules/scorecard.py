"""A scored game with its id, date, title and note. The store and the files exchange these."""

from typing import NamedTuple

from scorebook.rules.sheet import Sheet


class Scorecard(NamedTuple):
    uid: str
    date: str  # By the table's own calendar, as YYYY-MM-DD.
    title: str
    note: str
    sheet: Sheet
    game_name: str = ""  # Which game of points it is, such as Rummy.
    retired: frozenset[str] = frozenset()  # Which of the book's players have retired.

"""A game with its label, as it passes between the store and files."""

from typing import NamedTuple

from scorebook.rules.sheet import Sheet


class Scorecard(NamedTuple):
    uid: str
    date: str  # the table's own, as YYYY-MM-DD
    title: str
    note: str
    sheet: Sheet

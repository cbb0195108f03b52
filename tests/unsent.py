"""What a phone's scripts send to /sync."""

import secrets
import time
from types import SimpleNamespace

from scorebook.web.sync.state import write_record
from tests import samples

NO_LOG = SimpleNamespace(id_at=lambda number: "")


def now():
    return time.time_ns() // 1_000_000


def stamped(kind, **fields):
    return {"id": secrets.token_hex(6), "at": now(), "kind": kind, **fields}


def answer(round, question, value, saw="", deal="/", **more):
    values, seen = {question: str(value)}, {question: str(saw)}
    return stamped("answer", round=round, deal=deal, values=values, saw=seen) | more


def _questions():
    sheet = samples.new_sheet()
    for value in samples.TAPS:
        yield sheet.playing.number, sheet.playing.unanswered[0].id, value
        sheet = samples.tap(sheet, value)


QUESTIONS = list(_questions())  # The round, question and value of each tap of the sample game.


def sample_taps(count=None):
    return [answer(*each) for each in QUESTIONS[:count]]


def start(players=samples.NAMES, kind="callbreak", rules=(), **more):
    record = {"kind": kind, "rules": dict(rules), "players": list(players), "rounds": []}
    record |= {"ended": False, "minRounds": 0, "newcomers": [], "seating": ""}
    return {"at": now(), "title": "", "date": "2026-03-04", "note": "", "record": record} | more


def start_of(sheet):
    """A game that arrives with its entries in it."""
    return start() | {"record": write_record(NO_LOG, sheet.record)}


def request(uid, changes, start=None):
    return {"now": now(), "games": [{"uid": uid, "changes": changes, "start": start}]}

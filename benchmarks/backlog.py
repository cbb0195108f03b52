"""One request of 400 taps that a phone had kept, early and late in a long game of points.

Nine people play, so the taps are 45 rounds. The game is sent whole up to round 10 or round 455,
and then the request is timed, nearly all of which is under the write lock. Each figure is the
median of five games.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.client import JSON, Table
from benchmarks.figures import Figure
from scorebook.rules.ids import game_uid
from tests import unsent
from tests.serving import Server

PLAYERS = [f"Player {letter}" for letter in "ABCDEFGHI"]
TAPS = 400


def run(scratch: Path) -> Iterator[Figure]:
    with Server(scratch / "backlog") as server:
        table = Table(server)
        pairs = [(_send(table, 10, game), _send(table, 455, game)) for game in range(5)]
    early, late = map(median, zip(*pairs, strict=True))
    yield Figure("400 taps from round 10", early, "ms")
    yield Figure("400 taps from round 455", late, "ms")
    yield Figure("late against early", late / early, "x", 2)


def _send(table: Table, first_round: int, game: int) -> float:
    uid, seats = game_uid(f"{first_round} {game}"), len(PLAYERS)
    start = unsent.start(PLAYERS, "points")
    answers = {f"score.{seat}": str(seat) for seat in range(seats)}
    start["record"]["rounds"] = [{"answers": answers}] * (first_round - 1)
    table.send(f"{table.book}/sync", json.dumps(unsent.request(uid, [], start)).encode(), JSON)
    taps = [
        unsent.answer(first_round + tap // seats, f"score.{tap % seats}", 5) for tap in range(TAPS)
    ]
    reply = table.send(f"{table.book}/sync", json.dumps(unsent.request(uid, taps)).encode(), JSON)
    if json.loads(reply.body)["games"][0]["taken"] != TAPS:
        raise RuntimeError("The taps were not saved")
    return reply.ms

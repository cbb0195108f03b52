"""Books of made-up games of Call Break for a stake, with a payment after every tenth.

Each game has the log that the table would have left, a row a tap, and not the single row of an
imported game, which is smaller and quicker to read. The rows are written straight to the store
because checking 200,000 taps one by one would take longer than the benchmarks do.
"""

import random
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scorebook.rules.changes import Answer
from scorebook.rules.ids import game_uid
from scorebook.rules.money import PaymentRecord
from scorebook.rules.record import Round
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import books, games, log, payments, players, results, standings
from scorebook.store.connection import Db, now
from scorebook.store.folder import open_store
from scorebook.store.history import GameFilter
from tests.samples import CROWD, new_sheet

SIZES = (500, 5000)
_FAMILY = CROWD[:6]
_BLANK = new_sheet(stake=10).record


class Filled(NamedTuple):
    folder: Path
    path: str  # the book's address on a server of that folder
    player: int


def filled(scratch: Path, size: int, use: str) -> Filled:
    """A data folder of its own for each `use`, so that no benchmark sees another's games."""
    master = _master(scratch, size)
    return master._replace(folder=shutil.copytree(master.folder, scratch / f"{use}-{size}"))


@cache
def _master(scratch: Path, size: int) -> Filled:
    chance = random.Random(size)
    with closing(open_store(scratch / f"book-{size}")) as store, store.write() as db:
        book = books.create(db, "Family")
        for number in range(size):
            _play(db, book.id, number, chance)
            if number % 10 == 9:
                paid = PaymentRecord(_day(number), *chance.sample(_FAMILY, 2), 5000)
                payments.add(db, book.id, [paid])
        standings.keep_season(db, "Ever", GameFilter(book.id), "won")
        (player,) = players.find_or_add(db, book.id, _FAMILY[:1])
    return Filled(store.folder, f"/b/{book.key}", player)


def _day(number: int) -> str:
    return (date(2015, 1, 1) + timedelta(number // 2)).isoformat()


def _play(db: Db, book: int, number: int, chance: random.Random) -> None:
    start = replace(_BLANK, players=tuple(chance.sample(_FAMILY, 4)))
    card = Scorecard(game_uid(str(number)), _day(number), "", "", tally(start))
    seated = players.ids_for(db, book, start)
    game = games.insert(db, book, games.NewGame.of(card), seated)
    rounds = tuple(_round(chance) for _ in range(5))
    taps = (
        Answer(count, 0, {question: value}, {})
        for count, round in enumerate(rounds, 1)
        for question, value in round.answers.items()
    )
    for count, tap in enumerate(taps, 1):
        log.append(db, book, game, log.LoggedChange(count, chance.randbytes(12).hex(), now(), tap))
    sheet = tally(replace(start, rounds=rounds))
    assert not sheet.playing, "an unfinished game would be left out of the statistics"
    results.save(db, game, results.Results.of(sheet), seated)


def _round(chance: random.Random) -> Round:
    winners = chance.choices(range(4), k=13)
    tricks = [winners.count(seat) for seat in range(4)]
    calls = [min(max(won + chance.choice((-1, -1, 0, 0, 1)), 1), 7) for won in tricks]
    return Round(
        {
            f"{entry}.{seat}": str(value)
            for entry, values in (("call", calls), ("tricks", tricks))
            for seat, value in enumerate(values)
        }
    )

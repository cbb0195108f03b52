"""A game's append-only log: writing changes as JSON, and folding them back into a record."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from scorebook.rules.changes import Change, Seat, Undo
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.options import Rules, read_words
from scorebook.rules.record import Adjustment, Record, Round
from scorebook.store import players
from scorebook.store.connection import Db, now

START = "start"
# A request that the sheet already agreed with. Its id is logged so that a retry stays idle.
AGREED = "agreed"

_KINDS = {kind.kind: kind for kind in (*get_args(Change), Undo)}


class Logged(NamedTuple):
    number: int
    id: str
    at: int
    change: Change | Undo | None  # None if it changed nothing


class Step(NamedTuple):
    """A change that stands, and the record after it."""

    logged: Logged
    record: Record


class Log(NamedTuple):
    start: Step
    entries: tuple[Logged, ...]

    def has(self, id: str) -> bool:
        return any(logged.id == id for logged in self.entries)

    def walk(self) -> Iterator[tuple[Logged, list[Step]]]:
        """Each entry, with the steps that stand just after it."""
        steps = [self.start]
        yield self.start.logged, steps
        for logged in self.entries:
            if isinstance(logged.change, Undo):
                steps.pop()
            elif logged.change:
                steps.append(Step(logged, logged.change.apply(steps[-1].record, logged.number)))
            yield logged, steps

    def standing(self) -> tuple[Step, ...]:
        *_, (_, steps) = self.walk()
        return tuple(steps)


def _insert(db: Db, game: int, logged: Logged, kind: str, data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    db.execute(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)",
        [game, logged.number, logged.id, logged.at, kind, text],
    )


def begin(db: Db, game: int, record: Record, seated: Sequence[int]) -> None:
    """An imported game's rounds are part of its start, so Undo does not take them back."""
    data = {
        "players": seated,
        "rules": record.rules.words(),
        "rounds": [
            {
                "answers": round.answers,
                "adjustments": round.adjustments,
                "dealer": round.dealer,
                "copied": round.copied,
            }
            for round in record.rounds
        ],
        "ended": record.ended,
        "min_rounds": record.min_rounds,
    }
    _insert(db, game, Logged(0, START, now(), None), START, data)


def append(db: Db, book: int, game: int, logged: Logged) -> None:
    change = logged.change
    data = dict(vars(change)) if change else {}
    if isinstance(change, Seat):
        data["players"] = players.enrol(db, book, change.players)
    _insert(db, game, logged, change.kind if change else AGREED, data)


def load(db: Db, game: int, kind: str) -> Log:
    rows = [
        (Logged(number, id, at, None), kind, json.loads(data))
        for number, id, at, kind, data in db.execute(
            "SELECT number, id, at, kind, data FROM changes WHERE game_id = ? ORDER BY number",
            [game],
        )
    ]
    names = players.names(db, {id for _, _, data in rows for id in data.get("players", ())})
    for _, _, data in rows:
        if "players" in data:
            data["players"] = tuple(names[id] for id in data["players"])
    (first, _, start), *rest = rows
    entries = (
        logged if kind == AGREED else logged._replace(change=_KINDS[kind](**data))
        for logged, kind, data in rest
    )
    return Log(Step(first, _record(kind, start)), tuple(entries))


def _record(kind: str, start: dict[str, Any]) -> Record:
    game = GAMES[kind]
    # An option added after the game was stored takes its default.
    rules = Rules(game.defaults | read_words(start["rules"]))
    rounds = (
        replace(
            Round(**round),
            adjustments={int(s): Adjustment(*each) for s, each in round["adjustments"].items()},
        )
        for round in start["rounds"]
    )
    return Record(game, rules, start["players"], tuple(rounds), start["ended"], start["min_rounds"])

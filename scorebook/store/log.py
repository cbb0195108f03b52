"""A game's append-only log: writing changes as JSON, and replaying them into a record."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from scorebook.rules.changes import Change, Undo
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.lineup import Presence
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.record import Adjustment, Record, Round
from scorebook.store import players
from scorebook.store.connection import Db

START = "start"
# The kind of a request that changed nothing. Its id is logged so that a retry also does nothing.
AGREED = "agreed"

_CHANGE_CLASSES = {each.kind: each for each in (*get_args(Change), Undo)}


class LoggedChange(NamedTuple):
    number: int  # Its position in the log. The start is number 0.
    id: str  # The sender chose this.
    at: int
    change: Change | Undo | None  # It is None for the start, and if nothing changed.


class Step(NamedTuple):
    """A change that has not been undone, and the record after it."""

    logged: LoggedChange
    record: Record


class Log(NamedTuple):
    start: Step
    changes: tuple[LoggedChange, ...]

    def has(self, id: str) -> bool:
        return any(logged.id == id for logged in self.changes)

    def id_at(self, number: int) -> str:
        """The id of the change at this place in the log. The start's is empty."""
        return self.changes[number - 1].id if number else ""

    def has_undone(self, id: str) -> bool:
        return any(logged.change == Undo(id) for logged in self.changes)

    def steps(self) -> tuple[Step, ...]:
        """The start, then each change that has not been undone."""
        steps = [self.start]
        for logged in self.changes:
            replay(steps, logged)
        return tuple(steps)


def replay(steps: list[Step], logged: LoggedChange) -> None:
    """Bring `steps` up to date with one more logged change."""
    if isinstance(logged.change, Undo):
        steps.pop()
    elif logged.change:
        steps.append(Step(logged, logged.change.apply(steps[-1].record, logged.number)))


def begin(db: Db, game_id: int, record: Record, ids: Mapping[str, int], at: int) -> None:
    """An imported game's rounds are part of its start, so Undo does not take them back."""
    data = {
        "players": [ids[name] for name in record.players],
        "rules": record.rules.as_text(),
        "rounds": [
            {
                "answers": round.answers,
                "adjustments": round.adjustments,
                "dealer": round.dealer,
                "copied": round.copied,
                "played": round.played,
                "presence": round.presence,
                "stand_ins": {seat: ids.get(name) for seat, name in round.stand_ins.items()},
            }
            for round in record.rounds
        ],
        "ended": record.ended,
        "unpaid": record.unpaid,
        "min_rounds": record.min_rounds,
        "newcomers": sorted(record.newcomers),
    }
    _insert(db, game_id, LoggedChange(0, START, at, None), START, data)


def append(db: Db, book: int, game_id: int, logged: LoggedChange) -> None:
    change = logged.change
    data = dict(vars(change)) if change else {}
    if "players" in data:
        data["players"] = players.find_or_add(db, book, data["players"])
    _insert(db, game_id, logged, change.kind if change else AGREED, data)


def _insert(db: Db, game_id: int, logged: LoggedChange, kind: str, data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    db.execute(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)",
        [game_id, logged.number, logged.id, logged.at, kind, text],
    )


def load(db: Db, game_id: int, game_name: str) -> Log:
    found = db.execute(
        "SELECT number, id, at, kind, data FROM changes WHERE game_id = ? ORDER BY number",
        [game_id],
    )
    logged = []
    for place, (number, id, at, kind, text) in enumerate(found.fetchall()):
        if number != place:
            raise ValueError(f"Change {place} is missing from the log.")
        data = json.loads(text)
        if "players" in data:
            data["players"] = players.current_names(db, data["players"])
        if kind == START:
            start = Step(LoggedChange(number, id, at, None), _read_start(db, game_name, data))
        else:
            change = None if kind == AGREED else _CHANGE_CLASSES[kind](**data)
            logged.append(LoggedChange(number, id, at, change))
    return Log(start, tuple(logged))


def _read_start(db: Db, game_name: str, start: dict[str, Any]) -> Record:
    game = GAMES[game_name]
    # An option that was added after the game was stored takes its default.
    rules = Rules(game.defaults | read_rules(start["rules"]))
    rounds = tuple(_read_round(db, each) for each in start["rounds"])
    return Record(
        game,
        rules,
        start["players"],
        rounds,
        ended=start["ended"],
        min_rounds=start["min_rounds"],
        # Format 1 did not store these two.
        newcomers=frozenset(start.get("newcomers", ())),
        unpaid=start.get("unpaid", False),
    )


def _read_round(db: Db, stored: dict[str, Any]) -> Round:
    """Format 1 did not store `played`, `presence` or `stand_ins`."""
    return Round(
        answers=stored["answers"],
        adjustments={int(seat): Adjustment(*each) for seat, each in stored["adjustments"].items()},
        dealer=stored["dealer"],
        copied=stored["copied"],
        played=stored.get("played", False),
        presence={int(seat): Presence(each) for seat, each in stored.get("presence", {}).items()},
        stand_ins={
            int(seat): players.current_names(db, [id])[0] if id else ""
            for seat, id in stored.get("stand_ins", {}).items()
        },
    )

"""A game's append-only log: writing changes as JSON, and replaying them into a record."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from scorebook.rules.changes import Change, Replace, Undo
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.lineup import Presence
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import Adjustment, Record, Round
from scorebook.store import players
from scorebook.store.connection import Db

START = "start"
# The kind of a request that changed nothing. Its id is logged so that a retry also does nothing.
AGREED = "agreed"
# What reading a log raises when a stored value is not what was written.
BAD_DATA = (Refusal, ValueError, LookupError, TypeError, AttributeError, OverflowError)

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
    ids: tuple[str, ...]  # Those of the changes, which are looked through at every tap.

    def has(self, id: str) -> bool:
        return id in self.ids

    def followed_by(self, logged: LoggedChange) -> "Log":
        return Log(self.start, (*self.changes, logged), (*self.ids, logged.id))

    def id_at(self, number: int) -> str:
        """The id of the change at this place in the log. The start's is empty."""
        return self.changes[number - 1].id if number else ""

    def has_undone(self, id: str) -> bool:
        return Undo(id) in (logged.change for logged in self.changes)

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
    _insert(db, game_id, LoggedChange(0, START, at, None), START, _write_record(record, ids))


def _write_record(record: Record, ids: Mapping[str, int]) -> dict[str, Any]:
    return {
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


def append(db: Db, book: int, game_id: int, logged: LoggedChange) -> None:
    change = logged.change
    data = dict(vars(change)) if change else {}
    if isinstance(change, Replace):
        data = _write_record(change.record, players.ids_for(db, book, change.record))
    elif "players" in data:
        data["players"] = players.find_or_add(db, book, data["players"])
    _insert(db, game_id, logged, change.kind if change else AGREED, data)


def _insert(db: Db, game_id: int, logged: LoggedChange, kind: str, data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    db.execute(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)",
        [game_id, logged.number, logged.id, logged.at, kind, text],
    )


def load(db: Db, game_id: int, kind_of_game: str) -> Log:
    found = db.execute(
        "SELECT number, id, at, kind, data FROM changes WHERE game_id = ? ORDER BY number",
        [game_id],
    )
    start, logged = None, []
    for place, (number, id, at, kind, text) in enumerate(found.fetchall()):
        if number != place:
            raise ValueError(f"Change {place} is missing from the log.")
        data = json.loads(text)
        if "players" in data:
            data["players"] = players.current_names(db, list(map(int, data["players"])))
        if kind == START:
            start = Step(LoggedChange(number, id, at, None), _read_record(db, kind_of_game, data))
        elif kind == Replace.kind:
            logged.append(
                LoggedChange(number, id, at, Replace(_read_record(db, kind_of_game, data)))
            )
        else:
            change = None if kind == AGREED else _CHANGE_CLASSES[kind](**data)
            logged.append(LoggedChange(number, id, at, change))
    if start is None:
        raise ValueError("The log has no start.")
    return Log(start, tuple(logged), tuple(each.id for each in logged))


def is_well_formed(record: Record) -> bool:
    """Whether each value is of a kind that could have been stored. It may still break a rule."""
    seats = range(len(record.players))
    try:
        record.game.rules(record.game.table_size_for(record.rules, len(seats)), record.rules)
        return isinstance(record.min_rounds, int) and all(
            (round.dealer is None or round.dealer in seats)
            and {*round.adjustments, *round.presence, *round.stand_ins, *record.newcomers}
            <= {*seats}
            and all(isinstance(each.points, int) for each in round.adjustments.values())
            and all(record.could_ask(id) and text.strip() for id, text in round.answers.items())
            for round in record.rounds
        )
    except BAD_DATA:
        return False


def _read_record(db: Db, kind_of_game: str, start: dict[str, Any]) -> Record:
    game = GAMES[kind_of_game]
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
            int(seat): players.current_names(db, [int(id)])[0] if id else ""
            for seat, id in stored.get("stand_ins", {}).items()
        },
    )

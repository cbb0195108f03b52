"""A game as data, for the scripts that draw it. static/src/rules/types.d.ts describes the same.

Phones store this, so a field may be added but never renamed or given another meaning.
"""

from itertools import chain, pairwise
from typing import Any

from scorebook.rules.changes import Adjust, Answer, End, Redeal, Reopen
from scorebook.rules.record import Record, Round
from scorebook.store import games, players, tables
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.store.log import Log, Step
from scorebook.web.core.game_cache import CachedGame, View
from scorebook.web.core.language import language
from scorebook.web.core.services import store
from scorebook.web.sync.change_log import describe

Json = dict[str, Any]

UNDOS_WITHOUT_SERVER = 60
_ONLY_FOR_CHECKING = ("deal", "saw")


def state_view(cached: CachedGame) -> View:
    """It is made once for each version and language."""
    if (view := cached.views.get(language())) is None:
        with store().read() as db:
            view = cached.views[language()] = View(cached.tag, game_state(db, cached.game))
    return view


def game_state(db: Db, game: StoredGame) -> Json:
    """The game some steps ago, and those steps, so that the phone can undo them."""
    row, steps = game.row, game.steps[-UNDOS_WITHOUT_SERVER - 1 :]
    newer, seated_twice = tables.neighbours(db, game)
    colours = players.colours(db, row.book)
    seatings = dict.fromkeys([step.record.players for step in steps])
    seated = dict.fromkeys(chain.from_iterable(seatings))
    renames = players.renames(db, row.book)
    naming = {
        "namesAsOf": renames[-1].at if renames else 0,
        "renames": [each for each in renames if each.new in seated],
    }
    return {
        "uid": row.uid,
        "version": row.version,
        "gaps": games.gaps(db, row.id),
        "imported": games.is_imported(db, row),
        "title": row.title,
        "gameName": row.game_name,
        "date": row.date,
        "startedAt": game.log.start.logged.at,
        "note": row.note,
        "deleted": bool(row.deleted),
        "paid": bool(row.paid),
        "newer": newer,
        "seatedTwice": seated_twice,
        "hasRetired": not game.sheet.playing and bool(players.retired_in(db, row.id)),
        "colours": [[name, colours.get(name, 0)] for name in seated],
        "record": write_record(game.log, steps[0].record) | naming,
        "steps": [_step(game.log, naming, *pair) for pair in pairwise(steps)],
    }


def deal_name(log: Log, record: Record, number: int) -> str:
    """A deal as phones name it: by the ids of the last change of seats and the last replay.

    A phone can make an id with no server, but cannot know a change's place in the log.
    """
    return f"{log.id_at(record.reseat_id)}/{log.id_at(record.round(number).redeal_id)}"


def _step(log: Log, naming: Json, before: Step, step: Step) -> Json:
    id, change = step.logged.id, step.logged.change
    match change:
        case Answer():
            return {"id": id, "kind": change.kind, "round": change.round, "values": change.values}
        case Redeal() | Adjust() | End() | Reopen():
            fields = {
                name: each for name, each in vars(change).items() if name not in _ONLY_FOR_CHECKING
            }
            return {"id": id, "kind": change.kind, **fields}
    # Scripts do not change seats, people or rules, so they are given the outcome.
    text = describe(change, before.record)
    return {
        "id": id,
        "kind": "record",
        "record": write_record(log, step.record) | naming,
        "text": text,
    }


def write_record(log: Log, record: Record) -> Json:
    return {
        "kind": record.game.name,
        "rules": record.rules,
        "players": record.players,
        "rounds": [_round(log, round) for round in record.rounds],
        "ended": record.ended,
        "unpaid": record.unpaid,
        "minRounds": record.min_rounds,
        "newcomers": sorted(record.newcomers),
        "seating": log.id_at(record.reseat_id),
    }


def _round(log: Log, round: Round) -> Json:
    """What is empty or false is left out."""
    fields: Json = {
        "answers": round.answers,
        "adjustments": round.adjustments,
        "copied": round.copied,
        "played": round.played,
        "presence": round.presence,
        "standIns": round.stand_ins,
        "replay": log.id_at(round.redeal_id),
    }
    dealer = {} if round.dealer is None else {"dealer": round.dealer}
    return {name: value for name, value in fields.items() if value} | dealer

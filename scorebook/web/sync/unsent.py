"""Reading what a phone has kept for the book: its games and their changes, as JSON.

static/src/sync/types.d.ts describes the same. Phones and files store it, so every release reads it.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from scorebook.files.dates import read_date
from scorebook.rules import names
from scorebook.rules.changes import Adjust, Answer, End, Redeal, Reopen, Replace, Rewrite, Undo
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.ids import is_game_uid
from scorebook.rules.lineup import MOST_COLUMNS, Presence
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import MAX_SCORE
from scorebook.rules.record import MAX_ROUNDS, Adjustment, Record, Round
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally

Json = Mapping[str, Any]
Value = TypeVar("Value")

LATEST_TIME = 7_258_118_400_000  # The year 2200, in milliseconds.
_MOST_CELLS = 60
_QUESTION_ID = r"[a-z_]{1,20}(\.\d)?"
_ANSWER = r"[a-z]{1,20}|-?(0|[1-9][0-9]{0,5})(\.[1-9])?"
_AS_TYPED = r"[^\ud800-\udfff]{0,40}"
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError)


class BringBack:
    """Takes a game out of the deleted ones."""


class SentChange(NamedTuple):
    id: str
    at: int  # By the phone's clock.
    change: Answer | Rewrite | Redeal | Adjust | End | Reopen | Replace | Undo | BringBack
    # The deal that it was made in. A tap that format 1 left on a phone has the log's number.
    deal: str | int = ""
    # A replay says what it cleared, an end which round it stopped, and a whole version the id of
    # the last step of the one that it replaces.
    saw_answers: Mapping[str, str] | None = None
    saw_round: int | None = None
    saw_step: str = ""
    names_as_of: int | None = None


class SentStart(NamedTuple):
    card: Scorecard  # Its date is empty if the phone's made no sense.
    at: int
    follows: str  # The game on which Play again was tapped, if it was.
    seen_version: int  # That game's version on the phone.
    names_as_of: int | None  # See `players.called_today`.


class SentGame(NamedTuple):
    uid: str
    start: SentStart | None  # Only a game that was begun on the phone has one.
    changes: list[SentChange]

    @property
    def brings_back(self) -> bool:
        return any(isinstance(each.change, BringBack) for each in self.changes)


def unreadable() -> Refusal:
    return Refusal("unreadable", "Scorebook cannot read what was kept on the phone.")


def read_game(data: Any) -> SentGame:
    try:
        uid = _uid(data["uid"])
        changes = [_change(each) for each in _of_type(data["changes"], list)]
        return SentGame(uid, read_start(uid, data["start"]) if data.get("start") else None, changes)
    except _MALFORMED:
        raise unreadable() from None


def read_start(uid: str, data: Any) -> SentStart:
    try:
        title = names.clean_text(_of_type(data["title"], str), names.MAX_TITLE)
        note = names.clean_note(_of_type(data["note"], str))
        sheet = tally(_record(data["record"]))
        if any(line.round.played and not line.deal.answers for line in sheet.lines):
            raise ValueError
        # In format 2, a game's name was its title.
        name = names.clean_text(_of_type(data.get("gameName", title), str), names.MAX_TITLE)
        name = name if sheet.game.takes_a_name else ""
        card = Scorecard(uid, _date(data["date"]), title, note, sheet, name)
        follows = _uid(data["follows"]) if data.get("follows") else ""
        seen = _whole(data.get("seen", 0), 0, 2**62)
        return SentStart(card, _time(data["at"]), follows, seen, _names_as_of(data["record"]))
    except _MALFORMED:
        raise unreadable() from None


def _change(data: Json) -> SentChange:
    id, at, kind = _matching(data["id"], r"[\w-]{8,64}"), _time(data["at"]), data["kind"]
    match kind:
        case "undo":
            return SentChange(id, at, Undo(_matching(data["change"], r"[\w-]{1,64}")))
        case "restore":
            return SentChange(id, at, BringBack())
        case "reopen":
            return SentChange(id, at, Reopen(_whole(data["round"], 0, MAX_ROUNDS)))
        case "replace":
            record, saw_step = data["record"], _matching(data["saw"], r"[\w-]{0,64}")
            whole = Replace(_record(record))
            return SentChange(id, at, whole, saw_step=saw_step, names_as_of=_names_as_of(record))
    round = _whole(data["round"], 1, MAX_ROUNDS + 1)
    if kind == "end":
        return SentChange(id, at, End(_of_type(data.get("unpaid", False), bool)), saw_round=round)
    deal = data["deal"] if isinstance(data["deal"], str) else _whole(data["deal"], 0, 2**53)
    match kind:
        case "answer":
            values, saw = (_cells(data[name], _AS_TYPED) for name in ("values", "saw"))
            return SentChange(id, at, Answer(round, 0, values, saw), deal)
        case "rewrite":
            answers, saw = _cells(data["answers"], _ANSWER), _cells(data["saw"], _AS_TYPED)
            return SentChange(id, at, Rewrite(round, 0, answers, saw), deal)
        case "replay":
            redeal = Redeal(round, 0, reseats=data.get("reseats") is True)
            return SentChange(id, at, redeal, deal, _cells(data["saw"], _AS_TYPED))
        case "adjust":
            seat, each = (
                _whole(data["seat"], 0, MOST_COLUMNS),
                _adjustment(data["points"], data["note"]),
            )
            seen = _whole(data["saw"], -MAX_SCORE, MAX_SCORE)
            return SentChange(id, at, Adjust(round, 0, seat, each.points, each.note, seen), deal)
    raise ValueError(kind)


def _record(data: Json) -> Record:
    game = GAMES[data["kind"]]
    players = names.clean_players([_of_type(each, str) for each in _of_type(data["players"], list)])
    # An option that was added after the phone stored the game takes its default.
    chosen = {
        _matching(name, r"\w+"): _matching(value, r"[\w.,-]+")
        for name, value in data["rules"].items()
    }
    rules = game.rules(game.table_size_for(chosen, len(players)), chosen)
    if len(_of_type(data["rounds"], list)) > MAX_ROUNDS + 1:
        raise ValueError
    record = Record(
        game,
        rules,
        players,
        tuple(_round(len(players), each) for each in data["rounds"]),
        ended=_of_type(data["ended"], bool),
        unpaid=_of_type(data.get("unpaid", False), bool),
        min_rounds=_whole(data["minRounds"], 0, MAX_ROUNDS),
        newcomers=frozenset(_whole(seat, 0, len(players) - 1) for seat in data["newcomers"]),
    )
    if not all(record.could_ask(id) for round in record.rounds for id in round.answers):
        raise ValueError
    return record


def _names_as_of(record: Json) -> int | None:
    return _whole(record["namesAsOf"], 0, 2**62) if "namesAsOf" in record else None


def _date(value: object) -> str:
    try:
        return read_date(_of_type(value, str))
    except Refusal:
        return ""


def _round(players: int, data: Json) -> Round:
    def by_seat(name: str) -> dict[int, Any]:
        return {
            _whole(int(seat), 0, players - 1): each for seat, each in data.get(name, {}).items()
        }

    dealer = data.get("dealer")
    return Round(
        answers=_cells(data.get("answers", {}), _ANSWER),
        adjustments={seat: _adjustment(*each) for seat, each in by_seat("adjustments").items()},
        dealer=None if dealer is None else _whole(dealer, 0, players - 1),
        copied=_of_type(data.get("copied", False), bool),
        played=_of_type(data.get("played", False), bool),
        presence={seat: Presence(each) for seat, each in by_seat("presence").items()},
        stand_ins={
            seat: names.clean_text(_of_type(name, str), names.MAX_NAME)
            for seat, name in by_seat("standIns").items()
        },
    )


def _adjustment(points: object, note: object) -> Adjustment:
    text = names.clean_text(_of_type(note, str), names.MAX_TITLE)
    return Adjustment(_whole(points, -MAX_SCORE, MAX_SCORE), text)


def _cells(data: Json, value_pattern: str) -> dict[str, str]:
    if len(data) > _MOST_CELLS:
        raise ValueError
    return {
        _matching(id, _QUESTION_ID): _matching(text, value_pattern) for id, text in data.items()
    }


def _uid(value: object) -> str:
    if not is_game_uid(uid := _of_type(value, str)):
        raise ValueError
    return uid


def _time(value: object) -> int:
    """A phone whose clock is wild must not lose its game for that."""
    return min(max(_of_type(value, int), 0), LATEST_TIME)


def _of_type(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError
    return value


def _whole(value: object, low: int, high: int) -> int:
    if not low <= (number := _of_type(value, int)) <= high:
        raise ValueError
    return number


def _matching(value: object, pattern: str) -> str:
    if not re.fullmatch(pattern, text := _of_type(value, str)):
        raise ValueError
    return text

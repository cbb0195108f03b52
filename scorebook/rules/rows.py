"""Converting between a round's answers and one row for each player, as files hold them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from scorebook.rules.games.base import GameType, side_name
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import InvalidRound, Refusal
from scorebook.rules.questions import SCORE, Answers, Entry, Scope
from scorebook.rules.record import Record, Round

Value = TypeVar("Value")
Row = Mapping[str, str]  # The key is an entry's name. A blank cell is absent or empty.


def entries_of(game: GameType, copied: bool) -> tuple[Entry, ...]:
    return (SCORE,) if copied else game.entries


def to_rows(game: GameType, players: int, round: Round) -> list[dict[str, str]]:
    rows: list[dict[str, str]] = [{} for _ in range(players)]
    for entry in entries_of(game, round.copied):
        for seat, row in enumerate(rows):
            if value := _cell(entry, round.answers, seat, game.side_of(seat)):
                row[entry.name] = value
    return rows


def _cell(entry: Entry, answers: Answers, seat: int, side: int) -> str | None:
    match entry.scope:
        case Scope.PLAYER if entry.is_flag:
            return "yes" if answers.get(entry.id(seat)) == "yes" else None
        case Scope.PLAYER:
            return answers.get(entry.id(seat))
        case Scope.ROUND:
            return answers.get(entry.id())
        case Scope.WHO:
            return "yes" if answers.get(entry.id()) == str(seat) else None
        case Scope.SIDE if entry.split_total and side:
            first = answers.get(entry.id(0))
            return first and str(entry.split_total - int(first))
        case Scope.SIDE:
            return answers.get(entry.id(side))


def from_rows(
    game: GameType, players: Sequence[str], rows: Sequence[Row], copied: bool = False
) -> dict[str, str]:
    """The answers in `rows`, still spelled as they were there."""
    answers: dict[str, str] = {}
    for entry in entries_of(game, copied):
        filled = {seat: row[entry.name] for seat, row in enumerate(rows) if row.get(entry.name)}
        if not filled:
            continue
        match entry.scope:
            case Scope.PLAYER:
                answers |= {entry.id(seat): value for seat, value in filled.items()}
            case Scope.ROUND:
                answers[entry.id()] = _common_value(entry, players, filled)
            case Scope.WHO:
                answers[entry.id()] = _taker(entry, players, filled)
            case Scope.SIDE:
                answers |= _by_side(game, entry, players, filled)
    return answers


def move_columns(
    record: Record, players: tuple[str, ...], came_from: Sequence[int | None]
) -> Record:
    """`came_from` has the old seat of each new one, or None for a new column."""
    new_seat = {old: new for new, old in enumerate(came_from) if old is not None}

    def move(by_seat: Mapping[int, Value]) -> dict[int, Value]:
        return {new_seat[old]: value for old, value in by_seat.items()}

    rounds = []
    for round in record.rounds:
        rows = to_rows(record.game, len(record.players), round)
        moved = [{} if old is None else rows[old] for old in came_from]
        rounds.append(
            replace(
                round,
                answers=from_rows(record.game, players, moved, round.copied),
                adjustments=move(round.adjustments),
                presence=move(round.presence),
                stand_ins=move(round.stand_ins),
                dealer=None if round.dealer is None else new_seat[round.dealer],
            )
        )
    newcomers = frozenset(new_seat[old] for old in record.newcomers)
    return replace(record, players=players, rounds=tuple(rounds), newcomers=newcomers)


def _common_value(entry: Entry, players: Sequence[str], filled: Mapping[int, str]) -> str:
    """The value of an entry that is repeated on several players' rows."""

    def meaning(value: str) -> object:
        number = read_number(value, 1)
        return value.lower() if number is None else number

    if len({meaning(value) for value in filled.values()}) > 1:
        raise Refusal(
            "disagree",
            "%(entry)s must be the same for these players: %(entered)s.",
            entry=entry.label,
            entered=", ".join(f"{players[seat]} {value[:40]}" for seat, value in filled.items()),
        )
    return next(iter(filled.values()))


def _taker(entry: Entry, players: Sequence[str], filled: Mapping[int, str]) -> str:
    if len(filled) > 1 or set(filled.values()) != {"yes"}:
        raise Refusal(
            "one-taker",
            "%(entry)s must be “yes” for one player and empty for the others: %(entered)s.",
            entry=entry.label,
            entered=", ".join(f"{players[seat]} {value[:40]}" for seat, value in filled.items()),
        )
    return str(next(iter(filled)))


def _by_side(
    game: GameType, entry: Entry, players: Sequence[str], filled: Mapping[int, str]
) -> dict[str, str]:
    sides = game.sides(len(players))
    values = {
        side: _common_value(
            entry, players, {seat: filled[seat] for seat in seats if seat in filled}
        )
        for side, seats in enumerate(sides)
        if any(seat in filled for seat in seats)
    }
    if not entry.split_total:
        return {entry.id(side): value for side, value in values.items()}
    # Either side's count tells us the first side's. If both are there, they must agree.
    firsts = {_first_sides_count(entry, side, value) for side, value in values.items()}
    first = firsts.pop() if len(firsts) == 1 else None
    if first is None or not 0 <= first <= entry.split_total:
        raise InvalidRound(
            "sum",
            "%(entry)s must add up to %(total)s between the two sides: %(entered)s.",
            entry=entry.label,
            total=entry.split_total,
            entered=", ".join(
                f"{side_name(players, sides[side])} {value[:40]}" for side, value in values.items()
            ),
        )
    return {entry.id(0): str(first)}


def _first_sides_count(entry: Entry, side: int, value: str) -> int | None:
    count = read_number(value)
    return count if side == 0 or count is None else entry.split_total - count

"""A round's answers as one row a player, the way files hold them, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorebook.rules.games.base import Deal, Game, side_name
from scorebook.rules.line import Line
from scorebook.rules.numbers import read_number
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import SCORE, Answers, Entry, Scope
from scorebook.rules.record import Round

Row = Mapping[str, str]  # by entry name; a blank is absent or empty


def _entries(game: Game, copied: bool) -> tuple[Entry, ...]:
    return (SCORE,) if copied else game.entries


def to_rows(game: Game, players: int, round: Round) -> list[dict[str, str]]:
    rows: list[dict[str, str]] = [{} for _ in range(players)]
    sides = len(game.sides(players))
    for entry in _entries(game, round.copied):
        for seat, row in enumerate(rows):
            if value := _cell(entry, round.answers, seat, seat % sides):
                row[entry.name] = value
    return rows


def _cell(entry: Entry, answers: Answers, seat: int, side: int) -> str | None:
    match entry.scope:
        case Scope.PLAYER:
            return answers.get(entry.id(seat))
        case Scope.ROUND:
            return answers.get(entry.id())
        case Scope.WHO:
            return "yes" if answers.get(entry.id()) == str(seat) else None
        case Scope.SIDE if entry.shared and side:
            first = answers.get(entry.id(0))
            return first and str(entry.shared - int(first))
        case Scope.SIDE:
            return answers.get(entry.id(side))


def from_rows(
    game: Game, players: Sequence[str], rows: Sequence[Row], copied: bool = False
) -> dict[str, str]:
    """The answers in `rows`, still spelled as they were there."""
    answers: dict[str, str] = {}
    for entry in _entries(game, copied):
        given = {seat: row[entry.name] for seat, row in enumerate(rows) if row.get(entry.name)}
        if not given:
            continue
        match entry.scope:
            case Scope.PLAYER:
                answers |= {entry.id(seat): value for seat, value in given.items()}
            case Scope.ROUND:
                answers[entry.id()] = _agreed(entry, players, given)
            case Scope.WHO:
                answers[entry.id()] = _taker(entry, players, given)
            case Scope.SIDE:
                answers |= _by_side(game, entry, players, given)
    return answers


def read_round(
    game: Game, rules: Rules, players: tuple[str, ...], number: int, rows: Sequence[Row]
) -> Round:
    """A round from rows as people write them: `4.0` is 4 and `NIL` is nil.

    Rows with a `score` and no entries are a round copied from paper. Whether the round is
    legal is for `tally` to say.
    """
    entered = any(row.get(entry.name) for row in rows for entry in game.entries)
    round = Round(copied=not entered and any(row.get(SCORE.name) for row in rows))
    answers: dict[str, str] = {}
    deal = Deal(rules, players, number, len(players) - 1, {})
    try:
        written = from_rows(game, players, rows, round.copied)
    except Refusal as refusal:
        raise refusal.at(number) from None
    # An entry at a time, because later questions depend on earlier answers.
    for entry in _entries(game, round.copied):
        ids = [id for id in written if id.partition(".")[0] == entry.name]
        implied = entry.implied if all(entry.name not in row for row in rows) else None
        if not (ids or implied):
            continue
        line = Line.of(game, deal._replace(answers=dict(answers)), round)
        for id in ids:
            question = line.questions.get(id)
            try:
                answers[id] = question.read(written[id]) if question else written[id]
            except Refusal as refusal:
                raise refusal.at(number, question and line.who(question)) from None
        if implied and entry.id() in line.questions and len(answers) == len(written):
            answers[entry.id()] = implied
    return replace(round, answers=answers)


def _agreed(entry: Entry, players: Sequence[str], given: Mapping[int, str]) -> str:
    def meaning(value: str) -> object:
        number = read_number(value, 1)
        return value.lower() if number is None else number

    if len({meaning(value) for value in given.values()}) > 1:
        raise Refusal(
            "disagree",
            "%(entry)s must be the same for these players: %(entered)s.",
            entry=entry.label,
            entered=", ".join(f"{players[seat]} {value[:40]}" for seat, value in given.items()),
        )
    return next(iter(given.values()))


def _taker(entry: Entry, players: Sequence[str], given: Mapping[int, str]) -> str:
    if len(given) > 1 or set(given.values()) != {"yes"}:
        raise Refusal(
            "one-taker",
            "%(entry)s must be “yes” for one player and empty for the others: %(entered)s.",
            entry=entry.label,
            entered=", ".join(f"{players[seat]} {value[:40]}" for seat, value in given.items()),
        )
    return str(next(iter(given)))


def _by_side(
    game: Game, entry: Entry, players: Sequence[str], given: Mapping[int, str]
) -> dict[str, str]:
    sides = game.sides(len(players))
    values = {
        side: _agreed(entry, players, {seat: given[seat] for seat in seats if seat in given})
        for side, seats in enumerate(sides)
        if any(seat in given for seat in seats)
    }
    if not entry.shared:
        return {entry.id(side): value for side, value in values.items()}
    counts = {side: read_number(value) for side, value in values.items()}
    firsts = {n if side == 0 or n is None else entry.shared - n for side, n in counts.items()}
    first = firsts.pop()
    if firsts or first is None or not 0 <= first <= entry.shared:
        raise Refusal(
            "sum",
            "%(entry)s must add up to %(total)s between the two sides: %(entered)s.",
            entry=entry.label,
            total=entry.shared,
            entered=", ".join(
                f"{side_name(players, sides[side])} {value[:40]}" for side, value in values.items()
            ),
        )
    return {entry.id(0): str(first)}

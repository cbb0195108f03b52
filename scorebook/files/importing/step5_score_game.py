"""An arranged game as a sheet, under the rules."""

from dataclasses import replace

from scorebook.files.importing import vocabulary
from scorebook.files.importing.options import Choices, Scores
from scorebook.files.importing.step4_seat_players import Arranged
from scorebook.files.importing.vocabulary import ENTRIES
from scorebook.rules.games.base import Deal, Game
from scorebook.rules.names import MAX_TITLE, tidy
from scorebook.rules.numbers import Tenths, read_number, write_score
from scorebook.rules.options import Rules, read_words
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import SCORE, TRUMP, Scope, read_points
from scorebook.rules.record import MAX_ROUNDS, Adjustment, Record, Round
from scorebook.rules.rows import read_round
from scorebook.rules.sheet import Sheet, Status, tally

_STATUSES = {
    Status.PLAYING: ("playing", "in play", "in progress", "unfinished"),
    Status.FINISHED: ("finished", "complete", "completed"),
    Status.ENDED: ("ended", "ended early"),
}


def rebuild(game: Game, arranged: Arranged, choices: Choices) -> Sheet:
    label, players = arranged.label, arranged.players
    rules = _rules(game, arranged, choices)
    status = _status(label.get("status", ""))
    least = read_number(label.get("min_rounds", "0"))
    if least is None or not 0 <= least <= MAX_ROUNDS:
        raise Refusal("round", "The round must be from 1 to %(limit)s.", limit=MAX_ROUNDS)
    record = Record(
        game,
        rules,
        players,
        ended=status is Status.ENDED,
        min_rounds=least,
    )
    numbers = range(1, arranged.length + 1)
    rounds = tuple(_round(record, arranged, number, choices.scores) for number in numbers)
    sheet = _with_dealers(
        tally(replace(record, rounds=rounds)), list(map(arranged.dealer, numbers))
    )
    if status is Status.FINISHED and sheet.playing:
        # The table may have stopped an open game, or one that had run past its due end.
        stopped = tally(replace(sheet.record, ended=True))
        sheet = stopped if stopped.status is Status.FINISHED else sheet
    _check_end(sheet, arranged, None if choices.change_rules else status)
    return sheet


def read_score(text: str, scores: Scores) -> Tenths:
    points = read_points(text)
    if scores is not Scores.TIMES_TEN:
        return points
    if points % 10:
        raise Refusal("not-times-ten", "%(value)s is not a score written times ten.", value=text)
    return points // 10


def stated_rules(game: Game, arranged: Arranged) -> dict[str, str]:
    label = arranged.label
    words = label.get("rules", "").lower()
    apart = {each.name: label[each.name] for each in game.options if each.name in label}
    return apart | dict(game.preset(words) if words in game.presets else read_words(words))


def _rules(game: Game, arranged: Arranged, choices: Choices) -> Rules:
    base = game.preset(choices.preset) if choices.preset else stated_rules(game, arranged)
    return game.rules(len(arranged.players), choices.rules, base)


def _status(text: str) -> Status | None:
    for status, words in _STATUSES.items():
        if text.lower() in words:
            return status
    if text:
        raise Refusal(
            "status", "The status “%(value)s” is not playing, finished or ended.", value=text[:40]
        )
    return None


def _round(record: Record, arranged: Arranged, number: int, scores: Scores) -> Round:
    game, rows, adjustments = record.game, [], {}
    for seat, values in enumerate(arranged.rows(number)):
        try:
            rows.append(_entries(record, number, values))
            points = read_score(values.get("adjustment") or "0", scores)
            note = (
                tidy(values["adjustment_note"], MAX_TITLE) if values.get("adjustment_note") else ""
            )
        except Refusal as refusal:
            raise refusal.at(number, record.players[seat]) from None
        if points or note:
            adjustments[seat] = Adjustment(points, note)
    if not any(value for row in rows for value in row.values()):
        rows = _copied(record, arranged, number, adjustments, scores)
    round = read_round(game, record.rules, record.players, number, rows)
    return replace(round, adjustments=adjustments)


def _entries(record: Record, number: int, values: dict[str, str]) -> dict[str, str]:
    game, row = record.game, {}
    for name in ENTRIES.keys() & values.keys():
        value, entry = values[name], ENTRIES[name]
        if value and (entry.scope is Scope.WHO or entry.implied):
            value = vocabulary.yes_or_no(value)
            value = "" if value == "no" else value
        row[name] = value and vocabulary.answer(value)
    # A trump that the rules fix is not an entry, but the file may well mention it.
    if row.get(TRUMP.name):
        fixed = game.trump(Deal(record.rules, record.players, number, 0, {}))
        if row[TRUMP.name].lower() == fixed:
            row[TRUMP.name] = ""
    asked = {entry.name for entry in game.entries}
    for name in sorted(row.keys() - asked):
        if row[name]:
            raise Refusal(
                "not-asked",
                "“%(entry)s” is entered, but these rules do not ask for it.",
                entry=ENTRIES[name].label,
            )
    return row


def _copied(
    record: Record,
    arranged: Arranged,
    number: int,
    adjustments: dict[int, Adjustment],
    scores: Scores,
) -> list[dict[str, str]]:
    """A round with no entries is its scores, less the adjustments that those include."""
    written, sides = arranged.rows(number), len(record.game.sides(len(record.players)))
    has_entries = any(name in values for values in written for name in ENTRIES)
    zeros = all(read_number(values.get("score") or "0", 1) == 0 for values in written)
    if zeros and has_entries and "status" not in arranged.label:
        return [{} for _ in written]  # a spreadsheet's formulas, in a round not yet played
    rows: list[dict[str, str]] = []
    for seat, values in enumerate(written):
        extra = sum(each.points for s, each in adjustments.items() if s % sides == seat % sides)
        try:
            text = values.get("score")
            rows.append({SCORE.name: write_score(read_score(text, scores) - extra)} if text else {})
        except Refusal as refusal:
            raise refusal.at(number, record.players[seat]) from None
    if any(rows) and not all(any(rows[side::sides]) for side in range(sides)):
        # The pad has no way to finish such a round, and a blank is never a zero.
        raise Refusal("missing", SCORE.missing).at(number, record.players[rows.index({})])
    return rows


def _with_dealers(sheet: Sheet, dealers: list[int | None]) -> Sheet:
    """Record a dealer only where the rules would not give it, so the rest follow corrections."""
    record, due = sheet.record, len(sheet.players) - 1
    for number, stated in enumerate(dealers, 1):
        if stated is not None and stated != due:
            record = record.with_round(number, replace(record.round(number), dealer=stated))
            due = stated
        line = sheet.line(number)
        if line is None or line.result is None:
            break
        due = line.dealer_after(due)
    return sheet if record is sheet.record else tally(record)


def _check_end(sheet: Sheet, arranged: Arranged, status: Status | None) -> None:
    for line in sheet.lines:
        rows = arranged.rows(line.number)
        marked = any(vocabulary.yes_or_no(values.get("counted", "")) == "no" for values in rows)
        if not (line.counted or marked) and (line.result or not sheet.record.ended):
            raise sheet.refuse_past_end()
        if marked and line.totals and (status or "status" not in arranged.label):
            reason = Refusal("counted", "It is marked as not counted, but these rules count it.")
            raise reason.at(line.number)
    if status is Status.FINISHED and sheet.playing:
        reason = Refusal("missing", "The game is marked as finished, but this round is not whole.")
        missing = sheet.playing.missing
        raise reason.at(sheet.playing.number, missing and sheet.playing.who(missing))

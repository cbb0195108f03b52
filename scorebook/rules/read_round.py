"""Reading one round from rows that people wrote, in a file or through the public `score`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorebook.rules.line import Line
from scorebook.rules.lineup import Presence
from scorebook.rules.names import MAX_NAME, clean_text, identity
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import SCORE, Entry, Scope
from scorebook.rules.record import Record, Round
from scorebook.rules.rows import Row, entries_of, from_rows


def read_lineup(record: Record, number: int, rows: Sequence[Row]) -> Record:
    """Add what the `out` and `played_by` cells of a round say. Earlier rounds must be there."""
    before, presence, stand_ins = record.lineup(number - 1), {}, {}
    for seat, row in enumerate(rows):
        out, holder = row.get("out", "").lower(), clean_text(row.get("played_by", ""), MAX_NAME)
        if out not in tuple(Presence):
            reason = Refusal("out", "“%(value)s” is not yes, left or empty.", value=out[:40])
            raise reason.at(number, record.players[seat])
        if out != before.presence[seat]:
            presence[seat] = Presence(out)
        known = (name for name in record.people if holder and identity(name) == identity(holder))
        holder = next(known, holder)
        if (holder or record.players[seat]) != before.holders[seat]:
            stand_ins[seat] = "" if holder == record.players[seat] else holder
    record = record.with_round(number, Round(presence=presence, stand_ins=stand_ins))
    record.check_lineup(before.changed(presence, stand_ins), number)
    return record


def read_answers(
    record: Record, number: int, rows: Sequence[Row], round: Round | None = None
) -> Record:
    """Add a round's entries, as people write them: `4.0` is 4 and `NIL` is nil.

    Rows with a `score` and no entries are a round copied from paper. Whether the round is
    legal is for `tally` to say. `round` has whatever else is known of it, if the record does not.
    """
    game, lineup = record.game, record.lineup(number)
    for seat, row in enumerate(rows):
        if seat in lineup.playing:
            continue
        if any(row.get(entry.name) for entry in game.entries if entry.scope is not Scope.ROUND):
            reason = Refusal("out", "They are marked as out of this round, but have entries in it.")
            raise reason.at(number, record.players[seat])
    entered = any(row.get(entry.name) for row in rows for entry in game.entries)
    copied = not entered and any(row.get(SCORE.name) for row in rows)
    round = round or record.round(number)
    if copied != round.copied:
        round = replace(round, copied=copied)
    try:
        written = from_rows(game, record.players, rows, copied)
    except Refusal as refusal:
        raise refusal.at(number) from None
    line = Line.from_round(game, record.plain_deal(number, lineup), round, lineup)
    by_entry: dict[str, dict[str, str]] = {}
    for id, text in written.items():
        by_entry.setdefault(id.partition(".")[0], {})[id] = text
    # We read one kind of entry at a time, because later questions depend on earlier answers.
    for entry in entries_of(game, copied):
        cells = by_entry.get(entry.name)
        is_last = len(line.deal.answers) == len(written) and entry.id() in line.questions
        if entry.file_default and is_last and not any(entry.name in row for row in rows):
            cells = {entry.id(): entry.file_default}
        if cells:
            line = _with_answers(line, entry, cells)
    return record.with_round(number, replace(round, answers=line.deal.answers))


def _with_answers(line: Line, entry: Entry, cells: Mapping[str, str]) -> Line:
    """A table's rules may ignore an entry, but a file that has one was played by other rules."""
    answers = {**line.deal.answers, **cells}
    for id, question in line.questions.items():
        try:
            if id in cells:
                answers[id] = question.read(cells[id])
        except Refusal as refusal:
            raise line.locate(refusal, question) from None
    after = line.with_answers(answers)
    if len(after.deal.answers) == len(answers) or entry.may_be_needless:
        return after
    ignored = next(id for id in answers if id not in after.deal.answers)
    question_before = line.questions.get(ignored)
    raise not_asked(question_before.entry if question_before else entry).at(line.number)


def not_asked(entry: Entry) -> Refusal:
    return Refusal(
        "not-asked", "“%(entry)s” is entered, but these rules do not ask for it.", entry=entry.label
    )

"""Checking whether a change can be made to a sheet as it stands now."""

from dataclasses import replace
from typing import NamedTuple

from scorebook.rules.changes import (
    Adjust,
    Answer,
    Change,
    End,
    NewRules,
    Redeal,
    Reopen,
    Replace,
    Reseat,
    Rewrite,
)
from scorebook.rules.line import Line
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.people import Join, SetPresence, TakeOver
from scorebook.rules.phrase import InvalidValue, Phrase, Refusal, stale_refusal
from scorebook.rules.questions import Question
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import dealers_to_store, tally
from scorebook.rules.validate_people import check_people_change


class Accepted(NamedTuple):
    change: Change  # As it is to be logged, which may differ from how it was sent.
    sheet: Sheet


def validate_change(sheet: Sheet, change: Change | Rewrite, number: int) -> Accepted | None:
    """Raise a Refusal if `change` cannot be made. `number` is the place it would have in the log.

    Returns None if it would change nothing, as when two phones give the same answer.
    """
    checked = _check(sheet, change)
    if checked is None:
        return None
    record = checked.apply(sheet.record, number)
    if record == sheet.record:
        return None
    after = tally(record, lines_before(sheet, checked))
    if isinstance(change, Answer) and isinstance(checked, Answer):
        _check_still_complete(sheet.lines[change.round - 1], after.lines[change.round - 1])
    return Accepted(checked, after)


def lines_before(sheet: Sheet, change: object) -> list[Line]:
    """The rounds that are scored the same with and without this change."""
    return sheet.lines[: change.round - 1] if isinstance(change, Answer | Redeal | Adjust) else []


def _check(sheet: Sheet, change: Change | Rewrite) -> Change | None:
    match change:
        case Answer():
            return _check_answer(sheet, change)
        case Rewrite():
            return _check_rewrite(sheet, change)
        case Redeal():
            return _check_replay(sheet, change)
        case Adjust():
            return _check_adjust(sheet, change)
        case Reseat():
            return _check_reseat(sheet, change)
        case NewRules():
            return _check_new_rules(sheet, change)
        case End():
            return _check_end(sheet, change)
        case Replace():
            if change.record.game is not sheet.game:
                raise stale_refusal()
            return change
        case Reopen():
            return _check_reopen(sheet, change)
        case SetPresence() | Join() | TakeOver():
            return check_people_change(sheet, change)


def _check_rewrite(sheet: Sheet, change: Rewrite) -> Answer | None:
    """The answers may be legal only together, so `tally` judges them."""
    line = _find_line(sheet, change.round, change.deal)
    before = line.round.answers
    if before == change.answers:
        return None
    if before != change.saw:
        raise stale_refusal().at(line.number)
    if line.result is None and line is not sheet.playing:
        raise _round_not_open(sheet).at(line.number)
    values = {id: "" for id in before if id not in change.answers}
    for id, value in change.answers.items():
        if value == before.get(id):
            continue
        if not sheet.record.could_ask(id):
            raise stale_refusal().at(line.number)
        values[id] = line.questions[id].read(value) if id in line.questions else value
    return Answer(
        change.round, change.deal, values, {id: before[id] for id in values if id in before}
    )


def _check_replay(sheet: Sheet, change: Redeal) -> Redeal:
    if _find_line(sheet, change.round, change.deal) is not sheet.playing:
        raise stale_refusal().at(change.round)
    return change


def _check_adjust(sheet: Sheet, change: Adjust) -> Adjust:
    line = _find_line(sheet, change.round, change.deal)
    if change.seat not in range(len(sheet.players)):
        raise stale_refusal().at(change.round)
    current = line.round.adjustment(change.seat)
    if current.points != change.saw and current != (change.points, change.note):
        raise stale_refusal().at(change.round, sheet.players[change.seat])
    return change


def _check_end(sheet: Sheet, change: End) -> End | None:
    if sheet.playing:
        return change
    if change.unpaid != sheet.record.unpaid:
        raise stale_refusal()
    return None


def _check_reopen(sheet: Sheet, change: Reopen) -> Reopen | None:
    if change.round > len(sheet.scored_lines) + 1:
        raise stale_refusal()
    return None if sheet.playing else change


def _check_reseat(sheet: Sheet, change: Reseat) -> Reseat:
    if sheet.record.deal_id(change.round) != change.deal:
        raise stale_refusal()
    change = replace(change, dealers=())
    try:
        moved = replace(change, dealer=None).apply(sheet.record, 0)
    except Refusal:
        raise Refusal(
            "partners", "Partners cannot change, because rounds were entered for each side as one."
        ) from None
    wanted: list[int | None] = [
        change.came_from.index(line.deal.dealer) if line.result else None for line in sheet.lines
    ]
    if change.dealer is not None:
        if change.dealer not in moved.lineup(change.round).playing:
            raise Refusal("dealer", "Someone who is out of a round cannot deal it.").at(
                change.round, moved.players[change.dealer]
            )
        wanted[change.round - 1 : change.round] = [change.dealer]
    dealers = dealers_to_store(tally(moved), wanted)
    is_stored = change.dealer in dealers[change.round - 1 : change.round]
    return replace(change, dealer=change.dealer if is_stored else None, dealers=dealers)


def _check_new_rules(sheet: Sheet, change: NewRules) -> NewRules | None:
    """Only the named options change, so another phone's change to other options is kept."""
    current, saw, chosen = sheet.record.rules, read_rules(change.saw), read_rules(change.words)
    if any(current.get(name) not in (saw.get(name), value) for name, value in chosen.items()):
        raise stale_refusal()
    rules = sheet.game.rules(sheet.table_size, current | chosen)
    if rules == current:
        return None
    words = Rules({name: rules[name] for name in chosen}).as_text()
    return replace(change, words=words, played=sum(bool(line.result) for line in sheet.lines))


def _find_line(sheet: Sheet, number: int, deal_id: int) -> Line:
    line = sheet.line(number)
    if line is None:
        raise _round_not_open(sheet).at(number)
    if sheet.record.deal_id(number) != deal_id:
        raise Refusal(
            "redealt", "The round was dealt again or the seats were changed after this was entered."
        ).at(number)
    return line


def _round_not_open(sheet: Sheet) -> Refusal:
    if sheet.playing:
        return Refusal("too-early", "Round %(now)s is not finished yet.", now=sheet.playing.number)
    return Refusal("over", "The game is over. Reopen it to play on.")


def _check_answer(sheet: Sheet, change: Answer) -> Answer | Redeal | None:
    """Keeps only the values that differ from the sheet's, in their standard spelling."""
    line = _find_line(sheet, change.round, change.deal)
    values: dict[str, str] = {}
    # One answer may bring the question for another, as Marriage asks maal once someone has seen.
    for id, text in sorted(change.values.items(), key=lambda each: each[0] not in line.questions):
        asked = line if id in line.questions else line.with_answers({**line.deal.answers, **values})
        question = asked.questions.get(id)
        if question is None:
            raise stale_refusal().at(line.number)
        try:
            value = question.read(text)
            if line.deal.answers.get(id) == value:
                continue
            _check_unchanged(line, question, change.saw.get(id) or None, value)
            _check_turn(sheet, line, question)
            # Several values may be legal only together, so `tally` judges those.
            if len(change.values) == 1:
                _check_key(line, question, value)
        except Refusal as refusal:
            raise line.locate(refusal, question) from None
        if question.keys and question.keys[value].deals_again:
            return Redeal(change.round, change.deal)
        values[id] = value
    if values:
        _check_other_cells(line, change)
        values |= dict.fromkeys(_outdated_answers(line, values), "")
    saw = {id: line.deal.answers[id] for id in values if id in line.deal.answers}
    return replace(change, values=values, saw=saw) if values else None


def _outdated_answers(line: Line, values: dict[str, str]) -> list[str]:
    """What a correction makes both needless and illegal, as a whitewash's tricks at three tens."""
    if values.keys().isdisjoint(line.deal.answers):
        return []  # It is no correction.
    after = line.with_answers({**line.deal.answers, **values})
    return [
        id
        for id, value in after.deal.answers.items()
        if id not in values
        and (question := after.questions[id]).optional
        and question.keys[value].why_illegal
    ]


def _check_other_cells(line: Line, change: Answer) -> None:
    """A tap on a trick's winner also says what it saw in the other cells, or "" for a blank."""
    for id, saw in change.saw.items():
        if id not in change.values and line.deal.answers.get(id, "") != saw:
            raise stale_refusal().at(line.number)


def _check_unchanged(line: Line, question: Question, saw: str | None, value: str) -> None:
    """Refuse to overwrite an answer that the sender had not seen."""
    current = line.deal.answers.get(question.id)
    if current == saw:
        return
    if current is None:
        raise stale_refusal()
    raise Refusal(
        "conflict",
        "Another phone entered %(theirs)s first, so your %(yours)s was not saved.",
        theirs=question.label(current),
        yours=question.label(value),
    )


def _check_turn(sheet: Sheet, line: Line, question: Question) -> None:
    """A new answer must be for the round in play, and its turn must have come."""
    if line.result or question.id in line.deal.answers:
        return
    if line is not sheet.playing:
        raise _round_not_open(sheet)
    missing = line.first_missing
    if missing and not line.can_answer(question):
        reason = missing.entry.if_missing
        if player := line.player_name(missing):
            reason = Phrase("%(player)s: %(reason)s", player=player, reason=reason)
        raise Refusal("too-early", reason)


def _check_key(line: Line, question: Question, value: str) -> None:
    if question.keys and (reason := line.why_disabled(question, question.keys[value])):
        raise InvalidValue("barred", reason)


def _check_still_complete(before: Line, after: Line) -> None:
    """A correction must not leave a complete round with a question open."""
    if not before.missing and (missing := after.first_missing):
        raise after.refuse_missing(missing)

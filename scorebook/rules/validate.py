"""Whether a change can be made to a sheet as it stands now."""

from dataclasses import replace

from scorebook.rules.changes import Adjust, Answer, Change, End, NewRules, Reopen, Replay, Seat
from scorebook.rules.line import Line
from scorebook.rules.options import Rules, read_words
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import Question
from scorebook.rules.sheet import Sheet, tally

# A correction refused for one of these is a draft that is not whole yet.
UNFINISHED = ("sum", "missing", "illegal")


def amend(sheet: Sheet, change: Change, number: int) -> tuple[Change, Sheet] | None:
    """The change as it should be logged under `number`, and the sheet after it.

    None if the sheet already says so, as when two phones give the same answer.
    """
    vetted = _vet(sheet, change)
    if vetted is None:
        return None
    record = vetted.apply(sheet.record, number)
    if record == sheet.record:
        return None
    after = tally(record)
    if isinstance(vetted, Answer) and sheet.lines[vetted.round - 1].result:
        line = after.lines[vetted.round - 1]
        if missing := line.missing:
            raise line.refuse_missing(missing)
    return vetted, after


def _vet(sheet: Sheet, change: Change) -> Change | None:
    match change:
        case Answer():
            return _answer(sheet, change)
        case Replay():
            if _line(sheet, change.round, change.deal) is not sheet.playing:
                raise stale().at(change.round)
        case Adjust():
            line = _line(sheet, change.round, change.deal)
            if change.seat not in range(len(sheet.players)):
                raise stale().at(change.round)
            there = line.round.adjustments.get(change.seat)
            if (there.points if there else 0) not in (change.saw, change.points):
                raise stale().at(change.round, sheet.players[change.seat])
        case Seat():
            return _seat(sheet, change)
        case NewRules():
            return _new_rules(sheet, change)
        case End():
            return change if sheet.playing else None
        case Reopen():
            if change.round > len(sheet.scored) + 1:
                raise stale()
            return None if sheet.playing else change
    return change


def _seat(sheet: Sheet, change: Seat) -> Seat:
    if sheet.record.deal_id(change.round) != change.deal:
        raise stale()
    by_rules = replace(change, dealer=None)
    try:
        moved = by_rules.apply(sheet.record, 0)
    except Refusal:
        raise Refusal(
            "partners", "Partners cannot change, because rounds were entered for each side as one."
        ) from None
    # A dealer that the rules give anyway is left to them, so that it follows corrections.
    dealt = tally(moved).line(change.round)
    return by_rules if dealt and dealt.deal.dealer == change.dealer else change


def _new_rules(sheet: Sheet, change: NewRules) -> NewRules:
    """Only the options that it names are changed, so another phone's change elsewhere stands."""
    now, saw, chosen = sheet.record.rules, read_words(change.saw), read_words(change.words)
    if any(now.get(name) not in (saw.get(name), value) for name, value in chosen.items()):
        raise stale()
    rules = sheet.game.rules(len(sheet.players), now | chosen)
    return replace(change, words=Rules({name: rules[name] for name in chosen}).words())


def stale() -> Refusal:
    return Refusal("stale", "Another phone changed this first. Look at the sheet and try again.")


def _line(sheet: Sheet, number: int, deal: int) -> Line:
    line = sheet.line(number)
    if line is None:
        raise _closed(sheet).at(number)
    if sheet.record.deal_id(number) != deal:
        raise Refusal(
            "redealt", "The round was dealt again or the seats were changed after this was entered."
        ).at(number)
    return line


def _closed(sheet: Sheet) -> Refusal:
    if sheet.playing:
        return Refusal("too-early", "Round %(now)s is not finished yet.", now=sheet.playing.number)
    return Refusal("over", "The game is over. Reopen it to play on.")


def _answer(sheet: Sheet, change: Answer) -> Change | None:
    line = _line(sheet, change.round, change.deal)
    values = {}
    for id, text in change.values.items():
        question = line.questions.get(id)
        if question is None:
            raise stale().at(line.number)
        try:
            value = question.read(text)
            if line.deal.answers.get(id) == value:
                continue
            _check_unchanged(line, question, change.saw.get(id), value)
            _check_tap(sheet, line, question, value, alone=len(change.values) == 1)
        except Refusal as refusal:
            raise refusal.at(line.number, line.who(question)) from None
        if question.keys and question.keys[value].replays:
            return Replay(change.round, change.deal)
        values[id] = value
    saw = {id: line.deal.answers[id] for id in values if id in line.deal.answers}
    return replace(change, values=values, saw=saw) if values else None


def _check_unchanged(line: Line, question: Question, saw: str | None, value: str) -> None:
    there = line.deal.answers.get(question.id)
    if there == saw:
        return
    if there is None:
        raise stale()
    raise Refusal(
        "conflict",
        "Another phone entered %(theirs)s first, so your %(yours)s was not saved.",
        theirs=question.label(there),
        yours=question.label(value),
    )


def _check_tap(sheet: Sheet, line: Line, question: Question, value: str, alone: bool) -> None:
    if question.id not in line.deal.answers and not line.result:
        if line is not sheet.playing:
            raise _closed(sheet)
        if (missing := line.missing) and not line.open(question):
            first = Phrase("%(player)s: %(reason)s", player=line.who(missing))
            reason = missing.entry.missing
            raise Refusal("too-early", first.given(reason=reason) if line.who(missing) else reason)
    # Answers that travel together are judged together, by `tally`.
    if alone and question.keys and (why := line.why_not(question, question.keys[value])):
        raise Refusal("barred", why)

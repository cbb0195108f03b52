"""The sheet as the page draws it: the heading, the totals and a cell for each entry."""

from collections.abc import Iterator
from typing import NamedTuple

from scorebook.rules.line import Line
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import Scope
from scorebook.rules.sheet import Sheet, Status
from scorebook.store.games import Stored
from scorebook.web.core.language import day, place, say
from scorebook.web.screen.selection import Focus

STATUSES = {
    Status.PLAYING: Phrase("In play"),
    Status.FINISHED: Phrase("Finished"),
    Status.ENDED: Phrase("Ended early"),
}


class Head(NamedTuple):
    seats: tuple[int, ...]
    total: str
    standing: str
    extra: str
    leads: bool


class Cell(NamedTuple):
    seat: int
    span: int
    big: str = ""
    small: str = ""
    adjustment: str = ""
    classes: str = ""
    link: str = ""
    name: str = ""  # for a screen reader


class Row(NamedTuple):
    number: int
    classes: str
    cells: list[Cell]


def round_heading(sheet: Sheet, line: Line, dealer_known: bool = True) -> tuple[str, str]:
    title = Phrase("Round %(number)s", number=line.number)
    if sheet.length:
        title = Phrase("Round %(number)s of %(count)s", number=line.number, count=sheet.length)
    elif sheet.record.rules.get("target", "off") != "off":
        target = sheet.record.rules["target"]
        title = Phrase("Round %(number)s (to %(target)s pts)", number=line.number, target=target)
    parts = sheet.game.heading(line.deal)
    if dealer_known:
        parts.append(Phrase("%(player)s deals", player=sheet.players[line.deal.dealer]))
    return say(title), " · ".join(map(say, parts))


def heading(game: Stored) -> tuple[str, str]:
    sheet = game.sheet
    if sheet.playing:
        return round_heading(sheet, sheet.playing)
    title = game.label.title or say(sheet.game.title)
    return title, f"{say(STATUSES[sheet.status])} · {day(game.label.date)}"


def heads(sheet: Sheet) -> Iterator[Head]:
    game, scored = sheet.game, sheet.scored
    carry = scored[-1].result.carry if scored and scored[-1].result else ()
    for side, seats in enumerate(sheet.sides):
        extra, leads = game.carried(carry, side), bool(scored) and sheet.places[side] == 1
        if sheet.hidden:
            yield Head(seats, "•••", say(Phrase("hidden")), say(extra), False)
            continue
        if sheet.in_last_round and scored and not leads:
            behind = max(sheet.totals) - sheet.totals[side]
            extra = game.needs(sheet.record.rules, len(sheet.players), behind) or extra
        standing = place(sheet.places[side]) if scored else ""
        yield Head(seats, sheet.show(sheet.totals[side]), standing, say(extra), leads)


def columns(sheet: Sheet) -> list[tuple[int, int]]:
    """Each cell's seat and width. Partners stand together, in one cell if they enter as one."""
    if any(entry.scope is Scope.PLAYER for entry in sheet.game.entries):
        return [(seat, 1) for seats in sheet.sides for seat in seats]
    return [(seats[0], len(seats)) for seats in sheet.sides]


def round_numbers(sheet: Sheet) -> range:
    """The next round's row is always there, for taps that run ahead of the server."""
    last = (sheet.length or len(sheet.lines) + 1) if sheet.playing else len(sheet.lines)
    return range(1, last + 1)


def row(sheet: Sheet, number: int, focus: Focus | None) -> Row:
    line = sheet.line(number)
    if line is None:
        return Row(number, "", [Cell(*at) for at in columns(sheet)])
    classes = "now" if line is sheet.playing else "" if line.counted else "void"
    return Row(number, classes, [_cell(sheet, line, focus, *at) for at in columns(sheet)])


def _cell(sheet: Sheet, line: Line, focus: Focus | None, seat: int, span: int) -> Cell:
    side = seat % len(sheet.sides)
    seats = sheet.sides[side] if span > 1 else (seat,)
    drafted = focus and any(seat in line.seats(line.questions[id]) for id in focus.draft.values)
    classes = ["asked"] if focus and seat in line.seats(focus.question) else []
    if line.result and not drafted:
        big = sheet.show(line.scores[seat])
        small = "" if line.round.copied else say(sheet.game.detail(line.deal, seat))
        if len(sheet.sides[side]) > span:
            classes.append("pair" if seat == side else "partner")
        if line.result.calls and not line.result.calls[seat].made:
            classes.append("missed")
    else:
        big, small = _entered(focus.line if focus else line, seat)
        classes += ["draft"] if drafted else []
    adjustments = [line.round.adjustments[s].points for s in seats if s in line.round.adjustments]
    adjustment = signed(sheet, sum(adjustments)) if adjustments else ""
    if adjustment and line.result and not drafted:
        adjustment = say(Phrase("incl. %(points)s", points=adjustment))
    marks = [big, small, adjustment]
    marks += [say(Phrase("missed"))] if "missed" in classes else []
    who = " & ".join(sheet.players[each] for each in seats)
    name = Phrase("Round %(round)s, %(player)s: %(reason)s", round=line.number, player=who)
    return Cell(
        seat,
        span,
        big,
        small,
        adjustment,
        " ".join(classes),
        focus.link(seat=seat) if focus else f"?round={line.number}&seat={seat}",
        say(name.given(reason=", ".join(filter(None, marks)) or Phrase("empty"))),
    )


def signed(sheet: Sheet, points: int) -> str:
    return ("+" if points > 0 else "") + sheet.show(points)


def _entered(line: Line, seat: int) -> tuple[str, str]:
    """A cell with no score yet shows the player's latest answer. paint.js draws the same."""
    answers = line.deal.answers
    given = [each for each in line.questions.values() if each.id in answers]
    own = [each for each in given if each.seat == seat]
    labels = [say(each.label(answers[each.id])) for each in own]
    captions = [
        each.entry.caption
        for each in (*own[-1:], *(q for q in given if q.entry.scope is Scope.WHO))
        if each.entry.caption and (each.seat == seat or answers[each.id] == str(seat))
    ]
    before = labels[-2] if len(labels) > 1 else ""
    return "".join(labels[-1:]), " ".join(say(each.given(before=before)) for each in captions)

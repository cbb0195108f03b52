"""The sheet as the page draws it: the heading, the totals, and a row of cells for each round."""

from collections.abc import Iterator
from typing import NamedTuple

from scorebook.rules.games.base import side_name
from scorebook.rules.line import Line
from scorebook.rules.numbers import Tenths, show_signed_score
from scorebook.rules.phrase import Phrase, with_location
from scorebook.rules.questions import Scope
from scorebook.rules.sheet import Sheet, Status
from scorebook.store.games import StoredGame
from scorebook.web.core.language import format_day, format_place, say
from scorebook.web.screen.selection import Selection

STATUSES = {
    Status.PLAYING: Phrase("In play"),
    Status.FINISHED: Phrase("Finished"),
    Status.ENDED: Phrase("Ended early"),
}


class ColumnHeader(NamedTuple):
    seats: tuple[int, ...]
    total: str
    place: str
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
    spoken: str = ""  # What a screen reader says.


class Row(NamedTuple):
    number: int
    classes: str
    cells: list[Cell]


def page_heading(game: StoredGame) -> tuple[str, str]:
    """The page's title and subtitle."""
    sheet = game.sheet
    if sheet.playing:
        return round_heading(sheet, sheet.playing)
    title = game.row.title or say(sheet.game.title)
    return title, f"{say(STATUSES[sheet.status])} · {format_day(game.row.date)}"


def round_heading(sheet: Sheet, line: Line, dealer_known: bool = True) -> tuple[str, str]:
    target = sheet.record.rules.get("target", "off")
    if sheet.length:
        title = Phrase("Round %(number)s of %(count)s", number=line.number, count=sheet.length)
    elif target != "off":
        title = Phrase("Round %(number)s (to %(target)s pts)", number=line.number, target=target)
    else:
        title = Phrase("Round %(number)s", number=line.number)
    parts = sheet.game.round_heading(line.deal)
    if dealer_known:
        parts.append(Phrase("%(player)s deals", player=sheet.players[line.deal.dealer]))
    return say(title), " · ".join(map(say, parts))


def column_headers(sheet: Sheet) -> Iterator[ColumnHeader]:
    game, scored = sheet.game, sheet.scored_lines
    for side, seats in enumerate(sheet.sides):
        extra = game.carry_label(scored[-1].carry if scored else (), side)
        if sheet.totals_hidden:
            yield ColumnHeader(seats, "•••", say(Phrase("hidden")), say(extra), leads=False)
            continue
        leads = bool(scored) and sheet.places[side] == 1
        if sheet.in_last_round and scored and not leads:
            behind = max(sheet.totals) - sheet.totals[side]
            extra = game.needed_to_lead(sheet.record.rules, len(sheet.players), behind) or extra
        place = format_place(sheet.places[side]) if scored else ""
        yield ColumnHeader(seats, sheet.format_score(sheet.totals[side]), place, say(extra), leads)


def round_numbers(sheet: Sheet) -> range:
    """The next round's row is always included, for taps that the server has not seen yet."""
    if sheet.playing:
        return range(1, (sheet.length or len(sheet.lines) + 1) + 1)
    return range(1, len(sheet.lines) + 1)


def row_source(sheet: Sheet, number: int) -> object:
    """Everything that an unselected row depends on. While this is equal, so is the row."""
    line = sheet.line(number)
    state = line and (line.round, line.scores, line.counted, line is sheet.playing)
    return state, sheet.has_tenths, sheet.players, sheet.record.rules


def row(sheet: Sheet, number: int, selection: Selection | None) -> Row:
    line, columns = sheet.line(number), _columns(sheet)
    if line is None:
        return Row(number, "", [Cell(seats[0], len(seats)) for seats in columns])
    classes = "now" if line is sheet.playing else "" if line.counted else "void"
    if selection and selection.line.number != number:
        # Tapping another round must not throw away a correction that is half made.
        cells = [_cell(sheet, line, None, seats) for seats in columns]
        link = f"{selection.address}&elsewhere=1"
        return Row(number, classes, [cell._replace(link=link) for cell in cells])
    return Row(number, classes, [_cell(sheet, line, selection, seats) for seats in columns])


def signed_score(sheet: Sheet, points: Tenths) -> str:
    return show_signed_score(points, sheet.has_tenths)


def _columns(sheet: Sheet) -> list[tuple[int, ...]]:
    """The seats of each cell. Partners stand together, in one cell if they enter as a side."""
    if any(entry.scope is Scope.PLAYER for entry in sheet.game.entries):
        return [(seat,) for seats in sheet.sides for seat in seats]
    return sheet.sides


def _cell(sheet: Sheet, line: Line, selection: Selection | None, seats: tuple[int, ...]) -> Cell:
    seat = seats[0]
    classes = _selection_classes(selection, seat) if selection else []
    shows_score = line.result is not None and not line.awaits_entries and "draft" not in classes
    if shows_score:
        big = sheet.format_score(line.scores[seat])
        small = "" if line.round.copied else say(sheet.game.cell_detail(line.deal, seat))
        classes += _score_classes(sheet, line, seats)
    else:
        big, small = _latest_answer(selection.line if selection else line, seat)
    if line.result and any(seat in line.seats(each) or each.seat is None for each in line.missing):
        classes.append("open")
        small = f"{small} ?".strip()
    adjustment = _adjustment(sheet, line, seats, shows_score)
    marks = [big, small, adjustment, say(Phrase("missed")) if "missed" in classes else ""]
    content = ", ".join(filter(None, marks)) or Phrase("empty")
    return Cell(
        seat=seat,
        span=len(seats),
        big=big,
        small=small,
        adjustment=adjustment,
        classes=" ".join(classes),
        link=selection.link(seat=seat) if selection else f"?round={line.number}&seat={seat}",
        spoken=say(with_location(content, line.number, side_name(sheet.players, seats))),
    )


def _selection_classes(selection: Selection, seat: int) -> list[str]:
    line, classes = selection.line, []
    if seat in line.seats(selection.question):
        classes.append("asked")
    drafted = (each for each in line.questions.values() if each.id in selection.draft.values)
    if any(seat in line.seats(each) for each in drafted):
        classes.append("draft")
    return classes


def _score_classes(sheet: Sheet, line: Line, seats: tuple[int, ...]) -> list[str]:
    seat, classes = seats[0], []
    if sheet.game.partners and len(seats) == 1:
        classes.append("pair" if seat == sheet.game.side_of(seat) else "partner")
    if line.result and line.result.calls and not line.result.calls[seat].made:
        classes.append("missed")
    return classes


def _adjustment(sheet: Sheet, line: Line, seats: tuple[int, ...], in_score: bool) -> str:
    if not any(seat in line.round.adjustments for seat in seats):
        return ""
    points = signed_score(sheet, sum(line.round.adjustment(seat).points for seat in seats))
    return say(Phrase("incl. %(points)s", points=points)) if in_score else points


def _latest_answer(line: Line, seat: int) -> tuple[str, str]:
    """The big and small text of a cell that has no score yet. static/paint.js draws the same."""
    answers = line.deal.answers
    answered = [each for each in line.questions.values() if each.id in answers]
    own = [each for each in answered if each.seat == seat]
    cards_taken = [
        each for each in answered if each.entry.scope is Scope.WHO and answers[each.id] == str(seat)
    ]
    labels = [say(each.label(answers[each.id])) for each in own]
    latest = labels[-1] if labels else ""
    before = labels[-2] if len(labels) > 1 else ""
    captions = [each.entry.caption for each in own[-1:] + cards_taken]
    return latest, " ".join(say(each.with_values(before=before)) for each in captions if each)

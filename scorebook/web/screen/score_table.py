"""The sheet as the page draws it: the heading, the totals, and a row of cells for each round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorebook.rules.games.base import side_name
from scorebook.rules.line import Line
from scorebook.rules.lineup import Presence
from scorebook.rules.numbers import Tenths, show_signed_score
from scorebook.rules.phrase import Phrase, verbatim, with_location
from scorebook.rules.questions import CALL, TRICKS, Scope
from scorebook.rules.sheet import NO_PLACE, Sheet, Status
from scorebook.store.games import StoredGame
from scorebook.web.core.language import format_day, format_place, say
from scorebook.web.screen.selection import Selection

_ROOM_FOR_WORDS = 4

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
    running: str = ""  # The total after this round, which a switch shows in place of `big`.
    notes: Sequence[str] = ()
    classes: str = ""
    link: str = ""
    spoken: str = ""  # What a screen reader says.


class Row(NamedTuple):
    number: int
    label: str
    classes: str
    cells: list[Cell]


def page_heading(game: StoredGame) -> tuple[str, str]:
    """The page's title and subtitle."""
    sheet = game.sheet
    if sheet.playing:
        return _round_heading(game, sheet.playing)
    title = game.row.title or say(sheet.game.title)
    return title, f"{say(STATUSES[sheet.status])} · {format_day(game.row.date)}"


def _round_heading(game: StoredGame, line: Line) -> tuple[str, str]:
    sheet = game.sheet
    target = sheet.record.rules.get("target", "off")
    if sheet.length:
        title = Phrase("Round %(number)s of %(count)s", number=line.number, count=sheet.length)
    elif target != "off":
        title = Phrase("Round %(number)s (to %(target)s pts)", number=line.number, target=target)
    else:
        title = Phrase("Round %(number)s", number=line.number)
    parts = sheet.game.round_heading(line.deal)
    if sheet.game.takes_a_name and game.row.title:
        parts.insert(0, verbatim(game.row.title))
    parts.append(Phrase("%(player)s deals", player=line.deal.players[line.deal.dealer]))
    return say(title), " · ".join(map(say, parts))


def column_headers(sheet: Sheet) -> Iterator[ColumnHeader]:
    game, scored = sheet.game, sheet.scored_lines
    for side, seats in enumerate(sheet.sides):
        extra = _absence(sheet, side) or game.carry_label(scored[-1].carry if scored else (), side)
        if sheet.totals_hidden:
            yield ColumnHeader(seats, "•••", say(Phrase("hidden")), say(extra), leads=False)
            continue
        leads = bool(scored) and sheet.places[side] == 1
        playing = sheet.lineup.playing
        if sheet.in_last_round and side in playing and scored and sheet.places[side] > 1:
            behind = max(sheet.totals[each] for each in sheet.standings()) - sheet.totals[side]
            extra = extra or game.needed_to_lead(sheet.record.rules, len(playing), behind)
        place = (
            format_place(sheet.places[side]) if scored and sheet.places[side] != NO_PLACE else ""
        )
        if sheet.places[side] == NO_PLACE:
            place, extra = say(extra), None
        total = sheet.format_score(sheet.total_to_show(side))
        yield ColumnHeader(seats, total, place, say(extra), leads)


def _absence(sheet: Sheet, seat: int) -> Phrase | None:
    """It shows as soon as the table says so, even if it begins with the next round."""
    presence = sheet.next_lineup.presence[seat]
    if presence is Presence.IN:
        return None
    return Phrase("left") if presence is Presence.LEFT else Phrase("sits out")


def round_numbers(sheet: Sheet) -> range:
    """A game of no fixed length shows one empty row, so that it looks as if it goes on."""
    if sheet.playing:
        return range(1, (sheet.length or len(sheet.lines) + 1) + 1)
    return range(1, len(sheet.lines) + 1)


def row_source(sheet: Sheet, number: int) -> object:
    """Everything that an unselected row depends on. While this is equal, so is the row."""
    line = sheet.line(number)
    state = line and (line.round, line.scores, line.totals, line.counted, line is sheet.playing)
    lineup = line.lineup if line else sheet.next_lineup
    return state, lineup, sheet.has_tenths, sheet.totals_hidden, sheet.record.rules


def row(sheet: Sheet, number: int, selection: Selection | None) -> Row:
    line, columns = sheet.line(number), _columns(sheet)
    if line is None:
        lineup = sheet.next_lineup
        cells = [
            Cell(seats[0], len(seats)) if seats[0] in lineup.playing else _dash(seats[0])
            for seats in columns
        ]
        return Row(number, sheet.game.row_label(sheet.record.plain_deal(number, lineup)), "", cells)
    label = sheet.game.row_label(line.deal)
    classes = "now" if line is sheet.playing else "" if line.counted else "void"
    if selection and selection.line.number != number:
        # Tapping another round must not throw away a correction that is half made.
        cells = [_cell(sheet, line, None, seats) for seats in columns]
        link = f"{selection.address}&elsewhere=1"
        return Row(
            number, label, classes, [cell._replace(link=cell.link and link) for cell in cells]
        )
    return Row(number, label, classes, [_cell(sheet, line, selection, seats) for seats in columns])


def signed_score(sheet: Sheet, points: Tenths) -> str:
    return show_signed_score(points, sheet.has_tenths)


def _columns(sheet: Sheet) -> list[tuple[int, ...]]:
    """The seats of each cell. Partners stand together, in one cell if they enter as a side."""
    if any(entry.scope is Scope.PLAYER for entry in sheet.game.entries):
        return [(seat,) for seats in sheet.sides for seat in seats]
    return sheet.sides


def _cell(sheet: Sheet, line: Line, selection: Selection | None, seats: tuple[int, ...]) -> Cell:
    seat = seats[0]
    if seat not in line.deal.players:
        return _dash(seat)._replace(notes=_adjustment(sheet, line, seats, in_score=False))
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
    notes = _adjustment(sheet, line, seats, shows_score)
    if shows_score and line.result and seat in line.result.marks:
        notes.append(say(line.result.marks[seat]))
    if stand_in := line.lineup.stand_in(seat):
        notes.append(stand_in)
    has_total = shows_score and line.totals and not sheet.totals_hidden
    marks = [big, small, *notes, say(Phrase("missed")) if "missed" in classes else ""]
    content = ", ".join(filter(None, marks)) or Phrase("empty")
    return Cell(
        seat=seat,
        span=len(seats),
        big=big,
        small=_as_arrow(line, seat) if shows_score and _needs_arrow(sheet, line) else small,
        running=sheet.format_score(line.totals[seat]) if has_total else "",
        notes=notes,
        classes=" ".join([*classes, "totalled"] if has_total else classes),
        link=selection.link(seat=seat) if selection else f"?round={line.number}&seat={seat}",
        spoken=say(with_location(content, line.number, side_name(sheet.players, seats))),
    )


def has_arrows(sheet: Sheet) -> bool:
    return any(_needs_arrow(sheet, line) for line in sheet.lines)


def _needs_arrow(sheet: Sheet, line: Line) -> bool:
    """Narrow columns have no room for “called 2, won 4”, nor has the ring of a partner's miss."""
    return (len(sheet.players) > _ROOM_FOR_WORDS or sheet.game.partners) and bool(line.calls)


def _as_arrow(line: Line, seat: int) -> str:
    ids = CALL.id(seat), TRICKS.id(seat)
    return " → ".join(say(line.questions[id].label(line.deal.answers[id])) for id in ids)


def _dash(seat: int) -> Cell:
    """The cell of someone who is out of a round."""
    return Cell(seat, span=1, big="–", classes="out")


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
    if seat in line.calls and not line.calls[seat].made:
        classes.append("missed")
    return classes


def _adjustment(sheet: Sheet, line: Line, seats: tuple[int, ...], in_score: bool) -> list[str]:
    if not any(seat in line.round.adjustments for seat in seats):
        return []
    points = signed_score(sheet, sum(line.round.adjustment(seat).points for seat in seats))
    return [say(Phrase("incl. %(points)s", points=points)) if in_score else points]


def _latest_answer(line: Line, seat: int) -> tuple[str, str]:
    """The big and small text of a cell that has no score yet."""
    answers = line.deal.answers
    answered = [each for each in line.questions.values() if answers.get(each.id, "no") != "no"]
    own = [each for each in answered if each.seat == seat]
    # Only what happened in play is shown large, so a call is never mistaken for tricks.
    calls = [each for each in own if each.entry.before_play]
    latest = [each for each in own if not each.entry.before_play][-1:]
    cards_taken = [
        each for each in answered if each.entry.scope is Scope.WHO and answers[each.id] == str(seat)
    ]
    captions = (
        say(each.entry.caption.with_values(value=each.label(answers[each.id])))
        for each in calls + latest + cards_taken
        if each.entry.caption
    )
    return "".join(say(each.label(answers[each.id])) for each in latest), " ".join(captions)

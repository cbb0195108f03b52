"""Where the running-totals chart's lines and labels go. chart_drawing.html draws them."""

from typing import NamedTuple

from scorebook.rules.sheet import NO_PLACE, Sheet

WIDTH = 336
_MARGIN, _LABEL_HEIGHT = 9, 13
# These only make room. A name ends at the right edge, so one that is wider lies over the lines.
_DIGIT_WIDTH, _LETTER_WIDTH, _MOST_FOR_NAMES = 6, 7, 130


class Series(NamedTuple):
    side: int
    name: str
    first_player: str
    points: list[tuple[float, float]]
    label_y: float


class Chart(NamedTuple):
    width: int
    height: int
    left: int
    right: int
    series: list[Series]
    levels: list[tuple[float, str]]
    rounds: list[tuple[float, int]]


def chart(sheet: Sheet, height: int, numbered: bool = False) -> Chart:
    sides = range(len(sheet.sides))
    height = max(height, _LABEL_HEIGHT * len(sides) + _MARGIN)
    totals = [[0, *(line.totals[side] for line in sheet.scored_lines)] for side in sides]
    low, high = min(map(min, totals)), max(map(max, totals))
    count = len(sheet.scored_lines)
    bottom = height - _MARGIN - (_LABEL_HEIGHT if numbered else 0)
    left = 6 + _DIGIT_WIDTH * max(len(sheet.format_score(total)) for total in (low, high))
    longest = max(len(sheet.side_name(side)) for side in sides)
    right = WIDTH - min(20 + _LETTER_WIDTH * longest, _MOST_FOR_NAMES)

    # Positions are cut to one decimal, to keep the page small.
    def x(round: int) -> float:
        return left + round * (right - left) * 10 // max(count, 1) / 10

    def y(total: int) -> float:
        return bottom - (total - low) * (bottom - _MARGIN) * 10 // max(high - low, 1) / 10

    points = [[(x(n), y(totals[side][n])) for n in _rounds_drawn(sheet, side)] for side in sides]
    labels = _spread([line[-1][1] for line in points], height - _MARGIN)
    series = [
        Series(side, sheet.side_name(side), sheet.players[side], points[side], labels[side])
        for side in sides
    ]
    levels = [0, *(total for total in (low, high) if abs(y(total) - y(0)) >= _LABEL_HEIGHT)]
    rounds = range(1, count + 1, count // 10 + 1) if numbered else ()
    return Chart(
        width=WIDTH,
        height=height,
        left=left,
        right=right,
        series=series,
        levels=[(y(level), sheet.format_score(level) if level else "0") for level in levels],
        rounds=[(x(round), round) for round in rounds],
    )


def _rounds_drawn(sheet: Sheet, side: int) -> range:
    """A line stops where its player left. Round 0 is the start, when everyone is on zero."""
    placed = [line.number for line in sheet.scored_lines if line.places[side] != NO_PLACE]
    if not placed:
        return range(1)
    # A newcomer may have joined on some other total, so theirs begins with their first round.
    return range(0 if placed[0] == 1 else placed[0], placed[-1] + 1)


def _spread(wanted: list[float], bottom: int) -> list[float]:
    """Put each label as near to its line's end as it can be without touching another."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed, floor = list(wanted), float(_MARGIN)
    for index in order:
        placed[index] = max(placed[index], floor)
        floor = placed[index] + _LABEL_HEIGHT
    ceiling = float(bottom)
    for index in reversed(order):
        placed[index] = min(placed[index], ceiling)
        ceiling = placed[index] - _LABEL_HEIGHT
    return [round(each, 1) for each in placed]

"""Finding a table's header, and guessing what each column holds."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile

from scorebook.files import dates
from scorebook.files.entry_columns import WHOLE_ROUND_COLUMNS
from scorebook.files.importing import headings, player_or_not
from scorebook.files.importing.header import Column, Header, Shape
from scorebook.files.importing.headings import PLAYER_FIELDS, SCORING_FIELDS
from scorebook.files.importing.limits import MAX_COLUMNS
from scorebook.files.importing.table import Row
from scorebook.files.importing.vocabulary import (
    is_meant_as_number,
    is_number,
    is_round_label,
    is_total,
    number_text,
)
from scorebook.rules.ids import is_game_uid
from scorebook.rules.names import identity
from scorebook.rules.numbers import read_number


def find_header(rows: Sequence[Row], named: Collection[str] = ()) -> Header | None:
    """`named` has the headings that someone has given a role. Their row is the header."""
    rows = [row for row in rows if len(row.cells) <= MAX_COLUMNS]
    if ours := _our_own_sheet(rows):
        return ours
    wanted = set(map(identity, named))
    told = (at for at, row in enumerate(rows) if len(row.cells) > 2 and _has_any(row, wanted))
    if (at := next(told, None)) is not None:
        near = filter(None, (header_at(rows, start) for start in range(max(at - 1, 0), at + 1)))
        return next((each for each in near if each.row is rows[at]), any_header(rows[at:]))
    first = None
    for header in filter(None, (header_at(rows, at) for at in range(len(rows)))):
        # Bare names over a single row prove little, and a summary may stand above the rounds.
        if header.is_whole and (len(header.below) > 1 or header.has_fields):
            return header
        first = first or header
    return first


def _our_own_sheet(rows: Sequence[Row]) -> Header | None:
    """In an exported sheet every name is a player's, whatever else it might mean."""
    if not (rows and rows[0].cells[0] == "game_id" and is_game_uid(rows[0].get(1))):
        return None
    for at, (top, row) in enumerate(pairwise(rows), 2):
        if row.cells[:2] == ["round", "dealer"] and not top.get(0):
            return Header(row, _names_over_fields(top, row), rows[at:], top=top)
    return None


def _has_any(row: Row, wanted: set[str]) -> bool:
    return any(identity(cell) in wanted for cell in row.cells)


def header_at(rows: Sequence[Row], at: int) -> Header | None:
    """The header that begins in this row, if one does."""
    row, below = rows[at], _rows_under(rows[at + 1 :])
    if at + 1 < len(rows) and (columns := _two_row_header(row, rows[at + 1])):
        return _with_groups(Header(rows[at + 1], columns, _rows_under(rows[at + 2 :]), top=row))
    long = long_header(row, below)
    if long.is_whole and not _is_wide_after_all(long):
        return long
    if columns := _wide_header(row):
        return _with_groups(Header(row, columns, below))
    if not (below and any(map(is_meant_as_number, below[0].cells))):
        return None
    bare = _with_groups(Header(row, _bare_headings(row, below), below))
    if bare.shape is Shape.DOWN:
        return bare
    if any(map(is_number, row.cells)):
        return None
    if _is_long_after_all(long):
        return long
    scored = [at for at, column in enumerate(bare.columns) if column.group]
    return bare if sum(is_meant_as_number(below[0].get(at)) for at in scored) > 1 else None


def any_header(rows: Sequence[Row]) -> Header | None:
    """The likeliest row of headings in a table that we cannot read, for a person to explain."""
    for at, row in enumerate(rows):
        if 1 < len(row.cells) <= MAX_COLUMNS and not any(map(is_number, row.cells)):
            below = _rows_under(rows[at + 1 :])
            if below and any(map(is_number, below[0].cells)):
                return long_header(row, below)
    return None


def is_all_words(row: Row) -> bool:
    if any(map(is_number, filter(None, row.cells))):
        return False
    return sum(bool(number_text(cell)) for cell in row.cells if cell) > 1


def _rows_under(rows: Sequence[Row]) -> list[Row]:
    """The rows down to the next headings, without totals and lines of text."""
    filled = (row for row in rows if len(row.cells) > 1 and any(map(number_text, row.cells)))
    ours = takewhile(lambda row: any(char.isdigit() for char in "".join(row.cells)), filled)
    return [row for row in ours if not is_total(next(filter(None, row.cells)))]


def long_header(row: Row, below: Sequence[Row]) -> Header:
    columns = [Column(headings.field(cell)) for cell in row.cells]
    roles = {column.role for column in columns}
    lacking = {"player", "round"} - roles - ({"round"} if "rounds" in roles else set())
    if "call" in roles or "tricks" in roles:
        lacking |= {"call", "tricks"} - roles
    elif not roles & SCORING_FIELDS:
        lacking |= {"score", "total", "call", "tricks"}
    # A heading with words that we do not know is taken only for a column that the table needs.
    likely = [
        None if column.role else headings.likely_field(cell)
        for cell, column in zip(row.cells, columns, strict=True)
    ]
    for at, role in enumerate(likely):
        if role in lacking and likely.count(role) == 1:
            columns[at] = Column(role)
    return Header(row, columns, below, Shape.LONG)


def _is_wide_after_all(long: Header) -> bool:
    """Someone may be called Name, and someone else Score. But players may also have numbers."""
    names, rounds = long.cells_of("player"), long.cells_of("round")
    are_numbered_players = _repeats(rounds, long) and (
        _repeats(names, long) or len(set(rounds)) == 1
    )
    return bool(names) and all(map(is_number, names)) and not are_numbered_players


def _is_long_after_all(long: Header) -> bool:
    """Whether its rows are players' rounds, though a column that this needs was not found."""
    own = set(map(identity, long.row.cells))
    if names := long.cells_of("player"):
        return not any(is_number(n) or is_round_label(n) or identity(n) in own for n in names)
    unknown = [long.cells(at) for at, column in enumerate(long.columns) if column.role is None]
    has_numbers = [any(map(is_number, cells)) for cells in unknown if cells]
    lists_names = any(_repeats(cells, long) and not any(map(is_number, cells)) for cells in unknown)
    counters = (player_or_not.counted_up(long, at) for at in long.indexes)
    if lists_names and "round" not in long.roles and any(_repeats(each, long) for each in counters):
        return True
    if not (long.roles & SCORING_FIELDS).difference(WHOLE_ROUND_COLUMNS):
        return False
    if _repeats(long.cells_of("round"), long):
        return False in has_numbers or not has_numbers
    return False in has_numbers and True not in has_numbers


def _repeats(cells: Sequence[object], long: Header) -> bool:
    return 0 < len(set(cells)) <= len(long.below) / 2


def _wide_header(row: Row) -> list[Column] | None:
    """Headings that each hold a name and a field, in whichever order reads more of them."""
    readings = [_split_headings(row, name_first) for name_first in (True, False)]
    columns = max(readings, key=lambda each: sum(bool(column.group) for column in each))
    return columns if _several_groups(columns) else None


def _split_headings(row: Row, name_first: bool) -> list[Column]:
    splits = [headings.name_and_field(cell, name_first) for cell in row.cells]
    fields: dict[str, list[str]] = {}
    for name, field in filter(None, splits):
        fields.setdefault(identity(name), []).append(field)
    plain = [own for name, own in fields.items() if not headings.is_heading_word(name)]
    usual = Counter(frozenset(own) for own in plain or fields.values()).most_common(1)
    # `Deal Points` is a field. It is Deal's own column only if the others have just the same.
    people = {
        name: own
        for name, own in fields.items()
        if not headings.is_heading_word(name) or set(own) >= usual[0][0]
    }
    columns = []
    for cell, split in zip(row.cells, splits, strict=True):
        if split and identity(split[0]) in people:
            columns.append(Column(split[1], split[0]))
        elif "score" not in people.get(identity(cell), ["score"]) and not headings.field(cell):
            columns.append(Column("score", cell))  # It stands beside `Asha total`.
        else:
            columns.append(Column(headings.field(cell)))
    return columns


def _two_row_header(top: Row, bottom: Row) -> list[Column] | None:
    """Names over fields, or fields over names. An upper cell may span several columns."""
    if any(map(is_number, bottom.cells)) and long_header(top, []).is_whole:
        return None  # It is a first round, even if someone called Win deals and plays it.
    fields = [headings.field(cell) for cell in bottom.cells]
    repeated = any(n > 1 for name, n in Counter(fields).items() if name in SCORING_FIELDS)
    # Under fields, someone called Jack would pass for a field that is repeated.
    over_names = _fields_over_names(top, bottom)
    if not repeated or (over_names and all(map(headings.field, filter(None, top.cells)))):
        return over_names
    columns = _names_over_fields(top, bottom)
    return columns if _several_groups(columns) else over_names


def _names_over_fields(top: Row, bottom: Row) -> list[Column]:
    fields = [headings.field(cell) for cell in bottom.cells]
    owners = _owners(top, fields)
    return [
        Column(field, owners.get(at, "")) if cell else Column(headings.field(top.get(at)))
        for at, (cell, field) in enumerate(zip(bottom.cells, fields, strict=True))
    ]


def _fields_over_names(top: Row, bottom: Row) -> list[Column] | None:
    counts = Counter(map(identity, bottom.cells))
    columns, above = [], ""
    for at, cell in enumerate(bottom.cells):
        above = top.get(at) or above
        field, is_name = (
            headings.field(above),
            counts[identity(cell)] > 1 or not headings.field(cell),
        )
        if cell and is_name and field in PLAYER_FIELDS and not is_number(cell):
            columns.append(Column(field, cell))
        else:
            columns.append(Column(headings.field(cell or top.get(at))))
    named = Counter(identity(column.group) for column in columns if column.group)
    roles = {column.role for column in columns if column.group}
    is_sound = len(roles) > 1 and _several_groups(columns) and min(named.values()) > 1
    return columns if is_sound else None


def _owners(top: Row, fields: Sequence[str | None]) -> dict[int, str]:
    """The player that each column belongs to. A name may stand over any column of its group."""
    own = [
        at
        for at, name in enumerate(fields)
        if name in PLAYER_FIELDS and name not in WHOLE_ROUND_COLUMNS
    ]
    groups: list[list[int]] = []
    for at in own:
        group = groups[-1] if groups else []
        named = {top.get(each) for each in (*group, at)} - {""}
        if group and len(named) < 2 and fields[at] not in (fields[each] for each in group):
            group.append(at)
        else:
            groups.append([at])
    owners: dict[int, str] = {}
    start = 0
    for group in groups:
        # With no name of its own, it may be over a column that we do not know, just before.
        over = filter(None, map(top.get, (*group, *reversed(range(start, group[0])))))
        owners |= dict.fromkeys(group, next(over, ""))
        start = group[-1] + 1
    return owners


def _bare_headings(row: Row, below: Sequence[Row]) -> list[Column]:
    """Each heading over numbers is a name, until `player_or_not` has weighed it."""
    columns = []
    for at, cell in enumerate(row.cells):
        cells = [text for each in below if (text := number_text(each.get(at)))]
        numbers, field = sum(map(is_number, cells)), headings.field(cell)
        if field and not (headings.is_also_a_name(cell) and not cells):
            is_name = numbers > len(cells) / 2 and len(headings.words(cell)) == 1
        else:
            # A first column may hold dates such as 4/1.
            are_marked = at > 0 and all(map(is_meant_as_number, cells))
            is_name = bool(cell) and (numbers > 0 or are_marked or not cells)
        columns.append(Column("score", cell) if is_name else Column(field))
    return columns


def _several_groups(columns: list[Column]) -> bool:
    groups = {identity(each.group) for each in columns if each.role in SCORING_FIELDS}
    return len(groups - {""}) > 1


def _with_groups(header: Header) -> Header:
    """The groups are players, unless they name rounds or dates beside a list of names."""
    groups = {each.group for each in header.columns if not headings.is_heading_word(each.group)}
    labels = [each for each in groups if is_round_label(each) or dates.is_date(each)]
    names = header.column_of_names()
    if names is None or len(labels) <= len(groups) / 2 or is_number(header.row.cells[0]):
        return player_or_not.weigh(header)
    corner, numbers = (
        header.row.get(names),
        {read_number(each) for each in labels if is_number(each)},
    )
    is_headed = not corner or headings.field(corner)
    if numbers and not (is_headed and numbers == set(range(1, len(numbers) + 1))):
        return player_or_not.weigh(header)  # It is somebody's row of scores.
    columns = [
        column if column.group in labels else Column(headings.field(cell))
        for cell, column in zip(header.row.cells, header.columns, strict=True)
    ]
    columns[names] = Column("player")
    return header._replace(columns=columns, shape=Shape.DOWN)

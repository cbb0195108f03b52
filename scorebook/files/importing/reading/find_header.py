"""Finding a table's header, and what its headings say that each column holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from scorebook.files import dates
from scorebook.files.entry_columns import WHOLE_ROUND_COLUMNS
from scorebook.files.importing.cells.table import Row, column_letters
from scorebook.files.importing.limits import HEADER_WITHIN, MAX_COLUMNS
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.reading import counting, headings
from scorebook.files.importing.reading.headings import PLAYER_FIELDS, SCORING_FIELDS
from scorebook.files.importing.reading.model import PLAYER_SCORE, Column, Header, Shape, identity
from scorebook.files.importing.reading.vocabulary import (
    is_meant_as_number,
    is_number,
    is_round_label,
    is_total,
    number_text,
)
from scorebook.rules.ids import is_game_uid
from scorebook.rules.numbers import read_number


def find_header(rows: Sequence[Row], options: ImportOptions) -> Header | None:
    rows = [row for row in rows if len(row.cells) <= MAX_COLUMNS]
    if rows and rows[0].cells[0] == "game_id" and is_game_uid(rows[0].get(1)):
        for at, (top, row) in enumerate(pairwise(rows), 2):
            if row.cells[:2] == ["round", "dealer"] and not top.get(0):
                return Header(row, _names_over_fields(top, row), rows[at:], top=top, is_ours=True)
    first = None
    for at in range(min(len(rows), HEADER_WITHIN)):
        if header := header_at(rows[at:], options):
            # Bare names over a single row prove little, and a summary may stand above the rounds.
            is_bare = all(each.group in ("", *header.row.cells) for each in header.columns)
            is_sure = len(header.below) > 1 or header.shape is Shape.LONG or not is_bare
            if is_whole(header) and is_sure:
                return header
            first = first or header
    return first


def any_header(rows: Sequence[Row], options: ImportOptions) -> Header | None:
    """The likeliest row of headings in a table that we cannot read, for a person to explain."""
    for at, row in enumerate(rows[:HEADER_WITHIN], 1):
        below = _rows_under(rows[at:])
        is_words = 1 < len(row.cells) <= MAX_COLUMNS and not any(map(is_number, row.cells))
        if is_words and below and any(map(is_number, below[0].cells)):
            return _long_header(row, below, options)
    return None


def header_at(rows: Sequence[Row], options: ImportOptions) -> Header | None:
    """The header that begins in the first of these rows, if one does."""
    row, below = rows[0], _rows_under(rows[1:])
    long = _long_header(row, below, options)
    # Under whole headings comes a first round, even if someone called Win deals and plays it.
    has_second_row = len(rows) > 1 and not (is_whole(long) and any(map(is_number, rows[1].cells)))
    if has_second_row and (columns := _two_row_header(row, rows[1])):
        return _with_shape(Header(rows[1], columns, _rows_under(rows[2:]), top=row), options)
    told = set(chosen_roles(long, options).values())
    has_numbers = any(map(is_number, row.cells))
    may_be_long = PLAYER_SCORE not in told and not (has_numbers and told)
    if may_be_long and is_whole(long) and ("player" in told or _lists_players(long)):
        return long
    if columns := _names_with_fields(row):
        return _with_shape(Header(row, columns, below), options)
    has_keys = "player" in told or {"player", "score"} <= long.roles
    if not (has_keys or (below and any(map(is_meant_as_number, below[0].cells)))):
        return None
    bare = _with_shape(Header(row, [Column(None)] * len(row.cells), below), options)
    if bare.shape is Shape.DOWN:
        return bare
    if has_numbers:
        return None
    if may_be_long and (
        "player" in told or (has_keys and not below) or _is_long_but_for_a_column(long, bare)
    ):
        return long
    scored = [at for at in bare.indexes if bare.columns[at].group and below]
    return (
        bare if sum(any(map(is_meant_as_number, bare.cells(at)[:1])) for at in scored) > 1 else None
    )


def is_whole(header: Header) -> bool:
    """Whether it has every column that its shape needs."""
    roles = header.roles
    has_keys = "player" in roles and bool(roles & {"round", "rounds"})
    return header.shape is not Shape.LONG or (has_keys and bool(roles & SCORING_FIELDS))


def chosen_roles(header: Header, options: ImportOptions) -> dict[int, str]:
    """The roles that were given to this header's columns."""
    return {at: options.columns[name] for at, name in chosen_names(header, options).items()}


def chosen_names(header: Header, options: ImportOptions) -> dict[int, str]:
    """What each column that was given a role was called: its letter, or else its heading."""
    own = [identity(header.heading(at)) for at in header.indexes] if options.columns else []
    letters = {at: column_letters(at).lower() for at in range(len(own))}
    by_letter = ((at, f"column {each}" if each in own else each) for at, each in letters.items())
    called = [*enumerate(own), *by_letter]
    return {at: name for at, name in called if name in options.columns}


def _rows_under(rows: Sequence[Row]) -> list[Row]:
    """The rows down to the next headings, without totals and lines of text."""
    filled = (row for row in rows if len(row.cells) > 1 and any(map(number_text, row.cells)))
    ours = takewhile(lambda row: re.search(r"\d", "".join(row.cells)), filled)
    return [row for row in ours if not is_total(row.cells[row.first_filled])]


def _long_header(row: Row, below: Sequence[Row], options: ImportOptions) -> Header:
    header = Header(row, [Column(headings.field(cell)) for cell in row.cells], below, Shape.LONG)
    for at, role in chosen_roles(header, options).items():
        header.columns[at] = Column(role)
    roles = header.roles
    lacking = {"player", "round"} - roles - ({"round"} if "rounds" in roles else set())
    if "call" in roles or "tricks" in roles:
        lacking |= {"call", "tricks"} - roles
    elif not roles & SCORING_FIELDS:
        lacking |= {"score", "total", "call", "tricks"}
    # A heading with words that we do not know is taken only for a column that the table needs.
    unknown = (at for at in header.indexes if header.columns[at].role is None)
    likely = {at: headings.likely_field(row.cells[at]) for at in unknown}
    for at, field in likely.items():
        if field in lacking and list(likely.values()).count(field) == 1:
            header.columns[at] = Column(field)
    return header


def _lists_players(long: Header) -> bool:
    """Someone may be called Name, and someone else Score. But players may also have numbers."""
    names, rounds = (long.cells(long.index_of(role)) for role in ("player", "round"))
    are_numbered = _repeat(rounds, long) and (_repeat(names, long) or len(set(rounds)) == 1)
    return not names or not all(map(is_number, names)) or are_numbered


def _repeat(cells: Sequence[str], header: Header) -> bool:
    return 0 < len(set(cells)) <= len(header.below) / 2


def _is_long_but_for_a_column(long: Header, bare: Header) -> bool:
    if names := long.cells(long.index_of("player")):
        own = set(map(identity, long.row.cells))
        return not any(is_number(n) or is_round_label(n) or identity(n) in own for n in names)
    people = [each.group for each in bare.columns if each.group]
    fields = [name for name in people if headings.field(name) in SCORING_FIELDS]
    has_fields = not all(map(headings.is_also_a_name, fields))
    has_words = any(bare.columns[at].role is None and bare.cells(at) for at in bare.indexes[1:])
    return has_fields and sum(not headings.field(name) for name in people) <= has_words


def _names_with_fields(row: Row) -> list[Column] | None:
    """Headings that each hold a name and a field, in whichever order reads more of them."""
    readings = [_split_headings(row, name_first) for name_first in (True, False)]
    columns = max(readings, key=lambda each: sum(bool(column.group) for column in each))
    return columns if _has_several_groups(columns) else None


def _split_headings(row: Row, name_first: bool) -> list[Column]:
    splits = [headings.name_and_field(cell, name_first) for cell in row.cells]
    fields: dict[str, set[str]] = {}
    for name, field in filter(None, splits):
        fields.setdefault(identity(name), set()).add(field)
    plain = [own for name, own in fields.items() if not headings.is_heading_word(name)]
    usual = Counter(map(frozenset, plain or fields.values())).most_common(1)
    # `Deal Points` is a field. It is Deal's own column only if the others have just the same.
    people = {
        name: own
        for name, own in fields.items()
        if not headings.is_heading_word(name) or own >= usual[0][0]
    }
    columns = []
    for cell, split in zip(row.cells, splits, strict=True):
        if split and identity(split[0]) in people:
            columns.append(Column(split[1], split[0]))
        elif "score" not in people.get(identity(cell), {"score"}) and not headings.field(cell):
            columns.append(Column("score", cell))  # It stands beside `Asha total`.
        else:
            columns.append(Column(headings.field(cell)))
    return columns


def _two_row_header(top: Row, bottom: Row) -> list[Column] | None:
    """Names over fields, or fields over names. An upper cell may span several columns."""
    over_names = _fields_over_names(top, bottom)
    # Under fields, someone called Jack would pass for a field that is repeated.
    if over_names and all(map(headings.field, filter(None, top.cells))):
        return over_names
    counts = Counter(map(headings.field, bottom.cells))
    is_repeated = any(counts[name] > 1 for name in SCORING_FIELDS)
    columns = _names_over_fields(top, bottom) if is_repeated else []
    return columns if _has_several_groups(columns) else over_names


def _names_over_fields(top: Row, bottom: Row) -> list[Column]:
    """A name may stand over any column of its group, which ends where a field comes again."""
    columns = [Column(headings.field(cell or top.get(at))) for at, cell in enumerate(bottom.cells)]
    groups: list[list[int]] = [[]]
    for at, (role, _) in enumerate(columns):
        if bottom.cells[at] and role in PLAYER_FIELDS and role not in WHOLE_ROUND_COLUMNS:
            names = {top.get(each) for each in (*groups[-1], at)} - {""}
            if len(names) > 1 or any(columns[each].role == role for each in groups[-1]):
                groups.append([])
            groups[-1].append(at)
    start = 0
    for group in filter(None, groups):
        # With no name of its own, it may be over a column that we do not know, just before.
        name = next(filter(None, map(top.get, (*group, *reversed(range(start, group[0]))))), "")
        for at in group:
            columns[at] = Column(columns[at].role, name)
        start = group[-1] + 1
    return columns


def _fields_over_names(top: Row, bottom: Row) -> list[Column] | None:
    counts = Counter(map(identity, bottom.cells))
    columns, above = [], ""
    for at, cell in enumerate(bottom.cells):
        above = top.get(at) or above
        is_name = cell and (counts[identity(cell)] > 1 or not headings.field(cell))
        if is_name and headings.field(above) in PLAYER_FIELDS and not is_number(cell):
            columns.append(Column(headings.field(above), cell))
        else:
            columns.append(Column(headings.field(cell or top.get(at))))
    named = Counter(identity(column.group) for column in columns if column.group)
    roles = {column.role for column in columns if column.group}
    is_sound = len(roles) > 1 and _has_several_groups(columns) and min(named.values()) > 1
    return columns if is_sound else None


def _has_several_groups(columns: list[Column]) -> bool:
    return len({identity(each.group) for each in columns if each.role in SCORING_FIELDS} - {""}) > 1


def _with_shape(header: Header, options: ImportOptions) -> Header:
    """The groups are players, unless they name rounds or dates beside a list of names."""
    is_bare = not any(header.roles)
    if is_bare:
        header.columns = [_bare_column(header, at) for at in header.indexes]
    if _name_the_seats(header) or options.rows == "rounds":
        return header
    groups = {each.group for each in header.columns if not headings.is_heading_word(each.group)}
    labels = {each for each in groups if is_round_label(each) or dates.is_date(each)}
    if (names := column_of_names(header, options)) is None or is_number(header.row.cells[0]):
        return header
    # Numbers that do not count from 1 are somebody's row of scores.
    numbers, corner = (
        {read_number(each) for each in labels if is_number(each)},
        header.row.get(names),
    )
    are_rounds = numbers == set(range(1, len(numbers) + 1))
    if numbers and not (are_rounds and (not corner or headings.field(corner))):
        return header
    if options.rows == "players":
        labels = groups
    elif len(labels) <= len(groups) / 2:
        return header
    columns = [
        column if column.group in labels else Column(headings.field(cell))
        for cell, column in zip(header.row.cells, header.columns, strict=True)
    ]
    columns[names] = Column("player")
    return replace(header, columns=columns, shape=Shape.DOWN)


def _bare_column(header: Header, at: int) -> Column:
    """A heading over numbers is a name, unless they bear out another meaning that it has."""
    heading, cells = header.row.cells[at], header.cells(at)
    numbers, field = sum(map(is_number, cells)), headings.field(heading)
    if field and (cells or not headings.is_also_a_name(heading)):
        is_name = numbers > len(cells) / 2 and len(headings.words(heading)) == 1
    else:
        # A first column may hold dates such as 4/1.
        are_marked = at > 0 and all(map(is_meant_as_number, cells))
        is_name = bool(heading) and (numbers > 0 or are_marked or not cells)
    if is_name and (role := counting.role_borne_out(heading, cells, is_first=at == 0)):
        return Column(role)
    return Column("score", heading) if is_name else Column(field)


def _name_the_seats(header: Header) -> bool:
    """Beside `A score`, a column `Player A` says who sat there in each row."""

    def seat(heading: str) -> list[str]:
        return [word for word in headings.words(heading) if word not in ("player", "name", "team")]

    groups = {tuple(seat(each.group)): each.group for each in header.columns if each.group}
    for at in header.indexes:
        group, cells = groups.get(tuple(seat(header.row.get(at)))), header.cells(at)
        is_free = header.columns[at].role in (None, "place")  # Its heading may be Winner.
        if group and is_free and cells and not any(map(is_number, cells)):
            header.columns[at] = Column("player", group)
    return any(role == "player" and group for role, group in header.columns)


def column_of_names(header: Header, options: ImportOptions) -> int | None:
    """The column that lists the players, if each row is one."""
    roles = dict(enumerate(map(headings.field, header.row.cells))) | chosen_roles(header, options)
    unknown = [at for at in header.indexes[:3] if roles[at] in (None, "round")]
    for at in [at for at, role in roles.items() if role == "player"][:1] or unknown:
        cells = header.cells(at)
        if cells and not any(is_number(c) or is_round_label(c) or dates.is_date(c) for c in cells):
            return at
    return None

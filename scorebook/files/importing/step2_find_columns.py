"""Step 2: finding a table's header, and which column holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scorebook.files.entry_columns import ENTRY_COLUMNS, WHOLE_ROUND_COLUMNS
from scorebook.files.importing import vocabulary
from scorebook.files.importing.step1_read_cells import Row
from scorebook.files.importing.vocabulary import GAME_FIELDS, PLAYER_FIELDS
from scorebook.rules.names import identity
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Refusal

HEADER_WITHIN = 60  # The header must be among this many rows.
MAX_COLUMNS = 200

_SCORING_FIELDS = {*ENTRY_COLUMNS, "score"}

Column = tuple[str, str | None]  # The player that it belongs to, if any, and its field.


class Layout(NamedTuple):
    """If `players` has columns, each row is a round. If not, each row is one player's round."""

    header: Row  # The last row of the header.
    shared: dict[str, int]  # The index of each field that belongs to no one player.
    players: dict[str, dict[str, int]]
    unknown: list[str]  # The headings of the columns that are left out.
    preamble: dict[str, str]  # What the rows above the header say about the game.


def find_layout(rows: Sequence[Row]) -> Layout | None:
    rows = [row for row in rows if len(row.cells) <= MAX_COLUMNS]
    for index, row in enumerate(rows):
        below = rows[index + 1] if index + 1 < len(rows) else None
        if below and (columns := _two_row_header(row, below)):
            return _build_layout(below, columns, rows[:index])
        if columns := _long_header(row) or _wide_header(row):
            return _build_layout(row, columns, rows[:index])
    # Bare names prove less than known headings, so they are tried last.
    for index, row in enumerate(rows):
        if columns := _names_header(row, rows[index + 1 :]):
            return _build_layout(row, columns, rows[:index])
    return None


def _long_header(row: Row) -> list[Column] | None:
    fields = [vocabulary.field(cell) for cell in row.cells]
    if "player" not in fields or not _SCORING_FIELDS.intersection(fields):
        return None
    return [("", name) for name in fields]


def _wide_header(row: Row) -> list[Column] | None:
    columns: list[Column] = []
    for cell in row.cells:
        name = vocabulary.field(cell)
        columns.append(("", name) if name else vocabulary.player_field(cell) or ("", None))
    return columns if _several_players(columns) else None


def _two_row_header(top: Row, bottom: Row) -> list[Column] | None:
    """Names over fields, or fields over names. An upper cell may span several columns."""
    if _long_header(top) and any(map(_is_number, bottom.cells)):
        return None  # It is a first round, even if someone called Win deals and plays it.
    fields = [vocabulary.field(cell) for cell in bottom.cells]
    repeated = any(n > 1 for name, n in Counter(fields).items() if name in _SCORING_FIELDS)
    columns: list[Column] = []
    above, owners = "", _owners(top, fields)
    for index, (cell, name) in enumerate(zip(bottom.cells, fields, strict=True)):
        above = top.get(index) or above
        if not cell:
            columns.append(("", vocabulary.field(top.get(index))))
        elif repeated:
            columns.append((owners.get(index, ""), name))
        elif name or vocabulary.field(above) not in PLAYER_FIELDS or _is_number(cell):
            columns.append(("", name))
        else:
            columns.append((cell, vocabulary.field(above)))
    if not repeated and len({name for player, name in columns if player}) < 2:
        return None
    named = Counter(identity(player) for player, _ in columns if player)
    return columns if _several_players(columns) and (repeated or min(named.values()) > 1) else None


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


def _names_header(row: Row, below: Sequence[Row]) -> list[Column] | None:
    """A header of names alone, with each player's scores below."""
    filled = [each for each in below if any(map(vocabulary.number_text, each.cells))]
    columns: list[Column] = []
    for index, cell in enumerate(row.cells):
        name = vocabulary.field(cell)
        if name in ("out", "blind"):  # Among bare names, these can only be players.
            name = None
        text = "".join(vocabulary.number_text(each.get(index)) for each in filled)
        words_only = text and not any(char.isdigit() for char in text)
        columns.append((cell, "score") if cell and not (name or words_only) else ("", name))
    named = [index for index, (player, _) in enumerate(columns) if player]
    if not filled or any(_is_number(row.cells[index]) for index in named):
        return None
    return columns if sum(_is_number(filled[0].get(index)) for index in named) > 1 else None


def _is_number(cell: str) -> bool:
    return read_number(vocabulary.number_text(cell), 4) is not None


def _several_players(columns: list[Column]) -> bool:
    return (
        len({identity(player) for player, name in columns if player and name in _SCORING_FIELDS})
        > 1
    )


def _build_layout(header: Row, columns: list[Column], above: Sequence[Row]) -> Layout:
    columns = _without_synonyms(header, columns)
    layout = Layout(header, {}, {}, [], _preamble(above))
    spellings: dict[str, str] = {}
    for index, (player, name) in enumerate(columns):
        if name is None:
            layout.unknown.extend(filter(None, [header.get(index)[:40]]))
            continue
        player = spellings.setdefault(identity(player), player)
        owner = layout.players.setdefault(player, {}) if player else layout.shared
        if owner.setdefault(name, index) != index:
            raise Refusal(
                "twice",
                "Row %(row)s: The columns “%(one)s” and “%(other)s” mean the same. Remove one.",
                row=header.number,
                one=header.get(owner[name])[:40],
                other=header.get(index)[:40],
            )
    if "round" not in layout.shared:
        _find_round(layout, columns)
    if layout.players:
        # Beside the players' own columns these are sums across the table, or else a player
        # called Win. Either way, whoever imports the file is told.
        for name in PLAYER_FIELDS:
            if name in layout.shared and name not in WHOLE_ROUND_COLUMNS:
                layout.unknown.append(header.get(layout.shared.pop(name))[:40] or name)
    return layout


def _without_synonyms(header: Row, columns: list[Column]) -> list[Column]:
    """Beside `Date`, `Round` or `Note`, a `Day`, `#` or `Remarks` column is something else."""
    plain = [
        bool(name and name not in _SCORING_FIELDS and name in header.get(index).lower())
        for index, (_, name) in enumerate(columns)
    ]
    taken = {column for column, is_plain in zip(columns, plain, strict=True) if is_plain}
    return [
        ("", None) if column in taken and not is_plain else column
        for column, is_plain in zip(columns, plain, strict=True)
    ]


def _find_round(layout: Layout, columns: list[Column]) -> None:
    stand_in = next((name for name in ("rounds", "game") if name in layout.shared), None)
    if stand_in == "rounds" or (stand_in and layout.players):
        layout.shared["round"] = layout.shared.pop(stand_in)
    elif not layout.players:
        raise Refusal("no-round", "Row %(row)s has no “round” column.", row=layout.header.number)
    elif columns[0][1] is None:
        layout.shared["round"] = 0


def _preamble(rows: Sequence[Row]) -> dict[str, str]:
    # Only a date is taken from one cell, since "Game: ..." and "Note: ..." are often just titles.
    dated = (re.fullmatch(r"(date) ?: ?(.+)", row.cells[0], re.I) for row in rows)
    cells = [each.groups() for each in dated if each] + [row.cells for row in rows]
    pairs = ((vocabulary.field(each[0]), each[1]) for each in cells if len(each) == 2)
    return {name: value for name, value in pairs if name and name in GAME_FIELDS}

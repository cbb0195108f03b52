"""Settling each column's role, from our guesses and from what the person importing says."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from scorebook.files import dates
from scorebook.files.entry_columns import WHOLE_ROUND_COLUMNS
from scorebook.files.importing import headings, vocabulary
from scorebook.files.importing.find_header import long_header
from scorebook.files.importing.header import IGNORE, PLAYER_SCORE, Column, Header, Shape
from scorebook.files.importing.headings import ALL_FIELDS, PLAYER_FIELDS, SCORING_FIELDS
from scorebook.files.importing.options import ImportOptions, RowKind
from scorebook.files.importing.player_or_not import counts_rounds
from scorebook.files.importing.table import column_letters
from scorebook.files.importing.vocabulary import is_number, round_number
from scorebook.rules.names import identity
from scorebook.rules.phrase import Phrase, Refusal

ROLES = (*ALL_FIELDS, PLAYER_SCORE, IGNORE)


class Layout(NamedTuple):
    header: Header
    shared: dict[str, int]  # The index of each field that belongs to no group.
    groups: dict[str, dict[str, int]]

    @property
    def shape(self) -> Shape:
        return self.header.shape

    @property
    def is_numbered(self) -> bool:
        return "round" in self.shared or self.shape is Shape.DOWN


def chosen_roles(header: Header, chosen: Mapping[str, str]) -> dict[int, str]:
    """The roles that were given to this header's columns, by heading or else by letter."""
    if not chosen:
        return {}
    by_name = {identity(name): role for name, role in chosen.items()}
    own = [identity(header.heading(at)) for at in header.indexes]
    letters = [identity(column_letters(at)) for at in header.indexes]
    roles = {at: by_name[own[at]] for at in header.indexes if own[at] in by_name}
    return roles | {
        at: by_name[letter]
        for at, letter in enumerate(letters)
        if letter in by_name and letter not in own
    }


def give_roles(header: Header, options: ImportOptions) -> Header:
    chosen = chosen_roles(header, options.columns)
    header = _in_chosen_shape(header, chosen, options.rows)
    columns = list(header.columns)
    for at, role in chosen.items():
        columns[at] = _chosen_column(header, at, role)
    header = header._replace(columns=columns)
    for at in header.indexes:
        if at not in chosen and _holds_something_else(header, at):
            columns[at] = Column(None)
    if {"game", "game_name"} <= set(header.row.cells):
        at = header.row.cells.index("game_name")
        if at not in chosen:
            columns[at] = Column("game_name")
    _drop_weaker_headings(header, chosen)
    first = header.first_column
    if first not in chosen and columns[first].role is None:
        columns[first] = _first_column(header, first)
    if header.shape is not Shape.DOWN:
        _settle_round(header, chosen, options.rows)
    return header


def _in_chosen_shape(header: Header, chosen: dict[int, str], rows: RowKind | None) -> Header:
    roles = set(chosen.values())
    shape: Shape | None
    if rows is RowKind.PLAYERS:
        shape = Shape.DOWN
    elif header.shape is Shape.DOWN:
        shape = Shape.WIDE if rows is RowKind.ROUNDS else Shape.DOWN
    else:
        shape = Shape.LONG if "player" in roles else Shape.WIDE if PLAYER_SCORE in roles else None
    if shape in (None, header.shape):
        return header
    if shape is Shape.LONG:
        return long_header(header.row, header.below)
    columns = list(header.columns)
    for at, column in enumerate(columns):
        # With the players down the side, every other column of numbers is a round.
        is_scores = shape is Shape.DOWN and header.has_numbers(at)
        if is_scores and column.role is None and header.row.get(at):
            columns[at] = Column("score", header.row.get(at))
        elif column.role == "player" and shape is Shape.WIDE:
            columns[at] = Column(None)
    names = header.column_of_names()
    if shape is Shape.DOWN and "player" not in roles and names is not None:
        columns[names] = Column("player")
    return header._replace(columns=columns, shape=shape)


def _chosen_column(header: Header, at: int, role: str) -> Column:
    heading, group = header.heading(at), header.columns[at].group
    if role == PLAYER_SCORE or (role == "score" and header.shape is Shape.DOWN and not group):
        return Column("score", group or heading or column_letters(at))
    if header.shape is Shape.LONG or role not in PLAYER_FIELDS or role in WHOLE_ROUND_COLUMNS:
        return Column(role)
    # `Asha said` is Asha's, if she has other columns.
    others = {column.group for each, column in enumerate(header.columns) if each != at}
    own = set(headings.words(heading))
    known = [name for name in others if name and own > set(headings.words(name))]
    if known:
        return Column(role, max(known, key=len))
    if at and header.row.cells.count(heading) > 1 and header.columns[at - 1].group:
        return Column(role, header.columns[at - 1].group)  # Each name has a `Total` after it.
    if group == heading and " " in heading:
        return Column(role, heading.rpartition(" ")[0])
    return Column(role, group if header.shape is Shape.WIDE or role != "total" else "")


def _holds_something_else(header: Header, at: int) -> bool:
    """Whether a column's cells, or its place, show that it is not what its heading suggests."""
    (role, group, _), cells = header.columns[at], header.cells(at)
    if role == "status":
        return not all(map(vocabulary.status, cells))
    if role == "date" and header.heading(at).lower() != "date":
        return bool(cells) and not any(map(dates.is_date, cells)) and not is_number(cells[0])
    if header.shape is Shape.LONG or group or role in WHOLE_ROUND_COLUMNS:
        return False
    if header.shape is Shape.DOWN:
        return role in (*SCORING_FIELDS, "round") and role not in ("score", "total")
    return role in (*PLAYER_FIELDS, "player", "seat")  # They belong to no one player.


def _drop_weaker_headings(header: Header, chosen: dict[int, str]) -> None:
    """Beside `Date`, `Round` or `Note`, a `Day`, `#` or `Remarks` column is something else."""

    def strength(at: int) -> int:
        role, heading = header.columns[at].role or "", header.row.get(at)
        if at in chosen:
            return 3
        if not (header.columns[at].group or headings.exact_field(heading)):
            return 0
        return 2 if role not in SCORING_FIELDS and role in heading.lower() else 1

    columns, strengths = header.columns, [strength(at) for at in header.indexes]
    strongest: dict[tuple[str | None, str], int] = {}
    for column, own in zip(columns, strengths, strict=True):
        strongest[column[:2]] = max(own, strongest.get(column[:2], 0))
    for at, own in enumerate(strengths):
        if columns[at].role != IGNORE and own < strongest[columns[at][:2]]:
            columns[at] = Column(None)


def _first_column(header: Header, at: int) -> Column:
    """A first column with no heading that we know may number the rows, or hold rounds or dates."""
    cells = header.cells(at)
    numbers = [number for cell in cells if (number := round_number(cell)) is not None]
    is_index = headings.is_unnamed(header.heading(at)) and counts_rounds(numbers)
    if cells and all(map(dates.is_date, cells)) and "date" not in header.roles:
        return Column("date")
    is_needed = header.shape is Shape.WIDE and not header.roles & {"round", "rounds"}
    if is_needed and numbers:
        return Column("round")
    return Column(IGNORE if is_index else None)


def _settle_round(header: Header, chosen: dict[int, str], rows: RowKind | None) -> None:
    """`Rounds` or `Game` may head the rounds' numbers, and `#` may count whole games."""
    columns, at = header.columns, header.index_of("round")
    stand_ins = ["rounds", "game"] if header.shape is Shape.WIDE else ["rounds"]
    for role in stand_ins:
        if at is None and any(map(round_number, header.cells_of(role))):
            at = header.index_of(role)
    if at is None or at in chosen:
        return
    numbers = [round_number(cell) or 0 for cell in header.cells(at)]
    days = {dates.without_time(cell) for cell in header.cells_of("date")}
    counts_games = (
        header.shape is Shape.WIDE
        and len(days) > 1
        and numbers == sorted(set(numbers))
        and not headings.says_round(header.heading(at))
    )
    if rows is RowKind.GAMES or (rows is None and counts_games):
        columns[at] = Column("game" if columns[at].role == "game" else IGNORE)
    else:
        columns[at] = Column("round")


def build_layout(header: Header) -> Layout:
    """Raises a Refusal if a column is in doubt or is wanting."""
    layout = Layout(header, {}, {})
    spellings: dict[str, str] = {}
    for at, (role, group, is_in_doubt) in enumerate(header.columns):
        if is_in_doubt:
            raise Refusal(
                "column",
                "The column “%(name)s” could be a player's scores, or something else. Say which.",
                name=header.key(at),
            )
        if role is None or role == IGNORE:
            continue
        group = spellings.setdefault(identity(group), group)
        owner = layout.groups.setdefault(group, {}) if group else layout.shared
        if owner.setdefault(role, at) != at:
            raise Refusal(
                "column",
                "The columns “%(one)s” and “%(other)s” mean the same. Leave one out.",
                one=header.key(owner[role]),
                other=header.key(at),
            )
    if header.shape is Shape.DOWN and all(map(vocabulary.is_round_label, layout.groups)):
        in_order = sorted(layout.groups.items(), key=lambda each: round_number(each[0]) or 0)
        layout = layout._replace(groups=dict(in_order))
    if reason := _what_is_wanting(layout):
        raise Refusal("no-column", reason)
    return layout


def _what_is_wanting(layout: Layout) -> Phrase | None:
    header = layout.header
    if layout.shape is not Shape.WIDE and "player" not in layout.shared:
        return Phrase("No column was found for the players' names. Say which it is.")
    if not header.roles & SCORING_FIELDS:
        return Phrase("No column was found for the scores. Say which it is, or what a row is.")
    if layout.shape is not Shape.WIDE:
        return None
    unknown = (header.heading(at) for at in header.indexes if header.columns[at].role is None)
    seats = (re.fullmatch(r"(?i)(?:player|name)[ _]?(\d)", heading) for heading in unknown)
    if any(seat and seat[1] in layout.groups for seat in seats):
        # `Player 1` beside `Score 1` may name someone else in each row.
        return Phrase("Each player needs a column of their own, headed by their name.")
    if len(layout.groups) < 2:
        return Phrase("Two players at least need a column each. Say which they are.")
    first = header.first_column
    is_unexplained = header.columns[first].role is None and not header.heading(first)
    if is_unexplained and header.column_of_names() == first and not layout.is_numbered:
        return Phrase("The names in the first column could be the players. Say what a row is.")
    return None

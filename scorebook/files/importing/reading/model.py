"""A reading of a file, as plain data."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from scorebook.files.entry_columns import ENTRY_COLUMNS, WHOLE_ROUND_COLUMNS
from scorebook.files.importing.cells.table import Place, Row, column_letters
from scorebook.files.importing.reading.vocabulary import is_number, number_text
from scorebook.rules import names
from scorebook.rules.games.base import GameType
from scorebook.rules.ids import is_game_uid
from scorebook.rules.options import Rules

identity = lru_cache(maxsize=1024)(names.identity)

# Two roles that are not columns of the long layout.
PLAYER_SCORE = "player-score"
IGNORE = "ignore"
# A sheet of scores alone may well mention each round's trump.
COUNTED_ENTRIES = [name for name in ENTRY_COLUMNS if name not in WHOLE_ROUND_COLUMNS]

Cells = dict[str, str]  # By role.


class Shape(Enum):
    LONG = auto()  # A row is one player's round.
    WIDE = auto()  # A row is a round, or a game. Each player has a group of columns.
    DOWN = auto()  # A row is a player. Each round has a group of columns.


class Column(NamedTuple):
    role: str | None  # It is None if we do not know what it holds.
    group: str = ""  # The player, or the round, that it belongs to.


@dataclass
class Header:
    """What each column of a table is."""

    row: Row  # The last row of the header.
    columns: list[Column]
    below: Sequence[Row]  # The first rows of scores.
    shape: Shape = Shape.WIDE
    top: Row | None = None  # The row above, in a header of two rows.
    is_ours: bool = False  # In an exported sheet every name is a player's, whatever it might mean.
    # Where each role is, once the columns are settled.
    shared: dict[str, int] = field(default_factory=dict)
    groups: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def roles(self) -> set[str | None]:
        return {column.role for column in self.columns}

    @property
    def is_numbered(self) -> bool:
        return "round" in self.shared or self.shape is Shape.DOWN

    @property
    def indexes(self) -> range:
        return range(len(self.columns))

    @cached_property
    def first_column(self) -> int:
        """A table need not begin in column A."""
        return min(row.first_filled for row in (self.row, *self.below))

    def heading(self, at: int) -> str:
        column, cell = self.columns[at], self.row.get(at)
        if self.top and column.group:
            return f"{column.group} {column.role if column.group == cell else cell}"
        return cell or (self.top.get(at) if self.top else "")

    def keys(self) -> list[str]:
        """What a person calls each column: its heading, or its letter if that tells it better."""
        own = [self.heading(at) for at in self.indexes]
        alike = Counter(map(identity, own))

        def letter(at: int) -> str:
            """Someone may be called C."""
            return ("column " if column_letters(at).lower() in alike else "") + column_letters(at)

        return [
            text if 0 < len(text) <= 60 and alike[identity(text)] == 1 else letter(at)
            for at, text in enumerate(own)
        ]

    def cells(self, at: int | None) -> list[str]:
        """The column's first cells that are not blank."""
        return [text for row in self.below if (text := number_text(row.get(at)))]

    def has_numbers(self, at: int) -> bool:
        return any(map(is_number, self.cells(at)))

    def names(self) -> list[str]:
        """The players in its headings, or else in its first rows."""
        listed = [at for at in self.indexes if self.columns[at].role == "player"]
        names = [name for at in listed for name in self.cells(at)[:60]]
        groups = [each.group for each in self.columns if each.group and self.shape is Shape.WIDE]
        return list(dict.fromkeys(names or groups))

    def index_of(self, role: str) -> int | None:
        """The first column with this role that belongs to no group."""
        return next((at for at in self.indexes if self.columns[at] == (role, "")), None)


class PlayerRound(NamedTuple):
    """What a row says of one player's round."""

    row: int
    round: int
    player: str
    # A large file has very many of these, so the cells are kept as one text, with tabs between.
    roles: tuple[str, ...]
    packed: str
    details: Cells  # What the row, and the lines above it, say about the game.

    @property
    def values(self) -> Cells:
        return dict(zip(self.roles, self.packed.split("\t"), strict=False))

    def without(self, roles: Collection[str]) -> "PlayerRound":
        kept = {name: value for name, value in self.values.items() if name not in roles}
        return self._replace(roles=tuple(kept), packed="\t".join(kept.values()))


class Total(NamedTuple):
    """A figure that is no round's score. With no player, it is in a summary of any shape."""

    row: int
    label: str
    player: str
    value: str


@dataclass(slots=True)
class GameRows:
    """The rows that make one game."""

    table: str
    header: Header
    cells: list[PlayerRound] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    is_final_totals: bool = False  # Its one round holds the whole game's totals.
    date_above: str = ""  # It holds if the game has none of its own.
    title_says_running: bool = False

    @property
    def place(self) -> Place:
        return Place(self.table, self.cells[0].row)

    @property
    def has_our_id(self) -> bool:
        return is_game_uid(self.cells[0].details.get("game_id", ""))

    @property
    def is_our_report(self) -> bool:
        """It is from results.csv."""
        return self.is_final_totals and self.has_our_id


@dataclass
class GameReading:
    """One game, by round and seat. In the end each `score` is that round's own, in points."""

    source: GameRows
    game: GameType
    details: Cells
    players: tuple[str, ...]  # As the book will call them.
    seats: dict[str, int]  # By the identity of each name that the file has for a player.
    rounds: list[list[Cells]]
    rows: dict[tuple[int, int], int]  # The file's row, by round and seat.
    totals: list[Total]
    rules: Rules = field(default_factory=Rules)

    @property
    def is_our_export(self) -> bool:
        return "status" in self.details and "rules" in self.details

    @property
    def cells(self) -> list[Cells]:
        return [own for round in self.rounds for own in round]

    def has(self, *roles: str) -> bool:
        return any(own.get(role) for round in self.rounds for own in round for role in roles)

    @cached_property
    def has_entries(self) -> bool:
        return self.has(*COUNTED_ENTRIES)

    @cached_property
    def has_entry_columns(self) -> bool:
        return any(name in own for own in self.cells for name in COUNTED_ENTRIES)

    def playing(self, number: int) -> list[int]:
        return [seat for seat, own in enumerate(self.rounds[number - 1]) if not own.get("out")]

    def place(self, round: int = 1, seat: int = 0) -> Place:
        """The row of this player's round, or else the nearest."""
        near = (cells.row for cells in self.source.cells if cells.round >= round)
        row = self.rows.get((round, seat)) or next(near, self.source.cells[-1].row)
        return Place(self.source.table, row)

"""A table's headings, and what each column is taken to hold."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorebook.files import dates
from scorebook.files.importing import headings
from scorebook.files.importing.headings import SCORING_FIELDS
from scorebook.files.importing.table import Row, column_letters
from scorebook.files.importing.vocabulary import is_number, is_round_label, number_text
from scorebook.rules.names import identity

# Two roles that are not columns of the long layout.
PLAYER_SCORE = "player-score"
IGNORE = "ignore"


class Shape(Enum):
    LONG = auto()  # A row is one player's round.
    WIDE = auto()  # A row is a round, or a game. Each player has a group of columns.
    DOWN = auto()  # A row is a player. Each round has a group of columns.


class Column(NamedTuple):
    role: str | None  # It is None if we do not know what it holds.
    group: str = ""  # The player, or the round, that it belongs to.
    is_in_doubt: bool = False


class Header(NamedTuple):
    row: Row  # The last row of the header.
    columns: list[Column]
    below: Sequence[Row]  # The first rows of scores.
    shape: Shape = Shape.WIDE
    top: Row | None = None  # The row above, in a header of two rows.

    @property
    def roles(self) -> set[str | None]:
        return {column.role for column in self.columns}

    @property
    def is_whole(self) -> bool:
        """Whether it has every column that its shape needs."""
        has_keys = "player" in self.roles and bool(self.roles & {"round", "rounds"})
        return self.shape is not Shape.LONG or (has_keys and bool(self.roles & SCORING_FIELDS))

    @property
    def has_fields(self) -> bool:
        """Whether its headings say more than names."""
        own = (at for at, column in enumerate(self.columns) if column.group)
        return self.shape is Shape.LONG or any(
            self.columns[at].group != self.heading(at) for at in own
        )

    def heading(self, at: int) -> str:
        column, cell = self.columns[at], self.row.get(at)
        if self.top and column.group:
            return f"{column.group} {column.role if column.group == cell else cell}"
        return cell or (self.top.get(at) if self.top else "")

    def keys(self) -> list[str]:
        """What a person calls each column: its heading, or its letter if that tells it better."""
        own = [self.heading(at) for at in self.indexes]
        alike = Counter(map(identity, own))
        return [
            heading
            if 0 < len(heading) <= 60 and alike[identity(heading)] == 1
            else column_letters(at)
            for at, heading in enumerate(own)
        ]

    def key(self, at: int) -> str:
        return self.keys()[at]

    @property
    def indexes(self) -> range:
        return range(len(self.columns))

    @property
    def first_column(self) -> int:
        """A table need not begin in column A."""
        rows = [self.row, *self.below]
        return next((at for at in self.indexes if any(row.get(at) for row in rows)), 0)

    def cells(self, at: int) -> list[str]:
        """The column's first cells that are not blank."""
        return [text for row in self.below if (text := number_text(row.get(at)))]

    def has_numbers(self, at: int) -> bool:
        return any(map(is_number, self.cells(at)))

    def index_of(self, role: str) -> int | None:
        """The first column with this role that belongs to no group."""
        return next((at for at in self.indexes if self.columns[at][:2] == (role, "")), None)

    def cells_of(self, role: str) -> list[str]:
        at = self.index_of(role)
        return [] if at is None else self.cells(at)

    def column_of_names(self) -> int | None:
        """The column that lists the players, if each row is one."""
        roles = [headings.field(cell) for cell in self.row.cells]
        first = [roles.index("player")] if "player" in roles else []
        for at in first or [at for at in self.indexes[:3] if roles[at] in (None, "round")]:
            cells = self.cells(at)
            if cells and not any(
                is_number(c) or is_round_label(c) or dates.is_date(c) for c in cells
            ):
                return at
        return None

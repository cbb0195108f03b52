"""Games as a file has them, before any rule is checked."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from scorebook.files.importing.column_roles import Layout
from scorebook.rules import names

identity = lru_cache(maxsize=1024)(names.identity)


class PlayerRound(NamedTuple):
    """One player's round."""

    row: int
    round: int
    player: str
    # A large file has very many of these, so the cells are kept as one text, with tabs between.
    fields: tuple[str, ...]
    packed: str
    details: dict[str, str]  # What the row, and the lines above it, say about the game.

    @property
    def values(self) -> dict[str, str]:
        """By field. A column that the file lacks is left out."""
        return dict(zip(self.fields, self.packed.split("\t"), strict=False))

    def without(self, fields: Collection[str]) -> "PlayerRound":
        kept = {name: value for name, value in self.values.items() if name not in fields}
        return self._replace(fields=tuple(kept), packed="\t".join(kept.values()))


class WrittenTotal(NamedTuple):
    """A figure from a row of totals, or from a summary under the sheet."""

    row: int
    player: str
    value: str
    is_summary: bool = False


@dataclass(slots=True)
class UncheckedGame:
    table: str
    layout: Layout
    cells: list[PlayerRound] = field(default_factory=list)
    totals: list[WrittenTotal] = field(default_factory=list)
    is_final_totals: bool = False  # Its one round holds the whole game's totals.

    @property
    def has_scores(self) -> bool:
        return any(cells.values.get("score") or cells.values.get("total") for cells in self.cells)

    def with_cells(self, cells: list[PlayerRound]) -> "UncheckedGame":
        return UncheckedGame(self.table, self.layout, cells)

"""A table under the rounds that only sums them up. Its totals are checked, and it adds nothing."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scorebook.files.importing import headings
from scorebook.files.importing.table import Row
from scorebook.files.importing.unchecked_game import WrittenTotal, identity
from scorebook.files.importing.vocabulary import is_number, is_total, number_text


class Summary(NamedTuple):
    across: dict[int, str]  # The players by column, if they stand across the top.
    total: int | None  # The column of totals, if they are listed down the side.
    players: Collection[str]

    @classmethod
    def headed_by(cls, rows: Sequence[Row], players: Collection[str]) -> "Summary | None":
        """`players` has the identities of those in the rounds above."""
        cells = rows[0].cells
        names = [headings.name_and_field(cell, True) or (cell, "score") for cell in cells]
        across = {at: name for at, (name, _) in enumerate(names) if identity(name) in players}
        if len(set(across.values())) > 1 and len(cells) - len(across) < 3:
            scored = {at: name for at, name in across.items() if names[at][1] in ("score", "total")}
            has_rows = len(rows) > 1 and any(char.isdigit() for char in "".join(rows[1].cells))
            return cls(scored, None, players) if has_rows else None
        fields = [headings.field(cell) for cell in cells]
        lists_players = len(rows) > 1 and any(identity(c) in players for c in rows[1].cells[:3])
        if not (lists_players and {"player", "score", "total", "place"}.intersection(fields)):
            return None
        total = next((fields.index(each) for each in ("total", "score") if each in fields), None)
        return cls({}, total, players)

    def totals_in(self, row: Row) -> list[WrittenTotal]:
        if is_total(row.cells[0]):
            found = {name: row.get(at) for at, name in self.across.items()}
        else:
            named = [cell for cell in row.cells[:3] if identity(cell) in self.players]
            found = {named[0]: row.get(self.total)} if named else {}
        return [
            WrittenTotal(row.number, name, number_text(value), is_summary=True)
            for name, value in found.items()
            if is_number(value)
        ]

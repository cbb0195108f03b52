"""Step 3: sorting a table's rows into games, rounds and players. No rules are checked yet."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing import vocabulary
from scorebook.files.importing.step1_read_cells import Row
from scorebook.files.importing.step2_find_columns import Layout
from scorebook.files.importing.vocabulary import (
    GAME_FIELDS,
    is_total,
    number_text,
    round_number,
)
from scorebook.rules import names
from scorebook.rules.ids import is_game_uid
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import MAX_ROUNDS

identity = lru_cache(maxsize=1024)(names.identity)

_TEXT = ("dealer", "adjustment_note", "played_by")
_TYPED = (*_TEXT, "player", "title", "note")


class PlayerRound(NamedTuple):
    """One player's round."""

    row: int
    round: int
    player: str
    values: dict[str, str]  # By field. A column that the file lacks is left out.
    details: dict[str, str]  # The cells that describe the game.


class WrittenTotal(NamedTuple):
    """A figure from a row of totals, or from standings under the sheet."""

    row: int
    after: int  # The round above it.
    player: str
    value: str


@dataclass
class WrittenGame:
    table: str
    preamble: dict[str, str]
    cells: list[PlayerRound] = field(default_factory=list)
    totals: list[WrittenTotal] = field(default_factory=list)


def at_row(row: int, refusal: Refusal, table: str = "") -> Refusal:
    where = Phrase("Row %(row)s: %(why)s")
    if table:
        where = Phrase("Worksheet “%(table)s”, row %(row)s: %(why)s", table=table)
    return Refusal(refusal.code, where, row=row, why=refusal.phrase)


class GameSplitter:
    """Takes the rows under a header, one at a time."""

    def __init__(self, table: str, layout: Layout) -> None:
        self._table, self._layout = table, layout
        shared = layout.shared
        self._detail_columns = {name: shared[name] for name in GAME_FIELDS if name in shared}
        # A place is worked out again, unless it is needed to tell why someone is out.
        skipped = {
            *GAME_FIELDS,
            "round",
            "player",
            "money",
            *([] if "out" in shared else ["place"]),
        }
        self._columns = {name: at for name, at in shared.items() if name not in skipped}
        # A person or a game may be called Total.
        self._typed_first = any(shared.get(name) == 0 for name in _TYPED)
        self._games: dict[str, WrittenGame] = {}
        self._id = ""
        self._details: dict[str, str] = {}
        self._round = 0
        self.size = 0  # How many PlayerRounds it holds.
        self._standings: int | None = None  # The column of totals in a table below the sheet.

    def take(self, row: Row) -> None:
        try:
            self._take(row)
        except Refusal as refusal:
            raise at_row(row.number, refusal, self._table) from None

    def games(self) -> Iterator[WrittenGame]:
        for game in self._games.values():
            if "round" not in self._layout.shared:
                _check_unnumbered(game)
            if game.cells:
                yield from _split(game)

    @property
    def _game(self) -> WrittenGame:
        if self._id not in self._games:
            self._games[self._id] = WrittenGame(self._table, self._layout.preamble)
        return self._games[self._id]

    def _take(self, row: Row) -> None:
        layout = self._layout
        label = row.get(layout.shared.get("round"))
        players = self._players(row)
        standing = self._standings is not None and identity(label) in self._recent_players()
        number = round_number(label) if label and not standing else None
        if number is None and _lowercase_cells(row) == _lowercase_cells(layout.header):
            return
        if is_total(label) or (is_total(row.cells[0]) and not self._typed_first):
            if label.lower() == "final" and _has_entries(players):
                raise _not_a_round(label)  # It could just as well be the last round.
            self._take_totals(row, players)
        elif number is None and label:
            self._take_other_row(row, label, players)
        elif players:
            self._take_round(row, number, players)

    def _players(self, row: Row) -> dict[str, dict[str, str]]:
        """The row's cells for each player. It is empty if the row says nothing about anyone."""
        layout, shared = self._layout, _values(row, self._columns)
        if layout.players:
            own = {player: _values(row, columns) for player, columns in layout.players.items()}
            is_a_round = shared.get("dealer") or shared.get("counted")
            if not (is_a_round or any(any(each.values()) for each in own.values())):
                return {}
            if "round" not in layout.shared and len(row.cells) == 1 and not _has_number(row.cells):
                return {}  # It is a line of text below the sheet.
            return {player: shared | values for player, values in own.items()}
        player = row.get(layout.shared["player"])
        if is_total(player) and not shared.get("seat"):
            return {}
        return {player: shared} if player or _has_number(shared.values()) else {}

    def _take_round(self, row: Row, number: int | None, players: dict[str, dict[str, str]]) -> None:
        layout = self._layout
        if _has_number(row.cells[len(layout.header.cells) :]):
            raise Refusal(
                "extra-cells",
                "There are more numbers than columns. A decimal comma needs quotation marks.",
            )
        details = {
            name: value for name, at in self._detail_columns.items() if (value := row.get(at))
        }
        if details != self._details:
            self._details = details
            self._id = details.get("game_id") or _numbered(details.get("game", "")) or self._id
        if "round" not in layout.shared:
            number = self._game.cells[-1].round + 1 if self._game.cells else 1
        elif number is None and layout.players:
            if self._round and not _has_entries(players):
                self._take_totals(row, players)
                return
        elif number is None:
            number = self._round or None  # The cell is merged down the round's rows.
        if number is None:
            raise Refusal("round", "The round's number is missing.")
        if not 1 <= number <= MAX_ROUNDS:
            raise Refusal("round", "The round must be from 1 to %(limit)s.", limit=MAX_ROUNDS)
        self._round, self.size = number, self.size + len(players)
        self._game.cells += (
            PlayerRound(row.number, number, player, values, self._details)
            for player, values in players.items()
        )

    def _take_totals(self, row: Row, players: dict[str, dict[str, str]]) -> None:
        for player, values in players.items():
            if player and (value := values.get("total") or values.get("score")):
                self._game.totals.append(WrittenTotal(row.number, self._round, player, value))

    def _take_other_row(self, row: Row, label: str, players: dict[str, dict[str, str]]) -> None:
        """A row that is not a round: a heading, a line of standings, or a mistake."""
        known = self._recent_players()
        fields = [vocabulary.field(cell) for cell in row.cells[:20]]
        named = [cell for cell in row.cells[:2] if identity(cell) in known]
        filled = [each for each in players.values() if _has_number(each.values())]
        if vocabulary.field(label) == "round" and len(row.cells) > 2:
            raise _not_a_round(label)  # Under new headings the columns may have moved.
        if {"score", "total"}.intersection(fields):
            self._standings = fields.index("total" if "total" in fields else "score")
        elif named and self._standings is not None:
            self._take_totals(row, {named[0]: {"total": number_text(row.get(self._standings))}})
        elif fields[0] in ("place", "money"):
            return
        elif len(filled) > 1 or (filled and not self._layout.players and _is_known(players, known)):
            raise _not_a_round(label)

    def _recent_players(self) -> set[str]:
        return {identity(cells.player) for cells in self._game.cells[-20:]}


def _is_known(players: Iterable[str], known: set[str]) -> bool:
    """Above the first round, any name will do."""
    return any(player and (identity(player) in known or not known) for player in players)


def _not_a_round(label: str) -> Refusal:
    return Refusal("round", "“%(value)s” is not a round's number.", value=label[:40])


def _lowercase_cells(row: Row) -> list[str]:
    return [cell.casefold() for cell in row.cells]


def _has_entries(players: dict[str, dict[str, str]]) -> bool:
    return any(values.get(name) for values in players.values() for name in ENTRY_COLUMNS)


def _values(row: Row, columns: dict[str, int]) -> dict[str, str]:
    return {
        name: row.get(at) if name in _TEXT else number_text(row.get(at))
        for name, at in columns.items()
    }


def _has_number(cells: Iterable[str]) -> bool:
    return any(read_number(cell, 4) is not None for cell in cells if cell)


def _numbered(game: str) -> str:
    """A `game` column may count the games instead of naming their kind."""
    return game if any(char.isdigit() for char in game) else ""


def _check_unnumbered(game: WrittenGame) -> None:
    """With no round column, a row of totals or a column of round numbers looks like scores."""
    columns: defaultdict[str, list[int | None]] = defaultdict(list)
    for cells in game.cells:
        columns[cells.player].append(read_number(cells.values.get("score", ""), 1))
    for player, scores in list(columns.items())[:1]:
        if len(scores) > 1 and scores == [10 * n for n in range(1, len(scores) + 1)]:
            reason = Refusal(
                "no-round",
                "The column “%(name)s” counts 1, 2, 3… If it holds the rounds, head it “round”. "
                "If it is a player's, add a “round” column.",
                name=player[:40],
            )
            raise at_row(game.cells[0].row, reason, game.table)
    if columns and all(
        len(scores) > 2 and scores[-1] == sum(score or 0 for score in scores[:-1])
        for scores in columns.values()
    ):
        del game.cells[-len(columns) :]


def _split(game: WrittenGame) -> list[WrittenGame]:
    """Without our own id, the date and title tell games apart if each then has a round 1."""
    parts: dict[tuple[str, ...], WrittenGame] = {}
    key: tuple[str, ...] = ()
    part_above: dict[int, WrittenGame] = {}
    for cells in game.cells:
        marks = tuple(cells.details.get(name, "") for name in ("date", "title", "game"))
        key = marks if any(marks) else key
        if key not in parts:
            parts[key] = WrittenGame(game.table, game.preamble)
        parts[key].cells.append(cells)
        part_above[cells.row] = parts[key]
    seats = [sum(cells.round == 1 for cells in part.cells) for part in parts.values()]
    if len(parts) == 1 or min(seats) < 2 or is_game_uid(game.cells[0].details.get("game_id", "")):
        return [game]
    rows = list(part_above)
    for total in game.totals:
        part_above[rows[max(bisect(rows, total.row) - 1, 0)]].totals.append(total)
    return list(parts.values())

"""Putting one game's cells in seat order and round order."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from scorebook.files.entry_columns import ENTRY_COLUMNS, WHOLE_ROUND_COLUMNS
from scorebook.files.importing import who_played
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.table import at_row
from scorebook.files.importing.unchecked_game import UncheckedGame, identity
from scorebook.files.importing.vocabulary import tenths, yes_or_no
from scorebook.rules import names
from scorebook.rules.numbers import read_number, write_score
from scorebook.rules.phrase import Phrase, Refusal

# Rows that disagree on these cannot be one game. A date may change at midnight.
_MUST_AGREE = ("game", "rules", "status", "min_rounds")
# A sheet of scores alone may well mention each round's trump.
_COUNTED_ENTRIES = [name for name in ENTRY_COLUMNS if name not in WHOLE_ROUND_COLUMNS]


def game_details(written: UncheckedGame) -> dict[str, str]:
    """What a game's rows say about it. Of two titles or notes, the first is kept."""
    details: dict[str, str] = {}
    previous = None
    for cells in sorted(written.cells, key=lambda cells: cells.round):
        if cells.details is previous:
            continue
        previous = cells.details
        for name, value in cells.details.items():
            if details.setdefault(name, value).lower() != value.lower() and name in _MUST_AGREE:
                reason = Refusal(
                    "disagree",
                    "The column “%(name)s” differs from this game's other rows.",
                    name=name,
                )
                raise at_row(cells.row, reason, written.table)
    return details


class SeatedGame:
    def __init__(
        self, written: UncheckedGame, details: dict[str, str], options: ImportOptions, lossy: bool
    ) -> None:
        """`lossy` says that the file's encoding may have turned letters into question marks."""
        self.written, self.details, self._lossy = written, details, lossy
        values = [cells.values for cells in written.cells]
        self.stand_ins = sorted({name for each in values if (name := each.get("played_by"))})
        own_names = who_played.names_in(written.cells)
        self._meant = who_played.people_meant([*own_names, *self.stand_ins], options)
        self.players = self._players(values)
        # A player is found by the book's name for them, and by the file's.
        seats = {identity(player): seat for seat, player in enumerate(self.players)}
        self._own_seats = {
            identity(each): seats[identity(self._person(each))] for each in own_names
        }
        self.seats = seats | self._own_seats
        self._values: dict[int, list[dict[str, str]]] = {}  # By round, then seat.
        self._rows: dict[tuple[int, int], int] = {}  # By round and seat.
        self._all_values = values
        for cells, own in zip(written.cells, values, strict=True):
            round, seat = place = cells.round, self.seats[identity(cells.player)]
            if place in self._rows:
                raise at_row(cells.row, self._twice(place, cells.player), written.table)
            self._values[round] = self.rows(round)
            self._values[round][seat], self._rows[place] = own, cells.row
            if own.get("played_by"):
                own["played_by"] = self._person(own["played_by"])
        self.length = max(cells.round for cells in written.cells)
        self._check_spellings()

    def _person(self, name: str) -> str:
        return self._meant.get(identity(name), name)

    def _twice(self, place: tuple[int, int], name: str) -> Refusal:
        round, seat = place
        if list(self._own_seats.values()).count(seat) > 1:
            reason = Phrase("Two names in this game cannot both be %(name)s.")
            return Refusal("two-seats", reason, name=self.players[seat])
        return Refusal(
            "twice",
            "This is also in row %(other)s. Several games need a game_id column.",
            other=self._rows[place],
        ).at(round, name)

    @property
    def written_identities(self) -> list[str]:
        """By seat. They do not change when a name is matched to someone in the book."""
        by_seat = {seat: person for person, seat in reversed(self._own_seats.items())}
        return [by_seat[seat] for seat in range(len(self.players))]

    @property
    def is_our_export(self) -> bool:
        return "status" in self.details and "rules" in self.details

    @property
    def retired(self) -> frozenset[str]:
        cells = (
            each for rows in self._values.values() for each in zip(self.players, rows, strict=True)
        )
        return frozenset(player for player, own in cells if own.get("retired") == "yes")

    def has(self, field: str) -> bool:
        return any(own.get(field) for own in self._all_values)

    @cached_property
    def has_entries(self) -> bool:
        return any(map(self.round_has_entries, range(1, self.length + 1)))

    @cached_property
    def has_entry_columns(self) -> bool:
        return any(name in own for own in self._all_values for name in _COUNTED_ENTRIES)

    def round_has_entries(self, round: int) -> bool:
        return any(own.get(name) for own in self.rows(round) for name in _COUNTED_ENTRIES)

    def row_of(self, round: int, seat: int | None = None) -> int:
        """The row of this player's round, or else the nearest."""
        if own := self._rows.get((round, seat or 0)):
            return own
        near = (cells for cells in self.written.cells if cells.round >= round)
        return next(near, self.written.cells[-1]).row

    def rows(self, round: int) -> list[dict[str, str]]:
        """The round's cells for each player, in seat order."""
        return self._values.get(round) or [{} for _ in self.players]

    def take_as_running(self, field: str) -> None:
        """Read this column as totals so far. Where no entry gives a score, the step does."""
        before = [0] * len(self.players)
        for round in range(1, self.length + 1):
            has_entries = self.round_has_entries(round)
            for seat, own in enumerate(self.rows(round)):
                if not (text := own.pop(field, "")):
                    continue
                own["total"], total = text, tenths(text)
                if not has_entries:
                    own["score"] = text if total is None else write_score(total - before[seat])
                before[seat] = total or 0

    def take_as_scores(self, field: str) -> None:
        for own in self._all_values:
            own["score"] = own.pop(field, "")

    def forget_totals(self) -> None:
        self.written.totals = []
        for own in self._all_values:
            own.pop("total", "")

    def lineup_rows(self, round: int) -> list[dict[str, str]]:
        """The round's `out` and `played_by` cells, with any way of saying yes or no made plain."""
        rows = []
        for values in self.rows(round):
            out = yes_or_no(values.get("out", ""))
            rows.append(
                {"out": "" if out == "no" else out, "played_by": values.get("played_by", "")}
            )
        return rows

    @property
    def newcomers(self) -> frozenset[int]:
        """Someone who sits out round 1 has a place in it, and someone who joins later has none."""
        places = [values.get("place") for values in self.rows(1)]
        outs = enumerate(row["out"] for row in self.lineup_rows(1))
        return frozenset(
            seat for seat, out in outs if out == "yes" and any(places) and not places[seat]
        )

    @property
    def first_table_size(self) -> int:
        return sum(not row["out"] for row in self.lineup_rows(1))

    def dealer(self, round: int) -> int | None:
        seats = set()
        for seat, values in enumerate(self.rows(round)):
            text = values.get("dealer", "")
            if identity(text) in self.seats:
                seats.add(self.seats[identity(text)])
            elif yes_or_no(text) == "yes":
                seats.add(seat)
            elif text and yes_or_no(text) != "no":
                reason = Refusal("dealer", "The dealer “%(name)s” is no player.", name=text[:40])
                raise reason.at(round, self.players[seat])
        if len(seats) > 1:
            raise Refusal("dealer", "The round has more than one dealer.").at(round)
        return seats.pop() if seats else None

    @contextmanager
    def row_in_refusals(self) -> Iterator[None]:
        """Add the row to a refusal that names a round and a player."""
        try:
            yield
        except Refusal as refusal:
            if "row" in refusal.values:
                raise
            player = identity(refusal.player or "")
            seat = next(
                (n for n, name in enumerate(self.players) if identity(name) == player), None
            )
            row = self.row_of(refusal.round or 0, seat)
            raise at_row(row, refusal, self.written.table) from None

    def _check_spellings(self) -> None:
        """A misspelt name would otherwise show only as someone's missing entry."""
        rounds: list[set[int]] = [set() for _ in self.players]
        for round, seat in self._rows:
            rounds[seat].add(round)
        rarest = min(range(len(rounds)), key=lambda seat: len(rounds[seat]))
        apart = [seat for seat, own in enumerate(rounds) if own.isdisjoint(rounds[rarest])]
        if len(apart) == 1:
            reason = Refusal(
                "spelling",
                "“%(one)s” and “%(other)s” are never in the same round. "
                "If they are one player, spell the name one way.",
                one=self.players[rarest],
                other=self.players[apart[0]],
            )
            raise at_row(self._rows[min(rounds[rarest]), rarest], reason, self.written.table)

    def _players(self, values: list[dict[str, str]]) -> tuple[str, ...]:
        spelled: dict[str, str] = {}
        seats: dict[str, int] = {}
        for cells, own in zip(self.written.cells, values, strict=True):
            person, text = identity(self._person(cells.player)), own.get("seat")
            try:
                if person not in spelled:
                    spelled[person] = _name(self._person(cells.player), self._lossy)
                if text and seats.setdefault(person, _seat(text)) != _seat(text):
                    raise _bad_seats()
            except Refusal as refusal:
                raise at_row(cells.row, refusal.at(cells.round), self.written.table) from None
        if not seats:
            return tuple(spelled.values())
        if sorted(seats.values()) != list(range(1, len(spelled) + 1)):
            raise at_row(self.written.cells[0].row, _bad_seats(), self.written.table)
        return tuple(spelled[person] for person in sorted(seats, key=seats.__getitem__))


def _name(text: str, lossy: bool) -> str:
    if lossy and len(text) > 1 and not text.strip("? \ufffd"):
        raise Refusal(
            "encoding",
            "A name was saved as question marks. Save the file again as “CSV UTF-8” or .xlsx.",
        )
    return names.clean_name(text)


def _seat(text: str) -> int:
    return read_number(text) or 0


def _bad_seats() -> Refusal:
    return Refusal("seats", "Each player needs one seat of their own, numbered from 1.")

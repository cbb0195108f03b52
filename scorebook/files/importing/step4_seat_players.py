"""Step 4: putting one game's cells in seat order and round order."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorebook.files.importing.step3_split_games import PlayerRound, WrittenGame, at_row, identity
from scorebook.files.importing.vocabulary import yes_or_no
from scorebook.rules import names
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Refusal

# Rows that disagree on these cannot be one game. A date may change at midnight.
_MUST_AGREE = ("game", "rules", "status", "min_rounds")


class SeatedGame:
    def __init__(self, written: WrittenGame, lossy: bool) -> None:
        """`lossy` says that the file's encoding may have turned letters into question marks."""
        self.written, self._lossy = written, lossy
        self.details = self._details()
        self.players = self._players()
        self.seats = {identity(player): seat for seat, player in enumerate(self.players)}
        self._cells: dict[tuple[int, int], PlayerRound] = {}
        for cells in written.cells:
            place = cells.round, self.seats[identity(cells.player)]
            if (first := self._cells.setdefault(place, cells)) is not cells:
                twice = Refusal(
                    "twice",
                    "This is also in row %(other)s. Several games need a game_id column.",
                    other=first.row,
                )
                raise at_row(cells.row, twice.at(cells.round, cells.player), written.table)
        self.length = max(cells.round for cells in written.cells)
        self._check_spellings()

    def rows(self, round: int) -> list[dict[str, str]]:
        """The round's cells for each player, in seat order."""
        found = (self._cells.get((round, seat)) for seat in range(len(self.players)))
        return [cells.values if cells else {} for cells in found]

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
            own = self._cells.get(
                (refusal.round or 0, self.seats.get(identity(refusal.player or ""), -1))
            )
            near = (cells for cells in self.written.cells if cells.round >= (refusal.round or 0))
            row = (own or next(near, self.written.cells[-1])).row
            raise at_row(row, refusal, self.written.table) from None

    def _check_spellings(self) -> None:
        """A misspelt name would otherwise show only as someone's missing entry."""
        rounds: list[set[int]] = [set() for _ in self.players]
        for round, seat in self._cells:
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
            raise at_row(self._cells[min(rounds[rarest]), rarest].row, reason, self.written.table)

    def _details(self) -> dict[str, str]:
        details: dict[str, str] = {}
        previous = None
        for cells in sorted(self.written.cells, key=lambda cells: cells.round):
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
                    raise at_row(cells.row, reason, self.written.table)
        return self.written.preamble | details

    def _players(self) -> tuple[str, ...]:
        spelled: dict[str, str] = {}
        seats: dict[str, int] = {}
        for cells in self.written.cells:
            person, text = identity(cells.player), cells.values.get("seat")
            try:
                if person not in spelled:
                    spelled[person] = _name(cells.player, self._lossy)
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

"""Which of a file's games and payments go into a book. It asks before anything comes twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from scorebook.files.importing.reader import FileReader, FoundGame
from scorebook.rules.money import PaymentRecord
from scorebook.rules.names import identity
from scorebook.rules.numbers import write_number
from scorebook.rules.phrase import Phrase, joined
from scorebook.rules.record import Record
from scorebook.rules.tally import tally
from scorebook.store import imports, payments
from scorebook.store.connection import Store
from scorebook.store.games import NewGame
from scorebook.store.imports import ImportedGame

BOOK_QUESTIONS = ("changed", "deleted", "taken-back")
# A trick that goes to another player changes two cells, and so does one running total.
_MOST_CORRECTED = 2
# With this many cells alike, two games are hardly different ones, whatever their dates.
_SURELY_ALIKE = 8
_MOST_DESCRIBED = 5


class Arrival(NamedTuple):
    game: NewGame
    has_own_date: bool
    has_own_id: bool

    @classmethod
    def of(cls, found: FoundGame) -> "Arrival":
        return cls(NewGame.of(found.card), found.has_own_date, found.has_own_id)


class ImportPlan:
    def __init__(self, store: Store, book: int, reader: FileReader) -> None:
        self._store, self._book, self._reader = store, book, reader
        self._dialogue = reader.dialogue
        self.already_had = 0
        # These are about the book, so the same command must still run once they no longer arise.
        for key in BOOK_QUESTIONS:
            self._dialogue.answer(key)
        with store.read() as db:
            self._known = imports.known_uids(db, book)
            self._deleted = imports.deleted_uids(db, book)

    def payments(self) -> list[PaymentRecord]:
        """The file's payments, less any that were taken back here and should stay so."""
        found = self._reader.payments
        with self._store.read() as db:
            returning = payments.taken_back_among(db, self._book, found)
        if not returning:
            return found
        first = returning[0]
        why = Phrase(
            "Payments in this file that were taken back in this book: %(count)s, "
            "such as %(payer)s to %(payee)s, %(amount)s.",
            count=len(returning),
            payer=first.payer,
            payee=first.payee,
            amount=write_number(first.amount, 2, trim=True),
        )
        if self._should_return("taken-back", why):
            return found
        kept = list(found)
        for payment in returning:
            kept.remove(payment)
        return kept

    def games(self, arrivals: Iterable[Arrival]) -> Iterator[NewGame]:
        """Those to add. Any that the book may have had come last, after the questions."""
        in_file, doubtful, is_any_new = set(), [], False
        for arrival in arrivals:
            uid = arrival.game.uid
            in_file.add(uid)
            if uid in self._known:
                self.already_had += 1
                continue
            is_any_new = True
            if uid in self._deleted or self._earlier_versions(arrival):
                doubtful.append(arrival)
            else:
                yield arrival.game
        yield from self._settle(doubtful, in_file)
        if is_any_new and self._reader.has_exported_stakes and not self._reader.is_workbook:
            self._dialogue.note(
                Phrase(
                    "These games have stakes, and their payments are in another file. "
                    "Import payments.csv too, or debts that were paid will show as owed."
                )
            )

    def _settle(self, doubtful: list[Arrival], taken: set[str]) -> Iterator[NewGame]:
        changed, deleted = [], []
        for arrival in doubtful:
            # A game that is itself in the file is not an earlier version of another.
            versions = (each for each in self._earlier_versions(arrival) if each.uid not in taken)
            if earlier := next(versions, None):
                taken.add(earlier.uid)
                changed.append((arrival.game, earlier))
            elif arrival.game.uid in self._deleted:
                deleted.append(arrival.game)
            else:
                yield arrival.game
        if deleted:
            count = Phrase("Games in this file that were deleted from this book: %(count)s.")
            described = (_describe(game.date, game.record) for game in deleted[:_MOST_DESCRIBED])
            why = joined([count.with_values(count=len(deleted)), *described])
            yield from deleted if self._should_return("deleted", why) else ()
        if changed:
            yield from self._settle_changed(changed)

    def _should_return(self, key: str, why: Phrase) -> bool:
        labels = {"skip": Phrase("Leave them out"), "restore": Phrase("Bring them back")}
        return (
            self._dialogue.ask(key, None, why, Phrase("Should they come back?"), labels) != "skip"
        )

    def _settle_changed(self, changed: list[tuple[NewGame, ImportedGame]]) -> Iterator[NewGame]:
        count = Phrase(
            "Games in this file that look like other versions of this book’s: %(count)s."
        )
        lines = [count.with_values(count=len(changed))]
        for new, old in changed[:_MOST_DESCRIBED]:
            lines.append(Phrase("In the book: %(game)s", game=_describe(old.date, old.record)))
            lines.append(Phrase("In the file: %(game)s", game=_describe(new.date, new.record)))
        why = joined(lines)
        labels = {
            "replace": Phrase("Replace the book’s with the file’s"),
            "skip": Phrase("Keep only the book’s"),
            "both": Phrase("Keep both, as two games"),
        }
        answer = self._dialogue.ask("changed", None, why, Phrase("Which should count?"), labels)
        for new, old in changed:
            if answer == "replace":
                date = new.date or ("" if old.is_undated else old.date)
                has_own_title = new.title != new.game_name
                title = new.title if has_own_title else old.own_title or new.title
                yield new._replace(
                    date=date, title=title, note=new.note or old.note, replaces=old.id
                )
            elif answer == "both":
                yield new

    def _earlier_versions(self, arrival: Arrival) -> list[ImportedGame]:
        if not self._imported:
            return []
        keys = _keys(arrival.game.record, is_short=True)
        found = {each.id: each for key in keys for each in self._imported.get(key, ())}
        return [each for each in found.values() if _is_same_game(arrival, each)]

    @cached_property
    def _imported(self) -> dict[Hashable, list[ImportedGame]]:
        by_key = defaultdict(list)
        with self._store.read() as db:
            for game in imports.imported_games(db, self._book):
                for key in _keys(game.record, is_short=game.record.rounds_started == 1):
                    by_key[key].append(game)
        return by_key


def _keys(record: Record, is_short: bool) -> Iterator[Hashable]:
    """Two versions of a game share one of their first rounds, or a cell of their only one."""
    for number, round in enumerate(record.rounds[: _MOST_CORRECTED + 1]):
        if round.answers:
            yield number, *sorted(round.answers.values())
    if is_short:
        yield from (cell for cell in _cells(record).items() if cell[0][0] == 0)


def _cells(record: Record, renamed: tuple[str, str] = ("", "")) -> dict[tuple[int, str, str], str]:
    """Each answer by its round, its entry and its player, since columns may have moved."""
    people = [renamed[1] if name == renamed[0] else name for name in map(identity, record.players)]
    cells = {}
    for number, round in enumerate(record.rounds):
        for id, value in round.answers.items():
            entry, _, seat = id.partition(".")
            cells[number, entry, people[int(seat)] if seat else ""] = value
    return cells


def _is_same_game(arrival: Arrival, earlier: ImportedGame) -> bool:
    """Whether it has only grown or shrunk, or had a cell, a name or its date corrected."""
    new, old = arrival.game.record, earlier.record
    ours, theirs = set(map(identity, new.players)), set(map(identity, old.players))
    if len(ours - theirs) > 1 or len(theirs - ours) > 1:
        return False
    renamed = min(theirs - ours, default=""), min(ours - theirs, default="")
    new_cells, old_cells = _cells(new), _cells(old, renamed)
    if arrival.has_own_id and new_cells == old_cells and ours == theirs:
        return False  # Only its id can be new, and that says that it is another game.
    common = new_cells.keys() & old_cells.keys()
    same = sum(new_cells[key] == old_cells[key] for key in common)
    differing = len(common) - same + (ours != theirs)
    is_same_day = (
        not arrival.has_own_date or earlier.is_undated or arrival.game.date == earlier.date
    )
    least_alike = max(differing, 1) if is_same_day else _SURELY_ALIKE if differing else len(ours)
    return differing <= _MOST_CORRECTED and same >= least_alike


def _describe(date: str, record: Record) -> Phrase:
    sheet = tally(record)
    totals = zip(sheet.players, map(sheet.format_score, sheet.totals), strict=True)
    text = Phrase("%(totals)s (rounds: %(rounds)s, stake: %(stake)s).")
    return text.with_values(
        totals=", ".join(filter(None, [date, *(f"{name} {total}" for name, total in totals)])),
        rounds=len(sheet.scored_lines),
        stake=record.rules["stake"],
    )

"""Which of a file's games and payments go into a book. It asks before anything comes twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from scorebook.files.importing import versions
from scorebook.files.importing.reader import FileReader, FoundGame
from scorebook.rules.money import PaymentRecord
from scorebook.rules.numbers import write_number
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Phrase, joined
from scorebook.rules.record import Record
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import imports, payments
from scorebook.store.connection import Store
from scorebook.store.games import NewGame
from scorebook.store.imports import ImportedGame

BOOK_QUESTIONS = ("changed", "deleted", "taken-back")
_MOST_DESCRIBED = 5


class Arrival(NamedTuple):
    game: NewGame
    has_own_date: bool
    has_own_id: bool

    @classmethod
    def of(cls, found: FoundGame) -> "Arrival":
        return cls(
            NewGame.of(found.card)._replace(source=found.source),
            found.has_own_date,
            found.has_own_id,
        )


class ImportPlan:
    def __init__(self, store: Store, book: int, reader: FileReader) -> None:
        self._store, self._book, self._reader = store, book, reader
        self._dialogue = reader.dialogue
        self.already_had = 0
        # These are about the book, so the same command must still run once they no longer arise.
        for key in BOOK_QUESTIONS:
            self._dialogue.answer(key)
        with store.read() as db:
            self.known = imports.known_uids(db, book)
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
            if uid in self.known:
                self.already_had += 1
                continue
            is_any_new = True
            if uid in self._deleted or self._earlier_versions(arrival):
                doubtful.append(arrival)
            else:
                yield arrival.game
        self.already_had += self._reader.recognised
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
            earlier = [each for each in self._earlier_versions(arrival) if each.uid not in taken]
            if live := next((each for each in earlier if not each.is_deleted), None):
                taken.add(live.uid)
                changed.append((arrival.game, live))
            elif earlier or arrival.game.uid in self._deleted:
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
        successors = [self._in_place_of(old, new) for new, old in changed]
        count = Phrase(
            "Games in this file that look like other versions of this book’s: %(count)s."
        )
        lines = [count.with_values(count=len(changed))]
        for new, (_, old) in zip(successors, changed[:_MOST_DESCRIBED], strict=False):
            lines.append(Phrase("In the book: %(game)s", game=_describe(old.date, old.record)))
            lines.append(Phrase("In the file: %(game)s", game=_describe(new.date, new.record)))
        why = joined(lines)
        labels = {
            "replace": Phrase("Replace the book’s with the file’s"),
            "skip": Phrase("Keep only the book’s"),
            "both": Phrase("Keep both, as two games"),
        }
        answer = self._dialogue.ask("changed", None, why, Phrase("Which should count?"), labels)
        yield from {"replace": successors, "both": [new for new, _ in changed], "skip": []}[answer]

    def _in_place_of(self, old: ImportedGame, new: NewGame) -> NewGame:
        """It keeps what the book knows and the file does not say, so no money moves for that."""
        game, rules, said = new.record.game, new.record.rules, self._reader.options.rules
        kept = {
            each.name: old.record.rules[each.name]
            for each in (game.options if game is old.record.game else ())
            if (each.is_money or each.name == "wins") and each.name not in said
        }
        is_unsaid = all(rules[name] == game.defaults[name] for name in kept if name != "wins")
        kept = {
            name: kept[name] for name in kept if is_unsaid and rules[name] == game.defaults[name]
        }
        has_own_date = new.date and not old.is_edited
        card = Scorecard(
            uid=new.uid,
            date=new.date if has_own_date or old.is_undated else old.date,
            title=new.title if new.title != new.game_name else old.own_title,
            note=new.note or old.note,
            sheet=tally(replace(new.record, rules=Rules(rules | kept))),
            game_name=new.game_name or game.read_name(old.game_name),
        )
        return NewGame.of(card)._replace(source=new.source, replaces=old.id)

    def _earlier_versions(self, arrival: Arrival) -> list[ImportedGame]:
        new = arrival.game
        keys = [new.source, *versions.keys(new.record, by_cell=True)] if self._imported else []
        found = {each.id: each for key in keys for each in self._imported.get(key, ())}
        return [each for each in found.values() if _is_same_game(arrival, each)]

    @cached_property
    def _imported(self) -> dict[Hashable, list[ImportedGame]]:
        by_key = defaultdict(list)
        with self._store.read() as db:
            for game in imports.imported_games(db, self._book):
                by_cell = game.record.rounds_started == 1
                for key in {game.source, *versions.keys(game.record, by_cell)}:
                    by_key[key].append(game)
        return by_key


def _is_same_game(arrival: Arrival, earlier: ImportedGame) -> bool:
    new = arrival.game
    if new.source == earlier.source:
        return True  # The same cells were read in another way.
    if arrival.has_own_id and versions.are_identical(new.record, earlier.record):
        return False  # Only its id can be new, and that says that it is another game.
    is_same_day = not arrival.has_own_date or earlier.is_undated or new.date == earlier.date
    return versions.are_same_game(new.record, earlier.record, is_same_day)


def _describe(date: str, record: Record) -> Phrase:
    sheet = tally(record)
    best_first = sheet.standings()
    totals = (
        (sheet.side_name(side), sheet.format_score(sheet.totals[side])) for side in best_first
    )
    text = Phrase("%(totals)s (rounds: %(rounds)s, stake: %(stake)s).")
    return text.with_values(
        totals=", ".join(filter(None, [date, *(f"{name} {total}" for name, total in totals)])),
        rounds=len(sheet.scored_lines),
        stake=record.rules["stake"],
    )

"""Reading a file for its preview, or adding it to the book, while the page shows the progress."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from flask import current_app

from scorebook.files.importing.header import Shape
from scorebook.files.importing.reader import FileReader
from scorebook.rules.names import identity
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.store import imports, payments, players, receipts
from scorebook.store.connection import Db, StoreUnavailable
from scorebook.store.games import NewGame
from scorebook.web.core import access
from scorebook.web.core.last_preview import CheckedFile
from scorebook.web.core.services import services, store
from scorebook.web.forms.import_options import book_presets
from scorebook.web.forms.once import submission_id
from scorebook.web.forms.rules_editor import RulesEditor
from scorebook.web.transfer import uploads

GAMES_SHOWN = 20
_PROGRESS_SECONDS = 0.4

Progress = tuple[Phrase, int | None]  # What is being done, and how many per cent of it.


class Name(NamedTuple):
    key: str  # The identity of the name in the file.
    written: str
    meant: str  # What they will be called in the book.
    is_new: bool


class ImportJob:
    """The page runs it by iterating over `progress`, then reads the outcome."""

    def __init__(self, token: str, reader: FileReader, wants_to_add: bool, previewed: str) -> None:
        self.reader, self._token = reader, token
        self._book, self._submission_id = access.book().id, submission_id()
        self.previewed = hashlib.sha256(repr(reader.options).encode()).hexdigest()[:16]
        self._key = self._book, token, self.previewed
        # Nothing is added under options whose result has not been on the screen.
        self._adding = wants_to_add and previewed == self.previewed
        self.shown: list[tuple[Scorecard, bool]] = []  # With whether the book already has it.
        self.known_names: list[str] = []
        self.new = self.new_payments = 0
        self.added: imports.Added | None = None
        self.error: Phrase | None = None
        self.code = ""

    def progress(self) -> Iterator[Progress]:
        """It reports a few times a second."""
        reported = time.monotonic()
        try:
            for step in self._steps():
                if time.monotonic() - reported > _PROGRESS_SECONDS:
                    reported = time.monotonic()
                    yield step
        except Refusal as refusal:
            self.error, self.code = refusal.phrase, refusal.code
        except StoreUnavailable as error:
            current_app.logger.warning("%s", error)
            self.error, self.added = error.phrase, None

    def editor(self, picked: str) -> RulesEditor | None:
        """Its controls show the preset, or else the file's rules, with what was changed on top."""
        if self.reader.subject is None:
            return None
        game, seats, stated = self.reader.subject
        presets = book_presets(game)
        start = presets[picked].values if picked in presets else stated
        editor = RulesEditor(game, seats, start, presets, posted=False)
        editor.values.update(self.reader.options.rules)
        return editor

    def row_kind(self) -> Phrase:
        """What a row was taken for, where nobody has said."""
        shape = self.reader.headers[0][1].shape
        if self.reader.options.rows:
            return Phrase("As the file suggests")
        if shape is not Shape.WIDE:
            return Phrase("A player") if shape is Shape.DOWN else Phrase("One player's round")
        are_games = self.shown and self.shown[0][0].sheet.record.is_final_totals
        return Phrase("A whole game") if are_games else Phrase("A round")

    def names(self) -> list[Name]:
        """Everyone met in the file so far, and anyone whose name has been matched."""
        options, ours = self.reader.options, {identity(name): name for name in self.known_names}
        names = []
        for key in dict.fromkeys([*self.reader.names, *options.names]):
            written = self.reader.names.get(key, key)
            meant = options.names.get(key) or options.former_names.get(key) or written
            person = identity(meant)
            names.append(Name(key, written, ours.get(person, meant), person not in ours))
        return names

    def _steps(self) -> Iterator[Progress]:
        with store().read() as db:
            self._find_receipt(db)
            self.known_names = [player.name for player in players.in_book(db, self._book)]
        if self.added is None:
            yield from self._add() if self._adding else self._preview()

    def _scan(self) -> Iterator[Progress]:
        for rows in self.reader.scan():
            yield Phrase("Reading: %(count)s rows", count=rows), None

    def _preview(self) -> Iterator[Progress]:
        yield from self._scan()
        with store().read() as db:
            known = imports.known_uids(db, self._book)
            self.new_payments = len(payments.not_yet_recorded(db, self._book, self.reader.payments))
        games = []
        for card in self.reader.cards():
            games.append(NewGame.of(card))
            self.new += card.uid not in known
            if len(self.shown) < GAMES_SHOWN:
                self.shown.append((card, card.uid in known))
            yield Phrase("Checking games…"), 100 * len(games) // len(self.reader)
        services().last_preview.keep(self._key, CheckedFile(self.reader, games))

    def _add(self) -> Iterator[Progress]:
        games: Iterable[NewGame]
        if checked := services().last_preview.take(self._key):
            self.reader, games = checked
        else:
            yield from self._scan()
            games = map(NewGame.of, self.reader.cards())
        reader = self.reader
        steps = imports.add(
            store(), self._book, games, self._note_added, reader.options.today, reader.payments
        )
        with closing(steps):
            for done in steps:
                yield Phrase("Adding games…"), 100 * done // len(reader)
        uploads.remove(self._token)
        services().subscribers.book_changed(self._book)

    def _find_receipt(self, db: Db) -> None:
        if counts := receipts.find(db, self._submission_id):
            self.added = imports.Added(*map(int, counts.split()))

    def _note_added(self, db: Db, added: imports.Added) -> None:
        """If a second copy of the form overtook this one, its count is the one to report."""
        self._find_receipt(db)
        if self.added is None:
            receipts.add(db, self._submission_id, " ".join(map(str, added)))
            self.added = added

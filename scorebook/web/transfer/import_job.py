"""Reading a file for its preview, or adding it to the book, while the page shows the progress."""

import time
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from flask import current_app

from scorebook.files.importing.options import ImportOptions, Setting, cannot_apply
from scorebook.files.importing.questions import Blank, Question, choice
from scorebook.files.importing.reader import FileReader
from scorebook.import_plan import Arrival, ImportPlan
from scorebook.rules.names import identity
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.sheet import Sheet
from scorebook.rules.tally import tally
from scorebook.store import imports, payments, players, receipts
from scorebook.store.connection import Db, StoreUnavailable
from scorebook.store.games import NewGame
from scorebook.web.core import access
from scorebook.web.core.calendar import today
from scorebook.web.core.last_preview import CheckedFile
from scorebook.web.core.services import services, store
from scorebook.web.forms.once import submission_id
from scorebook.web.transfer import uploads

GAMES_SHOWN = 20
_PROGRESS_SECONDS = 0.4

Progress = tuple[Phrase, int | None]  # What is being done, and how many per cent of it.


class Name(NamedTuple):
    written: str
    meant: str  # What they will be called in the book.
    is_new: bool


class ImportJob:
    """The page runs it by iterating over `progress`, then reads the outcome."""

    def __init__(self, token: str, data: bytes, settings: list[Setting], is_adding: bool) -> None:
        self._token, self._is_adding = token, is_adding
        self._book, self._submission_id = access.book().id, submission_id()
        with store().read() as db:
            former_names = players.former_names(db, self._book)
            self.known_names = [player.name for player in players.in_book(db, self._book)]
        base = ImportOptions(today=today(), former_names=former_names, needs_names=True)
        self.reader = FileReader(data, base.with_settings(settings))
        self._key = self._book, token, repr(self.reader.options)
        self.games: list[NewGame] = []  # Those that would be added.
        self.known = self.new_payments = 0
        self.added: imports.Added | None = None
        self.error: Phrase | None = None
        self.question: Question | None = None

    def progress(self) -> Iterator[Progress]:
        """It reports a few times a second."""
        reported = time.monotonic()
        try:
            for step in self._steps():
                if time.monotonic() - reported > _PROGRESS_SECONDS:
                    reported = time.monotonic()
                    yield step
        except Question as question:
            self.question = question
        except Refusal as refusal:
            self.error = refusal.phrase
        except StoreUnavailable as error:
            current_app.logger.warning("%s", error)
            self.error, self.added = error.phrase, None

    def shown(self) -> list[tuple[NewGame, Sheet]]:
        return [(game, tally(game.record)) for game in self.games[:GAMES_SHOWN]]

    def names(self) -> list[Name]:
        """Everyone met in the file so far."""
        options, ours = self.reader.options, {identity(name): name for name in self.known_names}
        names: dict[str, Name] = {}
        for written in self.reader.names():
            key = identity(written)
            meant = options.names.get(key) or options.former_names.get(key) or written
            person = identity(meant)
            names.setdefault(key, Name(written, ours.get(person, meant), person not in ours))
        return list(names.values())

    def removable(self) -> set[str]:
        """Those that head a column or a row of a sheet that Scorebook did not write."""
        headers = (header for _, header in self.reader.reading.headers)
        sheets = (each for each in headers if not each.roles & {"status", "dealer", "seat"})
        return {name for header in sheets for name in header.names()}

    def _steps(self) -> Iterator[Progress]:
        with store().read() as db:
            self._find_receipt(db)
            known = imports.known_uids(db, self._book)
        if self.added is not None:
            return
        if checked := services().last_preview.take(self._key):
            self.reader, arrivals = checked
        else:
            for rows in self.reader.scan():
                yield Phrase("Reading: %(count)s rows", count=rows), None
            arrivals = []
            for found in self.reader.games(known):
                arrivals.append(Arrival.of(found))
                yield Phrase("Checking games…"), 100 * len(arrivals) // self.reader.count
        services().last_preview.keep(self._key, CheckedFile(self.reader, arrivals))
        # The rest were answers to questions that no longer arise.
        for setting in self.reader.dialogue.unused():
            if setting[0] in ("rows", "scores", "encoding"):
                raise cannot_apply(setting)
        plan = ImportPlan(store(), self._book, self.reader)
        self.games, paid = list(plan.games(arrivals)), plan.payments()
        self.known = plan.already_had
        self._ask_for_a_date()
        with store().read() as db:
            self.new_payments = len(payments.not_yet_recorded(db, self._book, paid))
        if self._is_adding:
            day = self.reader.options.today
            steps = imports.add(store(), self._book, self.games, self._note_added, day, paid)
            with closing(steps):
                for done in steps:
                    yield Phrase("Adding games…"), 100 * done // len(self.games)
            services().last_preview.take(self._key)
            uploads.remove(self._token)
            services().subscribers.book_changed(self._book)

    def _ask_for_a_date(self) -> None:
        undated = sum(not game.date for game in self.games)
        if undated and not self.reader.dialogue.answer("undated"):
            why = Phrase("Games with no date: %(count)s.", count=undated)
            answers = [choice(Phrase("Today"), answer="undated=today")]
            blank = Blank(Phrase("Another day"), "answer", "undated=", "date")
            raise Question("undated", None, why, Phrase("When were they played?"), answers, [blank])

    def _find_receipt(self, db: Db) -> None:
        if counts := receipts.find(db, self._submission_id):
            self.added = imports.Added(*map(int, counts.split()))

    def _note_added(self, db: Db, added: imports.Added) -> None:
        """If a second copy of the form overtook this one, its count is the one to report."""
        self._find_receipt(db)
        if self.added is None:
            receipts.add(db, self._submission_id, " ".join(map(str, added)))
            self.added = added

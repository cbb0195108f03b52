"""Importing a file: upload, preview, then add.

The last two are streamed pages. They show progress without a script or a background job,
and a phone that leaves half way adds nothing.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

from flask import Blueprint, Response, current_app, request, stream_template, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from flask_wtf.file import FileField
from wtforms import HiddenField, StringField, TextAreaField

from scorebook.files.dates import DATE_ORDERS
from scorebook.files.importing import step1_read_cells
from scorebook.files.importing.options import ImportOptions, ScoreMode
from scorebook.files.importing.reader import FileReader
from scorebook.rules.games.base import Game, Preset
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.names import identity
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.store import house_rules, imports, payments, players, receipts
from scorebook.store.connection import Db, StoreUnavailable
from scorebook.web.core import access
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import Form, choice_field, form_page, table_date
from scorebook.web.forms.once import submission_id
from scorebook.web.forms.rules_editor import RulesEditor, posted_rules, presets_for
from scorebook.web.pages import uploads
from scorebook.web.pages.import_unsent import is_unsent_file
from scorebook.web.screen.score_table import STATUSES

blueprint = Blueprint("imports", __name__)

GAMES_SHOWN = 20
ENCODINGS = ("cp1252", "cp1250", "cp1251", "cp1254", "mac-roman")
_PROGRESS_SECONDS = 0.4


class UploadForm(Form):
    file = FileField()
    cells = TextAreaField()


class OptionsForm(Form):
    game = choice_field("", *GAMES, default="")
    preset = StringField()
    shown_preset = HiddenField()
    date = StringField()
    date_order = choice_field("", *DATE_ORDERS, default="")
    scores = choice_field(*ScoreMode, default=ScoreMode.CHECK)
    encoding = choice_field("", *ENCODINGS, default="")
    today = HiddenField()
    previewed = HiddenField()

    def options(self) -> ImportOptions:
        self.check()
        options = ImportOptions(
            game=self.game.data or None,
            date=self.date.data or None,
            date_order=self.date_order.data or None,
            scores=ScoreMode(self.scores.data or ScoreMode.CHECK),
            encoding=self.encoding.data or None,
        )
        # Rules belong to the game and preset that they were shown for.
        kind = request.form.get("editing", "")
        if kind not in GAMES or options.game not in (None, kind):
            return options
        game, picked = GAMES[kind], self.preset.data or ""
        rules = {}
        if picked == self.shown_preset.data:
            shown = read_rules(request.form.get("shown", ""))
            rules = {
                name: value
                for name, value in posted_rules(game).items()
                if value != shown.get(name)
            }
        if picked and picked not in game.presets:
            saved = _presets(game).get(picked)
            if saved is None:
                raise Refusal(
                    "unknown-preset", "Those saved rules have been removed. Choose others."
                )
            return replace(options, preset="standard", rules={**saved.values, **rules})
        return replace(options, preset=picked or None, rules=rules)


def _presets(game: Game) -> dict[str, Preset]:
    with store().read() as db:
        return presets_for(game, house_rules.in_book(db, access.book().id))


@blueprint.url_value_preprocessor
def allow_files(endpoint: str | None, values: object) -> None:
    if endpoint == "imports.upload":
        request.max_content_length = request.max_form_memory_size = (
            step1_read_cells.MAX_BYTES + 2**16
        )


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form = UploadForm()

    def submit() -> str:
        data = form.file.data.read() if form.file.data else (form.cells.data or "").encode()
        if not data.strip():
            raise Refusal("empty", "Choose a file that has scores in it, or paste some cells.")
        page = "import_unsent.preview" if is_unsent_file(data) else ".preview"
        return url_for(page, token=uploads.keep(store().folder, access.book().id, data))

    return form_page(
        "pages/imports/upload.html", submit, form=form, limit=step1_read_cells.MAX_MEGABYTES
    )


@blueprint.route("/import/<token>", methods=["GET", "POST"])
def preview(token: str) -> ResponseReturnValue:
    form = OptionsForm()
    reader = FileReader(uploads.fetch(store().folder, access.book().id, token), form.options())
    # Nothing is added under options whose result has not been on the screen.
    adding = "add" in request.form and form.previewed.data == repr(reader.options)
    generate_csrf()  # The cookie cannot be set once the page is streaming.
    page = stream_template(
        "pages/imports/preview.html",
        job=ImportJob(reader, table_date(form.today.data), adding),
        form=form,
        kinds=GAMES,
        encodings=ENCODINGS,
        statuses=STATUSES,
    )
    return Response(page, headers={"X-Accel-Buffering": "no"})


class ImportJob:
    """The page runs it by iterating over `progress`, then reads the outcome."""

    def __init__(self, reader: FileReader, today: str, adding: bool) -> None:
        self.reader, self._today, self._adding = reader, today, adding
        self._book, self._submission_id = access.book().id, submission_id()
        self.previewed = repr(reader.options)
        self.shown: list[tuple[Scorecard, bool]] = []  # With whether the book already has it.
        self.people: dict[str, tuple[str, bool]] = {}  # Each name, and whether it is new.
        self.new = self.new_payments = 0
        self.added: int | None = None
        self.added_payments = 0
        self.error: Phrase | None = None
        self.code = ""

    def progress(self) -> Iterator[tuple[Phrase, int | None]]:
        """What is being done, and how many per cent of it, a few times a second."""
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
        presets = _presets(game)
        start = presets[picked].values if picked in presets else stated
        editor = RulesEditor(game, seats, start, presets, posted=False)
        editor.values.update(self.reader.options.rules)
        return editor

    def _steps(self) -> Iterator[tuple[Phrase, int | None]]:
        with store().read() as db:
            self._find_receipt(db)
        if self.added is not None:
            return
        for rows in self.reader.scan():
            yield Phrase("Reading: %(count)s rows", count=rows), None
        total = len(self.reader)
        if not self._adding:
            for done, _ in enumerate(self._cards(), 1):
                yield Phrase("Checking games…"), 100 * done // total
            return
        with closing(
            imports.add(
                store(),
                self._book,
                self._cards(),
                self._note_added,
                self._today,
                self.reader.payments,
            )
        ) as steps:
            for done in steps:
                yield Phrase("Adding games…"), 100 * done // total
        services().subscribers.book_changed(self._book)

    def _find_receipt(self, db: Db) -> None:
        if counts := receipts.find(db, self._submission_id):
            self.added, self.added_payments = map(int, counts.split())

    def _note_added(self, db: Db, added: imports.Added) -> None:
        """If a second copy of the form overtook this one, its count is the one to report."""
        self._find_receipt(db)
        if self.added is None:
            receipts.add(db, self._submission_id, f"{added.games} {added.payments}")
            self.added, self.added_payments = added.games, added.payments

    def _cards(self) -> Iterator[Scorecard]:
        with store().read() as db:
            known = imports.known_uids(db, self._book)
            ours = {identity(each.name): each.name for each in players.in_book(db, self._book)}
            self.new_payments = len(payments.not_yet_recorded(db, self._book, self.reader.payments))

        def meet(names: Iterable[str]) -> None:
            for name in names:
                person = identity(name)
                self.people.setdefault(person, (ours.get(person, name), person not in ours))

        for payment in self.reader.payments:
            meet([payment.payer, payment.payee])
        for card in self.reader.cards():
            self.new += card.uid not in known
            if len(self.shown) < GAMES_SHOWN:
                self.shown.append((card, card.uid in known))
            meet(card.sheet.players)
            yield card

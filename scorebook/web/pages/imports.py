"""Importing a file: upload, preview, then add.

The last two are streamed pages. They show progress without a script or a background job,
and a phone that leaves half way adds nothing.
"""

import time
from collections.abc import Iterator, Mapping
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
from scorebook.rules.games.base import Preset
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.names import identity
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.store import imports, players
from scorebook.store.connection import StoreUnavailable
from scorebook.web.core import access
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import Form, choice_field, form_page, table_date
from scorebook.web.forms.rules_editor import RulesEditor, changed_rules
from scorebook.web.pages import uploads
from scorebook.web.pages.house_rules import saved_presets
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
        kind, _, preset = request.form.get("editing", "").partition(" ")
        if kind not in GAMES or options.game not in (None, kind):
            return options
        picked = self.preset.data or ""
        rules = changed_rules(GAMES[kind]) if preset == picked else {}
        if saved := saved_presets(GAMES[kind]).get(picked):
            return replace(options, preset="standard", rules={**saved.values, **rules})
        return replace(options, preset=picked or None, rules=rules)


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
        return url_for(".preview", token=uploads.keep(store().folder, access.book().id, data))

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
        self._book = access.book().id
        self.previewed = repr(reader.options)
        self.shown: list[tuple[Scorecard, bool]] = []  # With whether the book already has it.
        self.people: dict[str, tuple[str, bool]] = {}  # Each name, and whether it is new.
        self.new = 0
        self.added: int | None = None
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
            self.error = error.phrase

    def editor(self, picked: str) -> tuple[RulesEditor, Mapping[str, Preset]] | None:
        if self.reader.subject is None:
            return None
        game, seats, stated = self.reader.subject
        presets = {**saved_presets(game), **game.presets}
        picked = picked if self.reader.options.preset and picked in presets else ""
        return RulesEditor(
            game, seats, presets[picked].values if picked else stated, picked
        ), presets

    def _steps(self) -> Iterator[tuple[Phrase, int | None]]:
        for rows in self.reader.scan():
            yield Phrase("Reading: %(count)s rows", count=rows), None
        total = len(self.reader)
        if not self._adding:
            for done, _ in enumerate(self._cards(), 1):
                yield Phrase("Checking games…"), 100 * done // total
            return
        added: list[int] = []
        with closing(imports.add(store(), self._book, self._cards(), added.append)) as steps:
            for done in steps:
                yield Phrase("Adding games…"), 100 * done // total
        self.added = added[0]
        services().subscribers.book_changed(self._book)

    def _cards(self) -> Iterator[Scorecard]:
        with store().read() as db:
            known = imports.known_uids(db, self._book)
            ours = {identity(each.name): each.name for each in players.in_book(db, self._book)}
        for card in self.reader.cards():
            self.new += card.uid not in known
            if len(self.shown) < GAMES_SHOWN:
                self.shown.append((card, card.uid in known))
            for name in card.sheet.players:
                person = identity(name)
                self.people.setdefault(person, (ours.get(person, name), person not in ours))
            yield card._replace(date=card.date or self._today)

"""Importing a file: upload, preview, add, and take back.

The preview and the adding are streamed pages. They show progress without a script or a background
job, and a phone that leaves half way adds nothing.
"""

from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, render_template, request, stream_template, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from flask_wtf.file import FileField
from wtforms import TextAreaField

from scorebook.files.importing import limits
from scorebook.files.importing.reading.rules import WAYS_TO_WIN
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.names import identity
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import past_imports, receipts
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.errors import PageError
from scorebook.web.core.formatting import STATUSES
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, form_page
from scorebook.web.forms.once import submission_id, submit_once
from scorebook.web.transfer import import_settings, uploads
from scorebook.web.transfer.import_job import ImportJob
from scorebook.web.transfer.import_unsent import is_unsent_file
from scorebook.web.transfer.outcomes import outcome

blueprint = Blueprint("imports", __name__)

# One form has a control for every name and column of the file.
_LARGEST_REQUESTS = {"imports.upload": limits.MAX_BYTES + 2**16, "imports.change": 2**20}


class UploadForm(Form):
    file = FileField()
    cells = TextAreaField()


@blueprint.url_value_preprocessor
def allow_files(endpoint: str | None, values: object) -> None:
    if largest := _LARGEST_REQUESTS.get(endpoint or ""):
        request.max_content_length = request.max_form_memory_size = largest


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> ResponseReturnValue:
    form = UploadForm()
    file = form.file.data.read() if form.file.data else b""
    cells = (form.cells.data or "").encode()
    if file.strip() and cells.strip():
        return render_template(
            "transfer/file_or_cells.html",
            name=form.file.data.filename,
            file=_preview_address(file),
            cells=_preview_address(cells),
        )

    def submit() -> str:
        if not (file.strip() or cells.strip()):
            raise Refusal("empty", "Choose a file that has scores in it, or paste some cells.")
        return _preview_address(file if file.strip() else cells)

    with store().read() as db:
        past = past_imports.latest(db, access.book().id)
    return form_page(
        "transfer/upload.html", submit, form=form, limit=limits.MAX_MEGABYTES, past=past
    )


def _preview_address(data: bytes) -> str:
    page = "import_unsent.preview" if is_unsent_file(data) else ".preview"
    return url_for(page, token=uploads.keep(data))


def _file_to_read(token: str) -> bytes:
    """Adding a file deletes it. A repeat of that form is answered from its receipt."""
    try:
        return uploads.fetch(token)
    except PageError:
        with store().read() as db:
            if receipts.find(db, submission_id()):
                return b""
        raise


@blueprint.route("/import/<token>", methods=["GET", "POST"])
def preview(token: str) -> ResponseReturnValue:
    """Add posts to the preview's own address, so it adds just what was shown."""
    return _job_page("transfer/preview.html", token, statuses=STATUSES, encode=urlencode)


@blueprint.post("/import/<token>/answer")
def answer(token: str) -> ResponseReturnValue:
    uploads.find(token)
    settings = import_settings.with_answer(import_settings.in_address())
    return redirect(import_settings.address(settings), 303)


@blueprint.route("/import/<token>/change", methods=["GET", "POST"])
def change(token: str) -> ResponseReturnValue:
    if request.method == "POST":
        uploads.find(token)
        settings = import_settings.from_controls(import_settings.in_address())
        return redirect(import_settings.address(settings), 303)
    return _job_page(
        "transfer/change.html",
        token,
        kinds=GAMES,
        encodings=import_settings.ENCODINGS,
        roles=import_settings.ROLE_LABELS,
        role_label=import_settings.role_label,
        editor_for=import_settings.editor_for,
        ways_to_win=WAYS_TO_WIN,
        identity=identity,
    )


def _job_page(template: str, token: str, **context: object) -> Response:
    settings = import_settings.in_address()
    job = ImportJob(token, _file_to_read(token), settings, is_adding=request.method == "POST")
    generate_csrf()  # The cookie cannot be set once the page is streaming.
    page = stream_template(
        template,
        job=job,
        settings=settings,
        address=import_settings.address,
        outcome=partial(outcome, token),
        **context,
    )
    return Response(page, headers={"X-Accel-Buffering": "no"})


@blueprint.route("/imports/<int(max=1000000000):id>", methods=["GET", "POST"])
def take_back(id: int) -> ResponseReturnValue:
    book = access.book().id
    with store().read() as db:
        past = past_imports.find(db, book, id)
    if past is None:
        raise PageError(404, Phrase("That import has been undone."))

    def remove(db: Db) -> str:
        if past_imports.find(db, book, id):
            past_imports.take_back(db, book, id)
        return url_for(".upload", taken_back=1)

    return form_page("transfer/take_back.html", lambda: submit_once(remove), past=past)

"""Downloads. Their names are made of dates and ids, never of what people typed."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from datetime import date
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Blueprint, Response, render_template, request
from werkzeug.wsgi import wrap_file

from scorebook.files.exporting.rows import long_rows, result_rows, sheet_rows
from scorebook.files.exporting.text import csv_chunks
from scorebook.files.exporting.workbook import MIMETYPE, workbook_chunks
from scorebook.files.payments import payment_rows, worksheets
from scorebook.rules.money import PaymentRecord
from scorebook.rules.scorecard import Scorecard
from scorebook.store import history, payments, players
from scorebook.store.connection import FILE_NOT_KEPT, StoreUnavailable
from scorebook.store.games import GameRow
from scorebook.web.core import access
from scorebook.web.core.errors import Busy
from scorebook.web.core.services import services, store
from scorebook.web.forms.game_filter import filter_args, read_filter

blueprint = Blueprint("exports", __name__)

MOST_UNREAD = 32  # Each takes a connection, and room on the disk.
_MOST_IN_MEMORY = 2**18


def _build(chunks: Iterable[bytes]) -> IO[bytes]:
    """A file is whole before any of it is sent, so a failure cannot pass for its end.

    A slow reader then holds only this file, and neither a thread nor the database.
    """
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    with ExitStack() as unless_finished:
        file = unless_finished.enter_context(SpooledTemporaryFile(_MOST_IN_MEMORY))
        if services().count_download(file) > MOST_UNREAD:
            raise Busy
        try:
            for chunk in chunks:
                if has_left() or services().subscribers.stopping:
                    raise Busy  # Nobody will see the answer.
                file.write(chunk)
            file.flush()
        except OSError as error:
            raise StoreUnavailable(FILE_NOT_KEPT) from error
        unless_finished.pop_all()
    return file


def _send(file: IO[bytes], name: str) -> Response:
    size = file.tell()
    file.seek(0)
    return Response(
        wrap_file(request.environ, file),
        mimetype=MIMETYPE if name.endswith(".xlsx") else "text/csv",
        headers={
            "Content-Disposition": f'attachment; filename="{name}"',
            "Content-Length": str(size),
        },
        direct_passthrough=True,
    )


def _download(chunks: Iterable[bytes], name: str) -> Response:
    return _send(_build(chunks), name)


def _history(
    write: Callable[[Iterable[Scorecard]], Iterable[bytes]], name: str, ending: str
) -> Response:
    left_out: list[GameRow] | None = [] if "allow_damage" in request.args else None
    cards = history.scorecards(store(), read_filter(), left_out)
    with services().turns.long_work():
        file = _build(write(services().turns.in_spare_time(cards)))
    return _send(file, f"{name}-{date.today()}{'-incomplete' if left_out else ''}.{ending}")


def _file_stem(row: GameRow) -> str:
    return f"{row.kind}-{row.date}-{row.uid[:5]}"


def _payments() -> list[PaymentRecord]:
    with store().read() as db:
        return payments.oldest_first(db, access.book().id)


@blueprint.get("/g/<uid>/game.csv")
def game_csv(uid: str) -> Response:
    stored = access.cached_game(uid).game
    with store().read() as db:
        card = stored.scorecard._replace(retired=players.retired_names(db, access.book().id))
    return _download(csv_chunks(long_rows([card])), f"{_file_stem(stored.row)}.csv")


@blueprint.get("/g/<uid>/sheet.csv")
def sheet_csv(uid: str) -> Response:
    stored = access.cached_game(uid).game
    return _download(
        csv_chunks(sheet_rows(stored.scorecard)), f"{_file_stem(stored.row)}-sheet.csv"
    )


@blueprint.get("/download")
def choose() -> str:
    return render_template("transfer/download.html", asked=filter_args())


@blueprint.get("/results.csv")
def results_csv() -> Response:
    return _history(lambda cards: csv_chunks(result_rows(cards)), "results", "csv")


@blueprint.get("/history.csv")
def history_csv() -> Response:
    return _history(lambda cards: csv_chunks(long_rows(cards)), "scorebook", "csv")


@blueprint.get("/history.xlsx")
def history_workbook() -> Response:
    # Payments are for the whole book's balances, so a part of its games goes without them.
    paid = [] if filter_args() else _payments()
    return _history(
        lambda cards: workbook_chunks(worksheets(long_rows(cards), paid)), "scorebook", "xlsx"
    )


@blueprint.get("/payments.csv")
def payments_csv() -> Response:
    return _download(csv_chunks(payment_rows(_payments())), f"payments-{date.today()}.csv")

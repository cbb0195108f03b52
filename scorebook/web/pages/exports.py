"""Downloads. Their names are made of dates and ids, never of what people typed."""

from collections.abc import Iterable
from datetime import date

from flask import Blueprint, Response

from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.exporting.text import csv_chunks
from scorebook.files.exporting.workbook import MIMETYPE, workbook_chunks
from scorebook.files.payments import payment_rows, worksheets
from scorebook.rules.money import PaymentRecord
from scorebook.store import history, payments, players
from scorebook.store.games import GameRow
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.game_filter import filter_args, read_filter

blueprint = Blueprint("exports", __name__)


def _download(chunks: Iterable[bytes], name: str) -> Response:
    return Response(
        chunks,
        mimetype=MIMETYPE if name.endswith(".xlsx") else "text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _file_stem(row: GameRow) -> str:
    return f"{row.kind}-{row.date}-{row.uid[:5]}"


def _history_rows() -> Iterable[list[str]]:
    return long_rows(history.scorecards(store(), read_filter()))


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


@blueprint.get("/history.csv")
def history_csv() -> Response:
    return _download(csv_chunks(_history_rows()), f"scorebook-{date.today()}.csv")


@blueprint.get("/history.xlsx")
def history_workbook() -> Response:
    # Payments are for the whole book's balances, so a part of its games goes without them.
    sheets = worksheets(_history_rows(), [] if filter_args() else _payments())
    return _download(workbook_chunks(sheets), f"scorebook-{date.today()}.xlsx")


@blueprint.get("/payments.csv")
def payments_csv() -> Response:
    return _download(csv_chunks(payment_rows(_payments())), f"payments-{date.today()}.csv")

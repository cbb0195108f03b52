"""Downloads. Their names are made of dates and ids, never of what people typed."""

import tempfile
from collections.abc import Iterable
from datetime import date

from flask import Blueprint, Response, send_file

from scorebook.files.tables import long_rows, sheet_rows
from scorebook.files.writer import csv_chunks, write_workbook
from scorebook.store import history
from scorebook.web import access
from scorebook.web.filters import read_filter
from scorebook.web.services import store

pages = Blueprint("exports", __name__)


def _csv(rows: Iterable[list[str]], name: str) -> Response:
    disposition = f'attachment; filename="{name}.csv"'
    return Response(
        csv_chunks(rows), mimetype="text/csv", headers={"Content-Disposition": disposition}
    )


@pages.get("/g/<uid>/game.csv")
def game(uid: str) -> Response:
    stored = access.held_game(uid).game
    return _csv(long_rows([stored.scorecard]), f"{stored.label.kind}-{stored.label.date}-{uid[:5]}")


@pages.get("/g/<uid>/sheet.csv")
def sheet(uid: str) -> Response:
    stored = access.held_game(uid).game
    name = f"{stored.label.kind}-{stored.label.date}-{uid[:5]}-sheet"
    return _csv(sheet_rows(stored.scorecard), name)


@pages.get("/history.csv")
def everything() -> Response:
    return _csv(long_rows(history.scorecards(store(), read_filter())), f"scorebook-{date.today()}")


@pages.get("/history.xlsx")
def workbook() -> Response:
    cards = history.scorecards(store(), read_filter())
    file = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the response)
    write_workbook(long_rows(cards), file)
    file.seek(0)
    return send_file(file, as_attachment=True, download_name=f"scorebook-{date.today()}.xlsx")

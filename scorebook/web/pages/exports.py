"""Downloads. Their names are made of dates and ids, never of what people typed."""

from collections.abc import Iterable
from datetime import date

from flask import Blueprint, Response

from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.exporting.text import csv_chunks
from scorebook.files.exporting.workbook import MIMETYPE, workbook_chunks
from scorebook.store import history
from scorebook.store.games import Label
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.game_filter import read_filter

pages = Blueprint("exports", __name__)


def _download(rows: Iterable[list[str]], name: str) -> Response:
    workbook = name.endswith(".xlsx")
    return Response(
        workbook_chunks(rows) if workbook else csv_chunks(rows),
        mimetype=MIMETYPE if workbook else "text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _stem(label: Label) -> str:
    return f"{label.kind}-{label.date}-{label.uid[:5]}"


def _history(ending: str) -> Response:
    cards = history.scorecards(store(), read_filter())
    return _download(long_rows(cards), f"scorebook-{date.today()}.{ending}")


@pages.get("/g/<uid>/game.csv")
def game(uid: str) -> Response:
    stored = access.held_game(uid).game
    return _download(long_rows([stored.scorecard]), f"{_stem(stored.label)}.csv")


@pages.get("/g/<uid>/sheet.csv")
def sheet(uid: str) -> Response:
    stored = access.held_game(uid).game
    return _download(sheet_rows(stored.scorecard), f"{_stem(stored.label)}-sheet.csv")


@pages.get("/history.csv")
def everything() -> Response:
    return _history("csv")


@pages.get("/history.xlsx")
def workbook() -> Response:
    return _history("xlsx")

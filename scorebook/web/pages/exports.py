"""Downloads. Their names are made of dates and ids, never of what people typed."""

from collections.abc import Iterable
from datetime import date

from flask import Blueprint, Response

from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.exporting.text import csv_chunks
from scorebook.files.exporting.workbook import MIMETYPE, workbook_chunks
from scorebook.store import history
from scorebook.store.games import GameRow
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.game_filter import read_filter

blueprint = Blueprint("exports", __name__)


def _download(rows: Iterable[list[str]], name: str) -> Response:
    workbook = name.endswith(".xlsx")
    return Response(
        workbook_chunks(rows) if workbook else csv_chunks(rows),
        mimetype=MIMETYPE if workbook else "text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _file_stem(row: GameRow) -> str:
    return f"{row.kind}-{row.date}-{row.uid[:5]}"


def _history(ending: str) -> Response:
    cards = history.scorecards(store(), read_filter())
    return _download(long_rows(cards), f"scorebook-{date.today()}.{ending}")


@blueprint.get("/g/<uid>/game.csv")
def game_csv(uid: str) -> Response:
    stored = access.cached_game(uid).game
    return _download(long_rows([stored.scorecard]), f"{_file_stem(stored.row)}.csv")


@blueprint.get("/g/<uid>/sheet.csv")
def sheet_csv(uid: str) -> Response:
    stored = access.cached_game(uid).game
    return _download(sheet_rows(stored.scorecard), f"{_file_stem(stored.row)}-sheet.csv")


@blueprint.get("/history.csv")
def history_csv() -> Response:
    return _history("csv")


@blueprint.get("/history.xlsx")
def history_workbook() -> Response:
    return _history("xlsx")

import io
import zipfile

import pytest

from scorebook.files.exporting.rows import long_rows
from scorebook.files.importing import limits
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.reader import FileReader
from tests.files.helpers import (
    as_scorecard,
    as_text,
    export_csv,
    export_workbook,
    long,
    refusal,
)


def test_an_export_of_five_thousand_games_is_within_every_limit():
    rows = list(long_rows(as_scorecard(title="Friday night", number=n) for n in range(20)))
    scale = 5000 / 20
    with zipfile.ZipFile(io.BytesIO(export_workbook(rows))) as book:
        unpacked = sum(part.file_size for part in book.infolist())
    assert len(export_csv(rows)) * scale < limits.MAX_BYTES
    assert unpacked * scale < limits.MAX_UNPACKED_MEGABYTES * 2**20
    assert len(rows) * scale < limits.MAX_ROWS
    assert sum(map(len, rows)) * scale < limits.MAX_CELLS


def test_a_file_over_the_limit_is_refused():
    assert str(refusal(bytes(limits.MAX_BYTES + 1))).startswith("The file is larger than 64 MB.")


def test_a_small_workbook_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_MEGABYTES", 1)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", bytes(2**20 + 1))
    assert len(packed.getvalue()) < 2000
    assert str(refusal(packed.getvalue())).startswith("The workbook unpacks to more than 1 MB.")


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_CELLS"])
def test_rows_and_cells_are_limited_too(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 20)
    assert refusal(long()).code == "too-big"


def test_a_row_counts_once_for_each_player_in_it(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 100)
    assert refusal([["round", *"KLMNOPQRST"], *([n, 4, 1] for n in range(1, 12))]).code == "too-big"


def test_each_heading_further_down_counts_as_a_row(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 100)
    assert refusal(long() + [list("KLMNOPQRST")] * 9).code == "too-big"


def test_a_long_file_reports_progress_as_it_is_read():
    data = as_text(long() + [["-"]] * 4000).encode()
    assert list(FileReader(data, ImportOptions()).scan()) == [2000, 4000]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0 old Excel", ".xls"),
        (b"PK\x03\x04 torn", "damaged"),
        (b'{\n  "plays": [1, 2]}', "JSON"),
        (b'[{"Ann": 3, "Bob": 4}]', "JSON"),
        (b"<table><tr><td>3", "HTML"),
        (b"Round  Ann  Bob\n1      3    4\n", "set apart by spaces"),
    ],
)
def test_another_kind_of_file_is_refused_by_name(data, kind):
    assert kind in str(refusal(data))


@pytest.mark.parametrize("text", ["", "round,player,call,tricks\n", "Dear diary"])
def test_a_file_without_scores_says_what_is_needed(text):
    assert refusal(text).code == "no-scores"

import io
from datetime import date

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.files.helpers import (
    as_workbook,
    by_answer,
    card,
    is_the_sample,
    long,
    refusal,
    scores_only,
    wide,
    with_column,
)
from tests.files.workbooks import SHEET, STYLES, replaced, with_parts, with_shared_texts

BOOK = as_workbook(Scores=scores_only())
FORMULAS = as_workbook(Scores=[*scores_only()[:-1], [5, "=-5", "=3.1", "=2", "=2.1"]])


def edited(data, edit):
    book, target = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    edit(book)
    book.save(target)
    return target.getvalue()


def with_values(data, value):
    return with_parts(
        data, lambda name, xml: xml.replace(b"<v />", value).replace(b"<v></v>", value)
    )


@pytest.mark.parametrize("data", [FORMULAS, with_values(FORMULAS, b"<v>0</v>")], ids=["none", "0"])
def test_a_round_of_formulas_that_were_never_calculated_is_refused(data):
    assert str(refusal(data)).startswith(
        "Worksheet “Scores”, row 6: The formula in B6 was never calculated."
    )


def test_a_formula_that_was_calculated_gives_its_value():
    assert (
        card(with_values(FORMULAS, b"<v>3</v>"), game="callbreak").sheet.lines[-1].scores
        == (30,) * 4
    )


@pytest.mark.parametrize("label", ["Total", None])
def test_totals_and_scores_that_the_rules_work_out_need_not_be_calculated(label):
    data = as_workbook(Scores=[*scores_only(), [label, *["=SUM(B2:B6)"] * 4]])
    assert is_the_sample(data)
    assert is_the_sample(as_workbook(Scores=with_column(long(), "score", "=C2")))


def test_a_bold_empty_cell_in_the_very_last_row_is_nothing():
    def embolden(book):
        book.active.cell(2**20, 2**14).font = Font(bold=True)

    assert is_the_sample(edited(BOOK, embolden))


def test_an_escaped_carriage_return_is_no_part_of_a_name():
    assert is_the_sample(with_parts(BOOK, lambda name, xml: xml.replace(b"Asha", b"Asha_x000D_")))


@pytest.mark.parametrize(
    ("old", "new"), [(b"</fills>", b"<fill/></fills>"), (b'<family val="2"', b'<family val="34"')]
)
def test_styles_that_mean_nothing_here_do_no_harm(old, new):
    assert is_the_sample(replaced(BOOK, STYLES, old, new))


def test_strict_open_xml_is_read():
    def strict(name, xml):
        for kind in (b"spreadsheetml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/" + kind + b"/2006"
            xml = xml.replace(usual, b"http://purl.oclc.org/ooxml/" + kind)
        return xml

    assert is_the_sample(with_parts(BOOK, strict))


def test_shared_texts_may_come_in_runs():
    texts = b"<sst><si><r><t>As</t></r><r><t>ha</t></r><rPh><t>x</t></rPh></si></sst>"
    assert is_the_sample(with_shared_texts(BOOK, [texts]))


@pytest.mark.parametrize("epoch", [None, CALENDAR_MAC_1904])
def test_a_date_cell_is_read_in_the_workbooks_own_calendar(epoch):
    def add_date(book):
        book.epoch = epoch or book.epoch
        book.active.insert_rows(1)
        book.active["A1"], book.active["B1"] = "Date", date(2025, 3, 4)

    assert card(edited(BOOK, add_date)).date == "2025-03-04"


def test_a_hidden_worksheet_is_asked_about():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    found = by_answer(edited(as_workbook(New=long(), Old=wide()), hide))
    assert {flag: len(games) for flag, games in found.items()} == {
        "--answer sheet:Old=skip": 1,
        "--answer sheet:Old=read": 2,
    }


def test_hidden_rows_and_columns_of_numbers_are_asked_about():
    def hide_column(book):
        book.active.column_dimensions["D"].hidden = True

    def hide_row(book):
        book.active.row_dimensions[3].hidden = True

    data = as_workbook(Scores=[["Round", "Ann", "Bob", "Aid"], [1, 9, 4, 50], [2, 1, 7, 8]])
    everything = [{"Ann": 10, "Bob": 11, "Aid": 58}]
    assert by_answer(edited(data, hide_column), game="points") == {
        "--column Aid=ignore": [{"Ann": 10, "Bob": 11}],
        "--column Aid=player-score": everything,
    }
    assert by_answer(edited(data, hide_row), game="points") == {
        "--answer hidden-rows=read": everything,
        "--answer hidden-rows=skip": [{"Ann": 9, "Bob": 4, "Aid": 50}],
    }


@pytest.mark.parametrize(
    "cell",
    [
        b"<v>Asha</v><is><t>Asha</t></is>",
        b"<is><t>Asha</t></is><v>Asha</v>",
        b"<is><t>Asha</t><rPh><t>x</t></rPh></is>",
    ],
)
def test_a_cell_has_its_text_once(cell):
    assert is_the_sample(replaced(BOOK, SHEET, b"<is><t>Asha</t></is>", cell))


def test_a_day_number_with_no_date_format_counts_from_the_workbooks_own_start():
    def from_1904(book):
        book.epoch = CALENDAR_MAC_1904

    data = as_workbook(Scores=with_column(long(), "Date", 44258))
    assert (card(data).date, card(edited(data, from_1904)).date) == ("2021-03-03", "2025-03-04")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BOOK[:-100], "damaged or cut short"),
        (replaced(BOOK, SHEET, b"</sheetData>", b""), "damaged or cut short"),
        (
            replaced(BOOK, SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
            "damaged",
        ),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "has a password"),
    ],
    ids=["cut short", "broken XML", "entities", "password"],
)
def test_a_workbook_that_cannot_be_read_gets_the_true_cause(data, cause):
    assert cause in str(refusal(data))

import csv
import io
from dataclasses import replace

import openpyxl
import pytest

from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.exporting.text import text_table
from scorebook.rules.tally import tally
from tests.files.helpers import PLAYED, as_scorecard, export_csv, export_workbook
from tests.samples import NAMES, ROUNDS, new_sheet, play, tap


def with_name(name):
    return tally(replace(PLAYED.record, players=(name, *NAMES[1:])))


def exported(card):
    return list(csv.DictReader(io.StringIO(export_csv(long_rows([card])).decode("utf-8-sig"))))


def test_the_csv_has_its_published_bytes():
    card = as_scorecard(with_name("आशा"), title="Dashain, day 1")
    assert export_csv(long_rows([card])).split(b"\r\n")[:2] == [
        b"\xef\xbb\xbfgame_id,date,title,note,game,rules,status,round,seat,player,dealer,counted,"
        b"call,tricks,trump,adjustment,adjustment_note,hearts,queen,jack,tens,"
        b"score,total,place,money,min_rounds,awarded,out,played_by,blind,retired,game_name,"
        b"show,maal",
        f'{card.uid},2026-03-04,"Dashain, day 1",,callbreak,{PLAYED.record.rules.as_text()},'
        "finished,1,1,आशा,Kabir,yes,3,3,,,,,,,,3.0,3.0,1,,,,,,,,,,".encode(),
    ]


def test_there_is_a_row_for_each_player_and_round_in_seat_order():
    assert [(row["round"], row["player"]) for row in exported(as_scorecard())] == [
        (round, name) for round in "12345" for name in NAMES
    ]


def test_a_negative_score_stays_a_number():
    meena = exported(as_scorecard())[6]
    assert (meena["score"], meena["total"]) == ("-4.0", "-1.8")


def test_money_stands_on_the_last_round_only():
    rows = exported(as_scorecard(play(new_sheet(stake=2), *ROUNDS)))
    assert [row["money"] for row in rows] == [""] * 16 + ["-6.00", "-4.00", "-2.00", "12.00"]


def test_a_round_in_play_has_blanks_and_not_zeros():
    rows = exported(as_scorecard(tap(new_sheet(), 3)))
    assert [(row["call"], row["score"]) for row in rows] == [("3", ""), *[("", "")] * 3]


def test_a_sides_figures_stand_on_both_partners_rows():
    rows = exported(as_scorecard(tap(new_sheet("mendicot"), 3)))
    assert [(row["tens"], row["total"]) for row in rows] == [("3", "1"), ("1", "0")] * 2


@pytest.mark.parametrize(
    "text", ["=1+1", "+977", "-x", "@home", "007", "3/4", "2026-03-04T10:00:00", "TRUE", "'=1"]
)
def test_text_that_a_spreadsheet_would_change_is_guarded(text):
    row = exported(as_scorecard(with_name(text), title=text, note=text))[4]
    assert {row[name] for name in ("player", "dealer", "title", "note")} == {f"'{text}"}


@pytest.mark.parametrize("text", ["O'Neil", "'Tis", "May", "Asha 2", "आशा"])
def test_ordinary_text_is_left_alone(text):
    assert exported(as_scorecard(with_name(text)))[0]["player"] == text


def test_a_workbook_holds_numbers_as_numbers_and_never_a_formula():
    data = export_workbook(long_rows([as_scorecard(with_name("=1+1"), title="007")]))
    header, *rows = openpyxl.load_workbook(io.BytesIO(data))["Scores"].rows
    row = {name.value: cell for name, cell in zip(header, rows[16], strict=True)}
    assert [(row[name].value, row[name].data_type) for name in ("player", "title", "score")] == [
        ("=1+1", "s"),
        ("007", "s"),
        (-5, "n"),
    ]


def test_the_sheets_own_shape_has_a_column_group_a_player_and_totals_below():
    lines = export_csv(sheet_rows(as_scorecard())).decode().splitlines()
    assert lines[-9:-6] + lines[-2:] == [
        ",,Asha,,,Ravi,,,Meena,,,Kabir,,",
        "round,dealer" + ",call,tricks,score" * 4,
        "1,Kabir,3,3,3.0,5,4,-5.0,2,4,2.2,2,2,2.0",
        "Total,,,,5.1,,,7.3,,,7.4,,,11.2",
        "Place,,,,4,,,3,,,2,,,1",
    ]


def test_the_terminals_table_ends_with_totals_places_and_the_winner():
    assert text_table(as_scorecard()).splitlines()[-3:] == [
        "Total   5.1   7.3    7.4   11.2",
        "Place     4     3      2      1",
        "First: Kabir",
    ]

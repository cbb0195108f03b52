from datetime import datetime

import pytest

from scorebook.files.dates import read_date
from scorebook.rules.phrase import Refusal
from tests.files.helpers import as_workbook, card, cards, long, refusal, with_column


def games_on(*dates):
    header, *_ = with_column(long(), "date", "")
    return [header, *(row for date in dates for row in with_column(long(), "date", date)[1:])]


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-24", "2026/3/24", "20260324", "2026-03-24T21:30:00+05:45", "२०२६-०३-२४"),
        *("24/03/2026", "3/24/2026", "24.03.26", "3/24/2026 9:30 PM", "46105", "46105.9"),
        *("24 March 2026", "Tuesday, March 24th, 2026", "24-Mar-26"),
        *("2082-12-10", "१० चैत २०८२", "2082 Chaitra 10", "२०८२/१२/१०"),
        *("२४ मार्च २०२६", "২৪শে মার্চ, ২০২৬", "૨૪ માર્ચ ૨૦૨૬"),
    ],
)
def test_a_date_has_many_spellings(text):
    assert read_date(text) == "2026-03-24"


@pytest.mark.parametrize(
    ("month", "number"),
    [("फरवरी", 2), ("फ़रवरी", 2), ("फेब्रुअरी", 2), ("सितम्बर", 9), ("सेप्टेम्बर", 9), ("জুলাই", 7)],
)
def test_months_are_known_in_our_languages_and_their_usual_spellings(month, number):
    assert read_date(f"3 {month} 2025") == f"2025-{number:02}-03"


@pytest.mark.parametrize(
    "text", ["soon", "March 2026", "2026-02-30", "2082-12-32", "3 March 2082", "2101-01-01"]
)
def test_what_is_no_date_of_ours_is_refused(text):
    with pytest.raises(Refusal, match="is not a date"):
        read_date(text)


def test_an_ambiguous_date_is_refused_with_both_readings():
    assert str(refusal(games_on("03/04/2026"))) == (
        "Row 2: “03/04/2026” could be 2026-04-03 or 2026-03-04."
    )


@pytest.mark.parametrize(("order", "date"), [("dmy", "2026-04-03"), ("mdy", "2026-03-04")])
def test_the_order_can_be_chosen(order, date):
    assert card(games_on("03/04/2026"), dates=order).date == date


def test_a_date_that_reads_the_same_both_ways_is_not_ambiguous():
    assert card(games_on("04/04/2026")).date == "2026-04-04"


def test_one_clear_date_settles_the_others():
    assert cards(games_on("03/04/2026", "25/04/2026"))[0].date == "2026-04-03"
    assert cards(games_on("03/04/2026", "04/25/2026"))[0].date == "2026-03-04"


def test_dates_that_disagree_on_the_order_settle_nothing():
    assert refusal(games_on("03/04/2026", "25/04/2026", "04/26/2026")).code == "ambiguous-date"


def test_a_clear_date_above_one_worksheet_settles_the_others():
    book = as_workbook(A=[["Date", "03/04/2026"], *long()], B=[["Date: 25/04/2026"], *long()])
    assert [each.date for each in cards(book)] == ["2026-04-03", "2026-04-25"]


def test_a_chosen_date_replaces_the_files():
    assert card(games_on("03/04/2026"), date="2026-12-25").date == "2026-12-25"


def test_a_workbooks_date_cell_is_never_ambiguous():
    assert card(as_workbook(Scores=games_on(datetime(2026, 3, 4, 21)))).date == "2026-03-04"


def test_a_game_that_runs_past_midnight_keeps_its_first_date():
    rows = games_on("2026-03-04")
    for row in rows[-4:]:
        row[-1] = "2026-03-05"
    assert card(rows).date == "2026-03-04"


def test_a_file_without_a_date_gives_none():
    assert card(long()).date == ""


def test_a_date_written_once_holds_for_the_games_below_it():
    rows = games_on("2026-03-04", "", "2026-03-09", "")
    assert [each.date[-2:] for each in cards(rows)] == ["04", "04", "09", "09"]

import pytest

from tests.files.helpers import (
    LAYOUTS,
    PLAYED,
    as_workbook,
    card,
    cards,
    each_cell,
    is_the_sample,
    long,
    long_with_preamble,
    notes,
    question,
    refusal,
    scores_only,
    tenths,
    two_row_header,
    wide,
    with_column,
)
from tests.samples import NAMES, ROUNDS, TENTHS

TIMES_TEN = [list(NAMES), *([tenths(*pair) for pair in round] for round in ROUNDS)]


@pytest.mark.parametrize("layout", [long, long_with_preamble, wide, two_row_header])
def test_a_layout_with_entries_gives_every_call_and_trick(layout):
    sheet = card(layout()).sheet
    assert sheet.record == PLAYED.record
    assert sheet.totals == TENTHS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_workbook_reads_like_a_csv_file(layout):
    assert is_the_sample(as_workbook(Scores=layout()))


def test_each_visible_worksheet_is_read_and_one_without_scores_is_mentioned():
    book = as_workbook(Menu=[["tea", "momo"]], Monday=long(), Friday=scores_only())
    assert [each.sheet.totals for each in cards(book)] == [TENTHS, TENTHS]
    assert notes(book) == ["The worksheet “Menu” has no scores and was left out."]


def test_a_refusal_names_the_worksheet():
    rows = long()
    rows[11][3] = None
    assert str(refusal(as_workbook(Friday=rows))).startswith("Worksheet “Friday”, row 12:")


def test_the_rows_above_the_header_give_the_title_and_the_length():
    rows = long_with_preamble()
    rows[1][1] = 7
    read = card(rows)
    assert (read.title, read.sheet.length, read.sheet.status) == ("Friday night", 7, "playing")


def test_guarded_negatives_are_numbers():
    assert is_the_sample(each_cell(wide(), lambda cell: cell.replace("-", "'-")))


def test_fields_may_stand_over_names():
    rows = [["", "Call", "", "", "", "Won"], ["Round", *NAMES, *NAMES]]
    rows += [[row[0], *row[1::2], *row[2::2]] for row in two_row_header()[2:]]
    assert card(rows).sheet.record == PLAYED.record


def test_scores_alone_are_kept_without_calls_or_tricks():
    sheet = card(scores_only()).sheet
    assert sheet.totals == TENTHS
    assert all(line.round.copied and not line.result.calls for line in sheet.lines)


def test_scores_written_times_ten_are_refused_until_someone_says_so():
    assert question(TIMES_TEN).answers[0].settings == (
        ("game", "callbreak"),
        ("scores", "times-ten"),
    )
    assert question(TIMES_TEN, game="callbreak").answers[0].settings == (("scores", "times-ten"),)
    assert is_the_sample(TIMES_TEN, scores="times-ten")
    assert refusal(scores_only(), scores="times-ten").code == "not-times-ten"


def test_twelve_tricks_are_refused():
    rows = long()
    rows[6][3] = 4
    assert str(refusal(rows)).startswith("Row 6: Round 2: The tricks add up to 12, not 13.")


def test_blank_tricks_are_refused():
    rows = long()
    rows[11][3] = ""
    assert str(refusal(rows)) == "Row 12: Round 3, Meena: The tricks are missing."


def test_a_score_that_disagrees_is_refused_unless_checking_is_off():
    rows = wide()
    rows[3][3] = "5.0"
    assert str(refusal(rows)) == (
        "Row 4: Round 3, Asha: The file gives 5.0 where these rules give 4.1. "
        "Other house rules may be meant."
    )
    assert is_the_sample(rows, scores="unchecked")


@pytest.mark.parametrize(
    ("layout", "row"), [(wide, 7), (long_with_preamble, 24), (long_with_preamble, 27)]
)
def test_totals_running_totals_and_standings_are_checked(layout, row):
    rows = layout()
    rows[row - 1][-1] = "9.9"
    assert question(rows).place.row == row


def test_chosen_rules_score_the_entries():
    assert card(long(), rules={"overtrick": "0"}).sheet.totals == (50, 70, 70, 110)


def test_an_unfinished_game_is_no_error():
    rows = long()
    for row in rows[-4:]:
        row[3] = ""
    sheet = card(rows).sheet
    assert (sheet.playing.number, sheet.totals) == (5, (101, 42, 54, 91))


def test_rounds_past_the_end_name_the_rule_that_would_take_them():
    rows = long() + [[6, *row[1:]] for row in long()[1:5]]
    assert "rounds=6" in str(refusal(rows))
    assert len(card(rows, rules={"rounds": "6"}).sheet.scored_lines) == 6


def test_the_columns_tell_which_game_it_is():
    sheet = card("round,player,hearts,queen\n1,A,3,yes\n1,B,10,\n1,C,0,no\n").sheet
    assert (sheet.game.name, sheet.totals) == ("hearts", (160, 100, 0))


@pytest.mark.parametrize(
    ("heading", "values"), [("game_id", "ab"), ("game", "12"), ("date", ["2026-1-1", "2026-1-2"])]
)
def test_an_id_a_number_or_a_date_tells_games_apart(heading, values):
    first, second = (with_column(long(), heading, value) for value in values)
    assert [each.sheet.totals for each in cards(first + second[1:])] == [TENTHS, TENTHS]


def test_games_may_be_numbered_afresh_each_evening():
    rows = with_column(wide(), "Game no", 1)
    first, second = (with_column(rows, "Date", day) for day in ("2026-01-01", "2026-01-08"))
    assert [each.date for each in cards(first + second[1:])] == ["2026-01-01", "2026-01-08"]


def test_without_a_round_column_each_game_counts_from_one():
    rows = [row[1:] for row in scores_only()]
    first, second = (with_column(rows, "game_id", id) for id in "ab")
    assert [each.sheet.totals for each in cards(first + second[1:])] == [TENTHS, TENTHS]


def test_a_round_that_is_given_twice_is_refused():
    assert "This is also in row 6." in str(refusal([*long(), long()[5]]))
    header, first, *rest = scores_only()
    assert "This is also in row 2." in str(refusal([header, first, first, *rest]))


def test_a_game_keeps_its_id_however_it_is_laid_out():
    reversed_rows = [long()[0], *long()[:0:-1]]
    assert len({card(rows).uid for rows in (long(), wide(), reversed_rows)}) == 1


def test_a_name_may_stand_over_any_column_of_its_group():
    top, *rest = two_row_header()
    assert is_the_sample([["", *top], *rest])


def test_a_row_with_no_round_says_so():
    header, first, *rest = long()
    assert "Row 2: The round's number is missing" in str(refusal([header, ["", *first[1:]], *rest]))

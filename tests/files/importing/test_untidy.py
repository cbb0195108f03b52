import random

import pytest

from tests.files.helpers import (
    LAYOUTS,
    as_text,
    by_answer,
    card,
    each_cell,
    is_the_sample,
    long,
    long_with_preamble,
    notes,
    question,
    refusal,
    renamed,
    scores_only,
    totals,
    two_row_header,
    wide,
    with_column,
)
from tests.samples import NAMES, TENTHS

every_layout = pytest.mark.parametrize("layout", LAYOUTS)


def numbers(rows, spell):
    return each_cell(rows, lambda cell: spell(cell) if cell[-1:].isdigit() else cell)


@every_layout
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("point", ".,")
def test_any_separator_goes_with_either_decimal_mark(layout, separator, point):
    rows = numbers(layout(), lambda cell: cell.replace(".", point))
    assert is_the_sample(as_text(rows, delimiter=separator))


def test_an_unquoted_decimal_comma_among_commas_is_refused():
    assert refusal(as_text(scores_only()).replace(".", ",")).code == "extra-cells"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_encoding_is_recognised(encoding):
    assert card(as_text(renamed(long(), "Zoë")).encode(encoding)).sheet.players[0] == "Zoë"


def test_one_letter_beyond_ascii_is_enough_to_show_unicode():
    assert totals("Name,R1,R2\nAnn,3,2\nBob,−5,1\n", game="points") == [{"Ann": 5, "Bob": -4}]


def test_text_in_another_encoding_is_asked_about():
    data = as_text(renamed(long(), "Аша")).encode("cp1251")
    assert "Аша" in by_answer(data)["--encoding cp1251"][0]


@pytest.mark.parametrize("encoding", ["nonsense", "rot13", "utf-16"])
def test_a_wrong_encoding_is_refused(encoding):
    assert refusal(b"round,player", encoding=encoding).code == "encoding"


def test_damaged_unicode_is_not_taken_for_another_encoding_in_silence():
    data = as_text([["Match", "खेल"], *renamed(long(), "आशा")]).encode() + b"\xff"
    assert question(data).code == "garbled"
    read = card(data, "--answer garbled=mend")
    assert (read.title, read.sheet.players[0]) == ("खेल", "आशा")
    assert refusal(b"\xef\xbb\xbf" + data).code == "encoding"


def test_a_name_lost_to_question_marks_is_asked_about():
    rows = renamed(long(), "???")
    assert "“???” looks garbled" in str(question(rows))
    assert is_the_sample(rows, "--name ???=Asha")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_line_end_will_do_and_the_last_needs_none(end):
    assert is_the_sample(as_text(wide(), lineterminator=end).rstrip())


@pytest.mark.parametrize(
    "header",
    [
        "ROUND,PLAYER,CALL,TRICKS",
        "Rd.,Name,Bid,Won",
        "Round No,Player Name,Called,Hands",
        "#,player_name,tricks_bid,tricksWon",
        "राउन्ड,नाम,कल,हात",
        "hand_id,player_name,predicted_tricks,Tricks Taken",
        "Hand Number,Name of Player,Number Bid,Number of Tricks",
        "handid,playerName,BID,tricks won",
        "Deal (No.),Person,Call?,Tricks actually won",
    ],
)
def test_a_heading_is_read_by_its_telling_word_in_any_case(header):
    assert is_the_sample([header.split(","), *long()[1:]])


@pytest.mark.parametrize("form", ["{name} {part}", "{part}_{name}", "{name} ({part})"])
def test_a_heading_may_join_name_and_field_in_several_ways(form):
    header = [form.format(name=name, part=part) for name in NAMES for part in ("bid", "won")]
    assert is_the_sample([["Round", *header], *two_row_header()[2:]])


def test_columns_come_in_any_order():
    assert is_the_sample([row[::-1] for row in long()])


def test_rows_come_in_any_order_and_a_seat_column_settles_the_seating():
    header, *rows = long()
    random.Random(1).shuffle(rows)
    sheet = card([header, *rows]).sheet
    assert sheet.players == tuple(dict.fromkeys(row[1] for row in rows))
    assert dict(zip(sheet.players, sheet.totals, strict=True)) == dict(
        zip(NAMES, TENTHS, strict=True)
    )
    assert is_the_sample([[*header, "seat"], *([*row, NAMES.index(row[1]) + 1] for row in rows)])


@every_layout
@pytest.mark.parametrize("above", ["sep=,\n", "Dashain cards\n\n", "# exported, by hand\n,,,\n"])
def test_titles_and_hints_above_the_header_are_passed_over(layout, above):
    assert is_the_sample(above + as_text(layout()))


@every_layout
@pytest.mark.parametrize("blank", [[], ["", " "], ["-", "-"]])
def test_blank_rows_are_passed_over(layout, blank):
    rows = layout()
    start = 2 if layout is two_row_header else 1
    assert is_the_sample(rows[:start] + [each for row in rows[start:] for each in (blank, row)])


def test_a_row_of_totals_is_not_a_round():
    totals = ["5.1", "7.3", "7.4", "11.2"]
    assert is_the_sample([*long(), ["Total", "", 58, 65]])
    assert is_the_sample([*scores_only(), ["जम्मा", *totals]])
    assert is_the_sample([*scores_only(), ["", *totals]])
    assert is_the_sample([*(row[1:] for row in scores_only()), totals], "--answer sums=totals")


def test_a_row_of_totals_may_add_up_the_round_numbers_too():
    rows = [[row[-1], *row[:-1]] for row in with_column(long(), "date", "2026-03-04")]
    assert is_the_sample([*rows, ["Total", 60, "", 58, 65]])


@pytest.mark.parametrize(
    "labels",
    ["Round 1,Round 2,Round 3,Round 4,Round 5", "R1,R2,R3,R4,R5", "1st,2nd,third,Four,5 of 5"],
)
def test_rounds_may_be_labelled_with_words(labels):
    header, *rows = long()
    assert is_the_sample([header, *([labels.split(",")[row[0] - 1], *row[1:]] for row in rows)])


def test_a_round_number_may_be_merged_down_its_rows():
    header, *rows = long()
    assert is_the_sample(
        [header, *([row[0] if row[1] == "Asha" else "", *row[1:]] for row in rows)]
    )


@pytest.mark.parametrize("layout", [long, two_row_header])
@pytest.mark.parametrize("label", ["Final", "last"])
def test_a_last_round_without_a_number_is_asked_about(layout, label):
    rows = [[label if row[0] == 5 else row[0], *row[1:]] for row in layout()]
    assert f"no round’s number: {label}," in str(question(rows))
    assert is_the_sample(rows, f"--answer row:{label}=round")


@pytest.mark.parametrize(("layout", "label"), [(long, "oops"), (scores_only, "#DIV/0!")])
def test_a_first_row_without_a_number_is_refused_at_that_row(layout, label):
    rows = layout()
    rows[1][0] = label
    assert str(question(rows)).startswith(f"Row 2: It has numbers, but no round’s number: {label},")


def test_a_header_may_be_repeated_even_with_its_columns_moved():
    rows = scores_only()
    assert is_the_sample([*rows[:3], [cell.upper() for cell in rows[0]], *rows[3:]])
    assert is_the_sample([*rows[:3], *([row[0], *row[:0:-1]] for row in (rows[0], *rows[3:]))])


@every_layout
def test_stray_spaces_and_invisible_marks_are_dropped(layout):
    assert is_the_sample(each_cell(layout(), lambda cell: f" \u200b{cell}\x07\xa0"))


@every_layout
@pytest.mark.parametrize(
    "spell",
    [
        lambda cell: f"{float(cell):.2f}",
        lambda cell: f"{float(cell):.17f}",
        lambda cell: f"{float(cell):.2E}",
        lambda cell: cell.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
        lambda cell: cell.translate(str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")),
        lambda cell: cell.replace("-", "−"),
        lambda cell: f"({cell[1:]})" if "-" in cell else cell,
        lambda cell: f"{cell[1:]}-" if "-" in cell else cell,
        lambda cell: f'="{cell}"',
    ],
)
def test_a_number_may_be_spelled_in_many_ways(layout, spell):
    assert is_the_sample(numbers(layout(), spell))


def test_half_a_trick_is_refused():
    rows = long()
    rows[1][3] = "3.5"
    assert str(refusal(rows)).startswith("Row 2: Round 1, Asha: Tricks cannot be “3.5”.")


def test_a_name_in_another_case_is_the_same_player():
    rows = long()
    rows[5][1] = "ASHA"
    assert is_the_sample(rows)


def test_a_misspelt_name_is_pointed_out():
    rows = long()
    rows[5][1] = "Aasha"
    assert str(refusal(rows)).startswith("Row 6: “Aasha” and “Asha” are never in the same round.")


@every_layout
@pytest.mark.parametrize("name", ["कुल बहादुर", "Player 1", "Jack", "Queen", "Win", "Day"])
def test_a_name_may_look_like_a_total_a_round_or_a_heading(layout, name):
    sheet = card(renamed(layout(), name)).sheet
    assert (sheet.players[0], sheet.totals) == (name, TENTHS)


@pytest.mark.parametrize("layout", [long, scores_only])
def test_a_column_that_means_nothing_here_is_left_out_and_mentioned(layout):
    rows = with_column(layout(), "Venue", "roof")
    assert is_the_sample(rows)
    assert notes(rows) == ["These columns were left out: Venue."]


def test_a_heading_in_its_own_name_wins_over_a_synonym():
    rows = with_column(with_column(long(), "Day", "Wednesday"), "Date", "2026-03-04")
    assert card(rows).date == "2026-03-04"


def test_two_columns_of_one_entry_are_refused():
    assert "“tricks” and “won” mean the same" in str(refusal(with_column(long(), "won", 1)))


def test_a_quotation_mark_left_open_is_refused_at_its_row():
    text = as_text(long_with_preamble()).replace("3,Ravi", '3,"Ravi')
    assert str(refusal(text)).startswith("Row 14 has a quotation mark that is never closed")

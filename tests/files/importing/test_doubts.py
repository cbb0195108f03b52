"""Sheets that do not say where a game ends, what a row is, or which rows are totals."""

import pytest

from scorebook.files.importing.options import RowKind, ScoreMode
from tests.files.helpers import as_workbook, cards, notes, refusal, totals, warnings

NAMES = "Ann,Bob,Cy\n"
ROUNDS = "10,40,5\n30,0,25\n5,15,20\n"
NUMBERED = "Round,Ann,Bob,Cy\n1,10,40,5\n2,30,0,25\n3,5,15,20\n"
FIRST = {"Ann": 45, "Bob": 55, "Cy": 50}
SECOND = {"Ann": 11, "Bob": 9, "Cy": 4}


def warned_rows(sheet, words):
    return [each.partition(":")[0] for each in warnings(sheet, game="points") if words in each]


@pytest.mark.parametrize(
    ("body", "rows"),
    [
        (ROUNDS, []),
        (ROUNDS + "45,55,51", ["Row 5"]),
        (ROUNDS + "45,55,50\n3,1,2", ["Row 5"]),
        ("45,55,50\n" + ROUNDS, ["Row 2"]),
        ("10,40,5\n30,0,25\n40,40,30\n5,15,20\n45,55,50", ["Row 4", "Row 6"]),
    ],
)
def test_a_round_that_looks_like_a_total_is_named(body, rows):
    assert warned_rows(NAMES + body, "looks like a total") == rows


@pytest.mark.parametrize(
    ("sheet", "rows"),
    [
        (NAMES + ROUNDS + "\n9,1,3\n2,8,1", ["Row 6"]),
        (NAMES + ROUNDS.replace("\n", "\n\n"), []),
        ("Name,R1,R2\nAnn,10,3\nBob,4,9\n\nCy,1,9\nDi,7,2", ["Row 5"]),
    ],
)
def test_a_break_in_rows_with_no_round_numbers_is_named(sheet, rows):
    assert warned_rows(sheet, "part of the game above") == rows


@pytest.mark.parametrize(
    "sheet",
    [
        f"Game 1\n{NAMES}{ROUNDS}Game 2\n9,1,3\n2,8,1",
        f"Game 1\n{NAMES}{ROUNDS}Game 2\n{NAMES}9,1,3\n2,8,1",
        f"Date: 4 Jan 2025\n{NUMBERED}Date: 11 Jan 2025\n4,9,1,3\n5,2,8,1",
        f"{NUMBERED}Game 1 total,45,55,50\n1,9,1,3\n2,2,8,1",
        f"Match,{NAMES}Noon,10,40,5\n,30,0,25\n,5,15,20\nNight,9,1,3\nNight,2,8,1",
        f",,{NAMES},R1,10,40,5\n,R2,30,0,25\n,R3,5,15,20\n,R1,9,1,3\n,R2,2,8,1",
    ],
)
def test_ways_to_begin_a_second_game(sheet):
    assert totals(sheet, game="points") == [FIRST, SECOND]


@pytest.mark.parametrize(
    "sheet",
    [
        f"{NAMES}{ROUNDS}45,55,51,Total",
        f",,{NAMES},,10,40,5\n,,30,0,25\n,,5,15,20\n,Total,45,55,51",
        f"{NUMBERED}Total,45,55,50\nWins (out of 3),1,1,1",
        "Name,R1,R2\nAnn,10,30\nBob,40,0\nCy,5,25\n\nName,R3\nAnn,5\nBob,15\nCy,20",
    ],
)
def test_one_game_with_more_below_it(sheet):
    assert totals(sheet, game="points") == [FIRST]


def test_a_number_in_a_remark_is_no_round():
    sheet = NUMBERED + "Last 4 avg,15,18,16"
    assert "“Last 4 avg” is not a round's number" in str(refusal(sheet, game="points"))
    assert totals(NUMBERED.replace("\n3,", "\nLast round (3),"), game="points") == [FIRST]


@pytest.mark.parametrize(
    ("corner", "labels"),
    [
        ("Game", ("1", "2")),
        ("", ("Game 1", "Game 2")),
        ("When", ("1 Jan", "2 Jan")),
        ("Month", ("January", "February")),
        ("Date", ("2025-01-04", "2025-01-04")),
    ],
)
def test_rows_of_points_that_are_not_labelled_as_rounds_are_asked_about(corner, labels):
    sheet = "{},Ann,Bob\n{},10,4\n{},3,9\n".format(corner, *labels)
    assert refusal(sheet, game="points").code == "rows"
    assert totals(sheet, game="points", rows=RowKind.ROUNDS) == [{"Ann": 13, "Bob": 13}]
    games = totals(sheet, game="points", rows=RowKind.GAMES)
    assert games == [{"Ann": 10, "Bob": 4}, {"Ann": 3, "Bob": 9}]


def test_games_that_are_numbered_afresh_each_day_keep_their_order():
    sheet = "Date,Game,Ann,Bob\n2025-01-04,1,10,0\n2025-01-04,2,7,0\n2025-01-11,1,3,0\n"
    assert [game["Ann"] for game in totals(sheet, game="points", rows=RowKind.GAMES)] == [10, 7, 3]


def test_two_kinds_of_game_on_one_date_are_two_games():
    sheet = "Date,Game,Ann,Bob\n2025-01-04,Rummy,10,4\n2025-01-04,Uno,3,9\n"
    assert [(each.title, each.sheet.totals) for each in cards(sheet)] == [
        ("Rummy", (100, 40)),
        ("Uno", (30, 90)),
    ]


@pytest.mark.parametrize("word", ["Game", "Week"])
def test_games_across_the_top_are_said_to_be_read_as_rounds(word):
    sheet = f"Name,{word} 1,{word} 2\nAnn,10,3\nBob,4,9\n"
    (warning,) = warnings(sheet, game="points", rows=RowKind.PLAYERS)
    assert "read as rounds of one game" in warning


@pytest.mark.parametrize(
    ("sheet", "is_warned"),
    [
        ("Round,Ann,Bob,,Cy,Di\n1,10,5,,7,3\n2,4,20,,9,1\n", True),
        ("Game 1,,,Game 2\nAnn,Bob,,Cy,Di\n10,5,,7,3\n4,20,,9,1\n", True),
        ("Round,Ann,,Bob,,Cy,,Di\n1,10,,5,,7,,3\n2,4,,20,,9,,1\n", False),
    ],
)
def test_players_who_may_be_a_second_game_beside_the_first_are_named(sheet, is_warned):
    said = [each for each in warnings(sheet, game="points") if "from “Cy” on stand apart" in each]
    assert len(said) == is_warned


def test_a_second_column_of_rounds_is_never_a_player():
    sheet = "Round,Ann,Bob,Round,Cy,Di\n1,10,5,1,7,3\n2,4,20,2,9,1\n"
    assert "“A” and “D” mean the same" in str(refusal(sheet, game="points"))
    (warning,) = warnings(sheet, game="points", columns={"D": "ignore"})
    assert "from “Cy” on stand apart" in warning


def test_rounds_go_on_below_a_summary():
    sheet = NUMBERED.replace("\n3,", "\n\nPlayer,Total\nAnn,40\nBob,40\nCy,30\n\n3,")
    assert totals(sheet, game="points") == [FIRST]
    assert warnings(sheet, game="points") == ["Taken for a summary of the rounds above: row 5–8."]


def test_a_worksheet_of_standings_is_no_game():
    rounds, standings = (
        [["Round", "Ann", "Bob"], [1, 10, 4]],
        [["Player", "Total"], ["Ann", 10], ["Bob", 4]],
    )
    book = as_workbook(May=rounds, Standings=standings)
    assert totals(book, game="points") == [{"Ann": 10, "Bob": 4}]
    assert "“Standings” was taken for a summary" in warnings(book, game="points")[0]
    assert len(totals(as_workbook(Standings=standings), game="points")) == 1


def test_points_are_always_said_to_be_read_as_each_rounds():
    told = "The cells were read as each round’s scores, not as running totals."
    assert (notes(NUMBERED, game="points"), warnings(NUMBERED, game="points")) == ([told], [])
    wandering = "Round,Ann,Bob\n1,10,-10\n2,25,-25\n3,20,-20\n4,35,-35\n5,45,-45\n6,40,-40\n"
    assert warnings(wandering, game="points") == [f"Row 2: {told}"]


@pytest.mark.parametrize("sign", [1, -1])
def test_points_that_never_turn_back_are_asked_about(sign):
    rows = [
        ["Round", "Ann", "Bob"],
        [1, 0, 4 * sign],
        [2, 3 * sign, 4 * sign],
        [3, 5 * sign, 9 * sign],
    ]
    assert refusal(rows, game="points").code == "running"
    assert totals(rows, game="points", scores=ScoreMode.RUNNING) == [
        {"Ann": 5 * sign, "Bob": 9 * sign}
    ]


def test_a_lone_column_of_totals_is_said_to_be_read_as_running():
    sheet = "Round,Player,Total\n1,Ann,10\n1,Bob,4\n2,Ann,3\n2,Bob,9\n"
    assert warned_rows(sheet, "running totals") == ["Row 2"]
    assert warnings(sheet.replace("Total", "Running total"), game="points") == []
    assert totals(sheet, game="points", columns={"Total": "score"}) == [{"Ann": 13, "Bob": 13}]


def test_a_last_round_that_lacks_a_score_is_named():
    assert warned_rows(NUMBERED + "4,7,,2", "does not count") == ["Row 5"]


def test_bonuses_beside_scores_alone_are_said_to_add_nothing():
    sheet = "Round,Player,Score,Adjustment\n1,Ann,10,5\n1,Bob,4,\n"
    assert totals(sheet, game="points") == [{"Ann": 10, "Bob": 4}]
    assert "in the scores already" in warnings(sheet, game="points")[0]


@pytest.mark.parametrize(
    ("sheet", "roles"),
    [
        ("Round,Ann,Total,Bob,Total\n1,10,10,4,4\n2,3,13,9,13\n", {"C": "total", "E": "total"}),
        ("Name,R1,R2,Bonus\nAnn,10,1,2\nBob,4,9,0\n", {"Bonus": "score"}),
    ],
)
def test_a_chosen_role_finds_its_player_or_round(sheet, roles):
    assert totals(sheet, game="points", columns=roles) == [{"Ann": 13, "Bob": 13}]
    assert warnings(sheet, game="points", columns=roles) == []


@pytest.mark.parametrize("line", [",Date:,4 Jan 2025", "Date,4 Jan 2025,at Gran's"])
def test_a_date_line_may_be_indented_or_say_more(line):
    assert cards(f"{line}\n{NUMBERED}", game="points")[0].date == "2025-01-04"


def test_a_trump_column_does_not_make_a_wide_sheet_long():
    rows = "".join(f"{game},{n},{9 * n},4,spades,A\n" for game in "ab" for n in (1, 2))
    sheet = "game_id,Round,Ann,Bob,Trump,Table\n" + rows
    assert totals(sheet, game="points", columns={"Trump": "ignore"}) == [{"Ann": 27, "Bob": 8}] * 2


HEADER = ["Round", "Ann", "Bob"]


@pytest.mark.parametrize("unread", [[[1, 3, 9], [2, 8, 1]], [HEADER, [1, "=1+2", "=4+5"]]])
def test_a_worksheet_of_numbers_that_is_left_out_gets_a_warning(unread):
    (warning,) = warnings(as_workbook(May=[HEADER, [1, 10, 4]], June=unread), game="points")
    assert warning.startswith("The worksheet “June” was left out.")


@pytest.mark.parametrize(
    ("rows", "cell"),
    [([HEADER, [1, "=1+2", "=4+5"]], "B2"), ([[*HEADER, "=Z1"], [1, 10, 4, 7]], "D1")],
)
def test_formulas_that_hide_the_header_are_named_as_the_cause(rows, cell):
    assert f"formula in {cell} was never" in str(refusal(as_workbook(May=rows), game="points"))

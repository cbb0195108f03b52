"""Sheets that do not say where a game ends, what a row is, or which rows are totals."""

import pytest

from tests.files.helpers import as_workbook, by_answer, cards, notes, question, refusal, totals

NAMES = "Ann,Bob,Cy\n"
ROUNDS = "10,40,5\n30,0,25\n5,15,20\n"
NUMBERED = "Round,Ann,Bob,Cy\n1,10,40,5\n2,30,0,25\n3,5,15,20\n"
FIRST = {"Ann": 45, "Bob": 55, "Cy": 50}
SECOND = {"Ann": 11, "Bob": 9, "Cy": 4}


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
        f"{NAMES}{ROUNDS}45,55,50,Total",
        f",,{NAMES},,10,40,5\n,,30,0,25\n,,5,15,20\n,Total,45,55,50",
        f"{NUMBERED}Total,45,55,50\nPlace,3,1,2\nWhat a night",
        f"{NUMBERED}\nPlayer,Total\nAnn,45\nBob,55\nCy,50",
        NUMBERED.replace("\n3,", "\nLast round (3),"),
        "Name,R1,R2\nAnn,10,30\nBob,40,0\nCy,5,25\n\nName,R3\nAnn,5\nBob,15\nCy,20",
    ],
)
def test_one_game_with_more_below_it(sheet):
    assert totals(sheet, game="points") == [FIRST]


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
    assert totals(sheet, game="points", rows="rounds") == [{"Ann": 13, "Bob": 13}]
    games = totals(sheet, game="points", rows="games")
    assert games == [{"Ann": 10, "Bob": 4}, {"Ann": 3, "Bob": 9}]


def test_games_that_are_numbered_afresh_each_day_keep_their_order():
    sheet = "Date,Game,Ann,Bob\n2025-01-04,1,10,0\n2025-01-04,2,7,0\n2025-01-11,1,3,0\n"
    assert [game["Ann"] for game in totals(sheet, game="points", rows="games")] == [10, 7, 3]


def test_rounds_go_on_below_a_summary():
    sheet = NUMBERED.replace("\n3,", "\n\nPlayer,Total\nAnn,40\nBob,40\nCy,30\n\n3,")
    assert list(by_answer(sheet, game="points").values()) == [[FIRST]]


@pytest.mark.parametrize("sign", [1, -1])
def test_points_that_never_turn_back_are_asked_about(sign):
    rows = [
        ["Round", "Ann", "Bob"],
        [1, 0, 4 * sign],
        [2, 3 * sign, 4 * sign],
        [3, 5 * sign, 9 * sign],
    ]
    assert refusal(rows, game="points").code == "running"
    assert totals(rows, game="points", scores="running") == [{"Ann": 5 * sign, "Bob": 9 * sign}]


@pytest.mark.parametrize(
    ("sheet", "roles"),
    [
        ("Round,Ann,Total,Bob,Total\n1,10,10,4,4\n2,3,13,9,13\n", {"C": "total", "E": "total"}),
        ("Name,R1,R2,Bonus\nAnn,10,1,2\nBob,4,9,0\n", {"Bonus": "score"}),
    ],
)
def test_a_chosen_role_finds_its_player_or_round(sheet, roles):
    assert totals(sheet, game="points", columns=roles) == [{"Ann": 13, "Bob": 13}]


@pytest.mark.parametrize("line", [",Date:,4 Jan 2025", "Date,4 Jan 2025,at Gran's"])
def test_a_date_line_may_be_indented_or_say_more(line):
    assert cards(f"{line}\n{NUMBERED}", game="points")[0].date == "2025-01-04"


def test_a_trump_column_does_not_make_a_wide_sheet_long():
    rows = "".join(f"{game},{n},{9 * n},4,spades,A\n" for game in "ab" for n in (1, 2))
    sheet = "game_id,Round,Ann,Bob,Trump,Table\n" + rows
    assert totals(sheet, game="points", columns={"Trump": "ignore"}) == [{"Ann": 27, "Bob": 8}] * 2


HEADER = ["Round", "Ann", "Bob"]


@pytest.mark.parametrize(
    ("rows", "cell"),
    [([HEADER, [1, "=1+2", "=4+5"]], "B2"), ([[*HEADER, "=Z1"], [1, 10, 4, 7]], "D1")],
)
def test_formulas_that_hide_the_header_are_named_as_the_cause(rows, cell):
    assert f"formula in {cell} was never" in str(refusal(as_workbook(May=rows), game="points"))


def points(*numbers, names=("Ann", "Bob", "Cy")):
    return dict(zip(names, numbers, strict=False))


TWO_TABLES = "Round,Ann,Bob,,Cy,Di\n1,10,5,,7,3\n2,4,20,,9,1\n"
# A sheet of points, and what each answer to its question gives.
QUESTIONS = {
    "an unmarked last row that adds up": (
        NAMES + ROUNDS + "45,55,50",
        {"--answer sums=totals": [FIRST], "--answer sums=round": [points(90, 110, 100)]},
    ),
    "a row that nearly adds up": (
        NAMES + ROUNDS + "45,55,51",
        {"--answer sum:5=totals": [FIRST], "--answer sum:5=round": [points(90, 110, 101)]},
    ),
    "totals on top": (
        NAMES + "45,55,50\n" + ROUNDS,
        {"--answer sum:2=totals": [FIRST], "--answer sum:2=round": [points(90, 110, 100)]},
    ),
    "a gap": (
        NAMES + ROUNDS + "\n9,1,3\n2,8,1",
        {
            "--answer gaps=same-game": [points(56, 64, 54)],
            "--answer gaps=new-game": [FIRST, SECOND],
        },
    ),
    "a row with another label": (
        NUMBERED + "Bonus,1,2,3",
        {"--answer row:Bonus=skip": [FIRST], "--answer row:Bonus=round": [points(46, 57, 53)]},
    ),
    "a last round with no number": (
        NUMBERED + ",1,2,3",
        {
            "--answer row:unnumbered=skip": [FIRST],
            "--answer row:unnumbered=round": [points(46, 57, 53)],
        },
    ),
    "a row between numbered rounds": (
        NUMBERED.replace("\n3,", "\nBonus,1,2,3\n3,"),
        {"--answer row:Bonus=skip": [FIRST], "--answer row:Bonus=round": [points(46, 57, 53)]},
    ),
    "a column whose letter is a name": (
        "Round,C,,D\n1,10,25,5\n2,30,0,15\n",
        {
            "--column 'column C=ignore'": [{"C": 40, "D": 20}],
            "--column 'column C=player-score'": [{"C": 40, "column C": 25, "D": 20}],
        },
    ),
    "a countdown": (
        "Round,Ann,Bob\n1,501,501\n2,441,456\n",
        {"--scores rounds": [points(942, 957)], "--scores running": [points(441, 456)]},
    ),
    "a column of broken formulas": (
        "Round,Ann,Bob,Cy\n1,7,2,#REF!\n2,1,5,#REF!\n",
        {"--column Cy=ignore": [points(8, 7)]},
    ),
    "a wrong total": (NUMBERED + "Total,45,55,51", {"--answer wrong-totals=rounds": [FIRST]}),
    "games across the top": (
        "Name,Game 1,Game 2\nAnn,10,3\nBob,4,9\n",
        {
            "--answer columns=rounds": [points(13, 13)],
            "--answer columns=games": [points(10, 4), points(3, 9)],
        },
    ),
    "tables side by side": (
        TWO_TABLES,
        {
            "--answer apart=same-game": [{"Ann": 14, "Bob": 25, "Cy": 16, "Di": 4}],
            "--answer apart=new-game": [points(14, 25), {"Cy": 16, "Di": 4}],
        },
    ),
    "a title that says running": (
        "Flush - running totals\nRound,Ann,Bob\n1,5,-5\n2,-13,13\n",
        {"--scores rounds": [points(-8, 8)], "--scores running": [points(-13, 13)]},
    ),
    "totals that wander": (
        "Round,Ann,Bob\n1,10,-10\n2,25,-25\n3,20,-20\n4,35,-35\n5,45,-45\n6,40,-40\n",
        {"--scores rounds": [points(175, -175)], "--scores running": [points(40, -40)]},
    ),
    "a lone column of totals": (
        "Round,Player,Total\n1,Ann,10\n1,Bob,4\n2,Ann,3\n2,Bob,9\n",
        {"--scores rounds": [points(13, 13)], "--scores running": [points(3, 9)]},
    ),
    "games that run on from each other": (
        "Date,Ann,Bob,Cy\n2025-01-04,9,4,1\n2025-01-11,12,10,3\n2025-01-18,20,11,8\n",
        {
            "--scores rounds": [points(9, 4, 1), points(12, 10, 3), points(20, 11, 8)],
            "--scores running": [points(9, 4, 1), points(3, 6, 2), points(8, 1, 5)],
        },
    ),
    "a dash for the winner": (
        "Round,Ann,Bob\n1,-,20\n2,80,-\n3,5,7\n",
        {"--answer blanks=zero": [points(85, 27)]},
    ),
    "a last round that lacks a score": (
        NUMBERED + "4,7,,2",
        {
            "--answer blanks=zero": [points(52, 55, 52)],
            "--answer blanks=out": [points(52, 55, 52)],
            "--answer blanks=unfinished": [FIRST],
        },
    ),
    "bonuses beside the scores": (
        "Round,Player,Score,Adjustment\n1,Ann,10,5\n1,Bob,4,\n",
        {
            "--answer adjustments=included": [points(10, 4)],
            "--answer adjustments=extra": [points(15, 4)],
        },
    ),
    "a point that may mark thousands": (
        "Round;Ann;Bob\n1;980;1.200\n",
        {
            "--answer points=thousands": [points(980, 1200)],
            "--answer points=decimal": [points(980, 1.2)],
        },
    ),
    "a column beside others that balance": (
        "Round,Ann,Bob,Cy\n1,7,-7,20\n2,-15,15,31\n",
        {"--column Cy=ignore": [points(-8, 8)], "--column Cy=player-score": [points(-8, 8, 51)]},
    ),
    "a column of errors": (
        "Round,Ann,Bob,Cy\n1,7,2,#N/A\n2,1,5,#N/A\n",
        {"--column Cy=ignore": [points(8, 7)]},
    ),
    "a row that may be no player": (
        "Name,R1,R2\nAnn,10,3\nBob,4,9\nAverage,7,6\n",
        {
            "--answer player:Average=no": [points(13, 13)],
            "--answer player:Average=yes": [{"Ann": 13, "Bob": 13, "Average": 13}],
        },
    ),
    "a misspelt name": (
        "Round,Player,Score\n1,Ann,1\n1,Bob,4\n2,Anne,3\n2,Bob,0\n3,Ann,2\n3,Bob,1\n",
        {"--name Anne=Ann": [points(6, 5)]},
    ),
    "a garbled name": (
        "Round,ZoÃ«,Bob\n1,10,4\n",
        {
            "--answer garbled=mend": [{"Zoë": 10, "Bob": 4}],
            "--answer garbled=keep": [{"ZoÃ«": 10, "Bob": 4}],
        },
    ),
}


@pytest.mark.parametrize("kind", QUESTIONS)
def test_each_answer_gives_its_own_reading(kind):
    sheet, expected = QUESTIONS[kind]
    assert by_answer(sheet, game="points") == expected


@pytest.mark.parametrize(
    "sheet",
    [
        NAMES + ROUNDS.replace("\n", "\n\n"),
        "Round,Ann,,Bob,,Cy\n1,10,,40,,5\n2,30,,0,,25\n3,5,,15,,20\n",
        "Round,Ann,Bob,Cy,Total\n1,10,40,5,55\n2,30,0,25,55\n3,5,15,20,40\n",
        "Round,Player,Running total\n1,Ann,50\n1,Bob,5\n1,Cy,0\n2,Ann,45\n2,Bob,55\n2,Cy,50\n",
    ],
)
def test_a_plain_sheet_raises_no_question(sheet):
    assert totals(sheet, game="points") == [FIRST]


def test_scores_that_do_not_fit_call_break_ask_for_the_game_before_anything_else():
    sheet = "Round,Ann,Bob,Cy\n1,-,30,40\n2,90,-,20\n"
    assert question(sheet).code == "which-game"
    assert "times-ten" not in str([each.settings for each in question(sheet).answers])
    assert question("Ann,Bob\n3,4\n5,1\n").code == "which-game"
    assert question("Date,Ann,Bob,Cy\n2025-01-04,90,4,61\n2025-01-05,3,70,9").code == "which-game"


def test_each_game_that_we_do_not_know_is_asked_which_way_it_is_won():
    sheet = "Date,Game,Ann,Bob\n2025-01-04,Rummy,10,4\n2025-01-04,Uno,3,9\n"
    assert "“Uno”" in str(question(sheet, "--answer wins:Rummy=lowest"))
    flags = "--answer wins:rummy=lowest --answer wins:Uno=highest --name Uno=UNO!"
    games = [(each.game_name, each.sheet.places) for each in cards(sheet, flags)]
    assert games == [("Rummy", (2, 1)), ("UNO!", (2, 1))]


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Ann,Bob,Stake\n1,9,4,20\n2,1,2,\n",
        "Round,Player,Score,Stake\n1,Ann,9,20\n1,Bob,4,20\n",
    ],
)
def test_a_stake_column_can_be_read_as_the_stake(sheet):
    assert question(sheet, game="points").answers[0].settings == (("column", "Stake=stake"),)
    (read,) = cards(sheet, "--game points --column Stake=stake")
    assert (read.sheet.players, read.sheet.record.rules.stake) == (("Ann", "Bob"), 2000)


@pytest.mark.parametrize(
    "header", ["Player A,Player B,A Score,B Score", "Player 1,Player 2,Score 1,Score 2"]
)
def test_seats_may_be_named_in_each_row(header):
    sheet = f"Date,{header}\n2025-01-04,Ann,Bob,10,40\n2025-01-05,Cy,Ann,7,3\n"
    assert totals(sheet, game="points") == [points(10, 40), {"Cy": 7, "Ann": 3}]


def test_a_column_of_words_that_starts_late_is_no_player():
    rounds = "".join(f"{n},{n % 3},{n % 2},{'Ann' * (n > 80)}\n" for n in range(1, 91))
    assert totals("Round,Ann,Bob,Went out\n" + rounds, game="points") == [points(90, 45)]


def test_a_play_with_no_scores_is_left_out_with_a_note():
    sheet = "game_id,player,score\na,Ann,\na,Bob,\nb,Ann,6\nb,Bob,7\n"
    assert totals(sheet, game="points") == [points(6, 7)]
    assert "Row 2: This game has no scores, and was left out." in notes(sheet, game="points")


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Standings", [["Player", "Total"], ["Ann", 10], ["Bob", 4]]),
        ("June", [[1, 3, 9], [2, 8, 1]]),
        ("June", [HEADER, [1, "=1+2", "=4+5"]]),
    ],
)
def test_a_worksheet_of_numbers_is_left_out_only_if_someone_says_so(name, rows):
    book = as_workbook(May=[HEADER, [1, 10, 4]], **{name: rows})
    assert by_answer(book, game="points")[f"--answer sheet:{name}=skip"] == [points(10, 4)]


def test_someone_with_only_dashes_and_a_total_may_have_won_every_round():
    sheet = "Round,Ann,Bob,Cy\n1,-,25,30\n2,-,10,2\nTotal,0,35,32\n"
    assert question(sheet, game="points").code == "absent"
    assert totals(sheet, "--game points --answer absent=zero --answer blanks=zero") == [
        points(0, 35, 32)
    ]


@pytest.mark.parametrize("line", ["Date,2025-03-08,at Bob's", "Game 2 - 2025-03-08"])
def test_a_later_date_line_may_say_more(line):
    found = cards(f"Date: 2025-03-01\n{NUMBERED}{line}\n1,9,1,3\n", game="points")
    assert [each.date for each in found] == ["2025-03-01", "2025-03-08"]


def test_other_people_in_the_named_seats_are_another_game():
    sheet = "Date,Player A,Player B,A score,B score\n2025-01-04,Ann,Bob,10,5\n2025-01-04,Cy,Bob,3,8"
    assert totals(sheet, game="points") == [points(10, 5), {"Cy": 3, "Bob": 8}]

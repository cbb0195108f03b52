"""Sheets that could be read in more ways than one."""

import pytest

from tests.files.helpers import (
    as_workbook,
    by_answer,
    card,
    cards,
    each_cell,
    is_the_sample,
    long,
    notes,
    question,
    refusal,
    renamed,
    scores_only,
    totals,
    wide,
    with_column,
)
from tests.samples import NAMES, TENTHS

HEARTS = "A1,B1,C1,D1\n"


def with_cells(rows, heading, cells):
    return [[*row, cell] for row, cell in zip(rows, [heading, *cells], strict=True)]


def test_a_column_that_could_be_a_players_or_not_is_asked_about():
    rows = renamed(scores_only(), "Money")
    assert "“Money” could be a player’s scores, or something else" in str(refusal(rows))
    assert card(rows, columns={"money": "player-score"}).sheet.totals == TENTHS
    assert len(card(rows, game="points", columns={"Money": "ignore"}).sheet.players) == 3


def test_a_column_that_counts_up_under_an_unknown_heading_is_asked_about():
    rows = [["Baazi", *NAMES], *scores_only()[1:]]
    assert refusal(rows).code == "column"
    assert is_the_sample(rows, columns={"Baazi": "round"})


def test_beside_calls_and_tricks_only_a_column_that_could_move_scores_is_asked_about():
    assert notes(with_column(long(), "Bags", 2)) == ["These columns were left out: Bags."]
    rows = with_cells(long(), "Penalty", [""] * 19 + [-5])
    assert by_answer(rows)["--column Penalty=adjustment"][0]["Kabir"] == 6.2


def test_a_heading_that_we_do_not_know_can_be_given_to_its_player():
    rows = each_cell(wide(), lambda cell: cell.replace(" bid", " said"))
    assert is_the_sample(rows, columns={f"{name} said": "call" for name in NAMES})


def test_a_miscount_is_scored_as_written_and_named():
    sheet = HEARTS + "2,5,13,99\n1,4,14,7\n0,3,20,2\n"
    sheet += "5,5,13,3\n0,3,20,3\n"
    assert totals(sheet, game="hearts", rules={"target": "200"})[0]["D1"] == 114
    assert notes(sheet, game="hearts", rules={"target": "200"}) == [
        "Row 2: Round 1: No round of Hearts gives 2, 5, 13, 99. It is scored as written.",
        "Row 4: Round 3: No round of Hearts gives 0, 3, 20, 2. It is scored as written.",
    ]


def test_call_break_scores_whose_tricks_cannot_add_up_are_named():
    rows = scores_only()
    rows[4][1] = "1.1"
    assert by_answer(rows)["--game callbreak"][0]["Asha"] == 5.2
    assert notes(rows, game="callbreak") == [
        "Row 5: Round 4: No round of Call Break gives 1.1, 4, 4.1, 3. It is scored as written."
    ]


def test_a_miscount_does_not_hide_running_totals():
    sheet = HEARTS + "20,1,2,3\n20,15,8,9\n25,30,10,12\n25,30,30,18\n40,33,35,21\n"
    assert question(sheet, game="hearts").answers[0].settings == (("scores", "running"),)
    assert list(totals(sheet, "--game hearts --scores running")[0].values()) == [40, 33, 35, 21]
    (miscount,) = notes(sheet, "--game hearts --scores running")
    assert miscount.startswith("Row 4: Round 3: No round of Hearts gives 5, 15, 2, 3.")


@pytest.mark.parametrize(
    ("rules", "written", "scored"),
    [
        ({}, "0,26,0,0", [26, 0, 26, 26]),
        ({"moon": "subtract"}, "0,26,0,0", [0, -26, 0, 0]),
        ({"moon": "off"}, "0,26,0,0", [0, 26, 0, 0]),
        ({"jack": "yes"}, "0,26,-10,0", [26, 0, 16, 26]),
    ],
)
def test_a_moon_written_as_taken_is_scored_by_the_rules(rules, written, scored):
    found = totals(HEARTS + written, "--game hearts --answer moons=meant", rules=rules)
    assert list(found[0].values()) == scored


def test_running_totals_past_the_target_get_no_advice_to_raise_it():
    sheet = "Round,Us,Them\n1,300,60\n2,230,140\n3,301,200\n"
    assert refusal(sheet, game="spades").code == "running"
    assert totals(sheet, game="spades", scores="running")[0]["Us 1"] == 301


def test_a_score_column_beside_entries_may_hold_running_totals():
    so_far, rows = dict.fromkeys(NAMES, 0), [[*long()[0], "Score"]]
    for row, score in zip(long()[1:], (s for r in scores_only()[1:] for s in r[1:]), strict=True):
        so_far[row[1]] += float(score)
        rows.append([*row, f"{so_far[row[1]]:.1f}"])
    assert is_the_sample(rows)


def test_scores_that_only_rise_are_asked_about_unless_a_total_settles_it():
    sheet = "Round,Asha,Ravi\n1,10,4\n2,25,9\n3,31,30\n4,50,33\n"
    assert refusal(sheet, game="points").code == "running"
    assert totals(sheet + "Total,50,33", "--game points --scores running") == [
        {"Asha": 50, "Ravi": 33}
    ]
    assert totals(sheet + "Total,116,76", game="points") == [{"Asha": 116, "Ravi": 76}]


def test_another_game_that_the_scores_fit_is_offered():
    labels = [str(each.label) for each in question(HEARTS + "0,5,21,0\n0,0,14,12").answers]
    assert labels[:2] == ["Call Break", "Hearts"]
    assert "Judgement" not in labels


def test_rows_on_repeated_dates_could_be_rounds_or_games():
    sheet = "Date,Asha,Ravi\n2025-01-01,9,4\n2025-01-01,2,8\n2025-01-02,5,1\n"
    assert refusal(sheet, game="points").code == "rows"
    assert len(cards(sheet, game="points", rows="games")) == 3
    assert totals(sheet, game="points", rows="rounds")[0] == {"Asha": 11, "Ravi": 12}


@pytest.mark.parametrize(
    "sheet",
    [
        "#,Date,Asha,Ravi,Sita\n1,2025-01-01,9,4,\n2,2025-01-08,2,,8\nTotal,,11,4,8",
        "Game,Date,Asha,Ravi,Sita\n1,2025-01-01,9,4,-\n2,2025-01-08,2,-,8",
        "date,name,score\n2025-01-01,Asha,9\n2025-01-01,Ravi,4\n2025-01-08,Asha,2\n2025-01-08,Sita,8",
        "Name,2025-01-01,2025-01-08\nAsha,9,2\nRavi,4,\nSita,,8",
    ],
)
def test_final_totals_come_in_several_layouts_and_people_sit_games_out(sheet):
    assert totals(sheet, game="points") == [{"Asha": 9, "Ravi": 4}, {"Asha": 2, "Sita": 8}]
    assert [(each.date, each.sheet.status) for each in cards(sheet, game="points")] == [
        ("2025-01-01", "finished"),
        ("2025-01-08", "finished"),
    ]


def test_players_down_the_side_under_any_headings_can_be_said_to_be_so():
    sheet = "Name,Mon,Tue\nAsha,9,2\nRavi,4,1\n"
    assert refusal(sheet, game="points").code == "no-column"
    assert totals(sheet, "--answer columns=rounds", game="points", rows="players") == [
        {"Asha": 11, "Ravi": 5}
    ]


def test_someone_with_a_blank_column_sat_the_game_out():
    rows = with_column(scores_only(), "Sita", "")
    assert is_the_sample(rows)
    assert notes(rows) == ["Row 2: Nothing is written for Sita, who sat this game out."]


def test_rounds_may_count_from_zero_or_on_from_the_game_before():
    header, *rows = with_column(long(), "game_id", "a")
    first = [[row[0] - 1, *row[1:]] for row in rows]
    second = [[row[0] + 4, *row[1:-1], "b"] for row in rows]
    assert [each.sheet.totals for each in cards([header, *first, *second])] == [TENTHS] * 2


def test_a_sides_heading_may_name_its_partners():
    sheet = card("Round,Asha & Meena,Ravi and Kabir\n1,71,60\n", game="spades").sheet
    assert (sheet.players, sheet.totals) == (NAMES, (710, 600, 710, 600))


@pytest.mark.parametrize(("above", "named"), [("Game,Rummy\n", None), ("", "Rummy")])
def test_a_game_that_we_do_not_know_goes_in_as_points_under_its_name(above, named):
    read = card(f"{above}Round,Asha,Ravi\n1,40,7\n", "--rule wins=lowest", game=named)
    assert (read.sheet.game.name, read.title, read.sheet.totals) == ("points", "Rummy", (400, 70))
    assert refusal(long(), game="Rummy").code == "unknown-game"


def test_a_worksheet_may_be_named_for_its_date():
    book = as_workbook(**{"24 Mar 2025": long(), "2025-04-01": wide(), "Sheet 3": scores_only()})
    assert [each.date for each in cards(book)] == ["2025-03-24", "2025-04-01", ""]


@pytest.mark.parametrize(
    ("above", "status"),
    [
        ("Date,2025-03-01", "ended"),
        ("Date,2025-03-02", "playing"),
        ("Match,No date", "playing"),
        ("Date,2025-03-01\nStatus,playing", "playing"),
        ("Status,finished", "ended"),
    ],
)
def test_a_short_game_from_an_earlier_day_has_ended(above, status):
    sheet = f"{above}\nRound,Asha,Ravi,Meena,Kabir\n1,3,-5,2.2,2\n"
    assert card(sheet, today="2025-03-02").sheet.status == status


def test_a_former_spelling_is_not_followed_into_a_game_that_its_person_is_in():
    former = {"asha": "Asha Rao", "ravi": "Kabir"}
    read = card(long(), former_names=former)
    assert read.sheet.players == ("Asha Rao", "Ravi", "Meena", "Kabir")
    assert read.uid == card(long()).uid
    assert "cannot both be Kabir" in str(refusal(long(), names=former))


def test_rounds_across_the_top_are_put_in_their_order():
    sheet = card("Name,R2,R1\nAsha,9,2\nRavi,4,1\n", game="points").sheet
    assert [line.scores for line in sheet.scored_lines] == [(20, 10), (90, 40)]


def test_a_long_sheet_without_its_names_is_told_so():
    assert "players’ names" in str(refusal([[row[0], *row[2:]] for row in long()]))

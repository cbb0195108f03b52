"""Numbers beside the scores that are no player's, and scores that are not plain numbers."""

import pytest

from tests.files.helpers import question, refusal, totals

RIGHT = [{"Ann": 21, "Bob": 14}]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Year", (2024, 2024, 2024)), ("Pot", (5, 10, 5)), ("Diff", (6, -6, 7)), ("Avg.", (7, 6, 4))],
)
def test_a_column_of_other_figures_is_asked_about(heading, cells):
    sheet = "Round,Ann,Bob,{}\n1,10,4,{}\n2,3,9,{}\n3,8,1,{}\n".format(heading, *cells)
    assert f"“{heading}” could be a player’s scores" in str(refusal(sheet, game="points"))
    assert totals(sheet, game="points", columns={heading: "ignore"}) == RIGHT


@pytest.mark.parametrize("ending", [" tot", ".1", " (all)"])
def test_a_second_column_for_each_player_is_asked_about(ending):
    sheet = f"Round,Ann,Bob,Ann{ending},Bob{ending}\n1,10,4,10,4\n2,3,9,13,13\n3,8,1,21,14\n"
    assert refusal(sheet, game="points").code == "column"
    roles = {f"Ann{ending}": "ignore", f"Bob{ending}": "ignore"}
    assert totals(sheet, game="points", columns=roles) == RIGHT


@pytest.mark.parametrize("name", ["Ann Lee", "Bo Mean"])
def test_a_name_may_hold_another_name_or_such_a_word(name):
    assert totals(f"Round,Ann,{name}\n1,10,4\n", game="points") == [{"Ann": 10, name: 4}]


@pytest.mark.parametrize("start", [0, 3])
def test_a_first_column_that_counts_up_from_any_number_is_asked_about(start):
    sheet = "Runde,Ann,Bob\n{},10,4\n{},3,9\n{},8,0\n{},0,1\n".format(*range(start, start + 4))
    assert "“Runde” could be" in str(refusal(sheet, game="points"))
    assert totals(sheet, game="points", columns={"Runde": "ignore"}) == RIGHT


@pytest.mark.parametrize("cell", ["10*", "3/4", "1,250", "10 pts"])
def test_a_column_of_marked_scores_is_refused_for_its_first_cell(cell):
    for other in ("4", cell):
        sheet = f"Round\tAnn\tBob\tCy\n1\t{cell}\t{other}\t{other}\n"
        assert f"Ann: “{cell}” is not a score" in str(refusal(sheet, game="points"))


def test_a_row_of_marked_scores_is_not_left_out_in_silence():
    sheet = "Round,Ann,Bob\n1,10,4\nlast,5 pts,15 pts\n"
    assert str(question(sheet, game="points")).startswith("Row 3: It has numbers")


def test_a_number_under_no_heading_is_named_as_that():
    assert "no heading above it" in str(refusal("Round,Ann,Bob\n1,10,4,14\n", game="points"))


def test_two_sides_with_no_scores_make_no_empty_game():
    sheet = "Hand,We bid,We got,They bid,They got\n1,6,7,6,6\n"
    assert "Each side needs its scores" in str(refusal(sheet, game="spades"))

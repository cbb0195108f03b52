"""A round that is given as one row for each player."""

import pytest

from scorebook.rules import Refusal, score
from tests.samples import NAMES, ROUNDS


def totals(game, rows, **rules):
    return [float(each.total) for each in score(game, NAMES, [rows], rules=rules)]


def test_entries_are_read_as_people_write_them_and_outrank_a_written_score():
    rows = [{"call": f"{call}.0", "tricks": won, "score": 9} for call, won in ROUNDS[0]]
    assert totals("callbreak", rows) == [3, -5, 2.2, 2]


def test_low_calls_without_tricks_are_awarded_unless_their_column_says_otherwise():
    rules = {"min_total": 9, "low_total": "award"}
    assert totals("callbreak", [{"call": 2}] * 4, **rules) == [2, 2, 2, 2]
    assert totals("callbreak", [{"call": 2, "awarded": ""}] * 4, **rules) == [0, 0, 0, 0]


def test_partners_may_write_the_same_score_differently():
    rows = [{"score": each} for each in ("5.5", "3", "5,50", "3.0")]
    assert totals("spades", rows) == [5.5, 3, 5.5, 3]


@pytest.mark.parametrize(
    ("game", "rows", "code"),
    [
        ("hearts", [{"queen": "yes"}, {"queen": "yes"}, {}, {}], "one-taker"),
        ("hearts", [{"queen": "no"}, {}, {}, {}], "one-taker"),
        ("mendicot", [{"tens": 3}, {"tens": 3}, {}, {}], "sum"),
        ("spades", [{"score": each} for each in (5.1, 3, 5.2, 3)], "disagree"),
    ],
)
def test_rows_that_cannot_all_be_right_are_refused(game, rows, code):
    with pytest.raises(Refusal) as refused:
        totals(game, rows)
    assert (refused.value.code, refused.value.round) == (code, 1)

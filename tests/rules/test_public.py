"""What programs outside this one may rely on."""

from decimal import Decimal

import pytest

import scorebook
import scorebook.rules
from scorebook.rules import Refusal, Standing, score
from tests.samples import NAMES, ROUNDS

ROWS = [[{"call": call, "tricks": won} for call, won in round] for round in ROUNDS]


def test_the_public_names_are_few():
    assert scorebook.__all__ == ["create_app"]
    assert scorebook.rules.__all__ == ["Refusal", "Standing", "score"]


def test_score_gives_exact_standings_in_seat_order():
    assert score("callbreak", NAMES, ROWS)[3] == Standing("Kabir", Decimal("11.2"), 1)
    assert score("callbreak", NAMES, ROWS[:1], rules={"overtrick": 1})[2].total == 4


def test_score_refuses_rounds_past_the_end_and_names_the_option():
    with pytest.raises(Refusal, match="rounds=6") as refused:
        score("callbreak", NAMES, [*ROWS, ROWS[0]])
    assert (refused.value.code, refused.value.round) == ("past-end", 6)


@pytest.mark.parametrize(
    "twins",
    [("Ram", "ram "), ("Zoe\u0308", "ZO\u00cb"), ("\u0958मर", "\u0915\u093cमर"), ("A  B", "a b")],
)
def test_one_person_cannot_take_two_seats(twins):
    with pytest.raises(Refusal, match="cannot take two seats"):
        score("callbreak", [*twins, "Sita"], [])

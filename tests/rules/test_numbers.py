import pytest

from scorebook.rules.numbers import read_number, show_score, write_number, write_score


@pytest.mark.parametrize(
    ("text", "decimals", "number"),
    [
        ("4.0", 0, 4),
        ("4,5", 1, 45),
        (".5", 1, 5),
        ("−४.२", 1, -42),
        ("2.5", 2, 250),
        ("2.500", 2, 250),
        ("0,500", 2, 50),
        (",500", 2, 50),
    ],
)
def test_a_number_is_read_exactly_however_it_is_written(text, decimals, number):
    assert read_number(text, decimals) == number


@pytest.mark.parametrize("text", ["", "-", "four", "4.25", "1,000", "2,500"])
def test_what_is_not_plainly_a_number_of_tenths_is_not_guessed_at(text):
    assert read_number(text, 1) is None


def test_a_number_keeps_its_decimals_unless_it_is_trimmed():
    assert write_number(12) == "12"
    assert write_number(-5, 2) == "-0.05"
    assert write_number(1250, 2) == "12.50"
    assert write_number(1250, 2, trim=True) == "12.5"


def test_a_whole_score_has_a_decimal_only_in_a_game_with_tenths():
    assert (write_score(-40), write_score(-40, tenths=True)) == ("-4", "-4.0")
    assert (show_score(-40), show_score(-40, tenths=True)) == ("−4", "−4.0")

import pytest

from scorebook.rules import Refusal
from scorebook.rules.names import clean_name, clean_players, initial


def test_a_name_becomes_one_line_without_control_characters():
    assert clean_name(" Asha\n\x00\u202eRai\ud800\uffff ") == "Asha Rai"


def test_a_name_keeps_the_joiners_that_shape_it_but_they_make_no_new_person():
    assert clean_name("र्\u200dय") == "र्\u200dय"
    with pytest.raises(Refusal):
        clean_players(["र्\u200dय", "र्य"])


@pytest.mark.parametrize("text", ["", " ", "\u200d \u200c"])
def test_a_name_that_cannot_be_seen_is_refused(text):
    with pytest.raises(Refusal):
        clean_name(text)


def test_a_name_may_have_forty_letters_and_no_more():
    assert clean_name("a" * 40) == "a" * 40
    with pytest.raises(Refusal):
        clean_name("a" * 41)


@pytest.mark.parametrize(
    ("name", "letter"),
    [
        ("asha", "A"),
        ("Émile", "É"),
        ("कृष्ण", "कृ"),
        ("প্রিয়া", "প্রি"),
        ("શ્રેયા", "શ્રે"),
        ("👍🏽 Jo", "👍🏽"),
    ],
)
def test_an_initial_is_a_whole_letter(name, letter):
    assert initial(name) == letter

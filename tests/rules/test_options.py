import pytest

from scorebook.rules import Refusal
from scorebook.rules.options import read_rules
from tests.samples import new_sheet


def test_rules_may_be_typed_with_spaces_and_capitals():
    assert read_rules("Stake = 2  hands=3, 2 ,1") == {"stake": "2", "hands": "3,2,1"}


@pytest.mark.parametrize("text", ["stake", "stake=", "=2"])
def test_a_rule_needs_both_a_name_and_a_value(text):
    with pytest.raises(Refusal) as refused:
        read_rules(text)
    assert refused.value.code == "option-form"


@pytest.mark.parametrize(("typed", "hundredths"), [("2,5", 250), ("1000000", 100_000_000)])
def test_a_stake_may_have_a_decimal_comma_or_be_large(typed, hundredths):
    assert new_sheet(stake=typed).record.rules.stake == hundredths


@pytest.mark.parametrize(
    ("game", "players", "name", "most", "too_much"),
    [
        ("callbreak", 4, "min_total", "32", "33"),
        ("judgement", 4, "max_cards", "13", "14"),
        ("judgement", 4, "hands", "13,1", "14,1"),
        ("judgement", 4, "hands", "1," * 99 + "1", "1," * 100 + "1"),
    ],
    ids=["calls", "largest hand", "listed hand", "number of hands"],
)
def test_an_option_may_reach_its_limit_but_not_pass_it(game, players, name, most, too_much):
    assert new_sheet(game, players, **{name: most}).record.rules[name] == most
    with pytest.raises(Refusal, match=name):
        new_sheet(game, players, **{name: too_much})


@pytest.mark.parametrize("hands", ["3,0,1", "3,x,1"])
def test_one_bad_number_refuses_the_whole_list(hands):
    with pytest.raises(Refusal, match="hands"):
        new_sheet("judgement", hands=hands)


def test_a_target_may_not_be_below_one():
    with pytest.raises(Refusal, match="target"):
        new_sheet(target=0.5)

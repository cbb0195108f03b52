from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorebook.rules import Refusal
from scorebook.rules.money import payments
from scorebook.rules.record import Round
from scorebook.rules.stakes import settle
from scorebook.rules.tally import tally
from tests.samples import new_sheet, tap
from tests.strategies import sheets


def nets(totals, **rules):
    copied = Round({f"score.{seat}": str(total) for seat, total in enumerate(totals)}, copied=True)
    sheet = tally(replace(new_sheet(rounds=1, **rules).record, rounds=(copied,)))
    return [share.net for share in settle(sheet).values()]


@pytest.mark.parametrize(
    ("totals", "rules", "money"),
    [
        (
            [18.4, 15.7, -3, -4],
            {"stake": 2, "double_below_zero": "yes", "double_at": 20},
            [2200, -200, -800, -1200],
        ),
        ([16.4, 16.4, 10, 8], {"stake": 5}, [1250, 1250, -1000, -1500]),
        (
            [20, 5, 0, -1],
            {"stake": 1, "double_below_zero": "yes", "double_at": 20},
            [1800, -200, -400, -1200],
        ),
        ([1, 5, 5, 5], {"stake": 0.01}, [-3, 1, 1, 1]),
        ([1, 5, 5, 0], {"stake": 0.01}, [-2, 3, 2, -3]),
        ([1, 5, 5, 0], {}, []),
    ],
)
def test_places_pay_the_winner(totals, rules, money):
    assert nets(totals, **rules) == money


def test_with_two_sides_each_loser_pays_one_stake():
    sheet = tap(new_sheet("mendicot", target=1, stake=2), 1)
    assert [share.net for share in settle(sheet).values()] == [-200, 200, -200, 200]


@given(sheets())
def test_the_money_always_sums_to_zero(sheet):
    assert sum(share.net for share in settle(sheet).values()) == 0


@given(st.lists(st.integers(-500, 500), min_size=1, max_size=9))
def test_payments_clear_every_debt_in_fewer_payments_than_people(amounts):
    owed = dict(zip("ABCDEFGHIJ", [*amounts, -sum(amounts)], strict=False))
    left, made = Counter(owed), payments(owed)
    for payer, payee, amount in made:
        assert amount > 0
        left.update({payer: amount, payee: -amount})
    assert not any(left.values())
    assert len(made) < len(owed)


def test_equal_debts_are_paired_off():
    assert len(payments({"A": 5, "B": 4, "C": -4, "D": -3, "E": -2})) == 3


@pytest.mark.parametrize(
    ("totals", "payout", "money"),
    [
        ([5, 5, 1, 0], "pot", [100, 100, -100, -100]),
        ([5, 3, 0, 0], "last", [100, 0, -50, -50]),
        ([1, 0, 0, 0], "per-point", [75, -25, -25, -25]),
        ([0.1, 0, 0, 0], "per-point", [8, -3, -3, -2]),
    ],
)
def test_ties_and_spare_hundredths_under_other_payouts(totals, payout, money):
    assert nets(totals, stake=1, payout=payout) == money


@pytest.mark.parametrize("doubling", [{"double_below_zero": "yes"}, {"double_at": 20}])
def test_a_doubling_is_refused_with_a_stake_for_each_point(doubling):
    with pytest.raises(Refusal, match="cannot be used with a stake for each point"):
        new_sheet(payout="per-point", **doubling)

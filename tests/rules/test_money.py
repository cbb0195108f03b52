import pytest

from scorebook.rules import Refusal
from scorebook.rules.money import in_whole_units, payments, read_typed_amount, through_collector


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *(("50", 5000), ("1,250", 125_000), ("1,25,000.50", 12_500_050), ("12,50", 1250)),
        *(
            ("Rs 50", 5000),
            ("rs.50", 5000),
            ("50 Rs/-", 5000),
            ("NRs 50", 5000),
            ("५० रुपैयाँ", 5000),
            ("₹ 7.5", 750),
            ("50 chips", 5000),
        ),
        *(("५०", 5000), ("रु १,२५०", 125_000), ("৳৫০", 5000), (".5", 50), ("10,000,000", 10**9)),
    ],
)
def test_an_amount_is_read_as_people_mean_it(text, amount):
    assert read_typed_amount(text, currency="Chips") == amount


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((" ", "Type an amount"), ("-5", "more than zero"), ("Rs −5", "more than zero")),
        *(("0", "more than zero"), ("10,000,001", "at most"), ("9" * 30, "at most")),
        *(
            (text, "not an amount")
            for text in ("2k", "5 lakh", "1.250", "1,2500", "1e3", "Rs", "1,2,3")
        ),
    ],
)
def test_an_amount_that_could_be_misread_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read_typed_amount(text)


def test_a_collector_takes_from_everyone_who_owes_and_pays_everyone_who_is_owed():
    nets = {"Asha": 700, "Ravi": -500, "Meena": 100, "Kabir": -300, "Sita": 0}
    assert through_collector(nets, "Kabir") == [
        *(("Ravi", "Kabir", 500), ("Kabir", "Meena", 100), ("Kabir", "Asha", 700))
    ]


def test_in_whole_units_nobody_pays_more_than_they_owe():
    nets = {"Asha": 1250, "Ravi": -1190, "Meena": -60}
    assert payments(in_whole_units(nets)) == [("Ravi", "Asha", 1100)]

from scorebook.rules.changes import End
from scorebook.rules.money import Payment, payments
from scorebook.rules.stakes import settle
from tests.samples import ROUNDS, change, new_sheet, play


def test_a_game_is_settled_only_once_it_is_over_with_a_round_scored():
    blank = new_sheet(stake=1)
    begun = play(blank, ROUNDS[0])
    assert settle(begun) == settle(change(blank, End())) == {}
    assert [share.net for share in settle(change(begun, End())).values()] == [600, -300, -100, -200]


def test_the_largest_debt_is_paid_to_the_largest_winner_first():
    assert payments({"Asha": 600, "Ravi": 1, "Kabir": -401, "Meena": -200, "Sita": 0}) == [
        Payment("Kabir", "Asha", 401),
        Payment("Meena", "Asha", 199),
        Payment("Meena", "Ravi", 1),
    ]

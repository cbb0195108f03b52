"""Someone leaves a game that is played by the point."""

from tests.samples import CROWD
from tests.web.helpers import balances


def leaving(visitor):
    visitor.start("marriage", CROWD[:3], stake=2).tap("won", "unseen", "unseen", 4)
    return visitor.open(f"{visitor.game}/people/1?step=leave")


def test_the_amount_is_told_and_later_keeps_them_in_the_stake(visitor):
    assert "Ravi owes 28 so far" in leaving(visitor).text
    game = visitor.press("Later").tap("won", "seen", 0, 0).game
    money = visitor.open(f"{visitor.book}/settle").text
    assert "Asha +62 Ravi −28 Meena −34" in money and "Nobody owes" not in money
    assert balances(visitor.open(game).end()) == {"Asha": 62, "Ravi": -28, "Meena": -34}


def test_settle_now_ends_the_game_once_and_starts_the_next_with_those_who_stay(visitor):
    form = leaving(visitor).form("Settle now")
    visitor.send(form).send(form)
    assert "Ravi pays Asha 28 Paid" in visitor.text
    assert len({row["game_id"] for row in visitor.rows(f"{visitor.book}/history.csv")}) == 2
    assert visitor.open(f"{visitor.book}/now").totals == {"Asha": "0", "Meena": "0"}


def test_settle_now_is_refused_if_the_amount_has_changed_since(visitor):
    form = leaving(visitor).form("Settle now")
    visitor.open(visitor.game).tap("seen", "won", "seen", 0, 0, 0).send(form)
    assert visitor.status == 422 and visitor.stored.sheet.playing

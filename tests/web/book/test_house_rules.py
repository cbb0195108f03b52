import pytest

from tests.samples import CROWD, TAPS
from tests.web.visitor import Visitor, rule_fields


def test_saved_rules_are_the_default_and_editing_them_rescores_nothing(visitor):
    game = visitor.start(overtrick=1, fields={"save_as": "Diwali"}).tap(*TAPS[:8]).game
    assert visitor.open(f"{visitor.book}/new").page.select_one(".rules b").text == "Diwali"
    visitor.open(f"{visitor.book}/rules").follow("Diwali Call Break")
    visitor.press("Save", **rule_fields(overtrick=-1))
    assert "win 6 → 2" in visitor.follow("Diwali Call Break").text
    assert visitor.open(game).totals["Meena"] == "4"


def edit_rules(visitor, name="Diwali Call Break"):
    return visitor.open(f"{visitor.book}/rules").follow(name)


def test_edited_rules_are_what_the_next_game_offers(visitor):
    visitor.start(overtrick=1, fields={"save_as": "Diwali"})
    for overtrick in (0, -1):
        edit_rules(visitor).press("Save", **rule_fields(overtrick=overtrick))
    assert visitor.open(f"{visitor.book}/new").page.select_one(".rules b").text == "Diwali"
    assert visitor.press("Start game").tap(*TAPS[:8]).totals["Meena"] == "0"


def test_removed_rules_are_not_offered_and_can_be_brought_back(visitor):
    visitor.start(overtrick=1, fields={"save_as": "Diwali"})
    edit_rules(visitor).press("Remove these rules")
    assert "Diwali" not in visitor.open(f"{visitor.book}/new").text
    visitor.open(f"{visitor.book}/rules").press("Bring back")
    assert "win 6 → 6" in edit_rules(visitor).text


def test_two_phones_can_edit_different_options_of_the_same_saved_rules(app, visitor):
    visitor.start(fields={"save_as": "Diwali"})
    other = edit_rules(Visitor(app).open(visitor.game))
    edit_rules(visitor).press("Save", **rule_fields(overtrick=1))
    other.press("Save", **rule_fields(miss="shortfall"))
    assert "win 6 → 6, win 3 → −1" in edit_rules(visitor).text


@pytest.mark.parametrize("save_as", ["Ours", ""])
def test_rules_kept_from_a_table_of_six_give_four_their_full_hand(visitor, save_as):
    visitor.start("judgement", CROWD[:6], hook="no", fields={"save_as": save_as})
    assert visitor.stored.sheet.length == 8
    assert visitor.start("judgement", at=f"{visitor.book}/new").stored.sheet.length == 10
    assert "hook=no" in visitor.rows(f"{visitor.game}/game.csv")[0]["rules"]

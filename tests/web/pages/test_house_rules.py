from tests.samples import TAPS
from tests.web.visitor import rule_fields


def test_saved_rules_are_the_default_and_editing_them_rescores_nothing(visitor):
    game = visitor.start(overtrick=1, fields={"save_as": "Diwali"}).tap(*TAPS[:8]).game
    assert visitor.open(f"{visitor.book}/new").page.select_one(".rules b").text == "Diwali"
    visitor.open(f"{visitor.book}/rules").follow("Diwali Call Break")
    visitor.press("Save", **rule_fields(overtrick=-1))
    assert "win 6 → 2" in visitor.follow("Diwali Call Break").text
    assert "Diwali" not in visitor.press("Remove these rules").text
    assert visitor.open(game).totals["Meena"] == "4"

from tests.samples import TAPS, TOTALS
from tests.web.visitor import Visitor, rule_fields


def test_the_ways_out_of_an_accident(table):
    game = table.tap(*TAPS[:10]).game
    assert table.open(f"{game}/course").press("Replay round 2").asked == ("call", "Ravi")
    assert table.open(f"{game}/seating").press("Save", dealer="2").asked == ("call", "Kabir")
    assert "Asha wins" in table.open(f"{game}/course").press("End the game now").text
    assert table.follow("Play on").press("Reopen the game").asked == ("call", "Kabir")
    table.open(f"{game}/rules").press("Save", **rule_fields(rounds=1))
    assert table.follow("Play on").press("One more round").page.h1.text == "Round 2 of 2"
    assert (
        "One more round" in table.open(f"{game}/changes").text
        and "Rounds changed from 5 to 1" in table.text
        and "Round 2: Meena deals" in table.text
        and "Round 2: Dealt again" in table.text
    )


def test_seats_can_be_moved_and_a_wrong_name_replaced(table):
    table.tap(*TAPS[:8]).open(f"{table.game}/seating").press("↑", up="1")
    form = table.form("Save", **{"player-4": "Sita"})
    expected = [("Ravi", "−5.0"), ("Asha", "3.0"), ("Meena", "2.2"), ("Sita", "2.0")]
    assert list(table.send(form).send(form).totals.items()) == expected
    assert list(table.tap("Undo").totals) == list(TOTALS)


def test_adjustments_add_up_and_can_be_removed(table):
    adjust = f"{table.tap(*TAPS[:8]).game}/adjust"
    form = table.open(adjust).form("Save", player="Asha", points="२", note="revoke")
    assert table.send(form).send(form).totals["Asha"] == "1.0"
    assert (
        table.open(adjust).press("Save", player="Asha", points="0,5", sign="+").totals["Asha"]
        == "1.5"
    )
    assert (
        "Round 1, Asha: “lots” is not a score"
        in table.open(adjust).press("Save", player="Asha", points="lots").alert
    )
    assert table.value("points") == "lots"
    assert table.press("Remove").totals["Asha"] == "3.0"


def test_a_rule_change_that_makes_an_entry_illegal_is_refused_and_kept(table):
    table.tap(*TAPS).open(f"{table.game}/rules").press("Save", **rule_fields(max_call=4))
    assert "Round 1, Ravi: A call must be from 1 to 4" in table.alert
    assert table.page.select_one("#rule-max_call [selected]")["value"] == "4"


def test_a_stale_seating_form_cannot_take_a_column_back(app, table):
    other = Visitor(app).open(f"{table.game}/seating")
    table.open(f"{table.game}/seating").press("Save", **{"player-4": "Sita"})
    assert "Another phone" in other.press("Save", dealer="0").alert
    assert "Sita" in other.open(table.game).totals

import pytest

from tests.samples import TAPS, TOTALS
from tests.web.visitor import Visitor, rule_fields, words


def test_the_ways_out_of_an_accident(table):
    game = table.tap(*TAPS[:10]).game
    assert table.deal_again().asked == ("call", "Ravi")
    assert table.open(f"{game}/seating").press("Save", dealer="2").asked == ("call", "Kabir")
    assert table.end().asked is None
    assert table.play_on().asked == ("call", "Kabir")
    assert change_rules(table, rounds=1).play_on().stored.sheet.length == 2
    listed = table.open(f"{game}/changes").text
    for change in ("One more round", "Rounds changed from 5 to 1", "2: Meena deals", "Dealt again"):
        assert change in listed


def test_seats_can_be_moved_and_a_wrong_name_replaced(table):
    table.tap(*TAPS[:8]).open(f"{table.game}/seating").press("↑", up="1")
    form = table.form("Save", **{"player-4": "Sita"})
    expected = [("Ravi", "−5.0"), ("Asha", "3.0"), ("Meena", "2.2"), ("Sita", "2.0")]
    assert list(table.send(form).send(form).totals.items()) == expected
    assert list(table.undo().totals) == list(TOTALS)


def test_a_rule_change_that_makes_an_entry_illegal_is_refused_and_kept(table):
    table.tap(*TAPS).open(f"{table.game}/rules").press("Save", **rule_fields(max_call=4))
    assert "Round 1, Ravi: A call must be from 1 to 4" in table.alert
    assert table.page.select_one("#rule-max_call [selected]")["value"] == "4"


def test_a_stale_seating_form_cannot_take_a_column_back(app, table):
    other = Visitor(app).open(f"{table.game}/seating")
    table.open(f"{table.game}/seating").press("Save", **{"player-4": "Sita"})
    assert "Another phone" in other.press("Save", dealer="0").alert
    assert "Sita" in other.open(table.game).totals


def change_rules(visitor, **rules):
    return visitor.open(f"{visitor.game}/rules").press("Save", **rule_fields(**rules))


def dealers(visitor):
    return [row["dealer"] for row in visitor.rows(f"{visitor.game}/game.csv") if row["seat"] == "1"]


def test_a_drawn_trump_can_be_turned_off_and_returns_with_its_rule(visitor):
    visitor.start(trump="drawn").tap("♥ Hearts", *TAPS[:8], "♣ Clubs")
    assert change_rules(visitor, trump="spades").asked == ("call", "Ravi")
    assert visitor.stored.sheet.playing.deal.answers == {}
    assert change_rules(visitor, trump="drawn").stored.sheet.playing.deal.answers == {
        "trump": "clubs"
    }
    assert visitor.rows(f"{visitor.game}/game.csv")[0]["trump"] == "hearts"


def test_the_jack_can_be_turned_on_and_is_open_until_someone_is_named(visitor):
    visitor.start("hearts").tap("Ravi", 1, 2, 3, 7, "Asha", 4)
    assert change_rules(visitor, jack="yes").asked == ("jack", None)
    assert visitor.totals == {"Asha": "1", "Ravi": "15", "Meena": "3", "Kabir": "7"}
    assert "Nobody is marked as taking the jack" in str(visitor.stored.sheet.warnings[0])
    assert visitor.correct(1, {"jack": 2}).totals["Meena"] == "−7"
    assert change_rules(visitor, jack="no").totals["Meena"] == "3"


@pytest.mark.parametrize("rules", [{"min_total": "off"}, {"low_total": "redeal"}])
def test_a_round_that_is_no_longer_awarded_scores_nothing_until_its_tricks_are_in(visitor, rules):
    visitor.start(min_total=9, low_total="award").tap(1, 2, 2, 2, "Everyone scores their call")
    assert change_rules(visitor, **rules).asked == ("call", "Ravi")
    assert set(visitor.totals.values()) == {"0.0"}
    tricks = {f"tricks.{seat}": won for seat, won in enumerate([4, 1, 4, 4])}
    assert visitor.correct(1, tricks).totals["Asha"] == "1.3"


def test_a_number_that_new_rules_forbid_has_a_link_to_its_cell(table):
    change_rules(table.tap(*TAPS[:8]), max_call=4)
    assert table.follow("Correct that number").url.endswith("?round=1&ask=call.1")
    assert change_rules(table.correct(1, {"call.1": 4}), max_call=4).totals["Ravi"] == "4.0"


def test_changing_the_rules_offers_presets_and_saved_rules_and_keeps_the_stake(visitor):
    visitor.start(overtrick=1, fields={"save_as": "Diwali"})
    visitor.start(at=f"{visitor.book}/new", overtrick=-1, stake=2).tap(*TAPS[:8])
    page = visitor.open(f"{visitor.game}/rules")
    assert page.press("Save", **page.preset("Call Bridge (Bangladesh)")).totals["Meena"] == "−2"
    assert "stake=2" in visitor.rows(f"{visitor.game}/game.csv")[0]["rules"]
    page = visitor.open(f"{visitor.game}/rules")
    assert page.press("Save", **page.preset("Diwali")).totals["Meena"] == "4"


def test_moving_a_seat_keeps_who_dealt_the_played_rounds(table):
    table.tap(*TAPS[:24]).open(f"{table.game}/seating").press("↑", up="1").press("Save")
    assert list(table.totals) == ["Ravi", "Asha", "Meena", "Kabir"]
    assert dealers(table) == ["Kabir", "Asha", "Ravi", "Meena"]
    assert table.undo().asked == ("call", "Kabir")


def test_typing_two_names_over_each_other_exchanges_their_scores(table):
    table.tap(*TAPS[:8]).open(f"{table.game}/seating")
    totals = table.press("Save", **{"player-1": "Ravi", "player-2": "Asha"}).totals
    assert (totals["Ravi"], totals["Asha"]) == ("3.0", "−5.0")
    assert "Asha’s scores went to Ravi" in table.open(f"{table.game}/changes").text


def test_names_typed_over_moved_rows_get_the_scores_of_those_rows(table):
    table.tap(*TAPS[:8]).open(f"{table.game}/seating").press("↑", up="1")
    assert "Ravi’s scores: −5.0" in table.text
    totals = table.press("Save", **{"player-1": "Sita", "player-2": "Gopal"}).totals
    assert (totals["Sita"], totals["Gopal"]) == ("−5.0", "3.0")


def test_a_name_can_be_respelled_at_the_table(visitor):
    visitor.start(names=["Asha", "Ravi", "gopal"]).open(f"{visitor.game}/seating")
    assert list(visitor.press("Save", **{"player-3": "Gopal"}).totals) == ["Asha", "Ravi", "Gopal"]


def test_changes_lists_each_penalty_by_itself_and_a_removal_as_one(table):
    table.adjust(1, 0, -2, "revoke").adjust(1, 0, -3, "revoke; late").adjust(1, 0, 0)
    lines = table.open(f"{table.game}/changes").page.select("li > span")
    assert [words(each).removeprefix("Round 1, Asha: ") for each in lines[:3]] == [
        "Removed a penalty of −3 (revoke; late)",
        "a penalty of −1 (late)",
        "a penalty of −2 (revoke)",
    ]


def test_a_seating_form_that_does_not_say_whose_scores_each_row_holds_is_refused(table):
    address, fields = table.open(f"{table.game}/seating").form(
        "Save", **{"player-1": "Ravi", "player-2": "Asha"}
    )
    old = {name: value for name, value in fields.items() if not name.startswith("column-")}
    assert table.send((address, old)).status == 409

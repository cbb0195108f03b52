from datetime import date, timedelta

import pytest

from tests.samples import CROWD, NAMES, TAPS
from tests.web.helpers import SEATS
from tests.web.visitor import Visitor, rule_fields


def test_four_names_and_start_game_is_all_a_newcomer_does(visitor):
    assert visitor.open("/").press("Start game", **SEATS).asked == ("call", "Asha")


def test_the_same_form_sent_twice_makes_one_game_and_one_book(app, visitor):
    form = visitor.open("/").form("Start game", **SEATS)
    assert visitor.send(form).url == visitor.send(form).url
    assert len(visitor.open("/books").page.select(".list li")) == 1


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["Ram", "ram ", "Sita", "Gita"], "ram cannot take two seats"),
        (["Ram", "Sita"], "Call Break needs 3 to 5 players, not 2"),
        (["R" * 41, "Sita", "Gita"], "longer than 40 characters"),
    ],
)
def test_bad_names_are_explained_and_kept(visitor, names, reason):
    visitor.start(names=names, overtrick=1)
    assert (visitor.status, visitor.value("player-1")) == (422, names[0])
    assert reason in visitor.alert
    assert visitor.page.select_one("#rule-overtrick [selected]")["value"] == "1"


def test_a_returning_player_is_one_person_however_the_name_is_typed(table):
    table.start(names=["ASHA ", "ravi", "राम"], at=f"{table.book}/new")
    assert list(table.totals) == ["Asha", "Ravi", "राम"]


def test_returning_players_and_their_last_rules_are_already_there(visitor):
    visitor.start(overtrick=1).open(f"{visitor.book}/new")
    assert [visitor.value(name) for name in SEATS] == list(NAMES)
    assert "win 6 → 6" in visitor.text
    assert visitor.press("Start game").tap(*TAPS[:8]).totals["Meena"] == "4"


def test_a_preset_left_alone_shrinks_when_a_fifth_player_sits_down(visitor):
    bridge = visitor.open("/").preset("Call Bridge (Bangladesh)")
    visitor.press("Start game", **SEATS, **bridge, **{"player-5": "Sita"})
    assert "max_call=10" in visitor.rows(f"{visitor.game}/game.csv")[0]["rules"]


def test_another_first_dealer_can_be_chosen(visitor):
    assert visitor.start(fields={"dealer": "1"}).asked == ("call", "Meena")


@pytest.mark.parametrize(("days_off", "dated"), [(2, 2), (-40, -40), (1100, 0), (-9000, 0)])
def test_the_date_is_the_tables_own_unless_its_clock_is_years_off(visitor, days_off, dated):
    visitor.start(fields={"today": str(date.today() + timedelta(days_off))})
    expected = str(date.today() + timedelta(dated))
    assert visitor.rows(f"{visitor.game}/game.csv")[0]["date"] == expected


def started_rules(visitor):
    return set(visitor.rows(f"{visitor.game}/game.csv")[0]["rules"].split())


def test_back_from_the_first_game_and_starting_again_makes_no_second_book(visitor):
    first = visitor.start().url
    assert visitor.start().url == first
    assert visitor.start(rounds=3).book == visitor.open(first).book
    assert len(visitor.open("/books").page.select(".list li")) == 1


@pytest.mark.parametrize("meanwhile", ["Save", "Remove these rules"])
def test_the_rules_on_the_page_are_started_whatever_became_of_the_saved_set(
    app, visitor, meanwhile
):
    visitor.start(overtrick=1, fields={"save_as": "Diwali"}).tap(3).open(f"{visitor.book}/new")
    other = Visitor(app).open(f"{visitor.book}/rules/1")
    other.press(meanwhile, **rule_fields(overtrick=0, miss="shortfall"))
    assert {"overtrick=1", "miss=call"} <= started_rules(visitor.press("Start game"))


def test_another_games_house_rules_are_not_dropped_in_silence(visitor):
    visitor.open("/new").press("Start game", game="hearts", **SEATS, **rule_fields(rounds=7))
    assert "These are the rules for Hearts" in visitor.alert
    assert visitor.press("Start game").asked == ("queen", None)


def test_without_scripts_another_game_starts_in_one_step_under_its_standard_rules(visitor):
    assert visitor.open("/new").press("Start game", game="hearts", **SEATS).asked == ("queen", None)


def test_a_chosen_hand_that_the_pack_cannot_deal_is_refused(visitor):
    assert (
        "With 6 players the most is 8" in visitor.start("judgement", CROWD[:6], max_cards=9).alert
    )


def test_an_earlier_title_is_a_chip_that_brings_its_rules_and_has_its_own_statistics(visitor):
    new = "/new"
    for title, wins in (("Rummy", "lowest"), ("Teen Patti", "highest")):
        visitor.start("points", NAMES[:2], at=new, fields={"title": title}, wins=wins, rounds=1)
        new = f"{visitor.tap(5).tap(9).book}/new"
    visitor.open(new).press("Start game", game="points/Rummy")
    assert (
        "wins=lowest" in started_rules(visitor),
        visitor.rows(f"{visitor.game}/game.csv")[0]["title"],
    ) == (True, "Rummy")
    assert "Ravi 1 1" in visitor.open(f"{visitor.book}/stats").follow("Teen Patti").text
    assert "Asha 1 1" in visitor.follow("Rummy").text


@pytest.mark.parametrize(
    ("game", "rules", "note"),
    [
        ("callbreak", {"stake": ""}, "Just for fun: nobody pays."),
        ("callbreak", {"stake": "10"}, "2nd, 3rd, 4th pay 10, 20, 30"),
        ("callbreak", {"stake": "Rs 1,000", "payout": "2,5"}, "2nd, 3rd, 4th pay 2000, 5000, 5000"),
        ("callbreak", {"stake": "૨.૫", "payout": "pot"}, "Each loser pays 2.5"),
        ("callbreak", {"stake": "2", "payout": "per-point"}, "2 for each point off the average"),
        ("spades", {"stake": "10"}, "Each loser pays 10"),
    ],
)
def test_the_stake_shows_what_each_place_will_pay(visitor, game, rules, note):
    visitor.open(f"/new?game={game}").press("Start game", refresh="", **rule_fields(**rules))
    assert visitor.page.select_one("#pays").text == note
    assert not visitor.page.select_one("#rule-stake").find_parent("details")


def test_a_typed_stake_stays_through_a_change_of_game(visitor):
    visitor.open("/new").press("Start game", game="hearts", **SEATS, **{"typed-stake": "5"})
    assert visitor.asked == ("queen", None)
    assert "stake 5" in visitor.open(f"{visitor.game}/card").text


def test_an_example_of_rules_that_cannot_be_played_is_refused(visitor):
    for query in ("game=x&players=4&rules=", "game=hearts&players=9&rules=", "game=hearts"):
        assert visitor.open(f"/example?{query}").status in (400, 409)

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


def test_the_example_follows_the_preset_and_the_options(visitor):
    visitor.open("/").press("Call Bridge (Bangladesh)")
    assert "win 4 → 4, win 6 → −4, win 3 → −4 Call 8: win 8 → 13" in visitor.text
    assert "win 3 → −1" in visitor.press("Update the example", **rule_fields(miss="shortfall")).text


def test_a_preset_left_alone_shrinks_when_a_fifth_player_sits_down(visitor):
    visitor.open("/").press("Call Bridge (Bangladesh)")
    visitor.press("Start game", **SEATS, **{"player-5": "Sita"})
    assert "max_call=10" in visitor.rows(f"{visitor.game}/game.csv")[0]["rules"]


def test_another_first_dealer_can_be_chosen(visitor):
    assert visitor.start(fields={"dealer": "1"}).asked == ("call", "Meena")


@pytest.mark.parametrize(("days_off", "dated"), [(2, 2), (-40, -40), (1100, 0), (-9000, 0)])
def test_the_date_is_the_tables_own_unless_its_clock_is_years_off(visitor, days_off, dated):
    visitor.start(fields={"today": str(date.today() + timedelta(days_off))})
    expected = str(date.today() + timedelta(dated))
    assert visitor.rows(f"{visitor.game}/game.csv")[0]["date"] == expected


def test_play_again_is_one_tap_and_two_phones_land_in_the_same_game(app, visitor):
    first = visitor.start(rounds=1).tap(*TAPS[:8]).url
    other = Visitor(app).open(first)
    assert visitor.press("Play again").url == other.press("Play again").url != first
    assert visitor.page.h1.text == "Round 1 of 1"
    assert other.open(first).follow("The next game has started. Go to it.").url == visitor.url


def test_play_again_does_not_land_in_another_tables_game(visitor):
    first = visitor.start(rounds=1).tap(*TAPS[:8]).url
    visitor.start(names=["Sita", "Gita", "Rita", "Nita"], at=f"{visitor.book}/new")
    assert tuple(visitor.open(first).press("Play again").totals) == NAMES


def test_a_finished_game_leads_to_whichever_game_is_now_in_play(visitor):
    first = visitor.start(rounds=1).tap(*TAPS[:8]).url
    second = visitor.start("mendicot", at=f"{visitor.book}/new", fields={"typed-target": "1"}).url
    assert visitor.open(first).follow("The next game has started. Go to it.").url == second
    assert "next game" not in visitor.tap(3).open(first).text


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


def test_play_again_passes_the_deal_on_from_the_last_rounds_dealer(table):
    assert (
        table.tap(*TAPS)
        .press("Play again")
        .page.select_one("#subtitle")
        .text.endswith("Asha deals")
    )


def test_an_earlier_title_is_a_chip_that_brings_its_rules_and_has_its_own_statistics(visitor):
    new = "/new"
    for title, wins in (("Rummy", "lowest"), ("Teen Patti", "highest")):
        visitor.start("points", NAMES[:2], at=new, fields={"title": title}, wins=wins, rounds=1)
        new = f"{visitor.press('Save', value=5).press('Save', value=9).book}/new"
    visitor.open(new).press("Start game", game="points/Rummy")
    assert (
        "wins=lowest" in started_rules(visitor),
        visitor.rows(f"{visitor.game}/game.csv")[0]["title"],
    ) == (True, "Rummy")
    assert "Ravi 1 1" in visitor.open(f"{visitor.book}/stats").text
    assert "Asha 1 1" in visitor.follow("Rummy").text


@pytest.mark.parametrize(("in_the_box", "kept"), [("Ludo", "Ludo"), ("Rummy", "")])
def test_a_title_typed_before_the_page_caught_up_with_the_chip_is_kept(visitor, in_the_box, kept):
    visitor.start("points", NAMES[:2], fields={"title": "Rummy"}, wins="lowest")
    visitor.open(f"{visitor.book}/new").press("Start game", game="points", title=in_the_box)
    assert "another game's rules" in visitor.alert
    assert visitor.value("title") == kept


@pytest.mark.parametrize(
    ("game", "rules", "option", "shown"),
    [
        ("callbreak", {}, "rounds", True),
        ("callbreak", {"target": 20}, "rounds", False),
        ("callbreak", {"payout": "per-point"}, "double_at", False),
        ("callbreak", {"payout": "per-point", "double_at": 5}, "double_at", True),
        ("judgement", {}, "bonus", False),
        ("judgement", {"made": "numbers"}, "bonus", True),
        ("judgement", {"bonus": "lots"}, "bonus", True),
        ("judgement", {"hands": "3,2,1"}, "max_cards", False),
        ("hearts", {}, "double_below_zero", False),
        ("points", {"wins": "lowest"}, "double_at", False),
    ],
)
def test_an_option_shows_only_where_it_applies(visitor, game, rules, option, shown):
    page = (
        visitor.open(f"/new?game={game}").press("Update the example", **rule_fields(**rules)).page
    )
    assert page.select_one(f"#rule-{option}").parent.has_attr("hidden") is not shown


@pytest.mark.parametrize(
    ("game", "rules", "note"),
    [
        ("callbreak", {"stake": ""}, "No money is played for."),
        ("callbreak", {"stake": "10"}, "2nd, 3rd, 4th pay 10, 20, 30"),
        ("callbreak", {"stake": "Rs 1,000", "payout": "2,5"}, "2nd, 3rd, 4th pay 2000, 5000, 5000"),
        ("callbreak", {"stake": "૨.૫", "payout": "pot"}, "Each loser pays 2.5"),
        ("callbreak", {"stake": "2", "payout": "per-point"}, "2 for each point off the average"),
        ("spades", {"stake": "10"}, "Each loser pays 10"),
    ],
)
def test_the_stake_shows_what_each_place_will_pay(visitor, game, rules, note):
    visitor.open(f"/new?game={game}").press("Update the example", **rule_fields(**rules))
    assert visitor.page.select_one("#pays").text == note
    assert not visitor.page.select_one("#rule-stake").find_parent("details")


def test_a_typed_stake_stays_through_a_change_of_game(visitor):
    visitor.open("/new").press("Start game", game="hearts", **SEATS, **{"typed-stake": "5"})
    assert visitor.asked == ("queen", None)
    assert "stake 5" in visitor.open(f"{visitor.game}/card").text


def test_without_scripts_a_regular_takes_the_first_free_seat(table):
    table.start("judgement", [*NAMES, "Sita", "Gopal"], at=f"{table.book}/new")
    table.open(f"{table.book}/new?game=callbreak").press("Sita", **{"player-2": ""})
    assert [table.value(f"player-{n}") for n in (1, 2, 5)] == ["Asha", "Sita", ""]
    assert table.press("Ravi").value("player-5") == "Ravi"
    assert not table.press("Gopal").page.select_one("#no-seat").has_attr("hidden")

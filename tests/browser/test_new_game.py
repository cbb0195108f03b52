"""The one New game form, with a server and without."""

import pytest
from playwright.sync_api import expect

from tests.samples import CROWD, NAMES


def pick(phone, game):
    phone.page.get_by_role("radio", name=game).check()
    if not phone.page.locator(".rules[open]").count():
        phone.page.get_by_text("Change", exact=True).click()


def rules_of(phone):
    uid = phone.saved().page.url[-14:]
    book = phone.page.url.partition("/offline")[0].partition("/g/")[0]
    return set(phone.open(f"{book}/g/{uid}").stored()[0]["rules"].split())


@pytest.mark.parametrize("page", ["new", "offline"])
def test_a_first_up_and_down_kachuful_starts_with_no_server(phone, page):
    book = phone.start(names=CROWD[:5]).keeps_offline_page().book
    phone.open(f"{book}/{page}").offline()
    pick(phone, "Judgement")
    phone.choose(hands="up-down", max_cards=3, made="numbers", bonus="२०")
    phone.press("Empty seat 2")
    phone.press("Empty seat 5")
    phone.press("Sita")
    phone.sees("the example cannot be shown")
    phone.page.get_by_role("button", name="Start game").dblclick()
    phone.sees("Round 1 of 5")
    phone.tap(1, 0, 0, 1, 1, 0, 0, 0).has_totals({"Asha": 21, "Sita": 20, "Kabir": 0})
    assert {"hands=up-down", "max_cards=3", "bonus=20"} <= rules_of(phone.online())
    expect(phone.open(f"{book}/").page.locator(".games li")).to_have_count(2)


def test_rules_that_the_server_would_refuse_do_not_start_without_it(phone):
    phone.open(phone.start().keeps_offline_page().book + "/offline").offline()
    pick(phone, "Call Break")
    for rules, why in (
        ({"target": ""}, "Play to a total of: Enter a number from 1"),
        ({"target": "1.55"}, "“1.55” is not allowed"),
        ({"target": "off", "max_call": 14}, "Highest call: With 4 players the most is 13"),
        ({"max_call": 2, "min_total": 9}, "With 4 players the most is 8"),
        ({"max_call": 8, "double_at": 5, "payout": "per-point"}, "cannot be used with a stake"),
    ):
        phone.choose(**rules)
        phone.press("Start game")
        expect(phone.page.get_by_role("alert")).to_contain_text(why)
    phone.choose(payout="pot")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_saving_rules_waits_for_the_server_and_says_so(phone):
    phone.open(phone.start().keeps_offline_page().book + "/new").offline()
    pick(phone, "Hearts")
    phone.page.get_by_label("Save these rules as").fill("Ours")
    phone.press("Start game")
    phone.sees("Saving the rules needs the computer")
    phone.online().press("Start game")
    phone.is_asked("queen")
    phone.open(f"{phone.book}/rules").sees("Ours")


def test_an_option_shows_only_where_it_applies(phone):
    for game, rules, option, is_shown in (
        ("Call Break", {}, "rounds", True),
        ("Call Break", {"target": 20}, "rounds", False),
        ("Call Break", {"payout": "per-point"}, "double_at", False),
        ("Call Break", {"payout": "pot", "double_at": 5}, "double_at", True),
        ("Call Break", {"payout": "per-point"}, "double_at", True),
        ("Judgement", {}, "bonus", False),
        ("Judgement", {"made": "numbers", "bonus": "lots"}, "bonus", True),
        ("Judgement", {"made": "five-plus-call"}, "bonus", True),
        ("Judgement", {"hands": "3,2,1"}, "max_cards", False),
        ("Hearts", {}, "double_below_zero", False),
        ("Other game", {"wins": "lowest"}, "double_at", False),
    ):
        pick(phone if phone.page.url.endswith("/new") else phone.open("/new"), game)
        phone.choose(**rules)
        field = phone.page.locator(f"[data-option={option}]")
        assert field.evaluate("(field) => field.hidden") != is_shown, (game, rules)


def test_an_empty_box_is_a_hint_until_the_form_is_sent(phone):
    pick(phone.open("/new"), "Call Break")
    phone.choose(target="")
    phone.sees("Play to a total of: Enter a number from 1 to")
    expect(phone.page.locator(".alert:visible, .loss")).to_have_count(0)


def test_each_game_brings_its_own_players_name_and_stake_unless_they_were_changed(phone):
    new = f"{phone.start(stake=10).book}/new"
    phone.open(new).page.get_by_role("radio", name="Other game").check()
    phone.page.get_by_label("Name of the game").fill("Rummy")
    phone.page.get_by_label("Player 1", exact=True).fill("Sita")
    phone.press("Start game")
    phone.is_asked("score", "Sita")
    first = phone.open(new).page.get_by_label("Player 1", exact=True)
    stake = phone.page.get_by_label("Stake", exact=True)
    expect(phone.page.get_by_label("Name of the game")).to_have_value("Rummy")
    pick(phone, "Call Break")
    assert (first.input_value(), stake.input_value()) == (NAMES[0], "10")
    phone.sees("2nd, 3rd, 4th pay 10, 20, 30")
    first.fill("Uma")
    stake.fill("3")
    pick(phone, "Rummy")
    assert (first.input_value(), stake.input_value()) == ("Uma", "3")
    phone.sees("2nd, 3rd, 4th pay 3, 6, 9")

"""Marriage's own pad, and the money of a game that is played by the point."""

from playwright.sync_api import expect

from tests.samples import CROWD

FIVE = CROWD[:5]
HAND = ("Ravi", 8, 3, "Unseen", 12, "Unseen")
TOTALS = {"Asha": "−33", "Ravi": "43", "Meena": "−11", "Kabir": "−33", "Sita": "34"}


def test_a_hand_is_the_winner_and_then_each_maal_with_no_server_too(phone):
    phone.start("Marriage", FIVE, stake=2).offline().sees("Who won?")
    phone.touch(*HAND).has_totals(TOTALS)
    expect(phone.page.locator("thead .money")).to_have_text(["−66", "+86", "−22", "−66", "+68"])
    assert [row["show"] for row in phone.online().saved().stored()] == [
        *("unseen", "won", "seen", "unseen", "seen")
    ]


def test_a_scored_cell_shows_its_working_and_can_be_corrected(phone):
    phone.start("Marriage", FIVE).tap(*HAND).cell(1, 2).click()
    phone.sees("5 × 3 − 23 − 3 = −11")
    phone.tap("Unseen").has_totals({"Meena": "−30", "Ravi": "53"})


def test_the_rest_unseen_a_dublee_win_a_foul_and_a_large_maal(phone):
    phone.start("Marriage", FIVE[:3]).tap("Asha", 5, "The rest unseen").has_totals({"Asha": 30})
    phone.tap("Asha", "Won by dublee", "More").touch(20).tap("Foul", "Dublee", 0)
    phone.has_totals({"Asha": 30 + 65, "Ravi": "−55", "Meena": "−40"})


def test_money_so_far_is_hidden_with_the_totals_and_from_watchers(phones):
    phone = phones().start("Marriage", FIVE, stake=2).tap(*HAND).saved()
    book = phone.book
    code = phone.open(f"{book}/share?watch=1").page.locator("#code").inner_text()
    watcher = phones().open(f"/w/{code}/")
    watcher.has_totals(TOTALS)
    expect(watcher.page.locator(".money")).to_have_count(0)
    phone.press("Let it read Standings and Money")
    expect(watcher.page.locator("thead .money")).to_have_count(5)
    phone.start("Marriage", FIVE, f"{book}/new", stake=2, rounds=3, hide_totals="yes").tap(*HAND)
    phone.has_totals({"Ravi": "•••"})
    expect(phone.page.locator(".money")).to_have_count(0)


def test_the_plain_sheet_can_say_that_the_rest_scored_nothing(phone):
    phone.start("Other game").tap(2, 5, "OK", "The rest scored 0")
    phone.has_totals({"Asha": 25, "Ravi": 0, "Kabir": 0})
    phone.sees("Round 2")

"""Money, standings and the next game, where they depend on scripts."""

from playwright.sync_api import expect

from tests.browser.finger import Finger, middle
from tests.samples import CROWD, NAMES, TAPS


def has_balance(phone, name, text):
    expect(phone.page.locator(f"[data-balance={name}]")).to_have_text(text)


def test_a_double_tap_on_paid_records_one_payment(phone):
    phone.start(rounds=1, stake=10).tap(*TAPS[:8]).saved().open(f"{phone.book}/settle").ready()
    paid = middle(phone.page.get_by_role("button", name="Paid", exact=True).first)
    Finger(phone).tap(paid, paid, apart=0.12)
    phone.sees("Ravi paid Asha 30")
    has_balance(phone, "Asha", "+30")


def test_undo_on_a_game_that_another_phone_has_just_paid_for_asks_first(phones):
    phone = phones().start(rounds=1, stake=10).tap(*TAPS[:8]).saved()
    other = phones().open(f"{phone.book}/settle")
    other.press("All paid")
    has_balance(other, "Asha", "0")
    phone.page.wait_for_function(
        "() => Object.values(localStorage).join().includes('\"paid\":true')"
    )
    phone.press("Undo")
    phone.press("Cancel")
    phone.sees("Asha wins")
    phone.press("Undo")
    phone.press("Yes, change it")
    phone.saved().is_asked("tricks", "Kabir")
    other.page.reload()
    other.sees("was reopened")
    has_balance(other, "Asha", "−60")


def test_a_result_reached_with_no_server_has_the_books_currency(phone):
    game = phone.start(rounds=1, stake=10).page.url
    phone.open(f"{phone.book}/settle").page.get_by_text("Currency").click()
    phone.page.get_by_label("A label for amounts").fill("<Rs>")
    phone.press("Save")
    phone.ready().open(game).offline().tap(*TAPS[:8]).sees("Ravi pays Asha <Rs> 30")


def test_nobody_pays_can_be_chosen_with_no_server(phone):
    phone.start(stake=10).tap(*TAPS[:8]).saved().offline().menu("End game")
    phone.press("End it, and nobody pays")
    phone.sees("Nobody pays for this game")
    has_balance(phone.online().saved().open(f"{phone.book}/settle"), "Asha", "0")


def test_play_again_asks_about_a_retired_player(phones):
    phone = phones().start(rounds=1).tap(*TAPS[:8]).saved()
    game = phone.page.url
    phone.open(f"{phone.book}/players").page.get_by_role("link", name="Meena").click()
    phone.press("Retire")
    phone.open(game).press("Play again")
    phone.sees("left out unless you tap them in: Meena")
    phone.page.get_by_label("Or someone new").fill("Sita")
    phone.press("Play again")
    expect(phone.page.locator(".names bdi")).to_have_text(["Asha", "Ravi", "Sita", "Kabir"])


def test_each_kind_brings_its_own_players_with_or_without_the_server(phone):
    book = phone.start().book
    phone.start("Hearts", CROWD[4:8], f"{book}/new")
    for page in ("new", "offline"):
        phone.keeps_offline_page().open(f"{book}/{page}")
        first = phone.page.get_by_label("Player 1", exact=True)
        expect(first).to_have_value("Sita")
        phone.page.get_by_role("radio", name="Call Break").check()
        expect(first).to_have_value("Asha")


def test_the_recap_is_sent_as_a_picture(phone):
    phone.start(rounds=1).tap(*TAPS[:8]).saved().open(f"{phone.book}/recap")
    with phone.page.expect_download() as download:
        phone.press("Send picture")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], int.from_bytes(picture[16:20])) == (b"PNG", 1080)


def test_a_tv_follows_six_tables_on_one_screen_in_large_figures(phones):
    scorer = phones().start()
    book = scorer.book
    link = scorer.open(f"{book}/share?watch=1").page.locator("#link").inner_text()
    tv = phones(width=1280, height=720, is_mobile=False).open(link)
    for number in range(2, 7):
        scorer.start(names=[f"{name} {number}" for name in NAMES], address=f"{book}/new")
    scorer.tap(*TAPS[:8])
    tv.has_totals({"Asha": "0.0", "Ravi 6": "−5.0"})
    for total in tv.page.locator("[data-total]").all():
        expect(total).to_be_in_viewport(ratio=1)
        assert total.bounding_box()["height"] >= 30

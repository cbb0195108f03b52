"""A week away from the computer: the offline page adds up the games."""

from playwright.sync_api import expect

from tests.samples import TAPS


def has_balances(phone, **amounts):
    for name, amount in amounts.items():
        expect(phone.page.locator(f"[data-balance='{name}']")).to_have_text(amount)


def offline_page(phone, book):
    phone.open(f"{book}/offline").page.wait_for_function(
        "() => performance.getEntriesByType('resource').some(({name}) => /held/.test(name))"
    )
    return phone.offline()


def test_balances_are_the_last_known_ones_with_this_phones_games(phones):
    phone = phones().start(rounds=1, stake=10).tap(*TAPS[:8]).saved().keeps_offline_page()
    book = phone.book
    phones().open(f"{book}/settle").page.get_by_role(
        "button", name="Paid", exact=True
    ).first.click()
    offline_page(phone, book)
    has_balances(phone, Asha="+30", Ravi="0", Kabir="−20")
    phone.press("Start game")
    phone.tap(*TAPS[:8]).press("Play again")
    phone.tap(3).sees("Only on this phone: 2 games")
    phone.follow("Back")
    has_balances(phone, Asha="+90", Ravi="−30", Kabir="−40", Meena="−20")
    for text in ("Kabir pays Asha 40", "2 won", "The book’s balances on", "Asha won Call Break"):
        phone.sees(text)
    phone.online().saved()
    has_balances(phone, Asha="+90", Ravi="−30")
    has_balances(phone.open(f"{book}/settle"), Asha="+90", Ravi="−30")


def test_a_game_counts_once_whether_it_ended_before_or_after_the_connection_did(phone):
    phone.start(rounds=1, stake=1000).keeps_offline_page().tap(*TAPS[:8]).saved()
    phone.press("Play again")
    phone.tap(1, 1, 1, 1).saved().offline().tap(1, 1, 1, 10).sees("Only on this phone: 1 round")
    phone.follow("Back")
    has_balances(phone, Asha="+12000")
    phone.sees("+12,000")


def test_what_needs_the_computer_looks_unavailable(phone):
    phone.start(rounds=1).tap(*TAPS[:8]).saved()
    looks = "(all) => all.filter((it) => getComputedStyle(it).opacity < 1).map((it) => it.text)"
    links = phone.page.locator(".foot a, #share")
    assert links.evaluate_all(looks) == []
    phone.offline().sees("No connection")
    assert links.evaluate_all(looks) == ["Invite", "CSV", "Sheet file", "Change players"]


def test_the_script_and_the_server_give_the_same_nepali_date(phone):
    phone.start(rounds=1).tap(*TAPS[:8]).saved()
    game = phone.page.url
    phone.open(f"{game}/details").page.get_by_label("Date").fill("2024-10-12")
    phone.press("Save")
    phone.has_totals({"Asha": "3.0"})
    phone.open(f"{game}?lang=ne").sees("(26 असोज 2081)")


def test_someone_who_is_renamed_meanwhile_has_one_balance(phones):
    phone = phones().start(rounds=1, stake=10).keeps_offline_page().tap(*TAPS[:8]).saved()
    phone.press("Play again")
    other = phones().open(f"{phone.tap(1).saved().book}/players")
    other.follow("Asha")
    other.page.get_by_label("Name", exact=True).fill("Aasha")
    other.press("Rename")
    phone.has_totals({"Aasha": "0.0"})
    phone.offline().tap(1, 1, 1, 1, 1, 1, 10).follow("Back")
    has_balances(phone, Aasha="+120")
    expect(phone.page.locator("[data-balance]")).to_have_count(4)


def test_sent_games_stay_on_the_phone_until_its_balances_have_them(phone):
    book = phone.start(rounds=1, stake=1).keeps_offline_page().tap(*TAPS[:8]).saved().book
    phone.offline()
    for _ in range(12):
        phone.tap("Play again").is_asked("call")
        phone.tap(1, 1, 1, 1, 1, 1, 1, 10)
    phone.page.route("**/held?*", lambda route: route.abort())
    phone.online().saved().open(f"{book}/offline")
    shown = phone.page.locator("[data-balance]").all_text_contents()
    assert shown == phone.open(f"{book}/settle").page.locator("[data-balance]").all_text_contents()


def test_two_people_who_swap_names_keep_their_own_balances(phones):
    phone = phones().start(rounds=1, stake=10).keeps_offline_page().tap(*TAPS[:8]).saved()
    phone.press("Play again")
    book, other = phone.tap(1).saved().book, phones()
    for old, new in (("Asha", "Spare"), ("Ravi", "Asha"), ("Spare", "Ravi")):
        other.open(f"{book}/players").follow(old)
        other.page.get_by_label("Name", exact=True).fill(new)
        other.press("Rename")
        other.sees("Saved")
    expect(phone.page.locator(".names bdi").first).to_have_text("Ravi")
    phone.offline().follow("Back")
    has_balances(phone, Ravi="+60", Asha="−30")

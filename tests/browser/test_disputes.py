"""A phone that was away and one that was not. A conflict costs one decision, and never a round."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests import unsent
from tests.samples import NAMES, ROUNDS, TAPS
from tests.sweeps import sweep

OTHER_TRICKS = [*TAPS[:5], 5, 3, 2]  # Ravi has one of Meena's tricks.


def column(phone, name):
    return "".join(row[name] or "-" for row in phone.saved().stored())


def versions(phone):
    return phone.page.locator(".versions tr:has([scope=row])")


def shows_versions(phone, *rows):
    expect(versions(phone)).to_have_text(rows, use_inner_text=True)


def has_nothing_to_decide(phone):
    expect(phone.saved().page.get_by_role("alert")).to_have_count(0)


def test_equal_answers_merge_even_if_one_was_a_correction(pair):
    away, live = pair
    away.offline().tap(4).cell(1, 0).click()
    away.tap(*TAPS[:16])
    live.tap(*TAPS[:6]).saved()
    away.online()
    live.has_totals({"Ravi": "−1.8"})
    has_nothing_to_decide(away)


@pytest.mark.parametrize(
    ("choice", "ravi"), [("Keep the book’s", "−1.8"), ("Use this phone’s", "8.2")]
)
def test_one_trick_differs_and_the_next_round_goes_in_without_waiting(pair, choice, ravi):
    away, live = pair
    away.offline().tap(*OTHER_TRICKS, *TAPS[8:16])
    live.tap(*TAPS[:8]).saved()
    away.online()
    live.is_asked("call", "Meena")
    away.page.reload()
    shows_versions(away, "Ravi, Tricks 4 5", "Meena, Tricks 4 3")
    expect(away.key("Undo")).to_be_in_viewport(ratio=1)
    away.press(choice)
    for phone in pair:
        phone.has_totals({"Ravi": ravi})
    has_nothing_to_decide(away)


def test_choosing_the_books_call_keeps_the_rest_of_the_round_and_those_after(pair):
    away, live = pair
    away.offline().tap(4, *TAPS[1:16])
    live.tap(3).saved()
    shows_versions(away.online(), "Asha, Call 3 4")
    away.sees("Later rounds are kept")
    away.press("Keep the book’s")
    live.has_totals({"Asha": "5.0", "Ravi": "−1.8"})
    has_nothing_to_decide(away)


def test_later_rounds_wait_while_the_table_counts_the_tricks_again(pair):
    away, live = pair
    away.offline().tap(*OTHER_TRICKS, *TAPS[8:16])
    live.tap(*TAPS[:6]).saved()
    away.online().press("Keep the book’s")
    away.sees("go in when this one is finished")
    live.tap(*TAPS[6:8]).has_totals({"Ravi": "−1.8"})
    has_nothing_to_decide(away)


def test_one_trick_against_a_whole_round_becomes_a_correction(pair):
    away, live = pair
    away.offline().tap(*OTHER_TRICKS[:6])
    live.tap(*TAPS[:9]).saved()
    away.online().press("Use this phone’s")
    away.sees("The tricks add up to 14")
    away.cell(1, 2).click()
    away.tap(3)
    live.has_totals({"Ravi": "5.0", "Meena": "2.1"})


def test_a_tap_that_was_undone_and_made_again_is_a_correction(pair):
    away, live = pair
    away.tap(3).saved().offline().tap("Undo", 4)
    live.is_asked("call", "Ravi")
    live.tap(5).saved()
    away.online().is_asked("call", "Meena")
    assert column(away, "call") == "45--"


def replay(phone, number):
    phone.menu("Deal again")
    phone.press(f"Deal round {number} again")
    return phone


def test_a_misdeal_that_both_entered_merges(pair):
    away, live = pair
    replay(away.offline().tap(1, 1), 1).tap(*TAPS[:8])
    replay(live.tap(1), 1).tap(*TAPS[:2]).saved()
    away.online()
    live.has_totals({"Ravi": "−5.0"})
    has_nothing_to_decide(away)


def test_a_misdeal_that_only_one_entered_is_put_to_the_table(pair):
    away, live = pair
    replay(away.offline(), 1).tap(2)
    live.tap(3, 5).saved()
    shows_versions(away.online(), "Asha, Call 3 2", "Ravi, Call 5 –")
    away.press("Use this phone’s")
    live.is_asked("call", "Ravi")


def swap_asha_and_ravi(phone):
    phone.menu("Dealer and seating")
    with phone.page.expect_navigation():
        phone.page.locator("[name=up][value='1']").click()
    phone.press("Save")
    phone.is_asked("call", "Ravi")


def test_entries_follow_their_players_to_new_seats(pair):
    away, live = pair
    away.offline().tap(*TAPS[:8])
    swap_asha_and_ravi(live)
    away.online()
    live.has_totals({"Asha": "3.0", "Ravi": "−5.0"})


def test_a_game_that_was_deleted_meanwhile_can_be_brought_back_with_its_taps(pair):
    away, live = pair
    away.offline().tap(*TAPS[:16])
    live.menu("End game")
    live.press("Delete this game")
    live.sees("No games yet")
    away.online().page.get_by_role("alert").get_by_role("button", name="Bring it back").click()
    assert column(away, "call").startswith("35222343")
    has_nothing_to_decide(away)


def change_rules(phone, **rules):
    phone.open(f"{phone.page.url}/rules").choose(**rules)
    phone.press("Save")
    phone.page.wait_for_url(re.compile(r"/g/\w+$"))


def end_game(phone):
    phone.menu("End game")
    phone.press("End the game now")
    phone.saved()


@pytest.mark.parametrize(
    "stop", [end_game, lambda phone: change_rules(phone, rounds=1)], ids=["ended", "shortened"]
)
def test_a_game_that_is_over_in_the_book_takes_the_rounds_that_were_played_on(pair, stop):
    away, live = pair
    away.offline().tap(*TAPS[:24])
    stop(live)
    away.online().press("Add this phone’s rounds")
    live.has_totals({"Asha": "9.1", "Ravi": "0.2"})
    has_nothing_to_decide(away)


def test_an_end_does_not_cut_off_a_table_that_played_on(pair):
    away, live = pair
    away.tap(*TAPS[:8]).saved().offline().menu("End game")
    away.press("End the game now")
    live.is_asked("call", "Ravi")
    live.tap(*TAPS[8:17]).saved()
    shows_versions(away.online(), "Round 2 In play, round 3 Ended early")
    away.press("Keep the book’s")
    away.sees("Round 3 of 5")


@pytest.mark.parametrize("first_call", [3, 4])
def test_a_game_that_both_ended_at_different_points_ends_after_the_rounds_go_in(pair, first_call):
    away, live = pair
    away.offline().tap(first_call, *TAPS[1:8]).menu("End game")
    away.press("End the game now")
    end_game(live.tap(3))
    away.online().press("Add this phone’s rounds")
    if first_call != 3:
        away.press("Keep the book’s")
    live.sees("Asha wins")
    has_nothing_to_decide(away)


def test_a_tap_made_while_the_old_seats_entries_are_unsent_does_not_mix_them_up(pair):
    away, live = pair
    away.page.route("**/sync", lambda route: route.abort())
    away.tap(*TAPS[:4])
    swap_asha_and_ravi(live)
    away.is_asked("call", "Ravi")
    away.ready().tap(5).page.unroute("**/sync")
    live.is_asked("tricks", "Ravi")
    assert [(row["player"], row["call"]) for row in live.stored()[:2]] == [
        ("Ravi", "5"),
        ("Asha", "3"),
    ]


def test_an_undo_is_still_made_when_its_deleted_game_is_brought_back(pair):
    away, live = pair
    away.tap(3, 5).saved().offline().tap("Undo")
    live.menu("End game")
    live.press("Delete this game")
    live.sees("No games yet")
    away.online().page.get_by_role("alert").get_by_role("button", name="Bring it back").click()
    assert column(away, "call") == "3---"


def test_taps_that_fit_new_rules_are_scored_by_them(pair):
    away, live = pair
    away.offline().tap(*TAPS[:8])
    change_rules(live, miss="shortfall")
    away.online().has_totals({"Ravi": "−1.0"})
    has_nothing_to_decide(away)


def test_taps_that_new_rules_forbid_can_be_kept_as_a_game_of_their_own(pair):
    away, live = pair
    away.offline().tap(*TAPS[:16])
    change_rules(live, max_call=4)
    away.online().sees("A call must be from 1 to 4")
    away.press("Keep both, as two games")
    away.saved().open(f"{away.book}/").sees("Ravi −1.8")
    expect(away.page.locator(".games li")).to_have_count(2)


def test_taps_outlast_a_replaced_key_and_go_in_under_the_new_one(pair):
    away, live = pair
    uid = away.offline().tap(*TAPS[:9]).page.url[-14:]
    live.open(f"{live.book}/share").page.get_by_text("Replace this link").click()
    live.press("Replace it now")
    live.sees("The old link no longer works")
    away.online().sees("This phone keeps what it has not sent")
    away.follow("Join a book")
    away.page.get_by_label("Link or code").fill(live.page.locator("#code").inner_text())
    away.press("Join")
    live.open(live.page.url.partition("/share")[0] + f"/g/{uid}").is_asked("call", "Meena")


def test_two_phones_that_play_again_apart_land_in_one_game(phones):
    away = phones().start(rounds=1).tap(*TAPS[:8]).saved()
    live = phones().open(away.page.url)
    away.offline()
    for phone, taps in ((live, [3]), (away, [3, 4])):
        phone.press("Play again")
        phone.tap(*taps)
    away.online().page.wait_for_url(live.saved().page.url)
    live.is_asked("call", "Kabir")
    live.tap(1)
    away.is_asked("call", "Asha")


ASKED = """() => {
  const { asks, player } = document.querySelector("[data-asks]")?.dataset ?? {};
  const keys = document.querySelectorAll(".keys [name=value]:not(.dim)");
  const legal = [...keys].map((key) => key.value);
  return asks ? [Number(document.querySelector(".now").dataset.round), asks, player, legal] : null;
}"""


class TwoPhones:
    """Each enters what its own pad asks, as it heard it. `put` has what the table was shown."""

    def __init__(self, pair, rng):
        self.pair, self.rng, self.away = pair, rng, set()
        self.taps, self.put = set(), set()

    def tap(self, phone):
        if not (asked := phone.ready().page.evaluate(ASKED)):
            return
        round, entry, player, legal = asked
        heard = str(ROUNDS[round - 1][NAMES.index(player)][entry == "tricks"])
        if heard not in legal or self.rng.random() < 0.12:
            heard = self.rng.choice(legal[:6])
        if phone in self.away and self.rng.random() < 0.1:
            phone.tap(self.rng.choice(legal)).press("Undo")
        phone.tap(heard)
        self.taps.add((round, entry, player, heard))

    def settle(self):
        """Wait until the phones in reach have sent all and heard all, deciding what they ask."""
        for phone in (each for each in self.pair if each not in self.away):
            while True:
                phone.page.wait_for_function(SENT)
                decision = phone.page.locator(".alert", has=phone.page.locator("[data-do=decide]"))
                if not decision.count():
                    break
                round = int(re.search(r"round (\d)", decision.inner_text())[1])
                for row in versions(phone).all_inner_texts():
                    player, entry, *values = row.replace(",", "").split()
                    self.put |= {(round, entry.lower(), player, value) for value in values}
                phone.press(self.rng.choice(["Keep the book’s", "Use this phone’s"]))
                if phone.page.locator(".cancel").count():
                    phone.follow("Cancel")
        for phone in (each for each in self.pair if each not in self.away):
            phone.page.wait_for_function(HEARD)

    def switch(self, phone):
        self.away ^= {phone}
        phone.offline(phone in self.away)


HELD = """const uid = location.pathname.slice(-14);
  const key = Object.keys(localStorage).find((each) => each.endsWith(uid));
  const held = JSON.parse(localStorage[key]);"""
SENT = f"() => {{ {HELD} return !held.queue.length; }}"
HEARD = f"""() => {{ {HELD}
  const request = new XMLHttpRequest();
  request.open("GET", `../live?have=${{uid}}-${{held.state.version}}`, false);
  request.send();
  return request.status === 204;
}}"""


@pytest.mark.parametrize("seed", sweep([0], [0, 2, 3]))
def test_two_phones_that_come_and_go_end_with_the_books_sheet_and_lose_no_tap(phones, seed):
    first = phones().start(rounds=3)
    rng, pair = random.Random(seed), [first, phones().open(first.page.url)]
    table = TwoPhones(pair, rng)
    for _ in range(12):
        table.switch(rng.choice(pair))
        table.settle()
        for phone in rng.choices(pair, k=rng.randrange(2, 6)):
            table.tap(phone)
            table.settle()
    for phone in [each for each in pair if each in table.away]:
        table.switch(phone)
    for _ in range(24):
        table.settle()
        table.tap(first)
    table.settle()

    plain = phones().open(first.page.url)
    plain.sees("Finished")
    for phone in pair:
        has_nothing_to_decide(phone)
        expect(phone.page.locator(".board")).to_have_text(
            plain.page.locator(".board").inner_text(), use_inner_text=True
        )
    in_book = {
        (int(row["round"]), entry, row["player"], row[entry])
        for row in first.stored()
        for entry in ("call", "tricks")
    }
    assert table.taps - in_book - table.put == set()
    assert table.put


def test_a_corrected_score_follows_its_player_to_a_new_seat(phones):
    live = phones().start().ready()
    start = unsent.start()
    scores = {f"score.{seat}": str(seat + 1) for seat in range(4)}
    start["record"]["rounds"] = [{"answers": scores, "copied": True}]
    live.sync("g0000000000001", start)
    away = phones().open(live.open(f"{live.book}/g/g0000000000001").page.url).ready()
    away.offline().cell(1, 2).click()
    away.tap(5, "OK")
    live.menu("Dealer and seating")
    with live.page.expect_navigation():
        live.page.locator("[name=up][value='3']").click()
    with live.page.expect_navigation():
        live.press("Save")
    away.online()
    live.has_totals({"Meena": "5.0", "Kabir": "4.0"})


def test_an_end_that_differs_in_who_pays_is_put_to_the_table(phones):
    away = phones().start(stake=10).tap(*TAPS[:8]).saved()
    live = phones().open(away.page.url)
    for phone, choice in (
        (away.offline(), "End it, and nobody pays"),
        (live, "End the game now, and pay"),
    ):
        phone.menu("End game")
        phone.press(choice)
    live.saved().sees("Ravi pays Asha")
    away.online().sees("Another phone ended the game differently")
    away.ready().press("Use this phone’s")
    expect(live.page.locator(".payments")).to_have_count(0)


def start_offline(phone, book, names=NAMES, stake="10"):
    phone.open(f"{book}/offline").ready().offline()
    for number, name in enumerate(names, 1):
        phone.page.get_by_label(f"Player {number}", exact=True).fill(name)
    phone.page.get_by_label("Stake").fill(stake)
    phone.press("Start game")
    return phone


@pytest.mark.parametrize(
    ("choice", "games"), [("Use this phone’s", 2), ("Keep both, as two games", 3)]
)
def test_two_phones_that_kept_one_game_differently_are_asked(phones, choice, games):
    book = phones().start(names=["Tara", "Gopal", "Sita", "Hari"]).book
    one, other = (start_offline(phones(), book, stake=each) for each in ("Rs 10", "10,00"))
    one.tap(*TAPS[:8])
    other.tap(*OTHER_TRICKS)
    one.tap(TAPS[8]).online().saved()
    shows_versions(other.online(), "Round 1, Ravi, Tricks 4 5", "Round 1, Meena, Tricks 4 3")
    other.ready().press(choice)
    has_nothing_to_decide(other)
    one.has_totals({"Ravi": "5.0" if games == 2 else "−5.0"})
    expect(other.open(f"{book}/").page.locator(".games li")).to_have_count(games)


def test_a_game_that_the_book_refuses_whole_can_be_mended(phones):
    book = phones().start().book
    phone = start_offline(phones(), book).tap(3, 5)
    game = phone.page.url
    phone.context.route("**/sync", lambda route: route.abort())
    phone.context.set_offline(False)
    phone.open("/healthz")
    # An older script let two spellings of one name sit down together.
    phone.page.evaluate(
        """() => { for (const key of Object.keys(localStorage))
          localStorage[key] = localStorage[key]
            .replaceAll("Ravi", "STRAUẞ").replaceAll("Meena", "Strauss"); }"""
    )
    phone.context.unroute("**/sync")
    phone.open(game).sees("cannot take two seats")
    phone.ready().press("Change the names")
    phone.page.locator("#form").get_by_label("Player 3").fill("Strauss B")
    phone.press("Save")
    phone.saved().open(f"{book}/now")
    assert [(row["player"], row["call"]) for row in phone.stored()[1:3]] == [
        ("STRAUẞ", "5"),
        ("Strauss B", ""),
    ]

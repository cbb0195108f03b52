"""A touch counts once, and answers the question that the person saw."""

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger, middle
from tests.samples import NAMES, TAPS


def calls(phone):
    return [row["call"] for row in phone.saved().stored()[:4]]


@pytest.mark.parametrize("apart", [0.05, 0.12, 0.2])
def test_two_quick_taps_on_one_key_count_once(phone, apart):
    three = middle(phone.start().ready().key(3))
    Finger(phone).tap(three, (three[0] + 4, three[1] - 3), apart=apart)
    assert calls(phone) == ["3", "", "", ""]


def test_the_same_call_three_times_at_a_steady_pace_counts_three_times(phone):
    three = middle(phone.start().ready().key(3))
    Finger(phone).tap(three, three, three, apart=0.4)
    assert calls(phone) == ["3", "3", "3", ""]


def test_a_tap_on_another_key_is_never_held_back(phone):
    phone.start().ready()
    Finger(phone).tap(*(middle(phone.key(key)) for key in (3, 2, 3, 4)), apart=0.05)
    assert calls(phone) == ["3", "2", "3", "4"]


def test_two_quick_taps_are_one_hand_of_mendicot(phone):
    three = middle(phone.start("Mendicot").ready().key(3))
    Finger(phone).tap(three, three, apart=0.12)
    phone.saved().has_totals({"Asha": 1})


def test_a_second_tap_on_the_last_number_does_not_press_what_takes_its_place(phone):
    game = phone.start(rounds=1).tap(1, 1, 1, 1, 2, 2, 4).saved().ready().page.url
    key = phone.key(5).bounding_box()
    spot = key["x"] + 30, key["y"] + key["height"] - 8
    Finger(phone).tap(spot, spot, apart=0.2)
    phone.sees("Kabir wins")
    assert phone.page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('a')", spot)
    assert phone.ready().page.url == game
    expect(phone.page.locator(".hero")).to_be_visible()


def test_a_second_tap_on_play_again_does_not_press_a_key_of_the_new_game(phone):
    phone.start(rounds=1).tap(*TAPS[:8]).saved().ready()
    again = middle(phone.page.get_by_role("button", name="Play again"))
    # The clock stands still, so the wait lasts however long the next page takes to load.
    phone.page.clock.install()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
    phone.page.touchscreen.tap(*again)
    phone.is_asked("call", "Ravi")
    phone.page.touchscreen.tap(*again)
    phone.page.clock.resume()
    phone.tap(2)
    assert calls(phone) == ["", "2", "", ""]


def test_a_key_says_that_it_is_waiting_and_its_neighbours_do_not(phone):
    phone.start().ready().page.evaluate(
        """addEventListener("pointerup", () => queueMicrotask(() => {
          const keys = document.querySelectorAll("[aria-disabled=true]");
          window.waiting = [...keys].map((key) => key.value);
        }))"""
    )
    phone.touch(3)
    assert phone.page.evaluate("waiting") == ["3"]
    expect(phone.key(3)).to_be_enabled()


def just_after(first, spot, then, other_spot):
    """`first` taps, and `then` taps as soon as that has moved its pad."""
    fingers = Finger(first), Finger(then)
    # With its clock stopped, the second phone's wait cannot run out on a busy machine.
    then.page.clock.install()
    then.page.clock.pause_at(then.page.evaluate("Date.now() / 1000 + 1"))
    fingers[0].tap(spot)
    expect(then.page.locator(".panel [aria-disabled=true]").first).to_be_attached()
    assert then.page.locator(".panel :is(a, button):not([aria-disabled=true])").count() == 0
    fingers[1].tap(other_spot)
    then.page.clock.resume()


def test_the_same_call_from_two_phones_counts_once_though_the_pad_has_moved(pair):
    one, two = pair
    just_after(one, middle(one.key(3)), two, middle(two.key(3)))
    two.saved().tap(5)
    assert calls(two) == ["3", "5", "", ""]
    expect(two.page.locator(".alert")).to_have_count(0)


def test_a_different_call_from_the_slower_phone_is_reported(pair):
    one, two = pair
    just_after(one, middle(one.key(3)), two, middle(two.key(4)))
    two.sees("Another phone entered 3 first, so your 4 was not saved")
    assert calls(two) == ["3", "", "", ""]


def test_two_undos_take_back_one_entry(pair):
    one, two = pair
    one.tap(3, 5).saved().ready()
    two.is_asked("call", "Meena")
    just_after(one, middle(one.key("Undo")), two, middle(two.ready().key("Undo")))
    assert calls(two) == ["3", "", "", ""]
    expect(two.page.locator(".alert")).to_have_count(0)


def test_the_slower_tap_on_a_games_last_number_starts_no_new_game(phones):
    one = phones().start(rounds=1).tap(1, 1, 1, 1, 2, 2, 4).saved().ready()
    two = phones().open(one.page.url)
    just_after(one, middle(one.key(5)), two, middle(two.key(5)))
    two.saved().sees("Kabir wins")
    assert two.ready().page.url == one.page.url


def test_a_late_tap_finds_its_key_when_the_pad_has_changed_shape(phones):
    one = phones().start("Hearts").ready()
    two = phones().open(one.page.url)
    just_after(one, middle(one.key("Ravi")), two, middle(two.key("Kabir")))
    two.sees("Another phone entered Ravi first, so your Kabir was not saved")
    assert [row["hearts"] for row in two.stored()] == [""] * len(NAMES)


def test_once_the_wait_is_over_a_tap_answers_the_new_question(pair):
    one, two = pair
    one.tap(3)
    two.is_asked("call", "Ravi")
    Finger(two).tap(middle(two.ready().key(3)))
    assert calls(two) == ["3", "3", "", ""]


def test_a_finger_that_is_down_while_the_game_ends_is_still_heard(phones):
    one = phones().start("Mendicot", target=1).ready()
    two = phones().open(one.page.url)
    finger = Finger(two)
    finger.down(middle(two.key(1)))
    one.tap(3)
    two.sees("Asha & Meena win")
    finger.up()
    two.sees("Another phone entered 3 first, so your 1 was not saved")


def test_another_phones_play_again_moves_nothing_under_a_finger(phones):
    one = phones().start(rounds=1, stake=10).tap(*TAPS[:8]).saved()
    other = phones().open(one.page.url).ready()
    buttons = [other.page.get_by_role("button", name=name) for name in ("Play again", "Undo")]
    before = [each.bounding_box() for each in buttons]
    one.ready().press("Play again")
    other.sees("The next game has started")
    assert [each.bounding_box() for each in buttons] == before
    Finger(other).tap(middle(buttons[0]))
    one.page.wait_for_function("() => document.querySelector('[data-asks]')")
    other.page.wait_for_url(one.saved().page.url)

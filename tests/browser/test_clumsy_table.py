"""Two clumsy phones keep whole games. What is stored is what the table meant, or one was told."""

import random
import time

import pytest
from playwright.sync_api import expect

from tests.browser.finger import Finger, middle
from tests.browser.phone import HOST
from tests.samples import NAMES
from tests.sweeps import sweep

ROUNDS = sweep(2, 3)


def what_the_table_says(rng):
    """Each (round, entry, seat, number), in the order in which the pad asks."""
    for round in range(1, ROUNDS + 1):
        winners = rng.choices(range(4), k=13)
        seats = [(round - 1 + step) % 4 for step in range(4)]
        # Equal calls in a row are what a guard against double taps could get wrong.
        yield from ((round, "call", seat, rng.choice([2, 3, 3, 3])) for seat in seats)
        yield from ((round, "tricks", seat, winners.count(seat)) for seat in seats)


def tap_once(phone, other, number, rng):
    Finger(phone).tap(middle(phone.key(number)))


def tap_twice(phone, other, number, rng):
    spot = middle(phone.key(number))
    Finger(phone).tap(spot, spot, apart=rng.uniform(0.05, 0.2))


def go_back_first(phone, other, number, rng):
    phone.follow("Invite")
    phone.sees("To keep score")
    phone.page.go_back()
    tap_once(phone.ready(), other, number, rng)


def lose_the_reply(phone, other, number, rng):
    def lose(route):
        route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        route.abort()

    phone.page.route("**/sync", lose, times=1)
    tap_twice(phone, other, number, rng)


def both_answer(phone, other, number, rng, heard=None):
    fingers = Finger(phone), Finger(other)
    spots = middle(phone.key(number)), middle(other.key(heard or number))
    began = time.time()
    fingers[0].tap(spots[0])
    time.sleep(max(began + rng.uniform(0.16, 0.4) - time.time(), 0))
    fingers[1].tap(spots[1])


def one_mishears(phone, other, number, rng):
    both_answer(phone, other, number, rng, heard=number % 4 + 1)
    expect(other.page.locator("#notices .alert")).to_be_visible()
    if other.page.get_by_role("button", name="Keep the book’s").count():
        other.press("Keep the book’s")


@pytest.mark.parametrize("seed", range(sweep(1, 4)))
def test_two_clumsy_phones_store_the_game_that_the_table_meant(phones, seed):
    rng, first = random.Random(seed), phones().start(rounds=ROUNDS)
    pair = [first, phones().open(first.page.url)]
    meant = list(what_the_table_says(rng))
    ways = (
        [tap_once, tap_twice, go_back_first, lose_the_reply, both_answer, one_mishears] * ROUNDS * 2
    )
    rng.shuffle(ways)
    for (_, entry, seat, number), way in zip(meant, ways, strict=False):
        for phone in pair:
            phone.saved().is_asked(entry, NAMES[seat])
            phone.ready()
        way(*rng.sample(pair, 2), number, rng)
    for phone in pair:
        expect(phone.saved().page.get_by_role("button", name="Play again")).to_be_visible()
    rows = first.stored()
    assert [(r, e, s, int(rows[4 * (r - 1) + s][e])) for r, e, s, _ in meant] == meant
    assert first.open(f"{first.book}/").page.locator(".games li").count() == 1

"""The taps that a round of Kachuful takes at a table of seven.

Chromium keeps seeded games with hands of 7 down to 1. Each trick goes to a player at random, and
each call is the tricks then won, or one off, as in a real game. Every tap on the page is counted.
The scorer takes a key that finishes the round whenever it is on offer and true. One series of
games uses the number pad throughout, and the other switches to naming each trick's winner.
"""

import random
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from tests.browser.phone import Phone, launch
from tests.samples import CROWD
from tests.serving import Server

PLAYERS = CROWD[:7]
GAMES = 3


def _deal(chance: random.Random, cards: int) -> tuple[list[int], list[int]]:
    """The winner of each trick, and each seat's call. The calls never add up to the hand."""
    winners = chance.choices(range(len(PLAYERS)), k=cards)
    while True:
        slips = chance.choices((-1, 0, 0, 0, 1), k=len(PLAYERS))
        calls = [min(max(winners.count(seat) + slip, 0), cards) for seat, slip in enumerate(slips)]
        if sum(calls) != cards:
            return winners, calls


def _enter_counts(phone: Phone, order: list[int], calls: list[int], won: list[int]) -> None:
    for index, seat in enumerate(order):
        shortcut = phone.page.get_by_role("button", name="The rest")
        rest = order[index:]
        is_true = all(won[each] == calls[each] for each in rest) or not any(
            won[each] for each in rest
        )
        if is_true and shortcut.count():
            shortcut.click()
            return
        phone.touch(won[seat])


def _taps_a_round(phone: Phone, seed: int, by_winner: bool) -> float:
    chance, seats, totals = random.Random(seed), len(PLAYERS), dict.fromkeys(PLAYERS, 0)
    phone.start("Judgement", PLAYERS).ready()
    phone.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    for first, cards in enumerate(range(seats, 0, -1)):
        winners, calls = _deal(chance, cards)
        won = [winners.count(seat) for seat in range(seats)]
        order = [(first + step) % seats for step in range(seats)]
        phone.touch(*(calls[seat] for seat in order))
        if by_winner and cards < seats:
            if cards == seats - 1:
                phone.press("Tap each trick’s winner")
            phone.touch(*(PLAYERS[seat] for seat in winners))
        else:
            _enter_counts(phone, order, calls, won)
        for seat, name in enumerate(PLAYERS):
            totals[name] += 10 + won[seat] if won[seat] == calls[seat] else 0
        phone.saved().has_totals(totals)
    return phone.page.evaluate("taps") / seats


def run(scratch: Path) -> Iterator[Figure]:
    with Server(scratch / "kachuful") as server, sync_playwright() as playwright:
        browser = launch(playwright)
        numbers, winners = (
            sum(_taps_a_round(Phone(browser, server), seed, by_winner) for seed in range(GAMES))
            / GAMES
            for by_winner in (False, True)
        )
    yield Figure("taps a round, naming winners of small hands", winners, "taps", 12)
    yield Figure("taps a round, by numbers alone", numbers, "taps")

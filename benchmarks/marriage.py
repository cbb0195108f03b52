"""The taps that a round of Marriage takes at a table of five.

Chromium keeps seeded rounds, and every tap on the page is counted. The winner is anyone, and one
in ten wins by dublee. Of the others 55% have seen, 10% have seen by dublee, 2% foul and the rest
are unseen. Maal is drawn from an exponential distribution with a mean of 10. Those shares are
guesses, and not counted at real tables. The scorer takes “The rest unseen” whenever it is true.
"""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.games.marriage import points
from tests.browser.phone import Phone, launch
from tests.samples import CROWD
from tests.serving import Server

PLAYERS = CROWD[:5]
ROUNDS = 40
_WORDS = {"won-dublee": "Won by dublee", "dublee": "Dublee", "unseen": "Unseen", "foul": "Foul"}


def _enter(phone: Phone, hands: list[tuple[str, int]]) -> None:
    """`hands` start with the winner's."""
    for at, (show, maal) in enumerate(hands):
        if at and all(each == "unseen" for each, _ in hands[at:]):
            phone.touch("The rest unseen")
            return
        if show in _WORDS:
            phone.touch(_WORDS[show])
        if show not in ("unseen", "foul"):
            while not phone.key(maal).is_visible():
                phone.touch("More")
            phone.touch(maal)


def run(scratch: Path) -> Iterator[Figure]:
    chance, totals = random.Random(1), Counter[str]()
    with Server(scratch / "marriage") as server, sync_playwright() as playwright:
        phone = Phone(launch(playwright), server).start("Marriage", PLAYERS).ready()
        phone.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
        for _ in range(ROUNDS):
            winner = chance.randrange(len(PLAYERS))
            order = [*PLAYERS[winner:], *PLAYERS[:winner]]
            shows = chance.choices(["won", "won-dublee"], [9, 1])
            shows += chance.choices(["seen", "dublee", "foul", "unseen"], [55, 10, 2, 33], k=4)
            hands = [(show, int(chance.expovariate(0.1))) for show in shows]
            _enter(phone.touch(order[0]), hands)
            totals.update(dict(zip(order, points(hands, GAMES["marriage"].rules(5)), strict=True)))
            phone.saved().has_totals(
                {name: str(totals[name]).replace("-", "−") for name in PLAYERS}
            )
        yield Figure("taps a round of five", phone.page.evaluate("taps") / ROUNDS, "taps", 8)

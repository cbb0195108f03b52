"""The pad is drawn twice: by the server, and by the phone ahead of it. They must agree."""

import random

import pytest

from scorebook.rules.games.catalogue import GAMES
from tests.samples import CROWD

STEPS = 24
PAD = """() => document.querySelector("[data-asks]") && [
  ...document.querySelectorAll(".banner, .shortcuts [name=cells], .ask h2, .hint, .keys button"),
  ...document.querySelectorAll(".now a, [data-dealer]"),
].map((node) => [
  node.textContent.replace(/\\s+/g, " ").trim(),
  ...["dim", "offered", "given", "asked"].filter((name) => node.classList.contains(name)),
].join())"""
# A game that is not listed here is tried under its default rules.
RULES = {
    "callbreak": {"trump": "drawn", "min_total": 12, "low_total": "award", "blind": "win-double"},
    "judgement": {"hands": "2,3,1,2,3,1", "trump": "drawn"},
    "spades": {"min_side_call": 4, "target": 9999},
    "hearts": {"jack": "yes", "target": 999},
    "mendicot": {"target": 99},
}
# Where the next question depends on the answer, the phone waits for the server this many times.
WAITS = {"callbreak": 4, "mendicot": 7}


# A score is typed on a pad that only the phone draws.
WITH_KEYS = {name: game for name, game in GAMES.items() if name != "points"}


@pytest.mark.parametrize("game", WITH_KEYS.values(), ids=list(WITH_KEYS))
def test_the_pad_that_runs_ahead_is_the_one_the_server_would_draw(phones, game):
    names = CROWD[: max(game.seats[0], 3)]
    phone = phones().start(str(game.title), names, **RULES.get(game.name, {}))
    rng, page, plain = random.Random(game.name), phone.page, phones(java_script_enabled=False)
    waits = 0
    for _ in range(STEPS):
        phone.context.set_offline(True)
        if rng.random() < 0.25:
            page.locator(".now a").nth(rng.randrange(2)).click()
        keys = page.locator(".keys button:enabled:not(.dim), .shortcuts [name=cells]")
        keys.nth(rng.randrange(keys.count())).click()
        ahead = page.evaluate(PAD)
        phone.context.set_offline(False)
        phone.saved()
        assert not page.locator(".alert").count()
        drawn = plain.open(page.url).page.evaluate(PAD)
        if not ahead:
            waits += 1
        assert (ahead or page.evaluate(PAD)) == drawn
    assert waits == WAITS.get(game.name, 0)

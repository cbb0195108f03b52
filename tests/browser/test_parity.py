"""The pad is drawn twice: by the server, and by the phone ahead of it. They must agree."""

import random

import pytest

from tests.samples import CROWD

PAD = """() => document.querySelector("[data-asks]") && [
  ...document.querySelectorAll(".ask h2, .hint, .keys button, .now a, [data-dealer]"),
].map((node) => [
  node.textContent.replace(/\\s+/g, " ").trim(),
  ...["dim", "offered", "given", "asked"].filter((name) => node.classList.contains(name)),
].join())"""


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("Call Break", 3, {"trump": "drawn", "min_total": 12, "low_total": "award"}),
        ("Judgement", 3, {"hands": "2,3,1,2,3,1", "trump": "drawn"}),
        ("Spades", 4, {}),
        ("Hearts", 3, {"jack": "yes", "target": 999}),
        ("Mendicot", 4, {"target": 99}),
    ],
)
def test_the_pad_that_runs_ahead_is_the_one_the_server_would_draw(phones, game, players, rules):
    rng, phone = random.Random(game), phones().start(game, CROWD[:players], **rules)
    page, plain, compared = phone.page, phones(java_script_enabled=False), 0
    for _ in range(24):
        phone.context.set_offline(True)
        if rng.random() < 0.25:
            page.locator(".now a").nth(rng.randrange(2)).click()
        keys = page.locator(".keys button:enabled:not(.dim)")
        keys.nth(rng.randrange(keys.count())).click()
        ahead = page.evaluate(PAD)
        phone.context.set_offline(False)
        phone.saved()
        assert not page.locator(".alert").count()
        if ahead:
            assert ahead == plain.open(page.url).page.evaluate(PAD)
            compared += 1
    assert compared > 5

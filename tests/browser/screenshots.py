"""`python -m tests.browser.screenshots`: take the manual's pictures again."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.phone import Phone, launch
from tests.browser.tour import tour
from tests.samples import CROWD, TAPS
from tests.serving import Server

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
PICTURES = {
    "game": ["regulars", "calls", "tricks", "finished"],
    "siblings": ["marriage", "large-view", "spades", "gujarati"],
    "book": ["evenings", "recap", "standings", "player-stats"],
    "money": ["money", "statement", "who-plays", "away"],
}


def shoot(browser, server):
    phone = Phone(browser, server)
    shots = {stop: phone.page.screenshot() for stop in tour(phone)}
    phone = Phone(browser, server).start("Judgement", CROWD[4:6])
    phone.start(address=f"{phone.book}/new?game=callbreak", stake=10)
    game = phone.page.url
    shots["regulars"] = phone.open(f"{phone.book}/new").page.screenshot()
    shots["calls"] = phone.open(game).tap(*TAPS[:18]).saved().page.screenshot()
    phone = Phone(browser, server, color_scheme="dark").open(game).tap(*TAPS[18:31]).saved()
    shots["tricks"] = phone.page.screenshot()
    phone.tap(*TAPS[31:]).saved().page.emulate_media(color_scheme="light")
    shots["finished"] = phone.page.screenshot()
    phone = Phone(browser, server).start(names=["આશા", "રવિ", "મીના", "કબીર"]).tap(*TAPS[:21])
    shots["gujarati"] = phone.saved().open(f"{phone.page.url}?lang=gu").page.screenshot()
    return shots | an_evening(Phone(browser, server))


def an_evening(phone):
    shots, five = {}, CROWD[:5]
    book = phone.start(stake=10).tap(*TAPS).saved().book
    phone.open(f"{book}/more").page.get_by_label("This book's name").fill("Dashain at home")
    phone.press("Save")
    phone.sees("Kabir won")
    phone.start("Marriage", five, f"{book}/new", stake=2, rounds=2)
    phone.tap("Ravi", 8, 3, "Unseen", 12, "Unseen", "Sita", 7, 2)
    shots["marriage"] = phone.saved().page.screenshot()
    phone.tap("The rest unseen").saved().start("Judgement", CROWD[:7], f"{book}/new", max_cards=5)
    phone.menu("Large view")
    phone.tap(1, 0, 2, 0, 1, 1, 1, 1, 0, 2, 0, 1, 1, 0, 1, 0, 2, 0)
    shots["large-view"] = phone.saved().page.screenshot()
    for name, path in (("evenings", ""), ("recap", "recap"), ("standings", "stats")):
        shots[name] = phone.open(f"{book}/{path}").keeps_offline_page().page.screenshot()
    shots["away"] = phone.open(f"{book}/offline").ready().page.screenshot()
    return shots


def side_by_side(browser, shots, path):
    page = browser.new_page(viewport={"width": 376 * len(shots) + 16, "height": 672})
    sources = (base64.b64encode(shot).decode() for shot in shots)
    page.set_content(
        '<body style="margin:16px;display:flex;gap:16px;background:#8b918d">'
        + "".join(f'<img style="border-radius:14px" src="data:;base64,{s}">' for s in sources)
    )
    page.screenshot(path=path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tools:
        chromium = launch(tools)
        taken = shoot(chromium, server)
        for name, stops in PICTURES.items():
            side_by_side(chromium, [taken[stop] for stop in stops], FOLDER / f"{name}.png")

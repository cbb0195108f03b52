"""Driving Scorebook in Chromium as someone at the table would."""

import csv
import json
import os
import re
import shutil
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from scorebook.rules.games.catalogue import GAMES
from tests import unsent
from tests.samples import NAMES

# 127.0.0.1 is a secure context and a phone on home Wi-Fi is not, so use a made-up name.
HOST = "table.test"
# The headless shell needs half the processor time of the whole browser.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)

_FORM = "application/x-www-form-urlencoded"
_PRESS_KEYS = """async (names) => {
  for (const name of names) {
    const isIt = (key) => (key.getAttribute("aria-label") ?? key.textContent) === name;
    const keys = () => document.querySelectorAll(".panel :enabled:not([aria-disabled])");
    const find = () => [...keys()].find(isIt);
    for (let tries = 0; !find() && tries < 1500; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    if (!find()) throw new Error(`The pad has no key ${name}`);
    find().click();
  }
}"""

expect.set_options(timeout=15_000)


def launch_options(*flags):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": CHROMIUM, "args": [rules, *flags]}


def launch(playwright, *flags):
    return playwright.chromium.launch(**launch_options(*flags))


class Phone:
    def __init__(self, browser, server, width=360, height=640, **options):
        self.server = server
        self.origin = f"http://{HOST}:{server.port}"
        options = {"has_touch": True, "is_mobile": True, "locale": "en-GB", **options}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.context.set_default_timeout(15_000)
        self.faults = []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on("console", self._watch_console)

    def _watch_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def open(self, address):
        self.page.goto(address if "://" in address else self.origin + address)
        return self

    @property
    def book(self):
        return self.page.url.partition("/g/")[0].rstrip("/")

    def start(self, game=None, names=NAMES, address="/new", **rules):
        """Post the New game form with this phone's cookie, and open the game. It saves clicks."""
        kinds = {str(each.title): each.name for each in GAMES.values()}
        fields = {f"player-{number}": name for number, name in enumerate(names, 1)}
        fields |= {f"rule-{name}": value for name, value in rules.items()}
        fields |= {"game": kinds[game]} if game else {}
        cookies = SimpleCookie({each["name"]: each["value"] for each in self.context.cookies()})
        with closing(HTTPConnection("127.0.0.1", self.server.port)) as connection:

            def request(body=None):
                headers = {"Cookie": cookies.output([], "", ";"), "Content-Type": _FORM}
                path = urlsplit(address)._replace(scheme="", netloc="").geturl()
                connection.request("POST" if body else "GET", path, body, headers)
                reply = connection.getresponse()
                for cookie in reply.headers.get_all("Set-Cookie", []):
                    cookies.load(cookie)
                return reply.getheader("Location"), reply.read().decode()

            fields |= dict(re.findall(r'name="(csrf_token|form_id)" value="(.*?)"', request()[1]))
            started, page = request(urlencode(fields))
        assert started, re.findall(r'role="alert">(.*)<', page)
        self.context.add_cookies(
            [
                {"name": name, "value": each.value, "url": self.origin}
                for name, each in cookies.items()
            ]
        )
        return self.open(started)

    def start_by_hand(self, game=None, names=NAMES, address="/new", **rules):
        page = self.open(address).page
        if game:
            page.get_by_role("radio", name=re.compile(f"^{game}")).check()
        if len(names) > 4 and not page.get_by_label("Player 5").is_visible():
            page.get_by_text("More or fewer players").click()
        for number, name in enumerate(names, 1):
            page.get_by_label(f"Player {number}", exact=True).fill(name)
        if rules.keys() - {"stake"}:
            page.get_by_text("Change", exact=True).click()
        self.choose(**rules)
        self.press("Start game")
        page.wait_for_url("**/g/*")
        return self

    def choose(self, **rules):
        for name, value in rules.items():
            control = self.page.locator(f"#rule-{name}")
            if (
                not control.is_visible()
                and self.page.locator("details:not([open])", has=control).count()
            ):
                self.page.locator("details", has=control).last.locator("summary").click()
            if control.locator(f"option[value='{value}']").count():
                control.select_option(str(value))
                continue
            if control.locator("option").count():
                control.select_option("other")
            self.page.locator(f"[name=typed-{name}]").fill(str(value))

    def key(self, name):
        return self.page.locator(".keys, .last").get_by_role("button", name=str(name), exact=True)

    def tap(self, *names):
        """Press keys as a screen reader does, which needs no pause between them."""
        self.page.evaluate(_PRESS_KEYS, list(map(str, names)))
        return self

    def touch(self, *names):
        for name in names:
            self.key(name).click()
        return self

    def type(self, *numbers):
        self.page.keyboard.type("".join(map(str, numbers)))
        return self

    def ready(self):
        """Wait until every control would take a tap as it seems to."""
        self.page.wait_for_load_state()
        expect(self.page.locator("[aria-disabled]")).to_have_count(0)
        return self

    def offline(self, cut=True):
        self.context.set_offline(cut)
        if cut:
            # Chromium leaves a stream that is already open running.
            self.page.evaluate("dispatchEvent(new Event('online'))")
        return self

    def online(self):
        return self.offline(False)

    def keeps_offline_page(self):
        """Wait until the browser has the page that opens with no server."""
        self.page.wait_for_function(
            "() => performance.getEntriesByType('resource').some(({name}) => /offline$/.test(name))"
        )
        return self

    def stored(self):
        """The rows of the game on show, as the server has them."""
        text = self.page.evaluate(
            "fetch(`${location.pathname}/game.csv`).then((reply) => reply.text())"
        )
        return list(csv.DictReader(text.splitlines()))

    def sync(self, uid, start):
        """Give the book a whole game, as a phone that had been away would."""
        self.page.evaluate(
            """([address, body]) => fetch(address, {method: "POST", body, headers: {
              "Content-Type": "application/json",
              "X-CSRFToken": document.querySelector("[name=csrf-token]").content}})""",
            [f"{self.book}/sync", json.dumps(unsent.request(uid, [], start))],
        )
        return self

    @property
    def board(self):
        return self.page.locator(".board").inner_text()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def menu(self, name):
        self.page.locator(".menu summary").click()
        self.page.locator(".menu nav").get_by_text(name).click()

    def cell(self, round, seat):
        return self.page.locator(f"[data-round='{round}'] [data-seat='{seat}']")

    def saved(self):
        expect(self.page.locator("[data-unsaved]")).to_have_count(0)
        return self

    def is_asked(self, entry, player=None):
        who = f"[data-player='{player}']" if player else ""
        expect(self.page.locator(f"[data-asks='{entry}']{who}")).to_be_visible()
        expect(self.page.locator("[data-asks]")).to_have_count(1)

    def sees(self, text):
        expect(
            self.page.get_by_text(text).and_(self.page.locator(":not(#announcer)")).first
        ).to_be_visible()

    def has_totals(self, totals):
        for player, total in totals.items():
            expect(self.page.locator(f"[data-total='{player}']")).to_have_text(str(total))

"""A browser that follows links and sends the forms that a page really has, and runs no script."""

import csv
import io
import json
import re
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from scorebook.rules.options import read_rules
from tests.samples import NAMES
from tests.web.scoring import Scoring


def words(node):
    return " ".join(node.get_text(" ").split())


class Visitor(Scoring):
    def __init__(self, app, **headers):
        self.client = app.test_client()
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.url = "/"

    def open(self, address, method="GET", **options):
        address = urljoin(self.url, address) if address != "?" else self.url.partition("?")[0]
        reply = self.client.open(
            address, method=method, headers=self.headers, follow_redirects=True, **options
        )
        self.reply, self.status, self.url = reply, reply.status_code, reply.request.url
        reply.get_data()  # A streamed page does its work only as it is read.
        self._page = None
        return self

    @property
    def page(self):
        if self._page is None:
            # A browser neither shows nor sends what is in a template.
            html = re.sub(r"(?s)<template.*?</template>", "", self.reply.text)
            self._page = BeautifulSoup(html, "html.parser")
        return self._page

    @property
    def text(self):
        return words(self.page.main)

    @property
    def book(self):
        return "/b/" + self.url.split("/b/")[1].split("/")[0]

    @property
    def game(self):
        return f"{self.book}/g/" + self.url.split("/g/")[1][:14]

    @property
    def alert(self):
        return " ".join(map(words, self.page.select(".alert")))

    @property
    def state(self):
        """What the page's script is given to draw."""
        return json.loads(self.page.select_one("#state").string)

    @property
    def token(self):
        return self.page.select_one("[name=csrf-token]")["content"]

    def value(self, name):
        return self.page.select_one(f"[name='{name}']").get("value")

    def form(self, label, **typed):
        """The address and fields that pressing the button `label` would send."""
        button = next(each for each in self.page("button") if words(each) == str(label))
        assert button.get("type") != "button", "Only a script can press it."
        form, fields = button.find_parent("form"), {}
        for control in form.select("input[name], select[name], textarea[name]"):
            if control.name == "select":
                option = control.select_one("[selected]") or control.option
                fields[control["name"]] = option["value"]
            elif (
                control.get("type") not in ("radio", "checkbox", "file")
                or "checked" in control.attrs
            ):
                fields[control["name"]] = control.get("value", control.text)
        if button.get("name"):
            fields[button["name"]] = button.get("value", "")
        address = button.get("formaction") or form.get("action") or self.url
        return address, fields | typed

    def send(self, form):
        return self.open(form[0], "POST", data=form[1])

    def press(self, label, **typed):
        return self.send(self.form(label, **typed))

    def follow(self, label):
        return self.open(next(each for each in self.page("a") if words(each) == label)["href"])

    def person(self, name):
        """Where a name at the head of the sheet leads."""
        return self.open(f"{self.game}/people/{self.stored.sheet.players.index(name)}")

    def preset(self, label):
        """The fields that the script fills in when this preset is tapped."""
        button = next(each for each in self.page.select("[data-rules]") if words(each) == label)
        return rule_fields(**read_rules(button["data-rules"]))

    def start(self, game="callbreak", names=NAMES, at="/new", fields=(), **rules):
        self.open(f"{at}?game={game}")
        seats = {f"player-{n}": name for n, name in enumerate([*names, "", ""][:10], 1)}
        return self.press("Start game", **seats, **rule_fields(**rules), **dict(fields))

    def rows(self, address):
        reply = self.client.get(address)
        assert reply.status_code == 200
        return list(csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig"))))


def rule_fields(**rules):
    return {f"rule-{name}": str(value) for name, value in rules.items()}

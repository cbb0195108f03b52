"""A browser with no JavaScript, which looks for names and figures rather than wording."""

import re
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from tests.web.scoring import Scoring


def words(node):
    return " ".join(node.get_text(" ").split())


def in_order(text, *parts):
    """Whether each part stands whole in `text`, after the one before it: 5 is not in −5.0."""
    pattern = ".*?".join(rf"(?<![\w.−]){re.escape(part)}(?!\w|\.\d)" for part in parts)
    return bool(re.search(pattern, text, re.IGNORECASE | re.DOTALL))


class Reader(Scoring):
    def __init__(self, app):
        self.client = app.test_client()

    def open(self, address, **options):
        self.reply = self.client.open(address, follow_redirects=True, **options)
        assert self.reply.status_code == 200, address
        self.url = self.path = self.reply.request.path
        html = self.reply.text if self.reply.mimetype == "text/html" else ""
        self.page = BeautifulSoup(html, "html.parser")
        return self

    def download(self, address):
        return self.open(address).reply.data

    @property
    def text(self):
        """What the page says, followed by what its text boxes hold."""
        boxes = self.page.select("input:not([type=hidden], [type=radio], [type=checkbox])")
        held = (box.get("value") or box.get("placeholder", "") for box in boxes)
        return " ".join([words(self.page.body), *held])

    def shows(self, *parts):
        return in_order(self.text, *parts)

    def has_row(self, *parts):
        return any(in_order(words(row), *parts) for row in self.page.select("tr, li"))

    @property
    def games(self):
        """The ids of the games that the page links to."""
        links = (re.search(r"/g/(\w+)$", link["href"]) for link in self.page.select("a[href]"))
        return {link[1] for link in links if link}

    @property
    def changes(self):
        """Each entry of a Changes page has its time."""
        return len(self.page.select("main time"))

    def form(self, name):
        """The address and fields that the button of that name would send."""
        (button,) = (each for each in self.page("button") if words(each) == str(name))
        form, fields = button.find_parent("form"), {}
        for control in form.select("input[name], select[name]"):
            if control.name == "select":
                chosen = control.select_one("[selected]") or control.option
                fields[control["name"]] = chosen["value"]
            elif control.get("type") not in ("radio", "checkbox") or control.has_attr("checked"):
                fields[control["name"]] = control.get("value", "")
        if button.get("name"):
            fields[button["name"]] = button.get("value", "")
        return urljoin(self.path, button.get("formaction") or form.get("action", "")), fields

    def press(self, *names):
        for name in names:
            address, fields = self.form(name)
            self.open(address, method="POST", data=fields)
        return self

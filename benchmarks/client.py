"""A phone without a browser: it sends what Chromium sends for static/src/sync/send.js."""

import gzip
import json
import re
import secrets
from collections.abc import Mapping
from http.client import HTTPConnection, HTTPResponse
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.figures import now
from tests import samples, unsent
from tests.serving import Server

FORM = "application/x-www-form-urlencoded;charset=UTF-8"
JSON = {"Accept": "application/json", "Content-Type": "application/json"}
_AGENT = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36"
)


class Reply(NamedTuple):
    body: bytes
    location: str
    ms: float  # from sending the request to reading the last byte


class Client:
    """One kept-alive connection, with its cookie and CSRF token."""

    def __init__(self, server: Server) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=300)
        self.headers = {
            "Host": f"127.0.0.1:{server.port}",
            "Connection": "keep-alive",
            "User-Agent": _AGENT,
            "Accept-Encoding": "gzip, deflate",
            "Accept-Language": "en-GB,en;q=0.9",
            "Origin": server.url,
            "Referer": f"{server.url}/",
        }

    def open(
        self, path: str, body: bytes | None = None, headers: Mapping[str, str] | None = None
    ) -> HTTPResponse:
        """A POST if there is a body. The caller reads the response to its end."""
        method = "GET" if body is None else "POST"
        self._connection.request(method, path, body, {**self.headers, **(headers or {})})
        response = self._connection.getresponse()
        # A refusal is quick, and must never be timed as if it were the work.
        if response.status not in (200, 303):
            raise RuntimeError(f"{method} {path} was answered with {response.status}")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response

    def send(
        self, path: str, body: bytes | None = None, headers: Mapping[str, str] | None = None
    ) -> Reply:
        began = now()
        response = self.open(path, body, headers)
        data = response.read()
        ms = now() - began
        if response.getheader("Content-Encoding") == "gzip":
            data = gzip.decompress(data)
        return Reply(data, response.getheader("Location", ""), ms)

    def visit(self, path: str) -> None:
        """Open a page, and keep its token."""
        page = self.send(path).body.decode()
        self.headers["X-CSRFToken"] = re.findall(r'name="csrf-token" content="([^"]+)"', page)[0]

    def post(self, path: str, fields: Mapping[str, object], accept: str = "text/html") -> Reply:
        return self.send(path, urlencode(fields).encode(), {"Content-Type": FORM, "Accept": accept})

    def close(self) -> None:
        self._connection.close()


class Table(Client):
    """Plays game after game, in the book at `book` or else in a new one."""

    def __init__(self, server: Server, book: str = "") -> None:
        super().__init__(server)
        self.visit(f"{book}/new")
        self._start(book)

    def _start(self, book: str) -> None:
        names = {f"player-{seat}": name for seat, name in enumerate(samples.NAMES, 1)}
        fields = {"game": "callbreak", "form_id": secrets.token_hex(8), **names}
        self._sit(self.post(f"{book}/new", fields).location)

    def _sit(self, game: str) -> None:
        self.game, self._taps = game, list(unsent.QUESTIONS)
        self.book, _, self.uid = game.partition("/g/")
        self.visit(game)

    def next_tap(self) -> str:
        """The body of its request."""
        change = unsent.answer(*self._taps.pop(0))
        return json.dumps(unsent.request(self.uid, [change]), separators=(",", ":"))

    def tap(self) -> float:
        """Save the next tap and return its time. Starting the next game is not part of it."""
        if not self._taps:
            self._start(self.book)
        reply = self.send(f"{self.book}/sync", self.next_tap().encode(), JSON)
        if json.loads(reply.body)["games"][0]["taken"] != 1:
            raise RuntimeError("The tap was not saved")
        return reply.ms

"""Running commands, and scoring over real HTTP as a phone's script does."""

import csv
import io
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import ChainMap
from contextlib import closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode

from click.testing import CliRunner

from scorebook.cli import main
from tests import unsent
from tests.samples import LONG_CSV, NAMES
from tests.serving import SCOREBOOK

CHECKOUT = Path(__file__).parents[2]
JSON = {"Accept": "application/json"}
_COMPILED_TEMPLATES = tempfile.TemporaryDirectory()


def run(*args, input=None):
    """In this process, which is much quicker."""
    return CliRunner().invoke(main, list(map(str, args)), input=input, catch_exceptions=False)


def spawn(*args, command=SCOREBOOK, **options):
    """In a process of its own."""
    line = [*command, *map(str, args)]
    return subprocess.run(line, capture_output=True, text=True, timeout=120, **options)


def patched(statement):
    """The program, after running `statement`, and made to start and stop in about half the time.

    The servers of a run share their compiled templates, and the garbage collector leaves alone
    what the imports have made.
    """
    program = f"""
import gc; gc.disable()
{statement}
import flask, jinja2, scorebook.cli, scorebook.web.app
compiled = jinja2.FileSystemBytecodeCache({_COMPILED_TEMPLATES.name!r})
flask.Flask.jinja_options = {{"bytecode_cache": compiled}}
gc.freeze(); gc.enable()
scorebook.cli.main()
"""
    return [sys.executable, "-c", program]


QUICK_START = patched("")
QUICK_HEARTBEAT = patched("from scorebook.web.sync import streams; streams.HEARTBEAT_SECONDS = 0.2")


def refusal(result):
    """The one line with which a command gave up."""
    status = result.returncode if hasattr(result, "returncode") else result.exit_code
    assert (status, result.stdout) == (1, ""), result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr.strip().removeprefix("Error: ")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def many_games(count):
    """The sample game `count` times over, as CSV."""
    heading, *rows = LONG_CSV.splitlines()
    games = (f"{number},Game {number},{row}\n" for number in range(count) for row in rows)
    return f"game_id,title,{heading}\n" + "".join(games)


def eventually(check):
    for _ in range(6000):
        if found := check():
            return found
        time.sleep(0.01)
    raise TimeoutError(check)


def next_view(stream):
    """The next change that an event stream carries, or None if it ends first."""
    for _, line in zip(range(600), stream, strict=False):  # pings must not keep a test waiting
        if line.startswith(b"data: "):
            return json.loads(line[6:])
    return None


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def last_totals(content):
    return {row["player"]: row["total"] for row in rows(content)}


class Table:
    """A phone that has started a game of Call Break in a new book."""

    def __init__(self, origin):
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )
        form = self.read(f"{origin}/new")
        self._token = re.search(r'name="csrf-token" content="([^"]+)"', form)[1]
        seats = {f"player-{number}": name for number, name in enumerate(NAMES, 1)}
        with self.open(f"{origin}/new", seats) as started:
            assert started.status == 200
            self.url = started.url
        self.key = re.search(r"/b/(\w+)", self.url)[1]
        self.book, _, self.uid = self.url.partition("/g/")
        self.look()

    def open(self, url, form=None, headers=None):
        body = form and urlencode({**form, "csrf_token": self._token}).encode()
        return self._open(urllib.request.Request(url, body, headers or {}))

    def _open(self, request):
        try:
            return self._opener.open(request, timeout=60)
        except HTTPError as refused:
            return refused

    def read(self, url, headers=None):
        with self.open(url, headers=headers) as reply:
            assert reply.status == 200, url
            return reply.read().decode()

    def look(self):
        self.state = json.loads(self.read(f"{self.book}/live?have={self.uid}", JSON))
        return self.state

    def stream(self, book=None):
        return self.open(f"{book or self.book}/live/events?have={self.uid}")

    def send(self, change):
        """The status, and what the phone is told."""
        body = json.dumps(unsent.request(self.uid, [change])).encode()
        headers = JSON | {"Content-Type": "application/json", "X-CSRFToken": self._token}
        with self._open(urllib.request.Request(f"{self.book}/sync", body, headers)) as reply:
            told = json.load(reply)
        if reply.status != 200:
            return reply.status, told["message"]
        [game] = told["games"]
        self.state = game["state"]
        return 409 if game["refusal"] else 200, game["refusal"]

    def tap(self, value, **more):
        """Answer the next question of the game as this phone last saw it."""
        round, question, _ = unsent.QUESTIONS[len(self.state["steps"])]
        return self.send(unsent.answer(round, question, value, **more))

    def play(self, taps):
        for value in taps:
            status, message = self.tap(value)
            assert status == 200, message

    @property
    def answers(self):
        """Those of the round in play, as the server has them now."""
        steps = self.look()["steps"]
        playing = unsent.QUESTIONS[len(steps)][0]
        return dict(ChainMap(*(step["values"] for step in steps if step["round"] == playing)))

    @property
    def totals(self):
        return last_totals(self.read(f"{self.url}/game.csv").encode())

"""Behind real https, as the manual's recipe for Caddy sets it up."""

import csv
import os
import shutil
import socket
import ssl
import subprocess
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.phone import HOST, Phone, launch_options
from tests.samples import ROUNDS, TAPS
from tests.serving import Server

CADDY = shutil.which("caddy")
RECIPE = Path(__file__).parents[2] / "docs/recipes/Caddyfile"
# These keep Caddy to one port on loopback, and out of the system's trust store.
OPTIONS = """{
	admin off
	auto_https disable_redirects
	skip_install_trust
	servers {
		protocols h1 h2
	}
"""

pytestmark = pytest.mark.skipif(not CADDY, reason="Caddy is missing: `sudo apt install caddy`")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Caddy:
    def __init__(self, folder, port, server):
        self.folder, self.port, self.process = folder, port, None
        self.log = folder / "caddy.log"
        text = RECIPE.read_text("utf-8")
        for old, new in {
            "{\n": OPTIONS,
            "scores.example.org {": f"{HOST}:{port} {{\n\tbind 127.0.0.1\n\ttls internal",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        }.items():
            assert old in text
            text = text.replace(old, new, 1)
        folder.mkdir()
        (folder / "Caddyfile").write_text(text, "utf-8")

    def start(self):
        env = {"HOME": str(self.folder)}  # Its storage goes under this.
        with self.log.open("a") as log:
            self.process = subprocess.Popen([CADDY, "run"], cwd=self.folder, env=env, stderr=log)
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            try:
                return self._shake_hands()
            except OSError:
                time.sleep(0.05)
        raise TimeoutError(self.log.read_text())

    def _shake_hands(self):
        root = self.folder / ".local/share/caddy/pki/authorities/local/root.crt"
        trusting = ssl.create_default_context(cafile=root)
        with socket.create_connection(("127.0.0.1", self.port), timeout=5) as plain:
            trusting.wrap_socket(plain, server_hostname=HOST).close()

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()


@pytest.fixture
def hosted(browser, tmp_path):
    """A server, Caddy in front of it, and a phone that knows only the https address."""
    port = free_port()
    origin = f"https://{HOST}:{port}"
    settings = {"SCOREBOOK_PROXIES": "1", "SCOREBOOK_PUBLIC_URL": origin}
    options = launch_options()
    # A context's ignore_https_errors does not cover the service worker's script.
    options["args"] = [*options["args"], "--ignore-certificate-errors"]
    with (
        Server(tmp_path / "data", env=os.environ | settings) as server,
        browser.browser_type.launch(**options) as trusting,
    ):
        caddy = Caddy(tmp_path / "caddy", port, server)
        try:
            caddy.start()
            phone = Phone(trusting, server)
            phone.origin = origin
            yield server, caddy, phone
        finally:
            caddy.stop()


def test_a_game_reloads_through_a_502_and_with_nothing_listening(hosted):
    server, caddy, phone = hosted
    page = phone.start().tap(*TAPS[:3]).saved().page
    assert page.url.startswith("https://")
    game = urlsplit(page.url).path
    page.wait_for_function(
        "() => window.isReady || !navigator.serviceWorker.ready.then(() => window.isReady = true)"
    )

    server.stop()
    page.reload()
    phone.is_asked("call", "Kabir")
    phone.tap(*TAPS[3:8]).has_totals({"Ravi": "−5.0"})

    caddy.stop()
    assert '"status": 502' in caddy.log.read_text()
    page.reload()
    phone.is_asked("call", "Ravi")
    phone.tap(*TAPS[8:16]).has_totals({"Ravi": "−1.8"})
    assert page.locator("[data-unsaved]").count()

    server.start()
    caddy.start()
    phone.saved()
    with urllib.request.urlopen(f"{server.url}{game}/game.csv", timeout=15) as reply:
        rows = csv.DictReader(reply.read().decode("utf-8-sig").splitlines())
    assert [(int(row["call"]), int(row["tricks"])) for row in rows] == ROUNDS[0] + ROUNDS[1]
    assert game.split("/")[2] not in caddy.log.read_text(), "the book's key is in Caddy's log"
    assert phone.faults == []

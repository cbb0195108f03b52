"""A whole game in WebKit, the engine of every iPhone, by the documented handles alone."""

import csv
import os
import shutil
import subprocess
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service
from selenium.webdriver.webkitgtk.webdriver import WebDriver

from tests.browser.phone import HOST
from tests.samples import NAMES, TAPS, TOTALS
from tests.serving import Server

DRIVER = shutil.which("WebKitWebDriver")
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
XVFB = shutil.which("Xvfb")

pytestmark = [
    pytest.mark.skipif(
        not (DRIVER and MINI_BROWSER and XVFB),
        reason="WebKit or its virtual screen is missing: `sudo apt install webkit2gtk-driver xvfb`",
    ),
    # Selenium warns about its own call.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


@contextmanager
def virtual_screen():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [XVFB, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@pytest.fixture
def server(tmp_path):
    """In place of the shared one, which needs Chromium."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def webkit(server, tmp_path):
    options = Options()
    options.binary_location = str(MINI_BROWSER)
    options.add_argument("--automation")
    # WebKit cannot map a made-up host name to loopback. With the server as its proxy, it need not.
    options.add_argument(f"--proxy={server.url}")
    with virtual_screen() as display:
        # Nothing else is passed on, so that the browser stays off the real desktop.
        env = {"DISPLAY": display, "HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        env |= {"LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # The screen has no graphics card.
        service = Service(DRIVER, service_args=["--host=127.0.0.1"], env=env)
        with WebDriver(options, service) as driver:
            driver.set_page_load_timeout(15)
            yield driver


def wait(driver, condition, what):
    redrawn = [StaleElementReferenceException]
    return WebDriverWait(driver, 15, 0.02, redrawn).until(lambda _: condition(), what)


def find(driver, path):
    return wait(driver, lambda: driver.find_element(By.XPATH, path), path)


def labelled(name):
    """In XPath, since this driver cannot give an element's accessible name."""
    label = f"normalize-space()='{name}'"
    return f"[@aria-label='{name}' or @id=//label[{label}]/@for or ancestor::label[{label}]]"


def press(driver, name, within=""):
    path = f"{within}//button[normalize-space()='{name}'][not(@aria-disabled='true')]"
    wait(driver, lambda: driver.find_element(By.XPATH, path).click() or True, path)


def test_a_whole_game_of_call_break(webkit, server):
    webkit.get(f"http://{HOST}:{server.port}/")
    assert webkit.execute_script("return isSecureContext") is False
    for number, name in enumerate(NAMES, 1):
        find(webkit, f"//input{labelled(f'Player {number}')}").send_keys(name)
    press(webkit, "Start game")

    for count, key in enumerate(TAPS):
        round, step = divmod(count, 8)
        entry, player = ("call", "tricks")[step // 4], NAMES[(round + step) % 4]
        find(webkit, f"//*[@data-asks='{entry}'][@data-player='{player}']")
        press(webkit, key, within=f"//*{labelled('Number pad')}")

    find(webkit, "//a[contains(., 'CSV')]")
    for player, total in TOTALS.items():
        find(webkit, f"//*[@data-total='{player}'][normalize-space()='{total}']")
    find(webkit, "/html[not(//*[@data-unsaved])]")

    game = urlsplit(webkit.current_url).path
    with urllib.request.urlopen(f"{server.url}{game}/game.csv", timeout=15) as reply:
        rows = list(csv.DictReader(reply.read().decode("utf-8-sig").splitlines()))
    assert {row["player"]: row["total"] for row in rows} == TOTALS
    assert {row["status"] for row in rows} == {"finished"}

    webkit.get(f"http://{HOST}:{server.port}{game.partition('/g/')[0]}/recap")
    press(webkit, "Send picture")
    picture = find(webkit, "//*[@id='picture']/img")
    wait(webkit, lambda: int(picture.get_attribute("naturalWidth")) > 900, "the picture")

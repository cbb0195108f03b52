import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import CHROMIUM, Phone, launch
from tests.cli.helpers import QUICK_HEARTBEAT, QUICK_START
from tests.serving import Server


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is missing: `sudo apt install chromium`, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        # One process for all pages takes a tenth less time.
        yield launch(playwright, "--renderer-process-limit=1", "--disable-site-isolation-trials")


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    """Shared: each phone that starts a game has a book of its own."""
    with Server(tmp_path_factory.mktemp("data"), QUICK_START) as running:
        yield running


@pytest.fixture
def own_server(browser, tmp_path):
    """For a test that restores or damages the data."""
    with Server(tmp_path / "data", QUICK_HEARTBEAT) as running:
        yield running


@pytest.fixture
def phones(browser, server):
    made = []

    def phone(at=server, **options):
        made.append(Phone(browser, at, **options))
        return made[-1]

    yield phone
    for each in made:
        each.context.close()
    assert [fault for each in made for fault in each.faults] == []


@pytest.fixture
def phone(phones):
    return phones()


@pytest.fixture
def pair(phones):
    one = phones().start().ready()
    return one, phones().open(one.page.url)

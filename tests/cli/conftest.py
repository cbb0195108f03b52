import pytest

from tests.cli.helpers import QUICK_HEARTBEAT, Table
from tests.samples import LONG_CSV
from tests.serving import Server


@pytest.fixture
def data(no_settings_from_outside, tmp_path, monkeypatch):
    """The data folder of every command in the test, so that none can touch instance/."""
    monkeypatch.setenv("SCOREBOOK_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def only_on_this_computer(data, monkeypatch):
    monkeypatch.setenv("SCOREBOOK_HOST", "127.0.0.1")


@pytest.fixture(autouse=True)
def few_streams(no_settings_from_outside, monkeypatch):
    """A server starts a thread for every stream that it allows."""
    monkeypatch.setenv("SCOREBOOK_STREAMS", "20")


@pytest.fixture
def server(data):
    with Server(data, QUICK_HEARTBEAT) as running:
        yield running


@pytest.fixture
def table(server):
    return Table(server.url)


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "long.csv"
    path.write_text(LONG_CSV)
    return path

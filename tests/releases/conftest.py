import pytest

from scorebook import create_app
from tests.releases.pinned import load
from tests.releases.reader import Reader


@pytest.fixture
def data(tmp_path):
    return load(tmp_path / "data")


@pytest.fixture(scope="package")
def shared_app(tmp_path_factory):
    return create_app({"DATA": load(tmp_path_factory.mktemp("released"))})


@pytest.fixture
def reader(shared_app):
    """For tests that change nothing, which share one copy of the books to save time."""
    return Reader(shared_app)


@pytest.fixture
def scorer(data):
    return Reader(create_app({"DATA": data}))

import pytest

from scorebook.store import books
from scorebook.store.folder import open_store


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    """Shared by a module's tests, each of which makes its own book."""
    opened = open_store(tmp_path_factory.mktemp("data"))
    yield opened
    opened.close()


@pytest.fixture
def db(store):
    with store.write() as db:
        yield db


@pytest.fixture
def book(db):
    return books.create(db, "Test").id

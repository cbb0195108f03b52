import pytest

from scorebook import create_app
from tests.web.visitor import Visitor


@pytest.fixture
def app(tmp_path):
    app = create_app({"DATA": tmp_path, "TESTING": True})
    yield app
    app.extensions["scorebook"].store.close()


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def table(visitor):
    """Looking at a new game of Call Break."""
    return visitor.start()

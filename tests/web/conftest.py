from contextlib import closing

import pytest
from jinja2 import FileSystemBytecodeCache

from scorebook import create_app
from scorebook.store import damage
from tests.web.visitor import Visitor


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Each test makes its own app, and compiling the templates would be most of its time."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def app(tmp_path, compiled_templates):
    app = create_app({"DATA": tmp_path, "TESTING": True})
    app.jinja_env.bytecode_cache = compiled_templates
    yield app
    # Whatever a test has done, a backup must not take it for damage.
    with closing(app.extensions["scorebook"].store) as store, store.read() as db:
        assert not any(damage.is_damaged(db, id) for id in damage.game_ids(db, "NOT damaged"))


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def table(visitor):
    """Looking at a new game of Call Break."""
    return visitor.start()

import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from werkzeug.routing import Rule

from tests.sweeps import sweep

# Both are seeded: the same examples on every run, so that a failure can be repeated.
settings.register_profile(
    "short",
    max_examples=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("whole", settings.get_profile("short"), max_examples=100)
settings.load_profile(sweep("short", "whole"))

# No server that a test starts may ask the real desktop to stay awake.
os.environ["WAKEPY_FORCE_FAILURE"] = "1"

# With this set, every process that a test starts would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Most tests make an app of their own, and compiling its routes would be a quarter of their time.
_compile_builder, _builders = Rule._compile_builder, {}


def compile_builder_once(rule, append_unknown=True):
    key = rule.rule, append_unknown, repr(rule.defaults)
    if key not in _builders:
        _builders[key] = _compile_builder(rule, append_unknown)
    return _builders[key]


Rule._compile_builder = compile_builder_once

SLOW = ("tests/browser/", "tests/cli/", "tests/releases/", "tests/web/")


def pytest_collection_finish():
    """The garbage collector need not keep looking through the modules and the tests."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW) and not item.nodeid.startswith("tests/web/core/"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / "user-data"))
    for name in list(os.environ):
        if name.startswith("SCOREBOOK_"):
            monkeypatch.delenv(name)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr[-1]}"
    return report

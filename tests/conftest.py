import os

import pytest
from hypothesis import HealthCheck, settings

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


SLOW = ("tests/browser/", "tests/cli/", "tests/releases/", "tests/web/")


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

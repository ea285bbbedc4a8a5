import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Keeps the tests out of the user's cache.
os.environ.setdefault("XDG_CACHE_HOME", str(Path(__file__).parent.parent / ".pytest_cache" / "user"))

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="rewrite the comments in fixtures/issues/comments")


_USERS_INDEX = os.environ.get("PIP_INDEX_URL")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Keeps the tests offline, with their subprocesses: an index that is not on the web is never consulted."""
    installs = any(item.get_closest_marker(name) for name in ("lab", "action", "distribution"))
    os.environ.pop("PIP_INDEX_URL", None)
    if index := _USERS_INDEX if installs else "file:///no-index":
        os.environ["PIP_INDEX_URL"] = index

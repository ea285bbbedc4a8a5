import pytest

from bot.releases import sessions
from tests.fake_index import FakeIndex


@pytest.fixture
def index(monkeypatch, tmp_path):
    monkeypatch.setattr(sessions, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with FakeIndex() as index:
        yield index


@pytest.fixture
def published(index):
    return index.access(seconds=60)()

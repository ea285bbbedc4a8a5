import json
import os
from typing import NamedTuple

import pytest

from bot.cli import main
from tests.backtest.rig import ListingGitHub, write_lines, write_project


class BacktestRun(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session")
def project_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    write_project(folder)
    return folder


@pytest.fixture
def github(monkeypatch, tmp_path):
    """Every run of the command gets this server, so that none can reach another."""
    for name in list(os.environ):
        if name.startswith("GITHUB_") and name != "GITHUB_OPENAPI":
            monkeypatch.delenv(name)
    monkeypatch.setattr("bot.backtest.store.cache_folder", lambda: tmp_path / "cache")
    with ListingGitHub() as server:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("GITHUB_API_URL", server.url)
        monkeypatch.setenv("GITHUB_TOKEN", server.token)
        yield server
    assert all(request.verb == "GET" for request in server.requests)


@pytest.fixture
def backtest(github, project_folder, monkeypatch, capsys, tmp_path):
    """Run the command on a repository's name, a path or a list of issues."""
    monkeypatch.chdir(project_folder)

    def run(source, *arguments, format="json"):
        source = write_lines(tmp_path / "issues.jsonl", source) if isinstance(source, list) else source
        github.requests.clear()
        status = main(["backtest", str(source), "--format", format, *map(str, arguments)])
        assert all(request.verb == "GET" for request in github.requests)
        return BacktestRun(status, *capsys.readouterr())

    return run


@pytest.fixture
def settings_with(project_folder):
    def write(text):
        path = project_folder / "other.yml"
        path.write_text(f"signatures: .github/own\n{text}\n")
        return path

    return write

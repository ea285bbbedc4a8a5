"""What is sent to the index, what is kept, and what happens when it fails."""

import argparse
import base64
import os
import pickle
import random
import subprocess
import sys

import pytest
from packaging.version import Version

from bot.commands.index_options import add_index_arguments, index_access
from bot.errors import UserError
from bot.releases import sessions
from bot.releases.answers import ExpectedApi
from bot.releases.index import client
from bot.releases.platforms import Platform
from bot.releases.published import Published
from bot.releases.sessions import IndexAccess
from tests.fake_github.loopback import HANG, RESET, Reply
from tests.fake_index import JSON, FakeIndex

LINUX = Platform("3.12", "linux")


def versions(published, name):
    return [str(release.version) for release in published.releases(name)]


@pytest.mark.parametrize("html_only", [False, True])
@pytest.mark.parametrize("core_metadata", [False, True])
def test_every_kind_of_index_gives_releases_and_requirements(index, published, html_only, core_metadata):
    index.html_only, index.core_metadata = html_only, core_metadata
    index.add("flask", "2.10", requires=["Werkzeug>=2", "colorama; os_name == 'nt'"], python=">=3.8")
    index.add("flask", "2.9", yanked="broken\n\x1b[31m  build")
    old, new = published.releases("Flask")
    assert (old.yanked, old.yank_reason, new.yanked, new.requires_python) == (True, "broken [31m build", False, ">=3.8")
    assert (new.uploaded is None) == html_only
    assert list(map(str, published.requires("flask", "2.10", LINUX))) == ["werkzeug>=2"]
    assert len(published.requires("flask", "2.10", Platform("3.12", "windows"))) == 2
    assert any(each.path.endswith(".metadata") for each in index.requests) == core_metadata
    assert {each.headers["user-agent"] for each in index.requests} == {"install-triage"}


def test_a_run_asks_once_and_the_next_revalidates(index):
    index.add("flask", "1.0")
    access = index.access()
    assert versions(access(), "flask") == versions(access(), "flask") == ["1.0"]
    assert access().releases("django") == access().releases("django") == ()
    sessions._client.cache_clear()  # as in a worker process
    assert versions(pickle.loads(pickle.dumps(access))(), "flask") == ["1.0"]
    assert index.asked() == ["flask", "django"]

    assert versions(index.access()(), "flask") == ["1.0"]
    assert "if-none-match" in index.requests[-1].headers
    index.add("flask", "2.0")
    assert versions(index.access()(), "flask") == ["1.0", "2.0"]


def test_a_damaged_or_unwritable_cache_changes_nothing(index, tmp_path, monkeypatch):
    index.add("flask", "1.0")
    index.access()().releases("flask")
    for file in (tmp_path / "cache" / "index").iterdir():
        file.write_bytes(b"damaged")
    assert versions(index.access()(), "flask") == ["1.0"]
    (tmp_path / "file").touch()
    monkeypatch.setattr(sessions, "cache_folder", lambda: tmp_path / "file" / "cache")
    assert index.access()().resolve(["flask"], LINUX).outcome == "resolved"


def test_only_trusted_names_are_sent(index):
    index.add(
        "flask",
        "1.0",
        requires=["helper", "plugin; extra == 'more'", "far @ https://example.org/far.whl"],
        extras=["more"],
    )
    index.add("helper", "1.0", requires=["deep"])
    index.add("mine", "1.0")
    index.add("private", "1.0", requires=["secret"])
    access = index.access()
    published = access(own=["Mine", "apex"])
    assert [published.releases(name) for name in ("helper", "private", "apex", "../flask")] == [None] * 4
    assert published.resolve(["flask", "private"], LINUX).outcome == "unavailable"
    assert index.asked() == []

    asked = ("deep", "plugin", "far", "secret")
    assert [published.is_trusted(name, ["private", "flask==1.0"]) for name in asked] == [True, True, False, False]
    assert versions(published, "helper") == versions(published, "mine") == ["1.0"]
    assert not {"private", "secret", "far"} & set(index.asked())
    assert access().releases("helper") is None  # one report's trust is not the next one's
    assert not published.failed


def test_what_is_no_file_of_the_project_is_left_out(index, published):
    index.add("flask", "1.0", python="===`x`")
    good = index.projects["flask"][0]
    names = ["flask-`id`-py3-none-any.whl", "django-2.0.tar.gz", "flask-3.0+local.tar.gz", "flask-0.1.egg", None]
    index.projects["flask"] += [good | {"filename": name} for name in names] + ["text", {}]
    assert [(each.version, each.requires_python) for each in published.releases("flask")] == [(Version("1.0"), None)]


def test_a_large_wheel_is_read_in_part(index, published):
    noise = random.Random(0).randbytes(5 << 20)
    index.add("numpy", "1.0", files={"numpy/__init__.py": "pi = 3", "numpy/big.so": noise}, requires=["six"])
    assert published.provides("numpy", "1.0", ExpectedApi("numpy", "pi"))
    spans = [each.headers["range"][6:].split("-") for each in index.requests if each.path.endswith(".whl")]
    assert sum(int(last) - int(first) for first, last in spans) < 300_000


def test_without_ranges_only_small_wheels_are_read_and_nothing_is_resolved(index, published):
    index.ranges = False
    index.add("numpy", "1.0", requires=["six"])
    index.add("numpy", "2.0", files={"numpy/big.so": random.Random(0).randbytes(5 << 20)})
    assert len(published.requires("numpy", "1.0", LINUX)) == 1
    assert published.requires("numpy", "2.0", LINUX) is None
    assert published.resolve(["numpy"], LINUX).outcome == "unavailable"
    assert not published.failed


def test_an_oversized_page_and_a_damaged_wheel_are_not_known(index, published, monkeypatch):
    index.add("numpy", "1.0")
    index.files["numpy-1.0-py3-none-any.whl"] = b"no archive"
    assert published.requires("numpy", "1.0", LINUX) is None
    index.add("six", "1.0")
    index.projects["six"][0]["url"] = "http://[malformed"
    assert published.requires("six", "1.0", LINUX) is None
    monkeypatch.setattr(client, "_LARGEST_PAGE", 50)
    index.add("flask", "1.0")
    assert published.releases("flask") is None


def test_the_index_s_password_and_netrc_reach_no_other_host(index, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login me password netrc-secret\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with FakeIndex() as other:
        other.add("flask", "1.0", requires=["six"])
        index.pages["/simple/flask/"] = Reply(302, b"", {"Location": f"{other.url}flask/"})
        published = IndexAccess(url=index.url.replace("//", "//me:own-secret@"))()
        assert len(published.requires("flask", "1.0", LINUX)) == 1
    assert base64.b64decode(index.requests[0].headers["authorization"][6:]) == b"me:own-secret"
    assert {each.headers.get("authorization") for each in other.requests} == {None}


@pytest.mark.parametrize(
    "outage", [Reply(503, b""), Reply(403, b""), Reply(200, b"{", {"Content-Type": JSON}), RESET, HANG]
)
def test_an_outage_is_not_known_and_is_flagged(index, outage):
    index.add("flask", "1.0")
    index.outage = outage
    published = index.access(seconds=0.5 if outage is HANG else 30)()
    assert published.releases("flask") is None
    assert published.resolve(["flask"], LINUX).outcome == "unavailable"
    assert published.failed


def test_an_index_that_keeps_failing_is_left_alone(index):
    index.outage = Reply(403, b"")
    access = index.access()
    reports = [access() for _ in range(10)]
    assert [(report.releases("flask"), report.failed) for report in reports] == [(None, True)] * 10
    assert len(index.requests) == 3


def test_nothing_is_imported_before_the_first_question():
    code = (
        "import sys; from bot.releases.sessions import IndexAccess; published = IndexAccess()();"
        "assert published.is_trusted('numpy') and not published.is_trusted('private') and not published.failed;"
        "print({'requests', 'uv', 'pypi_simple', 'filelock', 'bot.releases.online'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_offline_answers_every_question():
    offline = IndexAccess(offline=True)(own=["mine"])
    questions = {name for name in vars(Published) if not name.startswith("_")} - {"failed", "is_trusted", "resolve"}
    assert {getattr(offline, name)("numpy") for name in questions} == {None}
    assert offline.resolve(["numpy"], LINUX).outcome == "unavailable"
    assert [offline.is_trusted(name) for name in ("numpy", "mine", "private")] == [True, True, False]


def access_for(*arguments):
    parser = argparse.ArgumentParser()
    add_index_arguments(parser)
    return index_access(parser.parse_args(arguments))


def test_the_option_comes_before_the_variable(monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "https://variable.example/simple")
    assert access_for("--index-url", "https://option.example/simple").url == "https://option.example/simple"
    assert access_for().url == "https://variable.example/simple"
    assert access_for("--offline") is None
    monkeypatch.setenv("PIP_INDEX_URL", "")
    assert (access_for().url, access_for().offline) == (None, False)
    with pytest.raises(UserError, match="not a web address"):
        access_for("--index-url", "example.org/simple")


def test_the_tests_own_index_means_offline():
    assert os.environ["PIP_INDEX_URL"].startswith("file:")
    assert access_for() is None

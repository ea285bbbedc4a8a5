"""`triage --issue` with a list."""

from itertools import pairwise

import pytest

from bot.cli import main
from bot.github.answer import Knowledge, Triage
from bot.github.backlog import PacedApi, answer_each, read_list
from tests.fake_github import refusal
from tests.github.rig import LOADER, StandInClassifier, kinds, loopback_hosts

MISSING = "```\nImportError: libGL.so.1: cannot open shared object file: No such file or directory\n```"
CAUSE = "system-library-missing"


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("bot.commands.triage.time.sleep", seconds.append)
    return seconds


@pytest.fixture
def triage(github, monkeypatch, waits, capsys):
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    monkeypatch.setenv("GITHUB_TOKEN", github.token)

    def run(*arguments):
        github.requests.clear()
        return main(["triage", "--offline", "--repo", github.repository, *arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def four(github):
    return [github.open_issue(MISSING) for _ in range(4)]


@pytest.mark.parametrize("typed", [["1", "3"], ["1,3,"], ["#1, #3", "1"], ["1", "--issue", f"3:{CAUSE}"]])
def test_just_the_listed_issues_are_answered_and_only_once(github, triage, four, typed):
    status, out, _ = triage("--issue", *typed)
    assert (status, [len(issue.comments) for issue in four]) == (0, [1, 0, 1, 0])
    assert f"[2/2] Issue #3: {CAUSE}" in out and out.endswith("Changed 2 of 2 issues.\n")
    assert sum(request.path.endswith("widget/labels") for request in github.writes) == 2
    assert triage("--issue", *typed)[1].endswith("Changed 0 of 2 issues.\n") and github.writes == []


def test_a_reply_other_than_the_approved_one_is_not_posted(github, triage, four):
    four[1].body = "Never mind."
    _, out, _ = triage("--issue", "1:request", f"2:{CAUSE}")
    assert f"the reply would now be `{CAUSE}`, and `request` was approved" in out and "now has nothing to say" in out
    assert github.writes == []


def test_an_issue_that_cannot_be_read_does_not_stop_the_rest(triage, four):
    four[1].deleted = True
    four[2].close("maya")
    status, out, _ = triage("--issue", "1 2 3 4")
    assert (status, [len(issue.comments) for issue in four]) == (1, [1, 0, 0, 1])
    assert out.endswith("Changed 2 of 4 issues. Skipped: #2, #3.\n")


def test_a_run_that_github_stops_can_be_run_again(github, triage, four):
    limit = refusal(403, "You have exceeded a secondary rate limit", {"Retry-After": "900"})
    github.fail(lambda request: request.path.endswith("/3/labels"), limit)
    status, _, err = triage("--issue", "1 2 3 4")
    assert status == 1 and "2 of 4 issues are done" in err
    assert triage("--issue", "1 2 3 4")[0] == 0
    assert [(kinds(issue), len(issue.labels)) for issue in four] == [(["diagnosis"], 2)] * 4


def test_so_can_one_that_is_interrupted(triage, four, monkeypatch, waits):
    def interrupt(_):
        if four[1].comments:
            raise KeyboardInterrupt

    monkeypatch.setattr("bot.commands.triage.time.sleep", interrupt)
    status, _, err = triage("--issue", "1 2 3 4")
    assert (status, four[1].labels) == (130, []) and "posts nothing twice" in err
    monkeypatch.setattr("bot.commands.triage.time.sleep", waits.append)
    triage("--issue", "1 2 3 4")
    assert [(kinds(issue), len(issue.labels)) for issue in four] == [(["diagnosis"], 2)] * 4


def test_a_dry_run_writes_nothing_and_the_outputs_cover_the_list(github, triage, four, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_OUTPUT", str(tmp_path / "output"))
    four[1].body = "A question"
    assert triage("--issue", "1 3 2", "--dry-run")[1].endswith("Would change 2 of 3 issues.\n")
    assert (tmp_path / "output").read_text().startswith(f'action=diagnose\ncauses=["{CAUSE}"]\n')
    assert github.writes == []


@pytest.mark.parametrize("typed", ["1 two", "1 2:", "1:a 1:b", ",", "1-3"])
def test_a_faulty_list_posts_nothing(github, triage, four, typed):
    status, _, err = triage("--issue", typed)
    assert (status, github.requests) == (2, []) and err.startswith("error: ")


class Time:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


def test_githubs_limits_on_creating_content_are_kept(github, monkeypatch):
    monkeypatch.delenv("GITHUB_OPENAPI", raising=False)  # for speed
    time, writes = Time(), []
    github.fail(lambda sent: sent.verb == "POST" and "graphql" not in sent.path and writes.append(time.now), None)
    issues = [github.open_issue(LOADER) for _ in range(255)]
    api = PacedApi(github.token, github.url, sleep=time.sleep, clock=lambda: time.now)
    triage = Triage(
        api, github.repository, loopback_hosts(github), load=lambda s: Knowledge(StandInClassifier(s).analyse, (), None)
    )
    list(answer_each(triage, api, read_list(str(issue.number) for issue in issues)))
    assert all(kinds(issue) == ["diagnosis"] for issue in issues) and len(writes) > 500
    assert all(later - first > 60 for first, later in zip(writes, writes[80:], strict=False))
    assert all(later - first >= 3600 for first, later in zip(writes, writes[500:], strict=False))
    # The wait never parts a comment from its labels, which follow it.
    assert all(later - first == 1 for first, later in list(pairwise(writes[2:]))[::2])


@pytest.mark.parametrize(("token", "a_minute"), [("fake-token", 30), (None, 10)])
def test_so_is_its_limit_on_searching(github, token, a_minute):
    time = Time()
    api = PacedApi(token, github.url, sleep=time.sleep, clock=lambda: time.now)
    for _ in range(a_minute + 1):
        api.look_up("/search/issues", q='repo:acme/widget is:issue in:title,body "x"')
    assert 60 < time.now < 70

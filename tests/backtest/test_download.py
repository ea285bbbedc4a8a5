"""The command on a repository. The fake gives three items a page."""

import time

import pytest

from tests.backtest.rig import CHAT, CODECS, KERNELS
from tests.fake_github import BOT, Reply, refusal

REPOSITORY = "acme/widget"
TOO_DEEP = refusal(422, "Pagination is limited for this resource.")
MARKER = "<!-- install-triage v1 diagnosis stale-kernels -->\nText"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr("bot.backtest.download.time.sleep", seconds.append)
    return seconds


@pytest.fixture
def nine(github):
    return [github.open_on(day, KERNELS if day % 2 else CODECS) for day in range(1, 10)]


def numbers(run):
    return [reply["number"] for reply in run.json["replies"]]


def pages(github, path="/issues"):
    return [int(request.query.get("page", 1)) for request in github.requests if request.path.endswith(path)]


def on_page(number):
    return lambda request: request.query.get("page") == str(number)


def test_every_page_is_read_without_pull_requests(backtest, github, nine):
    nine[0].close("maya")
    github.open_on(10, KERNELS, is_pull_request=True)
    github.open_on(11, None, author=None)
    github.open_on(12, KERNELS, author="maya")
    github.associations["maya"] = "OWNER"
    run = backtest(REPOSITORY)
    assert (run.status, numbers(run)) == (0, [9, 8, 7, 6, 5, 4, 3, 2, 1])
    assert run.json["actions"] == {"diagnose": 9, "ask": 0, "link": 0, "silent": 1, "skip": 1}
    assert run.json["replies"][0]["url"] == f"{github.origin}/acme/widget/issues/9"
    assert len(github.requests) == 4


def test_other_settings_and_filters_need_no_second_download(backtest, github, nine, settings_with):
    nine[2].label("maya", "bug")
    backtest(REPOSITORY)
    assert numbers(backtest(REPOSITORY, "--config", settings_with("disable: [stale-kernels]"))) == [8, 6, 4, 2]
    assert github.requests == []
    assert numbers(backtest("https://github.com/Acme/widget.git", "--label", "bug")) == [3]
    assert github.requests == []


def test_a_wider_selection_fetches_only_what_is_missing(backtest, github, nine):
    assert (numbers(backtest(REPOSITORY, "--limit", 2)), pages(github)) == ([9, 8], [1])
    assert (numbers(backtest(REPOSITORY, "--since", "2026-01-06")), pages(github)) == ([9, 8, 7, 6, 5], [2])
    assert (numbers(backtest(REPOSITORY, "--until", "2026-01-05", "--limit", 2)), pages(github)) == ([4, 3], [3])


def test_a_label_is_filtered_by_the_server_and_not_mistaken_for_everything(backtest, github, nine):
    nine[0].label("maya", "Bug")
    assert (numbers(backtest(REPOSITORY, "--label", "bug")), pages(github)) == ([1], [1])
    assert (numbers(backtest(REPOSITORY, "--label", "BUG")), pages(github)) == ([1], [])
    assert backtest(REPOSITORY).json["issues"] == 9


def test_an_interrupted_download_resumes(backtest, github, nine):
    github.fail(on_page(2), Reply(502, b""), times=3)
    run = backtest(REPOSITORY)
    assert (run.status, run.out) == (1, "")
    assert "resumes" in run.err
    github.open_on(10, KERNELS)  # shifts every page by one
    assert (numbers(backtest(REPOSITORY)), pages(github)) == ([9, 8, 7, 6, 5, 4, 3, 2, 1], [2, 3, 4])


def test_short_rate_limits_are_waited_out_on_every_page(backtest, github, nine, waits):
    for page in (2, 3):
        github.fail(on_page(page), refusal(403, "secondary rate limit", {"Retry-After": "150"}))
    run = backtest(REPOSITORY)
    assert (run.json["issues"], waits) == (9, [150, 150])
    assert "Waiting 150 s" in run.err


def test_a_long_rate_limit_says_when_to_come_back(backtest, github, nine, waits, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    headers = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(time.time()) + 1830)}
    github.fail(on_page(3), refusal(403, "API rate limit exceeded", headers))
    run = backtest(REPOSITORY)
    assert (run.status, waits) == (1, [])
    assert "run again in 31 min, or set GITHUB_TOKEN" in run.err
    assert (backtest(REPOSITORY).json["issues"], pages(github)) == (9, [3])


def test_refresh_replaces_the_download_unless_it_is_refused(backtest, github, nine):
    backtest(REPOSITORY)
    github.open_on(10, CHAT)
    github.permissions = {}
    run = backtest(REPOSITORY, "--refresh")
    assert run.status == 1
    assert "`issues: read`" in run.err and "write" not in run.err
    assert backtest(REPOSITORY).json["issues"] == 9
    github.permissions = {"issues": "read"}
    assert backtest(REPOSITORY, "--refresh").json["issues"] == 10


def test_a_damaged_download_is_named_and_can_be_replaced(backtest, nine, tmp_path):
    backtest(REPOSITORY)
    [file] = (tmp_path / "cache").rglob("*.v2.sqlite")
    file.write_bytes(b"damaged" * 100)
    run = backtest(REPOSITORY)
    assert run.status == 2
    assert "--refresh" in run.err
    assert backtest(REPOSITORY, "--refresh").json["issues"] == 9


def test_a_public_repository_needs_no_token(backtest, nine, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    assert backtest(REPOSITORY).json["issues"] == 9
    assert backtest("acme/other").status == 1


def test_reactions_are_read_back_to_the_bots_first_label(backtest, github, nine):
    for issue in nine:
        github.comment_on(issue, "rita", "Any news?")
    nine[6].label(BOT, "install-failure")
    github.comment_on(nine[6], BOT, MARKER, (2, 0))
    github.comment_on(nine[7], BOT, MARKER, (0, 1))  # a maintainer took this one's labels off
    github.comment_on(nine[8], "rita", MARKER, (9, 9))
    expected = {"stale-kernels": {"comments": 2, "up": 2, "down": 1}}
    assert (backtest(REPOSITORY).json["reactions"], pages(github, "/comments")) == (expected, [1, 2, 3])
    assert (backtest(REPOSITORY).json["reactions"], github.requests) == (expected, [])


def test_comments_that_lie_too_deep_leave_a_report_of_what_was_read(backtest, github, nine):
    nine[0].label(BOT, "install-failure")
    for issue in nine:
        github.comment_on(issue, BOT, MARKER, (1, 0))
    github.fail(lambda request: on_page(3)(request) and "comments" in request.path, TOO_DEEP, times=2)
    for _ in range(2):
        run = backtest(REPOSITORY)
        assert (run.status, run.json["issues"], run.json["reactions"]["stale-kernels"]["up"]) == (0, 9, 6)
        assert "Reactions were read back to 2026-01-05 only" in run.json["notes"][0]
        assert "TOKEN" not in run.err


def test_so_do_issues(backtest, github, nine):
    github.fail(on_page(2), TOO_DEEP)
    run = backtest(REPOSITORY)
    assert (run.status, numbers(run)) == (0, [9, 8, 7])
    assert "Issues were read back to 2026-01-08 only" in run.json["notes"][0]


def test_a_refused_first_page_is_an_error(backtest, github, nine):
    github.fail(lambda request: True, refusal(422, "Validation Failed"))
    run = backtest(REPOSITORY)
    assert (run.status, run.out) == (1, "")
    assert "Validation Failed" in run.err

"""GitHub failing, refusing and limiting, and what a run costs."""

import math
import time
from contextlib import suppress

import pytest

from bot.errors import GitHubRefusalError
from tests.fake_github import HANG, RESET, FakeGitHub, Reply, refusal
from tests.github.rig import CUDA, FAILURE, LOADER, VAGUE, Bot, kinds

BAD_GATEWAY = Reply(502, b"<html>Bad gateway</html>")
SECONDARY = "You have exceeded a secondary rate limit."


def posts_comment(request):
    return request.verb == "POST" and request.path.endswith("/comments")


def each_failure(github):
    """The place of each request of the last run, and whether GitHub acts on it before failing."""
    assert len(github.writes) >= 3
    places = list(enumerate(github.requests, 1))
    return [(place, False) for place, _ in places] + [(place, True) for place, sent in places if sent in github.writes]


def cost(github):
    return sum(not request.path.endswith("/permission") for request in github.requests)


@pytest.mark.parametrize("stored", [True, False])
@pytest.mark.parametrize("fault", [BAD_GATEWAY, RESET, Reply(201, b'{"id": ')], ids=["502", "reset", "cut short"])
def test_a_failed_post_ends_as_one_comment(github, bot, fault, stored):
    issue = github.open_issue(LOADER)
    github.fail(posts_comment, fault, stored=stored)
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]
    assert FAILURE in issue.labels


def test_a_time_out_after_the_comment_was_stored_posts_no_second(github, bot):
    bot.timeout = 1
    issue = github.open_issue(LOADER)
    github.fail(posts_comment, HANG, stored=True)
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]


def test_a_comment_that_never_lands_adds_no_label(github, bot):
    issue = github.open_issue(LOADER)
    github.fail(posts_comment, BAD_GATEWAY, times=math.inf)
    with pytest.raises(GitHubRefusalError, match="status 502"):
        bot.run(issue)
    assert issue.labels == []


def test_a_run_beside_this_one_may_post_first(github, bot):
    issue = github.open_issue(LOADER)

    def overtaken(settings):
        Bot(github).run(issue)
        return Bot(github).classifier(settings)

    bot.classifier = overtaken
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]


@pytest.mark.parametrize(("before", "after"), [("", LOADER), (VAGUE, LOADER), (LOADER, VAGUE), (LOADER, "")])
def test_an_outage_from_any_request_on_is_made_good_by_the_next_run(github, bot, before, after):
    github.login = "acme-triage[bot]"

    def prepared():
        github.labels.clear()
        issue = github.open_issue(before)
        bot.run(issue)
        issue.body = after
        return issue

    def ending(issue):
        return [comment.body for comment in issue.comments], sorted(issue.labels), dict(github.labels)

    issue = prepared()
    bot.run(issue)
    expected, outages = ending(issue), each_failure(github)
    for first, stored in outages:
        issue = prepared()
        github.fail(lambda _, first=first: len(github.requests) == first, BAD_GATEWAY, stored=stored)
        github.fail(lambda _, first=first: len(github.requests) > first, BAD_GATEWAY, times=math.inf)
        with pytest.raises(GitHubRefusalError):
            bot.run(issue)
        github.recover()
        bot.run(issue)
        assert ending(issue) == expected, f"outage from request {first}"


def test_any_one_failed_request_is_made_good_within_the_run(github, bot):
    def answered():
        issue = github.open_issue(VAGUE)
        bot.run(issue)
        issue.comment("rita", LOADER)
        return issue

    bot.run(answered())
    for failing, stored in each_failure(github):
        issue = answered()
        github.fail(lambda _, failing=failing: len(github.requests) == failing, BAD_GATEWAY, stored=stored)
        bot.waits.clear()
        bot.run(issue)
        assert bot.waits, "the fault was never met"
        assert (kinds(issue), issue.labels) == (["request", "diagnosis"], [FAILURE, "install: loader"])


@pytest.mark.parametrize("status", [403, 429])
@pytest.mark.parametrize(("headers", "waits"), [({"Retry-After": 7}, [7, 7]), ({}, [60, 120])])
def test_a_secondary_limit_is_waited_out(github, bot, status, headers, waits):
    issue = github.open_issue(LOADER)
    github.fail(posts_comment, refusal(status, SECONDARY, headers), times=2)
    bot.run(issue)
    assert bot.waits == waits
    assert kinds(issue) == ["diagnosis"]


def primary_limit(seconds):
    headers = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + seconds}
    return refusal(403, "API rate limit exceeded for installation.", headers)


def test_a_primary_limit_that_ends_soon_is_waited_out(github, bot):
    issue = github.open_issue(LOADER)
    github.fail(lambda _: True, primary_limit(150))
    bot.run(issue)
    assert 70 < sum(bot.waits) <= 151
    assert kinds(issue) == ["diagnosis"]


@pytest.mark.parametrize("kind", ["primary", "secondary"])
@pytest.mark.parametrize("path", ["install-triage.yml", "/permission", "/comments"])
def test_a_long_limit_ends_the_run_and_is_not_taken_for_a_no(github, bot, kind, path):
    limit = primary_limit(3000) if kind == "primary" else refusal(429, SECONDARY, {"Retry-After": 3000})
    github.fail(lambda request: request.path.endswith(path), limit)
    with pytest.raises(GitHubRefusalError, match="rate limit") as raised:
        bot.run(github.open_issue(LOADER))
    assert raised.value.help.startswith("run again in ")
    assert bot.waits == github.writes == []


@pytest.mark.parametrize(
    ("permissions", "missing"),
    [
        ({"issues": "read", "contents": "read"}, "issues: write"),
        ({"contents": "read"}, "issues: write"),
        ({"issues": "write"}, "contents: read"),
    ],
)
def test_a_missing_permission_is_named(github, bot, permissions, missing):
    github.permissions = permissions
    with pytest.raises(GitHubRefusalError) as raised:
        bot.run(github.open_issue(LOADER))
    assert f"lacks `{missing}`" in raised.value.help


def test_it_knows_its_comment_though_both_identity_calls_are_refused(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    github.fail(lambda request: "graphql" in request.path, refusal(403, "Resource not accessible by integration"))
    bot.run(issue)
    assert github.writes == []


@pytest.mark.parametrize("error", [{"message": "Something went wrong"}, {"message": "API rate limit exceeded"}])
def test_a_passing_graphql_fault_does_not_make_an_app_forget_its_comment(github, bot, error):
    github.login = "acme-triage[bot]"
    issue = github.open_issue(LOADER)
    bot.run(issue)
    github.fail(lambda request: "graphql" in request.path, Reply(200, {"data": None, "errors": [error]}))
    with suppress(GitHubRefusalError):
        bot.run(issue)
    assert github.writes == []


@pytest.mark.parametrize("state", ["transferred", "deleted"])
def test_an_issue_that_is_gone_is_skipped(github, bot, state):
    assert state in bot.run(github.open_issue(LOADER, **{state: True})).skipped
    assert github.writes == []


@pytest.mark.parametrize("state", ["transferred", "deleted", "locked"])
def test_an_issue_that_goes_just_before_the_post_stops_the_run_quietly(github, bot, state):
    issue = github.open_issue(LOADER)
    github.fail(lambda request: posts_comment(request) and setattr(issue, state, True), None)
    outcome = bot.run(issue)
    assert state in outcome.stopped
    assert (outcome.applied, issue.comments, issue.labels) == (0, [], [])


def test_an_archived_repository_stops_the_run_quietly(github, bot):
    github.archived = True
    assert "archived" in bot.run(github.open_issue(LOADER)).stopped


def test_its_comment_is_found_among_250(github, bot):
    issue = github.open_issue("A question")
    for number in range(248):
        issue.comment(f"user{number % 3}", "Same here.")
    issue.comment("rita", LOADER)
    bot.run(issue)
    bot.run(issue)
    assert len(issue.comments) == 250
    assert kinds(issue) == ["diagnosis"]
    assert github.writes == []


def test_a_timeline_that_lags_hides_no_comment(github, bot):
    github.timeline_lags = True
    issue = github.open_issue(VAGUE)
    issue.comment(None, "Hello")
    issue.comment("rita", LOADER)
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]


def test_an_enterprise_server():
    with FakeGitHub("/api/v3") as github:
        github.login = "acme-triage[bot]"
        issue = github.open_issue(LOADER)
        Bot(github).run(issue)
        issue.body = CUDA
        Bot(github).run(issue)
        assert kinds(issue, github.login) == ["diagnosis"]
        assert issue.labels == [FAILURE, "install: cuda"]


def test_a_bug_in_the_classifier_posts_nothing_and_fails_nothing(github, bot):
    class Broken:
        def analyse(self, documents, unread):
            raise RecursionError

    bot.classifier = lambda settings: Broken()
    assert "RecursionError" in bot.run(github.open_issue(LOADER)).crash
    assert github.writes == []


def test_an_issue_that_needs_nothing_costs_five_requests_at_most(github, bot):
    issue = github.open_issue("A feature request")
    bot.run(issue)
    assert cost(github) == 4
    issue.body = LOADER
    bot.run(issue)
    for meddle in [lambda: None, lambda: issue.unlabel("maya", FAILURE), issue.comments.clear]:
        meddle()
        bot.run(issue)
        assert cost(github) == 5


@pytest.mark.parametrize(
    ("before", "after", "requests"), [("", LOADER, 9), (VAGUE, LOADER, 11), (VAGUE, f"{LOADER}\n{CUDA}", 12)]
)
def test_a_diagnosis_costs_twelve_requests_at_most(github, bot, before, after, requests):
    issue = github.open_issue(before)
    bot.run(issue)
    issue.body = after
    bot.run(issue)
    assert cost(github) == requests


def test_a_graphql_refusal_inside_a_200_means_the_workflows_account(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    errors = [{"message": "Resource not accessible by integration"}]
    github.fail(lambda request: "graphql" in request.path, Reply(200, {"errors": errors}))
    bot.run(issue)
    assert github.writes == []


def test_without_a_timeline_the_events_tell_of_a_removed_label(github, bot):
    issue = github.open_issue(LOADER)
    removal = {"event": "unlabeled", "actor": {"login": "maya"}, "label": {"name": FAILURE}}
    github.fail(lambda request: request.path.endswith("/timeline"), refusal(404, "Not Found"))
    github.fail(lambda request: request.path.endswith("/events"), Reply(200, [removal]))
    bot.run(issue)
    assert (kinds(issue), issue.labels) == (["diagnosis"], ["install: loader"])


def test_without_any_history_it_says_so_and_posts_nothing(github, bot):
    github.fail(lambda request: request.path.endswith(("/timeline", "/events")), refusal(404, "Not Found"), times=2)
    with pytest.raises(GitHubRefusalError, match="neither a timeline nor events"):
        bot.run(github.open_issue(LOADER))
    assert github.writes == []


def test_an_issue_with_few_fields_is_answered(github, bot):
    issue = github.open_issue(LOADER)
    github.fail(lambda request: request.path.endswith("/issues/1"), Reply(200, {"number": 1, "body": LOADER}))
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]


def test_labels_are_added_though_they_cannot_be_created(github, bot):
    issue = github.open_issue(LOADER)
    github.fail(lambda request: request.path.endswith("/widget/labels"), refusal(404, "Not Found"), times=2)
    bot.run(issue)
    assert issue.labels == [FAILURE, "install: loader"]

"""Links and the project's own fault, with the real classifier."""

import re

import pytest

from bot.github.answer import load_knowledge
from bot.github.redact import FIX_REMOVED
from bot.marker import parse_marker
from bot.pipeline import Classifier, issue_documents
from bot.releases.published import Offline
from bot.settings import SETTINGS_PATH, Settings
from tests.fake_github import BOT, RESET, Reply, refusal
from tests.github.rig import FAILURE, kinds

PIN = "torch==2.6.0.dev20241113+rocm6.2"
DEAD_PIN = f"```\n$ docker build -f Dockerfile.rocm .\nERROR: No matching distribution found for {PIN}\n```"
UNKNOWN = "```\nImportError: the moon_table of /home/{}/acme has 3 phases\n```"
OWN_SYMBOL = "```\nImportError: /env/site-packages/{0}/_core.so: undefined symbol: {0}_march\n```"
FAULT, MENTION, BLAME = "install: project-fault", "@acme/releases", "This is probably not your set-up"


@pytest.fixture(autouse=True)
def real(github, bot):
    bot.classifier = Classifier
    github.files[SETTINGS_PATH] = f'notify: ["{MENTION}"]\n'.encode()


def said(issue):
    [comment] = issue.comments_by(BOT)
    return comment.body


def answered(github, bot, body, **state):
    issue = github.open_issue(body, **state)
    bot.run(issue)
    return issue


def searches(request):
    return request.path == "/search/issues"


def test_three_earlier_issues_are_linked_those_completed_first(github, bot):
    earlier = [github.open_issue(DEAD_PIN) for _ in range(5)]
    earlier[0].close("maya")
    earlier[4].close("maya", "not_planned")
    issue = github.open_issue(DEAD_PIN)
    github.open_issue(DEAD_PIN).close("maya")
    bot.run(issue)
    assert "The same error is in #1 (closed as completed), #4 (open) and #3 (open).\n" in said(issue)
    assert BLAME not in said(issue) and MENTION not in said(issue)
    assert parse_marker(said(issue)).causes == ("no-matching-distribution",)
    bot.run(issue)
    assert github.writes == []


def test_a_search_hit_is_not_trusted(github, bot):
    github.open_issue(f"Please keep {PIN}, it works well.", title="[Feature] Stay on this nightly")
    github.open_issue(DEAD_PIN.replace("1113", "0918") + f"\nI will try {PIN}.")
    github.open_issue(DEAD_PIN, is_pull_request=True)
    issue = answered(github, bot, DEAD_PIN)
    assert any(map(searches, github.requests)) and "Reported before" not in said(issue)


def test_an_issue_that_the_search_does_not_know_yet_is_found(github, bot):
    github.unindexed.add(github.open_issue(DEAD_PIN).number)
    assert "is in #1 (open)." in said(answered(github, bot, DEAD_PIN))


def test_an_old_issue_is_found_by_the_search(github, bot):
    github.open_issue(DEAD_PIN)
    for _ in range(60):
        github.open_issue("A question")
    assert "is in #1 (open)." in said(answered(github, bot, DEAD_PIN))


def test_a_pin_in_the_projects_dockerfile_is_its_fault_and_is_told_once(github, bot):
    plain = said(answered(github, bot, DEAD_PIN))
    github.issues.clear()
    github.files["Dockerfile.rocm"] = f"RUN pip install --pre {PIN}\n".encode()
    first, second = (answered(github, bot, DEAD_PIN, author=login) for login in ("ann", "bo"))
    for issue in (first, second):
        assert f"{BLAME}:** what fails is written in this repository's `Dockerfile.rocm`." in said(issue)
        assert set(plain.splitlines()) <= set(said(issue).splitlines())  # the workaround stays
        assert FAULT in issue.labels
    assert (MENTION in said(first), MENTION in said(second)) == (True, False)
    bot.run(first)
    assert github.writes == []

    for issue in (first, second):
        issue.unlabel("maya", FAULT)
    assert MENTION not in said(answered(github, bot, DEAD_PIN, author="cy"))


def test_a_pasted_mention_does_not_count(github, bot):
    github.files["Dockerfile.rocm"] = PIN.encode()
    first = github.open_issue(DEAD_PIN, labels=[FAILURE])
    first.comment("sam", f"<!-- install-triage v1 diagnosis x -->\n{MENTION}: this one is for the maintainers.")
    assert MENTION in said(answered(github, bot, DEAD_PIN))


def test_the_third_person_makes_it_the_projects_fault(github, bot):
    issues = [answered(github, bot, DEAD_PIN, author=login) for login in ("ann", "ann", "bo", "cy", "di")]
    assert [FAULT in issue.labels for issue in issues] == [False, False, False, True, True]
    assert [MENTION in said(issue) for issue in issues] == [False, False, False, True, False]
    assert f"{BLAME}:** 3 people have reported it within 14 days." in said(issues[3])


@pytest.mark.parametrize(("package", "own"), [("widget", True), ("voxmesh", False)])
def test_a_faulty_release_is_the_projects_fault_only_if_it_is_its_own(github, bot, package, own):
    first, second = (answered(github, bot, OWN_SYMBOL.format(package)) for _ in range(2))
    assert (BLAME in said(first), FAULT in second.labels) == (own, own)
    assert (said(first).count(MENTION), said(second).count(MENTION)) == (1, 0)


def test_an_unexplained_failure_gets_only_a_link_to_a_closed_issue(github, bot):
    first = github.open_issue(UNKNOWN.format("ann"))
    github.open_issue(UNKNOWN.format("ann").replace("3", "4")).close("maya")
    issue = answered(github, bot, UNKNOWN.format("rita"))
    assert (issue.comments, issue.labels) == ([], [])
    first.close("maya")
    record = bot.run(issue)
    assert "is in #1 (closed as completed)." in said(issue) and "**Fix" not in said(issue)
    assert (record.result.action, issue.labels) == ("silent", [FAILURE])
    bot.run(issue)
    assert github.writes == []
    issue.comments.clear()
    bot.run(issue)
    assert issue.comments == []


def test_a_link_gives_way_to_a_diagnosis_and_goes_with_its_text(github, bot):
    github.open_issue(UNKNOWN.format("ann")).close("maya")
    solved, emptied, closed = (answered(github, bot, UNKNOWN.format("zebrafish")) for _ in range(3))
    assert "zebrafish" in said(closed)
    solved.body, emptied.body, closed.body = DEAD_PIN, "Never mind.", UNKNOWN.format("me")
    closed.close("rita")
    for issue in (solved, emptied, closed):
        bot.run(issue)
        assert "zebrafish" not in said(issue)
    assert parse_marker(said(solved)).causes == ("no-matching-distribution",) and "#1" not in said(solved)
    assert (kinds(emptied), emptied.labels) == (["withdrawn"], [])


@pytest.mark.parametrize(
    "fault",
    [Reply(502, b""), RESET, Reply(200, []), refusal(422, "No"), refusal(403, "rate limit", {"Retry-After": 30})],
)
def test_a_failed_search_is_not_repeated_or_waited_for(github, bot, fault):
    github.open_issue(DEAD_PIN)
    github.fail(searches, fault)
    issue = github.open_issue(DEAD_PIN)
    assert "look-up for earlier reports failed" in bot.run(issue).plan.notes[0]
    assert (sum(map(searches, github.requests)), bot.waits) == (1, [])
    assert kinds(issue) == ["diagnosis"] and "Reported before" not in said(issue)


@pytest.mark.parametrize("body", [DEAD_PIN, UNKNOWN])
def test_a_failed_search_takes_nothing_away(github, bot, body):
    for login in ("ann", "bo"):
        github.open_issue(body, author=login).close("maya")
    issue = answered(github, bot, body)
    assert FAULT in issue.labels
    github.fail(searches, RESET, times=2)
    bot.run(issue)
    assert github.writes == []
    issue.body = DEAD_PIN.replace("1113", "0918")
    bot.run(issue)
    assert "#1" not in said(issue) and FAULT not in issue.labels


def test_it_costs_five_requests_at_most_and_none_when_switched_off(github, bot):
    github.files["Dockerfile.rocm"] = PIN.encode()
    for _ in range(9):
        github.open_issue(DEAD_PIN, labels=[FAILURE])
    assert MENTION in said(answered(github, bot, DEAD_PIN))
    with_repeats = len(github.requests)
    github.files[SETTINGS_PATH] += b"repeats: false\n"
    issue = answered(github, bot, DEAD_PIN)
    assert with_repeats - len(github.requests) == 5 and not any(map(searches, github.requests))
    assert "Reported before" not in said(issue) and FAULT not in issue.labels


def test_candidates_cost_no_look_up_in_the_package_index():
    opened = []
    knowledge = load_knowledge(Settings(), lambda own: opened.append(own) or Offline(own))
    documents = issue_documents("", "ModuleNotFoundError: No module named 'yaml'")
    assert knowledge.recognise(documents).identity and not opened
    knowledge.analyse(documents, ())
    assert opened


def test_a_fix_that_is_redacted_leaves_the_links(github, bot):
    body = "```\n/home/zebrafish/env/bin/python -m app\nModuleNotFoundError: No module named 'yaml'\n```"
    github.open_issue(body)
    issue = answered(github, bot, body)
    [comment] = issue.comments
    comment.body = re.sub(r"\*\*Fix\.\*\*", r"\g<0> In `/home/zebrafish/env`:", comment.body)
    issue.body = body.replace("zebrafish", "me")
    issue.close("rita")
    bot.run(issue, before=body)
    assert FIX_REMOVED in said(issue) and "is in #1 (open)." in said(issue) and "zebrafish" not in said(issue)

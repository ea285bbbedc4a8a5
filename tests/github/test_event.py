import pytest

from bot.errors import UserError
from bot.github.backlog import read_list
from bot.github.event import Ignored, Trigger, dispatched, is_command, read_trigger
from tests.github.rig import LOADER, kinds

ISSUE = {"number": 7, "user": {"login": "rita"}}


def comment_event(author, body, action="created", **issue):
    comment = {"id": 9, "user": author and {"login": author}, "body": body}
    return read_trigger("issue_comment", {"action": action, "issue": ISSUE | issue, "comment": comment})


@pytest.mark.parametrize("action", ["opened", "edited", "reopened"])
def test_issue_events_that_start_a_look(action):
    assert read_trigger("issues", {"action": action, "issue": ISSUE}) == Trigger(7, first_look=action == "opened")
    assert read_trigger("issues", {"action": action, "issue": ISSUE}, rerun=True) == Trigger(7)


@pytest.mark.parametrize(("name", "action"), [("issues", "labeled"), ("issues", "closed"), ("pull_request", "opened")])
def test_other_events_are_ignored(name, action):
    assert isinstance(read_trigger(name, {"action": action, "issue": ISSUE}), Ignored)


@pytest.mark.parametrize("action", ["created", "edited", "deleted"])
def test_only_the_reporters_comments_start_a_look(action):
    assert comment_event("rita", None, action) == Trigger(7)
    assert isinstance(comment_event("sam", "Same here", action), Ignored)
    assert isinstance(comment_event(None, "Hello", action, user=None), Ignored)
    assert isinstance(comment_event("rita", "Hello", action, pull_request={"url": "x"}), Ignored)


def test_a_command_counts_only_when_it_is_new():
    assert comment_event("maya", "/triage") == Trigger(7, command=9, needs_maintainer=True)
    assert isinstance(comment_event("maya", "/triage", "deleted"), Ignored)


def test_a_command_is_the_comments_first_word():
    assert all(map(is_command, ["/triage", " /Triage\r\n", "/triage please", "/triage."]))
    assert not any(map(is_command, ["> /triage", "Try /triage", "/triaged", "`/triage`", ""]))


@pytest.mark.parametrize("typed", ["12", " #12 ", 12])
def test_a_manual_run_takes_the_number_as_people_type_it(typed):
    assert read_list([dispatched({"inputs": {"issue": typed}})]) == [Trigger(12, manual=True)]


@pytest.mark.parametrize(
    ("name", "payload"),
    [("workflow_dispatch", {"inputs": None}), ("workflow_dispatch", {"inputs": {"issue": "1/../2"}}), ("issues", [])],
)
def test_an_event_without_an_issue_is_an_error(name, payload):
    with pytest.raises(UserError, match="issue"):
        read_list([dispatched(payload)]) if name == "workflow_dispatch" else read_trigger(name, payload)


@pytest.mark.parametrize("name", ["issues", "issue_comment"])
def test_a_payload_with_only_the_number_is_enough(name):
    assert read_trigger(name, {"issue": {"number": 7}}) == Trigger(7)


def test_the_event_tells_what_the_reporter_took_out():
    changes = {"title": {"from": "Old title"}, "body": {"from": "Old body"}}
    assert (
        read_trigger("issues", {"action": "edited", "issue": ISSUE, "changes": changes}).before == "Old title\nOld body"
    )
    assert comment_event("rita", "Old comment", "deleted").before == "Old comment"
    assert comment_event("rita", "New comment").before == ""


@pytest.mark.parametrize("body", ["/triage", "/triaged, I think"])
def test_a_run_that_may_have_displaced_another_does_its_work(github, bot, body):
    issue = github.open_issue(LOADER)
    comment = {
        "id": issue.comment("sam", body).id,
        "user": {"login": "sam"},
        "body": body,
        "author_association": "MEMBER",
    }
    trigger = read_trigger("issue_comment", {"action": "created", "issue": ISSUE, "comment": comment})
    bot.run(issue, command=trigger.command, needs_maintainer=trigger.needs_maintainer)
    assert kinds(issue) == ["diagnosis"]

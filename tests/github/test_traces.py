"""The bot posts once, though tokens, labels and settings change around it."""

import itertools

import pytest

from tests.fake_github import BOT, refusal
from tests.github.rig import CUDA, FAILURE, LOADER, NEEDS_INFO, VAGUE, kinds

SETTINGS = ".github/install-triage.yml"
APP = "acme-triage[bot]"
FAMILY = "install: loader"
OWN_NAMES = b"labels: {failure: setup, needs-info: waiting, families: {loader: dlopen}}"
OTHER_NAMES = b"labels: {failure: broken, needs-info: more, families: {loader: linking}}"


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations([BOT, APP, "maya"], 2)))
def test_a_new_token_takes_the_comment_and_its_labels_over(github, bot, first, second):
    github.login = first
    issue = github.open_issue(LOADER)
    bot.run(issue)
    github.login = second
    bot.run(issue)
    assert github.writes == []
    issue.body = CUDA
    bot.run(issue)
    [comment] = issue.comments
    assert "no-driver" in comment.body
    assert issue.labels == [FAILURE, "install: cuda"]


@pytest.mark.parametrize("first", [BOT, APP, "maya"])
def test_a_new_token_posts_no_second_comment_where_the_first_added_no_label(github, bot, first):
    github.files[SETTINGS] = b"also-answer: [answered]"
    github.login = first
    issue = github.open_issue(LOADER, labels=[FAILURE, FAMILY])
    bot.run(issue)
    github.login = "newer[bot]"
    bot.run(issue)
    assert (len(issue.comments), github.writes) == (1, [])


def test_a_copy_that_a_maintainer_pasted_is_not_rewritten(github, bot):
    model = github.open_issue(CUDA)
    issue = github.open_issue(f"{LOADER}\n{CUDA}")
    issue.comment("maya", bot.run(model).result.comment)
    bot.run(issue)
    assert github.writes == []
    bot.command(issue, "maya")
    assert kinds(issue) == ["diagnosis"]


@pytest.mark.parametrize("forger", ["rita", "sam"])
def test_a_strangers_whole_copy_does_not_silence_it(github, bot, forger):
    issue = github.open_issue(LOADER)
    issue.label("rita", "bug")  # as an issue form does
    issue.comment(forger, bot.run(issue, dry_run=True).result.comment)
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]


def test_a_token_that_may_not_edit_the_earlier_comment_says_so_and_posts_none(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    github.login, issue.body = APP, CUDA
    github.fail(lambda request: request.verb == "PATCH", refusal(403, "Must have admin rights"))
    assert "does not let this token update the diagnosis" in bot.run(issue).plan.notes[0]
    assert (len(issue.comments), issue.labels) == (1, [FAILURE, "install: cuda"])


@pytest.mark.parametrize("body", [LOADER, VAGUE])
def test_another_workflows_failure_label_neither_silences_it_nor_is_removed(github, bot, body):
    issue = github.open_issue(body)
    issue.label(BOT, FAILURE)
    bot.run(issue)
    assert len(issue.comments) == 1
    issue.body = ""
    bot.run(issue)
    assert issue.labels == [FAILURE]


def test_another_workflows_reaction_alone_does_not_silence_it(github, bot):
    issue = github.open_issue(LOADER, eyes=[BOT])
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]


def test_it_reacts_only_where_its_labels_leave_no_trace(github, bot):
    plain, labelled = github.open_issue(LOADER), github.open_issue(LOADER, labels=[FAMILY], eyes=["sam"])
    bot.run(plain)
    bot.run(labelled)
    assert (plain.eyes, labelled.eyes) == ([], ["sam", BOT])


def stays_deleted(github, bot, issue, meanwhile=lambda: None):
    bot.run(issue, first_look=True)
    assert len(issue.comments) == 1
    issue.comments.clear()
    meanwhile()
    bot.run(issue)
    assert github.writes == []


@pytest.mark.parametrize("body", [LOADER, VAGUE])
@pytest.mark.parametrize(("before", "after"), [(b"", OWN_NAMES), (OWN_NAMES, b""), (OWN_NAMES, OTHER_NAMES)])
@pytest.mark.parametrize("existing", [False, True])
def test_a_deletion_outlasts_new_label_names_in_the_settings(github, bot, body, before, after, existing):
    github.labels |= {name: {} for name in (FAMILY, NEEDS_INFO, "dlopen", "waiting") if existing}
    github.files[SETTINGS] = before
    stays_deleted(github, bot, github.open_issue(body), lambda: github.files.update({SETTINGS: after}))


@pytest.mark.parametrize("events_too", [False, True])
def test_a_deletion_outlasts_the_renaming_of_the_labels_themselves(github, bot, events_too):
    issue = github.open_issue(LOADER)

    def rename():
        github.labels = {f"old {name}": look | {"name": f"old {name}"} for name, look in github.labels.items()}
        issue.labels = [f"old {name}" for name in issue.labels]
        for event in issue.events if events_too else ():
            event.label = f"old {event.label}"

    stays_deleted(github, bot, issue, rename)


@pytest.mark.parametrize("has_reactions", [True, False])
@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize("labels", [[FAILURE], [FAMILY], [FAILURE, FAMILY]])
def test_a_deletion_holds_though_a_person_had_set_the_labels(github, bot, labels, removed, has_reactions):
    github.has_reactions = has_reactions
    issue = github.open_issue(LOADER)
    for label in labels:
        issue.label("maya", label)
        if removed:
            issue.unlabel("maya", label)
    stays_deleted(github, bot, issue)


def test_a_deletion_outlasts_a_change_of_token(github, bot):
    stays_deleted(github, bot, github.open_issue(LOADER), lambda: setattr(github, "login", APP))


def test_a_refused_reaction_fails_nothing(github, bot):
    issue = github.open_issue(LOADER, labels=[FAMILY])
    github.fail(lambda request: request.path.endswith("/reactions"), refusal(404, "Not Found"))
    stays_deleted(github, bot, issue)

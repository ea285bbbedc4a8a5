"""A thread's life, run after run."""

import pytest

from tests.fake_github import BOT
from tests.github.rig import CUDA, FAILURE, LOADER, NEEDS_INFO, VAGUE, kinds

SETTINGS = ".github/install-triage.yml"


def test_a_diagnosis_is_one_comment_and_then_its_labels(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]
    assert issue.labels == [FAILURE, "install: loader"]
    assert issue.comments[0].id < issue.events[0].id
    assert all(label["color"] != "ededed" and label["description"] for label in github.labels.values())


@pytest.mark.parametrize("body", [LOADER, VAGUE, "A feature request", None])
def test_a_second_run_changes_nothing(github, bot, body):
    issue = github.open_issue(body)
    bot.run(issue)
    bot.run(issue)
    assert github.writes == []


def test_an_existing_label_keeps_its_look_and_spelling(github, bot):
    github.labels["Install-Failure"] = {"color": "123456"}
    issue = github.open_issue(LOADER)
    bot.run(issue)
    assert github.labels["Install-Failure"] == {"color": "123456"}
    assert issue.labels == ["Install-Failure", "install: loader"]
    bot.run(issue)
    assert github.writes == []


def test_a_diagnosis_after_a_request_is_a_new_comment(github, bot):
    issue = github.open_issue(VAGUE)
    bot.run(issue)
    assert issue.labels == [FAILURE, NEEDS_INFO]
    issue.comment("rita", LOADER)
    bot.run(issue)
    assert kinds(issue) == ["request", "diagnosis"]
    assert "that was enough" in issue.comments[0].body
    assert issue.labels == [FAILURE, "install: loader"]


def test_a_changed_report_edits_the_diagnosis_and_swaps_the_label(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.body = CUDA
    bot.run(issue)
    [comment] = issue.comments
    assert "no-driver" in comment.body and "no-library" not in comment.body
    assert issue.labels == [FAILURE, "install: cuda"]


def test_a_diagnosis_is_withdrawn_and_revived_in_place(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    first = issue.comments[0].body
    issue.body = "Never mind."
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]
    assert issue.labels == []
    issue.body = LOADER
    bot.run(issue)
    assert [comment.body for comment in issue.comments] == [first]
    assert issue.labels == [FAILURE, "install: loader"]


def test_however_the_report_changes_there_are_two_comments_at_most(github, bot):
    issue = github.open_issue("")
    for issue.body in [LOADER, VAGUE, "", VAGUE, CUDA, "", LOADER, VAGUE, CUDA]:
        bot.run(issue)
        bot.run(issue)
        assert github.writes == []
    assert kinds(issue) == ["diagnosis", "request"]
    assert issue.state == "open"


def test_only_the_reporter_gives_evidence(github, bot):
    issue = github.open_issue("A question")
    issue.comment("sam", LOADER)
    bot.run(issue)
    assert github.writes == []


def test_deleted_accounts_are_not_one_person(github, bot):
    issue = github.open_issue(LOADER, author=None)
    issue.comment(None, CUDA)
    assert [found.cause for found in bot.run(issue).result.diagnoses] == ["no-library"]


@pytest.mark.parametrize("forger", ["rita", "sam", "other[bot]", None])
def test_a_forged_marker_is_not_the_bots_comment(github, bot, forger):
    issue = github.open_issue(LOADER)
    forged = issue.comment(forger, "<!-- install-triage v1 diagnosis no-library -->\nMine")
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"]
    assert forged.body.endswith("Mine")


def test_another_workflows_comment_and_label_are_left_alone(github, bot):
    issue = github.open_issue(LOADER)
    welcome = issue.comment(BOT, "Welcome!\n<!-- install-triage v1 diagnosis no-library -->")
    issue.label(BOT, "install: docs")
    bot.run(issue)
    assert welcome.body.startswith("Welcome!")
    assert len(issue.comments) == 2
    assert issue.labels == ["install: docs", FAILURE, "install: loader"]


@pytest.mark.parametrize("login", ["acme-triage[bot]", "maya"])
def test_it_knows_itself_under_an_app_or_a_maintainers_token(github, bot, login):
    github.login = login
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.body = CUDA
    bot.run(issue)
    assert kinds(issue, login) == ["diagnosis"]
    assert issue.labels == [FAILURE, "install: cuda"]


@pytest.mark.parametrize("login", [BOT, "maya"])
def test_a_label_that_a_person_removed_stays_off(github, bot, login):
    github.login = login
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.unlabel("maya", "install: loader")
    bot.run(issue)
    bot.command(issue, "maya")
    assert issue.labels == [FAILURE]


def test_a_label_that_a_person_added_stays_on(github, bot):
    issue = github.open_issue(LOADER)
    issue.label("maya", FAILURE)
    bot.run(issue)
    issue.unlabel("maya", "install: loader")
    issue.label("maya", "install: loader")
    issue.body = ""
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]
    assert issue.labels == [FAILURE, "install: loader"]


@pytest.mark.parametrize("labels_too", [False, True])
@pytest.mark.parametrize("body", [LOADER, VAGUE])
def test_it_says_no_more_after_its_comment_is_deleted(github, bot, body, labels_too):
    issue = github.open_issue(body)
    bot.run(issue)
    issue.comments.clear()
    for label in list(issue.labels) if labels_too else []:
        issue.unlabel("maya", label)
    for issue.body in [body, CUDA, VAGUE, ""]:
        bot.run(issue)
        assert github.writes == []


@pytest.mark.parametrize("labelled_by_a_person", [False, True])
def test_a_deleted_diagnosis_stays_deleted_beside_its_request(github, bot, labelled_by_a_person):
    issue = github.open_issue(VAGUE)
    bot.run(issue)
    if labelled_by_a_person:
        issue.label("maya", "install: loader")
    issue.comment("rita", LOADER)
    bot.run(issue)
    issue.comments.pop()
    bot.run(issue)
    assert github.writes == []


def test_tidying_the_request_away_leaves_the_diagnosis_cared_for(github, bot):
    issue = github.open_issue(VAGUE)
    bot.run(issue)
    issue.body = LOADER
    bot.run(issue)
    del issue.comments[0]
    issue.body = VAGUE
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]
    assert NEEDS_INFO not in issue.labels


def test_triage_posts_again_once_and_a_second_deletion_holds(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.comments.clear()
    bot.command(issue, "maya")
    assert kinds(issue) == ["diagnosis"]
    issue.comments.pop()
    bot.run(issue)
    assert github.writes == []


def test_running_a_served_commands_job_again_does_not_undo_a_deletion(github, bot):
    issue = github.open_issue(LOADER)
    bot.command(issue, "maya")
    issue.comments.pop()
    bot.run(issue, command=issue.comments[0].id, needs_maintainer=True)
    assert github.writes == []


def test_label_only_mode_comments_only_on_command(github, bot):
    github.files[SETTINGS] = b"mode: label-only\n"
    issue = github.open_issue(VAGUE)
    bot.run(issue)
    issue.body = LOADER
    bot.run(issue)
    assert (issue.comments, issue.labels) == ([], [FAILURE, "install: loader"])
    bot.command(issue, "maya")
    assert kinds(issue) == ["diagnosis"]


def test_dry_run_mode_writes_nothing_even_on_command(github, bot):
    github.files[SETTINGS] = b"mode: dry-run\n"
    assert bot.command(github.open_issue(LOADER), "maya").plan.changes
    assert github.writes == []


def test_its_own_comment_is_no_evidence_when_it_speaks_as_the_reporter(github, bot):
    github.login = "rita"
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.body = ""
    bot.run(issue)
    assert kinds(issue, "rita") == ["withdrawn"]


def test_a_quote_of_its_evidence_does_not_keep_a_diagnosis_alive(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.comment("rita", f"> {LOADER}\r\n\r\nSorry, that log was from another project.")
    issue.body = ""
    for _ in range(2):
        bot.run(issue)
        assert kinds(issue) == ["withdrawn"]


def test_a_log_pasted_as_a_quote_stays_evidence_once_the_bot_repeats_it(github, bot):
    issue = github.open_issue(f"> {LOADER}")
    bot.run(issue)
    issue.comment("rita", f"> {CUDA}")
    for _ in range(2):
        assert [found.cause for found in bot.run(issue).result.diagnoses] == ["no-library", "no-driver"]


def test_an_issue_full_of_labels_gets_what_fits(github, bot):
    issue = github.open_issue(LOADER, labels=[f"label {number}" for number in range(99)])
    bot.run(issue)
    assert issue.labels[99:] == [FAILURE]


def test_no_request_follows_a_diagnosis_once_a_person_has_asked_by_label(github, bot):
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.label("maya", NEEDS_INFO)
    issue.body = VAGUE
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]

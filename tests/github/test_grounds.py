"""A diagnosis goes only when the reporter changes what it rests on, and prose decides nothing."""

import pytest

from bot.pipeline import Classifier
from tests.fake_github import Reply
from tests.github.rig import CUDA, FAILURE, LOADER, NEEDS_INFO, VAGUE, StandInClassifier, kinds, loopback_hosts
from tests.github.test_attachments import attach, zipped

PROSE = [
    "I need this issue resolved urgently",
    "Has anyone solved this issue",
    "I fixed the problem with my proxy. Here is the log:",
    "Solved.",
]
REAL_LOG = "```\nImportError: libGL.so.1: cannot open shared object file: No such file or directory\n```"


@pytest.fixture(autouse=True)
def attachments(bot, site):
    bot.hosts = loopback_hosts(site)


def causes(record):
    return [found.cause for found in record.result.diagnoses]


@pytest.mark.parametrize(
    "reply", [Reply(404, b""), Reply(403, b""), Reply(503, b""), Reply(200, b"\x1f\x8b cut short")]
)
@pytest.mark.parametrize(("name", "data"), [("a.log", LOADER.encode()), ("a.zip", zipped(build=LOADER))])
def test_a_log_that_cannot_be_read_again_withdraws_nothing(github, bot, site, reply, name, data):
    issue = github.open_issue(f"{VAGUE}\n{attach(site, name, data)}")
    bot.run(issue)
    site.pages = dict.fromkeys(site.pages, reply)
    bot.run(issue)
    assert (kinds(issue), github.writes) == (["diagnosis"], [])
    issue.body = ""
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]


def test_later_attachments_do_not_push_out_the_quoted_one(github, bot, site):
    issue = github.open_issue(attach(site, "a.log", LOADER.encode()))
    bot.run(issue)
    issue.comment("rita", "".join(attach(site, f"more{number}.log", b"fine") for number in range(5)))
    bot.run(issue)
    assert github.writes == []
    issue.comment("rita", attach(site, "last.log", CUDA.encode()))
    assert causes(bot.run(issue)) == ["no-library", "no-driver"]
    assert issue.labels == [FAILURE, "install: loader", "install: cuda"]


@pytest.mark.parametrize("status", [404, 503])
def test_an_unreadable_log_does_not_save_a_diagnosis_whose_evidence_is_gone(github, bot, site, status):
    link = attach(site, "a.log", Reply(status, b""))
    issue = github.open_issue(f"{LOADER}\n{link}")
    bot.run(issue)
    issue.body = link
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]


class SilentAfterSuccess(StandInClassifier):
    def classify(self, documents, unread=()):
        cured = any("Successfully" in document.text for document in documents)
        return super().classify([] if cured else documents, unread)


def test_a_diagnosis_that_helped_stays(github, bot):
    bot.classifier = SilentAfterSuccess
    issue = github.open_issue(LOADER)
    bot.run(issue)
    issue.comment("rita", "Successfully installed widget-1.0")
    assert bot.run(issue).result.action == "silent"
    assert github.writes == []


def test_a_cause_that_the_settings_switch_off_is_withdrawn(github, bot):
    bot.classifier = Classifier
    issue = github.open_issue(REAL_LOG)
    [cause] = causes(bot.run(issue))
    issue.comment("rita", "Thanks")
    github.files[".github/install-triage.yml"] = f"disable: [{cause}]".encode()
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"]


@pytest.mark.parametrize("prose", PROSE)
def test_prose_is_never_taken_for_a_solution(github, bot, prose):
    bot.classifier = Classifier
    issue = github.open_issue("pip install fails with an error. Please help.", title="Installation fails")
    bot.run(issue)
    reply = issue.comment("rita", prose)
    bot.run(issue)
    assert (github.writes, issue.labels) == ([], [FAILURE, NEEDS_INFO])
    reply.body += f"\n{REAL_LOG}"
    bot.run(issue)
    assert kinds(issue) == ["request", "diagnosis"]


@pytest.mark.parametrize("where", ["comment", "body"])
@pytest.mark.parametrize("attached", [False, True])
def test_a_bystanders_log_that_the_reporter_quotes_is_no_evidence(github, bot, site, where, attached):
    issue = github.open_issue("A question")
    log = attach(site, "sam.log", LOADER.encode()) if attached else f"```\n{LOADER}\n```"
    theirs = issue.comment("sam", f"Same here:\n{log}")
    quote = "".join(f"> {line}\r\n" for line in theirs.body.splitlines()) + f"\r\nMine differs: {CUDA}"
    if where == "body":
        issue.body = quote
    else:
        issue.comment("rita", quote)
    assert causes(bot.run(issue)) == ["no-driver"]


@pytest.mark.parametrize("log", [LOADER, f"> $ pip install widget --verbose\n> {LOADER}"])
def test_the_reporter_may_have_the_same_error_as_a_bystander(github, bot, log):
    issue = github.open_issue("A question")
    issue.comment("sam", LOADER)
    issue.comment("rita", log)
    assert causes(bot.run(issue)) == ["no-library"]


@pytest.mark.parametrize(("answered_first", "echo"), [(True, LOADER), (False, f"> {LOADER}\n\nMe too")])
def test_a_bystander_who_repeats_the_reporters_log_does_not_take_it_over(github, bot, answered_first, echo):
    issue = github.open_issue(f"> {LOADER}")
    if answered_first:
        bot.run(issue)
    issue.comment("sam", echo)
    assert causes(bot.run(issue)) == ["no-library"]

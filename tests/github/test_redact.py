"""What a reporter takes back leaves the bot's comments, whatever state the thread is in."""

from types import SimpleNamespace

import pytest

from bot.pipeline import Classifier
from tests.fake_github import BOT, Reply
from tests.github.rig import CUDA, LOADER, VAGUE, StandInClassifier, kinds, loopback_hosts
from tests.github.test_attachments import attach

PRIVATE = "zebrafish"
LOG = f"{LOADER} in {PRIVATE}"
QUIET = {
    "answered": lambda issue: issue.comment("maya", "Looking into it."),
    "closed": lambda issue: issue.close("maya"),
    "opted out": lambda issue: issue.label("maya", "no-triage"),
    "locked": lambda issue: issue.lock("maya"),
}
# As the first release wrote them.
SAID = f"""**`{PRIVATE}` cannot load `libGL.so.1`.**

**Fix.** Install it:

```sh
/home/annika/env/bin/python -m pip install --force-reinstall opencv-python-headless
```

**Check.** `python -c "import cv2"`

<details><summary>Evidence and environment</summary>

```text
body, line 1: {LOG}
body, line 2: …second line with ***

Environment: Python 3.11.4; Linux; H100
```

</details>

<sub>Automatic diagnosis `no-library`. If it is wrong, react with 👎; the issue stays open for a maintainer.</sub>"""
DIAGNOSIS = f"<!-- install-triage v1 diagnosis no-library -->\n{SAID}"
FOLD = f"\n\n<details><summary>What this comment said</summary>\n\n{SAID}\n\n</details>"
RETIRED = [
    "<!-- install-triage v1 withdrawn no-library -->\n**This diagnosis is withdrawn.** It no longer fits the report, "
    "so please do not follow its advice.",
    "<!-- install-triage v1 request -->\n**This request no longer applies.** "
    "The reporter says that the problem is solved.",
]
REPORT = f"{LOG}\nThe second line with a-token\n/home/annika/env/bin/python 3.11.4 on an H100"


def said(issue):
    return "\n".join(comment.body for comment in issue.comments_by(BOT))


def closed_with_old_comment(github):
    issue = github.open_issue(REPORT)
    issue.comment(BOT, DIAGNOSIS)
    issue.close("maya")
    return issue


@pytest.mark.parametrize("state", QUIET)
@pytest.mark.parametrize("left", [LOADER, CUDA, ""])
def test_an_edit_reaches_a_thread_that_the_bot_stays_out_of(github, bot, state, left):
    issue = github.open_issue(LOG)
    bot.run(issue)
    QUIET[state](issue)
    labels = list(issue.labels)
    issue.body = left
    assert bot.run(issue).skipped
    assert PRIVATE not in said(issue) and "no-driver" not in said(issue)
    assert (kinds(issue), issue.labels) == (["diagnosis"], labels)
    bot.run(issue)
    assert github.writes == []


@pytest.mark.parametrize("state", QUIET)
@pytest.mark.parametrize("where", ["title", "comment", "attachment"])
def test_so_does_the_removal_of_any_other_source(github, bot, site, state, where):
    bot.hosts = loopback_hosts(site)
    issue = github.open_issue("Help", title=LOG if where == "title" else "Help")
    reply = issue.comment("rita", {"comment": LOG, "attachment": attach(site, "a.log", LOG.encode())}.get(where, "Hi"))
    bot.run(issue)
    QUIET[state](issue)
    issue.comment("rita", CUDA)
    bot.run(issue)
    assert PRIVATE in said(issue) and github.writes == []
    issue.title = "Help"
    issue.comments.remove(reply)
    bot.run(issue)
    assert PRIVATE not in said(issue)


@pytest.mark.parametrize("state", ["closed", "open"])
def test_an_attachment_is_replaced_by_a_cleaned_one_of_the_same_name(github, bot, site, state):
    bot.hosts = loopback_hosts(site)
    issue = github.open_issue(attach(site, "a.log", LOG.encode()))
    bot.run(issue)
    issue.state, issue.body = state, attach(site, "a.log", LOADER.encode())
    bot.run(issue)
    assert kinds(issue) == ["diagnosis"] and PRIVATE not in said(issue)


@pytest.mark.parametrize(("mode", "edits"), [("label-only", True), ("dry-run", False)])
def test_a_later_mode(github, bot, mode, edits):
    issue = closed_with_old_comment(github)
    github.files[".github/install-triage.yml"] = f"mode: {mode}".encode()
    issue.body = LOADER
    assert bot.run(issue).plan.changes
    assert (PRIVATE not in said(issue)) == edits


def test_a_withdrawn_comment_keeps_nothing(github, bot):
    issue = github.open_issue(LOG)
    bot.run(issue)
    issue.body = ""
    bot.run(issue)
    assert kinds(issue) == ["withdrawn"] and "error:" not in said(issue)


@pytest.mark.parametrize("state", ["closed", "open"])
@pytest.mark.parametrize("opening", RETIRED)
def test_an_old_fold_is_emptied(github, bot, opening, state):
    issue = github.open_issue("Never mind", state=state)
    issue.comment(BOT, (opening + FOLD).replace("\n", "\r\n"))
    bot.run(issue)
    assert said(issue).startswith(opening.partition(".**")[0])
    assert not any(text in said(issue) for text in (PRIVATE, "annika", "<details>", "solved"))


def test_an_earlier_releases_wording_is_no_reason_to_edit(github, bot):
    bot.run(closed_with_old_comment(github))
    assert github.writes == []


@pytest.mark.parametrize(("text", "fix_stays"), [(PRIVATE, True), ("annika", False), ("H100", True), ("second", True)])
def test_only_what_repeats_the_removed_text_goes(github, bot, text, fix_stays):
    issue = closed_with_old_comment(github)
    issue.body = REPORT.replace(text, "")
    bot.run(issue)
    assert {PRIVATE, "annika", "H100", "second", "3.11.4"} - {text} == {
        word for word in (PRIVATE, "annika", "H100", "second", "3.11.4") if word in said(issue)
    }
    assert ("--force-reinstall" in said(issue)) == fix_stays
    assert said(issue).endswith(SAID.rpartition("\n")[2])


def test_the_event_shows_what_else_came_from_the_report(github, bot):
    issue = closed_with_old_comment(github)
    issue.comments[0].body = DIAGNOSIS.replace("/home/annika", "/srv/skunkworks")
    bot.run(issue, before=f"{REPORT}\nIt is in /srv/skunkworks.")
    assert "skunkworks" not in said(issue) and LOG in said(issue)


def test_the_name_of_an_unread_log_leaves_a_request(github, bot, site):
    bot.hosts = loopback_hosts(site)
    issue = github.open_issue(f"{VAGUE}\n" + attach(site, f"{PRIVATE}.log", Reply(404, b"")))
    bot.run(issue)
    assert PRIVATE in said(issue)
    issue.close("maya")
    issue.body = VAGUE
    bot.run(issue)
    assert PRIVATE not in said(issue)


def test_a_crash_of_the_analysis_keeps_no_removed_text(github, bot):
    issue = github.open_issue(LOG)
    bot.run(issue)
    bot.classifier = lambda settings: SimpleNamespace(analyse=lambda *_: 1 / 0)
    issue.body = LOADER
    assert bot.run(issue).crash and PRIVATE not in said(issue)


def test_a_real_comment(github, bot):
    bot.classifier = Classifier
    error = "ImportError: lib{}.so.1: cannot open shared object file: No such file or directory"
    issue = github.open_issue(f"```\n$ python -c 'import widget'\n\x1b[31m{error.format(PRIVATE)}\x1b[0m\n```")
    bot.run(issue)
    issue.close("maya")
    bot.run(issue)
    assert PRIVATE in said(issue) and github.writes == []
    issue.body = issue.body.replace(PRIVATE, "xxx")
    bot.run(issue)
    assert PRIVATE not in said(issue)


class WithoutIndex(StandInClassifier):
    def analyse(self, documents, unread=()):
        return SimpleNamespace(result=self.classify(documents, unread), index_failed=True, faults=(), failure=None)


@pytest.mark.parametrize(
    ("old", "new", "fix_stays"), [("", "", True), (PRIVATE, "", True), ("annika", "", False), (LOADER, CUDA, False)]
)
def test_an_index_outage_keeps_the_posted_fix_while_that_fits(github, bot, old, new, fix_stays):
    bot.classifier = WithoutIndex
    issue = github.open_issue(REPORT.replace(old, new))
    issue.comment(BOT, DIAGNOSIS)
    bot.run(issue)
    assert ("--force-reinstall" in said(issue)) == fix_stays
    assert ("The root cause" in said(issue)) != fix_stays
    assert not old or old not in said(issue)
    bot.classifier = StandInClassifier
    bot.run(issue)
    assert "The root cause" in said(issue)

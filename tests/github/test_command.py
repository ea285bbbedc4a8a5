"""`install-triage triage` with the real classifier: what it prints, and what it hands to later steps."""

import json
import re
import subprocess
import sys
from pathlib import Path

import cmarkgfm
import pytest

from bot.cli import main
from bot.settings import SETTINGS_PATH
from tests import own
from tests.fake_github import Reply
from tests.github.rig import kinds

LOG = "```\n>>> import fbgemm_gpu\nAttributeError: '_OpNamespace' 'fbgemm' object has no attribute 'pad_rows'\n```"


@pytest.fixture
def workflow(github, tmp_path, monkeypatch):
    """A runner's environment, for the opening of issue 1."""
    (tmp_path / "event.json").write_text(json.dumps({"action": "opened", "issue": {"number": 1, "body": "Stale"}}))
    variables = {
        "EVENT_NAME": "issues",
        "EVENT_PATH": tmp_path / "event.json",
        "REPOSITORY": github.repository,
        "API_URL": github.url,
        "TOKEN": github.token,
        "OUTPUT": tmp_path / "output",
        "STEP_SUMMARY": tmp_path / "summary",
    }
    for name, value in variables.items():
        monkeypatch.setenv(f"GITHUB_{name}", str(value))
    return tmp_path


def outputs(workflow):
    """Read the file as the runner does."""
    text = (workflow / "output").read_text(encoding="utf-8")
    entries = re.finditer(r"^(\w+)(?:=([^\n]*)|<<(\w+)\n(.*?)\n\3)$", text, re.MULTILINE | re.DOTALL)
    return {entry[1]: entry[2] or entry[4] for entry in entries}


def test_a_report_gets_its_comment_labels_outputs_and_summary(github, workflow, capsys):
    issue = github.open_issue(LOG)
    assert main(["triage"]) == 0
    [comment] = issue.comments
    found = outputs(workflow)
    assert (found["action"], found["changed"], found["comment"].strip()) == ("diagnose", "true", comment.body)
    assert json.loads(found["labels"]) == issue.labels == ["install-failure", "install: loader"]
    [cause] = json.loads(found["causes"])
    assert capsys.readouterr().out.startswith(f"Issue #1: {cause} (")
    assert comment.body in (workflow / "summary").read_text(encoding="utf-8")

    assert main(["triage"]) == 0
    assert outputs(workflow)["changed"] == "false"
    assert "Nothing to change." in capsys.readouterr().out


@pytest.mark.parametrize("part", [slice(None), slice(1, -2)], ids=["whole", "part"])
def test_a_quote_of_the_real_comment_is_no_evidence(github, workflow, part):
    issue = github.open_issue(LOG)
    main(["triage"])
    quote = "".join(f"> {line}\n" for line in issue.comments[0].body.splitlines()[part])
    issue.comment("rita", quote + "\nWrong log, sorry.")
    issue.body = "How do I cite this?"
    for _ in range(2):
        main(["triage"])
        assert kinds(issue) == ["withdrawn"]


def test_a_dry_run_needs_no_event_or_token(github, monkeypatch, capsys):
    github.open_issue(LOG)
    monkeypatch.setenv("GITHUB_REPOSITORY", "Acme/Widget")
    monkeypatch.setenv("GITHUB_API_URL", github.url + "/")
    assert main(["triage", "--issue", "#1", "--dry-run"]) == 0
    printed = capsys.readouterr().out
    assert "Would post the diagnosis.\nWould add `install-failure`, `install: loader`." in printed
    assert "pad_rows" in printed
    assert github.writes == []


def test_an_event_that_is_not_its_business_costs_no_request(github, workflow, monkeypatch):
    monkeypatch.setenv("GITHUB_EVENT_NAME", "push")
    assert main(["triage"]) == 0
    assert outputs(workflow) == {"action": "skip", "causes": "[]", "labels": "[]", "changed": "false", "comment": ""}
    assert github.requests == []


def test_a_strangers_text_commands_no_runner_and_marks_up_no_summary(github, site, workflow, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_SERVER_URL", site.origin)
    site.pages["/user-attachments/files/1/a.log"] = Reply(200, LOG.encode())
    names = ["a.log", "%0A::error::x%23%23%5Berror%5D%1B%5B2J%3Cimg%20src=x%3E%60%60%60.log"]
    links = "".join(f"{site.origin}/user-attachments/files/1/{name}\n" for name in names)
    noise = " ##[error]x \x1b[2J \ud800 <img src=x>\n  ::error::x\nEOF\nchanged=maybe\n"
    issue = github.open_issue(links + LOG.replace("rows'", "rows'" + noise), title="::error::x")
    for arguments in (["--dry-run"], []):
        assert main(["triage", *arguments]) == 0
    printed = capsys.readouterr().out
    assert "Could not read ?::error::x" in printed
    assert not re.search(r"^\s*::|##\[|\x1b", printed, re.MULTILINE)
    summary = (workflow / "summary").read_text(encoding="utf-8")
    assert "<img" not in cmarkgfm.github_flavored_markdown_to_html(summary, cmarkgfm.cmark.Options.CMARK_OPT_UNSAFE)
    assert outputs(workflow)["changed"] == "true"
    assert kinds(issue) == ["diagnosis"]


@pytest.mark.parametrize(
    ("variable", "value", "status", "message"),
    [
        ("TOKEN", "", 2, "GITHUB_TOKEN is not set"),
        ("TOKEN", "token “abc”", 2, "the token alone"),
        ("TOKEN", "expired", 1, "Bad credentials"),
        ("REPOSITORY", "widget", 2, "OWNER/REPO"),
        ("API_URL", "127.0.0.1/api", 2, "not a web address"),
        ("EVENT_NAME", "", 2, "--issue NUMBER"),
        ("EVENT_PATH", "missing.json", 2, "cannot read missing.json"),
        ("EVENT_PATH", __file__, 2, "not JSON"),
    ],
)
def test_a_wrong_set_up_is_named(github, workflow, monkeypatch, capsys, variable, value, status, message):
    github.open_issue(LOG)
    monkeypatch.setenv(f"GITHUB_{variable}", value)
    assert main(["triage"]) == status
    assert message in capsys.readouterr().err
    assert message in (workflow / "summary").read_text(encoding="utf-8")
    assert github.writes == []


def test_a_missing_issue_fails_only_a_run_that_named_it(workflow, capsys):
    assert main(["triage"]) == 0
    assert main(["triage", "--issue", "1"]) == 1
    assert "does not exist" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({SETTINGS_PATH: b"disable: [torch-version-mismach]\n"}, "torch-version-mismatch"),
        ({SETTINGS_PATH: b"signatures: own\n", "own/build/mine.yaml": b"format: 1\n"}, "error: own/build/mine.yaml"),
    ],
)
def test_faulty_knowledge_posts_nothing(github, workflow, capsys, files, message):
    github.files |= files
    github.open_issue(LOG)
    assert main(["triage"]) == 2
    assert message in capsys.readouterr().err
    assert github.writes == []


def test_an_error_in_a_condition_is_told_to_the_maintainer_and_not_to_the_reporter(github, workflow, capsys):
    signature = own.signature("widget is stale", notes=[{"when": "line + 1", "say": "Indeed."}])
    github.files |= {SETTINGS_PATH: b"signatures: own\n", "own/build/mine.yaml": json.dumps(signature).encode()}
    issue = github.open_issue("Error: widget is stale")
    assert main(["triage"]) == 0
    for told in (capsys.readouterr().out, (workflow / "summary").read_text("utf-8")):
        assert "A signature has a mistake: mine: `line + 1` fails with TypeError" in told
    assert kinds(issue) == ["diagnosis"]
    assert "TypeError" not in outputs(workflow)["comment"]


def test_the_launcher_ignores_the_callers_own_bot_package(github, workflow):
    (workflow / "bot").mkdir()
    (workflow / "bot/__init__.py").write_text("raise SystemExit(9)")
    issue = github.open_issue(LOG)
    subprocess.run([sys.executable, "-I", Path(__file__).parents[2] / "run.py", "triage"], cwd=workflow, check=True)
    assert kinds(issue) == ["diagnosis"]

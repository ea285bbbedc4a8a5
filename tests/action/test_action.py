"""The action and the reusable workflow, really run."""

import json
import re

import pytest
import yaml

from tests.action.rig import ROOT, SOURCE, Runner, emulator, payload, repository_as, require_isolation

pytestmark = pytest.mark.action

LOG = """`import fbgemm_gpu` fails:

```
Traceback (most recent call last):
  File "<string>", line 1, in <module>
  File "/usr/local/lib/python3.11/site-packages/fbgemm_gpu/__init__.py", line 22, in <module>
    torch.ops.fbgemm.pad_rows,
AttributeError: '_OpNamespace' 'fbgemm' object has no attribute 'pad_rows'
```
"""

DIRECT = """
on: [issues, issue_comment]
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - run: |
          mkdir bot
          for file in bot/__init__.py bot/__main__.py pip.py venv.py; do echo 'raise SystemExit(9)' > $file; done
          echo "$PATH $LD_LIBRARY_PATH $PYTHONPATH $(python3 -I -m pip list 2>&1)" > before
      - id: triage
        uses: OWNER/install-triage@main
        with: {dry-run: DRY_RUN}
      - env:
          OUTPUTS: ${{ toJSON(steps.triage.outputs) }}
        run: |
          test "$(ls | xargs)" = "before bot pip.py venv.py"
          test "$PATH $LD_LIBRARY_PATH $PYTHONPATH $(python3 -I -m pip list 2>&1)" = "$(cat before)"
          echo "$OUTPUTS" > OUTPUT_FILE
"""


@pytest.fixture(scope="module")
def token(tmp_path_factory):
    require_isolation()
    with emulator(tmp_path_factory.mktemp("emulate")) as token:
        yield token


@pytest.fixture
def runner(tmp_path, token):
    return Runner(tmp_path, token)


@pytest.fixture
def issue(token):
    return repository_as("rita").create_issue("Cannot import fbgemm_gpu", LOG)


@pytest.fixture
def run_action(runner, tmp_path, issue):
    def run(dry_run="false", **options):
        file = tmp_path / "outputs.json"
        workflow = DIRECT.replace("DRY_RUN", dry_run).replace("OUTPUT_FILE", str(file))
        done = runner.run(workflow, "issues", payload("issues", "opened", issue), **options)
        return done, json.loads(file.read_text()) if done.passed else None

    return run


def told_its_source(workflow, more_inputs=""):
    """act leaves `job.workflow_repository` and `job.workflow_sha` empty."""
    return f"{workflow}    with: {{action-repository: {SOURCE}, action-ref: main{more_inputs}}}\n"


def documented_workflow():
    return re.search(r"```yaml\n(.*?)```", (ROOT / "docs/github.md").read_text(), re.DOTALL)[1]


def bot_comments(issue):
    return [comment for comment in issue.get_comments() if comment.user.login == "github-actions[bot]"]


def test_the_action_answers_once_and_leaves_the_caller_alone(run_action, issue):
    done, outputs = run_action()
    assert done.passed
    [comment] = bot_comments(issue)
    assert "pad_rows" in comment.body
    assert (outputs["action"], outputs["changed"]) == ("diagnose", "true")
    assert outputs["comment"].strip() == comment.body.strip()
    assert json.loads(outputs["causes"])[0] in comment.body
    labels = list(issue.get_labels())
    assert (
        {label.name for label in labels} == set(json.loads(outputs["labels"])) == {"install-failure", "install: loader"}
    )
    assert all(label.description for label in labels)

    done, outputs = run_action()
    assert (outputs["action"], outputs["changed"]) == ("diagnose", "false")
    assert [again.updated_at for again in bot_comments(issue)] == [comment.updated_at]


def test_a_dry_run_shows_the_comment_and_needs_no_write_access(run_action, issue):
    done, outputs = run_action("true", issues="read")
    assert "Would post the diagnosis" in done.log
    assert "pad_rows" in outputs["comment"]
    assert bot_comments(issue) == list(issue.get_labels()) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [({"issues": "read"}, "`issues: write`"), ({"dry_run": "yes"}, "must be true or false")],
)
def test_a_mistake_in_the_set_up_fails_the_job_by_name(run_action, issue, options, message):
    done, _ = run_action(**options)
    assert not done.passed
    assert re.search(rf"(help:|::error::).*{message}", done.log)
    assert bot_comments(issue) == []


def test_the_documented_workflow_asks_and_then_diagnoses(runner, token):
    workflow = told_its_source(documented_workflow())
    issue = repository_as("rita").create_issue("Installation fails", "pip install fails with an error. Please help.")
    assert runner.run(workflow, "issues", payload("issues", "opened", issue)).passed
    assert "install: needs-info" in {label.name for label in issue.get_labels()}
    assert re.search(r"/[\w.-]+/[\w.-]+/raw/[\w./-]+/bot/probe\.py'", bot_comments(issue)[0].body)
    reply = issue.create_comment(LOG)
    assert runner.run(workflow, "issue_comment", payload("issue_comment", "created", issue, reply)).passed
    assert [comment.body.split()[3] for comment in bot_comments(issue)] == ["request", "diagnosis"]
    assert {label.name for label in issue.get_labels()} == {"install-failure", "install: loader"}


def test_the_workflow_passes_on_a_dry_run_and_its_outputs(runner, issue):
    workflow = told_its_source(documented_workflow(), ", dry-run: true")
    workflow += """  later:
    needs: triage
    runs-on: ubuntu-latest
    steps:
      - run: echo "got ${{ needs.triage.outputs.action }} ${{ needs.triage.outputs.changed }}"
"""
    done = runner.run(workflow, "issues", payload("issues", "opened", issue))
    assert "got diagnose false" in done.log
    assert bot_comments(issue) == []


def test_this_repositorys_workflow_obeys_a_manual_run_and_a_command(runner, issue):
    workflow = told_its_source((ROOT / ".github/workflows/issues.yml").read_text())
    as_maintainer = repository_as("maya").get_issue(issue.number)
    as_maintainer.create_comment("Looking into it.")
    done = runner.run(workflow, "workflow_dispatch", {"inputs": {"issue": str(issue.number)}})
    assert done.passed
    assert "a maintainer has answered" in done.log
    command = as_maintainer.create_comment("/triage")
    assert runner.run(workflow, "issue_comment", payload("issue_comment", "created", issue, command)).passed
    assert len(bot_comments(issue)) == 1


@pytest.mark.parametrize("on_pull_request", [True, False], ids=["pull request", "bystander"])
def test_comments_that_start_no_runner(runner, issue, on_pull_request):
    comment = repository_as("rita" if on_pull_request else "maya").get_issue(issue.number).create_comment("Same here")
    event = payload("issue_comment", "created", issue, comment)
    if on_pull_request:
        event["issue"]["pull_request"] = {"url": issue.url}
    done = runner.run(told_its_source(documented_workflow()), "issue_comment", event)
    assert done.passed
    assert "Set up job" not in done.log


def test_a_workflow_that_cannot_tell_its_source_checks_nothing_out(runner, issue):
    done = runner.run(documented_workflow(), "issues", payload("issues", "opened", issue))
    assert not done.passed
    assert "Set up job" in done.log
    assert "Set action-repository and action-ref" in done.log
    assert "Main actions/checkout" not in done.log


def test_only_a_run_that_does_the_threads_work_joins_its_queue(runner, issue):
    """act does not queue runs, but it can work out the groups."""
    step_example = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/github.md").read_text(), re.DOTALL)[1]
    reusable, documented = (
        yaml.safe_load(text)["jobs"]["triage"]
        for text in ((ROOT / ".github/workflows/triage.yml").read_text(), step_example)
    )
    assert documented["if"] == reusable["if"]
    groups = {"REUSABLE": reusable["concurrency"]["group"], "DOCUMENTED": documented["concurrency"]}
    job = {"runs-on": "ubuntu-latest", "steps": [{"env": groups, "run": 'echo "groups: $REUSABLE $DOCUMENTED"'}]}
    workflow = yaml.safe_dump({"on": ["issues", "issue_comment"], "jobs": {"show": job}})

    def groups_of(name, event):
        return re.search(r"\| groups: (\S+) (\S+)\n", runner.run(workflow, name, event).log).groups()

    queues = groups_of("issues", payload("issues", "opened", issue))
    for login, association, body, joins in [
        ("rita", "NONE", "More", True),
        ("maya", "OWNER", "/triage", True),
        ("maya", "OWNER", "Try /triage", False),
        ("sam", "CONTRIBUTOR", "/triage", False),
    ]:
        event = payload("issue_comment", "created", issue)
        event["comment"] |= {"user": {"login": login}, "author_association": association, "body": body}
        assert [group in queues for group in groups_of("issue_comment", event)] == [joins, joins], (login, body)


@pytest.mark.parametrize("log", ["build.log", '"-first one.log\\n\\nbuild.log\\n"'], ids=["one", "several"])
def test_the_documented_step_diagnoses_a_failed_build_without_a_token(runner, tmp_path, log):
    documented = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/github.md").read_text(), re.DOTALL)
    job = yaml.safe_load(
        next(text for text in documented if "failure()" in text).replace("log: build.log", f"log: {log}")
    )
    _checkout, build, diagnose = job["jobs"]["build"]["steps"]
    (tmp_path / "printed").write_text(LOG)
    build["run"] = build["run"].replace("pip install .", f"(touch './-first one.log'; cat {tmp_path}/printed; false)")
    diagnose |= {"id": "triage", "env": {"GITHUB_API_URL": "http://127.0.0.1:1"}}
    diagnose["with"]["token"] = ""
    later = {"if": "failure()", "run": 'echo "got ${{ steps.triage.outcome }} ${{ steps.triage.outputs.action }}"'}
    job["jobs"]["build"]["steps"] = [build, diagnose, later]
    done = runner.run(yaml.safe_dump({"on": "push", **job}), "push", {}, issues="read")
    assert not done.passed
    assert "::error title=install-triage (extension-not-loaded)::" in done.log
    assert re.search(r"Summary - ### install-triage.*\*\*Fix\.\*\*", done.log, re.DOTALL)
    assert "got success diagnose" in done.log

"""The lab's own rules. These run by default, on a plain shell in a temporary folder."""

import os
import shutil
from dataclasses import replace

import pytest

from bot.signatures.database import Database
from tests.lab import record
from tests.lab.advice import Advice, read_advice
from tests.lab.machines import HERE, RECIPES
from tests.lab.proof import prove
from tests.lab.scenario import Scenario, load_all
from tests.lab.shell import BASH, LabError, Shell
from tests.reports import FOLDER
from tools.catalogue import read_record

SCENARIOS = load_all()
SIGNATURE = """
format: 1
title: The widget is not there
patterns: [{{regex: no widget here, confidence: high, examples: [no widget here], counterexamples: [a widget]}}]
diagnosis: It was never made.
remedies: [{{say: "Make it:", {steps}}}]
check: {check}
"""


@pytest.fixture
def attempt(tmp_path, monkeypatch):
    if os.name != "posix" or not shutil.which("bash"):
        pytest.skip("needs bash")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own").mkdir()
    (tmp_path / "get").write_text('[ -e widget ] || [ "$2$WIDGET" ] || { echo "error: no widget here"; exit 1; }')

    def run(steps, check="test -d own", **changes):
        (tmp_path / "own" / "widget-missing.yaml").write_text(SIGNATURE.format(steps=steps, check=check))
        scenario = Scenario("widget-missing", "sh get install ", settings={"signatures": "own"})
        with Shell(BASH, {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}) as shell:
            return prove(replace(scenario, **changes), shell)

    return run


@pytest.mark.parametrize("steps", ["run: touch widget", "set_env: {WIDGET: 1}", "retry: {options: [--with-widget]}"])
def test_a_remedy_that_cures_is_proven(attempt, steps):
    assert attempt(steps).followed.fix


@pytest.mark.parametrize(
    ("steps", "changes", "message"),
    [
        ("run: touch gadget", {}, "the command that failed still"),
        ("run: [touch widget, cat gadget]", {}, "the fix exits with 1"),
        ("run: touch widget", {"check": "test -e gadget"}, "the comment's check exits"),
        ("then: Think hard.", {}, "holds no command"),
        ("run: echo https://widgets.example/ >> widget", {}, "needs widgets.example"),
        ("run: touch widget", {"setup": ["touch widget"]}, "nothing is broken"),
        ("run: touch widget", {"after": ["touch widget"]}, "without the fix"),
        ("run: touch widget", {"setup": ["exit"]}, "the shell ended"),
        ("run: touch widget", {"name": "disk-full"}, "the bot names"),
    ],
)
def test_anything_less_fails(attempt, steps, changes, message):
    with pytest.raises(LabError, match=message):
        attempt(steps, **changes)


def test_the_bot_sees_the_transcript_and_not_the_set_up(attempt):
    proof = attempt("then: Wait.", setup=["echo a"], before=["echo b"], after=["printf 'c\\rd'"], unproven="Slow.")
    assert proof.log == "$ echo b\nb\n$ sh get install \nerror: no widget here\n$ printf 'c\\rd'\nd\n"
    assert proof.followed is None


def test_only_the_first_fix_is_read_and_in_order():
    section = (
        "**Verdict.**\n\n```sh\nbefore\n```\n\n**Fix.** Do:\n\nIn its source folder:\n\n```sh\none\ntwo\n```\n\n"
        "On Arch: `other`.\n\nDelete the build folder, and run your install command again, adding `--pre`.\n\n"
        "**Check.** `three` prints `4`.\n\n<details>\n\n```text\nevidence\n```\n\n</details>\n\n"
    )
    advice = read_advice(section + section.replace("one", "five"), "pip install a")
    again = "pip install a --pre"
    assert advice == Advice(("cd ~/project", "one", "two", "rm -rf build", again), again, "three")


def test_a_kept_log_names_no_index():
    log = "Looking in indexes: https://me:secret@mirror.corp:8443/simple\nSee https://pip.pypa.io/en/stable/"
    assert record.scrub(log) == "Looking in indexes: https://index.example/simple\nSee https://pip.pypa.io/en/stable/"


def test_scenarios_name_a_cause_a_machine_and_a_project_that_exist():
    causes = Database().signatures
    for scenario in SCENARIOS.values():
        assert scenario.cause in causes
        assert scenario.machine in RECIPES
        assert (HERE / "projects" / (scenario.project or "")).is_dir()


def test_nothing_outlives_its_scenario():
    assert read_record().keys() <= SCENARIOS.keys()
    assert set(FOLDER.glob("*--lab*.log")) <= set(map(record.log_path, SCENARIOS.values()))


@pytest.mark.parametrize("name", [name for name, entry in read_record().items() if "fix" in entry])
def test_the_bot_still_gives_the_fix_that_was_proven(name):
    scenario, proven = SCENARIOS[name], read_record()[name]
    comment = scenario.classify(record.log_path(scenario).read_text("utf-8")).comment
    given = record.commands(read_advice(comment or "", scenario.install_command))
    assert {**proven, **given} == proven, f"prove the new fix: pytest -m lab -k {name} --update-snapshots"

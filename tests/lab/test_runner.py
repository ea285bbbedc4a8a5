"""The lab's own rules. These run by default, on a plain shell in a temporary folder."""

import os
import shutil
from dataclasses import replace

import pytest

from bot.diagnoses.knowledge import Database
from tests.lab import record
from tests.lab.advice import FileChange, Restart, Typed, read_advice
from tests.lab.edits import edited
from tests.lab.machines import HERE, RECIPES
from tests.lab.places import PLACES
from tests.lab.proof import prove, prove_known_fix
from tests.lab.scenario import ANY, Scenario, load_all
from tests.lab.shell import BASH, LabError, LiveShell, NotCuredError
from tests.reports import FOLDER
from tools.proofs import read_record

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

    def run(steps, check="test -d own", how=prove, **changes):
        (tmp_path / "own" / "widget-missing.yaml").write_text(SIGNATURE.format(steps=steps, check=check))
        scenario = Scenario("widget-missing", "sh get install ", settings={"signatures": "own"})
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        return how(replace(scenario, **changes), lambda: LiveShell(BASH, environment))

    return run


@pytest.mark.parametrize("steps", ["run: touch widget", "set_env: {WIDGET: 1}", "retry: {options: [--with-widget]}"])
def test_a_remedy_that_cures_is_proven(attempt, steps):
    proof = attempt(steps, sync=["true"])
    assert proof.followed.fix
    assert proof.remedies == (("widget-missing", 0),)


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
        ("run: touch widget", {"sync": ["rm widget"]}, "after the next sync"),
        ("run: touch widget", {"sync": ["false"]}, "the next sync exits"),
        ("run: touch widget", {"goal": "test -e gadget"}, "the command that failed still"),
    ],
)
def test_anything_less_fails(attempt, steps, changes, message):
    with pytest.raises(LabError, match=message):
        attempt(steps, **changes)


def test_a_broken_scenario_is_not_held_against_the_bot(attempt):
    with pytest.raises(NotCuredError):
        attempt("run: touch gadget", name=ANY)
    with pytest.raises(LabError, match="the known fix") as raised:
        attempt("run: touch gadget", how=prove_known_fix, known_fix=["touch gadget"])
    assert not isinstance(raised.value, NotCuredError)
    attempt("run: touch gadget", how=prove_known_fix, known_fix=["touch widget"])


def test_the_bot_sees_the_transcript_and_not_the_set_up(attempt):
    proof = attempt("then: Wait.", setup=["echo a"], before=["echo b"], after=["printf 'c\\rd'"], unproven="Slow.")
    assert proof.log == "$ echo b\nb\n$ sh get install \nerror: no widget here\n$ printf 'c\\rd'\nd\n"
    assert proof.followed is None


def test_every_fix_is_read_and_in_order():
    section = (
        "**Verdict.**\n\n```sh\nbefore\n```\n\n**Fix.** Do:\n\nIn its source folder:\n\n```sh\none\ntwo\n```\n\n"
        "On Arch: `other`.\n\nDelete the build folder, and run your install command again, adding `--pre`.\n\n"
        "**Check.** `three` prints `4`.\n\n<details>\n\n```text\nevidence\n```\n\n</details>\n\n"
    )
    advice = read_advice(section + section.replace("one", "five"), "pip install a")
    again = "pip install a --pre"
    first = ["cd ~/project", "one", "two", "rm -rf build", again]
    assert list(map(str, advice.fix)) == first + [line.replace("one", "five") for line in first]
    assert (advice.retry, advice.checks) == (again, ("three", "three"))


def test_files_cells_and_image_lines_are_read():
    comment = (
        "**Fix.** Do:\n\nIn `dev.txt`:\n\n```diff\n-a==1\n+a==2\n```\n\n```python\n%pip install a\n```\n\n"
        "Restart the notebook's kernel afterwards. Put `--with b` right after `uvx` in your command.\n\n"
        "**Check.** In the image, `python -V`\n"
    )
    advice = read_advice(comment, "uvx tool run")
    change = FileChange("dev.txt", "diff", ("-a==1", "+a==2"))
    assert advice.fix == (change, Typed("%pip install a", "python"), Restart(), Typed("uvx --with b tool run", None))
    assert advice.checks == ("RUN python -V",)


@pytest.mark.parametrize(
    ("text", "language", "lines", "expected"),
    [
        ("A == 1  # old\nb\n", "diff", ("-a==1", "+a==2"), "b\na==2\n"),
        ("b\n", "diff", ("-a==1", "+a==2"), None),
        ("[t]\na = 1\n", "toml", ("[t]", "b = 2"), "[t]\nb = 2\na = 1\n"),
        ("[[t]]\na = 1\n", "toml", ("[[t]]", "a = 2"), "[[t]]\na = 1\n\n[[t]]\na = 2\n"),
        ("[t]\na = 1\n", "toml", ("[t]", "a = 2"), "[t]\na = 2\n"),
        ("t = 1\n", "toml", ("[t]", "a = 2"), None),
    ],
)
def test_a_file_is_changed_as_a_reader_would_or_the_fix_fails(text, language, lines, expected):
    change = FileChange("file", language, lines)
    if expected:
        assert edited(text, change) == expected
    else:
        with pytest.raises(NotCuredError):
            edited(text, change)


def test_a_kept_log_names_no_index():
    log = "Looking in indexes: https://me:secret@mirror.corp:8443/simple\nSee https://pip.pypa.io/en/stable/"
    assert record.scrub(log) == "Looking in indexes: https://index.example/simple\nSee https://pip.pypa.io/en/stable/"


def test_scenarios_name_a_cause_a_machine_and_a_project_that_exist():
    causes = Database().signatures
    for scenario in SCENARIOS.values():
        assert scenario.cause in causes or scenario.cause == ANY
        assert bool(scenario.known_fix) == (scenario.cause == ANY)
        assert scenario.machine_name in RECIPES
        assert scenario.place in PLACES
        assert scenario.stand_in or scenario.place != "dockerfile"
        assert (HERE / "projects" / (scenario.project or "")).is_dir()


def test_nothing_outlives_its_scenario():
    assert read_record().keys() <= SCENARIOS.keys()
    assert {*FOLDER.glob("*--lab*.log"), *record.LOGS.glob("*")} <= set(map(record.log_path, SCENARIOS.values()))


@pytest.mark.parametrize(
    "name", [name for name, each in read_record().items() if "fix" in each and "from_index" not in each]
)
def test_the_bot_still_gives_the_fix_that_was_proven(name):
    scenario, proven = SCENARIOS[name], read_record()[name]
    given = record.commands(record.offline_advice(scenario, record.log_path(scenario).read_text("utf-8")))
    assert {**proven, **given} == proven, f"prove the new fix: pytest -m lab -k {name} --update-snapshots"

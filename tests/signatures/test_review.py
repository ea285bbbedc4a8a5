"""The checks that warn of a repository's own signature, and fail a built-in one."""

import shutil

import pytest

from bot.authoring import check as checking
from bot.cli import main
from bot.settings import Settings
from tests import own
from tests.reports import ROOT

PATTERN = {
    "id": "stale",
    "regex": r"widget (?P<age>\d+) days stale",
    "examples": ["widget 9 days stale"],
    "counterexamples": ["fresh"],
}
LAST = {"say": "Refresh it."}
BEST = {"build": 'compat.best_torch(python="3.12")'}


def note(condition, **fields):
    return {"notes": [{"when": condition, "say": "Indeed."}], **fields}


def only(**steps):
    return {"remedies": [{"say": "Do:", **steps}]}


def checked(folder, capsys, fields):
    status = main(["check", str(own.write(folder, stale=own.signature(PATTERN, **fields)))])
    return status, capsys.readouterr().out


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        (note("build.varient", let=BEST), "`build` has no `varient`; the nearest valid choice is `variant`"),
        (note("build.pakage"), "nearest valid choice is `package`"),
        (note("other.varient", let={"other": "none if age else build", **BEST}), "`other` has no `varient`"),
        (note('packages.by_name("vllm").rebuild.comand'), "has no `comand`"),
        (note("(traceback.frames | last).fle"), "nearest valid choice is `file`"),
        (note('traceback.frames | selectattr("pakage") | list'), "has no `pakage`"),
        (note("clue.shelf.plaec", clues={"shelf": r"on shelf (?P<place>\d+)"}), "nearest valid choice is `place`"),
        (note("(age | lookup(data.ages)).wrod", data={"ages": {"9": {"word": "old"}}}), "choice is `word`"),
        (note('compat.best_torch(pyhton="3.12")'), "cannot be called so"),
        ({"notes": ["{% for frame in traceback.frames %}{{ frame.fle }}{% endfor %}"]}, "`frame` has no `fle`"),
        (note('pattern == "stael"'), "no pattern has the id `stael`"),
        (note('pattern not in ("stale", "rusty")'), "no pattern has the id `rusty`"),
        (note('pattern is like("^sta|rust")'), "no pattern's id is like `rust`"),
        ({"let": {"one": "age", "two": "one"}}, "let.one: nothing uses this"),
        ({"clues": {"shelf": "on the shelf"}}, "clues.shelf: nothing uses this"),
        ({"data": {"ages": {}}}, "data.ages: nothing uses this"),
        (note("age + 1"), "fails with TypeError"),
        ({"remedies": [{"when": "age is above(30)", **LAST}, LAST]}, "remedies[0]: no example selects this remedy"),
        ({"remedies": [LAST, {**LAST, "examples": ["widget 2 days stale"]}]}, "remedies[0] fits first"),
        ({"remedies": [{**LAST, "examples": ["all is well"]}]}, "no cause is named"),
        ({"remedies": [{"goal": {"match_torch": '"flash-attn"'}}]}, "except to ask for the fact `torch`"),
        (only(install={"pip": "numpy<2"}), "`install` chooses a version"),
        (only(steps=[{"uninstall": "numpy"}]), "`uninstall` chooses"),
        (only(retry={"options": ["--no-build-isolation"]}), "`retry.options` chooses"),
        (only(venv={"python": "3.12"}), "`venv.python` chooses"),
        (only(run={"posix": ["cd src", "uv pip install -e ."]}), "`run` chooses"),
        (only(run="conda install -c conda-forge gcc"), "`run` chooses"),
    ],
)
def test_a_probable_mistake_is_a_warning_and_stops_no_run(tmp_path, capsys, fields, warning):
    status, output = checked(tmp_path, capsys, fields)
    assert status == 0, output
    assert any(": warning: " in line and warning in line for line in output.splitlines()), output
    classifier = own.classifier(tmp_path, stale=own.signature(PATTERN, **fields))
    assert own.causes(classifier.classify_issue("", "widget 9 days stale")) == ["stale"]


@pytest.mark.parametrize(
    "fields",
    [
        note('build.variant and pattern in ("stale",) and pattern is like("^sta")', let=BEST),
        note("clue.shelf.place and clue.shelf.found", clues={"shelf": r"on shelf (?P<place>\d+)"}),
        note("(age | lookup(data.ages)).word", data={"ages": {"1": {}, "9": {"word": "old"}}}),
        {"remedies": [{"when": "age is above(30)", "examples": ["widget 40 days stale"], **LAST}, LAST]},
        {"remedies": [{"goal": {"step_back": {"name": '"numpy"', "version": '"2.0.0"'}}}, LAST]},
        only(run="python -m pip cache purge", venv=True, retry=True),
    ],
)
def test_a_sound_signature_gets_no_warning(tmp_path, capsys, fields):
    status, output = checked(tmp_path, capsys, fields)
    assert (status, "warning" in output) == (0, False), output


def test_a_built_in_signature_fails_where_an_own_one_is_warned(tmp_path, monkeypatch):
    folder = own.write(tmp_path, stale=own.signature(PATTERN, let={"idle": "age"}))
    monkeypatch.setattr(checking, "SIGNATURES", folder)
    verdict = checking.check(folder / "widgets", Settings())
    assert [fault.message for fault in verdict.faults] == ["let.idle: nothing uses this"]


def test_one_file_is_checked_without_its_neighbours(tmp_path, capsys):
    shutil.copy(ROOT / "signatures" / "packaging" / "disk-full.yaml", tmp_path)
    (tmp_path / "other.yaml").write_text("not: a signature")
    assert main(["check", str(tmp_path / "disk-full.yaml")]) == 0
    assert "1 signature and" in capsys.readouterr().out

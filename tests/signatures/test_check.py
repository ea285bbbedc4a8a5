import re
from pathlib import Path

import pytest
import yaml

from bot.cli import main
from tests import own
from tests.reports import ROOT

GOOD = {"regex": r"widget (?P<age>\d+) days stale", "examples": ["widget 9 days stale"], "counterexamples": ["fresh"]}


def check(folder, capsys):
    status = main(["check", str(folder)])
    return status, capsys.readouterr().out


def test_the_built_in_signatures_have_no_faults(capsys):
    status, output = check(ROOT / "signatures", capsys)
    assert status == 0, output


def test_the_manuals_example_passes_and_diagnoses(tmp_path, monkeypatch, capsys):
    blocks = re.findall(r"   ```yaml\n(.*?)   ```", (ROOT / "docs" / "signatures.md").read_text("utf-8"), re.DOTALL)
    settings, signature = (re.sub(r"(?m)^   ", "", block) for block in blocks)
    folder = tmp_path / ".github" / "install-triage" / "abi"
    folder.mkdir(parents=True)
    (tmp_path / ".github" / "install-triage.yml").write_text(settings)
    (folder / "acme-kernels-stale.yaml").write_bytes(signature.replace("\n", "\r\n").encode("utf-16"))
    (tmp_path / "log.txt").write_text("RuntimeError: acme kernels were built for ABI 3, runtime is ABI 4")
    monkeypatch.chdir(tmp_path)
    assert main(["check"]) == 0
    assert main(["classify", "log.txt"]) == 0
    assert 'pip install "acme-kernels>=4"' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("pattern", "fields", "key", "fault"),
    [
        ({"examples": ["all is well"]}, {}, "- all is well", "does not match this example"),
        ({"counterexamples": ["widget 2 days stale"]}, {}, "- widget 2", "matches this counterexample"),
        ({"regex": "widget (stale"}, {}, "regex:", "not a valid pattern"),
        ({"regex": r"\w+ \d+"}, {}, "regex:", "finds no literal"),
        ({"literals": ["gadget"]}, {}, "- widget 9", "pre-filter would miss"),
        ({"confidence": "hihg"}, {}, "hihg", "nearest valid choice is `high`"),
        ({"when": "env.torhc"}, {}, "when:", "nearest valid choice is `torch`"),
        ({"when": "agee > 3"}, {}, "when:", "nearest valid choice is `age`"),
        ({"when": "age is above(30)"}, {}, "- widget 9", "its condition is false"),
        ({}, {"diagnosis": "{{ age"}, "diagnosis:", "not valid Jinja"),
        ({}, {"diagnosis": "{{ age | title }}"}, "diagnosis:", "there is no filter `title`"),
        ({}, {"explians": []}, "explians", "nearest valid choice is `explains`"),
        ({}, {"explains": ["extension-not-loded"]}, "- extension", "`extension-not-loaded`"),
        ({}, {"remedies": [{"say": "Do:", "run": "fix {{ line }}"}]}, "- widget 9", "no remedy fits"),
        ({}, {"format": 2}, "format", "needs a later install-triage"),
        (
            {"regex": "widget (a|aa)+[^a](?<=c)", "examples": ["widget " + "a" * 60 + "b"]},
            {},
            "- widget a",
            "time limit",
        ),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, capsys, pattern, fields, key, fault):
    folder = own.write(tmp_path, stale=own.signature(GOOD | pattern, **fields))
    file = folder / "widgets" / "stale.yaml"
    line = next(number for number, text in enumerate(file.read_text().split("\n"), 1) if key in text)
    status, output = check(folder, capsys)
    assert status == 1
    assert any(text.startswith(f"{file}:{line}: ") and fault in text for text in output.split("\n")), output


def test_a_repeated_key_is_a_fault_rather_than_a_loss(tmp_path, capsys):
    file = own.write(tmp_path, stale=own.signature(GOOD)) / "widgets" / "stale.yaml"
    file.write_text(file.read_text() + "diagnosis: Again.\n")
    assert "`diagnosis` is given twice" in check(file.parent.parent, capsys)[1]


def test_an_edited_signature_is_not_served_from_the_cache(tmp_path):
    for word in ("stale", "rusty"):
        classifier = own.classifier(tmp_path, stale=own.signature(f"widget is {word}"))
        assert own.causes(classifier.classify_issue("", f"widget is {word}")) == ["stale"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("regex: widget", "regex: Error: widget", r"single quotes: regex: 'Error: widget (?P<age>\d+) days stale'"),
        ("days stale\n  examples", "days stale:\n  examples", "single quotes: regex: 'widget"),
        ("regex: widget", "regex: [wW]idget", "single quotes: regex: '[wW]idget"),
        (GOOD["regex"], f'"{GOOD["regex"]}"', f"single quotes: regex: '{GOOD['regex']}'"),
        ("- widget 9", "- OSError: widget 9", "put it in quotes: 'OSError: widget 9 days stale'"),
        ("- widget 9", "- bdy: widget 9", "nearest valid choice is `body`"),
        ("  counterexamples:\n  - fresh\n", "", "`counterexamples` is required. A list of near misses"),
    ],
)
def test_a_slip_in_the_yaml_is_told_with_its_remedy(tmp_path, capsys, old, new, fault):
    file = own.write(tmp_path, stale=own.signature(GOOD)) / "widgets" / "stale.yaml"
    text = yaml.safe_dump(own.signature(patterns=[GOOD]), sort_keys=False)
    assert old in text
    file.write_text(text.replace(old, new))
    status, output = check(file, capsys)
    assert (status, fault in output) == (1, True), output


@pytest.mark.parametrize(("name", "suggested"), [("some-other-name", False), ("flash_atn", True)])
def test_a_package_without_a_profile_is_told_how_to_write_one(tmp_path, monkeypatch, capsys, name, suggested):
    monkeypatch.chdir(tmp_path)
    Path("settings.yml").write_text(f"package: {name}")
    assert main(["check", "--config", "settings.yml"]) == 1
    output = capsys.readouterr().out
    assert ("`flash-attn`" in output) == suggested
    Path("settings.yml").write_text(re.search(r"`(package: .*?)`", output)[1])
    assert main(["check", "--config", "settings.yml"]) == 0

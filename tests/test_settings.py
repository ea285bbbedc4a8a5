import re

import pytest

from bot.errors import UserError
from bot.pipeline import Classifier
from bot.settings import Settings, parse_settings
from tests.reports import FOLDER, ROOT

MISSING_LIBRARY = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
HIDDEN_ERROR = "AttributeError: '_OpNamespace' object has no attribute 'pool'"


def classify(settings, body):
    return Classifier(parse_settings(settings.encode())).classify_issue("", body)


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "format: 1\nlabels:\ndisable:\n"])
def test_everything_is_optional(text):
    assert parse_settings(text.encode()) == Settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_loads_the_same(encoding):
    text = "mode: label-only\nsignatures: .github\\own\nwording:\n  disk-full:\n    extra: |\n      Ärger\n      zwei\n"
    assert parse_settings(text.replace("\n", "\r\n").encode(encoding)) == parse_settings(
        text.replace("\\", "/").encode()
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ask: true\nmod: comment", ":2: mod: unknown key; the nearest valid choice is `mode`"),
        ("mode: label_only", ":1: mode: `label_only` is not allowed; the nearest valid choice is `label-only`"),
        ("labels:\n  needs_info: x", ":2: labels.needs_info: unknown key; the nearest valid choice is `needs-info`"),
        ("disable:\n  - disk-ful", ":2: disable[0]: `disk-ful` is not known; the nearest valid choice is `disk-full`"),
        ("wording: {missing-pick: {extra: x}}", "the nearest valid choice is `missing-pic`"),
        ("labels: {families: {cude: x}}", "the nearest valid choice is `cuda`"),
        ("package: flash-atn", "write `flash-attn` if you mean that one"),
        ("package: {name: ops, moduls: [ops]}", "package.moduls: unknown key; the nearest valid choice is `modules`"),
        ("ask: maybe", ":1: ask: must be true or false"),
        ("signatures: ../elsewhere", "write it like `.github/install-triage`"),
        ("notify:\n  - @org/team", ":2: not valid YAML"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_nearest_choice(text, message):
    with pytest.raises(UserError) as error:
        classify(text, "")
    assert str(error.value).startswith(".github/install-triage.yml:")
    assert message in str(error.value)


def test_the_manuals_example_is_valid():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "settings.md").read_text("utf-8"), re.DOTALL)[1]
    assert classify(example.replace("signatures:", "#"), MISSING_LIBRARY).action == "diagnose"


def test_label_names():
    result = classify("labels: {failure: setup, families: {loader: dlopen}}", MISSING_LIBRARY)
    assert result.labels == ("setup", "dlopen")


def test_least_confidence():
    assert classify("", HIDDEN_ERROR).action == "diagnose"
    assert classify("min-confidence: high", HIDDEN_ERROR).action == "silent"


def test_asking_can_be_switched_off():
    closing_lines = "ERROR: Failed building wheel for ops"
    assert classify("", closing_lines).labels == ("install-failure", "install: needs-info")
    assert classify("ask: false", closing_lines).action == "silent"


def test_a_disabled_cause_takes_its_consequences_with_it():
    assert classify("disable: [system-library-missing]", f"{MISSING_LIBRARY}\n{HIDDEN_ERROR}").action == "silent"


def test_own_wording_and_guide():
    settings = """
install-guide: https://ops.example/install
wording:
  system-library-missing: {diagnosis: We need OpenGL., fix: Use our image., extra: "Ask in {{ chat }}."}
"""
    comment = classify(settings, MISSING_LIBRARY).comment
    for part in ("We need OpenGL.", "**Fix.** Use our image.", "Ask in {{ chat }}.", "https://ops.example/install"):
        assert part in comment
    assert "apt-get" not in comment


def test_only_a_packaging_bug_notifies():
    own_symbol = (FOLDER / "broken-package--own-c-function.log").read_text("utf-8")
    assert "@ops/releases" in classify("notify: [ops/releases]", own_symbol).comment
    assert "@ops/releases" not in classify("notify: [ops/releases]", MISSING_LIBRARY).comment


def test_the_projects_profile_serves_only_when_no_other_package_is_named():
    settings = "package: {name: ops, library: _ops.so}"
    assert "find_spec('ops')" in classify(settings, HIDDEN_ERROR).comment
    assert "find_spec('ops')" not in classify(settings, "RuntimeError: No such operator other::pool").comment

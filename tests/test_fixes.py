"""The fix that each example of each built-in signature gets, kept in fixtures/fixes/<cause>.md."""

import re
from pathlib import Path

import pytest
import yaml

from bot.authoring.check import example_documents
from bot.pipeline import default_classifier
from tests.reports import ROOT

SIGNATURES = default_classifier().database.signatures
FOLDER = ROOT / "fixtures" / "fixes"


def fix_for(example):
    comment = default_classifier().classify(example_documents(example)).comment or ""
    found = re.search(r"\*\*Fix\.\*\*.*?(?=\n\nMore: |\n\n<details>)", comment, re.DOTALL)
    return found[0] if found else "No fix is posted."


def fixes_of(cause):
    data = yaml.safe_load(Path(SIGNATURES[cause].file).read_text("utf-8"))
    by_fix = {}
    for key in ("patterns", "remedies"):
        for place, item in enumerate(data[key], 1):
            for number, example in enumerate(item.get("examples", ()), 1):
                by_fix.setdefault(fix_for(example), []).append(f"{item.get('id', f'{key} {place}')} ({number})")
    return "\n".join(f"## {', '.join(examples)}\n\n{fix}\n" for fix, examples in by_fix.items())


@pytest.mark.parametrize("cause", SIGNATURES)
def test_each_example_gets_its_fix(cause, request):
    snapshot = FOLDER / f"{cause}.md"
    fixes = fixes_of(cause)
    if request.config.getoption("--update-snapshots"):
        snapshot.write_text(fixes, "utf-8")
    assert fixes == snapshot.read_text("utf-8")

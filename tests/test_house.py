"""Limits on the project's own shape. import-linter holds the direction of imports, in `.ci/run lint`."""

import ast
from collections import defaultdict

from bot.diagnoses.knowledge import Database
from tests.reports import ROOT


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for file in (file for folder in ("bot", "tests", "tools") for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(f"{file.relative_to(ROOT)}:{node.lineno}")
    assert {name: where for name, where in places.items() if len(where) > 1} == {}


def test_the_causes_hold_at_most_300_remedies():
    assert sum(len(signature.remedies) for signature in Database().signatures.values()) <= 300

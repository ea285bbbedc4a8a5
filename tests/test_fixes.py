"""The fix that each example of each built-in signature gets, kept in fixtures/fixes/<cause>.md.

An example shows one system, so each snapshot ends with what its remedies and checks hold for the others.
"""

import re
from collections.abc import Mapping
from pathlib import Path

import pytest
import yaml

from bot.authoring.examples import choice_of, example_documents
from bot.fixes.lowering import fill
from bot.found import bare
from bot.pipeline import Classifier
from bot.settings import Settings
from bot.signatures.expressions import LacksFactError, value_of
from tests.reports import ROOT

CLASSIFIER = Classifier(Settings(min_confidence="low"))
SIGNATURES = CLASSIFIER.database.signatures
FOLDER = ROOT / "fixtures" / "fixes"
PACKAGE_MANAGERS = ("apt", "dnf", "apk", "pacman", "zypper", "brew", "winget", "conda")


def fixes_of(cause):
    signature = SIGNATURES[cause]
    data = yaml.safe_load(Path(signature.file).read_text("utf-8"))
    by_fix, branches, scopes = {}, {}, {}
    for key in ("patterns", "remedies"):
        for place, item in enumerate(data[key], 1):
            for number, example in enumerate(item.get("examples", ()), 1):
                analysis = CLASSIFIER.analyse(example_documents(example))
                by_fix.setdefault(posted_fix(analysis), []).append(f"{item.get('id', f'{key} {place}')} ({number})")
                if (choice := choice_of(cause, analysis)) and choice.place is not None:
                    scope = next(c.scope for c in analysis.candidates if c.cause == cause and not c.dropped)
                    scopes.setdefault(choice.place, scope)
                    branches |= dict.fromkeys(system_rows(signature.remedies[choice.place], choice, scope))
    for place, remedy in enumerate(signature.remedies):
        branches |= dict.fromkeys(other_branches(remedy, scopes.get(place)))
        if "goal" in remedy and place not in scopes:  # only the package index selects it
            branches[f"with the index {filled([remedy['goal'], *remedy['steps']], None)}"] = None
    branches |= dict.fromkeys(checks(signature.check, next(iter(scopes.values()), None)))
    sections = [f"## {', '.join(examples)}\n\n{fix}\n" for fix, examples in by_fix.items()]
    elsewhere = "".join(f"    {line}\n" for line in branches)
    return "\n".join([*sections, *([f"## On every system\n\n{elsewhere}"] if branches else [])])


def posted_fix(analysis):
    found = re.search(r"\*\*Fix\.\*\*.*?(?=\n\nMore: |\n\n<details>)", analysis.result.comment or "", re.DOTALL)
    return found[0] if found else "No fix is posted."


def system_rows(remedy, choice, scope):
    """The names that a table gives for this example, by package manager."""
    named = (step["system_package"] for step in remedy["steps"] if isinstance(step.get("system_package"), str))
    stated = (goal.packages for goal in choice.goals if goal.key == "provide_system")
    for row in filter(None, (*(value_of(expression, scope) for expression in named), *stated)):
        yield "system_package " + filled({name: row[name] for name in PACKAGE_MANAGERS if name in row}, None)


def other_branches(remedy, scope):
    for step in remedy["steps"]:
        for kind in ("run", "system_package"):
            if isinstance(step.get(kind), Mapping):
                yield f"{kind} {filled(step[kind], scope)}"
    yield from checks(remedy.get("check"), scope)


def checks(check, scope):
    for option in check if isinstance(check, list) else [check]:
        if command := option.get("run") if isinstance(option, Mapping) else option:
            yield f"check {filled(command, scope)}"


def filled(given, scope):
    """On one line, with the facts of an example where it has them."""
    if isinstance(given, Mapping):
        return " ".join(f"[{place}] {filled(each, scope)}" for place, each in given.items())
    if isinstance(given, list):
        return "; ".join(filled(each, scope) for each in given)
    try:
        text = str(given) if scope is None else bare(fill(given, scope))
    except LacksFactError:
        text = given
    return " ".join(text.split())


@pytest.mark.parametrize("cause", SIGNATURES)
def test_each_example_gets_its_fix(cause, request):
    snapshot = FOLDER / f"{cause}.md"
    fixes = fixes_of(cause)
    if request.config.getoption("--update-snapshots"):
        snapshot.write_text(fixes, "utf-8")
    assert fixes == snapshot.read_text("utf-8")

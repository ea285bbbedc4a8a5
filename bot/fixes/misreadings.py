"""Keep what may have been misread from a picture out of commands.

Such a fix is withheld whole: the next strategy would be one for another set-up.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnoses.judge import Candidate
from bot.document import NUMBER
from bot.fixes.actions import Amend, Install
from bot.fixes.model import Command, Edit, Fix, Setting
from bot.fixes.remedies import Treatment
from bot.fixes.rules import texts_in
from bot.found import CLOSE, OPEN_PATH, FoundPath, bare
from bot.releases.catalogue import Releases
from bot.releases.compat import tables
from bot.releases.compat.versions import canonical
from bot.releases.specs import read_requirement
from bot.report.model import Report
from bot.setup.pictured import is_among, is_credible
from bot.setup.statements import Statements

_MARKED_PATH = re.compile(f"{OPEN_PATH}(.*?){CLOSE}")
_CUT_OFF = re.compile(r"(?<!\w)['\"]([\w.-]+)(?!\S)")  # a quoted name that an edge or a wrap cuts short
_USUAL_FILE = "requirements.txt"  # nothing else is misread as exactly this


def withheld_if_unsure(treatment: Treatment, statements: Statements, releases: Releases) -> Treatment:
    fix, report = treatment.planned, treatment.causes[0][0].scope.report
    if not report.pictures:  # a finding of the probe
        return treatment
    if not isinstance(fix, Fix) or not (lines := list(_lines(fix))):
        return treatment
    pictured = {number for line in report.lines if line.source in report.pictures for number in _numbers(line.text)}
    pictured -= _numbers(report.typed)
    doubtful = {number for numbers in report.pictures.values() for number in numbers if "." in number} & pictured
    is_unsure = (
        statements.lost_a_fact
        or any(_is_misread(candidate, report) for candidate, _ in treatment.causes)
        or any(path != _USUAL_FILE and path not in report.typed for path in _paths(fix, lines))
        or not doubtful.isdisjoint(_numbers("\n".join(lines)))
        or not all(_exists(name, version, releases) for name, version in _versions(fix) if _numbers(version) & pictured)
    )
    return replace(treatment, planned=None, withheld=True) if is_unsure else treatment


def _numbers(text: str) -> set[str]:
    return set(NUMBER.findall(text))


def _lines(fix: Fix) -> Iterator[str]:
    for step in fix.steps:
        match step:
            case Command():
                yield bare(step.line)
            case Edit():
                yield from map(bare, (step.file, *step.removed, *step.added))
            case Setting():
                yield from map(bare, step.lines)


def _is_misread(candidate: Candidate, report: Report) -> bool:
    match = candidate.match
    doubtful = report.pictures.get(report.lines[match.line].source)
    if doubtful is None:
        return False
    # A symbol's numbers are the lengths of its parts, and the index vouches for it.
    captures = {name.removeprefix("env_"): value for name, value in match.groups.items() if name != "symbol"}
    is_cut_off = not set(captures.values()).isdisjoint(_CUT_OFF.findall(report.between(match.line, match.last_line)))
    return is_cut_off or not all(is_credible(name, value, doubtful) for name, value in captures.items())


def _paths(fix: Fix, lines: list[str]) -> Iterator[str]:
    """The report's paths in the fix. Nothing can confirm one that only a picture shows."""
    executable = None if fix.after.complete else fix.after.interpreter.executable
    for text in texts_in([*(vars(action) for action in fix.actions), executable, fix.after.request.file]):
        paths = [bare(text)] if isinstance(text, FoundPath) else _MARKED_PATH.findall(text)
        yield from (path for path in paths if any(path in line for line in lines))


def _versions(fix: Fix) -> Iterator[tuple[str, str]]:
    """Each project and version that the fix asks for. An upper bound need not be a release."""
    commands = "\n".join(map(bare, fix.commands))
    wanted = [each for each in fix.after.request.requirements if any(number in commands for number in _numbers(each))]
    for action in fix.actions:
        if isinstance(action, Install | Amend):
            wanted += [*action.requirements, *(action.others or () if isinstance(action, Amend) else ())]
    for requirement in filter(None, map(read_requirement, map(bare, wanted))):
        bounds = (bound for bound in requirement.specifier if bound.operator != "<")
        yield from ((canonical(requirement.name), bound.version.removesuffix(".*")) for bound in bounds)


def _exists(name: str, version: str, releases: Releases) -> bool:
    if is_among(version, tables.releases(name)):
        return True
    return is_among(version, (release.version for release in releases.published.releases(name) or ()))

"""Failed builds as data: which package, built by what, and the first real error."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from packaging.utils import canonicalize_name

from bot.compiled import compiled_regex
from bot.document import TITLE
from bot.report.build_errors import LONGEST_READ, first_error
from bot.report.model import GAP, Report
from bot.report.requirements import Provenance, provenance

Tool = Literal["pip", "uv", "poetry", "conda", "setup.py", "cmake", "make"]

_NAME = r"(?P<name>[A-Za-z0-9][\w.-]*+)(?<!\.)"
_FAILS = r"(?: ?\.\.\. error|: finished with status '?error| did not run successfully)"
_EVENTS = {
    "fetch": rf"Collecting (?!env|package |git\+|http){_NAME}",
    "local": r"Collecting (?:git\+|http)|Obtaining (?:file:|\S+ from git)|Processing (?:[./~]|[a-zA-Z]:\\)(?!\S*\.whl)",
    "needs": (
        rf"(?:Installing (?:build|backend) dependencies|to install (?:build|backend) dependencies(?: for \S+)?){_FAILS}"
    ),
    "pip": (
        r"(?:Building (?:wheel|editable)"
        rf"|Running setup\.py (?:install|develop|bdist_wheel)) for {_NAME}(?: \([\w. ]+\))?{_FAILS}"
        r"|(?:requirements to build \w+|Preparing (?:\w+ )?metadata(?: \([\w. ]+\))?"
        rf"|setup\.py (?:egg_info|bdist_wheel|develop)){_FAILS}"
        r"|Command errored out with exit status|setup\.py egg_info\"? failed|subprocess-exited-with-error"
    ),
    "uv": rf"Failed to (?:download and )?build:?\s+(?:`{_NAME}|{_NAME}(?===| @))|The build backend returned an error",
    "poetry": rf"(?:Installing|Updating) {_NAME} \([^)\n]+\): Failed|ChefBuildError|Backend subprocess exited",
    "start": rf"Building (?:wheel|editable) for {_NAME}",
    "no_build": r"(?:Downloading|Using cached) \S{1,400}\.whl|(?:Building wheels for|Installing) collected packages",
    "pip_end": (
        rf"(?:Failed building (?:wheel|editable)|Could not build wheels) for {_NAME}"
        rf"|ERROR: Failed to build '?{_NAME}'? when|Some build dependencies for {_NAME}\S* from \S+ conflict"
        rf"|installable wheels for some pyproject\.toml based projects \({_NAME}"
        rf"|error while trying to install package\.\s+╰─> {_NAME}"
        r"|metadata-generation-failed|legacy-install-failure|likely not a problem with pip"
    ),
    "poetry_end": rf"(?:not a problem with poetry but|one of the following issues) with {_NAME} \(",
}
_EVENT = "(?-i:" + "|".join(f"(?P<{kind}>{source})" for kind, source in _EVENTS.items()) + ")"
_PLAIN_FAILURE = (
    r"(?-i:ninja: build stopped|^FAILED: \S|\bg?make(?:\[\d+\])?: \*\*\*|CMake Error|Configuring incomplete"
    r"|error: command \S+ failed|Error (?:compiling objects|building extension)|Setup script exited with)"
)
_PYTHONS = (
    r"setup\.py|\bpip[\d.]* (?:install|wheel)|pip-(?:build|install)|-packages\b|build_ext"
    r"|\b(?:temp|lib)\.(?:linux|win|macosx)-|\bwheel\b|Error (?:compiling objects|building extension)|Python\.h"
    r"|\.py\", line"
)
_MOST_BUILDS = 8  # with those that they are nested in; each costs a pass over the report


@dataclass(frozen=True)
class Build:
    package: str | None
    version: str | None
    tool: Tool
    python: bool  # whether it is a Python package's build
    first_error: str | None
    required_by: tuple[str, ...]  # the nearest first; the last is what the reporter asked for
    requirement: str | None  # as it was asked for, such as av==10.*
    asked: str | None  # the reporter's own requirement that led here
    requirements_file: str | None
    for_build_of: str | None  # the package whose build needs this one
    from_index: bool | None  # False for a folder, a URL or git, and None where the report does not say
    first: int  # indexes into Report.lines
    error_at: int | None
    last: int


@dataclass
class _OpenBuild:
    """A build while its lines are being read."""

    tool: Tool
    name: str | None
    first: int
    last: int
    local: bool = False
    closed: bool = False
    of_requirements: bool = False  # it failed while installing what its build needs
    outer: "_OpenBuild | None" = field(default=None, repr=False)


def read_builds(report: Report) -> list[Build]:
    failures = _installers_failures(report) or _plain_failures(report)
    builds = []
    for place, failure in enumerate(failures):
        start = failures[place - 1].last + 1 if place else 0
        if not failure.closed:
            following = failures[place + 1].first if place + 1 < len(failures) else len(report.lines)
            failure.last = max(failure.last, _end_of_output(report, failure.last, following))
        builds.append(_build(report, failure, start))
    return builds


def build_at(builds: Sequence[Build], line: int) -> Build | None:
    """The build that printed this line, given that one did: with `-v`, output comes before the word of failure."""
    return next((build for build in builds if line <= build.last), builds[-1] if builds else None)


def _installers_failures(report: Report) -> list[_OpenBuild]:
    failures: list[_OpenBuild] = []
    subject, local, moved = None, False, True
    fetched: set[str] = set()
    room = _MOST_BUILDS
    for event in compiled_regex(_EVENT).finditer(report.text):
        line, name = report.line_at(event.start()), event["name"]
        kind = next(kind for kind in _EVENTS if event[kind])
        if report.lines[line].kind == "boilerplate":
            continue
        if kind in ("fetch", "local"):
            subject, local, moved = name, kind == "local", True
            fetched.add(canonicalize_name(name or ""))
            continue
        if kind in ("start", "no_build"):
            subject, moved = name, moved or kind == "start"
            continue
        ends = kind.endswith("_end")
        last = failures[-1] if failures and report.lines[failures[-1].last].source != TITLE else None
        if last and _goes_on(last, name, ends, moved):
            last.name = last.name or (name if not (last.outer and _same(name, last.outer.name)) else None)
            last.last, last.closed = line, last.closed or ends
        elif not (ends and any(_same(name, f.name) for f in failures if report.lines[f.last].source != TITLE)):
            if not room:
                break
            room -= 1
            tool: Tool = "uv" if kind == "uv" else "poetry" if kind.startswith("poetry") else "pip"
            nested = last and not last.closed and (last.of_requirements or last.tool == "uv" == tool)
            guess = subject if moved and not ends else None
            name = name or guess
            is_local = local and not (name and canonicalize_name(name) in fetched)
            last = _OpenBuild(tool, name, line, line, is_local, ends)
            last.outer = failures.pop() if nested and (tool == "pip" or _needs_for_building(report, line)) else None
            failures.append(last)
        if last and kind == "needs":
            last.of_requirements = True
        moved = False
    in_body = [failure for failure in failures if report.lines[failure.last].source != TITLE]
    return in_body or failures


def _goes_on(failure: _OpenBuild, name: str | None, ends: bool, moved: bool) -> bool:
    """Whether an event is about the build that is being read. `moved`: the installer has turned to another package."""
    if not name:
        return ends or not moved
    if ends and failure.outer and _same(name, failure.outer.name):
        return True
    return (ends or not failure.closed) and (not failure.name or _same(name, failure.name))


def _same(name: str | None, other: str | None) -> bool:
    return bool(name and other and canonicalize_name(name) == canonicalize_name(other))


def _needs_for_building(report: Report, line: int) -> bool:
    return "build-system.requires" in report.between(line - 4, line)


def _plain_failures(report: Report) -> list[_OpenBuild]:
    lines = [report.line_at(found.start()) for found in compiled_regex(_PLAIN_FAILURE).finditer(report.text)]
    lines = [line for line in lines if report.lines[line].kind != "boilerplate"]
    if not lines:
        return []
    tool: Tool = "cmake" if re.search(r"cmake|ninja", report.text, re.IGNORECASE) else "make"
    if compiled_regex(r"\bpip[\d.]* (?:install|wheel)|pip-(?:build|install|req)").search(report.text):
        tool = "uv" if "uv pip install" in report.text else "pip"
    elif "setup.py" in report.text:
        tool = "setup.py"
    return [_OpenBuild(tool, None, lines[0], lines[-1])]


def _end_of_output(report: Report, line: int, limit: int) -> int:
    source = report.lines[line].source
    while line + 1 < limit:
        following = report.lines[line + 1]
        if (following is not GAP and following.source != source) or following.text.startswith(("$ ", "### ")):
            break
        line += 1
    return line


def _build(report: Report, failure: _OpenBuild, start: int) -> Build:
    unknown = Provenance(None, None, (), None, None, None)
    about = provenance(failure.name, report.text) if failure.name else unknown
    outer = failure.outer.name if failure.outer else None
    needing = failure.outer
    while needing and needing.name:
        above = provenance(needing.name, report.text)
        chain = (*about.required_by, needing.name, *above.required_by)
        about = about._replace(required_by=chain, asked=above.asked, requirements_file=above.requirements_file)
        needing = needing.outer
    own = start if failure.tool in ("cmake", "make", "setup.py") else failure.first
    error = first_error(report, start, own, failure.last)
    by_conda = failure.tool == "pip" and ("Pip failed" in report.text or "Pip subprocess" in report.text)
    return Build(
        package=failure.name,
        version=about.version,
        tool="conda" if by_conda else failure.tool,
        python=failure.tool not in ("cmake", "make") or compiled_regex(_PYTHONS).search(report.text) is not None,
        first_error=None if error is None else report.lines[error].text[:LONGEST_READ],
        required_by=about.required_by,
        requirement=about.requirement,
        asked=about.asked,
        requirements_file=about.requirements_file,
        for_build_of=outer,
        from_index=False if failure.local else about.from_index,
        first=failure.first,
        error_at=error,
        last=failure.last,
    )

"""Requirements as they stand in commands, with their build labels and addresses."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING
from urllib.parse import unquote

from bot.found import bare
from bot.releases.compat.versions import canonical, numbers

if TYPE_CHECKING:
    from packaging.requirements import Requirement


def read_requirement(text: str) -> "Requirement | None":
    """None for a path, an address or anything else that names no project."""
    return _parse(bare(text))


@lru_cache(maxsize=1024)
def _parse(text: str) -> "Requirement | None":
    from packaging.requirements import InvalidRequirement, Requirement

    try:
        return Requirement(text)
    except InvalidRequirement:
        return None


def project_of(text: str) -> str:
    """The canonical name that a requirement or a wheel's address installs; empty if it does not say."""
    if bare(text).endswith(".whl"):
        return canonical(unquote(bare(text)).rpartition("/")[2].partition("-")[0])
    requirement = read_requirement(text)
    return canonical(requirement.name) if requirement else ""


def pinned_version(text: str) -> str | None:
    if bare(text).endswith(".whl"):
        return next(iter(unquote(bare(text)).rpartition("/")[2].split("-")[1:]), None)
    requirement = read_requirement(text)
    exact = [each.version for each in requirement.specifier if each.operator == "=="] if requirement else []
    return exact[0] if exact and "*" not in exact[0] else None


def is_bounded(text: str) -> bool:
    requirement = read_requirement(text)
    return requirement is None or bool(requirement.specifier or requirement.url)


def admits(text: str, version: str | None) -> bool | None:
    """Whether a requirement allows this release; None where either cannot be read."""
    from packaging.version import InvalidVersion, Version

    requirement = read_requirement(text)
    if not requirement or requirement.url or not version:
        return None
    try:
        return requirement.specifier.contains(Version(bare(version)), prereleases=True)
    except InvalidVersion:
        return None


def is_open_ended(text: str) -> bool | None:
    """Whether a requirement has no upper limit; None where it cannot be read."""
    return admits(text, "9999")


def overlap(one: str, other: str) -> bool:
    """Whether some release could meet both. It tries each bound, and the releases just beside it."""
    first, second = read_requirement(one), read_requirement(other)
    if not first or not second:
        return True
    bounds = [each.version.removesuffix(".*") for each in (*first.specifier, *second.specifier)]
    tries = ["0", "99999", *bounds, *(bound.partition("+")[0] + ".0.0.1" for bound in bounds)]
    return any(admits(one, version) and admits(other, version) for version in tries)


def narrowest(requirements: Sequence[str]) -> str | None:
    """Several requirements for one project as one. None where no release can meet them all."""
    parsed = list(filter(None, map(read_requirement, requirements)))
    if not parsed or not all(overlap(one, other) for one, other in combinations(set(requirements), 2)):
        return None
    project = canonical(parsed[0].name) + max(map(extras_of, parsed), key=len)
    bounds = {bound for each in parsed for bound in each.specifier}
    if exact := [bound for bound in bounds if bound.operator == "==" and "*" not in bound.version]:
        return f"{project}{exact[0]}"
    ordered = sorted(bounds, key=lambda bound: (numbers(bound.version), bound.operator in (">", "<="), str(bound)))
    lower, upper = ([bound for bound in ordered if bound.operator[0] == sign] for sign in "><")
    others = [bound for bound in ordered if bound not in (*lower, *upper)]
    return project + ",".join(map(str, (*lower[-1:], *others, *upper[:1])))


def extras_of(requirement: "Requirement") -> str:
    """`[a,b]`, or nothing."""
    return f"[{','.join(sorted(requirement.extras))}]" if requirement.extras else ""


def spelled(requirement: "Requirement") -> str | None:
    """Rebuilt from its name, extras and bounds, so that nothing else of a report's text is left in it."""
    if any(each.operator == "===" for each in requirement.specifier):
        return None
    bounds = sorted(map(str, requirement.specifier), key=lambda bound: bound[0] == "<")
    return canonical(requirement.name) + extras_of(requirement) + ",".join(bounds)

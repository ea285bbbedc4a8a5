"""Who requires whom."""

from collections.abc import Sequence

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.releases.index.catalogue import Catalogue
from bot.releases.index.http import RefusedError
from bot.releases.platforms import Platform
from bot.releases.questions import wheels

_DEEPEST = 4
_MOST_PROJECTS = 60

Chain = tuple[Requirement, ...]


def chain_to(catalogue: Catalogue, culprit: str, roots: Sequence[Requirement], platform: Platform) -> Chain | None:
    """Breadth first through trusted projects. The culprit's own name is never sent."""
    level: list[Chain] = [(root,) for root in roots if catalogue.trusts(root.name)]
    seen: set[tuple[str, frozenset[str]]] = set()
    for _ in range(_DEEPEST):
        if found := next((chain for chain in level if chain[-1].name == culprit), None):
            return found
        fresh = []
        for chain in level:
            key = chain[-1].name, frozenset(chain[-1].extras)
            if key not in seen and len(seen) < _MOST_PROJECTS:
                seen.add(key)
                fresh.append(chain)
        below = catalogue.budget.each(lambda chain: required_by(catalogue, chain[-1], platform), fresh)
        level = [(*chain, each) for chain, required in zip(fresh, below, strict=True) for each in required]
    return next((chain for chain in level if chain[-1].name == culprit), None)


def required_by(
    catalogue: Catalogue, requirement: Requirement, platform: Platform, every_extra: bool = False
) -> list[Requirement]:
    try:
        version = wheels.picked_by_pip(catalogue.project(requirement.name), requirement.specifier, platform)
        extras = None if every_extra else requirement.extras
        return catalogue.requires(requirement.name, version, platform, extras) if version else []
    except RefusedError:
        return []


def allowed_by(catalogue: Catalogue, name: str, dependent: str, version: Version, platform: Platform) -> SpecifierSet:
    """The releases of `name` that this release of the dependent accepts."""
    try:
        required = catalogue.requires(dependent, version, platform)
    except RefusedError:
        required = []
    return SpecifierSet(",".join(str(each.specifier) for each in required if each.name == name))


def current_at(catalogue: Catalogue, name: str, dependent: str, version: Version, platform: Platform) -> Version | None:
    release = catalogue.project(dependent).releases.get(version)
    if not release or not release.uploaded:
        return None
    within = allowed_by(catalogue, name, dependent, version, platform)
    return wheels.newest_before(catalogue.project(name), release.uploaded, platform, within)

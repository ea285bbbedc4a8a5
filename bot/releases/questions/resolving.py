"""Whether an install resolves for the reporter's platform, and if not, whether wheels are all that it lacks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from packaging.requirements import Requirement
from packaging.version import Version

from bot.releases.answers import UNAVAILABLE, PinMove, Resolution
from bot.releases.index.catalogue import Catalogue
from bot.releases.index.http import RefusedError
from bot.releases.index.uv import StandIn, UvJob, run_uv, target_of
from bot.releases.platforms import Platform
from bot.releases.questions import wheels
from bot.releases.requirements import pinned
from bot.releases.specs import extras_of
from bot.tables import table

_MOST_ROUNDS = 6
_ANOTHER_AGE = timedelta(days=2 * 365)
_LIKELY_PYTHONS = ("3.12", "3.11", "3.13", "3.10", "3.9", "3.14", "3.8")
_COMPILED = (".c", ".cc", ".cpp", ".cxx", ".cu", ".pyx", ".rs", ".f", ".f90", ".m", ".go", "cmakelists.txt")

Reason = Literal["installed", "pure", "lacking"]


def resolve(
    catalogue: Catalogue,
    requirements: Sequence[Requirement],
    platform: Platform,
    constraints: Sequence[Requirement] = (),
    installed: Mapping[str, Version] | None = None,
    lowest_first: bool = False,
) -> Resolution:
    if not requirements or not all(catalogue.trusts(each.name) for each in requirements):
        return UNAVAILABLE
    machine = _assumed(catalogue, requirements, platform)
    if not target_of(machine) or not _reads_in_part(catalogue, requirements[0].name):
        return UNAVAILABLE
    installed = installed or {}
    named = {each.name for each in (*requirements, *constraints)}
    job = UvJob(
        requirements=[str(each) for each in requirements],
        constraints=[
            f"{each.name}{each.specifier}" + (f"; {each.marker}" if each.marker else "") for each in constraints
        ],
        platform=machine,
        preferred=installed,
        excluded=[] if named & _cuda_wheels() else sorted(_cuda_wheels()),
        lowest_first=lowest_first,
    )
    stand_ins = _known_stand_ins(catalogue, requirements, machine, installed)
    for _ in range(_MOST_ROUNDS):
        client = catalogue.client
        answer = run_uv(replace(job, stand_ins=tuple(stand_ins)), client.url, client.cache_folder, catalogue.budget)
        if answer.versions is not None:
            catalogue.trust(answer.versions)
            return _resolution(catalogue, answer.versions, stand_ins, requirements, machine)
        catalogue.trust(answer.without_wheels)
        found = catalogue.budget.each(
            lambda name: _stand_ins(catalogue, name, machine, installed.get(name)), sorted(answer.without_wheels)
        )
        had = {(each.name, each.version) for each in stand_ins}
        new = {each: why for some in found for each, why in some.items() if (each.name, each.version) not in had}
        if not new:
            return Resolution("conflict", platform=machine)
        # What needs a compiler is let in last, or uv would prefer it to an older release that has a wheel.
        stand_ins |= {each: why for each, why in new.items() if why != "lacking"} or new
    return UNAVAILABLE


def move_pin(
    catalogue: Catalogue, move: Requirement, keep: Sequence[Requirement], platform: Platform
) -> PinMove | None:
    versions = catalogue.project(move.name).finals()
    fitting = list(move.specifier.filter(versions)) or list(filter(None, [pinned(move)]))
    if not fitting or not all(catalogue.trusts(each.name) for each in keep):
        return None
    platform = _assumed(catalogue, [move, *keep], platform)
    name = move.name + extras_of(move)

    def uploaded(project: str, version: Version | None) -> datetime | None:
        release = catalogue.project(project).releases.get(version) if version else None
        return release.uploaded if release else None

    # Towards the time of the kept pins. The other way, a release often fits only because it states no limits.
    own = uploaded(move.name, fitting[-1])
    kept = [when for each in keep if (when := uploaded(each.name, pinned(each)))]
    for upwards in (False, True) if own and kept and own > max(kept) else (True, False):
        wanted = Requirement(f"{name}>={fitting[0]}" if upwards else f"{name}<={fitting[-1]}")
        found = resolve(catalogue, [wanted, *keep], platform, lowest_first=upwards)
        when = uploaded(move.name, found.versions.get(move.name))
        if move.name in found.from_source and catalogue.project(move.name).wheels(fitting[-1]):
            continue  # what a release without a wheel requires is not known, so it only seems to fit
        if not upwards and when and own and kept and min(own, *kept) - when > _ANOTHER_AGE:
            continue
        if found.outcome == "resolved":
            # The first release of a series has all the faults that its later ones mend.
            series = ".".join(map(str, found.versions[move.name].release[:2]))
            if upwards and not any(f"{each}.".startswith(f"{series}.") for each in fitting):
                mended = resolve(catalogue, [Requirement(f"{name}=={series}.*"), *keep], platform)
                found = mended if mended.outcome == "resolved" else found
            return PinMove(move.name, found.versions[move.name], found)
    return None


def _assumed(catalogue: Catalogue, requirements: Sequence[Requirement], platform: Platform) -> Platform:
    """An unknown Python is taken to be a common one that the pinned releases have wheels for."""
    machine = platform.on(platform.os or ("macos" if platform.macos else "linux"))
    if machine.minor:
        return machine
    pins = [(each.name, version) for each in requirements if (version := pinned(each))]
    projects = catalogue.budget.each(lambda pin: (catalogue.project(pin[0]), pin[1]), pins)
    candidates = [replace(machine, python=python) for python in _LIKELY_PYTHONS]
    return max(candidates, key=lambda each: sum(bool(wheels.has_wheel(*pin, each)) for pin in projects))


def _reads_in_part(catalogue: Catalogue, name: str) -> bool:
    """Where the index serves neither metadata nor ranges, uv would download whole wheels."""
    project = catalogue.project(name)
    file = next((file for version in reversed(project.finals()) for file in project.wheels(version)), None)
    return not file or file.has_metadata or catalogue.client.serves_ranges(project, file, catalogue.budget)


def _cuda_wheels() -> set[str]:
    row = table("resolver")["cuda_wheels"]
    return {stem + suffix for stem in row["stems"] for suffix in row["suffixes"]}


def _known_stand_ins(
    catalogue: Catalogue, requirements: Sequence[Requirement], machine: Platform, installed: Mapping[str, Version]
) -> dict[StandIn, Reason]:
    stand_ins: dict[StandIn, Reason] = {
        StandIn(name, Version(version)): "pure"
        for name, versions in table("resolver")["source_only"].items()
        for version in versions
    }
    held = [each.name for each in requirements if each.name in installed]
    for name, project in zip(held, catalogue.budget.each(catalogue.project, held), strict=True):
        # A nightly, a vendor's build or one from source: it is there, whatever the index has.
        if not wheels.has_wheel(project, installed[name], machine):
            stand_ins[_like_its_wheels(catalogue, name, installed[name], machine)] = "installed"
    return stand_ins


def _stand_ins(catalogue: Catalogue, name: str, machine: Platform, installed: Version | None) -> dict[StandIn, Reason]:
    project = catalogue.project(name)
    without = [each for each in project.finals() if not wheels.has_wheel(project, each, machine)]
    sources = [each for each in without if project.releases[each].has_source]
    pure = bool(sources) and not project.platform_tags and _is_pure(catalogue, name, sources[-1])
    stand_ins: dict[StandIn, Reason] = {
        StandIn(name, each, project.releases[each].requires_python): "pure" if pure and each in sources else "lacking"
        for each in without
        if each != installed
    }
    if installed and not wheels.has_wheel(project, installed, machine):
        stand_ins[_like_its_wheels(catalogue, name, installed, machine)] = "installed"
    return stand_ins


def _like_its_wheels(catalogue: Catalogue, name: str, version: Version, machine: Platform) -> StandIn:
    try:
        return StandIn(name, version, requires=tuple(map(str, catalogue.requires(name, version, machine))))
    except RefusedError:
        return StandIn(name, version)


def _is_pure(catalogue: Catalogue, name: str, version: Version) -> bool:
    project = catalogue.project(name)
    if any(release.has_wheels for release in project.releases.values()):
        return True
    try:
        return not any(path.lower().endswith(_COMPILED) for path in catalogue.source_members(name, version).paths)
    except RefusedError:
        return False


def _resolution(
    catalogue: Catalogue,
    versions: dict[str, Version],
    stand_ins: Mapping[StandIn, Reason],
    requirements: Iterable[Requirement],
    machine: Platform,
) -> Resolution:
    used = {each.name: why for each, why in stand_ins.items() if versions.get(each.name) == each.version}
    # uv overlooks an upper limit on Python. pip does not.
    asked = [each.name for each in requirements if each.name in versions and used.get(each.name) != "installed"]
    for project in catalogue.budget.each(catalogue.project, asked):
        release = project.releases.get(versions[project.name])
        if release and not machine.admits(release.requires_python) and used.get(project.name) != "lacking":
            return Resolution("conflict", platform=machine)
    lacking, pure = (tuple(sorted(name for name in used if used[name] == why)) for why in ("lacking", "pure"))
    return Resolution("needs-build" if lacking else "resolved", versions, lacking, pure, machine)

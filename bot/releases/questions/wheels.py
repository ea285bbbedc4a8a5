"""Which releases can be installed where, from a project's page alone."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.releases.index.pages import ProjectFiles
from bot.releases.platforms import ANYWHERE, SYSTEMS, Platform, machines_of, numbers_of, suits_machine, suits_python

_OLDEST_MINOR = 6
# A wheel for every Python is credited with this one at most, unless the project has built for a later one.
_NEWEST_MINOR = 14


def has_wheel(project: ProjectFiles, version: Version, platform: Platform) -> bool | None:
    if version not in project.releases:
        return None
    wheels = [file for file in project.wheels(version) if platform.admits(file.requires_python)]
    tags = {tag for file in wheels for tag in file.tags}
    answers: set[bool | None] = set()
    for machine in _machines(project, platform):
        built = [tag for tag in tags if suits_machine(tag, machine)]
        fits = any(suits_python(tag, platform) for tag in built)
        answers.add(None if built and not fits and not platform.minor else fits)
    return answers.pop() if len(answers) == 1 else None


def _machines(project: ProjectFiles, platform: Platform) -> list[Platform]:
    """An unknown system may be any that the project builds for."""
    if platform.os:
        return [platform.on(platform.os)]
    systems = ("linux",) if platform.libc or platform.glibc else ("macos",) if platform.macos else SYSTEMS
    machines = [platform.on(system) for system in systems]
    return [each for each in machines if any(suits_machine(tag, each) for tag in project.platform_tags)] or machines


def installable(project: ProjectFiles, version: Version, platform: Platform) -> bool:
    """Nothing is known against it: it may have a wheel, or it has never had one for anybody."""
    release = project.releases[version]
    if not platform.admits(release.requires_python):
        return False
    return has_wheel(project, version, platform) is not False or not project.platform_tags


def nearest_with_wheel(
    project: ProjectFiles, version: Version | None, platform: Platform, within: SpecifierSet
) -> Version | None:
    offered = [each for each in _alike(project, version) if within.contains(each, prereleases=True)]

    def first(versions: Iterable[Version]) -> list[Version]:
        return next(([each] for each in versions if has_wheel(project, each, platform)), [])

    if version is None:
        return next(iter(first(reversed(offered))), None)
    later = first(each for each in offered if each >= version)
    earlier = first(each for each in reversed(offered) if each < version)
    return min(later + earlier, key=_distance_from(version, offered), default=None)


def _alike(project: ProjectFiles, origin: Version | None) -> list[Version]:
    """The final releases, less old ones in pure Python of a project that is compiled: most are placeholders."""

    def pure(version: Version) -> bool:
        return any(tag.platform == "any" for file in project.wheels(version) for tag in file.tags)

    finals = project.finals()
    origin = origin if origin in project.releases else max(finals, default=None)
    return [each for each in finals if not origin or each >= origin or pure(origin) or not pure(each)]


def _distance_from(origin: Version, versions: Sequence[Version]) -> Callable[[Version], tuple[bool, int, bool]]:
    """Within the major version first, then by the number of minor series crossed, then upwards."""

    def distance(other: Version) -> tuple[bool, int, bool]:
        low, high = sorted((origin, other))
        series = {(each.major, each.minor) for each in (low, high, *versions) if low <= each <= high}
        return other.major != origin.major, len(series), other < origin

    return distance


def pythons_with_wheel(project: ProjectFiles, version: Version | None, platform: Platform) -> list[str]:
    versions = [version] if version else _alike(project, None)[::-1]
    interpreters = {tag.interpreter for each in versions for file in project.wheels(each) for tag in file.tags}
    built = [int(name[3:]) for name in interpreters if re.fullmatch("cp3[0-9]{1,2}", name)]
    minors = [f"3.{minor}" for minor in range(_OLDEST_MINOR, max([_NEWEST_MINOR, *built]) + 1)]
    return [
        minor for minor in minors if any(has_wheel(project, each, replace(platform, python=minor)) for each in versions)
    ]


def platforms_with_wheel(project: ProjectFiles, version: Version | None) -> list[Platform]:
    versions = [version] if version else _alike(project, None)
    tags = {tag.platform for each in versions for file in project.wheels(each) for tag in file.tags}
    machines = [machine for tag in tags for machine in machines_of(tag)]
    oldest_last = sorted(machines, key=lambda machine: numbers_of(machine.glibc or machine.macos), reverse=True)
    kinds = {(str(machine.os), str(machine.arch), str(machine.libc)): machine for machine in oldest_last}
    return [ANYWHERE] * ("any" in tags) + [kinds[kind] for kind in sorted(kinds)]


def newest_before(project: ProjectFiles, when: datetime, platform: Platform, within: SpecifierSet) -> Version | None:
    for version in reversed(project.finals()):
        uploaded = project.releases[version].uploaded
        wanted = uploaded and uploaded <= when and within.contains(version, prereleases=True)
        if wanted and installable(project, version, platform):
            return version
    return None


def picked_by_pip(project: ProjectFiles, within: SpecifierSet, platform: Platform) -> Version | None:
    """The highest release that fits, as long as it has a wheel to read the metadata from."""
    readable = [version for version, release in project.releases.items() if release.has_wheels]
    fitting = list(within.filter(readable))
    finals = set(project.finals())
    usable = [each for each in fitting if each in finals and platform.admits(project.releases[each].requires_python)]
    return max(usable or fitting, default=None)


def newest_readable(project: ProjectFiles) -> Version | None:
    return picked_by_pip(project, SpecifierSet(), ANYWHERE)

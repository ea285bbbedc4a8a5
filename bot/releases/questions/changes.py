"""The release at which an API vanished or appeared, and the release of a dependent that copes with it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from packaging.version import Version

from bot.releases.answers import Boundary, Coping, ExpectedApi
from bot.releases.index.catalogue import Catalogue
from bot.releases.index.http import RefusedError
from bot.releases.platforms import ANYWHERE, Platform
from bot.releases.questions import dependents, wheels
from bot.releases.questions.sources import Presence, SourceReader


class ApiHistory:
    """One API across a project's releases."""

    def __init__(self, catalogue: Catalogue, name: str, api: ExpectedApi) -> None:
        self._catalogue, self._name, self._api = catalogue, name, api
        self._trail: set[str] | None = None
        self._known: dict[Version, Presence] = {}

    def presence(self, version: Version) -> Presence:
        if version not in self._known:
            self._known[version] = self._read(version, None)
        return self._known[version]

    def glance(self, version: Version) -> Presence:
        """Looks only where other releases have it, rather than behind each of scipy's star imports."""
        return self._read(version, self._trail) if version not in self._known else self._known[version]

    def _read(self, version: Version, only: set[str] | None) -> Presence:
        try:
            reader = SourceReader(self._catalogue.members(self._name, version), only)
        except RefusedError:
            return Presence.UNCLEAR
        presence = reader.presence(self._api)
        if presence == Presence.DEFINED:
            self._trail = reader.trail.union(self._trail or ())
        return presence


def boundary(
    catalogue: Catalogue, name: str, api: ExpectedApi, failing: Version | None, dependent: tuple[str, Version] | None
) -> Boundary | None:
    try:
        anchor = dependents.current_at(catalogue, name, *dependent, ANYWHERE) if dependent else None
    except RefusedError:
        anchor = None
    project = catalogue.project(name)
    versions = [version for version in project.finals() if project.releases[version].has_wheels]
    history = ApiHistory(catalogue, name, api)
    found = find_boundary(versions, history.presence, history.glance, failing, anchor)
    if found and found.vanished:
        # Any release without a wheel may be the first to lack it. One that cannot be read is taken to.
        way = [each for each in project.finals() if found.works <= each < found.fails] + [found.fails]
        first = bisect_left(way, True, 1, len(way) - 1, key=lambda each: not _source_has(catalogue, name, each, api))
        return Boundary(way[first - 1], way[first], found.basis)
    return found


def _source_has(catalogue: Catalogue, name: str, version: Version, api: ExpectedApi) -> bool:
    try:
        return SourceReader(catalogue.source_members(name, version)).presence(api) == Presence.DEFINED
    except RefusedError:
        return False


def find_boundary(
    versions: Sequence[Version],
    presence: Callable[[Version], Presence],
    glance: Callable[[Version], Presence],
    failing: Version | None,
    anchor: Version | None,
) -> Boundary | None:
    """`glance` is quicker and may miss the API. `anchor` probably has it. The newest stands in for `failing`."""
    if not versions:
        return None
    if failing is None and presence(versions[-1]) == Presence.DEFINED:
        return _appearance(versions, presence)
    failing = failing or versions[-1]
    versions = sorted({*versions, failing})
    lacking = presence(failing)
    if lacking == Presence.DEFINED:
        return None

    # Projects keep a removed name as a string, to say that it is gone. A release that defines it is the safer one.
    for least in (Presence.DEFINED, *[Presence.MENTIONED] * (lacking < Presence.MENTIONED)):
        if found := _search(versions, presence, glance, failing, anchor, least):
            return found
    return None


def _search(
    versions: Sequence[Version],
    presence: Callable[[Version], Presence],
    glance: Callable[[Version], Presence],
    failing: Version,
    anchor: Version | None,
    least: Presence,
) -> Boundary | None:
    def works(version: Version, look: Callable[[Version], Presence] = presence) -> bool:
        return look(version) >= least

    lacking = presence(failing)
    start = versions.index(failing)
    probes = [versions.index(anchor)] if anchor in versions else []
    probes += [len(versions) - 1, *_ever_further(start, 0), *_ever_further(start, len(versions) - 1)]
    for tried, probe in enumerate(probes):
        if works(versions[probe]):
            between = [each for each in probes[:tried] if min(start, probe) < each < max(start, probe)]
            start = min([start, *between], key=lambda each: abs(each - probe))
            way = versions[start : probe + 1] if probe > start else versions[probe : start + 1][::-1]
            first = len(way)
            while works(way[first - 1]):
                first = bisect_left(way, True, 1, first - 1, key=lambda version: works(version, glance))
            sure = way[first - 1] == failing or presence(way[first - 1]) != lacking or lacking != Presence.MENTIONED
            return Boundary(way[first], way[first - 1], "source" if sure else "estimate")
        if anchor and versions[probe] == anchor != failing and min(lacking, presence(anchor)) > Presence.ABSENT:
            return _by_date(versions, failing, anchor)
    unclear = anchor and anchor != failing and presence(anchor) > Presence.ABSENT
    return _by_date(versions, failing, anchor) if anchor and unclear else None


def _appearance(versions: Sequence[Version], presence: Callable[[Version], Presence]) -> Boundary | None:
    for probe in _ever_further(len(versions) - 1, 0):
        if presence(versions[probe]) <= Presence.UNCLEAR:
            first = bisect_left(versions, True, probe, key=lambda version: presence(version) > Presence.UNCLEAR)
            return Boundary(versions[first], versions[first - 1], "source")
    return None


def _ever_further(start: int, end: int) -> Iterator[int]:
    step = 1
    while step < abs(end - start):
        yield start + (step if end > start else -step)
        step *= 2
    if end != start:
        yield end


def _by_date(versions: Sequence[Version], failing: Version, anchor: Version) -> Boundary:
    if anchor > failing:
        return Boundary(anchor, max(each for each in versions if each < anchor), "estimate")
    series = anchor.release[:2]
    works = anchor if failing.release[:2] == series else max(each for each in versions if each.release[:2] == series)
    return Boundary(works, min(each for each in versions if each > works), "estimate")


def coping_release(
    catalogue: Catalogue,
    dependent: tuple[str, Version],
    culprit: tuple[str, Version],
    platform: Platform,
    use: tuple[str, ExpectedApi] | None,
) -> Coping | None:
    name, current = dependent
    project = catalogue.project(name)
    later = [each for each in project.finals() if each > current and wheels.installable(project, each, platform)]
    if not later:
        return None

    @cache
    def excludes(version: Version) -> bool:
        allowed = dependents.allowed_by(catalogue, culprit[0], name, version, platform)
        return not allowed.contains(culprit[1], prereleases=True)

    @cache
    def uses(version: Version) -> bool | None:
        try:
            return SourceReader(catalogue.members(name, version)).uses(*use) if use else None
        except RefusedError:
            return None

    seen_in_source = uses(current)
    changed = catalogue.project(culprit[0]).releases.get(culprit[1]) if catalogue.trusts(culprit[0]) else None

    def came_after(version: Version) -> bool:
        uploaded = project.releases[version].uploaded
        return bool(uploaded and changed and changed.uploaded and uploaded > changed.uploaded)

    def copes(version: Version) -> bool:
        return (uses(version) is False if seen_in_source else came_after(version)) or excludes(version)

    if not copes(later[-1]):
        return None
    # An earlier release may have mended this use, but cannot know what else the dependency has dropped since.
    recent = [each for each in later[:-1] if came_after(each)] + later[-1:]
    chosen = recent[bisect_left(recent, True, key=copes)]
    return Coping(chosen, "excludes" if excludes(chosen) else "dropped" if seen_in_source else "newer")

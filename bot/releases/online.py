"""`Published`, answered from a package index. This is the edge: input is checked here, and faults end here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, is_normalized_name
from packaging.version import Version

from bot.releases.answers import UNAVAILABLE, Boundary, Coping, ExpectedApi, PinMove, PublishedRelease, Resolution
from bot.releases.index.budget import OutageError
from bot.releases.index.catalogue import Catalogue
from bot.releases.index.http import RefusedError
from bot.releases.platforms import ANYWHERE, Platform
from bot.releases.published import AnyVersion
from bot.releases.questions import changes, dependents, resolving, wheels
from bot.releases.questions.sources import Presence, SourceReader, holds_module
from bot.releases.requirements import parse_requirement, parse_specifier, parse_version

P = ParamSpec("P")
T = TypeVar("T")


def _question(method: Callable[Concatenate["Online", P], T]) -> Callable[Concatenate["Online", P], T | None]:
    @wraps(method)
    def ask(self: "Online", /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return self._catalogue.budget.each(lambda _: method(self, *args, **kwargs), [None])[0]
        except OutageError:
            self.failed = True
        except (RefusedError, ValueError, RecursionError):  # the last two from a malformed link, header or file
            pass
        return None

    return ask


def _valid(parsed: T | None) -> T:
    if parsed is None:
        raise RefusedError("not a version or a requirement")
    return parsed


def _version(text: AnyVersion) -> Version:
    return _valid(parse_version(text))


def _optional(text: AnyVersion | None) -> Version | None:
    return None if text is None else _version(text)


def _pair(pair: tuple[str, AnyVersion]) -> tuple[str, Version]:
    return canonicalize_name(pair[0]), _version(pair[1])


def _parsed(texts: Iterable[str]) -> list[Requirement]:
    return list(filter(None, map(parse_requirement, texts)))


class Online:
    def __init__(self, catalogue: Catalogue) -> None:
        self.failed = False
        self._catalogue = catalogue

    def is_trusted(self, name: str, roots: Sequence[str] = (), platform: Platform = ANYWHERE) -> bool:
        if roots and not self._catalogue.trusts(name):
            self._read_extras(roots, platform)
        if roots and not self._catalogue.trusts(name):
            self.pulled_in_by(name, roots, platform)
        return self._catalogue.trusts(name)

    @_question
    def _read_extras(self, roots: Sequence[str], platform: Platform) -> None:
        catalogue = self._catalogue
        catalogue.budget.each(lambda root: dependents.required_by(catalogue, root, platform, True), _parsed(roots))

    @_question
    def releases(self, name: str) -> Sequence[PublishedRelease]:
        return tuple(self._catalogue.project(name).releases.values())

    @_question
    def release(self, name: str, version: AnyVersion) -> PublishedRelease | None:
        return self._catalogue.project(name).releases.get(_version(version))

    @_question
    def has_wheel(self, name: str, version: AnyVersion, platform: Platform) -> bool | None:
        return wheels.has_wheel(self._catalogue.project(name), _version(version), platform)

    @_question
    def nearest_with_wheel(
        self, name: str, version: AnyVersion | None, platform: Platform, within: str = ""
    ) -> Version | None:
        allowed = _valid(parse_specifier(within))
        return wheels.nearest_with_wheel(self._catalogue.project(name), _optional(version), platform, allowed)

    @_question
    def pythons_with_wheel(self, name: str, version: AnyVersion | None, platform: Platform) -> Sequence[str] | None:
        project, wanted = self._catalogue.project(name), _optional(version)
        return wheels.pythons_with_wheel(project, wanted, platform) if project.lists(wanted) else None

    @_question
    def platforms_with_wheel(self, name: str, version: AnyVersion | None = None) -> Sequence[Platform] | None:
        project, wanted = self._catalogue.project(name), _optional(version)
        return wheels.platforms_with_wheel(project, wanted) if project.lists(wanted) else None

    @_question
    def requires(
        self, name: str, version: AnyVersion, platform: Platform, extras: Iterable[str] | None = ()
    ) -> Sequence[Requirement]:
        return self._catalogue.requires(name, _version(version), platform, extras)

    @_question
    def pulled_in_by(self, culprit: str, roots: Sequence[str], platform: Platform) -> Sequence[Requirement] | None:
        return dependents.chain_to(self._catalogue, canonicalize_name(culprit), _parsed(roots), platform)

    @_question
    def newest_before(
        self, name: str, when: datetime, platform: Platform = ANYWHERE, within: str = ""
    ) -> Version | None:
        when = when.replace(tzinfo=when.tzinfo or UTC)
        return wheels.newest_before(self._catalogue.project(name), when, platform, _valid(parse_specifier(within)))

    @_question
    def current_at(self, name: str, dependent: str, version: AnyVersion, platform: Platform) -> Version | None:
        return dependents.current_at(self._catalogue, canonicalize_name(name), dependent, _version(version), platform)

    @_question
    def provides(self, name: str, version: AnyVersion, api: ExpectedApi) -> bool | None:
        presence = changes.ApiHistory(self._catalogue, name, api).presence(_version(version))
        return {Presence.DEFINED: True, Presence.ABSENT: False}.get(presence)

    @_question
    def mentions(self, name: str, version: AnyVersion, module: str, word: str) -> bool | None:
        return SourceReader(self._catalogue.members(name, _version(version))).mentions(module, word)

    @_question
    def boundary(
        self, name: str, api: ExpectedApi, failing: AnyVersion | None, dependent: tuple[str, AnyVersion] | None = None
    ) -> Boundary | None:
        dated = _pair(dependent) if dependent and parse_version(dependent[1]) else None
        return changes.boundary(self._catalogue, canonicalize_name(name), api, _optional(failing), dated)

    @_question
    def coping_release(
        self,
        dependent: tuple[str, AnyVersion],
        culprit: tuple[str, AnyVersion],
        platform: Platform,
        api: ExpectedApi | None = None,
        used_in: str | None = None,
    ) -> Coping | None:
        use = (used_in, api) if used_in and api else None
        return changes.coping_release(self._catalogue, _pair(dependent), _pair(culprit), platform, use)

    @_question
    def owners(self, module: str, candidates: Mapping[str, AnyVersion | None]) -> Sequence[str] | None:
        def owns(name: str) -> bool | None:
            try:
                version = _optional(candidates[name]) or wheels.newest_readable(self._catalogue.project(name))
                return holds_module(self._catalogue.members(name, _valid(version)), module)
            except RefusedError:
                return None

        answers = dict(zip(candidates, self._catalogue.budget.each(owns, candidates), strict=True))
        return None if set(answers.values()) <= {None} else [canonicalize_name(n) for n in answers if answers[n]]

    def resolve(
        self,
        requirements: Sequence[str],
        platform: Platform,
        constraints: Sequence[str] = (),
        installed: Mapping[str, str] | None = None,
    ) -> Resolution:
        return self._resolve(requirements, platform, constraints, installed or {}) or UNAVAILABLE

    @_question
    def _resolve(
        self, requirements: Sequence[str], platform: Platform, constraints: Sequence[str], installed: Mapping[str, str]
    ) -> Resolution:
        wanted, limits = ([_valid(parse_requirement(each)) for each in texts] for texts in (requirements, constraints))
        versions = {str(canonicalize_name(name)): parse_version(version) for name, version in installed.items()}
        present = {name: version for name, version in versions.items() if version and is_normalized_name(name)}
        return resolving.resolve(self._catalogue, wanted, platform, limits, present)

    @_question
    def move_pin(self, move: str, keep: Sequence[str], platform: Platform) -> PinMove | None:
        moved, *kept = (_valid(parse_requirement(each)) for each in (move, *keep))
        return resolving.move_pin(self._catalogue, moved, kept, platform)

"""Bring a package and its dependency back into step."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TYPE_CHECKING

from bot.fixes.actions import Install
from bot.fixes.fit import newest_wheel, platform_of
from bot.fixes.goals.base import Goal, Offers, expression, noted, reasoned, words
from bot.fixes.goals.requiring import Reinstall, Require, upgrading
from bot.fixes.goals.stepping_back import stepping_back
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import Project, asked_for, identify
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, minor_numbers, numbers
from bot.releases.specs import admits, pinned_version
from bot.setup.model import Setup

if TYPE_CHECKING:
    from bot.releases.answers import Boundary, Coping, ExpectedApi

# Their newest release is more often the trouble than the cure.
_WIDELY_PINNED = ("numpy", "protobuf", "setuptools")
_WELL_BEFORE = timedelta(days=180)
_ABANDONED = timedelta(days=3 * 365)
_COMMON_PYTHON = (3, 13)  # a release without a wheel for it needs a word about the Python


@dataclass(frozen=True)
class Agree(Goal):
    key = "agree"
    adds_up = True

    module: str | None = expression("traceback.wanted_module or culprit")
    """The dependency, or its module that lacks something."""
    member: str | None = expression("traceback.wanted_name")
    parameter: str | None = expression()
    dependent: str | None = expression("traceback.asker")
    used_in: str | None = expression(
        "(traceback.frames | selectattr('package', 'eq', traceback.asker) | list | last).file"
    )
    """The dependent's file that asked."""
    known: tuple[str, ...] = words()
    """Requirements that are known to cure it."""
    last_python: str | None = expression()

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        dependency, dependent = identify(self.module, setup, releases), identify(self.dependent, setup, releases)
        if dependency and dependent and dependency.name == dependent.name:
            dependency = None
        known = Require(self.known, last_python=self.last_python).offers(setup, releases) if self.known else iter(())
        if dependent and dependency and any(">" in each for each in self.known):
            known = _with_the_other_way(known, dependency, dependent)
        if dependent and dependency and any("<" in each for each in self.known):
            known = _with_its_risk(known, dependency, dependent, setup)
        if dependency and releases.online:
            yield from self._by_what_is_installed(dependency, dependent, setup, releases)
            yield from self._by_their_history(dependency, dependent, known, setup, releases)
        yield from known
        if dependency and dependency.name == "torch":
            yield Impossible("the report does not show whether torch is too old or too new for it")
        elif dependency and self._is_too_old(dependency, dependent, releases):
            yield from Require((dependency.name,), newest=True).offers(setup, releases)
        elif dependent and self._its_newest_asks_too(dependent, dependency, setup, releases):
            yield Impossible(f"the newest {dependent.name} asks for the same")
        elif dependent and not _is_newest(dependent, setup, releases):
            moves = (
                dependency and dependency.certain and not dependency.profile and dependency.name not in _WIDELY_PINNED
            )
            moves = moves and dependency and not _is_newest(dependency, setup, releases)
            yield from upgrading(dependent, setup, releases, dependency if moves else None)
        elif dependent:
            yield from stepping_back(dependent, dependent.version, False, setup, releases)
        yield Impossible("no pair of releases is known to go together")

    def _by_what_is_installed(
        self, dependency: Project, dependent: Project | None, setup: Setup, releases: Releases
    ) -> Offers:
        """Faults that need no search through other releases."""
        if dependent:
            yield from _as_declared(dependent, dependency, setup, releases)
        if (
            dependency.version
            and (release := releases.published.release(dependency.name, dependency.release))
            and release.yanked
        ):
            yield from stepping_back(dependency, dependency.release, False, setup, releases)
        if dependency.version and self._is_damaged(dependency, dependency.release, releases):
            yield from Reinstall(dependency.name).offers(setup, releases)
        if part := self._part_that_has_it(dependency, setup, releases):
            lead = f"`{dependency.name}` keeps that in `{part}`, which is missing. Install it with all its parts"
            yield Proposal("all of its parts", lead, (Install((dependency.pinned,), "restore"),))

    def _by_their_history(
        self, dependency: Project, dependent: Project | None, known: Offers, setup: Setup, releases: Releases
    ) -> Offers:
        coping = self._coping(dependency, dependent, setup, releases) if dependent else None
        upgrade = to_coping_release(dependent, dependency, coping, setup) if dependent and coping else None
        # The reporter's own code may not outlive a leap. The probe shows whether a hold leaves anything else broken.
        leap = coping.version.major - numbers(dependent.release)[0] if dependent and coping else 0
        is_far = leap > (0 if setup.complete else 1)
        if upgrade and upgrade.proven and not is_far:
            yield upgrade
        yield from known
        boundary = self._boundary(dependency, dependent, releases)
        if dependent and boundary and boundary.vanished and _was_left_behind(dependent, dependency, setup):
            yield from upgrading(dependent, setup, releases)
        if boundary and boundary.basis == "source":
            held = self._hold(dependency, boundary, setup, releases)
            yield from _with_its_risk(held, dependency, dependent, setup) if dependent and boundary.vanished else held
        if upgrade and upgrade.proven and is_far:
            yield upgrade
        if not boundary and not dependency.version:
            newest = newest_wheel(dependency.name, setup, releases)
            if newest and self._is_damaged(dependency, str(newest), releases):
                yield from Reinstall(dependency.name).offers(setup, releases)
        # A later dependent is no cure for a dependency that is too old.
        is_unread_torch = dependency.name == "torch" and not (boundary and boundary.basis == "source")
        if upgrade and not (upgrade.proven or is_unread_torch or self._is_too_old(dependency, dependent, releases)):
            yield upgrade
        if boundary and boundary.basis == "estimate":
            # The dependent was written for the newest series, so a release that is not stated is an older one.
            is_behind = not dependency.version and boundary.works.release[:2] == boundary.fails.release[:2]
            if not is_behind:
                yield from self._hold(dependency, boundary, setup, releases)
            elif dependency.certain and not dependency.profile and dependency.name != "torch":
                yield from Require((dependency.name,), newest=True).offers(setup, releases)

    @property
    def _api(self) -> "ExpectedApi":
        from bot.releases.answers import ExpectedApi

        return ExpectedApi(*(bare(part) if part else None for part in (self.module, self.member, self.parameter)))  # type: ignore[arg-type]

    def _is_too_old(self, dependency: Project, dependent: Project | None, releases: Releases) -> bool:
        boundary = self._boundary(dependency, dependent, releases) if releases.online and dependency.certain else None
        if boundary and boundary.basis == "source":
            return not boundary.vanished
        # By far the older of the two, it cannot have dropped what the dependent was written for.
        may_move = dependency.certain and not dependency.profile
        return bool(may_move and dependent and _is_older(dependency, dependent, _WELL_BEFORE, releases))

    def _its_newest_asks_too(
        self, dependent: Project, dependency: Project | None, setup: Setup, releases: Releases
    ) -> bool:
        """Then no upgrade helps, unless it is the dependency that is too old."""
        index, used_in = releases.published, module_in(self.used_in)
        if not dependency or not used_in or not self.member or self.member.startswith("__") or dependent.version:
            return False
        own, other = (newest_wheel(each.name, setup, releases) for each in (dependent, dependency))
        if not own or not other or not index.mentions(dependent.name, own, used_in, bare(self.member)):
            return False
        # In a project that is kept up, the word may well stand in code that has been mended.
        pair = replace(dependent, version=str(own)), replace(dependency, version=str(other))
        return _is_older(*pair, _ABANDONED, releases)

    def _part_that_has_it(self, dependency: Project, setup: Setup, releases: Releases) -> str | None:
        """A module that left a project's own wheel may have moved to a distribution that the project pins."""
        if self.member or self.parameter or "." not in (self.module or ""):
            return None
        index, version = releases.published, dependency.release or newest_wheel(dependency.name, setup, releases)
        needs = index.requires(dependency.name, version, platform_of(setup)) if version else None
        parts = {need.name: str(version) for need in needs or () if pinned_version(str(need)) == str(version)}
        return next(iter(index.owners(bare(self.module or ""), parts) or ()), None) if parts else None

    def _is_damaged(self, dependency: Project, version: str, releases: Releases) -> bool:
        """The published release has the module that the installed one lacks."""
        is_a_part = not self.member and not self.parameter and "." in (self.module or "")
        return is_a_part and bool(releases.published.provides(dependency.name, version, self._api))

    def _coping(self, dependency: Project, dependent: Project, setup: Setup, releases: Releases) -> "Coping | None":
        index, platform = releases.published, platform_of(setup)
        if not dependent.version or dependent.is_tied_to_torch:
            return None
        # What nothing held back is the newest that installs.
        failing = dependency.release if dependency.version else newest_wheel(dependency.name, setup, releases)
        if not failing:
            return None
        return index.coping_release(
            (dependent.name, dependent.release),
            (dependency.name, failing),
            platform,
            self._api,
            module_in(self.used_in),
        )

    def _boundary(self, dependency: Project, dependent: Project | None, releases: Releases) -> "Boundary | None":
        asker = (dependent.name, dependent.release) if dependent and dependent.version else None
        failing = dependency.release if dependency.version else None
        return releases.published.boundary(dependency.name, self._api, failing, asker)

    def _hold(self, dependency: Project, boundary: "Boundary", setup: Setup, releases: Releases) -> Offers:
        name = dependency.name
        if boundary.basis == "estimate":
            why = f"`{name}` {boundary.works} is from the time of the package that uses it"
        elif boundary.vanished:
            why = f"`{name}` had it until {boundary.works}"
        else:
            why = f"`{name}` has it from {boundary.works} on"
        if not dependency.certain:
            yield Impossible(f"the report does not say which distribution provides {dependency.module}")
            return
        # A name can also have been gone for a while. The newest release is known to have it.
        newest = not boundary.vanished and not dependency.version and name != "torch" and not dependency.profile
        pythons = releases.published.pythons_with_wheel(name, boundary.works, platform_of(setup))
        last = pythons[-1] if pythons and boundary.vanished and minor_numbers(pythons[-1]) < _COMMON_PYTHON else None
        wanted = Require((name + boundary.specifier,), newest, last_python=last)
        yield from reasoned(wanted.offers(setup, releases), why, proven=boundary.basis == "source")


def _with_the_other_way(offers: Offers, dependency: Project, dependent: Project) -> Offers:
    """A dependency that is too old may be held there by a project whose pins the report does not show."""
    note = f"If your project pins `{dependency.name}`, keep that and install an older `{dependent.name}` instead."
    return noted(offers, note)


def _with_its_risk(offers: Offers, dependency: Project, dependent: Project, setup: Setup) -> Offers:
    """Only the probe shows all else that needs the dependency."""
    if setup.complete or dependent.version:
        return offers
    note = f"That breaks any package that needs a newer `{dependency.name}`. In that case, upgrade `{dependent.name}`."
    return noted(offers, note)


def module_in(file: str | None) -> str | None:
    """`flask.app` for an installed flask/app.py."""
    path = bare(file or "").replace("\\", "/").rpartition("-packages/")[2]
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") or None


def _as_declared(dependent: Project, dependency: Project, setup: Setup, releases: Releases) -> Offers:
    """What the metadata of the installed one requires, where the other is known to be outside that."""
    for asker, asked in ((dependent, dependency), (dependency, dependent)):
        needs = releases.published.requires(asker.name, asker.release, platform_of(setup)) if asker.version else None
        for need in needs or ():
            if need.name == canonical(asked.name) and admits(str(need), asked.version) is False:
                why = f"`{asker.name}` {asker.version} does not accept `{asked.name}` {asked.version}"
                yield from reasoned(Require((str(need),)).offers(setup, releases), why)


def to_coping_release(dependent: Project, dependency: Project, coping: "Coping", setup: Setup) -> Proposal:
    how = {
        "dropped": f"no longer needs that in {coping.version}",
        "excludes": f"asks for a `{dependency.name}` that works in {coping.version}",
        "newer": f"has had releases since that change in `{dependency.name}`",
    }[coping.how]
    # conda-forge may lack that very release for this Python, and conda takes the newest that it has.
    bound = f">{dependent.release}" if setup.interpreter.manager == "conda" else f">={coping.version}"
    install = Install((dependent.name + bound,))
    lead = f"`{dependent.name}` {how}. Upgrade it"
    return Proposal("a dependent that copes", lead, (install,), clears_the_way=True, proven=coping.how != "newer")


def _was_left_behind(dependent: Project, dependency: Project, setup: Setup) -> bool:
    """The reporter has just chosen that release of the dependency, and of it alone."""
    chosen = asked_for(dependency.name, setup)
    is_chosen = chosen and pinned_version(chosen) == dependency.version and not setup.installing
    return bool(is_chosen and not dependent.version and not asked_for(dependent.name, setup))


def _is_older(one: Project, another: Project, by: timedelta, releases: Releases) -> bool:
    if not one.release or not another.release:
        return False
    own, other = (releases.published.release(each.name, each.release) for each in (one, another))
    return bool(own and other and own.uploaded and other.uploaded and other.uploaded - own.uploaded > by)


def _is_newest(project: Project, setup: Setup, releases: Releases) -> bool:
    if not project.version or not releases.published.release(project.name, project.release):
        return False
    return releases.published.nearest_with_wheel(project.name, None, platform_of(setup), f">{project.release}") is None

"""Instead of a source build, or of a request that nothing matches: a release that has a wheel."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bot.fixes.actions import LimitBuild
from bot.fixes.effects import COMPANIONS
from bot.fixes.fit import less_usual, platform_of
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.isolation import prebuilt
from bot.fixes.goals.python import OLDEST_IN_USE, using_python
from bot.fixes.model import NO_INDEX, Impossible, NeedsFact, Proposal
from bot.fixes.names import amending, asked_for, identify, knowing_asked, may_name, vetted
from bot.fixes.numpy_one import with_their_numpy
from bot.fixes.wording import platform_words
from bot.found import bare, found
from bot.releases import trusted
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, minor_numbers, numbers, parse
from bot.releases.specs import extras_of, pinned_version, project_of, read_requirement
from bot.setup.model import Setup

if TYPE_CHECKING:
    from packaging.version import Version


@dataclass(frozen=True)
class UseWheel(Goal):
    key = "use_wheel"
    adds_up = True

    name: str | None = expression("build.package or culprit", required=True)
    version: str | None = expression("build.version")
    requirement: str | None = expression("build.requirement")
    """As the installer was asked for it."""
    required_by: Sequence[str] | None = expression("build.required_by")
    """The nearest first; the last is what the reporter asked for."""
    asked: str | None = expression("build.asked")
    for_build_of: str | None = expression("build.for_build_of")
    from_index: bool | None = expression("build.from_index")
    python: str | None = expression()
    """The one that the installer says it chooses for, which need not be the one that runs."""
    offered: str | None = expression()
    """The releases that the installer lists as those that it can take."""
    confirmed: bool | None = expression()
    """Only where the index confirms a wheel. Otherwise the installer is told to look for one."""

    def knowing(self, setup: Setup) -> Setup:
        """What the installer says that the reporter asked for, where their command is not shown."""
        if self.python and minor_numbers(self.python) != minor_numbers(setup.interpreter.version):
            setup = replace(setup, interpreter=replace(setup.interpreter, version=self.python))
        request, asked = setup.request, self.asked or (None if self.required_by else self.requirement)
        if not asked and not self.required_by and (request.file or self.offered) and self.name and self._failing:
            asked = found(f"{self.name}=={self._failing}")  # a release that is not the newest was pinned
        return knowing_asked(asked, setup)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        name = canonical(bare(self.name or ""))
        profile = releases.packages.by_name(name)
        if self.from_index is False or name in ("torch", *COMPANIONS):
            yield Impossible("the default index does not decide which build of it fits")
            return
        if profile and profile.rebuild and not profile.application and not self.offered:
            if project := identify(name, setup, releases):
                yield from prebuilt(project, setup, releases)
            if profile.uses_torch and not setup.torch.version and not self.confirmed:
                yield NeedsFact("torch")
            yield Impossible("no prebuilt release of it is known for this set-up")
            return
        setup = replace(setup, in_use=(*setup.in_use, *(self.required_by or ())))
        if not setup.interpreter.version and (python := self._python_by_the_list(name, setup, releases)):
            setup = replace(setup, interpreter=replace(setup.interpreter, version=python))
        if may_name(name, setup, releases) and releases.published.releases(name):
            yield from self._on_each_machine(name, setup, releases)
            if self._may_find_a_wheel(name, setup, releases):
                yield self._in_general(name, setup, releases)
        elif self.confirmed:
            yield Impossible(f"{NO_INDEX} whether a release has a wheel")
        else:
            yield self._in_general(name, setup, releases)
        yield from self._from_the_list(name, setup, releases)

    @property
    def _listed(self) -> list[str]:
        return [each for each in bare(self.offered or "").replace(",", " ").split() if re.fullmatch(r"[\d.]+", each)]

    def _python_by_the_list(self, name: str, setup: Setup, releases: Releases) -> str | None:
        """The one Python that can take the first and the last release on the installer's list, and not the request."""
        if not self._listed or not self._failing or not may_name(name, setup, releases):
            return None
        index, platform = releases.published, platform_of(setup)
        taken = set(index.pythons_with_wheel(name, self._listed[-1], platform) or ())
        taken -= set(index.pythons_with_wheel(name, self._failing, platform) or ())
        if numbers(self._listed[0]) > numbers(self._failing):
            taken &= set(index.pythons_with_wheel(name, self._listed[0], platform) or ())
        return taken.pop() if len(taken) == 1 else None

    def _from_the_list(self, name: str, setup: Setup, releases: Releases) -> Offers:
        """The installer knows the platform better than the report tells it."""
        wanted = numbers(self._failing)
        if not wanted or not self._listed or self.required_by or not may_name(name, setup, releases):
            return
        nearest = next((each for each in self._listed if numbers(each) > wanted), self._listed[-1])
        lead = f"Take {nearest}, the nearest of the releases that the installer lists for your Python and system"
        amend = amending([_with_its_extras(name, f"=={nearest}", setup)], setup, releases)
        yield Proposal("the nearest on the installer's list", lead, (amend,))

    def _may_find_a_wheel(self, name: str, setup: Setup, releases: Releases) -> bool:
        """Whether the installer, which knows the platform, may find what the index cannot be asked for."""
        pythons = releases.published.pythons_with_wheel(name, None, platform_of(setup))
        if pythons is not None and all(minor_numbers(python) < OLDEST_IN_USE for python in pythons):
            return False
        if (self.from_index or (self.required_by and self._failing)) and not setup.interpreter.version:
            # A project that publishes wheels for this system lacks one for that Python, most likely.
            return bool(pythons)
        return not self.confirmed and not (setup.interpreter.version and setup.machine.os and setup.machine.arch)

    def _on_each_machine(self, name: str, setup: Setup, releases: Releases) -> Offers:
        """Where the index has a wheel that the installer did not take, the machine is not the usual one."""
        yield from self._from_the_index(name, setup, releases)
        index, version = releases.published, self._failing
        if not version or not index.has_wheel(name, version, platform_of(setup)):
            return
        if not self.confirmed and not pinned_version(self.requirement or ""):
            yield self._in_general(name, setup, releases)
        for machine, assumed in less_usual(setup.machine):
            other = replace(setup, machine=machine)
            if index.has_wheel(name, version, platform_of(other)) is False:
                for offer in self._from_the_index(name, other, releases):
                    if isinstance(offer, Proposal):
                        yield replace(offer, assumes=(assumed,))

    @property
    def _failing(self) -> str | None:
        stated = parse(self.version or pinned_version(self.requirement or ""))
        return stated.public if stated else None

    def _from_the_index(self, name: str, setup: Setup, releases: Releases) -> Offers:
        index, platform = releases.published, platform_of(setup)
        version = self._failing
        release = index.release(name, version) if version else None
        limits = read_requirement(self.requirement or "")
        bounds = str(limits.specifier) if limits else ""
        # With no version named, a build was of the newest release, while a search that failed had all to choose from.
        sought = None if version or self.from_index else index.nearest_with_wheel(name, None, platform, bounds)
        if sought or (release and not release.yanked and index.has_wheel(name, release.version, platform)):
            yield Impossible(f"{name} {sought or version} has a wheel for this platform")
            return
        lack = "was withdrawn" if release and release.yanked else f"has no wheel for {platform_words(setup)}"
        why = f"`{name}` {version} {lack}. " if version else ""
        python = _nearest_python(index.pythons_with_wheel(name, version, platform), setup)
        # A release older than one that predates this Python has a wheel only by being much older, and pure Python.
        is_outdated = version and python and minor_numbers(python) < minor_numbers(platform.python)
        later = f">{version}" if is_outdated else ""
        within = ",".join(filter(None, (bounds if self.required_by or self.for_build_of else "", later)))
        allowed = index.nearest_with_wheel(name, version, platform, within)
        nearest = allowed or index.nearest_with_wheel(name, version, platform, later)
        keeping = (f"To keep {version}, use Python {python}.",) if version and python and not self.required_by else ()
        if allowed and not self.for_build_of:
            for specifier in _specifiers(allowed, version):
                requirement = _with_its_extras(name, specifier, setup)
                lead = f"{why}{allowed} is the nearest release with a wheel{'' if why else ' for your platform'}"
                yield replace(_amended("the nearest wheel", lead, [requirement], setup, releases), notes=keeping)
        if platform.python and (root := self._root(setup, releases)):
            yield from self._by_moving(root, name, nearest, why, setup, releases)
        if allowed and self.for_build_of:
            lead = f"{why}It is needed only to build {self.for_build_of}, so have that build use {allowed}"
            yield Proposal("a wheel for the build", lead, (LimitBuild((f"{name}=={allowed}",)),))
        # Where the next remedy can mend the build, a Python that is out of support is the worse cure.
        if python and not (self.confirmed and self.from_index and minor_numbers(python) < OLDEST_IN_USE):
            yield using_python(python, setup, why or f"`{name}` has no wheel for {platform_words(setup)}. ")
        yield Impossible(f"no release of {name} that would do has a wheel for {platform_words(setup)}")

    def _root(self, setup: Setup, releases: Releases) -> str | None:
        """The reporter's own requirement that brought the culprit in."""
        if not self.required_by:
            return None
        top = self.required_by[-1]
        return vetted(asked_for(bare(top), setup) or found(top), setup, releases)

    @staticmethod
    def _by_moving(
        root: str, name: str, nearest: "Version | None", why: str, setup: Setup, releases: Releases
    ) -> Offers:
        parsed, platform = read_requirement(root), platform_of(setup)
        if not parsed:
            return
        resolution = None if pinned_version(root) else releases.resolve([root], platform)
        if not resolution or resolution.outcome != "resolved":
            moved = releases.published.move_pin(root, [name] if nearest else [], platform)
            resolution = moved.resolution if moved else None
        # What a release without a wheel requires is not known, so it only seems to resolve.
        if (
            resolution
            and parsed.name not in resolution.from_source
            and (version := resolution.versions.get(parsed.name))
        ):
            extras = extras_of(parsed)
            lead = f"{why}`{parsed.name}` brings it in, and its release {version} installs from wheels alone"
            yield _amended(
                "another release of what was asked for", lead, [f"{parsed.name}{extras}=={version}"], setup, releases
            )

    def _in_general(self, name: str, setup: Setup, releases: Releases) -> Proposal:
        """Without the index: lift the pin, and let the installer pass over releases that it would have to compile."""
        own = bare(self.required_by[-1]) if self.required_by else name
        asked, compiled = asked_for(own, setup), name if may_name(name, setup, releases) else None
        lead = "Let the installer choose a release that has a wheel, so that nothing is compiled"
        if not asked or not (pin := pinned_version(asked)):
            amend = replace(amending((), setup, releases), wheels="first", compiled=compiled)
            return Proposal("any wheel", lead, (amend,))
        if not (own_pin := vetted(asked, setup, releases)):
            return Proposal("any later wheel", f"Change `==` to `>=` in {asked}, so that a wheel can be chosen")
        amend = replace(amending([own_pin.replace(f"=={pin}", f">={pin}")], setup, releases), compiled=compiled)
        return Proposal("any later wheel", lead, (replace(amend, wheels="only" if amend.others == () else "first"),))


def _with_its_extras(name: str, specifier: str, setup: Setup) -> str:
    asked = read_requirement(asked_for(name, setup) or "")
    return name + (extras_of(asked) if asked else "") + specifier


def _specifiers(nearest: "Version", failing: str | None) -> list[str]:
    """Upwards, later fixes of the same series may come too. Downwards, later releases are the trouble."""
    exact, before = f"=={nearest}", parse(failing)
    if not before or nearest.release <= before.numbers:
        return [exact]
    ceiling = f"{nearest.major + 1}" if nearest.major else f"0.{nearest.minor + 1}"
    return [f">={nearest},<{ceiling}", exact]


def _amended(strategy: str, lead: str, requirements: Sequence[str], setup: Setup, releases: Releases) -> Proposal:
    requirements = with_their_numpy(requirements, setup, releases)
    amend = amending(requirements, setup, releases)
    resolution = releases.resolve([*requirements, *(amend.others or ())], platform_of(setup))
    # Left to itself, the installer would go on to the next dependency whose newest release has no wheel.
    if len(resolution.versions) > len(requirements):
        if amend.others is not None and not resolution.from_source:
            amend = replace(amend, wheels="only")
        elif setup.interpreter.manager == "pip":
            amend = replace(amend, wheels="first")
    module = trusted.module_of(project_of(requirements[0]))
    return Proposal(strategy, lead, (amend,), check=module and f"import {module}")


def _nearest_python(pythons: Sequence[str] | None, setup: Setup) -> str | None:
    now = minor_numbers(setup.interpreter.version)
    others = [
        python for python in pythons or () if now and minor_numbers(python) != now and minor_numbers(python) >= (3, 8)
    ]
    return min(others, key=lambda python: abs(minor_numbers(python)[1] - now[1]), default=None)

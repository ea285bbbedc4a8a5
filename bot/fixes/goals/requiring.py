"""Have a release that meets a requirement, the right one of several namesakes, or the same files afresh."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.fixes.actions import Action, Install, NewEnvironment, Uninstall
from bot.fixes.contemporaries import with_their_contemporaries
from bot.fixes.effects import COMPANIONS
from bot.fixes.fit import platform_of, target_of
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression, words
from bot.fixes.goals.torch import TorchForMachine, torch_bounds_for
from bot.fixes.model import Impossible, NeedsFact, Proposal
from bot.fixes.names import Project, amending, asked_for, identify, knowing_asked, may_name, roots, vetted
from bot.fixes.numpy_one import with_their_numpy
from bot.fixes.wording import listed
from bot.found import bare
from bot.releases import trusted
from bot.releases.catalogue import Releases
from bot.releases.compat import pairing
from bot.releases.compat.versions import canonical, minor_numbers, parse
from bot.releases.specs import admits, is_bounded, pinned_version, project_of, read_requirement
from bot.setup.model import Setup


@dataclass(frozen=True)
class Require(Goal):
    key = "require"
    adds_up = True

    requirements: tuple[str, ...] = words()
    newest: bool | None = expression()
    """The newest release that meets them."""
    dependent: str | None = expression()
    """The package that needs them. Where they cannot be had, its newest release may do without."""
    last_python: str | None = expression()
    """The newest Python that such a release has wheels for."""
    for_build: bool | None = expression()
    """They are tools of the install, which a project does not record."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        wanted = tuple(found for each in self.requirements if (found := vetted(each, setup, releases)))
        if not wanted or len(wanted) < len(self.requirements):
            yield Impossible("the report names a package that is not a trusted one")
            return
        python = minor_numbers(setup.interpreter.version)
        too_new = bool(self.last_python and python and python > minor_numbers(self.last_python))
        if too_new:
            yield Impossible(f"{listed(wanted)} has no wheel for this Python")
        else:
            yield from self._directly(wanted, setup, releases)
        if dependent := identify(self.dependent, setup, releases):
            yield from upgrading(dependent, setup, releases)
        if too_new:
            lead = f"{listed(wanted)} needs Python {self.last_python} or older, so make an environment with that"
            rest = ("Then install the rest of your packages there.",)
            yield Proposal("an older Python", lead, (NewEnvironment(self.last_python), Install(wanted)), rest)

    def _directly(self, wanted: tuple[str, ...], setup: Setup, releases: Releases) -> Offers:
        name, requirement = project_of(wanted[0]), read_requirement(wanted[0])
        if name in ("torch", *COMPANIONS) and requirement and requirement.specifier:
            yield from _of_torch(name, wanted[0], setup, releases)
            return
        profile = releases.packages.by_name(name)
        compiles = bool(profile and profile.uses_torch and profile.rebuild and profile.rebuild.requirement)
        pin = profile.wheel_for(target_of(setup)) if profile and profile.uses_torch else None
        if pin and admits(wanted[0], pinned_version(pin.requirements[0])):
            yield Proposal("a prebuilt wheel", f"Install the {name} build for your torch", (Install.of_pin(pin),))
        elif profile and profile.pins_torch and not profile.application:
            yield Impossible(f"that release of {name} would replace torch")
            return
        changes = self.newest or any(map(is_bounded, wanted))
        if not profile:
            wanted = with_their_numpy(with_their_contemporaries(wanted, setup, releases), setup, releases)
        install = Install(wanted, "change" if changes else "add", upgrade=bool(self.newest), no_isolation=compiles)
        if self.for_build:
            install = replace(install, purpose="build")
        assumes = [f"Python {self.last_python} or older"] if self.last_python and not setup.interpreter.version else []
        verb = "Install" if not self.newest else "Install the newest" if any(map(is_bounded, wanted)) else "Upgrade"
        lead = f"{verb} {listed(wanted)}"
        yield Proposal("that requirement", lead, (install,), assumes=tuple(assumes), clears_the_way=True)


def _of_torch(name: str, requirement: str, setup: Setup, releases: Releases) -> Offers:
    """torch and its companions move together, and keep their kind of build."""
    profile = releases.packages.by_name(name)
    pin = profile.wheel_for(target_of(setup)) if profile else None
    if pin and admits(requirement, pinned_version(pin.requirements[0])):
        yield Proposal("a prebuilt wheel", f"Install the {name} that goes with your torch", (Install.of_pin(pin),))
    if versions := requirement.removeprefix(name) if name == "torch" else torch_bounds_for(name, requirement):
        yield from TorchForMachine(versions, same_kind=True).offers(
            replace(setup, in_use=(*setup.in_use, name)), releases
        )


def upgrading(project: Project, setup: Setup, releases: Releases, dependency: Project | None = None) -> Offers:
    """With `dependency`, both move: the newest releases of the two are the pair that is tested most."""
    profile = project.profile
    is_compiled = profile and (profile.library or profile.operators or profile.check)
    if project.name == "torch" or (profile and profile.uses_torch and is_compiled and not profile.application):
        yield Impossible(f"the newest {project.name} need not fit the machine or the installed torch")
    elif not project.certain:
        yield Impossible(f"the report does not say which distribution provides {project.module}")
    else:
        others = [*_built_on(project, setup, releases), *([dependency.name] if dependency else [])]
        if others:
            names = tuple(dict.fromkeys((project.name, *others)))
            lead = f"Upgrade {listed(names)} together, so that the installer picks releases that fit"
            yield Proposal("newer releases of each", lead, (Install(names, upgrade=True),), clears_the_way=True)
        lead = f"Upgrade `{project.name}`, whose newer releases keep up with what it depends on"
        yield Proposal("a newer dependent", lead, (Install((project.name,), upgrade=True),), clears_the_way=True)


def _built_on(project: Project, setup: Setup, releases: Releases) -> Iterator[str]:
    """What limits this project and would break. Without the probe, that is an import whose version is unknown."""
    index, platform = releases.published, platform_of(setup)
    latest = index.nearest_with_wheel(project.name, None, platform) if setup.complete else None
    for name, installed in setup.installed.items() if latest else ():
        refuses = any(project_of(need) == project.name and not admits(need, str(latest)) for need in installed.requires)
        if refuses and name != "torch" and not releases.packages.by_name(name) and may_name(name, setup, releases):
            yield name
    for name in roots(setup):
        if name in (project.name, "torch") or setup.version_of(name) or releases.packages.by_name(name):
            continue
        newest = index.nearest_with_wheel(name, None, platform)
        needs = index.requires(name, newest, platform) if newest else None
        if any(need.name == project.name and need.specifier for need in needs or ()):
            yield name


@dataclass(frozen=True)
class Replace(Goal):
    """One distribution in place of those that write the same files, or that only share its name."""

    key = "replace"

    requirement: tuple[str, ...] = words()
    remove: tuple[str, ...] = words()
    refused: bool | None = expression()
    """They could not be installed, so there is nothing to uninstall."""
    asked: str | None = expression("clue.not_found.requirement")

    def knowing(self, setup: Setup) -> Setup:
        if not self.refused:
            return setup
        return replace(knowing_asked(self.asked, setup) if setup.request.file else setup, installing=True)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        wanted = tuple(found for each in self.requirement if (found := vetted(each, setup, releases)))
        removed = tuple(canonical(bare(name)) for name in self.remove)
        if self.refused and not wanted and set(removed) <= sys.stdlib_module_names:
            # The installer stops at the first of Python's own modules that a file lists.
            others = (name for name in setup.request.listed or () if name in sys.stdlib_module_names)
            removed = tuple(dict.fromkeys((*removed, *(name for name in others if not trusted.is_well_known(name)))))
        shown = listed(self.remove if len(removed) == len(self.remove) else removed)
        # A name that could not be installed is only left out, and stands in no command.
        may_remove = setup.installing or all(_is_ours(name) or vetted(name, setup, releases) for name in self.remove)
        if len(wanted) < len(self.requirement) or not may_remove:
            yield Impossible("the report names a package that is not a trusted one")
        elif setup.installing and any(asked_for(name, setup) for name in removed):
            lead = f"Install {listed(wanted)} in place of {shown}" if wanted else f"Leave {shown} out"
            yield Proposal("another distribution", lead, (amending(wanted, setup, releases, without=removed),))
        elif setup.installing and wanted:
            lead = f"Install {listed(wanted)} in place of {shown}"
            notes = (f"Then take {shown} out of your requirements.",)
            yield Proposal("another distribution", lead, (Install(wanted, "add"),), notes)
        elif setup.installing:
            yield Proposal("advice alone", f"Take {shown} out of your requirements, and install again")
        else:
            yield replacing(wanted, removed, setup)


def _is_ours(name: str) -> bool:
    return type(name) is str or trusted.is_impostor(bare(name)) or trusted.is_well_known(bare(name))


def replacing(wanted: tuple[str, ...], removed: tuple[str, ...], setup: Setup) -> Proposal:
    names = [project_of(each) for each in wanted]
    present = tuple(name for name in removed if name in setup.installed or asked_for(name, setup))
    certain = present or removed[: len(removed) == 1]
    # Removing one takes the files that they share, so the one that stays is installed anew.
    perhaps = tuple(name for name in dict.fromkeys((*removed, *names)) if name not in certain)
    uninstall = Uninstall(certain, () if setup.complete and not set(names) & set(setup.installed) else perhaps)
    if not wanted:
        return Proposal("a removal", f"Remove {listed(removed)}", (uninstall,))
    locked = setup.interpreter.manager in ("uv-project", "poetry", "pdm", "pixi")
    actions: list[Action] = [uninstall, Install(wanted, "add")]
    actions += [Install(wanted, "repair").afresh()] * locked
    module = trusted.module_of(names[0])
    lead = f"Remove {listed(certain) if certain else 'each of them'}, and install {listed(wanted)} afresh"
    return Proposal("another distribution", lead, tuple(actions), check=module and f"import {module}")


@dataclass(frozen=True)
class Reinstall(Goal):
    key = "reinstall"
    adds_up = True

    name: str | None = expression(CULPRIT)
    with_dependencies: bool | None = expression()
    only_dependencies: bool | None = expression()
    """Its own files are sound; put back what it requires."""
    unrecorded: str | bool | None = expression()
    """pip has no list of its files, and so cannot remove them. The release, where pip states it."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if not project or (project.profile and not project.profile.on_default_index):
            yield Impossible("the package cannot be installed by a trusted name")
        elif self.only_dependencies:
            lead = f"Have the installer put back what {project.name} requires. That keeps {project.name} as it is"
            name = project.name if project.name == "torch" else project.pinned
            yield Proposal("its dependencies", lead, (Install((name,), "restore"),), check=project.check)
        elif self.unrecorded and project.name != "torch":
            wanted = f"{project.name}=={self.unrecorded}" if parse(self.unrecorded) else project.name
            install = Install((wanted,), "restore", no_deps=True, options=("--ignore-installed",))
            lead = f"Write `{project.name}` over the present copy, which gives pip a record of it again"
            yield Proposal("a new record", lead, (install,), clears_the_way=True)
        elif project.name == "torch":
            yield self._torch(setup)
        elif project.profile and project.profile.uses_torch:
            pin = project.profile.wheel_for(target_of(setup))
            lead = f"Install the {project.profile.title} build for your torch afresh"
            yield (
                Proposal("the same afresh", lead, (Install.of_pin(pin).afresh(),), check=project.check)
                if pin
                else Impossible("no prebuilt release of it is known for this torch")
            )
        elif project.siblings and (not project.certain or any(name in setup.installed for name in project.siblings)):
            yield _one_of_several(project, setup)
        else:
            install = Install(
                (project.pinned,), "repair", reinstall=True, no_deps=not self.with_dependencies, no_cache=True
            )
            lead = f"Install `{project.name}` again, from a fresh download"
            yield Proposal("the same afresh", lead, (install,), check=project.check, clears_the_way=True)

    def _torch(self, setup: Setup) -> Proposal | NeedsFact | Impossible:
        machine, torch = setup.machine, setup.torch
        if not torch.version:
            return NeedsFact("torch")
        pin = pairing.torch_pin(torch.version, torch.build, machine.os, machine.arch, setup.interpreter.version)
        if not pin or not admits(pin.requirements[0].partition("+")[0], torch.version) or machine.jetson:
            return Impossible("this torch is not a published build")
        install = replace(
            Install.of_pin(pin, "repair"), reinstall=True, no_deps=not self.with_dependencies, no_cache=True
        )
        if self.with_dependencies and minor_numbers(torch.version) < (2, 3):
            install = install.with_words(["numpy<2"])
        lead = "Install the same torch again" + ", with its dependencies" * bool(self.with_dependencies)
        return Proposal("the same afresh", lead, (install,), check="import torch")


def _one_of_several(project: Project, setup: Setup) -> Proposal | NeedsFact:
    if not project.certain and project.profile:
        return NeedsFact("versions")  # the CPU and GPU builds have different names
    headless = f"{project.name}-headless"
    name = headless if setup.terminal.container and not project.certain and headless in project.siblings else None
    others = tuple(each for each in (project.name, *project.siblings) if each != (name or project.name))
    return replacing((name or project.pinned,), others, setup)

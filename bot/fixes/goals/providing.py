"""Supply what is missing: a module, or a system's package."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from bot.fixes.actions import Action, CondaInstall, Install
from bot.fixes.fit import platform_of, target_of
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.building import BuildHere
from bot.fixes.goals.requiring import replacing
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Fact, Impossible, NeedsFact, Proposal
from bot.fixes.names import Project, asked_for, identify
from bot.fixes.system_packages import system_install
from bot.found import bare
from bot.releases import trusted
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import parse
from bot.releases.profiles import Package
from bot.setup.model import Setup


@dataclass(frozen=True)
class ProvideModule(Goal):
    key = "provide_module"
    adds_up = True

    name: str | None = expression("culprit", required=True)
    dependent: str | None = expression("traceback.asker")
    """The installed package that imports it."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if not project:
            yield Impossible("no trusted project is known to provide it")
            return
        impostors = trusted.impostor_of(bare(self.name or ""))
        wrong = tuple(name for name in impostors if name in setup.installed or asked_for(name, setup))
        if wrong and not project.profile:
            yield replacing((project.name,), wrong, setup)
        elif project.name == "torch":
            yield from _torch(setup, releases)
        elif project.name == "triton" and setup.machine.os not in ("windows", "macos") and setup.torch.build != "cpu":
            lead = "Let your torch bring the release that it pins"
            yield Proposal("torch's own", lead, (Install(("torch",), "restore"),), check=project.check)
        elif project.profile:
            yield from _by_its_profile(project, project.profile, setup, releases)
        else:
            yield from _with_its_dependent(project, identify(self.dependent, setup, releases), setup, releases)
            yield _plainly(project, setup)


def _with_its_dependent(project: Project, dependent: Project | None, setup: Setup, releases: Releases) -> Offers:
    """Where a declared dependency is missing, others may be too, and the dependent knows which versions it needs."""
    if not dependent or dependent.profile or not dependent.certain or dependent.name == "torch":
        return
    if not project.certain or project.name in setup.installed or setup.interpreter.manager not in ("pip", "uv-pip"):
        return
    index, platform = releases.published, platform_of(setup)
    version = parse(dependent.version)
    release = version.public if version else index.nearest_with_wheel(dependent.name, None, platform)
    needs = {need.name for need in index.requires(dependent.name, release, platform) or ()} if release else set()
    if project.name in needs and "torch" not in needs:
        lead = f"Install `{project.name}`, and whatever else your `{dependent.name}` requires and lacks"
        install = Install((project.name, dependent.name), "add")
        yield Proposal("all that its dependent lacks", lead, (install,), check=dependent.check, clears_the_way=True)


def _plainly(project: Project, setup: Setup) -> Proposal:
    headless = f"{project.name}-headless"
    name = (
        headless if setup.terminal.container and headless in project.siblings and not project.certain else project.name
    )
    actions: tuple[Action, ...] = (Install((name,), "add"),)
    listed = setup.installed.get(name)
    # An installer that has it on record does nothing, although its files may be gone.
    if listed and listed.source != "prose" and setup.interpreter.manager in ("pip", "uv-pip", "conda"):
        actions = (
            Install((project.pinned,), "repair", reinstall=True, no_deps=True),
            Install((project.pinned,), "restore"),
        )
    lead = f"Install `{name}` with the Python that runs your code"
    return Proposal("its distribution", lead, actions, check=project.check, clears_the_way=True)


def _torch(setup: Setup, releases: Releases) -> Offers:
    machine = setup.machine
    absent = replace(setup, installed={name: each for name, each in setup.installed.items() if name != "torch"})
    if machine.jetson or (machine.os != "macos" and (machine.vendor or machine.nvidia_driver)):
        yield from TorchForMachine().offers(absent, releases)
    else:
        notes = ("That build is for the CPU only.",) if machine.os == "windows" else ()
        lead = "Install `torch` with the Python that runs your code"
        yield Proposal("its distribution", lead, (Install(("torch",), "add"),), notes, check="import torch")


def _by_its_profile(project: Project, profile: Package, setup: Setup, releases: Releases) -> Offers:
    target = target_of(setup)
    if not profile.supports(target):
        yield Impossible(f"{profile.name} has no build for this machine")
        return
    lead = f"Install {profile.title} with the Python that runs your code"
    recipe = profile.recipe(target)
    if not profile.application and (pin := profile.wheel_for(target)):
        yield Proposal(
            "a prebuilt wheel", lead, (replace(Install.of_pin(pin, "add"), no_deps=False),), check=project.check
        )
    elif not profile.uses_torch and (cpu := profile.wheel_for(replace(target, backend="cpu"))) and not target.backend:
        assumes = ("that you run it on the CPU",)
        yield Proposal("its CPU build", lead, (Install.of_pin(cpu, "add"),), assumes=assumes, check=project.check)
    elif profile.uses_torch and recipe and recipe.requirement:
        tools = (Install(recipe.needs, "build"),) if recipe.needs else ()
        install = Install((recipe.requirement,), "add", no_isolation=True)
        yield Proposal("a build against torch", lead, (*tools, install), check=project.check)
    elif (fact := profile.wheel_needs(target)) and not profile.pins_torch:
        yield NeedsFact(cast(Fact, fact))
    elif not profile.on_default_index:
        yield from BuildHere(project.name).offers(setup, releases)
    elif (port := f"{profile.name}-{target.os}") in profile.distributions:
        advice = f"Its port, `{port}`, is not known to have a release for your torch and Python. Use a newer torch"
        yield Impossible(f"no {port} is known for this torch", advice)
    elif profile.pins_torch and setup.torch.version and not profile.application:
        yield Impossible(f"no release of {profile.name} is known for this torch")
    elif profile.backends and target.backend == "rocm":
        yield Impossible(f"no prebuilt {profile.name} is known for this GPU")
    else:
        yield Proposal("its distribution", lead, (Install((profile.name,), "add"),), check=project.check)


@dataclass(frozen=True)
class ProvideSystem(Goal):
    key = "provide_system"
    adds_up = True

    packages: Mapping[str, Any] | None = expression(required=True)
    """A table's row: names by package manager."""
    prefer_conda: bool | None = expression()
    """In a conda environment, take conda's package before the system's."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        row = self.packages or {}
        lead = f"Install {row.get('what') or row.get('name') or 'it'}"
        if self.prefer_conda and row.get("conda"):
            yield Proposal("conda's package", lead, (CondaInstall(tuple(row["conda"].split())),), clears_the_way=True)
        yield Proposal("the system's package", lead, (system_install(row, setup),), clears_the_way=True)

"""A package's binary that goes with the installed torch, or with the machine."""

from dataclasses import dataclass, replace
from typing import cast

from bot.fixes.actions import Action, Install, NewEnvironment, Uninstall
from bot.fixes.effects import COMPANIONS
from bot.fixes.fit import platform_of, target_of
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression
from bot.fixes.goals.building import FROM_A_WHEEL, BuildHere, unsupported
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Fact, Impossible, NeedsFact, Proposal
from bot.fixes.names import Project, identify, is_from_an_index
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat import Pin, torch_builds
from bot.releases.compat.versions import canonical, parse
from bot.releases.profiles import Package
from bot.releases.specs import admits, is_bounded, project_of
from bot.setup.model import Setup


@dataclass(frozen=True)
class MatchTorch(Goal):
    key = "match_torch"
    adds_up = True

    name: str | None = expression(CULPRIT)
    variant: str | None = expression()
    """torch's build, where the error states it."""
    cxx11: bool | None = expression()
    """torch's C++ ABI, likewise."""
    by_variant: bool | None = expression()
    """The builds differ in kind, so torch's must be known."""
    source_folder: bool | None = expression()
    """Without a profile, compile the reporter's own copy of the source."""
    from_a_wheel: bool | None = expression(FROM_A_WHEEL)
    version: str | None = expression()
    """torch's release, where the error states it."""
    module: str | None = expression()
    """A compiled module that the default build leaves out."""
    for_gpu: bool | None = expression()
    """The installed copy was compiled without its GPU kernels."""

    def knowing(self, setup: Setup) -> Setup:
        if not self.variant and not self.version and self.cxx11 is None:
            return setup
        torch = replace(
            setup.torch,
            version=setup.torch.version or self.version,
            build=bare(self.variant) if self.variant else setup.torch.build,
            cxx11=setup.torch.cxx11 if self.cxx11 is None else self.cxx11,
        )
        return replace(setup, installed={**setup.installed, "torch": torch})

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if not project or not project.profile:
            yield from _by_its_metadata(project, setup, releases) if project else ()
            if project and is_from_an_index(project, setup):
                lead = f"Upgrade `{project.name}`, whose newer releases are built for newer ones of torch"
                yield Proposal(
                    "its newest release", lead, (Install((project.name,), upgrade=True),), check=project.check
                )
            yield from self._compiled(setup, releases)
        elif not project.profile.supports(target_of(setup)):
            yield unsupported(project.profile, setup)
        elif not project.profile.uses_torch:
            yield from MatchMachine(self.name).offers(setup, releases)
        elif project.profile.application:
            yield from _for_an_application(project, project.profile, setup, releases)
        else:
            yield from self._for_an_extension(project, project.profile, setup, releases)

    def _for_an_extension(self, project: Project, profile: Package, setup: Setup, releases: Releases) -> Offers:
        if profile.upgrade_fixes_build:
            lead = f"Upgrade {profile.title}, whose current wheel serves every kind of torch"
            yield Proposal("its newest wheel", lead, (Install((project.name,), upgrade=True),), check=project.check)
        if self.for_gpu and project.name in COMPANIONS and not setup.torch.version:
            # Installed together, they are of one kind whichever torch is there now.
            yield from TorchForMachine().offers(replace(setup, in_use=(*setup.in_use, project.name)), releases)
        made_for = profile.torch_for(project.version)
        its_own_torch = TorchForMachine(f"=={made_for}.*", same_kind=True)
        if made_for and not setup.torch.version and not self.by_variant and self.cxx11 is None:
            for offer in its_own_torch.offers(setup, releases):  # this needs no word of the torch that is there
                if isinstance(offer, Proposal):
                    lead = f"{offer.lead}, which your {profile.title} was made for"
                    other_way = f"To keep your present torch, install the {profile.title} release for it instead."
                    yield replace(offer, lead=lead, notes=(*offer.notes, other_way), check=project.check)
        yield from self._prebuilt(project, profile, setup)
        # No tag's source goes with a torch from between releases.
        between_releases = setup.torch.version and not torch_builds.torch_release(setup.torch.version)
        if between_releases and profile.rebuild and profile.rebuild.repository:
            yield from _fresh_pair(project, profile, setup)
        if profile.rebuild:
            yield from self._compiled(setup, releases)
        if made_for:
            yield from its_own_torch.offers(setup, releases)
        yield from _fresh_pair(project, profile, setup)

    def _compiled(self, setup: Setup, releases: Releases) -> Offers:
        # Most builds leave their kernels out when they see no GPU, unless they are told not to.
        env = (("FORCE_CUDA", "1"),) if self.for_gpu else ()
        goal = BuildHere(self.name, env, module=self.module, against_torch=True, source_folder=self.source_folder)
        for offer in replace(goal, from_a_wheel=self.from_a_wheel).offers(setup, releases):
            needs_nvcc = self.for_gpu and not setup.machine.toolkit
            yield (
                replace(offer, assumes=(*offer.assumes, "that `nvcc --version` works"))
                if needs_nvcc and isinstance(offer, Proposal)
                else offer
            )

    def _prebuilt(self, project: Project, profile: Package, setup: Setup) -> Offers:
        target = target_of(setup)
        pin = profile.wheel_for(target)
        if pin and self.by_variant and not setup.torch.build and setup.machine.os != "macos":
            yield NeedsFact("torch")
        elif pin:
            lead = f"Keep your torch, and install the {profile.title} build that was made for it"
            yield Proposal("a prebuilt wheel", lead, swap(project, pin, setup), check=project.check)
        elif fact := profile.wheel_needs(target):
            yield NeedsFact(cast(Fact, fact))
        else:
            yield Impossible(f"no prebuilt {profile.name} is known for this torch")


@dataclass(frozen=True)
class MatchMachine(Goal):
    """For a package whose builds go by the GPU's back end rather than by torch."""

    key = "match_machine"
    adds_up = True

    name: str | None = expression(CULPRIT)
    backend: str | None = expression()
    cuda: str | None = expression()

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if not project or not project.profile:
            yield Impossible("the package has no profile")
            return
        profile, target = project.profile, target_of(setup)
        target = replace(target, backend=bare(self.backend or "") or target.backend, cuda=self.cuda or target.cuda)
        if target.backend in ("cuda", "rocm") and (why := profile.no_gpu.get(target.os or "")):
            yield Impossible(f"{profile.name} cannot use a GPU on this system", why.strip().removesuffix("."))
            return
        if target.backend == "cpu" and profile.uses_torch:
            target = replace(target, variant="cpu")  # a CPU build loads beside any torch of its release
        if pin := profile.wheel_for(target):
            lead = f"Install the {profile.title} build for {'the CPU' if target.backend == 'cpu' else 'your machine'}"
            check = profile.gpu_check if target.backend in ("cuda", "rocm") else None
            yield Proposal("a prebuilt wheel", lead, swap(project, pin, setup), check=check or project.check)
        elif (fact := profile.wheel_needs(target)) and (fact == "backend" or not profile.rebuild):
            yield NeedsFact(cast(Fact, fact))
        yield from BuildHere(self.name, backend=target.backend).offers(setup, releases)


def swap(project: Project, pin: Pin, setup: Setup) -> tuple[Action, ...]:
    """Install `pin` in place of what is there. Distributions that share files cannot both stay."""
    install = Install.of_pin(pin)
    others = [name for name in (project.name, *project.siblings) if canonical(name) not in install.projects]
    present = tuple(
        name for name in others if canonical(name) in setup.installed or (name == project.name and project.certain)
    )
    if present and project.name in present:
        return Uninstall(present), install
    if present:  # their removal takes files of the one that stays
        return Uninstall(present), install.afresh()
    if (
        others
        and not project.certain
        and not setup.complete
        and (project.name in others or not (project.profile and project.profile.uses_torch))
    ):
        likely = (name for name in (project.name, *project.siblings) if "nightly" not in name)
        return Uninstall((), perhaps=tuple(likely)), install
    own = next((each for each in install.requirements if project_of(each) == canonical(project.name)), "")
    if "[" in own or (setup.complete and not project.version):
        return (install,)
    version = parse(project.version)
    # pip keeps a build of the same version, whatever it was made for.
    kept = not version or not is_bounded(own) or admits(own.partition("+")[0], version.public) is not False
    return (replace(install, reinstall=True, no_deps=True) if kept else install,)


def _for_an_application(project: Project, profile: Package, setup: Setup, releases: Releases) -> Offers:
    """Its release is the reporter's choice, and torch follows it."""
    machine, title = setup.machine, profile.title
    if machine.vendor == "amd" or machine.jetson or (setup.torch.build or "").startswith("rocm"):
        yield Impossible(f"{title}'s wheels bring a torch for other GPUs")
    else:
        replaced = profile.torch_for(project.version) and not profile.pairs(project.version, setup.torch.version)
        if replaced and not setup.terminal.vendor_image:
            lead = f"{title} pins the torch that it needs, and something replaced that torch. Let it put it back"
            yield Proposal("its own torch", lead, (Install((project.pinned,), "restore"),), check=project.check)
        elif not project.version and (pin := profile.wheel_for(target_of(setup))):
            lead = f"Keep your torch, and install the {title} release that was made for it"
            yield Proposal("a prebuilt wheel", lead, (Install.of_pin(pin),), check=project.check)
        lead = f"Install {title} in an environment of its own, where it brings the torch that it needs"
        actions = (NewEnvironment(), Install((project.pinned,), "add"))
        yield Proposal("an environment of its own", lead, actions, check=project.check)
    yield from BuildHere(project.name).offers(setup, releases)


def _fresh_pair(project: Project, profile: Package, setup: Setup) -> Offers:
    machine, torch = setup.machine, setup.torch
    facts = (machine.os, machine.arch, setup.interpreter.version)
    tries = ((torch.version, torch.build), (None, torch.build), (None, "cpu" if torch.build == "cpu" else None))
    is_custom = torch.version and not torch_builds.torch_release(torch.version) and profile.rebuild
    notes = (f"To keep your present torch, build {profile.title} from source against it.",) if is_custom else ()
    for pin in dict.fromkeys(filter(None, (profile.with_torch(*wanted, *facts) for wanted in tries))):
        lead = f"Install torch and {profile.title} as a matching pair, in a fresh environment"
        actions = (NewEnvironment(), Install.of_pin(pin, "add"))
        yield Proposal("a matching pair", lead, actions, notes, check=project.check)


def _by_its_metadata(project: Project, setup: Setup, releases: Releases) -> Offers:
    """The newest release whose own requirements name this torch."""
    torch, platform = torch_builds.torch_release(setup.torch.version), platform_of(setup)
    version = (
        releases.resolve([project.name, f"torch=={torch}"], platform).versions.get(project.name) if torch else None
    )
    needs = releases.published.requires(project.name, version, platform) if version else None
    if any(need.name == "torch" and need.specifier for need in needs or ()) and str(version) != project.version:
        lead = f"Keep your torch, and install the release of {project.name} that asks for it"
        yield Proposal(
            "the release for this torch", lead, (Install((f"{project.name}=={version}",)),), check=project.check
        )
    else:
        yield Impossible("no release of it is known to be for this torch")

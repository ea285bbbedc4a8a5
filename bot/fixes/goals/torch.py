"""Which torch this machine should have."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bot.fixes.actions import Install, NewEnvironment, Uninstall
from bot.fixes.effects import COMPANIONS, after
from bot.fixes.fit import torch_misfit
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.model import Impossible, NeedsFact, Proposal
from bot.fixes.wording import joined, platform_words
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat import COMPAT, cuda, pairing, torch_builds
from bot.releases.compat.tables import releases as published
from bot.releases.compat.versions import cuda_of, dotted, minor_numbers, numbers
from bot.releases.specs import admits
from bot.setup.model import Machine, Setup
from bot.tables import table, text_table

GPU_WORKS = "import torch; print(torch.ones(1, device='cuda') + 1)"
_IS_A_GPU_BUILD = "import torch; assert torch.version.cuda or torch.version.hip"
_MOST_TRIED = 4
_WELL_SUPPORTED_PYTHON = 12


@dataclass(frozen=True)
class TorchForMachine(Goal):
    key = "torch_for_machine"
    stage = 1

    versions: str | None = expression()
    """The releases that will do, as a specifier such as `>=2.6`."""
    driver_cuda: str | None = expression()
    capability: str | None = expression()
    toolkit: str | None = expression()
    """An nvcc that extensions are about to be compiled with."""
    vendor: str | None = expression()
    same_kind: bool | None = expression()
    """Keep the kind of build that is installed, instead of choosing one for the GPU."""
    same_release: bool | None = expression()
    preferred: str | None = expression("clue.torch_range.specifier")
    """What the report shows a project to require. It is kept if a build of it fits."""

    def knowing(self, setup: Setup) -> Setup:
        machine, gpu = setup.machine, dotted(cuda.capability_numbers(self.capability))
        capabilities = (gpu,) if gpu else machine.capabilities
        machine = replace(
            machine,
            driver_cuda=self.driver_cuda or machine.driver_cuda,
            driver=None if self.driver_cuda else machine.driver,
            capabilities=capabilities,
            vendor=bare(self.vendor) if self.vendor else machine.vendor,
            jetson=machine.jetson or not set(capabilities).isdisjoint(text_table("gpus")["integrated"].split()),
        )
        return replace(setup, machine=machine)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        if setup.machine.jetson:
            lead = "Install the torch that NVIDIA built for your JetPack release. PyTorch's own do not fit a Jetson"
            yield Proposal("the torch of JetPack", lead, check=GPU_WORKS)
        elif self.same_kind:
            yield from self._of_the_same_kind(setup)
        elif setup.machine.os == "macos":
            yield Impossible("a Mac has no CUDA or ROCm build of torch")
        else:
            if self.preferred and not self.versions and not setup.torch.version:
                yield from replace(self, versions=self.preferred)._pinned(setup)
            if not setup.torch.version and not setup.interpreter.version and not self.versions:
                yield from self._from_an_index(setup)
            yield from self._pinned(setup)
            yield from self._with_a_newer_python(setup)

    def _releases(self, setup: Setup) -> list[str]:
        """The nearest to the installed one first."""
        known = list(published("torch"))
        broadest = None if setup.machine.nvidia_driver else table("cuda_libraries")["broadest_release"]
        start = torch_builds.nearest_release(setup.torch.version or broadest) or known[-1]
        minors = list(dict.fromkeys(map(minor_numbers, known)))

        def distance(release: str) -> tuple[bool, int, int, int]:
            apart = minors.index(minor_numbers(release)) - minors.index(minor_numbers(start))
            return release != start, abs(apart), -apart, -known.index(release)

        allowed = [each for each in known if not self.versions or admits(f"torch{bare(self.versions)}", each)]
        if self.same_release:
            allowed = [each for each in allowed if minor_numbers(each) == minor_numbers(setup.torch.version)]
        return sorted(allowed, key=distance)

    def _builds(self, setup: Setup) -> Iterator[tuple[str, str]]:
        """Releases, each with its build that fits the machine best."""
        machine, torch = setup.machine, setup.torch
        installed = torch_builds.torch_release(torch.version)
        failing = installed, torch.build or torch_builds.default_variant(installed, machine.os, machine.arch)
        gpu = max(machine.capabilities, key=numbers, default=None)
        where = (setup.interpreter.version, machine.os, machine.arch)
        for release in self._releases(setup):
            # Where the driver is not known, a new release comes in the build that asks the least of it.
            modest = not machine.nvidia_driver and not self.toolkit and release != installed
            for toolkit in (_broadest_cuda(), None) if modest else (self.toolkit,):
                best = COMPAT.best_torch(
                    gpu, machine.nvidia_driver, toolkit, *where, release, machine.vendor or "nvidia"
                )
                is_new = best and best.version == release and (release, best.variant) != failing
                if best and is_new and not torch_misfit(release, best.variant, setup):
                    yield release, best.variant
                    break

    def _pinned(self, setup: Setup) -> Offers:
        proposals = (self._proposal(release, build, setup) for release, build in self._builds(setup))
        yield from islice(filter(None, proposals), _MOST_TRIED)
        yield Impossible(f"no other published torch fits this GPU and driver with {platform_words(setup)}")

    def _of_the_same_kind(self, setup: Setup) -> Offers:
        machine = setup.machine
        build = None if machine.os == "macos" else setup.torch.build
        if not build and (machine.vendor == "amd" or machine.os == "windows"):
            yield NeedsFact("torch")  # the default index may bring another kind
            return
        others = (each for each in self._releases(setup) if each != torch_builds.torch_release(setup.torch.version))
        nearest = ((release, self._build_like(build, release, setup)) for release in others)
        fitting = (
            self._proposal(release, like, setup)
            for release, like in nearest
            if (like or not build) and not torch_misfit(release, like, setup)
        )
        yield from islice(filter(None, fitting), _MOST_TRIED)
        yield Impossible(f"no torch{bare(self.versions or '')} of that kind fits {platform_words(setup)}")

    @staticmethod
    def _build_like(build: str | None, release: str, setup: Setup) -> str | None:
        machine = setup.machine
        if not build or build in torch_builds.variants(release, machine.os, machine.arch):
            return build
        if build in ("cpu", "xpu"):
            return None
        vendor = "amd" if build.startswith("rocm") else "nvidia"
        there = replace(setup, machine=replace(machine, vendor=vendor), installed={})
        for toolkit in (dotted(cuda_of(build)), None):
            if found := next(TorchForMachine(f"=={release}", toolkit=toolkit)._builds(there), None):
                return found[1]
        return None

    def _proposal(self, release: str, build: str | None, setup: Setup) -> Proposal | None:
        machine, torch, python = setup.machine, setup.torch, setup.interpreter.version
        facts = (release, build, machine.os, machine.arch, python)
        present = [name for name in COMPANIONS if name in setup.installed or name in setup.in_use]
        # torchvision is installed more often than not, and one that is left behind stops working.
        likely = present if setup.complete else list(dict.fromkeys(["torchvision", *present]))
        fresh = setup.complete and not torch.version
        runs_on = (max(machine.capabilities, key=numbers, default=None), machine.nvidia_driver)
        pins = (
            pairing.torch_pin(*facts, companions, torch.version, fresh, *runs_on) for companions in (likely, present)
        )
        if not (pin := next(filter(None, pins), None)):
            return None
        install = Install.of_pin(pin)
        if not pin.index:
            install = install.with_words(torch_builds.undeclared_needs(release))
        with_audio = None if setup.complete else pairing.torch_pin(*facts, ["torchaudio"], torch.version)
        notes = []
        if with_audio and "torchaudio" not in present:
            notes.append(f"If you use torchaudio, add `{with_audio.requirements[-1]}`.")
        pythons = torch_builds.torch_pythons(release, machine.os, machine.arch)
        kept = minor_numbers(release) == minor_numbers(torch.version)
        assumes = [] if python or kept or not pythons else [f"Python {pythons[0]} to {pythons[-1]}"]
        if self.same_kind:
            lead, check = f"Install torch {release}", "import torch"
        else:
            assumes += _assumed_of_the_machine(release, build, machine)
            lead, check = f"Install torch {release} for {_kind(build)}", _gpu_check(setup)
        return Proposal("another torch", lead, (install,), tuple(notes), tuple(assumes), check, clears_the_way=True)

    def _from_an_index(self, setup: Setup) -> Offers:
        """With neither Python nor torch known, name the build and let pip choose the release."""
        broadest = table("cuda_libraries")
        best = next(replace(self, versions=f"<={broadest['broadest_release']}.99")._builds(setup), None)
        if not best or best[1] not in broadest["oldest_python"]:
            return
        build, names = best[1], ("torch", *COMPANIONS)
        # pip would keep another build of the same release, so the present one goes first.
        actions = (Uninstall((), perhaps=names), Install(names, index=f"{torch_builds.VENDOR}/{build}"))
        python = f"Python {broadest['oldest_python'][build]} or newer"
        assumes = (python, *_assumed_of_the_machine(*best, setup.machine))
        lead = f"Replace torch with its build for {_kind(build)}"
        yield Proposal("torch from one index", lead, actions, (), assumes, _gpu_check(setup), clears_the_way=True)

    def _with_a_newer_python(self, setup: Setup) -> Offers:
        now = minor_numbers(setup.interpreter.version)
        if not now or self.same_release:
            return
        python = f"3.{max(now[1] + 1, _WELL_SUPPORTED_PYTHON)}"
        fresh = replace(after(setup, NewEnvironment(python)), in_use=setup.in_use)
        # A driver that only old releases run on is mended by a new driver, not by another Python.
        best = next(self._builds(fresh), None)
        if best and (proposal := self._proposal(*best, fresh)):
            lead = f"No torch for Python {dotted(now)} fits your machine, so make an environment with Python {python}"
            rest = () if setup.installing else ("Then install the rest of your packages there.",)
            actions = (NewEnvironment(python), *proposal.actions)
            yield replace(proposal, strategy="a newer Python", lead=lead, actions=actions, notes=rest)


def torch_bounds_for(companion: str, requirement: str) -> str | None:
    """The torch releases whose torchvision or torchaudio meets this requirement, as a specifier."""
    fitting = [each for each in published("torch") if admits(requirement, pairing.release_for(companion, each))]
    return f">={fitting[0]},<={fitting[-1]}" if fitting else None


def _gpu_check(setup: Setup) -> str:
    return _IS_A_GPU_BUILD if setup.installing else GPU_WORKS  # a build machine need not have a GPU


def _broadest_cuda() -> str:
    return dotted(cuda_of(table("cuda_libraries")["broadest_build"]))


def _kind(build: str | None) -> str:
    if version := cuda_of(build):
        return f"CUDA {dotted(version)}"
    return f"ROCm {build.removeprefix('rocm')}" if build and build.startswith("rocm") else "the CPU"


def _assumed_of_the_machine(release: str, build: str | None, machine: Machine) -> list[str]:
    if not (built := cuda_of(build)):
        return []
    needs = []
    if not machine.capabilities:
        kernels = torch_builds.torch_architectures(release, build, machine.arch)
        needs.append(
            f"an NVIDIA GPU of compute capability {kernels[0]} to {kernels[-1]}" if kernels else "an NVIDIA GPU"
        )
    if not machine.nvidia_driver and (driver := cuda.min_driver(dotted(built), machine.os)):
        needs.append(f"driver {numbers(driver)[0]} or newer")
    return [joined(needs, "with")] if needs else []

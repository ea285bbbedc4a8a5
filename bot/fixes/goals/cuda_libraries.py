"""An NVIDIA library that is missing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.fixes.actions import CondaInstall, Install, SetEnv
from bot.fixes.fit import target_of
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression
from bot.fixes.goals.requiring import Reinstall
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import Project, identify
from bot.fixes.nvidia_wheels import NvidiaWheel, for_the_compiler
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import cuda_of, dotted, minor_numbers, numbers
from bot.releases.specs import admits
from bot.setup.model import Setup
from bot.tables import table

_JETPACK = "Use the builds that NVIDIA made for your JetPack release, which decides the CUDA and cuDNN versions"
CUDA_WITH_WHEELS = (11, 12, 13)


@dataclass(frozen=True)
class ProvideCudaLibrary(Goal):
    key = "provide_cuda_library"

    library: Mapping[str, Any] | None = expression()
    """Its row in cuda_libraries.yaml."""
    version: str | None = expression()
    """The numbers in its file's name."""
    exact: bool | None = expression()
    """The file's name changes with each minor release."""
    cuda: str | None = expression()
    """The CUDA that it is needed for, where the error says."""
    headers: bool | None = expression()
    """It is needed to compile with."""
    name: str | None = expression(CULPRIT)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if setup.machine.jetson:
            yield Proposal("JetPack's", _JETPACK)
            return
        if project and project.name == "torch" and not self.headers:
            yield from _torchs_own(self._row, setup, releases)
        elif project and project.profile and not self.headers:
            yield from self._by_its_profile(project, setup)
        cuda = self._cuda(project, setup)
        yield from self._from_conda(cuda, project, setup)
        yield from self._from_wheels(cuda, project, setup)
        yield Impossible("no package of it is known for this set-up", self._advice(cuda, setup))

    @property
    def _row(self) -> Mapping[str, Any]:
        return self.library or {}

    @property
    def _number(self) -> str:
        return dotted(numbers(self.version)[:1])

    @property
    def _cudnn(self) -> str | None:
        return self._number or None if self._row.get("name") == "cuDNN" else None

    @property
    def _needed(self) -> int | None:
        """The CUDA that the error itself implies."""
        rule = self._row.get("cuda", {})
        return _major(self.cuda or (self._number if rule == "same" else rule.get(self._number)))

    def _cuda(self, project: Project | None, setup: Setup) -> int | None:
        built = project.profile.built_with(project.version) if project and project.profile else None
        stated = self._needed or _major(built and built.cuda) or present_cuda(setup)
        holders = [int(each) for each in self._row.get("held", {}).get(self._number, ())]
        # The wheel for the reporter's CUDA is no use if it holds another file.
        if holders and (stated or 0) >= CUDA_WITH_WHEELS[0] and stated not in holders:
            return holders[0]
        if holders and not stated and project and project.profile and project.profile.brings_cuda:
            return holders[-1]  # a newer release would have been told to bring its own
        # Where torch may have a wheel for another CUDA, the likeliest one would write over it.
        no_torch = project and project.profile and not project.profile.uses_torch and not setup.torch.version
        return stated or (holders[0] if holders and (no_torch or setup.machine.os == "windows") else None)

    def _by_its_profile(self, project: Project, setup: Setup) -> Offers:
        profile = project.profile
        assert profile
        if profile.brings_cuda and (offer := bringing_its_own(project, setup)):
            old_files = self._cudnn == "8" or (self._needed or 99) < CUDA_WITH_WHEELS[1]
            wanted = [each for action in offer.actions if isinstance(action, Install) for each in action.requirements]
            if admits(wanted[0], project.version) if project.version else not old_files:
                yield offer
        torch = minor_numbers(setup.torch.version)
        cuda = present_cuda(setup) or CUDA_WITH_WHEELS[1]
        newer = None if profile.brings_cuda else profile.requirement_for(cuda=str(cuda), cudnn="9")
        if newer and self._cudnn == "8" and torch >= (2, 4):
            lead = f"Your torch brought cuDNN 9, so install a release of {profile.title} that uses that"
            cudnn = NvidiaWheel.of(self._row, cuda)
            shown = (cudnn.for_the_loader(setup),) if cudnn and setup.machine.os != "windows" else ()
            yield Proposal("a release for this cuDNN", lead, (Install((newer,)), *shown))

    def _from_conda(self, cuda: int | None, project: Project | None, setup: Setup) -> Offers:
        """Up to CUDA 11, one package holds all of the toolkit's libraries."""
        profile = project.profile if project else None
        built = profile.built_with(project.version) if project and profile else None
        specs: tuple[str, ...] = ()
        if profile and profile.brings_cuda and cuda == CUDA_WITH_WHEELS[0]:
            specs = (f"cudatoolkit={built.cuda if built else cuda}", f"cudnn={built.cudnn if built else 8}")
        elif self._row.get("cuda") == "same" and (9, 2) <= minor_numbers(self.version) < (11, 0):
            specs = (f"cudatoolkit={dotted(minor_numbers(self.version))}",)
        if specs:
            on_linux = setup.machine.os != "windows" and setup.terminal.kind == "sh"
            shown = (SetEnv("LD_LIBRARY_PATH", "$CONDA_PREFIX/lib:$LD_LIBRARY_PATH"),) if on_linux else ()
            lead = "Install the libraries that it was built for into your environment"
            yield Proposal("conda's packages", lead, (CondaInstall(specs), *shown))

    def _from_wheels(self, cuda: int | None, project: Project | None, setup: Setup) -> Offers:
        row, windows = self._row, setup.machine.os == "windows"
        if not cuda and self.headers and "variable" in row and not windows:
            lead = f"torch brings {row['name']} with its headers. Show the compiler those folders"
            notes = (f"Without torch, first install `{row['wheel']}-cu12` (or `-cu13` for CUDA 13).",)
            yield Proposal("torch's copy", lead, for_the_compiler(row), notes, clears_the_way=True)
        if not cuda and self._cudnn == "9" and not windows:
            lead = "torch 2.4 and later bring cuDNN 9, where only torch looks. Show that folder to the loader"
            notes = ("Without such a torch, first install `nvidia-cudnn-cu12` (or `-cu13` for CUDA 13).",)
            yield Proposal("torch's copy", lead, (NvidiaWheel("", row["folder"]).for_the_loader(setup),), notes)
        wheel = NvidiaWheel.of(row, cuda) if cuda else None
        if not cuda or not wheel or (self._number and "held" in row and self._number not in row["held"]):
            return
        if windows and (self.headers or self._cudnn == "8" or wheel.folder == f"cu{cuda}" or row["name"] == "NCCL"):
            return
        if self.headers and "variable" in row:
            lead = f"Install NVIDIA's wheel of {row['name']}, and show the compiler its folders"
            actions = (Install((wheel.name,), "add"), *for_the_compiler(row))
            yield Proposal("NVIDIA's wheel", lead, actions, clears_the_way=True)
        elif self._cudnn == "8":
            lead = "Install it in a folder of its own, so that it replaces no cuDNN 9, and point the loader there"
            install = Install((f"{wheel.name}==8.*",), "build", options=("--target", "cudnn8"))
            path = SetEnv("LD_LIBRARY_PATH", "$PWD/cudnn8/nvidia/cudnn/lib:$LD_LIBRARY_PATH")
            if setup.terminal.kind == "sh":
                yield Proposal("NVIDIA's wheel", lead, (install, path))
        else:
            wanted = self._requirements(wheel, cuda, project)
            what = f"wheels of {row['name']} and of what is loaded with it" if wanted[1:] else f"wheel of {row['name']}"
            lead = f"Install NVIDIA's {what}, and tell the loader where to look"
            assumes = () if self._needed or present_cuda(setup) else (f"that the package was built for CUDA {cuda}",)
            actions = (Install(wanted, "add"), wheel.for_the_loader(setup))
            yield Proposal("NVIDIA's wheel", lead, actions, assumes=assumes)

    def _requirements(self, wheel: NvidiaWheel, cuda: int, project: Project | None) -> tuple[str, ...]:
        tables = table("cuda_libraries")
        stems = tables["loaded_together"].get(project.profile.name, ()) if project and project.profile else ()
        others = (NvidiaWheel.of(tables["libraries"][stem], cuda) for stem in stems)
        series = dotted(minor_numbers(self.version)) if self.exact else ""
        series = series or (self._number if wheel.folder == f"cu{cuda}" else "")  # its name does not say which CUDA
        first = f"{wheel.name}=={series}.*" if series else wheel.name
        return first, *(other.name for other in others if other and other.name != wheel.name)

    def _advice(self, cuda: int | None, setup: Setup) -> str:
        if self._needed and self._needed < CUDA_WITH_WHEELS[0]:
            return (
                f"This build is for CUDA {self._needed}, which recent GPUs cannot run. Upgrade the package to a "
                f"release for your CUDA, or install the CUDA {dotted(minor_numbers(self.version)) or cuda} toolkit"
            )
        what = " ".join(filter(None, [self._row.get("name", "CUDA and cuDNN"), self._cudnn]))
        which = f"CUDA {cuda}" if cuda else "the CUDA version that the package was built with"
        if self.headers:
            return f"Install {what} for {which} with its headers, and add their folder to the compiler's include path"
        where = "its DLLs to `PATH`" if setup.machine.os == "windows" else "its libraries to `LD_LIBRARY_PATH`"
        return f"Install {what} for {which}, and add the folder that holds {where} before Python starts"


def bringing_its_own(project: Project, setup: Setup) -> Proposal | None:
    """For a package whose extra installs the CUDA libraries that it was built for."""
    profile = project.profile
    pin = profile.wheel_for(replace(target_of(setup), backend="cuda")) if profile and profile.brings_cuda else None
    if not profile or not pin:
        return None
    lead = f"Let {profile.title} install the CUDA libraries that it was built for"
    return Proposal("its own libraries", lead, (Install.of_pin(pin, "add"),), check=profile.gpu_check)


def _torchs_own(row: Mapping[str, Any], setup: Setup, releases: Releases) -> Offers:
    if setup.torch.version:
        yield from Reinstall("torch", with_dependencies=True).offers(setup, releases)
    if setup.machine.os != "windows":
        if_listed = (
            "If there is nothing to install, the files are gone although their package is listed. Uninstall the "
            f"`{row.get('wheel', 'nvidia-')}*` packages, and run the command again."
        )
        for offer in Reinstall("torch", only_dependencies=True).offers(setup, releases):
            yield replace(offer, notes=(if_listed,)) if isinstance(offer, Proposal) else offer


def _major(version: object) -> int | None:
    return next(iter(numbers(version)), None) if version else None


def present_cuda(setup: Setup) -> int | None:
    return _major(dotted(cuda_of(setup.torch.build)) or setup.machine.cuda)

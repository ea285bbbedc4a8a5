"""A CUDA toolkit that the build can find, and that fits torch."""

from dataclasses import dataclass, replace

from bot.fixes.actions import Action, CondaInstall, Install, Retry, SetEnv
from bot.fixes.effects import build_in
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.isolation import BuildWith
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Impossible, NeedsFact, Proposal
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import Numbers, cuda_of, dotted, minor_numbers, numbers
from bot.setup.model import Setup
from bot.tables import table

_OF_THE_NVCC_ON_PATH = "$(dirname $(dirname $(readlink -f $(command -v nvcc))))"
_WHICH = (
    'For a PyTorch extension, take the version that `python -c "import torch; print(torch.version.cuda)"` prints. '
    "If it prints `None`, install a CUDA build of torch first."
)


@dataclass(frozen=True)
class CudaToolkit(Goal):
    key = "cuda_toolkit"

    at_least: str | None = expression()
    at_most: str | None = expression()
    nvcc: str | None = expression()
    """The toolkit's version, where the error states it."""
    torch_cuda: str | None = expression()
    """That of the torch which the build ran with, likewise."""
    unfit: bool | None = expression()
    """The present toolkit is the wrong one."""
    exact: bool | None = expression()
    """The build wants torch's minor version too."""
    isolated: bool | None = expression()
    """The build ran with a torch of its own."""
    headers: bool | None = expression()
    """It is the C++ compiler or the linker that cannot find the toolkit."""
    not_in_place: bool | None = expression()
    """The usual folder is known to hold no compiler."""
    for_torch: bool | None = expression()
    name: str | None = expression("build.package or culprit")

    def knowing(self, setup: Setup) -> Setup:
        installed, stated = dict(setup.installed), minor_numbers(self.torch_cuda)
        if self.isolated and stated in ((), cuda_of(setup.torch.build)):
            installed.pop("torch", None)  # the one that printed its version is the build's
        elif stated and not self.isolated:
            installed["torch"] = replace(setup.torch, build=f"cu{stated[0]}{stated[1]}")
        toolkit = dotted(minor_numbers(self.nvcc)) or setup.machine.toolkit
        return replace(setup, installed=installed, machine=replace(setup.machine, toolkit=toolkit))

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        machine = setup.machine
        present, torch = minor_numbers(machine.toolkit), cuda_of(setup.torch.build)
        if machine.os == "macos" or machine.vendor == "amd":
            advice = "Use the package's build for your machine if it has one. This one needs an NVIDIA GPU"
            yield Impossible("CUDA does not run on this machine", advice)
        elif not (self.unfit or self.at_least or self.at_most) and present:
            if self.headers and (from_conda := _from_conda(torch or present, setup)):
                yield from_conda
            yield self._pointing_at(present, setup)
        elif machine.jetson:
            lead = "Build with the toolkit of your JetPack release, and use the torch that NVIDIA built for it"
            yield Proposal("JetPack's toolkit", lead, self._variables(table("toolchains")["toolkit"]["posix"], setup))
        else:
            stated = minor_numbers(self.torch_cuda)
            # A build's torch that is older than the toolkit is one that the project pins.
            if self.isolated and present and (torch[:1] == present[:1] or (not torch and stated > present)):
                yield from BuildWith(("torch",), name=self.name).offers(setup, releases)
            yield from self._another(self._wanted(torch or stated), setup, releases)

    def _wanted(self, torch: Numbers) -> Numbers:
        least, most = (minor_numbers(bound) or numbers(bound) for bound in (self.at_least, self.at_most))
        if torch and torch >= least and (not most or torch <= most):
            return torch
        return most or least

    def _another(self, wanted: Numbers, setup: Setup, releases: Releases) -> Offers:
        torch, terminal = cuda_of(setup.torch.build), setup.terminal
        mismatch = self.unfit and not (self.at_least or self.at_most)
        if self.for_torch and self.unfit and not (torch or self.torch_cuda):
            yield NeedsFact("torch")
            return
        notes = [_WHICH] if not wanted and (self.for_torch or self.unfit) else []
        if torch and torch[0] != wanted[0]:
            notes.append(f"A PyTorch extension also needs a torch for CUDA {wanted[0]}; yours is for {dotted(torch)}.")
        elif self.at_least and not torch:
            notes.append("A later one will do too. For a PyTorch extension, its major version must be torch's.")
        again = (Retry(("--no-build-isolation",)),) if self.isolated and torch else ()
        if from_conda := _from_conda(wanted, setup):
            yield replace(from_conda, actions=(*from_conda.actions, *again), notes=tuple(notes))
        if mismatch and not self.isolated and setup.torch.version and setup.machine.toolkit:
            yield from self._torch_for_the_toolkit(setup, releases)
        if terminal.kind == "dockerfile" or (terminal.container and not setup.machine.toolkit):
            version = f" for CUDA {dotted(wanted)}" if wanted else ""
            lead = f"Use an image that has the toolkit: the `devel` tag of `nvidia/cuda` or `pytorch/pytorch`{version}"
            yield Proposal("another image", f"{lead}, not `runtime` or `base`", again, tuple(notes))
        else:
            proposal = self._from_nvidia(wanted, setup)
            yield replace(proposal, actions=(*proposal.actions, *again), notes=tuple(notes))

    def _torch_for_the_toolkit(self, setup: Setup, releases: Releases) -> Offers:
        toolkit = setup.machine.toolkit
        for offer in TorchForMachine(toolkit=toolkit, same_release=True).offers(setup, releases):
            if isinstance(offer, Proposal) and offer.actions and isinstance(install := offer.actions[0], Install):
                is_same = cuda_of(build_in(install.requirements[0], install)) == minor_numbers(toolkit)
                yield offer if is_same or not self.exact else Impossible("no build of this torch is for that toolkit")

    def _from_nvidia(self, wanted: Numbers, setup: Setup) -> Proposal:
        places, version = table("toolchains")["toolkit"], dotted(wanted)
        install = f"Install the [CUDA {version + ' ' if version else ''}toolkit]({places['archive']})"
        if setup.machine.os == "windows" and not (wanted and setup.machine.toolkit):
            return Proposal("NVIDIA's toolkit", f"{install}, and open a new terminal", clears_the_way=True)
        if self.not_in_place and not wanted:
            lead = f"The CUDA folder that the build looks in has no compiler. {install} in full or, if you have it "
            return Proposal("NVIDIA's toolkit", lead + "elsewhere, set `CUDA_HOME` to the folder that holds `bin/nvcc`")
        if setup.machine.os == "windows":
            folder = places["windows"] + version
        else:
            folder = places["posix"] + (f"-{version}" if version else "")
        how = "in full" if self.not_in_place else "if you have none"
        if self.unfit or self.at_least or self.at_most:
            how = "beside yours, without its driver" if wanted else "if you have no newer one"
        lead = f"{install} {how}, and point the build at it"
        return Proposal("NVIDIA's toolkit", lead, self._variables(folder, setup), clears_the_way=True)

    def _pointing_at(self, present: Numbers, setup: Setup) -> Proposal:
        places = table("toolchains")["toolkit"]
        if setup.machine.os == "windows":
            folder = places["windows"] + dotted(present)
        else:
            folder = _OF_THE_NVCC_ON_PATH if setup.terminal.kind == "sh" else places["posix"]
        variables = replace(self, headers=True)._variables(folder, setup)
        return Proposal("the present toolkit", "Point the build at your toolkit", variables, clears_the_way=True)

    def _variables(self, folder: str, setup: Setup) -> tuple[Action, ...]:
        if setup.machine.os == "windows":
            return SetEnv("CUDA_HOME", folder), SetEnv("PATH", "$CUDA_HOME\\bin;$PATH")
        paths = {"PATH": "bin", **({"CPATH": "include", "LIBRARY_PATH": "lib64"} if self.headers else {})}
        return SetEnv("CUDA_HOME", folder), *(SetEnv(name, f"$CUDA_HOME/{end}:${name}") for name, end in paths.items())


def _from_conda(wanted: Numbers, setup: Setup) -> Proposal | None:
    too_old = wanted < numbers(table("toolchains")["toolkit"]["first_in_conda"])
    if too_old or setup.machine.os == "windows" or setup.machine.jetson or setup.terminal.kind != "sh":
        return None
    actions = (CondaInstall((f"cuda-toolkit={dotted(wanted)}",)), SetEnv("CUDA_HOME", "$CONDA_PREFIX"))
    lead = f"Install the CUDA {dotted(wanted)} toolkit into your environment"
    return Proposal("conda's toolkit", lead, actions, clears_the_way=True)

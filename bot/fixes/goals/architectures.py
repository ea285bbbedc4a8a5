"""Which GPU architectures a build compiles for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.fixes.actions import Say, SetEnv
from bot.fixes.goals.base import Goal, Offers, expression, noted
from bot.fixes.goals.toolkit import CudaToolkit
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Impossible, Proposal
from bot.releases.catalogue import Releases
from bot.releases.compat import cuda
from bot.releases.compat.versions import dotted, minor_numbers
from bot.setup.model import Setup
from bot.tables import table

_ASK = "nvidia-smi --query-gpu=compute_cap --format=csv"
_AFRESH = Say("Then delete the build folder, which remembers the old list, and build again.")
_ELSEWHERE = "If your command or the project's build files name the architectures, change the list there."


@dataclass(frozen=True)
class CompileFor(Goal):
    key = "compile_for"

    builder: str | None = expression()
    """A key of `architecture_lists` in toolchains.yaml, `rocm` or `flags`. Without it, torch and CMake are told."""
    refused: str | None = expression()
    """The compute capability that the error names."""
    by_torch: bool | None = expression()
    """It is torch that refuses one, not nvcc."""
    no_gpu_in_sight: bool | None = expression()

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        if self.builder == "rocm":
            lead = "Set `PYTORCH_ROCM_ARCH` (for CMake, `-DGPU_TARGETS`) to just the `gfx` name that `rocminfo` prints"
            yield Proposal("a list of architectures", lead, (_AFRESH,))
            return
        own, refused = setup.machine.capabilities, dotted(cuda.capability_numbers(self.refused))
        if own and refused not in own and (refused or not self.by_torch):
            yield self._listing("Build for your GPU alone", own)
            return
        first, last, toolkit = cuda.first_cuda(refused), cuda.last_cuda(refused), minor_numbers(setup.machine.toolkit)
        if last and not self.by_torch and (toolkit > minor_numbers(last) or not toolkit):
            yield from self._without(refused, last, setup, releases)
            return
        older = table("toolchains")["older_kin"].get(refused)
        if older and (self.by_torch or (toolkit and older in cuda.architectures(dotted(toolkit)))):
            yield self._listing(f"Build for {older}, whose code also runs on {refused}", [older], forward=True)
        elif self.by_torch and refused in own:
            yield from TorchForMachine(capability=refused).offers(setup, releases)
        elif first and not self.by_torch and toolkit < minor_numbers(first):
            older_gpu = () if own else ("If your GPU is older than that, take it out of the build's list instead.",)
            yield from noted(CudaToolkit(at_least=first).offers(setup, releases), *older_gpu)
        elif self.builder == "flags":
            yield self._listing("Build for your GPU alone", ())
        elif self.no_gpu_in_sight or setup.terminal.kind == "dockerfile":
            faster = f"To build faster, list only the value that `{_ASK}` prints where the code will run."
            yield replace(self._common("Name the architectures before the build", setup), notes=(faster,))
        elif setup.machine.os != "windows":
            yield self._asking_the_driver()
        variable = self._lists()[0]
        advice = (
            f"Set `{variable['variable']}` to just the value that `{_ASK}` prints"
            f"{'' if variable.get('dots') else ', without the dot'}, and build in a clean folder"
        )
        yield Impossible("the report does not say which GPU it is for", advice)

    def _without(self, dropped: str, last: str, setup: Setup, releases: Releases) -> Offers:
        if dropped in setup.machine.capabilities:
            yield from CudaToolkit(at_most=last).offers(setup, releases)
            return
        that_old = f"If your GPU is that old, build with CUDA {last} instead."
        if self.builder and self.builder != "flags":
            common = self._common("Build for architectures that this toolkit supports", setup)
            yield replace(common, notes=(*common.notes, that_old))
        else:
            flag = f"compute_{dropped.replace('.', '')}"
            lead = f"Take `{flag}` out of the build's `-gencode` or `-arch` flags, and build in a clean folder"
            yield Proposal("other flags", lead, notes=(that_old,))

    def _lists(self) -> list[dict[str, str]]:
        lists = table("toolchains")["architecture_lists"]
        return [lists[self.builder]] if self.builder in lists else [lists["torch"], lists["cmake"]]

    def _listing(self, lead: str, gpus: Sequence[str], forward: bool = False, every: bool = False) -> Proposal:
        if self.builder == "flags":
            kept = " and ".join(f"`sm_{gpu.replace('.', '')}`" for gpu in gpus) or f"the one that `{_ASK}` prints"
            return Proposal("other flags", f"{lead}: in the build's `-gencode` or `-arch` flags, name only {kept}")
        actions = []
        for row in self._lists():
            value = ";".join(gpus) + (row.get("forward", "") if forward else "")
            value = value if row.get("dots") else value.replace(".", "")
            actions.append(SetEnv(row["variable"], row.get("all", value) if every else value))
        return Proposal("a list of architectures", lead, (*actions, _AFRESH), (_ELSEWHERE,))

    def _common(self, lead: str, setup: Setup) -> Proposal:
        common = table("toolchains")["common_architectures"]
        known = cuda.architectures(setup.machine.toolkit) or common
        return self._listing(lead, [gpu for gpu in common if gpu in known] or known[-1:], forward=True, every=True)

    def _asking_the_driver(self) -> Proposal:
        actions = []
        for row in self._lists():
            asked = f"$({_ASK},noheader | sort -u{'' if row.get('dots') else ' | tr -d .'} | paste -sd ';')"
            actions.append(SetEnv(row["variable"], row.get("native", asked)))
        lead = "On the machine with the GPU, build for that GPU alone"
        return Proposal("the driver's answer", lead, (*actions, _AFRESH), (_ELSEWHERE,))

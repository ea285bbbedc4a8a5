"""An NVIDIA library that another copy hides or has replaced."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.fixes.actions import Action, CondaInstall, Install, Say, SetEnv, Uninstall
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression
from bot.fixes.goals.cuda_libraries import CUDA_WITH_WHEELS, bringing_its_own, present_cuda
from bot.fixes.goals.requiring import Reinstall
from bot.fixes.model import Proposal
from bot.fixes.names import identify
from bot.fixes.nvidia_wheels import NvidiaWheel
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import dotted, minor_numbers
from bot.setup.model import Setup


@dataclass(frozen=True)
class UnhideCudaLibrary(Goal):
    key = "unhide_cuda_library"

    library: Mapping[str, Any] | None = expression()
    at_least: str | None = expression()
    """The release that the package was built for."""
    replaced: bool | None = expression()
    """torch looks at its own copy before the loader's path, so that copy is the wrong one."""
    name: str | None = expression(CULPRIT)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        row, project, least = self.library or {}, identify(self.name, setup, releases), minor_numbers(self.at_least)
        if setup.machine.os == "windows":
            lead = "Take other CUDA and cuDNN folders off `PATH`, and import `torch` before any other package"
            yield Proposal("a clear path", lead)
            return
        own = bringing_its_own(project, setup) if project else None
        bounds = f">={dotted(least)},<{least[0] + 1}" if least else ""
        if least and (setup.interpreter.manager == "conda" or not own):
            yield Proposal("conda's package", "Update the environment's cuDNN", (CondaInstall((f"cudnn{bounds}",)),))
        wheel = NvidiaWheel.of(row, present_cuda(setup) or 0) if least >= (9, 0) and not setup.machine.jetson else None
        if wheel:
            lead = "Install a cuDNN that is new enough, and keep others off the loader's path"
            yield Proposal("NVIDIA's wheel", lead, (Install((wheel.name + bounds,)), _clearing(setup)))
        if own and not setup.machine.jetson and isinstance(install := own.actions[0], Install):
            actions = (replace(install, upgrade=True), _clearing(setup))
            yield replace(own, lead=f"{own.lead}, and keep others off the loader's path", actions=actions)
        if least:
            lead = f"Install cuDNN {dotted(least)} or a later {least[0]}.x, and take the old one off `LD_LIBRARY_PATH`"
            yield Proposal("any such cuDNN", lead)
        elif self.replaced:
            yield from _torchs_afresh(row, setup, releases)
        notes = (
            "If that cures it, take the CUDA folders out of it for good. If not, `pip check` names the `nvidia-*` "
            "package that has the wrong version.",
        )
        yield Proposal("a clear path", "Let the packages use their own libraries", (_clearing(setup),), notes)


def _torchs_afresh(row: Mapping[str, Any], setup: Setup, releases: Releases) -> Offers:
    notes = (f"If the error stays, take other copies of {row.get('name')} off `LD_LIBRARY_PATH` and `LD_PRELOAD`.",)
    if setup.torch.version:
        for offer in Reinstall("torch", with_dependencies=True).offers(setup, releases):
            yield replace(offer, notes=notes) if isinstance(offer, Proposal) else offer
    # The wheels for different CUDA versions write the same file, and `pip check` does not notice.
    copies = tuple(wheel.name for cuda in CUDA_WITH_WHEELS if (wheel := NvidiaWheel.of(row, cuda)))
    if copies and setup.interpreter.manager in ("pip", "uv-pip"):
        actions = (Uninstall((), perhaps=copies), Install(("torch",), "restore"))
        lead = "Remove every copy, and let your torch bring back the one that it pins"
        yield Proposal("torch's own", lead, actions, notes, check="import torch")


def _clearing(setup: Setup) -> Action:
    if setup.terminal.kind == "notebook":
        return Say("Take CUDA's folders off `LD_LIBRARY_PATH` before the kernel starts; in a cell it is too late.")
    return SetEnv("LD_LIBRARY_PATH", None)

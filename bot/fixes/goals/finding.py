"""An install that did not get its files: a torch that the index lacks, or a download that came out damaged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.fixes.actions import Install, NewEnvironment, Retry
from bot.fixes.effects import COMPANIONS
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.python import using_python
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import amending, asked_for
from bot.fixes.wording import joined, led
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat import pairing, torch_builds
from bot.releases.compat.tables import releases as published
from bot.releases.compat.versions import canonical, cuda_of, dotted, minor_numbers, numbers, parse
from bot.setup.model import Setup

_LOCKED = ("uv-project", "poetry", "pdm", "pixi")
_UNDER_ROSETTA = (
    "The installer's list ends at the last release for Intel Macs, so your Python is an Intel build under Rosetta. "
    "Install an arm64 Python, and make the environment again with that"
)


@dataclass(frozen=True)
class FindTorch(Goal):
    """The installer found no torch, torchvision or torchaudio that meets the request."""

    key = "find_torch"
    stage = 1

    name: str | None = expression("culprit", required=True)
    version: str | None = expression()
    index: str | None = expression()
    """The build whose index the request names."""
    has_index: object = expression()
    """The request names one of PyTorch's indexes."""
    python: str | None = expression()
    """Where only the installer's output shows it."""
    newest: str | None = expression()
    """The newest release that the installer could have taken."""

    @property
    def _sees_intel_wheels(self) -> bool:
        for_intel = (each for each in map(numbers, published("torch")) if _has_wheel(dotted(each), "macos", "x86_64"))
        return numbers(self.newest) == max(for_intel)

    def knowing(self, setup: Setup) -> Setup:
        machine, python = setup.machine, setup.interpreter.version or self.python
        if machine.os == "macos" and not machine.arch and self._sees_intel_wheels:
            machine = replace(machine, arch="x86_64")
        # The version that a failed request names is not the installed one.
        is_another = self.version and numbers(setup.torch.version) != numbers(self.version)
        absent = {name: each for name, each in setup.installed.items() if name != "torch" or is_another}
        return replace(setup, machine=machine, interpreter=replace(setup.interpreter, version=python), installed=absent)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        name, wanted, machine = canonical(bare(self.name or "")), parse(self.version), setup.machine
        if not wanted:
            yield from self._any_release(setup, releases)
            return
        release = torch_builds.torch_release(
            wanted.public if name == "torch" else pairing.torch_for(name, wanted.public)
        )
        if not release or machine.bits == 32:
            yield Impossible("the tables do not hold that release for this machine")
            return
        if (
            machine.arch == "aarch64"
            and machine.os == "macos"
            and self._sees_intel_wheels
            and _has_wheel(release, "macos", "aarch64")
        ):
            yield Proposal("advice alone", _UNDER_ROSETTA)
        pythons = torch_builds.torch_pythons(release, machine.os, machine.arch)
        now, label = minor_numbers(setup.interpreter.version), wanted.variant
        if not pythons:
            yield from self._the_last_for_this_machine(release, setup, releases)
        elif label and machine.os == "macos":
            lead = f"Ask for it without `+{label}`, since the plain build is the only one for macOS"
            yield Proposal("the plain build", lead, (amending([f"{name}=={wanted.public}"], setup, releases),))
        elif label and label not in (builds := torch_builds.variants(release, machine.os, machine.arch)):
            yield Proposal(
                "advice alone",
                f"Ask for a build that exists. For torch {release} on your system, those are {joined(builds)}",
            )
        elif (now and dotted(now) not in pythons) or (
            not now and numbers(self.newest) > numbers(release) and not label
        ):
            nearest = pythons[0] if now and now < minor_numbers(pythons[0]) else pythons[-1]
            proposal = using_python(nearest, setup)
            more = self._from_its_index(name, wanted.public, label, setup) if label and not self.has_index else Retry()
            yield replace(proposal, actions=(NewEnvironment(nearest), more)) if proposal.actions else proposal
        elif label and not self.has_index:
            lead = "Tell the installer about PyTorch's own index"
            yield Proposal("PyTorch's index", lead, (self._from_its_index(name, wanted.public, label, setup),))
        elif machine.os == "macos" and not machine.arch and not _has_wheel(release, "macos", "x86_64"):
            on_intel = replace(setup, machine=replace(machine, arch="x86_64"))
            for offer in self._the_last_for_this_machine(release, on_intel, releases):
                yield replace(offer, assumes=("an Intel Mac",))
        yield Impossible("that release is published for this Python and system")

    @staticmethod
    def _from_its_index(name: str, version: str, label: str, setup: Setup) -> Install | Retry:
        address = f"{torch_builds.VENDOR}/{label}"
        if setup.interpreter.manager in _LOCKED:
            release = version if name == "torch" else pairing.torch_for(name, version)
            along = {each: pairing.release_for(each, release) for each in COMPANIONS if each in setup.installed}
            pins = {**along, name: version}
            return Install(tuple(f"{each}=={pin}+{label}" for each, pin in pins.items() if pin), index=address)
        # uv takes every package that an index lists from that index alone, unless it is told otherwise.
        anywhere = ("--index-strategy", "unsafe-best-match") if setup.interpreter.manager == "uv-pip" else ()
        return Retry(("--extra-index-url", address, *anywhere))

    def _any_release(self, setup: Setup, releases: Releases) -> Offers:
        machine, python = setup.machine, setup.interpreter.version
        fitting = torch_builds.torch_for_python(python, machine.os, machine.arch)
        if python and not fitting and machine.bits != 32:
            last = next(
                (each for each in reversed(list(published("torch"))) if _has_wheel(each, machine.os, machine.arch)),
                None,
            )
            if last:
                yield using_python(torch_builds.torch_pythons(last, machine.os, machine.arch)[-1], setup)
        elif self.index and machine.os == "macos":
            lead = "Install the plain macOS build, without that index"
            yield Proposal("the plain build", lead, (Install(("torch", "torchvision"), "add"),))
        elif self.index and python and cuda_of(bare(self.index)):
            builds = (torch_builds.variants(minor, machine.os, machine.arch) for minor in fitting)
            if not any(bare(self.index) in published_builds for published_builds in builds):
                goal = TorchForMachine(toolkit=dotted(cuda_of(bare(self.index))))
                for offer in goal.offers(setup, releases):
                    if isinstance(offer, Proposal):
                        yield replace(led(offer, "Take a newer index"), clears_the_way=False)
        yield Impossible("torch is published for this Python and system")

    def _the_last_for_this_machine(self, release: str, setup: Setup, releases: Releases) -> Iterator[Proposal]:
        machine = setup.machine
        earlier = [each for each in published("torch") if numbers(each) < numbers(release)]
        last = next((each for each in reversed(earlier) if _has_wheel(each, machine.os, machine.arch)), None)
        name = canonical(bare(self.name or ""))
        along = [each for each in ("torch", *COMPANIONS) if each in setup.installed or asked_for(each, setup)]
        versions = {each: last if each == "torch" else pairing.release_for(each, last) for each in (name, *along)}
        if last and all(versions.values()):
            wanted = [
                *(f"{each}=={version}" for each, version in versions.items()),
                *torch_builds.undeclared_needs(last),
            ]
            lead = f"Use {name} {versions[name]}, the last release for this machine"
            yield Proposal("the last release", lead, (amending(wanted, setup, releases),))


def _has_wheel(release: str, os: str | None, arch: str | None) -> bool:
    return bool(torch_builds.torch_pythons(release, os, arch))


@dataclass(frozen=True)
class DownloadAgain(Goal):
    key = "download_again"

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        yield Proposal("no cache", "Bypass the cached copy", (Retry(("--no-cache-dir",)),))
        yield Proposal("advice alone", "Empty your installer's cache, so that the file is downloaded again", (Retry(),))

"""Rule 4: whether the builds that an install names can run on this machine, by the shipped tables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from bot.fixes.actions import Amend, Install
from bot.fixes.effects import build_in
from bot.fixes.model import BreaksRuleError
from bot.fixes.wording import platform_words, system_name
from bot.releases.catalogue import Releases
from bot.releases.compat import COMPAT, cuda, torch_builds
from bot.releases.compat.versions import cuda_of, dotted, minor_numbers, parse
from bot.releases.specs import pinned_version, project_of, read_requirement
from bot.releases.target import Target
from bot.setup.model import Machine, Setup
from bot.tables import table

if TYPE_CHECKING:
    from packaging.version import Version

    from bot.releases.platforms import Platform

_PYTHON_TAG = re.compile(r"-cp3(\d+)-cp3\d+-")


def target_of(setup: Setup) -> Target:
    machine, torch = setup.machine, setup.torch
    backend = {"nvidia": "cuda", "amd": "rocm"}.get(machine.vendor or "")
    backend = backend or ("cuda" if machine.nvidia_driver or machine.capabilities else None)
    python = setup.interpreter.version
    return Target(machine.os, machine.arch, python, backend, machine.cuda, torch.version, torch.build, torch.cxx11)


def platform_of(setup: Setup) -> "Platform":
    from bot.releases.platforms import Platform

    machine = setup.machine
    libc = "musl" if machine.distro == "alpine" else None
    return Platform(
        setup.interpreter.version, machine.os, machine.arch, libc, machine.glibc, machine.macos, machine.bits
    )


def newest_wheel(name: str, setup: Setup, releases: Releases) -> "Version | None":
    """The release that an installer would take. Where the Python is not known, the newest with a wheel for any."""
    newest = releases.published.nearest_with_wheel(name, None, platform_of(setup))
    if setup.interpreter.version:
        return newest
    published = releases.published.releases(name) or ()
    finals = (each.version for each in published if each.has_wheels and not each.yanked)
    return max((version for version in finals if not version.is_prerelease), default=newest)


def less_usual(machine: Machine) -> Iterator[tuple[Machine, str]]:
    """What the machine may be in what the report leaves out, the likeliest first, each with its description."""
    if machine.os == "macos" and not machine.macos:
        yield replace(machine, macos="13"), "macOS 13 or older"
    if machine.os == "macos" and not machine.arch:
        yield replace(machine, arch="x86_64"), "an Intel Mac"
    if machine.os == "macos" and not machine.macos:
        yield replace(machine, macos="12"), "macOS 12 or older"
    if machine.os == "linux" and not machine.glibc and not machine.distro_name:
        yield replace(machine, glibc="2.17"), "a Linux whose glibc is older than 2.28"


def check(action: Install | Amend, setup: Setup, releases: Releases) -> None:
    machine, python = setup.machine, minor_numbers(setup.interpreter.version)
    for wanted in action.requirements:
        name, build = project_of(wanted), build_in(wanted, action)
        profile = releases.packages.by_name(name)
        if profile and machine.os and profile.platforms and machine.os not in profile.platforms:
            raise BreaksRuleError(4, f"{profile.name} does not support {system_name(machine.os)}")
        if _needs_cuda(wanted, build) and _lacks_cuda(setup):
            raise BreaksRuleError(4, f"{wanted} needs an NVIDIA GPU")
        if machine.jetson and cuda_of(build):
            raise BreaksRuleError(4, f"{wanted} was not built for a Jetson's GPU")
        if build and build.startswith("rocm") and (machine.vendor == "nvidia" or machine.os in ("macos", "windows")):
            raise BreaksRuleError(4, f"{wanted} needs an AMD GPU and Linux")
        if (tag := _PYTHON_TAG.search(wanted)) and python and python != (3, int(tag[1])):
            raise BreaksRuleError(4, "that wheel is for another Python")
        is_repair = isinstance(action, Install) and action.purpose in ("repair", "restore")
        if name == "torch" and not is_repair and (why := torch_misfit(pinned_version(wanted), build, setup)):
            raise BreaksRuleError(4, why)


def torch_misfit(version: str | None, build: str | None, setup: Setup) -> str | None:
    """Why this torch cannot run here. With no version, only its build is judged."""
    machine, parsed = setup.machine, parse(version)
    if machine.jetson and build != "cpu":
        return "PyTorch's own wheels do not support a Jetson's GPU"
    release = torch_builds.torch_release(parsed.public) if parsed else None
    build = build or (release and torch_builds.default_variant(release, machine.os, machine.arch))
    if cuda_of(build) and machine.vendor == "amd":
        return "that is a CUDA build, and the GPU is AMD's"
    if cuda_of(build) and not cuda.driver_runs(machine.nvidia_driver, cuda_of(build), machine.os):
        return f"the driver cannot run a build for CUDA {dotted(cuda_of(build))}"
    if not release:
        return None
    where = (machine.nvidia_driver, setup.interpreter.version, machine.os, machine.arch)
    if machine.bits == 32 or machine.distro == "alpine" or not COMPAT.torch_fits(release, build, None, *where):
        return f"torch {release} has no such wheel for {platform_words(setup)}"
    lacking = (gpu for gpu in machine.capabilities if not COMPAT.torch_fits(release, build, gpu, *where))
    gpu = next(lacking, None)
    return gpu and f"torch {release}+{build} has no kernels for compute capability {gpu}"


def _needs_cuda(wanted: str, build: str | None) -> bool:
    requirement = read_requirement(wanted)
    by_extra = bool(requirement and any("cuda" in extra for extra in requirement.extras))
    by_name = any(fnmatchcase(project_of(wanted), glob) for glob in table("installers")["cuda_only"])
    return by_extra or by_name or bool(cuda_of(build)) or bool(re.search(r"\+cu\d\d", wanted))


def _lacks_cuda(setup: Setup) -> bool:
    on_rocm = (setup.torch.build or "").startswith("rocm") and setup.machine.vendor != "nvidia"
    return setup.machine.os == "macos" or setup.machine.vendor == "amd" or on_rocm

"""A Python on a machine, and which wheels and requirements apply to it."""

import re
from dataclasses import dataclass, replace
from functools import cache

from packaging.tags import Tag, compatible_tags, cpython_tags

SYSTEMS = ("linux", "windows", "macos")
_PYTHON = re.compile(r"(?P<minor>3\.\d{1,2})(?P<micro>\.\d{1,3})?(?:(?:a|b|rc)\d+)?(?P<free>t?)", re.ASCII)
_ARCHITECTURES = {"amd64": "x86_64", "x64": "x86_64", "arm64": "aarch64", "i386": "i686", "x86": "i686"}
_OLD_MANYLINUX = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}
_LINUX = re.compile(r"(?:(manylinux\d+)|manylinux_(\d+_\d+)|(musl)linux_\d+_\d+|linux)_(\w+)", re.ASCII)
_MACOS = re.compile(r"macosx_(\d+)_(\d+)_(\w+)", re.ASCII)
_PROCESSORS = ("x86_64", "aarch64", "i686", "armv6l", "armv7l", "ppc64le", "ppc64", "s390x", "riscv64")
_MAC_PROCESSORS = {"universal2": ("aarch64", "x86_64"), "arm64": ("aarch64",)} | dict.fromkeys(
    ("x86_64", "intel", "universal", "fat64"), ("x86_64",)
)
_WINDOWS = {"win32": "i686", "win_amd64": "x86_64", "win_arm64": "aarch64"}


@dataclass(frozen=True)
class Platform:
    """None is unknown. An unknown processor is taken to be the system's usual one, and a libc or macOS to be new."""

    python: str | None = None
    """3.13, 3.13.1, or 3.13t for a free-threaded build."""
    os: str | None = None
    """linux, windows or macos."""
    arch: str | None = None
    libc: str | None = None
    """glibc or musl."""
    glibc: str | None = None
    macos: str | None = None
    bits: int | None = None

    @property
    def minor(self) -> str | None:
        match = _PYTHON.fullmatch(self.python or "")
        return match["minor"] if match else None

    @property
    def full_python(self) -> str | None:
        """With an unknown patch level taken to be a late one, so that `>=3.8.1` admits 3.8."""
        match = _PYTHON.fullmatch(self.python or "")
        return match["minor"] + (match["micro"] or ".99") if match else None

    @property
    def free_threaded(self) -> bool:
        return bool(self.minor and self.python and self.python.endswith("t"))

    def on(self, os: str) -> "Platform":
        """This platform on that system, with the processor that its Python is built for."""
        predates_arm_macs = bool(self.python) and numbers_of(self.python) < (3, 8)
        arch = (self.arch or ("aarch64" if os == "macos" and not predates_arm_macs else "x86_64")).lower()
        arch = _ARCHITECTURES.get(arch, arch)
        if self.bits == 32:
            arch = {"x86_64": "i686", "aarch64": "i686" if os == "windows" else "armv7l"}.get(arch, arch)
        return replace(self, os=os, arch=arch)

    def admits(self, requires_python: str | None) -> bool:
        return not (requires_python and self.full_python) or _admits(requires_python, self.full_python)

    def markers(self) -> dict[str, str]:
        """Every marker variable, so that none falls back to the machine that the bot runs on."""
        machine = self.on(self.os or "linux")
        os, arch, full = str(machine.os), str(machine.arch), self.full_python or "3.12.99"
        spelled = {"windows": {"x86_64": "AMD64", "aarch64": "ARM64", "i686": "x86"}, "macos": {"aarch64": "arm64"}}
        return {
            "implementation_name": "cpython",
            "implementation_version": full,
            "os_name": "nt" if os == "windows" else "posix",
            "platform_machine": spelled.get(os, {}).get(arch, arch),
            "platform_python_implementation": "CPython",
            "platform_release": "0",
            "platform_system": {"macos": "Darwin"}.get(os, os.title()),
            "platform_version": "0",
            "python_full_version": full,
            "python_version": full.rpartition(".")[0],
            "sys_platform": {"windows": "win32", "macos": "darwin"}.get(os, os),
        }


ANYWHERE = Platform()


def numbers_of(version: str | None) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]{1,6}", version or "")))


@cache
def machines_of(platform_tag: str) -> tuple[Platform, ...]:
    """What a wheel's platform tag stands for. `glibc` and `macos` are the oldest that will do."""
    if platform_tag in _WINDOWS:
        return (Platform(os="windows", arch=_WINDOWS[platform_tag]),)
    if mac := _MACOS.fullmatch(platform_tag):
        oldest = f"{mac[1]}.{mac[2]}"
        return tuple(Platform(os="macos", arch=arch, macos=oldest) for arch in _MAC_PROCESSORS.get(mac[3], ()))
    if (linux := _LINUX.fullmatch(platform_tag)) and linux[4] in _PROCESSORS:
        glibc = linux[2].replace("_", ".") if linux[2] else _OLD_MANYLINUX.get(linux[1])
        return (Platform(os="linux", arch=linux[4], libc="musl" if linux[3] else "glibc", glibc=glibc),)
    return ()


def suits_python(tag: Tag, platform: Platform) -> bool:
    """With the Python unknown, only a wheel for every Python 3 suits."""
    if not platform.minor:
        return (tag.interpreter, tag.abi) == ("py3", "none")
    return (tag.interpreter, tag.abi) in _python_tags(platform.minor, platform.free_threaded)


def suits_machine(tag: Tag, machine: Platform) -> bool:
    """`machine` comes from `Platform.on`."""
    return tag.platform == "any" or any(
        (built.os, built.arch) == (machine.os, machine.arch)
        and built.libc in (None, machine.libc or "glibc")
        and _reaches(machine.glibc, built.glibc)
        and _reaches(machine.macos, built.macos)
        for built in machines_of(tag.platform)
    )


def _reaches(version: str | None, oldest: str | None) -> bool:
    return not numbers_of(version) or (*numbers_of(version), 0) >= numbers_of(oldest)


@cache
def _python_tags(minor: str, free_threaded: bool) -> frozenset[tuple[str, str]]:
    version = numbers_of(minor)
    interpreter = f"cp{version[0]}{version[1]}"
    abi = interpreter + ("t" if free_threaded else "m" if version < (3, 8) else "")
    tags = [*cpython_tags(version, [abi], ["any"]), *compatible_tags(version, interpreter, ["any"])]
    return frozenset((tag.interpreter, tag.abi) for tag in tags)


@cache
def _admits(requires_python: str, python: str) -> bool:
    from packaging.specifiers import InvalidSpecifier, SpecifierSet

    try:
        return SpecifierSet(requires_python).contains(python)
    except InvalidSpecifier:
        return True

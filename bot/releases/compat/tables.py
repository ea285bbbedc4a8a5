"""The files in signatures/facts/, each read when it is first needed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from bot.paths import FACTS
from bot.releases.compat.versions import in_span, minor_numbers
from bot.tables import text_table

_ARCHITECTURES = {"amd64": "x86_64", "arm64": "aarch64"}


@dataclass(frozen=True)
class Pin:
    """What to give an installer. No index means the default one."""

    requirements: tuple[str, ...]
    index: str | None = None
    find_links: str | None = None
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Release:
    """A release on the default index."""

    version: str
    needs: str
    """What it declares of torch (torch itself: of triton), such as `==2.1.0`; `-` for nothing."""
    wheels: Mapping[str, str]
    """`build:pythons` by platform."""

    def build(self, platform: str, python: object = None) -> str | None:
        """The build of this platform's wheel, or None when there is no wheel for it and this Python."""
        build, _, pythons = self.wheels.get(platform, "").partition(":")
        wanted = minor_numbers(python)
        return build if pythons and (not wanted or in_span(pythons, wanted)) else None


def platform_of(os: object, arch: object) -> str:
    system = str(os or "linux").lower()
    processor = str(arch or ("aarch64" if system == "macos" else "x86_64")).lower()
    return f"{system}-{_ARCHITECTURES.get(processor, processor)}"


def rows(text: str) -> list[dict[str, str]]:
    """A table of words whose first line names the columns."""
    header, *lines = map(str.split, text.splitlines())
    return [dict(zip(header, line, strict=True)) for line in lines]


@cache
def projects() -> frozenset[str]:
    return frozenset(path.stem for path in (FACTS / "releases").glob("*.yaml"))


def releases(project: str) -> Mapping[str, Release]:
    """A project's releases by version, oldest first; empty for a project without a table."""
    return _releases(project) if project in projects() else {}


@cache
def _releases(project: str) -> Mapping[str, Release]:
    header, *lines = map(str.split, text_table(f"releases/{project}")["releases"].splitlines())
    return {
        version: Release(version, needs, dict(zip(header[2:], cells, strict=True))) for version, needs, *cells in lines
    }

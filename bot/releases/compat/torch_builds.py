"""PyTorch's published releases and builds, and the choice among them."""

from collections.abc import Mapping
from functools import cache

from bot.releases.compat.tables import Pin, Release, platform_of, releases, rows
from bot.releases.compat.versions import Numbers, dotted, in_span, minor_numbers, numbers, parse
from bot.tables import text_table

VENDOR = "https://download.pytorch.org/whl"


def newest_torch() -> str:
    return dotted(numbers(list(releases("torch"))[-1])[:2])


def patches(torch: object) -> list[str]:
    """The published releases of this version's minor, newest first."""
    prefix = dotted(minor_numbers(torch)) + "."
    return [version for version in reversed(list(releases("torch"))) if version.startswith(prefix)]


def torch_release(version: object) -> str | None:
    """The published release that a version names; for a bare minor, its last patch."""
    parsed = parse(version)
    if not parsed or not parsed.official:
        return None
    if len(parsed.numbers) == 2:
        return next(iter(patches(version)), None)
    return dotted(parsed.numbers) if dotted(parsed.numbers) in releases("torch") else None


def nearest_release(version: object) -> str | None:
    """As `torch_release`, but a nightly or source build stands for the release that it led to."""
    parsed = parse(version)
    if not parsed or parsed.official:
        return torch_release(version)
    return torch_release(dotted(parsed.numbers)) or torch_release(parsed.minor)


def _row(torch: object) -> Release | None:
    return releases("torch").get(nearest_release(torch) or "")


def torch_pythons(torch: object, os: object = None, arch: object = None) -> tuple[str, ...]:
    row, platform = _row(torch), platform_of(os, arch)
    return tuple(python for minor in range(5, 30) if row and row.build(platform, python := f"3.{minor}"))


def torch_for_python(python: object, os: object = None, arch: object = None) -> tuple[str, ...]:
    """The minors with a wheel for this Python, oldest first."""
    if not minor_numbers(python):
        return ()
    fitting = (row for row in releases("torch").values() if row.build(platform_of(os, arch), python))
    return tuple(dict.fromkeys(row.version.rpartition(".")[0] for row in fitting))


def default_variant(torch: object, os: object = None, arch: object = None) -> str | None:
    """The build that the default index serves."""
    row = _row(torch)
    return row.build(platform_of(os, arch)) if row else None


@cache
def _table(name: str) -> list[dict[str, str]]:
    return rows(text_table("torch-builds")[name]["table"])


@cache
def vendor_variants(release: str, platform: str) -> tuple[str, ...]:
    """The builds on PyTorch's own index."""
    if release not in releases("torch") or not releases("torch")[release].build(platform):
        return ()
    row: Mapping[str, str] = next((row for row in _table("builds") if in_span(row["torch"], numbers(release))), {})
    return tuple(variant for variant in row.get(platform, "-").split(",") if variant != "-")


def variants(torch: object, os: object = None, arch: object = None) -> tuple[str, ...]:
    """Every build that is known to be published."""
    default = default_variant(torch, os, arch)
    if not default:
        return ()
    return tuple(dict.fromkeys((*vendor_variants(nearest_release(torch) or "", platform_of(os, arch)), default)))


def torch_architectures(torch: object, variant: object = None, arch: object = None) -> tuple[str, ...]:
    """The compute capabilities that an official build holds kernels for."""
    parsed, release = parse(torch), torch_release(torch)
    if not parsed or not release:
        return ()
    build = variant or parsed.variant or default_variant(release, "linux", arch)
    for row in _table("architectures"):
        if build in row["builds"].split(",") and in_span(row["torch"], numbers(release)):
            cell = row.get(platform_of("linux", arch).removeprefix("linux-"), "-")
            return () if cell == "-" else tuple(cell.split(","))
    return ()


def has_kernels(built_for: tuple[str, ...], gpu: Numbers) -> bool:
    if dotted(gpu) in text_table("gpus")["integrated"].split():
        return dotted(gpu) in built_for
    return any(built[0] == gpu[0] and built <= gpu for built in map(numbers, built_for))


def uses_cxx11(release: str, variant: str | None) -> bool:
    """The C++ ABI of an official Linux x86_64 build."""
    new_abi: Mapping[str, str] = text_table("torch-builds")["cxx11_abi"]["builds"]
    return any(build in ("all", variant) and in_span(span, numbers(release)) for build, span in new_abi.items())


def undeclared_needs(release: str) -> tuple[str, ...]:
    """What a fresh environment needs beside this release, though its metadata does not say so."""
    needs: Mapping[str, str] = text_table("torch-builds")["undeclared"]["requirements"]
    return tuple(requirement for requirement, span in needs.items() if in_span(span, numbers(release)))


def build_needs(torch: object) -> tuple[str, ...]:
    """What compiling any extension against this torch needs."""
    needs: Mapping[str, str] = text_table("torch-builds")["building"]["requirements"]
    minor = minor_numbers(torch)
    return tuple(requirement for requirement, span in needs.items() if minor and in_span(span, minor))


def from_vendor(requirements: tuple[str, ...], release: str, variant: str) -> Pin:
    """Reach PyTorch's index the way that its install page gives for this release."""
    if numbers(release) < (1, 10):
        return Pin(requirements, find_links=f"{VENDOR}/torch_stable.html")
    if numbers(release) < (1, 11):
        return Pin(requirements, find_links=f"{VENDOR}/{variant}/torch_stable.html")
    if numbers(release) < (2, 0):
        return Pin(requirements, options=("--extra-index-url", f"{VENDOR}/{variant}"))
    return Pin(requirements, index=f"{VENDOR}/{variant}")


def vendor_requirement(project: str, version: str, variant: str, platform: str) -> str:
    """With the build as a local version where the file has one: without it, pip keeps any build of that release."""
    span = text_table("torch-builds")["local_versions"]["releases"].get(platform, {}).get(project)
    return f"{project}=={version}+{variant}" if span and in_span(span, numbers(version)) else f"{project}=={version}"

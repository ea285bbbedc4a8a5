"""Which release of an extension goes with which release of torch."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from bot.releases.compat import torch_builds
from bot.releases.compat.fit import torch_fits
from bot.releases.compat.tables import Pin, Release, platform_of, releases
from bot.releases.compat.versions import (
    ReportedVersion,
    canonical,
    cuda_of,
    dotted,
    in_span,
    minor_numbers,
    numbers,
    parse,
)
from bot.tables import text_table

_DECLARED = re.compile(r"(==|>=)(\d+(?:\.\d+)+)")


@cache
def _documented() -> Mapping[str, Mapping[str, str]]:
    return {project: entry["torch"] for entry in text_table("pairings")["pairings"] for project in entry["projects"]}


def _on_stable_abi(project: str, version: object) -> bool:
    span = text_table("pairings")["stable_abi"]["releases"].get(project)
    return bool(span) and in_span(span, numbers(version))


def torch_span(project: str, version: str) -> str | None:
    """The torch releases that this release runs with: `2.1.0`, `2.1` or `2.14.0+`."""
    wanted = numbers(version)
    for span, torch in _documented().get(project, {}).items():
        if wanted and in_span(span, wanted):
            return torch
    release = releases(project).get(version)
    declared = _DECLARED.fullmatch(release.needs) if release and project != "torch" else None
    if not declared or declared[1] == "==":
        return declared[2] if declared else None
    floor = declared[2]
    return f"{floor}+" if _on_stable_abi(project, version) else f"{floor}-{dotted(minor_numbers(floor))}"


def made_with(project: str, release: Release) -> str | None:
    """The torch release that this one came out with, and whose builds it shares."""
    span = torch_span(project, release.version) or ""
    admitted = [version for version in releases("torch") if span and in_span(span, numbers(version))]
    build = release.build("linux-x86_64")
    alike = [version for version in admitted if torch_builds.default_variant(version) == build]
    return next(iter(alike if span.endswith("+") and alike else admitted), None)


def candidates(project: str, torch: str) -> list[Release]:
    """The releases that run with this published torch, best first."""
    fitting = []
    for release in reversed(list(releases(project).values())):
        span = torch_span(project, release.version)
        if span and in_span(span, numbers(torch)):
            # A release on the stable ABI admits later torches, but still needs the CUDA that it was built with.
            open_ended = span.endswith("+")
            other_cuda = open_ended and release.build("linux-x86_64") not in (
                "any",
                torch_builds.default_variant(torch),
            )
            fitting.append(((open_ended, other_cuda), release))
    return [release for _, release in sorted(fitting, key=lambda pair: pair[0])]


def _triton(torch: str) -> str | None:
    return dotted(numbers(releases("torch")[torch].needs.lstrip("=~"))) or None


def release_for(package: object, torch: object) -> str | None:
    """The release of `package` for this torch. For a bare minor: for its last patch that has one."""
    project, release = canonical(package), torch_builds.torch_release(torch)
    if not release:
        return None
    if project == "triton":
        return _triton(release)
    for patch in torch_builds.patches(release) if len(numbers(torch)) == 2 else [release]:
        if found := candidates(project, patch):
            return found[0].version
    return None


def _spans(project: str, version: ReportedVersion | None) -> list[str]:
    """The torch spans of every release that this version can mean."""
    if not version or not version.official or len(version.numbers) < 2:
        return []
    if project == "triton":
        return [torch for torch in releases("torch") if minor_numbers(_triton(torch)) == version.numbers[:2]]
    meant = [version.public]
    if len(version.numbers) == 2:
        meant += [known for known in releases(project) if known.startswith(version.public + ".")]
    return [span for known in meant if (span := torch_span(project, known))]


def torch_for(package: object, version: object) -> str | None:
    """The torch minor that this release was built for; the newest where several share it."""
    project, parsed = canonical(package), parse(version)
    spans = _spans(project, parsed)
    if not parsed or not spans:
        return None
    if project == "triton":
        spans = [torch for torch in spans if _triton(torch) == parsed.public] or spans
    release = releases(project).get(parsed.public)
    return dotted(minor_numbers((release and made_with(project, release)) or spans[-1].rstrip("+")))


def verdict(spans: Iterable[str], torch: object) -> bool | None:
    """False only for another minor: a neighbouring patch of torch upsets pip, but usually loads."""
    parsed, spans = parse(torch), list(spans)
    if not spans or not parsed or not parsed.official or len(parsed.numbers) < 2:
        return None
    if any(in_span(span, parsed.numbers) for span in spans):
        return True
    return None if any(in_span(span, parsed.numbers[:2]) for span in spans) else False


def pairs(package: object, version: object, torch: object) -> bool | None:
    project = canonical(package)
    if project == "triton" and not torch_builds.torch_release(torch):
        return None  # A torch that the table lacks may well keep this triton.
    spans = _spans(project, parse(version))
    found = verdict(spans, torch)
    # Such a release may pin one torch and still load on later ones.
    if found is False and _on_stable_abi(project, version) and minor_numbers(torch) > minor_numbers(spans[0]):
        return None
    return found


def serves(build: str | None, variant: str, default: str | None) -> bool:
    """Whether a default-index wheel is this variant's own. One that shows only `cu12` follows torch's default."""
    major_only = len(cuda_of(build)) == 1 and variant == default and cuda_of(build) == cuda_of(variant)[:1]
    return build in ("any", variant) or major_only


def companion(project: str, torch: str, variant: str, platform: str, python: object, vendor: bool) -> str | None:
    """A requirement for a library that PyTorch publishes beside each of its builds."""
    for release in candidates(project, torch):
        build = release.build(platform, python)
        if build and not vendor and serves(build, variant, variant):
            return f"{project}=={release.version}"
        if build and vendor and project in ("torchvision", "torchaudio"):
            origin = made_with(project, release)
            if origin and variant in torch_builds.vendor_variants(origin, platform):
                return torch_builds.vendor_requirement(project, release.version, variant, platform)
    return None


def torch_pin(
    torch: object = None,
    variant: object = None,
    os: object = None,
    arch: object = None,
    python: object = None,
    companions: Iterable[object] | None = (),
    installed: object = None,
    fresh: bool = False,
    gpu: object = None,
    driver: object = None,
) -> Pin | None:
    """This release and build of torch, with its companions. With no release, the newest that has them all.

    The default index cannot replace one build of a release with another. So it is named for a `variant` only when
    the environment is `fresh`, or `installed` (by default `torch` itself) shows that no such swap is needed.
    With a `gpu` or a `driver`, only a build that runs there is named, and a CPU build only when it is asked for.
    """
    stated, have, platform = parse(torch), parse(installed or torch), platform_of(os, arch)
    names = [canonical(name) for name in ([companions] if isinstance(companions, str) else companions or ())]
    wanted = str(variant) if variant else stated.variant if stated else None
    choices = [torch_builds.nearest_release(torch)] if torch else reversed(list(releases("torch")))
    for release in choices:
        default = releases("torch")[release].build(platform, python) if release else None
        if not release or not default:
            continue
        build = wanted or default
        leaves_the_gpu = (gpu or driver) and build == "cpu" and not wanted
        if leaves_the_gpu or not torch_fits(release, build, gpu, driver, python, os, arch):
            continue
        other_release = bool(installed and have and not (have.official and in_span(release, have.numbers)))
        kept = bool(have and have.variant == build)
        swapped = bool(have and have.variant and not kept and not other_release and not fresh)
        plain_will_do = fresh or other_release or kept or not (wanted or swapped)
        sources = [False] if build == default else []
        if build in torch_builds.vendor_variants(release, platform):
            sources.insert(len(sources) if plain_will_do else 0, True)
        for vendor in sources:
            others = [companion(name, release, build, platform, python, vendor) for name in names]
            if None in others:
                continue
            own = torch_builds.vendor_requirement("torch", release, build, platform) if vendor else f"torch=={release}"
            requirements = (own, *filter(None, others))
            pin = torch_builds.from_vendor(requirements, release, build) if vendor else Pin(requirements)
            force = ("--force-reinstall",) if swapped and "+" not in own else ()
            return Pin(pin.requirements, pin.index, pin.find_links, pin.options + force)
    return None

"""Which of PyTorch's builds run on a machine, and the best of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.releases.compat import cuda as toolkit
from bot.releases.compat.tables import platform_of, releases
from bot.releases.compat.torch_builds import (
    default_variant,
    has_kernels,
    nearest_release,
    patches,
    torch_architectures,
    variants,
)
from bot.releases.compat.versions import cuda_of, dotted


@dataclass(frozen=True)
class TorchBuild:
    version: str
    variant: str
    cuda: str | None


def torch_fits(
    torch: object,
    variant: object,
    gpu: object = None,
    driver: object = None,
    python: object = None,
    os: object = None,
    arch: object = None,
) -> bool:
    """Whether this build is published for the Python and platform and, for CUDA, runs on the NVIDIA GPU and driver."""
    release = nearest_release(torch)
    if not release or not releases("torch")[release].build(platform_of(os, arch), python):
        return False
    if variant not in variants(release, os, arch):
        return False
    built, capability = cuda_of(str(variant)), toolkit.capability_numbers(gpu)
    if not built:
        return variant == "cpu" or not capability
    kernels = not gpu or bool(capability and has_kernels(torch_architectures(release, variant, arch), capability))
    return kernels and toolkit.driver_runs(driver, built, os)


def _newest_first(prefer: object) -> Iterator[str]:
    if preferred := nearest_release(prefer):
        yield preferred
        yield from patches(preferred)
    yield from reversed(list(releases("torch")))


def best_torch(
    gpu: object = None,
    driver: object = None,
    cuda: object = None,
    python: object = None,
    os: object = None,
    arch: object = None,
    prefer: object = None,
    vendor: object = "nvidia",
) -> TorchBuild | None:
    """A published GPU build that fits: of the release `prefer` if one does, or else of the newest that has one."""
    capability, installed = toolkit.capability_numbers(gpu), toolkit.cuda_numbers(cuda)
    if not gpu and platform_of(os, arch) == "linux-aarch64":
        return None  # It may be a Jetson, which needs NVIDIA's own builds.

    def fits(release: str, variant: str) -> bool:
        built = cuda_of(variant)
        return (
            bool(built)
            and installed[:1] in ((), built[:1])
            and torch_fits(release, variant, gpu, driver, python, os, arch)
        )

    def rank(release: str, variant: str) -> tuple[object, ...]:
        built = cuda_of(variant)
        native_driver = toolkit.driver_runs(driver, built, os, exact=True)
        return (
            # Kernels that are compiled at run time need a toolkit that knows the GPU by name.
            not capability or toolkit.knows(built, capability),
            -abs(built[1] - installed[1]) if len(installed) > 1 else 0,
            bool(torch_architectures(release, variant, arch)),  # The others are outside the official matrix.
            native_driver,
            variant == default_variant(release),
            built if native_driver else (built[0], -built[1]),
        )

    for release in _newest_first(prefer):
        if not releases("torch")[release].build(platform_of(os, arch), python):
            continue
        published = variants(release, os, arch)
        if vendor == "amd":
            if rocm := [variant for variant in published if variant.startswith("rocm")]:
                return TorchBuild(release, rocm[-1], None)
        elif ranked := [(rank(release, variant), variant) for variant in published if fits(release, variant)]:
            chosen = max(ranked)[1]
            return TorchBuild(release, chosen, dotted(cuda_of(chosen)))
    return None

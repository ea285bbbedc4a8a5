"""What goes with what: torch, its extensions, Python, CUDA, drivers and GPUs.

Arguments are strings as reports write them, or None. Nothing raises on odd input: None, or an empty tuple,
means "not known".
"""

from bot.releases.compat import cuda, fit, gpus, pairing, torch_builds
from bot.releases.compat.fit import TorchBuild
from bot.releases.compat.tables import Pin
from bot.releases.compat.versions import numbers
from bot.tables import text_table

__all__ = ["COMPAT", "Compat", "Pin", "TorchBuild"]


class Compat:
    """The `compat` that signatures see."""

    torch_release = staticmethod(torch_builds.torch_release)
    torch_pythons = staticmethod(torch_builds.torch_pythons)
    torch_for_python = staticmethod(torch_builds.torch_for_python)
    variants = staticmethod(torch_builds.variants)
    default_variant = staticmethod(torch_builds.default_variant)
    torch_architectures = staticmethod(torch_builds.torch_architectures)
    best_torch = staticmethod(fit.best_torch)
    torch_fits = staticmethod(fit.torch_fits)
    build_needs = staticmethod(torch_builds.build_needs)

    torch_pin = staticmethod(pairing.torch_pin)
    release_for = staticmethod(pairing.release_for)
    torch_for = staticmethod(pairing.torch_for)
    pairs = staticmethod(pairing.pairs)

    min_driver = staticmethod(cuda.min_driver)
    driver_cuda = staticmethod(cuda.driver_cuda)
    max_gcc = staticmethod(cuda.max_gcc)
    architectures = staticmethod(cuda.architectures)
    first_cuda = staticmethod(cuda.first_cuda)
    last_cuda = staticmethod(cuda.last_cuda)

    capability = staticmethod(gpus.capability)
    find_gpu = staticmethod(gpus.find_gpu)

    @property
    def newest_torch(self) -> str:
        return torch_builds.newest_torch()

    @staticmethod
    def glibc_for(distro: object, version: object) -> str | None:
        """The glibc of a distribution's release: ("Ubuntu", "22.04.3") gives 2.35."""
        name, wanted = str(distro).lower(), numbers(version)
        for entry in text_table("glibc")["distributions"]:
            if any(alias in name for alias in entry["names"]):
                fitting = (
                    glibc for known, glibc in entry["glibc"].items() if wanted[: len(numbers(known))] == numbers(known)
                )
                return next(fitting, None)
        return None


COMPAT = Compat()

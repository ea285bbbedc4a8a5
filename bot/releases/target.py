"""The machine and the environment that a binary is chosen or compiled for."""

from dataclasses import dataclass, replace

from bot.releases.compat.tables import platform_of
from bot.releases.compat.versions import cuda_of, dotted, parse


@dataclass(frozen=True)
class Target:
    """None is a fact that is not known."""

    os: str | None = None
    arch: str | None = None
    python: str | None = None
    backend: str | None = None
    """`cuda`, `rocm`, `metal` or `cpu`."""
    cuda: str | None = None
    """A version, such as `12` or `12.4`."""
    torch: str | None = None
    variant: str | None = None
    """torch's build, such as `cu124`, `rocm6.2` or `cpu`."""
    cxx11: bool | None = None

    @property
    def platform(self) -> str:
        return platform_of(self.os, self.arch)

    def completed(self, follows_torch: bool) -> "Target":
        """With what the other facts imply. A CPU-only torch keeps only a package that follows it off the GPU."""
        torch = parse(self.torch)
        variant = self.variant or (torch.variant if torch else None)
        system = self.os or ("macos" if self.backend == "metal" else None)
        backend = self.backend or (backend_of(variant) if variant != "cpu" else None)
        if follows_torch and variant == "cpu" and system != "macos":
            backend = "cpu"
        if system == "macos" and backend != "cpu":
            backend = "metal" if platform_of(system, self.arch) == "macos-aarch64" else "cpu"
        backend = backend or ("cuda" if self.cuda else None)
        cuda = (self.cuda or dotted(cuda_of(variant)) or None) if backend == "cuda" else None
        return replace(self, os=system, backend=backend, cuda=cuda, variant=variant)


def backend_of(build: str | None) -> str | None:
    """The back end of a build label: `cuda` for `cu124`."""
    label = build or ""
    return (
        "cuda" if cuda_of(label) else next((b for b in ("cuda", "rocm", "metal", "cpu") if label.startswith(b)), None)
    )

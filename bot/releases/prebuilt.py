"""The choice of a package's published binary for one torch build."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.releases.compat import pairing, torch_builds
from bot.releases.compat.tables import Pin, platform_of, releases
from bot.releases.compat.versions import cuda_of, dotted, in_span, minor_numbers, numbers, parse
from bot.releases.target import Target, backend_of
from bot.releases.wheels import Wheels, labels_of


@dataclass(frozen=True)
class TorchOnMachine:
    """A published torch, on one machine."""

    torch: str
    variant: str
    platform: str
    python: object
    cxx11: bool | None = None

    @property
    def default(self) -> str | None:
        return torch_builds.default_variant(self.torch, *self.platform.split("-", 1))

    @property
    def official_cxx11(self) -> bool:
        return torch_builds.uses_cxx11(self.torch, self.variant)

    @property
    def has_official_abi(self) -> bool:
        return self.platform != "linux-x86_64" or self.cxx11 in (None, self.official_cxx11)


def _pin(wheels: Wheels, name: str, target: TorchOnMachine, fresh: bool) -> Pin | None:
    python, cuda = minor_numbers(target.python), cuda_of(target.variant)
    abi = target.official_cxx11 if target.cxx11 is None else target.cxx11
    # torch's one build for Apple silicon is labelled cpu, and holds Metal too.
    labels = labels_of(target.variant) | ({"metal"} if target.platform == "macos-aarch64" else set())
    if not (
        in_span(wheels.torch or "", numbers(target.torch))
        and target.platform in wheels.platforms
        and (not wheels.builds or labels.intersection(wheels.builds))
        and (not wheels.cuda or (cuda and in_span(wheels.cuda, cuda)))
        and (not wheels.python or not python or in_span(wheels.python, python))
        and (abi in wheels.cxx11 if wheels.cxx11 else target.has_official_abi)
    ):
        return None
    try:
        torch = dotted(minor_numbers(target.torch))
        pin = wheels.filled(name, target.variant, target.python, torch=torch, cxx11=str(abi).upper())
    except KeyError:
        return None  # The file's name needs a fact that the report does not give.
    # pip keeps an installed build of the same version unless the requirement tells the two apart.
    if not fresh and "+" not in pin.requirements[0] and (pin.index or pin.options):
        return replace(pin, options=(*pin.options, "--force-reinstall", "--no-deps"))
    return pin


@dataclass(frozen=True, eq=False)
class Prebuilt:
    name: str = ""
    table: str | None = None
    cpu_table: str | None = None
    pytorch_index: Mapping[str, list[str]] = field(default_factory=dict)
    beside_torch: bool = False
    wheels: tuple[Wheels, ...] = ()
    bad: frozenset[str] = frozenset()

    @classmethod
    def from_mapping(cls, data: Mapping[str, Any]) -> "Prebuilt":
        tables = data.get("releases", {})
        vendor = tables.get("pytorch_index", {})
        return cls(
            name=data["name"],
            table=tables.get("table"),
            cpu_table=tables.get("cpu_table"),
            pytorch_index={} if vendor == "every" else vendor,
            beside_torch=vendor == "every",
            wheels=tuple(wheels for wheels in Wheels.listed(data) if wheels.torch),
            bad=frozenset(version for entry in data.get("known_bad", ()) for version in entry["versions"].split(",")),
        )

    def pin(
        self, torch: object, variant: object, os: object, arch: object, python: object, cxx11: bool | None
    ) -> Pin | None:
        stated, release = parse(torch), torch_builds.torch_release(torch)
        if not stated or not release:
            return None
        for patch in torch_builds.patches(release) if len(stated.numbers) == 2 else [release]:
            build = variant or stated.variant or torch_builds.default_variant(patch, os, arch)
            abi = cxx11 if isinstance(cxx11, bool) else None
            if build and (
                pin := next(self._pins(TorchOnMachine(patch, str(build), platform_of(os, arch), python, abi)), None)
            ):
                return pin
        return None

    def choose(self, target: Target) -> Pin | str | None:
        """As `pin`, or the fact that the choice hangs on."""
        if not self.table and not any(target.platform in wheels.platforms for wheels in self.wheels):
            return None
        if not parse(target.torch):
            return "torch"
        variant = target.variant or torch_builds.default_variant(target.torch, target.os, target.arch)
        if not target.variant and target.backend not in (None, "metal", backend_of(variant)):
            if target.backend != "cpu":
                return "torch"  # It cannot be the default build, and its label is not known.
            variant = "cpu"

        def pin(python: str | None) -> Pin | None:
            return self.pin(target.torch, variant, target.os, target.arch, python, target.cxx11)

        if (found := pin(target.python)) or minor_numbers(target.python):
            return found
        return "python" if any(map(pin, torch_builds.torch_pythons(target.torch, target.os, target.arch))) else None

    def _pins(self, target: TorchOnMachine, fresh: bool = False) -> Iterator[Pin]:
        """Every fitting binary, best first."""
        for wheels in self.wheels:
            if wheels.version not in self.bad and (pin := _pin(wheels, self.name, target, fresh)):
                yield pin
        if not self.table or not target.has_official_abi:
            return
        if self.beside_torch:
            yield from self._beside_torch(target)
            return
        table = self.cpu_table if self.cpu_table and target.variant == "cpu" else self.table
        fitting = [
            (release.version, build)
            for release in pairing.candidates(table, target.torch)
            if release.version not in self.bad and (build := release.build(target.platform, target.python))
        ]
        for version, build in fitting:
            if build == "cpu" or pairing.serves(build, target.variant, target.default):
                yield Pin((f"{table}=={version}",))
        for version, _ in fitting:
            if target.platform == "linux-x86_64" and target.variant in self.pytorch_index.get(version, ()):
                yield Pin((f"{self.name}=={version}+{target.variant}",), f"{torch_builds.VENDOR}/{target.variant}")
        # Within one major version of CUDA, an extension runs on the libraries that torch brings.
        for version, build in fitting:
            same_abi = torch_builds.uses_cxx11(target.torch, build) == target.official_cxx11
            if same_abi and cuda_of(build) and cuda_of(build)[0] in cuda_of(target.variant)[:1]:
                yield Pin((f"{table}=={version}",))

    def _beside_torch(self, target: TorchOnMachine) -> Iterator[Pin]:
        facts = (self.name, target.torch, target.variant, target.platform, target.python)
        if target.variant == target.default and (plain := pairing.companion(*facts, vendor=False)):
            yield Pin((plain,))
        published = torch_builds.vendor_variants(target.torch, target.platform)
        if target.variant in published and (labelled := pairing.companion(*facts, vendor=True)):
            yield torch_builds.from_vendor((labelled,), target.torch, target.variant)

    def with_torch(self, torch: object, variant: object, os: object, arch: object, python: object) -> Pin | None:
        stated, nearest = parse(torch), torch_builds.nearest_release(torch)
        if torch and not nearest:
            return None
        wanted = str(variant) if variant else stated.variant if stated else None
        for release in [nearest, *torch_builds.patches(nearest)] if nearest else reversed(list(releases("torch"))):
            for build in _builds_like(wanted, release, os, arch):
                base = pairing.torch_pin(release, build, os, arch, python, fresh=True)
                own = list(self._pins(TorchOnMachine(release, build, platform_of(os, arch), python), fresh=True))
                if base and own:
                    pin = _together(base, own, pairing.torch_pin(release, build, os, arch, python))
                    return replace(pin, requirements=pin.requirements + torch_builds.undeclared_needs(release))
        return None

    def _spans(self, version: object) -> list[str]:
        parsed = parse(version)
        official = parsed.public if parsed and parsed.official else ""
        # Where a file's name or page carries the torch, the version does not say which build is installed.
        return [each.torch for each in self.wheels if each.torch and each.version == official and not each.per_torch]

    def release_for(self, torch: object) -> str | None:
        sound = (wheels for wheels in self.wheels if wheels.version not in self.bad)
        own = (wheels.version for wheels in sound if pairing.verdict([wheels.torch or ""], torch))
        return next(own, None) or pairing.release_for(self.table, torch)

    def torch_for(self, version: object) -> str | None:
        known = pairing.torch_for(self.table, version)
        spans = self._spans(version)
        # A span's first version is the one that the release was built for.
        return known or (dotted(minor_numbers(spans[0])) if spans else None)

    def pairs(self, version: object, torch: object) -> bool | None:
        return pairing.pairs(self.table, version, torch) if self.table else pairing.verdict(self._spans(version), torch)


def _builds_like(wanted: str | None, release: str, os: object, arch: object) -> list[str]:
    """The wanted build, then the others of its CUDA major version or of ROCm: containers use unpublished ones."""
    default = torch_builds.default_variant(release, os, arch)
    if not wanted:
        return [default] if default else []
    cuda = cuda_of(wanted)
    family = f"cu{cuda[0]}" if cuda else wanted[:4]
    alike = [build for build in reversed(torch_builds.variants(release, os, arch)) if build.startswith(family)]
    return sorted(alike, key=lambda build: (build != wanted, build != default))


def _version(pin: Pin) -> str:
    return pin.requirements[0].partition("==")[2].partition("+")[0]


def _together(torch: Pin, choices: list[Pin], labelled_torch: Pin | None) -> Pin:
    """One command for both, on one index where that can be."""
    best = _version(choices[0])
    for own in choices:
        if _version(own) == best and (own.index, own.find_links, own.options) == (
            torch.index,
            torch.find_links,
            torch.options,
        ):
            return Pin(torch.requirements + own.requirements, own.index, own.find_links, own.options)
    own = choices[0]
    if labelled_torch and own.index and own.index == labelled_torch.index:
        return Pin(labelled_torch.requirements + own.requirements, own.index, own.find_links, own.options)
    extra = [word for index in (torch.index, own.index) if index for word in ("--extra-index-url", index)]
    if torch.find_links and own.find_links:
        extra += ["--find-links", torch.find_links]
    options = (*extra, *torch.options, *own.options)
    return Pin(torch.requirements + own.requirements, None, own.find_links or torch.find_links, options)

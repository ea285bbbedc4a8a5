"""A profile's `wheels`, and the choice among those that are not tied to a release of torch."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.releases.compat.cuda import cuda_numbers
from bot.releases.compat.tables import Pin
from bot.releases.compat.versions import cuda_of, dotted, in_span, is_variant, minor_numbers
from bot.releases.target import Target, backend_of

_PROJECT = re.compile(r"[\w.-]+(?=$|[\[<>=!~])")
_FACT_BEHIND = {"python_tag": "python", "cuda_major": "cuda", "variant": "cuda"}


def frozen(section: Mapping[str, Any]) -> dict[str, Any]:
    """A profile's section as a dataclass's arguments."""
    return {key: tuple(value) if isinstance(value, list) else value for key, value in section.items()}


def labels_of(build: str) -> set[str]:
    """What `builds` may call this build: `cu124` is also `cu12` and `cuda`."""
    major = f"cu{cuda[0]}" if (cuda := cuda_of(build)) else build.partition(".")[0]
    return {build, major, backend_of(build) or build}


@dataclass(frozen=True)
class Wheels:
    """One entry of a profile's `wheels`."""

    torch: str | None = None
    version: str | None = None
    builds: tuple[str, ...] = ()
    cuda: str | None = None
    python: str | None = None
    platforms: tuple[str, ...] = ("linux-x86_64",)
    cxx11: tuple[bool, ...] = ()
    requirement: str = "{name}=={version}"
    index: str | None = None
    extra_index: str | None = None
    find_links: str | None = None

    @classmethod
    def listed(cls, profile: Mapping[str, Any]) -> tuple["Wheels", ...]:
        return tuple(cls._of({**profile.get("wheel_defaults", {}), **entry}) for entry in profile.get("wheels", ()))

    @classmethod
    def _of(cls, entry: Mapping[str, Any]) -> "Wheels":
        wheels = cls(**frozen(entry))
        if wheels.torch or wheels.per_torch:
            return replace(wheels, torch=wheels.torch or "0+")
        if "metal" in wheels.builds and "platforms" not in entry:
            wheels = replace(wheels, platforms=(*wheels.platforms, "macos-aarch64"))
        return wheels if wheels.version or "requirement" in entry else replace(wheels, requirement="{name}")

    @property
    def _templates(self) -> tuple[str, ...]:
        return tuple(text or "" for text in (self.requirement, self.index, self.extra_index, self.find_links))

    @property
    def per_torch(self) -> bool:
        return any("{torch}" in text for text in self._templates)

    def filled(self, name: str, build: str | None, python: object, **more: str) -> Pin:
        """Raises KeyError where a name or an address needs a fact that is not known."""
        minor, cuda = minor_numbers(python), cuda_of(build)
        facts = {
            "name": name,
            "version": self.version,
            "variant": build if build and (is_variant(build) or build == "metal") else None,
            "cuda_major": cuda[0] if cuda else None,
            "python_tag": f"cp{minor[0]}{minor[1]}" if minor else None,
        }
        known = {key: value for key, value in facts.items() if value is not None} | more
        requirement, index, extra, links = (text.format_map(known) for text in self._templates)
        # Beside the default index, pip would prefer a newer source archive from there.
        options = ("--extra-index-url", extra) if extra else ()
        only = ("--only-binary", named[0] if (named := _PROJECT.match(requirement)) else name) if links or extra else ()
        return Pin((requirement,), index or None, links or None, (*options, *only))

    def offer(self, name: str, target: Target) -> Pin | str | None:
        """Its pin, the name of the fact that decides whether it fits, or None where it does not."""
        python, cuda = minor_numbers(target.python), cuda_numbers(target.cuda)
        if target.platform not in self.platforms or (self.python and python and not in_span(self.python, python)):
            return None
        builds = self.builds or (("cuda",) if self.cuda else ())
        if builds and not target.backend:
            return "backend"
        own = [build for build in builds if backend_of(build) == target.backend]
        if builds and not own:
            return None
        build = target.variant if target.backend == backend_of(target.variant) == "rocm" else target.backend
        if target.backend == "cuda":
            if (fits := self._fits_cuda(own, cuda)) is not True:
                return "cuda" if fits is None else None
            if len(cuda) < 2 and any("{variant}" in text for text in self._templates):
                return "cuda"
            build = "cu" + "".join(map(str, cuda))
        elif own and not labels_of(build or "").intersection(own):
            return None
        try:
            return self.filled(name, build, target.python)
        except KeyError as lacking:
            fact = _FACT_BEHIND.get(lacking.args[0])
            return fact if fact != "cuda" or target.backend == "cuda" else None if target.backend else "backend"

    def _fits_cuda(self, builds: Sequence[str], cuda: tuple[int, ...]) -> bool | None:
        """None where that hangs on the version, or on its minor number."""
        named = ",".join(dotted(cuda_of(build)) for build in builds) if "cuda" not in builds else ""
        spans = [span for span in (named, self.cuda) if span]
        if not spans or not cuda:
            return None if spans else True
        meant = [cuda] if len(cuda) > 1 else [(cuda[0], minor) for minor in range(10)]
        verdicts = {all(in_span(span, version) for span in spans) for version in meant}
        return verdicts.pop() if len(verdicts) == 1 else None


def choose(name: str, entries: Sequence[Wheels], target: Target) -> Pin | str | None:
    """The first entry that fits, the fact that the choice hangs on, or None."""
    offers = [(wheels, offer) for wheels in entries if (offer := wheels.offer(name, target))]
    if not offers:
        return None
    (first, best), *others = offers
    if isinstance(best, Pin) and first.python and not minor_numbers(target.python):
        return "python" if any(wheels.python != first.python and offer != best for wheels, offer in others) else best
    return best

"""Versions and build labels as reports write them. `packaging` is stricter than reports are, and slow to import."""

import re
from typing import NamedTuple

Numbers = tuple[int, ...]

_VERSION = re.compile(r"v?(\d{1,9}(?:\.\d{1,9})*)([^+\s]*)(?:\+(\S*))?", re.ASCII)
# conda-forge numbers its own builds of torch .post100 and up.
_OFFICIAL_SUFFIX = re.compile(r"(\.post\d\d?|\.[x*])?")
_VARIANT = re.compile(r"cpu|xpu|cu\d{2,3}|rocm\d+(\.\d+)*", re.ASCII)
_CUDA_BUILD = re.compile(r"cu(?:([89]|1\d)(\d)|(1\d))")


class Version(NamedTuple):
    numbers: Numbers
    public: str
    """The text before any `+`."""
    variant: str | None
    official: bool
    """False for nightlies, source builds and containers, which no published binary is made for."""

    @property
    def minor(self) -> str:
        return dotted(self.numbers[:2])


def parse(text: object) -> Version | None:
    match = _VERSION.match(str(text).strip()) if isinstance(text, str | int | float) else None
    if not match:
        return None
    digits, suffix, label = match.groups()
    variant = label if label and _VARIANT.fullmatch(label) else None
    official = bool(_OFFICIAL_SUFFIX.fullmatch(suffix)) and (not label or variant is not None)
    public = digits + ("" if suffix in (".x", ".*") else suffix)
    return Version(tuple(map(int, digits.split("."))), public, variant, official)


def is_variant(text: str) -> bool:
    return bool(_VARIANT.fullmatch(text))


def numbers(text: object) -> Numbers:
    version = parse(text)
    return version.numbers if version else ()


def minor_numbers(text: object) -> Numbers:
    """(major, minor), or () when the text does not give both."""
    found = numbers(text)
    return found[:2] if len(found) > 1 else ()


def dotted(parts: Numbers) -> str:
    return ".".join(map(str, parts))


def cuda_of(build: str | None) -> Numbers:
    """(12, 1) for `cu121`, (12,) for `cu12`, and () for any other build."""
    match = _CUDA_BUILD.fullmatch(build or "")
    return tuple(int(part) for part in match.groups() if part) if match else ()


def in_span(span: str, version: Numbers) -> bool:
    """Whether a span such as `3.8-3.11`, `3.9+` or `2.1.0,2.2` holds the version, compared as far as both go."""
    for part in span.split(","):
        first, _, last = part.strip().rstrip("+").partition("-")
        low, high = numbers(first), numbers(last or first)
        if version[: len(low)] >= low[: len(version)] and (part.endswith("+") or version[: len(high)] <= high):
            return True
    return False

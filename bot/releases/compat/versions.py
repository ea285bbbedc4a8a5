"""Versions, names and build labels as reports write them."""

import re
from functools import lru_cache
from typing import NamedTuple

Numbers = tuple[int, ...]

# What can be read of text that is no valid version, such as `2.1.x`, `3.9-3.11` or `2.1.0+cu121,`.
_LEADING_NUMBERS = re.compile(r"v?(\d{1,9}(?:\.\d{1,9})*)(\.[x*](?=\+|$))?", re.ASCII)
_LONGEST_VERSION = 100
_FIRST_CONDA_POST = 100  # conda-forge numbers its own builds of torch .post100 and up
_VARIANT = re.compile(r"cpu|xpu|cu\d{2,3}|rocm\d+(\.\d+)*", re.ASCII)
_CUDA_BUILD = re.compile(r"cu(?:([89]|1\d)(\d)|(1\d))")


class ReportedVersion(NamedTuple):
    numbers: Numbers
    public: str
    """The version without its label."""
    variant: str | None
    official: bool
    """False for nightlies, source builds and containers, which no published binary is made for."""

    @property
    def minor(self) -> str:
        return dotted(self.numbers[:2])


def parse(text: object) -> ReportedVersion | None:
    words = str(text).split(maxsplit=1) if isinstance(text, str | int | float) else None
    return _parse(words[0][:_LONGEST_VERSION]) if words else None


@lru_cache(maxsize=4096)
def _parse(word: str) -> ReportedVersion | None:
    from packaging.version import InvalidVersion, Version

    leading = _LEADING_NUMBERS.match(word)
    if not leading:
        return None
    label = word.partition("+")[2]
    variant = label if is_variant(label) else None
    try:
        version = Version(leading[1] + word[leading.end() :].partition("+")[0])
    except InvalidVersion:
        return ReportedVersion(Version(leading[1]).release, leading[1], variant, official=False)
    published = not version.is_prerelease and (version.post or 0) < _FIRST_CONDA_POST
    return ReportedVersion(version.release, version.public, variant, published and (not label or bool(variant)))


def canonical(name: object) -> str:
    from packaging.utils import canonicalize_name

    return canonicalize_name(str(name).strip())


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


@lru_cache(maxsize=4096)
def in_span(span: str, version: Numbers) -> bool:
    """Whether a span such as `3.8-3.11`, `3.9+` or `2.1.0,2.2` holds the version, compared as far as both go."""
    for part in span.split(","):
        first, _, last = part.strip().rstrip("+").partition("-")
        low, high = numbers(first), numbers(last or first)
        if version[: len(low)] >= low[: len(version)] and (part.endswith("+") or version[: len(high)] <= high):
            return True
    return False

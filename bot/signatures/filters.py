"""The filters and tests that signatures may use. Each gives None or false for a fact that is not known."""

import re
from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any

from bot.found import bare, checked_path, found
from bot.signatures.model import Probe, occurs

_NUMBERS = re.compile(r"\d{1,10}(?:\.\d{1,10}){0,3}", re.ASCII)
_WILDCARD = re.compile(r"[*?\[]")


def numbers(value: object) -> tuple[int, ...]:
    digits = _NUMBERS.search(value if isinstance(value, str) else str(value)) if value is not None else None
    return tuple(map(int, digits[0].split("."))) if digits else ()


def _version(value: object, parts: int = 4) -> str | None:
    return ".".join(map(str, numbers(value)[:parts])) or None


def _compared(holds: Callable[[tuple[int, ...], tuple[int, ...]], bool]) -> Callable[[object, object], bool]:
    def test(value: object, bound: object) -> bool:
        left, right = numbers(value), numbers(bound)
        shared = min(len(left), len(right))
        return shared > 0 and holds(left[:shared], right[:shared])

    return test


def _lookup(key: object, rows: Mapping[str, Any]) -> Any:
    """The value of the first row whose key, a space-separated list of globs, matches."""
    if not isinstance(key, str):
        return None
    name = bare(key).lower()
    return next((row for globs, row in rows.items() if any(_fits(name, g) for g in globs.lower().split())), None)


def _fits(name: str, glob: str) -> bool:
    """fnmatch compiles each glob that it sees, so those that start differently are ruled out first."""
    return name.startswith(_WILDCARD.split(glob)[0]) and fnmatchcase(name, glob)


def _basename(path: object) -> Any:
    return found(re.split(r"[/\\]", path)[-1]) if isinstance(path, str) else None


def _dirname(path: object) -> Any:
    return found(re.sub(r"[/\\]+[^/\\]*$", "", path)) if isinstance(path, str) else None


def _extract(text: object, pattern: str) -> Any:
    match = Probe(pattern).regex.search(bare(text), timeout=0.1) if isinstance(text, str) else None
    return found(match[match.lastindex or 0]) if match else None


def _listing(items: Iterable[object] | None, word: str = "and") -> str | None:
    words = [str(item) for item in items or ()]
    return f"{', '.join(words[:-1])} {word} {words[-1]}" if len(words) > 1 else "".join(words) or None


def _is_admitted(version: object, requirement: object) -> bool:
    from packaging.requirements import Requirement

    if not isinstance(version, str) or not isinstance(requirement, str):
        return False
    try:
        return Requirement(bare(requirement)).specifier.contains(bare(version), prereleases=True)
    except ValueError:  # either is malformed
        return False


FILTERS: dict[str, Callable[..., Any]] = {
    "version": _version,
    "major": lambda value: _version(value, 1),
    "minor": lambda value: _version(value, 2) if len(numbers(value)) > 1 else None,
    "path": checked_path,
    "basename": _basename,
    "dirname": _dirname,
    "extract": _extract,
    "lookup": _lookup,
    "listing": _listing,
    "lower": lambda text: text.lower(),
    "upper": lambda text: text.upper(),
    "replace": lambda text, old, new: text.replace(old, str(new)),
}
# Jinja's own filters that cannot take the mark off a report's text.
KEPT_FILTERS = "default first int join last length list map max min reject rejectattr select selectattr sort unique"
TESTS: dict[str, Callable[..., bool]] = {
    "below": _compared(lambda left, right: left < right),
    "above": _compared(lambda left, right: left > right),
    "at_least": _compared(lambda left, right: left >= right),
    "at_most": _compared(lambda left, right: left <= right),
    "admitted_by": _is_admitted,
    "like": lambda text, pattern: isinstance(text, str) and occurs(Probe(pattern), bare(text)),
}

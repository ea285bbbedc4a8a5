"""Requirements and versions from a stranger's text, reduced to what is safe to pass on."""

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

_LONGEST = 1000


def parse_version(text: object) -> Version | None:
    """Without a local label such as `+cu121`, which only a vendor's index knows."""
    try:
        return Version(Version(str(text)[:_LONGEST]).public)
    except ValueError:
        return None


def parse_specifier(text: str) -> SpecifierSet | None:
    try:
        parts = [part for part in SpecifierSet(text) if part.operator != "===" or parse_version(part.version)]
        return SpecifierSet(",".join(part.operator[:2] + part.version.partition("+")[0] for part in parts))
    except ValueError:
        return None


def parse_requirement(text: str) -> Requirement | None:
    """With a normalized name and no local label. None for one that names a URL."""
    try:
        requirement = Requirement(text.strip()) if len(text) <= _LONGEST else None
    except (ValueError, RecursionError):
        return None
    if not requirement or requirement.url or (specifier := parse_specifier(str(requirement.specifier))) is None:
        return None
    requirement.name, requirement.specifier = canonicalize_name(requirement.name), specifier
    return requirement


def pinned(requirement: Requirement) -> Version | None:
    return next((parse_version(part.version) for part in requirement.specifier if part.operator == "=="), None)

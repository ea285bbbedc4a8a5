"""A project's page in the simple API, as releases and files. Whatever `packaging` does not accept is left out."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from bot.releases.answers import PublishedRelease

_LONGEST_REASON = 200
_LONGEST_FILENAME = 255


@dataclass(frozen=True)
class ReleaseFile:
    link: str
    """Relative to the page."""
    tags: frozenset[Tag]
    """Empty for a source archive."""
    size: int | None
    digest: str
    has_metadata: bool
    uploaded: datetime | None
    yanked: bool | str
    requires_python: str | None


@dataclass(frozen=True)
class ProjectFiles:
    name: str
    url: str
    files: Mapping[Version, tuple[ReleaseFile, ...]]
    """A release's yanked files are here only if it has no others."""
    releases: Mapping[Version, PublishedRelease]
    """Oldest first."""

    @cached_property
    def platform_tags(self) -> frozenset[Tag]:
        """One tag for each platform that any release was ever built for."""
        tags = {tag.platform: tag for files in self.files.values() for file in files for tag in file.tags}
        return frozenset(tag for platform, tag in tags.items() if platform != "any")

    def lists(self, version: Version | None) -> bool:
        """This release, or with None any."""
        return version in self.releases if version else bool(self.releases)

    def wheels(self, version: Version) -> list[ReleaseFile]:
        return [file for file in self.files.get(version, ()) if file.tags]

    def finals(self) -> list[Version]:
        """What an installer picks from unless it is told a version."""
        offered = [version for version, release in self.releases.items() if not release.yanked]
        return [version for version in offered if not version.is_prerelease] or offered


def parse_page(name: str, url: str, content_type: str, body: bytes) -> ProjectFiles:
    """Raises ValueError for what is no such page."""
    entries = json.loads(body) if "json" in content_type else {"files": list(_html_entries(name, body))}
    if not isinstance(entries, dict) or not isinstance(entries.get("files"), list):
        raise ValueError("the page lists no files")
    found: dict[Version, list[ReleaseFile]] = {}
    for entry in entries["files"]:
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            project, version, tags = _named(entry["filename"])
            if project == name and not version.local:
                file = _file(entry, tags)
                found.setdefault(version, []).append(file)
    files = {
        version: tuple([file for file in found[version] if not file.yanked] or found[version])
        for version in sorted(found)
    }
    return ProjectFiles(name, url, files, {version: _release(version, files[version]) for version in files})


def _named(filename: str) -> tuple[str, Version, frozenset[Tag]]:
    if len(filename) > _LONGEST_FILENAME:
        raise ValueError("no file has such a name")
    if filename.endswith(".whl"):
        name, version, _, tags = parse_wheel_filename(filename)
        return name, version, tags
    return *parse_sdist_filename(filename), frozenset()


def _file(entry: Mapping[str, Any], tags: frozenset[Tag]) -> ReleaseFile:
    uploaded = datetime.fromisoformat(entry["upload-time"]) if entry.get("upload-time") else None
    yanked = entry.get("yanked")
    return ReleaseFile(
        link=entry["url"].partition("#")[0],
        tags=tags,
        size=int(entry["size"]) if entry.get("size") else None,
        digest=str((entry.get("hashes") or {}).get("sha256", "")),
        has_metadata=bool(entry.get("core-metadata") or entry.get("dist-info-metadata")),
        uploaded=uploaded and uploaded.replace(tzinfo=uploaded.tzinfo or UTC),
        yanked=yanked if isinstance(yanked, str) else bool(yanked),
        requires_python=_specifier(entry.get("requires-python") or ""),
    )


@lru_cache(256)
def _specifier(text: str) -> str | None:
    try:
        # `===` takes any text, so it is dropped with the rest of what is not a version.
        return ",".join(sorted(str(part) for part in SpecifierSet(text) if part.operator != "===")) or None
    except ValueError:
        return None


def _release(version: Version, files: tuple[ReleaseFile, ...]) -> PublishedRelease:
    reason = files[0].yanked if isinstance(files[0].yanked, str) else ""
    reason = " ".join("".join(c if c.isprintable() else " " for c in reason[:_LONGEST_REASON]).split())
    return PublishedRelease(
        version=version,
        uploaded=min((file.uploaded for file in files if file.uploaded), default=None),
        yanked=bool(files[0].yanked),
        yank_reason=reason or None,
        requires_python=next((file.requires_python for file in files if file.requires_python), None),
        has_source=any(not file.tags for file in files),
        has_wheels=any(file.tags for file in files),
    )


def _html_entries(name: str, body: bytes) -> Iterator[dict[str, object]]:
    import pypi_simple

    try:
        page = pypi_simple.ProjectPage.from_html(name, body, from_encoding="utf-8")
    except pypi_simple.UnsupportedRepoVersionError as error:
        raise ValueError(str(error)) from error
    for file in page.packages:
        yield {
            "filename": file.filename,
            "url": file.url,
            "hashes": file.digests,
            "core-metadata": file.has_metadata,
            "yanked": file.yanked_reason or file.is_yanked,
            "requires-python": file.requires_python,
        }

"""What one report may read of the index: the pages and files of trusted projects, within its budget."""

import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import Protocol

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, is_normalized_name
from packaging.version import Version

from bot.releases.index.budget import Budget
from bot.releases.index.client import IndexClient
from bot.releases.index.http import RefusedError
from bot.releases.index.pages import ProjectFiles, ReleaseFile
from bot.releases.index.ranges import open_in_ranges
from bot.releases.platforms import ANYWHERE, Platform, suits_machine, suits_python
from bot.releases.requirements import parse_requirement
from bot.releases.trusted import trusted_from_the_start

_LARGEST_MEMBER = 2 << 20
_MOST_SOURCE_FILES = 5000


class WheelMembers(Protocol):
    @property
    def paths(self) -> frozenset[str]: ...

    def read(self, path: str) -> bytes: ...


class Catalogue:
    """Its methods raise RefusedError for what may not or cannot be read, and OutageError."""

    def __init__(self, client: IndexClient, budget: Budget, own: Iterable[str]) -> None:
        self.client = client
        self.budget = budget
        self._own = tuple(own)
        self._required: set[str] = set()

    def trusts(self, name: str) -> bool:
        name = canonicalize_name(name)
        return is_normalized_name(name) and (name in self._required or trusted_from_the_start(name, self._own))

    def trust(self, names: Iterable[str]) -> None:
        """Only for what a trusted project requires, according to the index."""
        self._required.update(names)

    def project(self, name: str) -> ProjectFiles:
        if not self.trusts(name):
            raise RefusedError("the name is not trusted")
        return self.client.project(canonicalize_name(name), self.budget)

    def members(self, name: str, version: Version) -> WheelMembers:
        project = self.project(name)
        return _RemoteWheel(self, project, _best_wheel(project, version, ANYWHERE))

    def requires(
        self, name: str, version: Version, platform: Platform, extras: Iterable[str] | None = ()
    ) -> list[Requirement]:
        """With `extras` None, those of every extra."""
        from packaging.metadata import parse_email

        metadata, _ = parse_email(self._metadata(self.project(name), version, platform))
        chosen = ["", *(metadata.get("provides_extra", ()) if extras is None else extras)]
        environments = [platform.markers() | {"extra": extra} for extra in chosen]
        required = []
        for text in metadata.get("requires_dist", ()):
            if (requirement := parse_requirement(text)) and _applies(requirement, environments):
                requirement.marker = None
                required.append(requirement)
        self.trust(requirement.name for requirement in required)
        return required

    def source_members(self, name: str, version: Version) -> WheelMembers:
        """Of a small source archive, under the paths that a wheel would most likely give them."""
        project = self.project(name)
        file = next((file for file in project.files.get(version, ()) if not file.tags), None)
        if not file:
            raise RefusedError("the release has no source archive")
        return _SourceArchive(self.client.download(project, file, self.budget))

    def _metadata(self, project: ProjectFiles, version: Version, platform: Platform) -> bytes:
        file = _best_wheel(project, version, platform)
        if file.has_metadata:
            return self.client.download(project, file, self.budget, ".metadata")
        wheel = _RemoteWheel(self, project, file)
        for path in sorted(wheel.paths):
            if path.endswith(".dist-info/METADATA") and path.count("/") == 1:
                return wheel.read(path)
        raise RefusedError("the wheel has no metadata")


class _RemoteWheel:
    def __init__(self, catalogue: Catalogue, project: ProjectFiles, file: ReleaseFile) -> None:
        client, budget = catalogue.client, catalogue.budget
        with _reading_an_archive():
            size = client.size(project, file, budget)
            self._archive = open_in_ranges(
                size, lambda start, length: client.part(project, file, start, length, budget)
            )

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(self._archive.namelist())

    def read(self, path: str) -> bytes:
        member = self._archive.getinfo(path)
        # The other methods of compression cannot be read up to a limit.
        if member.file_size > _LARGEST_MEMBER or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise RefusedError("the file is too large")
        with _reading_an_archive(), self._archive.open(member) as content:
            return content.read(_LARGEST_MEMBER)


class _SourceArchive:
    """It is read in memory. Nothing is unpacked."""

    def __init__(self, content: bytes) -> None:
        self._content, self._is_zip = content, content.startswith(b"PK")
        with _reading_an_archive():
            if self._is_zip:
                names = zipfile.ZipFile(io.BytesIO(content)).namelist()
            else:
                with tarfile.open(fileobj=io.BytesIO(content)) as archive:
                    names = [member.name for member in islice(archive, _MOST_SOURCE_FILES)]
        if len(names) >= _MOST_SOURCE_FILES:
            raise RefusedError("the archive is too large")
        self._names = {name.partition("/")[2].removeprefix("src/"): name for name in names}

    @property
    def paths(self) -> frozenset[str]:
        return frozenset(self._names)

    def read(self, path: str) -> bytes:
        if self._is_zip:
            raise RefusedError("only the names of a zipped source archive are read")
        with _reading_an_archive(), tarfile.open(fileobj=io.BytesIO(self._content)) as archive:
            member = archive.getmember(self._names[path])
            file = archive.extractfile(member) if member.isreg() and member.size <= _LARGEST_MEMBER else None
            if not file:
                raise RefusedError("it is too large, or no plain file")
            return file.read()


@contextmanager
def _reading_an_archive() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, OSError, EOFError, ValueError, RuntimeError) as error:
        raise RefusedError("the archive is damaged") from error


def _best_wheel(project: ProjectFiles, version: Version, platform: Platform) -> ReleaseFile:
    machine = platform.on(platform.os or "linux")

    def fit(file: ReleaseFile) -> tuple[bool, bool, int]:
        on_machine = any(suits_machine(tag, machine) for tag in file.tags)
        return on_machine, any(suits_python(tag, platform) for tag in file.tags), -(file.size or 0)

    if wheels := project.wheels(version):
        return max(wheels, key=fit)
    raise RefusedError("the release has no wheel")


def _applies(requirement: Requirement, environments: list[dict[str, str]]) -> bool:
    try:
        return not requirement.marker or any(map(requirement.marker.evaluate, environments))
    except (ValueError, KeyError):
        return False

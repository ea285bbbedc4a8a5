"""What the probe (bot/probe.py) saw."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

USUAL_FILE = "requirements.txt"


@dataclass(frozen=True)
class SeenDistribution:
    name: str
    version: str
    requires: tuple[str, ...] = ()
    """As its metadata has them, with markers."""
    installer: str = ""
    tags: tuple[str, ...] = ()
    direct: bool = False
    """Installed from a folder, a file or an address, so its name on an index may be a stranger's."""
    site: str = ""
    modules: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()


@dataclass(frozen=True)
class Finding:
    """One fault. `text` is its evidence; `kind` is a row of signatures/facts/findings.yaml, which sees `details`."""

    kind: str
    text: str
    details: Mapping[str, str] = field(default_factory=dict)
    involves: tuple[str, ...] = ()
    """The distributions or modules that it breaks."""


@dataclass(frozen=True)
class TriedImport:
    module: str
    outcome: str
    """works, degraded (it went on without a library of its own), fails, crashes or hangs."""
    output: str = ""
    hidden: str = ""
    """The loader's error, where the package raised another in its place."""


@dataclass(frozen=True)
class Observation:
    facts: Mapping[str, Any]
    installed: Mapping[str, SeenDistribution]
    faults: tuple[Mapping[str, Any], ...] = ()
    imports: tuple[TriedImport, ...] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    markers: Mapping[str, str] = field(default_factory=dict)
    suffixes: tuple[str, ...] = ()
    """Of the extension modules that this Python imports."""
    importable: frozenset[str] = frozenset()
    """The top-level names on this Python's search path."""
    pasted_in: str | None = None
    """The part of a report that holds it. It is then a stranger's text; otherwise it is the user's own machine."""
    in_use: tuple[str, ...] = ()
    """The modules that the failing program imports."""
    requirement_files: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The project's, by path, each with its plain requirements."""
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What the project's `pyproject.toml` lists, each with its dependency groups."""
    own_packages: frozenset[str] = frozenset()

    def owners(self, module: str) -> list[str]:
        """The distributions that hold this module, or a package above or below it."""
        wanted = f"{module}."
        return [
            each.name
            for each in self.installed.values()
            if any(wanted.startswith(f"{own}.") or own.startswith(wanted) for own in each.modules)
        ]

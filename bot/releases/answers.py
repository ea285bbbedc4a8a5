"""What goes into the questions of `Published`, and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from packaging.version import Version

from bot.releases.platforms import Platform


@dataclass(frozen=True)
class PublishedRelease:
    version: Version
    uploaded: datetime | None
    yanked: bool
    yank_reason: str | None
    """A stranger's text, on one short line. It must be escaped where it is shown."""
    requires_python: str | None
    has_source: bool
    has_wheels: bool
    """For any platform at all."""


@dataclass(frozen=True)
class ExpectedApi:
    """Something that code expects of a distribution: a module, a name in it, or a parameter of that name."""

    module: str
    name: str | None = None
    """`url_quote`, or `Class.method`."""
    parameter: str | None = None


@dataclass(frozen=True)
class Boundary:
    """Two neighbouring releases, of which one has the API and the other lacks it."""

    works: Version
    fails: Version
    basis: Literal["source", "estimate"]
    """Where the source does not tell, `works` is from the series that was current when the dependent came out."""

    @property
    def vanished(self) -> bool:
        return self.works < self.fails

    @property
    def specifier(self) -> str:
        return f"<{self.fails}" if self.vanished else f">={self.works}"


@dataclass(frozen=True)
class Coping:
    """A later release of a dependent that gets on with the change in its dependency."""

    version: Version
    """The first that copes and came after the dependency's release; without dates, the newest."""
    how: Literal["dropped", "excludes", "newer"]
    """It no longer uses the API; it rules out that release; or, on dates alone, it came later and allows it."""


@dataclass(frozen=True)
class Resolution:
    outcome: Literal["resolved", "conflict", "needs-build", "unavailable"]
    versions: Mapping[str, Version] = field(default_factory=dict)
    """By normalized name, when resolved or in need of a build. torch's CUDA wheels are left out."""
    lacking: tuple[str, ...] = ()
    """With `needs-build`: the distributions that have no wheel for the platform."""
    from_source: tuple[str, ...] = ()
    """Pure Python without a wheel. They need no compiler, but `--only-binary :all:` refuses them."""
    platform: Platform | None = None
    """What was resolved for, with assumptions in place of the unknown Python, system and processor."""


UNAVAILABLE = Resolution("unavailable")


@dataclass(frozen=True)
class PinMove:
    name: str
    version: Version
    resolution: Resolution

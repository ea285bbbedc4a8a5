"""Everything that is known to be published, for one report: the profiles, and the index behind them."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from bot.releases import trusted
from bot.releases.profiles import Package, Packages

if TYPE_CHECKING:
    from bot.releases.answers import Resolution
    from bot.releases.platforms import Platform
    from bot.releases.published import Published

OpenIndex = Callable[[Sequence[str]], "Published"]  # given the adopter's own distributions


class Releases:
    def __init__(
        self, packages: Packages, project: Package | None, open_index: OpenIndex | None, now: datetime | None = None
    ) -> None:
        self.packages = packages
        self.project = project
        self.now = now or datetime.now(UTC)
        self.online = open_index is not None
        self._open_index = open_index
        self._resolutions: dict[tuple[object, ...], Resolution] = {}

    @cached_property
    def published(self) -> "Published":
        from bot.releases.published import Offline

        return (self._open_index or Offline)(
            self.project.distributions if self.project and self.project.on_default_index else ()
        )

    @property
    def index_failed(self) -> bool:
        return "published" in vars(self) and self.published.failed

    def trusts(self, name: str, roots: Sequence[str], platform: "Platform") -> bool:
        """Whether this name may stand in a command."""
        if profile := self.packages.by_name(name):
            return profile.on_default_index
        return trusted.is_well_known(name) or (self.online and self.published.is_trusted(name, roots, platform))

    def resolve(
        self, requirements: Sequence[str], platform: "Platform", installed: Mapping[str, str] | None = None
    ) -> "Resolution":
        key = (frozenset(requirements), platform, frozenset((installed or {}).items()))
        if key not in self._resolutions:
            self._resolutions[key] = self.published.resolve(requirements, platform, installed=installed)
        return self._resolutions[key]

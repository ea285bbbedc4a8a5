"""The first answer to a failed source build: not to compile at all."""

from dataclasses import dataclass

from bot.fixes.goals.base import Offers, expression
from bot.fixes.goals.isolation import prebuilt
from bot.fixes.goals.wheels import UseWheel
from bot.fixes.names import identify
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.setup.model import Setup


@dataclass(frozen=True)
class SkipBuild(UseWheel):
    """Only a wheel that is known to exist will do, since the next remedy can still mend the build."""

    key = "skip_build"

    confirmed: bool | None = expression("true")

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        profile = releases.packages.by_name(bare(self.name or ""))
        is_extension = profile and profile.uses_torch and not profile.application
        if is_extension and self.from_index is not False and (project := identify(self.name, setup, releases)):
            yield from prebuilt(project, setup, releases)
        yield from super().offers(setup, releases)

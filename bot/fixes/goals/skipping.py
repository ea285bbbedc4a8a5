"""The first answer to a failed source build: not to compile at all."""

from dataclasses import dataclass

from bot.fixes.goals.base import Offers, expression
from bot.fixes.goals.isolation import BuildWith
from bot.fixes.goals.wheels import UseWheel
from bot.fixes.model import Proposal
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
        if self.from_index is not False and profile and profile.uses_torch and not profile.application:
            offers = BuildWith(("torch",), name=self.name).offers(setup, releases)
            yield from (each for each in offers if isinstance(each, Proposal) and each.strategy == "a prebuilt wheel")
        yield from super().offers(setup, releases)

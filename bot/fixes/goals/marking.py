"""A line of a requirements file that is for another system."""

from dataclasses import dataclass

from bot.fixes.actions import Amend
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import asked_for, vetted
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical
from bot.releases.specs import project_of
from bot.setup.model import Setup

_PLATFORMS = ("win32", "linux", "darwin")


@dataclass(frozen=True)
class OnlyOn(Goal):
    key = "only_on"

    name: str | None = expression(required=True)
    platform: str | None = expression(required=True)
    """A value of `sys_platform`."""
    requirement: str | None = expression()
    """The line, as the installer repeats it."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        name = canonical(bare(self.name or ""))
        line = asked_for(name, setup) or self.requirement
        wanted = vetted(line, setup, releases) if line and project_of(line) == name else None
        if not line or not wanted or not setup.request.file or self.platform not in _PLATFORMS:
            yield Impossible("the line of a requirements file that asks for it is not known")
            return
        amend = Amend((f'{wanted}; sys_platform == "{bare(self.platform or "")}"',), replaced=(line,))
        yield Proposal("a marker", "Have it installed only where it exists", (amend,))

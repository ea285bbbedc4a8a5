"""Another version of Python."""

from dataclasses import dataclass

from bot.fixes.actions import NewEnvironment, Retry
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.model import Impossible, Proposal
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import dotted, minor_numbers
from bot.setup.model import Setup

_OLDEST_IN_USE = (3, 10)


@dataclass(frozen=True)
class UsePython(Goal):
    key = "use_python"
    stage = 0

    at_most: str | None = expression()
    at_least: str | None = expression()

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        lowest, highest = minor_numbers(self.at_least), minor_numbers(self.at_most)
        if not lowest and not highest:
            yield Impossible("the report does not say which Python would do")
            return
        # With no upper limit the lowest is the safest, unless it is long out of use.
        yield using_python(dotted(highest or max(lowest, _OLDEST_IN_USE)), setup)


def using_python(version: str, setup: Setup, because: str = "") -> Proposal:
    if setup.terminal.kind == "dockerfile":
        return Proposal("another base image", f"{because}Build on a base image that has Python {version}")
    if setup.terminal.kind == "notebook":
        return Proposal("another kernel", f"{because}Run the notebook on a kernel with Python {version}")
    lead = f"{because}Use an environment with Python {version}"
    return Proposal("another Python", lead, (NewEnvironment(version), Retry()))

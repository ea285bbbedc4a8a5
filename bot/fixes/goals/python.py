"""Another version of Python."""

from dataclasses import dataclass, replace

from bot.fixes.actions import Install, NewEnvironment, Retry
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import identify
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import dotted, minor_numbers
from bot.setup.model import Setup

OLDEST_IN_USE = (3, 10)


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
        version = dotted(highest or max(lowest, OLDEST_IN_USE))
        proposal = using_python(version, setup)
        if proposal.actions and (imported := _to_install_again(setup, releases)):
            rest = ("Then install the rest of your packages there.",)
            yield replace(proposal, actions=(NewEnvironment(version), Install((imported,), "add")), notes=rest)
        yield proposal


def _to_install_again(setup: Setup, releases: Releases) -> str | None:
    """Where a program failed, there is no install to repeat, and the new environment needs what it imports."""
    if setup.installing or setup.request.file or setup.interpreter.manager not in ("pip", "uv-pip"):
        return None
    project = identify(next(iter(setup.in_use), None), setup, releases)
    is_plain = project and project.certain and not project.profile and project.name != "torch"
    return project.name if project and is_plain and not setup.torch.version else None


def using_python(version: str, setup: Setup, because: str = "") -> Proposal:
    if setup.terminal.kind == "dockerfile":
        return Proposal("another base image", f"{because}Build on a base image that has Python {version}")
    if setup.terminal.kind == "notebook":
        return Proposal("another kernel", f"{because}Run the notebook on a kernel with Python {version}")
    lead = f"{because}Use an environment with Python {version}"
    return Proposal("another Python", lead, (NewEnvironment(version), Retry()))

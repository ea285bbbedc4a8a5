"""Another version of Python."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.fixes.actions import Install, NewEnvironment, Retry
from bot.fixes.fit import newest_wheel
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.requiring import upgrading
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import Project, identify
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
    outdated: str | None = expression()
    """The installed package that needs the older Python. A release of it that came after the next one may not."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        lowest, highest = minor_numbers(self.at_least), minor_numbers(self.at_most)
        if not lowest and not highest:
            yield Impossible("the report does not say which Python would do")
            return
        # With no upper limit the lowest is the safest, unless it is long out of use.
        version = dotted(highest or max(lowest, OLDEST_IN_USE))
        if highest and (project := identify(self.outdated, setup, releases)):
            yield from _upgraded_past(highest, project, setup, releases)
        proposal = using_python(version, setup)
        if proposal.actions and (imported := _to_install_again(setup, releases)):
            rest = ("Then install the rest of your packages there.",)
            yield replace(proposal, actions=(NewEnvironment(version), Install(imported, "add")), notes=rest)
        yield proposal


def _upgraded_past(python: tuple[int, ...], project: Project, setup: Setup, releases: Releases) -> Offers:
    newest = newest_wheel(project.name, setup, releases)
    release = releases.published.release(project.name, newest) if newest and str(newest) != project.release else None
    # Since 3.8, each Python has come out in October of the year 2011 plus its minor version.
    if release and release.uploaded and release.uploaded > datetime(2012 + python[1], 10, 1, tzinfo=UTC):
        note = f"If the error stays, use Python {dotted(python)}."
        for offer in upgrading(project, setup, releases):
            yield replace(offer, notes=(note,)) if isinstance(offer, Proposal) else offer


def _to_install_again(setup: Setup, releases: Releases) -> tuple[str, ...]:
    """Where a program failed, there is no install to repeat, and the new environment needs what it imports."""
    if setup.installing or setup.request.file or setup.interpreter.manager not in ("pip", "uv-pip"):
        return ()
    # From a log alone, the later modules may be only what the first one imports.
    projects = [identify(module, setup, releases) for module in setup.in_use[: None if setup.complete else 1]]
    plain = (each.name for each in projects if each and each.certain and not each.profile and each.name != "torch")
    return () if setup.torch.version else tuple(dict.fromkeys(plain))


def using_python(version: str, setup: Setup, because: str = "") -> Proposal:
    if setup.terminal.kind == "dockerfile":
        return Proposal("another base image", f"{because}Build on a base image that has Python {version}")
    if setup.terminal.kind == "notebook":
        return Proposal("another kernel", f"{because}Run the notebook on a kernel with Python {version}")
    lead = f"{because}Use an environment with Python {version}"
    return Proposal("another Python", lead, (NewEnvironment(version), Retry()))

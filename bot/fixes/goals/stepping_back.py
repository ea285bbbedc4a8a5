"""Away from a release that is itself at fault."""

from dataclasses import dataclass
from datetime import timedelta

from bot.fixes.actions import Install
from bot.fixes.fit import platform_of
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression
from bot.fixes.model import NO_INDEX, Impossible, Proposal
from bot.fixes.names import Project, amending, identify
from bot.found import bare, found
from bot.releases.catalogue import Releases
from bot.setup.model import Setup

_DAYS_OLD = timedelta(days=14)


@dataclass(frozen=True)
class StepBack(Goal):
    """The release before one that was withdrawn, or that is days old and broken."""

    key = "step_back"

    name: str | None = expression(CULPRIT, required=True)
    version: str | None = expression("build.version or package_version")
    any_age: bool | None = expression()
    """The release itself is known to be at fault, however old it is."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if not project or (project.profile and project.profile.uses_torch) or project.name == "torch":
            yield Impossible("the default index does not decide which build of it fits")
        else:
            yield from stepping_back(project, self.version or project.version, bool(self.any_age), setup, releases)


def stepping_back(project: Project, version: str | None, any_age: bool, setup: Setup, releases: Releases) -> Offers:
    index, platform = releases.published, platform_of(setup)
    release = index.release(project.name, bare(version)) if version else None
    if not release:
        yield Impossible(f"{NO_INDEX} about that release")
        return
    is_new = release.uploaded is not None and releases.now - release.uploaded < _DAYS_OLD
    later = index.nearest_with_wheel(project.name, None, platform, f">{release.version}")
    other = later if release.yanked or any_age else None
    other = other or index.nearest_with_wheel(project.name, release.version, platform, f"<{release.version}")
    if not other or not (release.yanked or is_new or any_age):
        yield Impossible(f"{project.name} {release.version} is neither withdrawn nor new")
        return
    reason = f" ({found(release.yank_reason)})" if release.yank_reason else ""
    fate = f"was withdrawn{reason}" if release.yanked else "is only days old" if is_new else "is at fault"
    wanted = f"{project.name}=={other}"
    action = amending([wanted], setup, releases) if setup.installing else Install((wanted,))
    which = "a later one" if other == later else "the one before"
    lead = f"`{project.name}` {release.version} {fate}. Install {other}, {which}"
    yield Proposal("another release", lead, (action,), check=project.check)

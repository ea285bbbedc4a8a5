"""A failure between installed packages that names no module: their dates and their source show who fell behind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from packaging.version import Version

from bot.fixes.fit import newest_wheel, platform_of
from bot.fixes.goals.agreeing import module_in, to_coping_release
from bot.fixes.goals.base import Goal, Offers, expression, reasoned
from bot.fixes.goals.requiring import Require, upgrading
from bot.fixes.model import NO_INDEX, Impossible
from bot.fixes.names import Project, identify
from bot.fixes.wording import led
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.platforms import ANYWHERE
from bot.setup.model import Setup

# A package that is kept up is seldom further behind its dependencies than this.
_LEFT_BEHIND = timedelta(days=180)
_MOST_PACKAGES = 4


@dataclass(frozen=True)
class Realign(Goal):
    key = "realign"

    chain: Sequence[str] | None = expression("traceback.chain", required=True)
    """The packages that were running, the outermost first."""
    failed: str | None = expression("traceback.failed", required=True)
    file: str | None = expression("traceback.frames[-1].file")
    code: str | None = expression("traceback.frames[-1].code")
    module: str | None = expression("traceback.wanted_module")
    word: str | None = expression()
    """The attribute or keyword that the last frame used, and that was refused."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        failed = identify(self.failed, setup, releases)
        running = filter(None, (identify(module, setup, releases) for module in (self.chain or ())[-_MOST_PACKAGES:]))
        for dependent in reversed(list(running)):
            for dependency in self._suspects(dependent, failed, setup, releases):
                yield from _by_their_dates(dependent, dependency, setup, releases)
        if failed and self._has_moved_on(failed, setup, releases):
            why = f"The newest `{failed.name}` no longer uses {self.word} there"
            yield from reasoned(upgrading(failed, setup, releases), why)
        yield Impossible("no package is shown to be behind another" if releases.online else f"{NO_INDEX} for dates")

    def _suspects(
        self, dependent: Project, failed: Project | None, setup: Setup, releases: Releases
    ) -> Iterator[Project]:
        """Its dependencies that raised the error, or that the error or the failing line names."""
        if not dependent.release:
            return
        named = f"{bare(self.code or '')} {bare(self.module or '')}"
        words = set(re.findall(r"[a-z][a-z0-9_]*", named)) if dependent == failed else set()
        needs = releases.published.requires(dependent.name, dependent.release, platform_of(setup), None) or ()
        for name in dict.fromkeys(need.name for need in needs if setup.version_of(need.name) and need.name != "torch"):
            raised_it = failed and failed.name == name
            if (project := failed if raised_it else identify(name, setup, releases)) and project != dependent:
                yield from [project] if project.release and (raised_it or project.module in words) else ()

    def _has_moved_on(self, project: Project, setup: Setup, releases: Releases) -> bool:
        index, module = releases.published, module_in(self.file)
        newest = newest_wheel(project.name, setup, releases) if self.word and module else None
        if not newest or not module or str(newest) == project.release:
            return False
        return index.mentions(project.name, newest, module, bare(self.word or "")) is False


def _by_their_dates(dependent: Project, dependency: Project, setup: Setup, releases: Releases) -> Offers:
    index, platform = releases.published, platform_of(setup)
    old, new = (index.release(each.name, each.release) for each in (dependent, dependency))
    if not (old and new and old.uploaded and new.uploaded) or new.uploaded - old.uploaded < _LEFT_BEHIND:
        return
    # A later release of that series may have a wheel for a Python that came afterwards.
    then = index.current_at(dependency.name, dependent.name, old.version, ANYWHERE)
    if not then or then.release[:2] >= new.version.release[:2]:
        return
    why = (
        f"`{dependent.name}` {old.version} is from {old.uploaded:%B %Y}, "
        f"and your `{dependency.name}` {new.version} from {new.uploaded:%B %Y}"
    )
    if not dependent.is_tied_to_torch and (
        coping := index.coping_release((dependent.name, old.version), (dependency.name, new.version), platform)
    ):
        yield replace(led(to_coping_release(dependent, dependency, coping, setup), why), proven=True)
    for limit in _limits_above(then, new.version):
        yield from reasoned(Require((f"{dependency.name}<{limit}",)).offers(setup, releases), why)


def _limits_above(then: Version, failing: Version) -> list[str]:
    """The series of that time, or else the rest of its major version, which may have wheels for a newer Python."""
    return [f"{then.major}.{then.minor + 1}", *[str(then.major + 1)] * (failing.major > then.major)]

"""An older release seldom rules out the later major releases of what it depends on."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from bot.fixes.fit import platform_of
from bot.fixes.names import asked_for
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import numbers
from bot.releases.specs import is_bounded, is_open_ended, project_of, read_requirement
from bot.setup.model import Setup

if TYPE_CHECKING:
    from packaging.requirements import Requirement

_FIRST_YEAR = 17  # where versions are years, a new major release says nothing


def with_their_contemporaries(wanted: Sequence[str], setup: Setup, releases: Releases) -> tuple[str, ...]:
    limits = {project_of(limit): limit for each in wanted for limit in _limits(each, setup, releases)}
    named = set(map(project_of, wanted))
    return (*wanted, *(limit for name, limit in limits.items() if name not in named))


def _limits(wanted: str, setup: Setup, releases: Releases) -> Iterator[str]:
    """For the dependencies whose next major release the project has since come to require: those move with it."""
    index, platform, parsed = releases.published, platform_of(setup), read_requirement(wanted)
    if not parsed or is_open_ended(wanted):
        return
    held, newest = (
        index.nearest_with_wheel(parsed.name, None, platform, within) for within in (str(parsed.specifier), "")
    )
    if not held or not newest or held == newest:
        return
    floors = {need.name: _lowest_major(need) for need in index.requires(parsed.name, newest, platform) or ()}
    for need in index.requires(parsed.name, held, platform) or ():
        floor = floors.get(need.name, 0)
        if (
            floor <= _lowest_major(need)
            or not is_open_ended(f"{need.name}{need.specifier}")
            or not _may_move(need.name, setup)
        ):
            continue
        then = index.current_at(need.name, parsed.name, held, platform)
        installed = numbers(setup.version_of(need.name))
        if then and floor == then.major + 1 and floor < _FIRST_YEAR and (not installed or installed[0] >= floor):
            yield f"{need.name}<{floor}"


def _lowest_major(need: "Requirement") -> int:
    return max((numbers(each.version)[0] for each in need.specifier if each.operator in (">=", ">")), default=0)


def _may_move(name: str, setup: Setup) -> bool:
    """NumPy and torch have rules of their own, and the reporter's own pin stays."""
    return name not in ("numpy", "torch") and not is_bounded(asked_for(name, setup) or name)

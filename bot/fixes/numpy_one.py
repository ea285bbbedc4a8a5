"""Compiled releases from before NumPy 2 seldom say that they cannot load beside it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.fixes.fit import platform_of
from bot.fixes.names import asked_for
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import minor_numbers, numbers
from bot.releases.specs import is_bounded, is_open_ended, project_of, read_requirement
from bot.setup.model import Setup

_FIRST_CANDIDATE = datetime(2024, 3, 30, tzinfo=UTC)  # of NumPy 2.0, the first that extensions could be built with
_LAST_PYTHON = (3, 12)  # that NumPy 1 has wheels for
_LIMIT = "numpy<2"


def with_their_numpy(wanted: Sequence[str], setup: Setup, releases: Releases) -> tuple[str, ...]:
    is_asked_for = "numpy" in map(project_of, wanted) or is_bounded(asked_for("numpy", setup) or "numpy")
    is_settled = is_asked_for or numbers(setup.version_of("numpy"))[:1] == (1,)
    needs_it = not is_settled and any(_is_for_numpy_1(each, setup, releases) for each in wanted)
    return (*wanted, _LIMIT) if needs_it else tuple(wanted)


def _is_for_numpy_1(wanted: str, setup: Setup, releases: Releases) -> bool:
    index, platform, parsed = releases.published, platform_of(setup), read_requirement(wanted)
    if not parsed or is_open_ended(wanted):
        return False
    version = index.nearest_with_wheel(parsed.name, None, platform, str(parsed.specifier))
    release = index.release(parsed.name, version) if version else None
    if not release or not release.uploaded or release.uploaded >= _FIRST_CANDIDATE:
        return False
    needs = (need for need in index.requires(parsed.name, release.version, platform) or () if need.name == "numpy")
    is_open = any(need.specifier.contains("2.0") for need in needs)
    # A wheel that also suits later Pythons holds no extension of the usual kind.
    pythons = index.pythons_with_wheel(parsed.name, release.version, platform) if is_open else None
    return bool(pythons) and all(minor_numbers(each) <= _LAST_PYTHON for each in pythons or ())

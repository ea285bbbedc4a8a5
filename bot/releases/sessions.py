"""Where a run looks things up. Each report gets its own `Published`, which costs nothing until it is asked."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import urlsplit

from bot.compiled import remembered
from bot.paths import cache_folder

if TYPE_CHECKING:
    from bot.releases.index.client import IndexClient
    from bot.releases.platforms import Platform
    from bot.releases.published import Published

SECONDS_FOR_A_REPORT = 15.0


@dataclass(frozen=True)
class IndexAccess:
    """Call it once for each report. A copy that is sent to a worker process shares the run's answers."""

    offline: bool = False
    url: str | None = field(default=None, repr=False)
    """None for the default index. It may hold a password."""
    seconds: float = SECONDS_FOR_A_REPORT
    run: str = field(default_factory=lambda: os.urandom(8).hex())

    def __call__(self, own: Iterable[str] = ()) -> "Published":
        """`own` names the adopter's distributions."""
        from bot.releases.published import Offline

        return Offline(own) if self.offline else cast("Published", _OnFirstQuestion(self, tuple(own)))


def is_index_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


class _OnFirstQuestion:
    """Puts off the imports, the connection and the start of the clock."""

    def __init__(self, access: IndexAccess, own: tuple[str, ...]) -> None:
        self._access = access
        self._own = own

    @property
    def failed(self) -> bool:
        return "_online" in vars(self) and self._online.failed

    def is_trusted(self, name: str, roots: Sequence[str] = (), platform: "Platform | None" = None) -> bool:
        from bot.releases.platforms import ANYWHERE
        from bot.releases.trusted import trusted_from_the_start

        if trusted_from_the_start(name, self._own):
            return True
        return bool(roots or "_online" in vars(self)) and self._online.is_trusted(name, roots, platform or ANYWHERE)

    def __getattr__(self, question: str) -> Any:
        if question.startswith("_"):
            raise AttributeError(question)
        return getattr(self._online, question)

    @cached_property
    def _online(self) -> "Published":
        from bot.releases.index.budget import Budget

        budget = Budget(self._access.seconds)

        from bot.releases.index.catalogue import Catalogue
        from bot.releases.online import Online

        return Online(Catalogue(_client(self._access), budget, self._own))


@cache
def _client(access: IndexAccess) -> "IndexClient":
    from bot.releases.index.client import IndexClient

    # The library that knows the address takes longer to import than a look-up takes.
    url = access.url or remembered("address", "the default index", _default_url)
    return IndexClient(url, cache_folder(), access.run)


def _default_url() -> str:
    from pypi_simple import PYPI_SIMPLE_ENDPOINT

    return PYPI_SIMPLE_ENDPOINT

"""The questions that a fix may ask about published releases. None always means "not known"."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from packaging.version import Version

from bot.releases.answers import UNAVAILABLE, Boundary, Coping, ExpectedApi, PinMove, PublishedRelease, Resolution
from bot.releases.platforms import ANYWHERE, Platform
from bot.releases.trusted import trusted_from_the_start

if TYPE_CHECKING:
    from packaging.requirements import Requirement

AnyVersion = str | Version


class Published(Protocol):
    """One report's look-ups. No method raises: an untrusted name, bad input or an outage gives None.

    `roots` and `requirements` are requirement strings, such as `vllm==0.6.0` or `uvicorn[standard]`.
    """

    @property
    def failed(self) -> bool:
        """A look-up met an outage or ran out of time, so another run may know better."""

    def is_trusted(self, name: str, roots: Sequence[str] = (), platform: Platform = ANYWHERE) -> bool:
        """Well known, the adopter's own, or required by one of those roots that are. Then it can be asked about."""

    def releases(self, name: str) -> Sequence[PublishedRelease] | None:
        """Oldest first, with pre-releases and yanked ones. Empty if the index has no such project."""

    def release(self, name: str, version: AnyVersion) -> PublishedRelease | None: ...

    def has_wheel(self, name: str, version: AnyVersion, platform: Platform) -> bool | None:
        """None too where the answer depends on the unknown Python or system."""

    def nearest_with_wheel(
        self, name: str, version: AnyVersion | None, platform: Platform, within: str = ""
    ) -> Version | None:
        """The closest final release that has a wheel and is not yanked; the newest if no version is given."""

    def pythons_with_wheel(self, name: str, version: AnyVersion | None, platform: Platform) -> Sequence[str] | None:
        """Minors, oldest first, for this machine. With no version: those that any final release has a wheel for."""

    def platforms_with_wheel(self, name: str, version: AnyVersion | None = None) -> Sequence[Platform] | None:
        """Systems and processors, each with its oldest glibc or macOS. `Platform()` stands for all of them."""

    def requires(
        self, name: str, version: AnyVersion, platform: Platform, extras: Iterable[str] | None = ()
    ) -> Sequence["Requirement"] | None:
        """Those whose markers hold, without the markers and with normalized names. `extras` None is all of them."""

    def pulled_in_by(self, culprit: str, roots: Sequence[str], platform: Platform) -> Sequence["Requirement"] | None:
        """The shortest chain from a root, which is first, to the requirement of the culprit, which is last."""

    def newest_before(
        self, name: str, when: datetime, platform: Platform = ANYWHERE, within: str = ""
    ) -> Version | None:
        """The highest final release that had been uploaded by then, and that this Python can install."""

    def current_at(self, name: str, dependent: str, version: AnyVersion, platform: Platform) -> Version | None:
        """The release that the dependent got on the day it came out."""

    def provides(self, name: str, version: AnyVersion, api: ExpectedApi) -> bool | None: ...

    def mentions(self, name: str, version: AnyVersion, module: str, word: str) -> bool | None:
        """Whether the module's source holds this word. None where the release has no such source file."""

    def boundary(
        self, name: str, api: ExpectedApi, failing: AnyVersion | None, dependent: tuple[str, AnyVersion] | None = None
    ) -> Boundary | None:
        """Where the API vanished or appeared, seen from the release that lacks it. Dates need the `dependent`."""

    def coping_release(
        self,
        dependent: tuple[str, AnyVersion],
        culprit: tuple[str, AnyVersion],
        platform: Platform,
        api: ExpectedApi | None = None,
        used_in: str | None = None,
    ) -> Coping | None:
        """`used_in` is the dependent's module that uses the API, such as `flask.app`."""

    def owners(self, module: str, candidates: Mapping[str, AnyVersion | None]) -> Sequence[str] | None:
        """Those of the candidates whose wheels hold this module. One that cannot be looked up is left out."""

    def resolve(
        self,
        requirements: Sequence[str],
        platform: Platform,
        constraints: Sequence[str] = (),
        installed: Mapping[str, str] | None = None,
    ) -> Resolution:
        """`installed` versions are preferred and need no wheel. To hold one, list it in `requirements` too."""

    def move_pin(self, move: str, keep: Sequence[str], platform: Platform) -> PinMove | None:
        """The release closest to the requirement `move` that resolves together with `keep`."""


class Offline:
    """Knows the well-known names and the adopter's own, and nothing else."""

    failed = False

    def __init__(self, own: Iterable[str] = ()) -> None:
        self._own = tuple(own)

    def is_trusted(self, name: str, roots: Sequence[str] = (), platform: Platform = ANYWHERE) -> bool:
        return trusted_from_the_start(name, self._own)

    def resolve(self, *_: object, **__: object) -> Resolution:
        return UNAVAILABLE

    def _not_known(self, *_: object, **__: object) -> None:
        return None

    releases = release = has_wheel = nearest_with_wheel = pythons_with_wheel = platforms_with_wheel = _not_known
    requires = pulled_in_by = newest_before = current_at = provides = boundary = coping_release = _not_known
    owners = move_pin = mentions = _not_known

"""What a fix does, before it is spelled for one installer and one shell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.releases.compat import Pin
from bot.releases.specs import project_of

# change: another release or build of what is there. add: what is missing. repair: the same files afresh.
# restore: put back what a package requires. build: for the next build only, so no project records it.
Purpose = Literal["change", "add", "repair", "restore", "build"]
_FLAGS = {
    "--upgrade": "upgrade",
    "-U": "upgrade",
    "--force-reinstall": "reinstall",
    "--no-deps": "no_deps",
    "--no-cache-dir": "no_cache",
    "--no-build-isolation": "no_isolation",
}
_ADDRESSES = {
    "--index-url": "index",
    "-i": "index",
    "--extra-index-url": "extra_index",
    "--find-links": "find_links",
    "-f": "find_links",
}
_TAKE_A_VALUE = frozenset(
    {"--only-binary", "--no-binary", "--target", "-t", "--prefix", "--root", "--config-settings", "-C", "--platform"}
    | {"--python-version", "--log", "--constraint", "-c", "--trusted-host", "--timeout", "--upgrade-strategy"}
)
_LEAD_A_SOURCE = ("-e", "--editable", "-r", "--requirement")


@dataclass(frozen=True)
class Install:
    requirements: tuple[str, ...]
    purpose: Purpose = "change"
    index: str | None = None
    extra_index: str | None = None
    find_links: str | None = None
    upgrade: bool = False
    reinstall: bool = False
    no_deps: bool = False
    no_cache: bool = False
    no_isolation: bool = False
    options: tuple[str, ...] = ()
    """Any others, in pip's spelling."""

    @classmethod
    def of_pin(cls, pin: Pin, purpose: Purpose = "change") -> "Install":
        return cls(pin.requirements, purpose, pin.index, find_links=pin.find_links).with_words(pin.options)

    def with_words(self, words: Sequence[str]) -> "Install":
        """With more of pip's arguments."""
        install, remaining = self, iter(words)
        for word in remaining:
            option, equals, value = word.partition("=")
            if word in _FLAGS:
                install = replace(install, **{_FLAGS[word]: True})  # type: ignore[arg-type]
            elif option in _ADDRESSES:
                address = value if equals else next(remaining, "")
                install = replace(install, **{_ADDRESSES[option]: address})  # type: ignore[arg-type]
            elif word in _TAKE_A_VALUE:
                install = replace(install, options=(*install.options, word, next(remaining, "")))
            elif word.startswith("-") and word not in _LEAD_A_SOURCE:
                install = replace(install, options=(*install.options, word))
            else:
                install = replace(install, requirements=(*install.requirements, word))
        return install

    def afresh(self) -> "Install":
        """So that the installer neither keeps nor reuses the binary that fails, and leaves the rest alone."""
        return replace(self, reinstall=True, no_deps=True, no_cache=True)

    @property
    def projects(self) -> tuple[str, ...]:
        if any(word in _LEAD_A_SOURCE for word in self.requirements):
            return ()
        return tuple(filter(None, map(project_of, self.requirements)))

    @property
    def is_by_name(self) -> bool:
        """Not a folder, a repository or a requirements file."""
        return len(self.projects) == len(self.requirements)

    def flags(self) -> list[str]:
        named = [flag for flag, name in _FLAGS.items() if flag != "-U" and getattr(self, name)]
        return [*named, *self.options]

    def addresses(self) -> list[str]:
        given = ((option, getattr(self, name)) for option, name in _ADDRESSES.items() if option.startswith("--"))
        return [word for option, address in given if address for word in (option, address)]


@dataclass(frozen=True)
class Amend:
    """The install that failed, with these requirements in place of its own for the same projects, or beside them."""

    requirements: tuple[str, ...]
    without: tuple[str, ...] = ()
    """Projects to take out of it."""
    wheels: Literal["only", "first"] | None = None
    """Whether the installer is to take nothing but wheels, or an older wheel before a newer source archive."""
    compiled: str | None = None
    """The project that the failed install compiled."""
    others: tuple[str, ...] | None = None
    """The rest of the reporter's command, where all of it may stand in ours."""
    replaced: tuple[str, ...] = ()
    """The reporter's own requirements that go."""


@dataclass(frozen=True)
class Uninstall:
    names: tuple[str, ...]
    perhaps: tuple[str, ...] = ()
    """Others that share their files and may be there too."""


@dataclass(frozen=True)
class CondaInstall:
    specs: tuple[str, ...]


@dataclass(frozen=True)
class SystemInstall:
    packages: Mapping[str, tuple[str, ...]] = field(hash=False)
    """By package manager."""


@dataclass(frozen=True)
class SetEnv:
    name: str
    value: str | None


@dataclass(frozen=True)
class NewEnvironment:
    python: str | None = None
    keeps_system_packages: bool = False


@dataclass(frozen=True)
class LimitBuild:
    """Hold back what isolated builds install for themselves."""

    limits: tuple[str, ...]
    project: str | None = None


@dataclass(frozen=True)
class Run:
    """Commands as written, by the system or shell that each is for."""

    commands: Mapping[str, tuple[str, ...]] = field(hash=False)

    @classmethod
    def anywhere(cls, *commands: str) -> "Run":
        return cls({"default": commands})


@dataclass(frozen=True)
class EnterSourceFolder:
    """The steps that follow run in the reporter's own copy of the source."""


@dataclass(frozen=True)
class Retry:
    """The reporter's own command is theirs to repeat: it names what we must not."""

    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Say:
    """A paragraph of Markdown."""

    text: str


Action = (
    Install
    | Amend
    | Uninstall
    | CondaInstall
    | SystemInstall
    | SetEnv
    | NewEnvironment
    | LimitBuild
    | Run
    | EnterSourceFolder
    | Retry
    | Say
)

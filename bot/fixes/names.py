"""From a name in a report to a project that may stand in a command."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.fixes.actions import Amend
from bot.fixes.fit import platform_of
from bot.found import Found, bare
from bot.releases import trusted
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, parse
from bot.releases.profiles import Package
from bot.releases.specs import project_of, read_requirement, spelled
from bot.setup.model import Setup


@dataclass(frozen=True)
class Project:
    name: str
    """The distribution: of several that share a folder, the installed one, or else the usual one."""
    module: str | None = None
    profile: Package | None = None
    version: str | None = None
    siblings: tuple[str, ...] = ()
    """The other distributions that write the same files."""
    certain: bool = True
    """False where one of `siblings` may be the one that is installed."""

    @property
    def is_tied_to_torch(self) -> bool:
        return self.name == "torch" or bool(self.profile and self.profile.uses_torch)

    @property
    def release(self) -> str:
        """The installed version as an index lists it. Empty where that is not known."""
        version = parse(self.version)
        return version.public if version else ""

    @property
    def pinned(self) -> str:
        """A requirement for the installed release, as far as that is known."""
        version = parse(self.version)
        return f"{self.name}=={version.public}" if version and version.official else self.name

    @property
    def check(self) -> str | None:
        return (self.profile and self.profile.check) or (f"import {self.module}" if self.module else None)


def identify(name: str | None, setup: Setup, releases: Releases) -> Project | None:
    """`name` is a module's or a distribution's. None where it is not trusted."""
    if not name:
        return None
    text = bare(name)
    if profile := releases.packages.by_name(text) or releases.packages.by_module(text):
        named = [
            each for each in profile.distributions if canonical(each) == canonical(text) != canonical(profile.name)
        ]
        return _among((*named, *profile.distributions), profile.module, setup, profile)
    if owner := _owner(text, setup, releases):
        return owner
    if providers := trusted.distributions_of(text):
        return _among(providers, trusted.module_of(providers[0]), setup)
    if provider := _by_its_wheel(text, setup, releases):
        return provider
    top = canonical(text if "-" in text else text.partition(".")[0])
    if not may_name(top, setup, releases):
        return None
    module = trusted.module_of(top)
    siblings = tuple(other for other in trusted.distributions_of(module or "") if other != top)
    return Project(top, module, None, setup.version_of(top), siblings)


def _by_its_wheel(module: str, setup: Setup, releases: Releases) -> Project | None:
    """Of the projects that may provide a module, the one that the report lists, or else the one whose wheel has it."""
    if not all(map(str.isidentifier, module.split("."))) or trusted.module_of(module):
        return None
    if listed_namesake(module, setup):
        return None
    likely = trusted.likely_providers(module)
    listed = [name for name in likely if name in setup.installed or asked_for(name, setup)]
    for name in listed or likely:
        own = _folder_of(name, module)
        owners = releases.published.owners(own, {name: None})
        if owners or (listed and owners is None):
            return Project(name, own, None, setup.version_of(name))
        if owners is None and name == canonical(module):
            break  # it has no wheel to tell by
    return None


def listed_namesake(module: str, setup: Setup) -> str | None:
    """An installed distribution of the module's own name, where the trusted providers of that module are others."""
    name, likely = canonical(module.partition(".")[0]), trusted.likely_providers(module)
    present = setup.installed.get(name)
    is_alone = likely and name not in likely and not any(each in setup.installed for each in likely)
    return name if present and present.source in ("output", "observed") and is_alone else None


def _folder_of(name: str, module: str) -> str:
    parts = module.split(".")
    prefixes = (".".join(parts[:end]) for end in range(1, len(parts) + 1))
    return next(prefix for prefix in prefixes if name in trusted.likely_providers(prefix))


def may_name(name: str, setup: Setup, releases: Releases) -> bool:
    """On the user's own machine, what is installed may stand in a command too."""
    if read_requirement(name) is None or project_of(name) != canonical(name):
        return False
    present = setup.installed.get(canonical(name))
    observed = [each for each in setup.installed.values() if each.source == "observed"]
    if present and present.source == "observed":
        is_seen = not present.direct
    else:
        is_seen = any(project_of(need) == canonical(name) for each in observed for need in each.requires)
    return is_seen or releases.trusts(name, roots(setup), platform_of(setup))


def is_from_an_index(project: Project | None, setup: Setup) -> bool:
    """Only the probe can tell."""
    installed = setup.installed.get(canonical(project.name)) if project else None
    return bool(installed and installed.source == "observed" and installed.installer and not installed.direct)


def _owner(name: str, setup: Setup, releases: Releases) -> Project | None:
    """The distribution of that name on the user's own machine, or else the one whose files hold that module."""
    seen = [
        each for each in setup.installed.values() if each.source == "observed" and not trusted.is_impostor(each.name)
    ]
    holders = [(own, each) for each in seen for own in each.modules if f"{name}.".startswith(f"{own}.")]
    named = [
        (trusted.module_of(each.name) or "".join(each.modules[:1]), each)
        for each in seen
        if each.name == canonical(name)
    ]
    for module, owner in sorted(holders, key=lambda pair: (-len(pair[0]), pair[1].name != canonical(name))) or named:
        # A project that has moved its files into a dependency is still the one whose older releases had them.
        front = setup.installed.get(canonical(module))
        if (
            front
            and not front.modules
            and owner.name in map(project_of, front.requires)
            and front.version == owner.version
        ):
            return Project(front.name, module, None, front.version) if may_name(front.name, setup, releases) else None
        if may_name(owner.name, setup, releases):
            siblings = tuple(each.name for own, each in holders if own == module and each is not owner)
            return Project(owner.name, module or None, None, owner.version, siblings)
    return None


def roots(setup: Setup) -> tuple[str, ...]:
    """The well-known projects that the reporter asked for or is running."""
    imported = (name for module in setup.in_use for name in _usual_providers(bare(module)))
    declared = (name for name, each in setup.installed.items() if each.groups)
    named = (*map(project_of, setup.request.requirements), *(setup.request.listed or ()), *imported, *declared)
    return tuple(dict.fromkeys(name for name in named if name and trusted.is_well_known(name)))


def _usual_providers(module: str) -> Sequence[str]:
    return trusted.distributions_of(module)[:1] or [canonical(module)]


def vetted(text: str, setup: Setup, releases: Releases) -> str | None:
    """A requirement that may stand in a command. One from a report is rebuilt from a trusted name and its bounds."""
    if not isinstance(text, Found):
        return text
    requirement = read_requirement(text)
    if not requirement or requirement.url or not may_name(requirement.name, setup, releases):
        return None
    return spelled(requirement)


def asked_for(name: str, setup: Setup) -> str | None:
    """The reporter's own requirement for this project, as they wrote it."""
    request = setup.request
    own = (*request.requirements, *(request.listed or {}).values(), *request.conflicting)
    return next((each for each in own if project_of(each) == canonical(name)), None)


def knowing_asked(asked: str | None, setup: Setup) -> Setup:
    """With a requirement that the installer's words show, where the reporter's own command or file does not."""
    request, parsed = setup.request, read_requirement(asked) if asked else None
    if not asked or not parsed or request.whole or asked_for(parsed.name, setup):
        return setup
    if request.file:
        listed = {**(request.listed or {}), canonical(parsed.name): asked}
        return replace(setup, request=replace(request, listed=listed))
    return replace(setup, request=replace(request, conflicting=(*request.conflicting, asked)))


def amending(requirements: Sequence[str], setup: Setup, releases: Releases, without: Sequence[str] = ()) -> Amend:
    """The failed install with these requirements. It is spelled out only if every name in it is trusted."""
    changed = [*map(project_of, requirements), *map(canonical, without)]
    rest = [vetted(each, setup, releases) for each in setup.request.requirements if project_of(each) not in changed]
    others = tuple(filter(None, rest)) if setup.request.whole and None not in rest else None
    replaced = tuple(filter(None, (asked_for(name, setup) for name in changed)))
    return Amend(tuple(requirements), tuple(without), others=others, replaced=replaced)


def _among(names: tuple[str, ...], module: str | None, setup: Setup, profile: Package | None = None) -> Project:
    names = tuple(dict.fromkeys(names))
    asked = set(map(project_of, setup.request.requirements))
    present = [name for name in names if canonical(name) in setup.installed or canonical(name) in asked]
    name = present[0] if present else names[0]
    siblings = tuple(other for other in names if other != name)
    return Project(name, module, profile, setup.version_of(name), siblings, certain=bool(present) or not siblings)

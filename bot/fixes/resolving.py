"""Run a fix's installs through a resolver, for the reporter's platform and with the versions that they have."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from bot.fixes.actions import Action, Amend, Install
from bot.fixes.effects import after
from bot.fixes.fit import platform_of
from bot.fixes.model import BreaksRuleError
from bot.fixes.names import may_name, roots, vetted
from bot.fixes.wording import listed, platform_words
from bot.found import bare
from bot.releases import trusted
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, parse
from bot.releases.specs import project_of
from bot.setup.model import Setup

_A_RECENT_RELEASE = timedelta(days=365)


def resolve(actions: Sequence[Action], setup: Setup, releases: Releases) -> str | None:
    """What was confirmed, as a sentence. Raises BreaksRuleError for an install that does not resolve."""
    confirmed = None
    for action in actions if releases.online else ():
        if isinstance(action, Install | Amend) and (wanted := _from_the_default_index(action, setup, releases)):
            confirmed = _resolve(wanted, action, setup, releases)
        setup = after(setup, action)
    return confirmed


def _from_the_default_index(action: Install | Amend, setup: Setup, releases: Releases) -> list[str]:
    if isinstance(action, Amend):
        changed = {*map(project_of, action.requirements), *map(canonical, action.without)}
        own = (*setup.request.requirements, *(setup.request.listed or {}).values(), *setup.request.conflicting)
        rest = (vetted(each, setup, releases) for each in own if project_of(each) not in changed)
        return list(dict.fromkeys([*action.requirements, *filter(None, rest)])) if action.requirements else []
    compiles = action.no_isolation or "--no-binary" in action.options
    elsewhere = action.addresses() or any("://" in each or "+" in each for each in action.requirements)
    if compiles or elsewhere or action.no_deps or action.purpose not in ("change", "add") or not action.is_by_name:
        return []
    return list(action.requirements) if all(may_name(name, setup, releases) for name in action.projects) else []


def _resolve(wanted: list[str], action: Install | Amend, setup: Setup, releases: Releases) -> str | None:
    platform, changing = platform_of(setup), set(map(project_of, wanted))
    held = _held(setup, releases, changing) if isinstance(action, Install) else []
    upgrading = isinstance(action, Install) and action.upgrade
    have = {name: version for name, version in _versions(setup).items() if not (upgrading and name in changing)}
    resolution = releases.resolve([*wanted, *held], platform, have)
    if resolution.outcome == "conflict" and held:
        if (
            releases.resolve(held, platform, have).outcome != "conflict"
            and releases.resolve(wanted, platform, have).outcome != "conflict"
        ):
            raise BreaksRuleError(5, f"{listed(wanted)} cannot be installed beside {listed(held)}")
        # What is installed was at odds already, which is not this fix's doing.
        resolution, held = releases.resolve(wanted, platform, have), []
    if resolution.outcome == "unavailable":
        return None
    # Resolved for an assumed Python, a failure may be the assumption's.
    if resolution.outcome == "conflict" and (platform.python or isinstance(action, Amend)):
        raise BreaksRuleError(4, f"{listed(wanted)} does not resolve for {platform_words(setup)}")
    is_addition = isinstance(action, Install) and action.purpose == "add"
    lacking = (
        set(resolution.lacking)
        if len(wanted) == len(action.requirements)
        else set(resolution.lacking) & set(map(project_of, action.requirements))
    )
    # A release that has no wheel for this system at all is compiled by everyone who uses it there.
    wheels_of = releases.published.pythons_with_wheel
    lacking = {name for name in lacking if name not in changing or wheels_of(name, resolution.versions[name], platform)}
    if lacking and platform.python and not is_addition:
        raise BreaksRuleError(4, f"{listed(sorted(lacking))} would have to be compiled for {platform_words(setup)}")
    if upgrading and all(str(resolution.versions.get(name)) == setup.version_of(name) for name in changing):
        raise BreaksRuleError(3, "no newer release can be installed")
    if resolution.outcome != "resolved" or not resolution.platform:
        return None
    machine = replace(setup.machine, os=resolution.platform.os)
    where = replace(setup, interpreter=replace(setup.interpreter, version=resolution.platform.python), machine=machine)
    beside = f", beside {listed(held)}" if 0 < len(held) < 4 else ", beside what you have" * bool(held)
    return f"This resolves{' with wheels alone' * (not resolution.from_source)} for {platform_words(where)}{beside}."


def _versions(setup: Setup) -> dict[str, str]:
    parsed = ((name, parse(installed.version)) for name, installed in setup.installed.items())
    return {
        name: version.public for name, version in parsed if version and version.official and trusted.is_well_known(name)
    }


def _held(setup: Setup, releases: Releases, changing: set[str]) -> list[str]:
    """What the reporter runs or asked for stays as it is."""
    versions = _versions(setup)
    own = [canonical(releases.project.name)] if releases.project and releases.project.on_default_index else []
    applications = [name for name in setup.installed if (each := releases.packages.by_name(name)) and each.application]
    held = []
    for name in dict.fromkeys((*roots(setup), *own, *applications)):
        profile = releases.packages.by_name(name)
        if name in changing:
            continue
        if version := versions.get(name) or (
            parsed.public if name in own and (parsed := parse(setup.version_of(name))) and parsed.official else None
        ):
            held.append(f"{name}=={bare(version)}")
        elif profile and (profile.application or name in own) and not setup.installing:
            # Its version is not stated, but the resolver must not get away with one that is years old.
            recent = releases.published.newest_before(name, releases.now - _A_RECENT_RELEASE, platform_of(setup))
            held += [f"{name}>={recent}"] if recent else []
    return held

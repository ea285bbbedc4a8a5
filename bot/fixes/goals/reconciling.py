"""Pins that exclude each other: keep one, and move the other as little as possible."""

from dataclasses import dataclass, replace
from datetime import timedelta

from packaging.version import Version

from bot.fixes.effects import COMPANIONS
from bot.fixes.fit import platform_of
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.requiring import Require
from bot.fixes.model import NO_INDEX, Impossible, Proposal
from bot.fixes.names import amending, vetted
from bot.fixes.wording import led, listed
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, numbers
from bot.releases.specs import (
    admits,
    extras_of,
    is_bounded,
    is_open_ended,
    pinned_version,
    project_of,
    read_requirement,
)
from bot.setup.model import Setup

_MOST_MOVED = 3


@dataclass(frozen=True)
class Reconcile(Goal):
    key = "reconcile"

    kept: str | None = expression()
    """A pin that may not move, such as a constraint."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        yield from _unmet(setup, releases)
        request = setup.request
        kept = [self.kept] if self.kept else []
        own = (*kept, *request.conflicting, *request.requirements, *(request.listed or {}).values())
        pins = {project_of(each): pin for each in own if is_bounded(each) and (pin := vetted(each, setup, releases))}
        involved = [canonical(bare(name)) for name in request.involved]
        named = [project_of(each) for each in (*request.conflicting, *kept)]
        # A pin that only stands in another's way goes first, and torch last, since its build was chosen with care.
        order = sorted(
            dict.fromkeys((*named, *involved)), key=lambda name: (name in ("torch", *COMPANIONS), name in involved)
        )
        movable = [name for name in order if name in pins and name not in map(project_of, kept)][:_MOST_MOVED]
        downwards: list[tuple[timedelta, Proposal]] = []
        for name in movable:
            keep = [pin for other, pin in pins.items() if other != name and other in order]
            moved = releases.published.move_pin(pins[name], keep, platform_of(setup))
            if moved and str(moved.version) != pinned_version(pins[name]):
                lead = f"Keep {listed(keep) or 'the rest'}, and move `{name}` to {moved.version}"
                proposal = _moving(pins[name], f"=={moved.version}", f"{lead}, the nearest that fits", setup, releases)
                if moved.version.release < numbers(pinned_version(pins[name])):
                    # An older release may lack what the reporter needs.
                    downwards.append((_time_lost(pins[name], moved.version, releases), proposal))
                else:
                    yield proposal
        yield from (proposal for _, proposal in sorted(downwards, key=lambda move: move[0]))
        if movable and involved and movable[0] not in involved and is_open_ended(pins[movable[0]]) is False:
            lead = f"Let the installer choose the version of `{movable[0]}`"
            yield _moving(pins[movable[0]], "", lead, setup, releases)
        unknown = "no release of one of the pinned packages is known to allow the others"
        yield Impossible(unknown if releases.online else f"{NO_INDEX} which releases go together")


def _time_lost(pin: str, older: Version, releases: Releases) -> timedelta:
    pinned, moved = (releases.published.release(project_of(pin), each) for each in (pinned_version(pin) or "", older))
    return pinned.uploaded - moved.uploaded if pinned and moved and pinned.uploaded and moved.uploaded else timedelta()


def _moving(pin: str, specifier: str, lead: str, setup: Setup, releases: Releases) -> Proposal:
    parsed = read_requirement(pin)
    assert parsed
    extras = extras_of(parsed)
    amend = amending([f"{parsed.name}{extras}{specifier}"], setup, releases)
    if not specifier and setup.interpreter.manager in ("uv-project", "poetry", "pdm"):
        amend = replace(amend, requirements=(f"{parsed.name}{extras}>=0",))  # a bare name keeps the project's pin
    return Proposal("a moved pin", lead, (amend,))


def _unmet(setup: Setup, releases: Releases) -> Offers:
    """After an install that went through, what installed packages require and lack."""
    unmet = [
        need
        for installed in setup.installed.values()
        for need in installed.requires
        if admits(need, setup.version_of(project_of(need))) is False
    ]
    if unmet and not setup.request.conflicting:
        for offer in Require(tuple(dict.fromkeys(unmet))).offers(replace(setup, installing=False), releases):
            if isinstance(offer, Proposal):
                yield replace(led(offer, "Give the installed packages what they require"), clears_the_way=False)

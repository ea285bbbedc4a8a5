"""Code makes a call that another release of a package would take."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.fixes.fit import newest_wheel, platform_of
from bot.fixes.goals.agreeing import Agree, module_in
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.requiring import Require
from bot.fixes.model import NO_INDEX, Impossible, Proposal
from bot.fixes.names import identify, roots
from bot.fixes.wording import led
from bot.found import bare
from bot.releases import trusted
from bot.releases.answers import ExpectedApi
from bot.releases.catalogue import Releases
from bot.setup.model import Setup
from bot.tables import table

_MOST_MODULES, _MOST_DEPENDENCIES = 3, 8


@dataclass(frozen=True)
class AgreeOnCall(Goal):
    """The error names a function or a class, and not the module that has it."""

    key = "agree_on_call"

    member: str | None = expression(required=True)
    """`function`, `Class` or `Class.method`."""
    parameter: str | None = expression()
    code: str | None = expression("traceback.frames[-1].code")
    caller: str | None = expression("traceback.failed")
    """The installed package that made the call, if it was not the reporter's own code."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        suspects = (*self._dependencies_that_have_it(setup, releases), *self._modules(setup))
        modules = [module for module in dict.fromkeys(suspects) if trusted.likely_providers(module)]
        for module in modules[:_MOST_MODULES] if releases.online else ():
            offers = Agree(module, self.member, self.parameter).offers(setup, releases)
            yield from (offer for offer in offers if isinstance(offer, Proposal) and offer.proven)
        yield Impossible("no release of a package in use has it" if releases.online else f"{NO_INDEX} who has it")

    def _dependencies_that_have_it(self, setup: Setup, releases: Releases) -> Iterator[str]:
        index, name = releases.published, bare(self.member or "").partition(".")[0]
        caller = identify(self.caller, setup, releases) if releases.online else None
        version = caller and (caller.release or newest_wheel(caller.name, setup, releases))
        needs = index.requires(caller.name, version, platform_of(setup), None) if caller and version else None
        names = dict.fromkeys(need.name for need in needs or () if need.name in setup.installed or not setup.complete)
        for project in filter(None, (identify(each, setup, releases) for each in list(names)[:_MOST_DEPENDENCIES])):
            if project.module and not project.is_tied_to_torch:
                release = project.release or newest_wheel(project.name, setup, releases)
                if release and index.provides(project.name, release, ExpectedApi(project.module, name)):
                    yield project.module

    def _modules(self, setup: Setup) -> Iterator[str]:
        name, short_names = bare(self.member or "").partition(".")[0], table("projects")["short_names"]
        if qualified := re.search(rf"(?<![\w.])(\w+)((?:\.\w+)*)\.{re.escape(name)}\(", bare(self.code or "")):
            yield short_names.get(qualified[1], qualified[1]) + qualified[2]
        yield from filter(None, [short_names.get(name)])
        yield from (bare(module) for module in setup.in_use if module != "torch")
        yield from filter(None, map(trusted.module_of, roots(setup)))


@dataclass(frozen=True)
class BeforeRemoval(Goal):
    """A package says itself that what was called is gone."""

    key = "before_removal"

    since: str | None = expression()
    """The release that the message names."""
    file: str | None = expression("traceback.frames[-1].file", required=True)
    function: str | None = expression("traceback.frames[-1].function")

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        module, index = module_in(self.file) or "", releases.published
        project, function = identify(module, setup, releases), bare(self.function or "")
        if not project or not project.certain or project.name == "torch":
            yield Impossible("the package is not a trusted one that can move alone")
            return
        stated = index.release(project.name, bare(self.since)) if self.since else None
        first = stated and stated.version
        # Before the function that raises the error was written, nothing raised it.
        if not first and re.search("deprecat|remov", function, re.IGNORECASE):
            boundary = index.boundary(project.name, ExpectedApi(module, function), None)
            first = boundary.works if boundary and not boundary.vanished else None
        for offer in Require((f"{project.name}<{first}",)).offers(setup, releases) if first else ():
            if isinstance(offer, Proposal):
                notes = (*offer.notes, "To stay on the present release, change the code as the message says.")
                yield replace(led(offer, f"`{project.name}` had it before {first}"), notes=notes, proven=True)
        yield Impossible("the release that removed it is not known" if releases.online else f"{NO_INDEX} about it")

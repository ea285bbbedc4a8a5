"""Find, in published wheels and their metadata, the distribution that has what is missing."""

import re
from dataclasses import dataclass, replace

from bot.fixes.actions import Install
from bot.fixes.fit import newest_wheel, platform_of
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.requiring import replacing
from bot.fixes.model import NO_INDEX, Impossible, Proposal
from bot.fixes.names import Project, identify, listed_namesake
from bot.fixes.wording import led
from bot.found import bare
from bot.releases import trusted
from bot.releases.answers import ExpectedApi
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical
from bot.releases.specs import project_of
from bot.setup.model import Setup

_MOST_WORDS = 40
_NO_FEATURES = ("all", "full", "test", "tests", "testing", "dev", "doc", "docs", "optional", "extra", "extras")


@dataclass(frozen=True)
class FindProvider(Goal):
    key = "find_provider"

    module: str | None = expression("traceback.wanted_module or culprit", required=True)
    member: str | None = expression("traceback.wanted_name")

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        module = bare(self.module or "")
        api = ExpectedApi(module, bare(self.member) if self.member else None)
        # Python found the first part, so something is installed under it.
        present = identify(module.partition(".")[0], setup, releases) if api.name or "." in module else None
        rivals = [name for name in trusted.likely_providers(module) if name in setup.installed]
        if namesake := listed_namesake(module, setup):
            present = Project(namesake)
        elif present and len(rivals) < 2 and self._ever_had(present, api, setup, releases):
            yield Impossible(f"some release of {present.name} has it")
            return
        for name in trusted.likely_providers(module):
            if rivals == [name] or (present and name == present.name and len(rivals) < 2):
                continue
            if self._has(name, api, present, setup, releases):
                yield replace(self._proposal(name, api, present, setup, releases), proven=True)
        yield Impossible("no trusted project's wheel has it" if releases.online else f"{NO_INDEX} who provides it")

    @staticmethod
    def _ever_had(project: Project, api: ExpectedApi, setup: Setup, releases: Releases) -> bool:
        index = releases.published
        newest = newest_wheel(project.name, setup, releases)
        if newest and index.provides(project.name, newest, api):
            return True
        return len(trusted.likely_providers(api.module)) > 1 and bool(index.boundary(project.name, api, None))

    @staticmethod
    def _has(name: str, api: ExpectedApi, present: Project | None, setup: Setup, releases: Releases) -> bool:
        index = releases.published
        newest = newest_wheel(name, setup, releases)
        has = index.provides(name, newest, api) if newest else False
        if has is not None or not newest:
            return bool(has)
        # A compiled module does not show its names, but only one of the two may have that module at all.
        others = index.owners(api.module, {name: newest, **({present.name: None} if present else {})})
        return "." in api.module and others == [name]

    @staticmethod
    def _proposal(name: str, api: ExpectedApi, present: Project | None, setup: Setup, releases: Releases) -> Proposal:
        wanted = ".".join(filter(None, (api.module, api.name)))
        why = f"`{wanted}` is in `{name}`"
        check = f"from {api.module} import {api.name}" if api.name else f"import {api.module}"
        top = api.module.partition(".")[0]
        is_a_plug_in = present and name.startswith(f"{present.name}-")
        if present and (name in present.siblings or (not is_a_plug_in and _fills(top, name, releases))):
            others = tuple(each for each in (present.name, *present.siblings) if each != name)
            return replace(led(replacing((name,), others, setup), f"{why}, which writes the same folder"), check=check)
        lead = f"{why}. Install that with the Python that runs your code"
        return Proposal("its distribution", lead, (Install((name,), "add"),), check=check, clears_the_way=True)


def _fills(folder: str, name: str, releases: Releases) -> bool:
    """Whether the package is this distribution's own, and not a namespace that it adds to."""
    return bool(releases.published.owners(f"{folder}.__init__", {name: None}))


@dataclass(frozen=True)
class ProvideExtra(Goal):
    """An optional dependency that a package's own message names."""

    key = "provide_extra"

    name: str | None = expression("traceback.failed", required=True)
    message: str | None = expression("traceback.message", required=True)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project, index, platform = identify(self.name, setup, releases), releases.published, platform_of(setup)
        version = project and (project.release or newest_wheel(project.name, setup, releases))
        if not project or not version:
            yield Impossible(f"{NO_INDEX} what that package can use")
            return
        required = {need.name for need in index.requires(project.name, version, platform) or ()}
        words = {canonical(word) for word in re.findall(r"\w[\w.-]*\w", bare(self.message or ""))}
        named = {
            need.name: f"{need.name}{need.specifier}"
            for need in index.requires(project.name, version, platform, None) or ()
            if need.name not in (*required, *setup.installed, project.name, "torch")
            and not words.isdisjoint({need.name, canonical(trusted.module_of(need.name) or "")})
        }
        if named:
            wanted = next(iter(named.values()))
            lead = f"`{project.name}` lists `{project_of(wanted)}` among its optional dependencies. Install it"
            yield Proposal("an optional dependency", lead, (Install((wanted,), "add"),), proven=True)
        for word in sorted(words)[:_MOST_WORDS]:
            needs = index.requires(project.name, version, platform, [word]) or ()
            if any(need.name not in (*required, *setup.installed) for need in needs) and word not in _NO_FEATURES:
                install = Install((f"{project.name}[{word}]",), "add")
                lead = f"`{project.name}` has an extra for that. Install it"
                yield Proposal("its extra", lead, (install,), proven=True)
        yield Impossible("the message names none of its optional dependencies")

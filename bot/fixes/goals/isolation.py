"""Give a source build what isolation hides from it, or older tools than isolation fetches."""

from dataclasses import dataclass

from bot.fixes.actions import Install, LimitBuild, Retry
from bot.fixes.fit import target_of
from bot.fixes.goals.base import Goal, Offers, expression, words
from bot.fixes.goals.torch import TorchForMachine
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import Project, amending, asked_for, identify, vetted
from bot.fixes.wording import listed
from bot.releases.catalogue import Releases
from bot.releases.specs import admits, pinned_version, project_of
from bot.setup.model import Setup

_TOOLS = ("setuptools", "wheel")
_LEAD = "Install what the build needs first, and let it run in your own environment"


@dataclass(frozen=True)
class BuildWith(Goal):
    key = "build_with"

    needs: tuple[str, ...] = words()
    limits: tuple[str, ...] = words()
    name: str | None = expression("build.package or culprit")

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        project = None if project and project.name in _TOOLS else project  # the tool that failed, not what it builds
        needs = [need for each in self.needs if (need := vetted(each, setup, releases))]
        if len(needs) < len(self.needs):
            yield Impossible("what the build needs is not a trusted name")
            return
        if project and "torch" in needs:
            yield from prebuilt(project, setup, releases)
        if self.limits and not needs:
            limit = LimitBuild(self.limits, project.name if project else None)
            yield Proposal("limits on the build", f"Have the build use {listed(self.limits)}", (limit,))
        recipe = project.profile.recipe(target_of(setup)) if project and project.profile else None
        wanted = (*needs, *_TOOLS, *(recipe.needs if recipe else ()), *self.limits)
        yield from _unisolated(list({project_of(each): each for each in wanted}.values()), project, setup, releases)


def prebuilt(project: Project, setup: Setup, releases: Releases) -> Offers:
    pin = project.profile.wheel_for(target_of(setup)) if project.profile else None
    if not pin:
        return
    asked, version = asked_for(project.name, setup), pinned_version(pin.requirements[0])
    if asked and admits(asked, version) is False:
        return
    rest = amending((), setup, releases, without=(project.name,))
    more = (rest,) if rest.others or (setup.request.file and rest.replaced) else ()
    lead = "Skip the build, and install the wheel that was made for your set-up"
    yield Proposal("a prebuilt wheel", lead, (Install.of_pin(pin, "add"), *more), check=project.check)


def _unisolated(wanted: list[str], project: Project | None, setup: Setup, releases: Releases) -> Offers:
    machine, torch = setup.machine, Proposal("", "")
    if "torch" in wanted and "torch" not in setup.installed and (machine.vendor or machine.toolkit):
        offers = TorchForMachine(toolkit=machine.toolkit).offers(setup, releases)
        torch = next((offer for offer in offers if isinstance(offer, Proposal) and offer.actions), torch)
    has_torch = "torch" in setup.installed or torch.actions
    first = (*torch.actions, Install(tuple(each for each in wanted if not (each == "torch" and has_torch)), "build"))
    in_uv_project = project and setup.interpreter.manager == "uv-project"
    again = Retry(
        ("--no-build-isolation-package", project.name) if project and in_uv_project else ("--no-build-isolation",)
    )
    everything = Proposal("no isolation", _LEAD, (*first, again), assumes=torch.assumes)
    if not project or (project.profile and not project.profile.on_default_index):
        yield everything
        return
    own = vetted(asked_for(project.name, setup) or project.name, setup, releases) or project.name
    only_it = [project_of(each) for each in setup.request.requirements] == [project_of(own)] and setup.request.whole
    rest = (Retry(),) if not only_it and (setup.request.requirements or setup.request.file) else ()
    actions = (*first, Install((own,), "add", no_isolation=True), *rest)
    alone = Proposal("that one without isolation", _LEAD, actions, assumes=torch.assumes, check=project.check)
    # Isolation is right for the other packages of a list. Only a profile says that the name is the way to install it.
    by_name = project.profile and not in_uv_project and (asked_for(project.name, setup) or not setup.request.typed)
    yield from (alone, everything) if by_name else (everything, alone)

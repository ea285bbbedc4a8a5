"""Steps that a signature spells out. They pass through the same rules and managers as every other goal."""

from dataclasses import dataclass

from bot.fixes.actions import Action, CondaInstall, Install, Say, Uninstall
from bot.fixes.effects import after_all
from bot.fixes.goals.base import Goal, Offers
from bot.fixes.goals.building import BuildHere
from bot.fixes.model import Impossible, NeedsFact, Proposal
from bot.fixes.system_packages import system_install
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical
from bot.setup.model import Setup


@dataclass(frozen=True)
class EitherInstall:
    """An `install` step: pip's words, conda's, or both."""

    pip: Install | None
    conda: CondaInstall | None


@dataclass(frozen=True)
class SystemRow:
    """A `system_package` step."""

    names: tuple[tuple[str, object], ...]


Written = Action | EitherInstall | SystemRow | BuildHere


@dataclass(frozen=True)
class Steps(Goal):
    key = "steps"

    say: str = ""
    steps: tuple[Written, ...] = ()
    then: str = ""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        actions: list[Action] = []
        assumes: list[str] = []
        for step in self.steps:
            if isinstance(step, BuildHere):
                offer = next(step.offers(setup, releases))
                if isinstance(offer, Impossible) and offer.advice:
                    yield offer
                    return
                if not isinstance(offer, Proposal):
                    yield (
                        Impossible("the report does not say which torch it is for")
                        if isinstance(offer, NeedsFact)
                        else offer
                    )
                    return
                actions += offer.actions
                assumes += offer.assumes
            elif isinstance(step, EitherInstall):
                actions += _installing(step, after_all(setup, actions), releases)
            else:
                actions.append(system_install(dict(step.names), setup) if isinstance(step, SystemRow) else step)
        closing = (self.then,) if self.then else ()
        yield Proposal(
            "the signature's steps", "", (*([Say(self.say)] if self.say else ()), *actions), closing, tuple(assumes)
        )


def _installing(step: EitherInstall, setup: Setup, releases: Releases) -> list[Action]:
    in_conda = setup.interpreter.home == "conda" and setup.interpreter.manager in ("conda", "pixi")
    if step.conda and (in_conda or not step.pip):
        return [step.conda]
    assert step.pip
    # Variants of one package share files, so the installed one has to go first.
    profiles = filter(None, map(releases.packages.by_name, step.pip.projects))
    names = (name for profile in profiles for name in profile.distributions if canonical(name) not in step.pip.projects)
    others = tuple(name for name in names if canonical(name) in setup.installed)
    return [Uninstall(others), step.pip] if others else [step.pip]

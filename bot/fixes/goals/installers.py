"""What stops the installer itself: a download that fails, or folders that it may not write to."""

from dataclasses import dataclass, replace

from bot.fixes.actions import NewEnvironment, Retry, Run, SetEnv
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.managers.base import FRESH
from bot.fixes.model import Impossible, Proposal
from bot.releases.catalogue import Releases
from bot.setup.model import Setup
from bot.tables import table


@dataclass(frozen=True)
class ReachIndex(Goal):
    key = "reach_index"

    fault: str | None = expression(required=True)
    """A key of downloads.yaml's `faults`."""
    installer: str | None = expression()

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        by_installer = table("downloads")["faults"].get(self.fault, {})
        if row := by_installer.get(self.installer) or by_installer.get("default"):
            settings = (SetEnv(name, value) for name, value in row.get("set", {}).items())
            notes = (row["note"],) if "note" in row else ()
            yield Proposal("the installer's settings", row["say"], (*settings, Retry()), notes)
        yield Impossible("no setting for that is known")


@dataclass(frozen=True)
class OwnEnvironment(Goal):
    key = "own_environment"
    stage = 0

    conda: bool | None = expression()
    """It is conda that may not write."""

    def knowing(self, setup: Setup) -> Setup:
        return in_conda(setup) if self.conda else setup

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        if setup.terminal.kind == "dockerfile":
            lead = "Put `USER root` above the line that installs, and switch back to the image's user after it"
            yield Proposal("another user", lead)
        if self.conda and not setup.interpreter.version and setup.terminal.kind != "notebook":
            # conda does not install into a venv, and which Python to give it is not known.
            create, enter = f"conda create -n {FRESH} python pip", f"conda activate {FRESH}"
            run = Run({"default": (f"{create} && {enter}",), "powershell": (f"{create}; {enter}",)})
            yield Proposal("a conda environment", "Install into an environment of your own", (run, Retry()))
        lead = "From a folder of your own, make an environment that belongs to you"
        yield Proposal("an environment", lead, (NewEnvironment(), Retry()))
        if (
            setup.terminal.kind == "notebook"
            and setup.interpreter.manager == "pip"
            and setup.interpreter.home != "venv"
        ):
            lead = "Install for your account only, and then restart the kernel"
            yield Proposal("the user's own folder", lead, (Retry(("--user",)),))
        advice = "Take ownership of that environment's folder, or move the project to a folder of your own"
        yield Impossible("no other environment can be made", advice)


def in_conda(setup: Setup) -> Setup:
    """For an error that only a conda environment gives."""
    return replace(setup, interpreter=replace(setup.interpreter, home="conda"))

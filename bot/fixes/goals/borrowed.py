"""A package that was installed for another Python or machine, and is on this one's path."""

from dataclasses import dataclass

from bot.fixes.actions import Install, NewEnvironment, Run, SetEnv
from bot.fixes.fit import platform_of
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression, reasoned
from bot.fixes.goals.requiring import Require
from bot.fixes.model import Impossible, Proposal
from bot.fixes.names import Project, identify
from bot.found import checked_path
from bot.releases.catalogue import Releases
from bot.setup.model import Setup

_FOLDER = "fresh-packages"


@dataclass(frozen=True)
class OwnCopy(Goal):
    """The borrowed folder is never written to: it may be the reporter's checkout."""

    key = "own_copy"

    name: str | None = expression(CULPRIT, required=True)
    filled_folder: bool | None = expression()
    """`PYTHONPATH` names a folder of installed packages, whose others the program still needs."""
    from_the_system: bool | None = expression()
    """It belongs to the system's Python."""
    only_if_outdated: bool | None = expression()
    """Nothing shows that it is borrowed. It may have been compiled here, from a release that predates this Python."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        if not project or not project.certain or project.profile or project.name == "torch":
            yield Impossible("the report does not say which build of it to install")
            return
        if later := _later_with_a_wheel(project, setup, releases):
            why = f"`{project.name}` {project.release} has no wheel for your Python, and {later} has"
            yield from reasoned(Require((f"{project.name}>={later}",)).offers(setup, releases), why)
        if self.only_if_outdated:
            yield Impossible("it is not shown to be older than this Python")
            return
        wanted, leave = (project.pinned,), SetEnv("PYTHONPATH", None)
        by_pip = setup.interpreter.manager in ("pip", "uv-pip")
        if self.filled_folder and by_pip and setup.terminal.kind == "sh" and setup.machine.os != "windows":
            lead = f"Install `{project.name}` for this Python in a new folder, and put that first on the path"
            install = Install(wanted, "build", options=("--target", _FOLDER))
            first = SetEnv("PYTHONPATH", f"$PWD/{_FOLDER}:$PYTHONPATH")
            note = (
                f"Where a command sets `PYTHONPATH` itself, put `{_FOLDER}` first there too. "
                "The old folder stays as it is, and its other compiled packages need the same."
            )
            yield Proposal("a fresh folder", lead, (install, first), (note,), check=project.check)
        if self.from_the_system and setup.interpreter.home != "venv":
            lead = "Those are the system Python's packages. Give this Python an environment of its own"
            actions = (NewEnvironment(), leave, Install(wanted, "add"))
            yield Proposal("an environment of its own", lead, actions, check=project.check)
        lead = f"Take the other copy off the path, and install `{project.name}` with this Python"
        again = Install(wanted, "add", reinstall=True, no_cache=True)
        yield Proposal("a copy for this Python", lead, (leave, again), check=project.check)


def _later_with_a_wheel(project: Project, setup: Setup, releases: Releases) -> str | None:
    index, platform = releases.published, platform_of(setup)
    if not project.release or index.has_wheel(project.name, project.release, platform) is not False:
        return None
    later = index.nearest_with_wheel(project.name, project.release, platform, f">{project.release}")
    return str(later) if later else None


@dataclass(frozen=True)
class LeavePath(Goal):
    """One folder off `PYTHONPATH`. The others stay, since the reporter put them there for a reason."""

    key = "leave_path"

    folder: str | None = expression(required=True)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        folder = checked_path(self.folder)
        if not folder or setup.terminal.kind != "sh":
            yield Impossible("the folder is not a plain path, or the shell is not a POSIX one")
            return
        others = f"tr : '\\n' | grep -vxF -e {folder} -e {folder}/ | paste -sd: -"
        command = f'export PYTHONPATH="$(echo "$PYTHONPATH" | {others})"'
        notes = (
            "That hides all that is in the folder, in this terminal only. Your shell's start-up files may set it.",
        )
        yield Proposal("a shorter PYTHONPATH", "Take that folder off `PYTHONPATH`", (Run.anywhere(command),), notes)

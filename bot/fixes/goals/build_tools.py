"""A program that a build runs, such as CMake or Ninja."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.fixes.actions import Action, Install, Run, Uninstall
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.model import Impossible, Proposal
from bot.fixes.system_packages import system_install
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import dotted, numbers
from bot.setup.model import Setup

_EMBEDDED_SCRIPTS = Run(
    {
        "powershell": ('$env:PATH = "$PWD\\python_embeded\\Scripts;$env:PATH"',),
        "cmd": ('set "PATH=%CD%\\python_embeded\\Scripts;%PATH%"',),
    }
)


@dataclass(frozen=True)
class ProvideTool(Goal):
    key = "provide_tool"
    adds_up = True

    tool: Mapping[str, Any] | None = expression(required=True)
    """A table's row: its `name`, and its packages by manager, `pip` among them."""
    at_least: str | None = expression()
    hidden: bool | None = expression()
    """pip's launcher of it is on `PATH`, and cannot start inside an isolated build."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        row = self.tool or {}
        name, wheel = row["name"], row.get("pip")
        system = system_install(row, setup)
        if self.hidden and wheel:
            lead = f"Replace it with the system's own {name}"
            yield Proposal("the system's package", lead, (Uninstall((wheel,)), system), clears_the_way=True)
            yield Impossible(
                "no system package of it is known",
                f"Uninstall the Python package `{wheel}`, install {name} with its own installer, and put it on `PATH`",
            )
            return
        # An isolated build may not be able to start pip's, so an install gets the system's. That one may be old.
        if not self.at_least and (not wheel or (setup.installing and setup.interpreter.home != "application")):
            yield Proposal("the system's package", f"Install {name}", (system,), clears_the_way=True)
        if wheel:
            yield self._into_the_environment(name, wheel, setup)
        advice = row.get("instead") or f"Install {name}, and make sure that it is on `PATH`"
        yield Impossible("no package of it is known for this system", advice)

    def _into_the_environment(self, name: str, wheel: str, setup: Setup) -> Proposal:
        least = dotted(numbers(self.at_least))
        actions: list[Action] = [Install((f"{wheel}>={least}" if least else wheel,), "add")]
        notes = ["That environment has to be activated; calling its `python` by path leaves `PATH` as it is."]
        if "python_embeded" in (setup.interpreter.executable or ""):  # it has no activation script
            actions.append(_EMBEDDED_SCRIPTS)
            notes = ["Start the program, or the install, from that same window."]
        elif setup.terminal.kind in ("notebook", "dockerfile") or setup.interpreter.manager not in ("pip", "uv-pip"):
            notes = []
        if least and setup.terminal.kind == "sh":
            actions.append(Run.anywhere("hash -r"))  # the shell remembers where the old one is
        lead = f"Install {'a newer ' * bool(least)}{name} into your Python environment"
        return Proposal("its wheel", lead, tuple(actions), tuple(notes), clears_the_way=True)

"""Install a system's packages with the manager that it has."""

from collections.abc import Mapping
from typing import Any

from bot.fixes.actions import Action, CondaInstall, Say, SystemInstall
from bot.fixes.model import BreaksRuleError, Step
from bot.fixes.shell import Shell
from bot.releases.compat.versions import in_span, numbers
from bot.setup.model import Machine, Setup
from bot.tables import table

_MOST_ALTERNATIVES = 2


def system_install(row: Mapping[str, Any], setup: Setup) -> Action:
    """`row` gives names by package manager, and conda's as the last resort. Names may vary by the system's release."""
    known = table("installers")["managers"]
    packages = {name: words for name in known if (words := _names(row.get(name), setup.machine))}
    if not _managers_here(packages, setup.machine) and (specs := _names(row.get("conda"), setup.machine)):
        return CondaInstall(specs)
    return SystemInstall(packages)


def spell(install: SystemInstall, setup: Setup) -> tuple[list[Step], list[Step]]:
    """The steps, and what to say after the fix where the system is not known."""
    managers, shell, machine = table("installers")["managers"], Shell.of(setup), setup.machine
    here = _managers_here(install.packages, machine)
    if not here:
        raise BreaksRuleError(4, "no package of it is known for this system")

    def command(name: str) -> str:
        parts = [shell.as_root(part) if managers[name]["os"] == "linux" else part for part in managers[name]["install"]]
        return " && ".join(parts) + " " + " ".join(install.packages[name])

    if machine.os and (machine.os != "linux" or machine.distro):
        return [shell.run(command(here[0]))], []
    others = [f"On {managers[name]['name']}: `{shell.run(command(name)).line}`." for name in here[1:]]
    afterwards: list[Step] = [Say(" ".join(others[:_MOST_ALTERNATIVES]))] if others else []
    return [Say(f"On {managers[here[0]]['name']}:"), shell.run(command(here[0]))], afterwards


def _managers_here(packages: Mapping[str, object], machine: Machine) -> list[str]:
    return [
        name
        for name, row in table("installers")["managers"].items()
        if name in packages
        and row["os"] == (machine.os or row["os"])
        and (machine.os != "linux" or machine.distro in (None, row["distro"]))
    ]


def _names(value: Any, machine: Machine) -> tuple[str, ...]:
    if isinstance(value, Mapping):
        release = numbers(machine.distro_version)
        spans = [span for span in value if span != "default" and release and in_span(str(span), release)]
        value = value[spans[0]] if spans else value.get("default")
    return tuple(word for part in ([value] if isinstance(value, str) else value or ()) for word in part.split())

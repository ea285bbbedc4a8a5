"""Actions as the steps that one reporter takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from bot.fixes import actions as do
from bot.fixes import system_packages
from bot.fixes.effects import after
from bot.fixes.managers import Manager, manager_for
from bot.fixes.model import Again, Command, Step
from bot.setup.model import Setup

_CHANGE_PACKAGES = (do.Install, do.Amend, do.Uninstall, do.CondaInstall)


class Spelled(NamedTuple):
    actions: tuple[do.Action, ...]
    steps: tuple[Step, ...]
    notes: tuple[str, ...]
    after: Setup


def spell(actions: Sequence[do.Action], setup: Setup) -> Spelled:
    """Raises BreaksRuleError for an action that cannot be done on this set-up."""
    actions = manager_for(setup).prepared(actions)
    steps: list[Step] = []
    afterwards: list[Step] = []
    before = setup
    for action in actions:
        if isinstance(action, do.SystemInstall):
            now, later = system_packages.spell(action, setup)
            steps += now
            afterwards += later
        else:
            steps += _steps(action, manager_for(setup))
        setup = after(setup, action)
    steps = _with_one_retry(steps)
    notes = _reach(actions, before, setup) if any(isinstance(step, Command) for step in steps) else []
    return Spelled(tuple(actions), (*steps, *afterwards), tuple(notes), setup)


def _steps(action: do.Action, manager: Manager) -> Sequence[Step]:
    match action:
        case do.Install():
            return manager.install(action)
        case do.Amend():
            return manager.amend(action)
        case do.Uninstall():
            return manager.uninstall(action)
        case do.CondaInstall():
            return manager.conda_install(action)
        case do.NewEnvironment():
            return manager.new_environment(action)
        case do.LimitBuild():
            return manager.limit_build(action)
        case do.Retry():
            return manager.retry(action)
        case do.SetEnv():
            value = action.value and (manager.adapted(action.value) if "$(" in action.value else action.value)
            return [manager.shell.set_variable(action.name, value)]
        case do.Run():
            return [manager.run(command) for command in manager.shell.choose(action.commands)]
        case do.EnterSourceFolder():
            return [do.Say("In its source folder, where `setup.py` or `pyproject.toml` is:")]
        case do.Say():
            return [action]
        case do.SystemInstall():
            raise AssertionError("spelled with its alternatives")
        case _:
            assert_never(action)


def _with_one_retry(steps: list[Step]) -> list[Step]:
    """Several parts of a fix may each need the install again. It runs once, with all of their arguments."""
    retries = [step for step in steps if isinstance(step, Again)]
    if len(retries) < 2:
        return steps
    last = max(place for place, step in enumerate(steps) if isinstance(step, Again))
    merged = replace(retries[-1], arguments=" ".join(dict.fromkeys(filter(None, (each.arguments for each in retries)))))
    return [*(step for step in steps[:last] if not isinstance(step, Again)), merged, *steps[last + 1 :]]


def _reach(actions: Sequence[do.Action], before: Setup, setup: Setup) -> list[str]:
    """Say so where commands in the reporter's own shell would not reach the environment that fails."""
    changes = any(isinstance(action, _CHANGE_PACKAGES) for action in actions)
    fresh = next((action for action in actions if isinstance(action, do.NewEnvironment)), None)
    notes = manager_for(setup).advice(actions) if changes else []
    if fresh and fresh.keeps_system_packages and before.terminal.kind != "dockerfile":
        notes.append("pip may not change the system's Python, so start your program from this environment from now on.")
    if fresh and fresh.python and setup.interpreter.manager in ("pip", "poetry") and setup.interpreter.home != "conda":
        notes.append(f"Install Python {fresh.python} first if you do not have it; it can stand beside your own.")
    elif (
        fresh
        and before.interpreter.externally_managed
        and before.interpreter.manager == "pip"
        and before.machine.distro == "debian"
    ):
        notes.append("If Python says that `ensurepip` is not available, install `python3-venv` with apt first.")
    lasting = changes or any(isinstance(action, do.SystemInstall | do.SetEnv) for action in actions)
    if lasting and before.terminal.outside_container:
        notes.append("Do this inside the container, not on the host, and add it to the image so that it lasts.")
    elif lasting and before.terminal.kind == setup.terminal.kind == "dockerfile":
        amends = any(isinstance(action, do.Amend) for action in actions)
        notes.append(f"That goes in the Dockerfile, {'in place of' if amends else 'above'} the line that fails.")
    return notes

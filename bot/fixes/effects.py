"""The set-up after an action, as far as it can be told without running anything."""

from collections.abc import Iterable
from dataclasses import replace

from bot.fixes.actions import Action, Amend, EnterSourceFolder, Install, NewEnvironment, Uninstall
from bot.releases.compat.versions import canonical, is_variant, parse
from bot.releases.specs import pinned_version, project_of
from bot.setup.model import KEEP_THEIR_ENVIRONMENT, Installed, Interpreter, Setup

COMPANIONS = ("torchvision", "torchaudio")


def after_all(setup: Setup, actions: Iterable[Action]) -> Setup:
    for action in actions:
        setup = after(setup, action)
    return setup


def after(setup: Setup, action: Action) -> Setup:
    match action:
        case Install() | Amend():
            changes = {project_of(each): _installed(each, action, setup) for each in action.requirements}
            return replace(setup, installed={**setup.installed, **{k: v for k, v in changes.items() if k}})
        case Uninstall():
            gone = set(map(canonical, (*action.names, *action.perhaps)))
            return replace(setup, installed={k: v for k, v in setup.installed.items() if k not in gone})
        case NewEnvironment():
            return _in_new_environment(setup, action)
        case EnterSourceFolder() if setup.terminal.kind in ("notebook", "dockerfile"):
            # Lines that are pasted there would run in some other folder.
            windows = setup.machine.os == "windows"
            return replace(setup, terminal=replace(setup.terminal, kind="powershell" if windows else "sh"))
    return setup


def build_in(requirement: str, action: Install | Amend) -> str | None:
    """The build that a requirement names, by its label or by its index."""
    version = parse(pinned_version(requirement))
    addresses = [action.index, action.extra_index] if isinstance(action, Install) else []
    labels = [address.rstrip("/").rpartition("/")[2] for address in addresses if address]
    return (version and version.variant) or next(filter(is_variant, labels), None)


def _installed(requirement: str, action: Install | Amend, setup: Setup) -> Installed:
    name, version = project_of(requirement), pinned_version(requirement)
    before = setup.installed.get(name)
    if before and isinstance(action, Install) and action.purpose in ("repair", "restore"):
        return before
    return Installed(name, version, build_in(requirement, action), held=version is not None)


def _in_new_environment(setup: Setup, new: NewEnvironment) -> Setup:
    before = setup.interpreter
    version = new.python or before.version
    if before.manager in KEEP_THEIR_ENVIRONMENT:
        # The project installs them again, in releases that are not known.
        again = {name: Installed(each.name) for name, each in setup.installed.items() if name in COMPANIONS}
        return replace(setup, interpreter=replace(before, version=version), installed=again, complete=False)
    in_conda = before.home == "conda" and before.manager != "uv-pip" and bool(version)
    interpreter = Interpreter(
        version,
        manager="uv-pip" if before.manager == "uv-pip" else "pip",
        home="conda" if in_conda else "venv",
    )
    terminal = replace(setup.terminal, vendor_image=False)
    if new.keeps_system_packages:
        return replace(setup, interpreter=interpreter)
    return replace(setup, interpreter=interpreter, terminal=terminal, installed={}, in_use=())

"""One small class for each thing that manages an environment. It spells actions, or refuses them."""

from bot.fixes.managers.base import Manager
from bot.fixes.managers.conda import Conda
from bot.fixes.managers.pip import Nix, Notebook, Pip, SystemPython, UvPip
from bot.fixes.managers.projects import Pdm, Pixi, Poetry, UvProject, UvScript
from bot.fixes.managers.tools import Pipx, UvTool
from bot.setup.model import Setup

__all__ = ["Manager", "manager_for"]

_BY_NAME: dict[str, type[Manager]] = {
    "uv-project": UvProject,
    "uv-script": UvScript,
    "poetry": Poetry,
    "pdm": Pdm,
    "pixi": Pixi,
    "pipx": Pipx,
    "uv-tool": UvTool,
    "uvx": UvTool,
}


def manager_for(setup: Setup) -> Manager:
    interpreter = setup.interpreter
    if interpreter.home == "nix":
        return Nix(setup)
    if interpreter.manager in _BY_NAME:
        return _BY_NAME[interpreter.manager](setup)
    if interpreter.externally_managed and setup.terminal.kind != "notebook":
        return SystemPython(setup)
    if interpreter.manager == "uv-pip":
        return UvPip(setup)
    if setup.terminal.kind == "notebook":
        return Notebook(setup)
    return Conda(setup) if interpreter.home == "conda" or interpreter.manager == "conda" else Pip(setup)

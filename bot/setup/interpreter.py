"""Which Python failed, how to reach it, and what manages it."""

import re
from collections.abc import Mapping
from typing import Any, cast

from bot.found import bare, found, plain_path
from bot.releases.compat.versions import numbers
from bot.setup.environment import Environment
from bot.setup.model import Home, Interpreter, ManagerName
from bot.tables import table

_SITE = re.compile(r"[/\\]+lib(64)?([/\\]+python[\d.]*t?)?[/\\]+(site|dist)-packages$", re.IGNORECASE)
_DEBIANS_OWN = "/usr/lib/python3/dist-packages"
_FIRST_MANAGED_PYTHON = (3, 11)


def read_interpreter(env: Environment) -> Interpreter:
    site = bare(env.stated("site") or "")
    known, tool = _known_home(site.replace("\\", "/"))
    manager: ManagerName = known.get("manager") or _manager(env)
    prefix = _SITE.sub("", site) if _SITE.search(site) else None
    home = known.get("home") or _home(env, prefix)
    executable = _executable(env, prefix, home)
    if executable and home is None:
        home = "system" if re.match(r"/usr/(local/)?bin/", executable) else "venv"
    return Interpreter(
        version=env.python,
        manager=manager,
        home=home,
        prefix=found(prefix),
        executable=executable,
        command=env.python_command if env.python_command == "python3" else "python",
        has_pip=not env.stated("no_pip"),
        externally_managed=_is_externally_managed(env, site, home),
        tool=found(tool) or env.stated("tool"),
        script=plain_path(env.stated("script") or ""),
    )


def _known_home(site: str) -> tuple[Mapping[str, Any], str | None]:
    for row in table("managers")["homes"]:
        if match := re.search(row["pattern"], site, re.IGNORECASE):
            return row, match.groupdict().get("tool")
    return {}, None


def _manager(env: Environment) -> ManagerName:
    # What was installed as a tool is in an environment of its own, and `python` does not start that.
    if (named := env.stated("tool_manager")) and not env.stated("plain_python"):
        return "pipx" if named.lower() == "pipx" else "uv-tool"
    if env.stated("pixi"):
        return "pixi"
    if env.stated("uvx"):
        return "uvx"
    if env.stated("inline_requirements") and env.stated("script"):
        return "uv-script"
    # A project's manager undoes what other installers add, so it counts even where one of them ran last.
    if env.stated("uv_project") or (env.stated("uv_run") and not env.stated("uv_pip")):
        return "uv-project"
    if env.stated("pdm"):
        return "pdm"
    if env.installer == "uv":
        return "uv-pip"
    return cast(ManagerName, env.installer or "pip")


def _home(env: Environment, prefix: str | None) -> Home | None:
    if env.own_python:
        return "application"
    if env.conda:
        return "conda"
    if env.venv or env.stated("makes_venv"):
        return "venv"
    return "system" if env.stated("uv_system") and not prefix else None


def _executable(env: Environment, prefix: str | None, home: Home | None) -> str | None:
    """The path to use where the reporter starts Python by one, or an application does it for them."""
    if "embeded" in (env.python_command or ""):
        return str(env.python_command) if env.os != "linux" else None
    windows = env.os == "windows"
    if folder := bare(env.stated("launched") or ""):
        launcher = bare(env.stated("launcher") or "")
        root = re.sub(r"^(~|\.\.?)[/\\]|[/\\](bin|Scripts)$", "", folder)
        is_python = re.fullmatch(r"python[\d.]*(\.exe)?", launcher)
        # A script of the same environment stands for its Python. One from elsewhere, such as a compiler, does not.
        if is_python or (prefix and home != "system" and prefix.endswith(root)):
            name = launcher if is_python else "python.exe" if windows else "python"
            return plain_path(folder + ("\\" if "\\" in folder else "/") + name)
    if home == "application" and prefix:
        inside = "/bin/python" if not windows else "\\Scripts\\python.exe" if env.venv else "\\python.exe"
        return plain_path(prefix + inside)
    return None


def _is_externally_managed(env: Environment, site: str, home: Home | None) -> bool:
    if env.stated("refuses_pip"):
        return home in (None, "system")
    # Images that keep their packages in the system's Python have lifted the guard.
    if env.stated("pip_writes") or env.stated("uv_system") or env.colab or site.startswith("/usr/local/"):
        return False
    if home != "system" and (home or env.python_command != "python3"):
        return False
    if site.startswith("/opt/homebrew/"):
        return True
    since = table("managers")["externally_managed"].get(env.distro_name or env.distro)
    if since and (env.distro_version or since == "0"):
        return since == "0" or numbers(env.distro_version) >= numbers(since)
    return site == _DEBIANS_OWN and numbers(env.python)[:2] >= _FIRST_MANAGED_PYTHON

"""Applications that pipx or uv keeps in environments of their own, out of reach of the shell's Python."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.fixes.actions import Action, Amend, Install, LimitBuild, NewEnvironment, Retry, Say, Uninstall
from bot.fixes.managers.base import Manager
from bot.fixes.managers.pip import Pip, UvPip
from bot.fixes.model import Again, BreaksRuleError, Step
from bot.found import bare
from bot.releases import trusted
from bot.releases.compat.versions import canonical, dotted, minor_numbers
from bot.releases.specs import is_bounded, project_of, read_requirement, spelled


class ToolEnvironment(Manager):
    @property
    def folder(self) -> str:
        """The environment's name. It only ever picks a folder on the reporter's machine, never a download."""
        name = bare(self.interpreter.tool or "")
        if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,60}", name, re.ASCII):
            raise BreaksRuleError(1, "the report does not name the application")
        return name

    def python_under(self, root: str) -> str:
        if self.shell.windows or self.setup.installing:
            raise BreaksRuleError(1, "the application's Python is not known")
        return f'"$({root})/{self.folder}/bin/python"'

    def others(self, amend: Amend) -> list[str]:
        if any(project_of(each) == canonical(self.folder) for each in amend.requirements):
            raise BreaksRuleError(3, "the application itself would have to change")
        return list(amend.requirements)

    def limit_build(self, limit: LimitBuild) -> list[Step]:
        if self.name == "uv":
            return UvPip(self.setup).limit_build(limit)
        # pipx runs pip in a folder of its own.
        return Pip(self.setup).limit_build(limit, "$PWD/" if self.shell.kind == "sh" else "")


class Pipx(ToolEnvironment):
    name = "pipx"

    @property
    def python(self) -> str:
        return self.python_under("pipx environment --value PIPX_LOCAL_VENVS")

    def install(self, install: Install) -> list[Step]:
        if self.setup.installing:  # a failed install leaves no environment
            raise BreaksRuleError(1, "pipx has not made the environment yet")
        own = canonical(self.folder) in install.projects
        if own and install.purpose == "change":
            if _only_upgrades(install):
                return [self.call("pipx upgrade", self.folder)]
            raise BreaksRuleError(2, "`pipx reinstall` would bring back the release that was asked for")
        if own or install.purpose not in ("change", "add") or install.flags() or install.addresses():
            installs = self.pip_installs(install, install.flags())
            return [self.call(f"pipx runpip {self.folder} install", *words) for words in installs]
        # What is injected is remembered, and comes back with `pipx reinstall`.
        return [self.call(f"pipx inject --force {self.folder}", *install.requirements)]

    def amend(self, amend: Amend) -> list[Step]:
        if amend.others is not None and amend.replaced and len(amend.requirements) == 1:
            return [self.call("pipx install", *amend.requirements)]
        words = [*["--prefer-binary"] * bool(amend.wheels), *self.others(amend)]
        return [Again(self.shell.join([f"--pip-args={' '.join(words)}"]))]

    def uninstall(self, uninstall: Uninstall) -> list[Step]:
        return [self.call(f"pipx runpip {self.folder} uninstall -y", *uninstall.names, *uninstall.perhaps)]

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        if not new.python:
            raise BreaksRuleError(2, "pipx makes the application's environment itself")
        python = new.python if self.shell.windows else f"python{new.python}"
        if self.setup.installing:
            return [Again(f"--python {python}")]
        return [self.call(f"pipx reinstall {self.folder} --python", python)]

    def options(self, words: Sequence[str]) -> list[str]:
        return [f"--pip-args={' '.join(words)}"] if words else []


class UvTool(ToolEnvironment):
    """`uv tool install` and `uvx`. Both download the name that they are given, so the reporter gives it."""

    name = "uv"

    @property
    def python(self) -> str:
        if self.interpreter.manager == "uvx":
            raise BreaksRuleError(1, "uvx keeps no environment to run Python in")
        return self.python_under("uv tool dir")

    def install(self, install: Install) -> list[Step]:
        if not install.is_by_name or install.purpose == "build":
            raise BreaksRuleError(2, "uv makes the application's environment itself")
        if install.purpose in ("repair", "restore"):
            words = ["--reinstall", *["--no-cache"] * install.no_cache]
            if self.interpreter.manager == "uvx" or self.setup.installing:
                return self._again(words)
            return [self.call("uv tool upgrade", *words, self.folder)]  # it refuses a name that is not installed
        own = canonical(bare(self.interpreter.tool or ""))
        if install.projects == (own,) and _only_upgrades(install) and self.interpreter.manager == "uv-tool":
            return [self.call("uv tool upgrade", self.folder)]
        if install.projects == (own,):
            raise BreaksRuleError(3, "the application itself would have to change")
        added = [word for each in install.requirements if project_of(each) != own for word in ("--with", each)]
        flags = self.options(replace(install, no_deps=False).flags())  # uv resolves a tool as a whole
        return self._again([*added, *flags, *install.addresses()])

    def amend(self, amend: Amend) -> list[Step]:
        if amend.others is not None and amend.replaced and len(amend.requirements) == 1:
            return [self.call("uv tool install", *amend.requirements)]
        added = [word for each in self.others(amend) for word in ("--with", each)]
        return self._again([*added, *["--no-build"] * bool(amend.wheels)])

    def prepared(self, actions: Sequence[Action]) -> Sequence[Action]:
        """Each of these installs the application anew, so there is nothing to repeat."""
        installs = any(isinstance(action, Install | NewEnvironment) for action in actions)
        return [action for action in actions if not (installs and action == Retry())]

    def uninstall(self, uninstall: Uninstall) -> list[Step]:
        raise BreaksRuleError(2, "uv puts back what the application requires")

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        if not new.python:
            raise BreaksRuleError(2, "uv makes the application's environment itself")
        return self._again(["--python", new.python])

    def _again(self, words: Sequence[str]) -> list[Step]:
        if not words:
            raise BreaksRuleError(3, "the application itself would have to change")
        if self.interpreter.manager == "uvx":
            return [Say(f"Put `{self.shell.join(words)}` right after `uvx` in your command.")]
        request, python = self.setup.request, dotted(minor_numbers(self.interpreter.version))
        is_known = request.whole or (python and request.options in (("--python",), ("-p",)))
        own = canonical(bare(self.interpreter.tool or ""))
        # The report's install command may be for another environment.
        if own and request.requirements and own not in map(project_of, request.requirements):
            return [Say(f"Install the application again with `uv tool install`, adding `{self.shell.join(words)}`.")]
        if is_known and len(request.requirements) == 1 and (typed := _of_a_well_known_tool(request.requirements[0])):
            same_python = ["--python", python] if request.options and "--python" not in words else []
            return [self.call("uv tool install", *same_python, typed, *words)]
        return [Again(self.shell.join(words))]


def _of_a_well_known_tool(requirement: str) -> str | None:
    parsed = read_requirement(requirement)
    return spelled(parsed) if parsed and not parsed.url and trusted.is_well_known(parsed.name) else None


def _only_upgrades(install: Install) -> bool:
    return install.upgrade and len(install.requirements) == 1 and not is_bounded(install.requirements[0])

"""A conda environment. What conda installed, conda changes; what pip installed in it, pip does."""

from bot.fixes.actions import CondaInstall, Install, NewEnvironment
from bot.fixes.managers.base import FRESH
from bot.fixes.managers.pip import Pip
from bot.fixes.model import Step
from bot.releases.compat.versions import dotted, minor_numbers
from bot.releases.specs import read_requirement
from bot.releases.trusted import conda_name


class Conda(Pip):
    def install(self, install: Install) -> list[Step]:
        plain = install == Install(install.requirements, install.purpose) and install.purpose in ("change", "add")
        installers = {each.installer for name in install.projects if (each := self.setup.installed.get(name))} - {""}
        is_condas = installers == {"conda"} if installers else self.interpreter.manager == "conda"
        if is_condas and plain and (specs := conda_specs(install.requirements)):
            return self.conda_install(CondaInstall(specs))
        return super().install(install)

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        minor = new.python or dotted(minor_numbers(self.interpreter.version))
        if self.shell.kind in ("notebook", "dockerfile") or not minor:
            return super().new_environment(new)
        # With -y, conda would delete an environment of that name without asking.
        create = f"conda create -n {FRESH} -c conda-forge python={minor} pip"
        return [self.shell.run(f"{create}{';' if self.shell.kind == 'powershell' else ' &&'} conda activate {FRESH}")]


def conda_specs(requirements: tuple[str, ...]) -> tuple[str, ...] | None:
    """These requirements under conda-forge's names; None if one has extras, or its name there is not known."""
    specs = []
    for text in requirements:
        requirement = read_requirement(text)
        name = conda_name(requirement.name) if requirement and not (requirement.extras or requirement.url) else None
        if not requirement or not name or "+" in text:
            return None
        specs.append(name + text[len(requirement.name) :])
    return tuple(specs)

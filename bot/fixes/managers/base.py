"""What all managers share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.fixes.actions import Action, Amend, CondaInstall, Install, LimitBuild, NewEnvironment, Retry, Uninstall
from bot.fixes.model import Again, BreaksRuleError, Command, Step
from bot.fixes.shell import Shell
from bot.found import bare
from bot.releases.specs import is_bounded
from bot.setup.model import Setup
from bot.tables import table

FRESH = "fresh-env"
_PYTHON = re.compile(r"^python(?= )|(?<=\$\()python(?= )")

# A requirement for the installed release.
_IN_A_SHELL = "{0}==$({1} -c 'import importlib.metadata as m; print(m.version(\"{0}\"))')"
_IN_A_CELL = "{0}=={{__import__('importlib.metadata').metadata.version('{0}')}}"


class Manager(ABC):
    """A method raises BreaksRuleError for what this manager would refuse or undo."""

    name = "pip"

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.interpreter = setup.interpreter
        self.shell = Shell.of(setup)

    @property
    def python(self) -> str:
        """How to start the interpreter that failed."""
        return bare(self.interpreter.executable or self.interpreter.command)

    def adapted(self, command: str) -> str:
        """A command as written, with its `python` made this environment's."""
        return _PYTHON.sub(lambda _: self.python, command) if _PYTHON.search(command) else command

    def run(self, command: str) -> Command:
        return self.shell.run(self.adapted(command))

    def call(self, program: str, *words: str) -> Command:
        return self.shell.run(f"{program} {self.shell.join(words)}".rstrip())

    def prepared(self, actions: Sequence[Action]) -> Sequence[Action]:
        """With whatever has to come first here."""
        return actions

    def advice(self, actions: Sequence[Action]) -> list[str]:
        """What to say after steps that changed packages."""
        return []

    @abstractmethod
    def install(self, install: Install) -> list[Step]: ...

    @abstractmethod
    def amend(self, amend: Amend) -> list[Step]: ...

    @abstractmethod
    def uninstall(self, uninstall: Uninstall) -> list[Step]: ...

    @abstractmethod
    def new_environment(self, new: NewEnvironment) -> list[Step]: ...

    @abstractmethod
    def limit_build(self, limit: LimitBuild) -> list[Step]: ...

    def conda_install(self, install: CondaInstall) -> list[Step]:
        if self.interpreter.home != "conda" and self.interpreter.manager != "conda":
            raise BreaksRuleError(1, "this is not a conda environment")
        by_path = self.interpreter.executable and re.sub(r"([/\\]bin)?[/\\][^/\\]+$", "", self.python)
        program = f"conda install -y{f' -p {by_path}' if by_path else ''} -c conda-forge"
        return [self.call(program, *install.specs)]

    def pip_installs(self, install: Install, flags: Sequence[str]) -> list[list[str]]:
        """The arguments of each `pip install` that it takes."""
        names = install.requirements
        if install.purpose != "repair" or not install.no_deps or not install.is_by_name or any(map(is_bounded, names)):
            return [[*flags, *names, *install.addresses()]]
        # A bare name would bring the newest release without what that one requires.
        if self.shell.kind == "notebook":
            return [[*flags, *(_IN_A_CELL.format(name) for name in names)]]
        if self.shell.windows:
            return [[*flags, *names], list(names)]
        return [[*flags, *(_IN_A_SHELL.format(name, self.python) for name in names)]]

    def retry(self, retry: Retry) -> list[Step]:
        return [Again(self.shell.join(self.options(retry.options)))]

    def options(self, words: Sequence[str]) -> list[str]:
        """pip's options as this manager takes them."""
        if self.name == "pip":
            return list(words)
        known = table("installers")["options"].get(self.name, {})
        if self.name != "uv" and (foreign := [word for word in words if word.startswith("-") and word not in known]):
            raise BreaksRuleError(2, f"{self.name} has no option like pip's {foreign[0]}")
        return list(filter(None, (known.get(word, word) for word in words)))

"""What all managers share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.fixes.actions import Action, Amend, CondaInstall, Install, LimitBuild, NewEnvironment, Retry, Uninstall
from bot.fixes.model import Again, BreaksRuleError, Command, Step
from bot.fixes.shell import Shell
from bot.found import bare
from bot.setup.model import Setup
from bot.tables import table

FRESH = "fresh-env"
_PYTHON = re.compile(r"^python(?= )|(?<=\$\()python(?= )")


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

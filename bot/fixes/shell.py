"""How one reporter's shell, notebook or Dockerfile spells a command."""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.fixes.model import BreaksRuleError, Command
from bot.found import bare
from bot.setup.model import Setup, ShellKind

_PLAIN_ON_WINDOWS = re.compile(r"[\w./:\\=+-]+")
_VARIABLE = re.compile(r"\$(\w+)|\$\{(\w+)\}")


@dataclass(frozen=True)
class Shell:
    kind: ShellKind
    system: str
    root: bool

    @classmethod
    def of(cls, setup: Setup) -> "Shell":
        return cls(setup.terminal.kind, setup.machine.os or "linux", setup.terminal.root)

    @property
    def windows(self) -> bool:
        return self.system == "windows"

    @property
    def language(self) -> str:
        return {"cmd": "bat", "notebook": "python"}.get(self.kind, self.kind)

    def quote(self, word: str) -> str:
        word = bare(word)
        if self.windows:
            return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
        quoted = shlex.quote(word)
        # Double quotes also work when the reporter turns out to be on Windows, and they let `$NAME` expand.
        return f'"{word}"' if quoted != word and ("$(" in word or not re.search(r'["`!\\]', word)) else quoted

    def join(self, words: Iterable[str]) -> str:
        return " ".join(map(self.quote, words))

    def choose(self, commands: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
        places = [self.kind, self.system, *([] if self.windows else ["posix"]), "default"]
        if chosen := next((commands[place] for place in places if place in commands), None):
            return chosen
        raise BreaksRuleError(4, f"it has no command for {self.system}")

    def line(self, text: str) -> Command:
        return Command(text, self.language)

    def run(self, command: str) -> Command:
        if command.startswith("sudo "):
            command = self.as_root(command.removeprefix("sudo "))
        if self.kind == "notebook":
            return self.line(("%" if command.startswith("cd ") else "!") + command)
        if self.kind == "dockerfile":
            return self.line("WORKDIR " + command[3:] if command.startswith("cd ") else "RUN " + command)
        return self.line(command)

    def as_root(self, command: str) -> str:
        return command if self.root or self.windows else "sudo " + command

    def set_variable(self, name: str, value: str | None) -> Command:
        """A value may refer to other variables as `$NAME`; None unsets."""
        if self.kind != "sh" and value and "$(" in value:
            raise BreaksRuleError(1, f"{name} cannot be set from a command's output here")
        return self.line(self._assignment(name, value))

    def _assignment(self, name: str, value: str | None) -> str:
        if self.kind == "powershell":
            spelled = "$null" if value is None else '"' + _VARIABLE.sub(r"${env:\1\2}", value) + '"'
            return f"$env:{name} = {spelled}"
        if self.kind == "cmd":
            return f'set "{name}=' + _VARIABLE.sub(r"%\1\2%", value or "") + '"'
        if self.kind == "dockerfile":
            return f"ENV {name}={self.quote(value or '')}"
        if self.kind == "notebook":
            # `!export` would not outlive its line.
            if value and "$" in value:
                return f'import os; os.environ["{name}"] = os.path.expandvars("{value}")'
            return f'import os; os.environ.pop("{name}", None)' if value is None else f"%env {name}={value}"
        return f"unset {name}" if value is None else f"export {name}={self.quote(value)}"

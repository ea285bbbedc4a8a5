"""How one reporter's shell, notebook or Dockerfile spells a command."""

import re
import shlex
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.setup.environment import Environment
from bot.signatures.expressions import LacksFactError

Kind = Literal["sh", "powershell", "cmd", "notebook", "dockerfile"]
_PLAIN_ON_WINDOWS = re.compile(r"[\w./:\\=+-]+")
_VARIABLE = re.compile(r"\$(\w+)|\$\{(\w+)\}")


class Shell(NamedTuple):
    kind: Kind
    python: str
    windows: bool
    root: bool

    @classmethod
    def of(cls, env: Environment) -> "Shell":
        windows = env.os == "windows"
        kind: Kind = "sh"
        if env.dockerfile:
            kind, windows = "dockerfile", False
        elif env.notebook:
            kind = "notebook"
        elif windows:
            kind = "cmd" if env.shell == "cmd" else "powershell"
        is_root = bool(kind == "dockerfile" or env.colab or (env.container if env.root is None else env.root))
        python = env.python_command or "python"
        return cls(kind, python if windows or "\\" not in python else "python", windows, is_root)

    @property
    def language(self) -> str:
        return {"cmd": "bat", "notebook": "python"}.get(self.kind, self.kind)

    def quote(self, word: str) -> str:
        if self.windows:
            return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
        quoted = shlex.quote(word)
        # Double quotes also work when the reporter turns out to be on Windows, and they let `$NAME` expand.
        return f'"{word}"' if quoted != word and ("$(" in word or not re.search(r'["`!\\]', word)) else quoted

    def join(self, words: Iterable[str]) -> str:
        return " ".join(map(self.quote, words))

    def run(self, command: str) -> str:
        if self.kind == "notebook":
            return ("%" if command.startswith("cd ") else "!") + command
        if self.kind == "dockerfile":
            return "WORKDIR " + command[3:] if command.startswith("cd ") else "RUN " + command
        return command

    def as_root(self, command: str) -> str:
        return command if self.root or self.windows else "sudo " + command

    def set_variable(self, name: str, value: str | None) -> str:
        """A value may refer to other variables as `$NAME`; None unsets."""
        if self.kind == "powershell":
            spelled = "$null" if value is None else '"' + _VARIABLE.sub(r"${env:\1\2}", value) + '"'
            return f"$env:{name} = {spelled}"
        if self.kind == "cmd":
            return f'set "{name}=' + _VARIABLE.sub(r"%\1\2%", value or "") + '"'
        if self.kind == "dockerfile":
            if value and "$(" in value:
                raise LacksFactError  # ENV runs no commands
            return f"ENV {name}={self.quote(value or '')}"
        if self.kind == "notebook":
            # `!export` would not outlive its line.
            if value and "$(" in value:
                raise LacksFactError
            if value and "$" in value:
                return f'import os; os.environ["{name}"] = os.path.expandvars("{value}")'
            return f'import os; os.environ.pop("{name}", None)' if value is None else f"%env {name}={value}"
        return f"unset {name}" if value is None else f"export {name}={self.quote(value)}"

"""`env`: the machine on which one error happened. A fact that the report does not settle is None."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from bot.found import Found, bare
from bot.releases.compat import COMPAT
from bot.setup.statements import Statement, Statements, agreed, version_fact
from bot.signatures.filters import numbers
from bot.tables import table

_SHOWN = (
    "project os distro arch python torch variant toolkit driver driver_cuda gpus installer conda container notebook"
    " colab wsl"
)
_ABOVE = 60  # lines of a traceback in which a `near` fact still belongs to the error


class Environment:
    def __init__(
        self, statements: Statements, line: int, given: Mapping[str, Any], project: Sequence[str] = ()
    ) -> None:
        """`given` are facts that the error message itself states, and `project` the repository's distributions."""
        self._statements = statements
        self._line = line
        self._observed = observed = statements.observed
        self._given = {fact: value for fact, value in given.items() if not (observed and observed.states(fact))}
        # A tool may choose another Python than the environment's, and its error is about that one.
        if observed and "python" in given and numbers(given["python"])[:2] != numbers(observed.facts.get("python"))[:2]:
            self._given["python"] = given["python"]
        self._project = project

    def __getattr__(self, fact: str) -> Any:
        if fact not in table("environment")["facts"]:
            raise AttributeError(fact)
        value = self.stated(fact)
        setattr(self, fact, value)
        return value

    def version(self, name: str | None) -> str | None:
        """The installed version of a distribution."""
        return self._number(version_fact(bare(name))) if name else None

    @cached_property
    def project(self) -> str | None:
        stated = ((name, self.version(name)) for name in self._project if name != "torch")
        return next((f"{name} {version}" for name, version in stated if version), None)

    @cached_property
    def torch(self) -> str | None:
        return self._number("torch")

    @cached_property
    def python(self) -> str | None:
        dotted = self._number("python")
        digits = self.stated("python_digits")  # paths and tags spell 3.12 as 312
        if not digits or "python" in self._given or (dotted and self._rank("python") > self._rank("python_digits")):
            return dotted
        minor = f"{digits[0]}.{digits[1:]}"
        return dotted if dotted and dotted.startswith(f"{minor}.") else minor

    @cached_property
    def distro_version(self) -> str | None:
        """Only as it is stated together with the distribution's name."""
        if self._observed:
            return agreed(self._statements.about("distro_version", self._line)) or None
        lines = {s.line for s in self._statements.about("distro_name", self._line) if s.value == self.distro_name}
        stated = [s for line in lines for s in self._statements.on_lines("distro_version", line, line)]
        named = [s for line in lines for s in self._statements.on_lines("distro_codename", line, line)]
        codenames = table("environment")["codenames"]
        version: str | None = agreed([s._replace(value=codenames[bare(s.value).lower()]) for s in named] or stated)
        return version

    @cached_property
    def arch(self) -> str | None:
        arch: str | None = table("environment")["architectures"].get(bare(self.stated("arch") or "").lower())
        return arch

    @cached_property
    def variant(self) -> str | None:
        """The build of torch: cpu, cu121, rocm6.2."""
        if "variant" in self._given:
            return str(self._given["variant"])
        if local := re.search(r"\+(cpu|xpu|cu\d+|rocm[\d.]+)$", self.torch or ""):
            return local[1]
        if rocm := numbers(self.stated("torch_rocm")):
            return "rocm" + ".".join(map(str, rocm[:2]))
        if cuda := numbers(self.stated("torch_cuda")):
            return "cu" + "".join(map(str, cuda[:2]))
        if self.stated("torch_without_cuda"):
            return None if self.os == "macos" else "cpu"
        named = re.fullmatch(r"cu\d+|rocm[\d.]+", bare(self.stated("variant") or ""))
        return named[0] if named else None

    @cached_property
    def dockerfile(self) -> bool | None:
        """By BuildKit's output or, in a report about building, by the command."""
        by_command = self.docker_build and not self.docker_run and self._statements.context.titled("install_title")
        return self.stated("dockerfile") or by_command or None

    @cached_property
    def torch_cuda(self) -> str | None:
        digits = re.fullmatch(r"cu(\d+)(\d)", self.variant or "")
        return f"{digits[1]}.{digits[2]}" if digits else None

    @cached_property
    def cuda(self) -> str | None:
        return self.toolkit or self._number("cuda")

    @cached_property
    def gpus(self) -> list[str]:
        if "gpu" in self._given:
            return [self._given["gpu"]]
        return list(dict.fromkeys(statement.value for statement in self._statements.about("gpu", self._line)))[:8]

    @cached_property
    def gpu(self) -> str | None:
        return self.gpus[0] if len(self.gpus) == 1 or len(self.capabilities) == 1 else None

    @cached_property
    def capabilities(self) -> list[str]:
        if self._observed and self._observed.states("capabilities"):
            return sorted(self._observed.facts["capabilities"], key=numbers)
        known = {COMPAT.capability(bare(name)) for name in self.gpus}
        return [] if None in known else sorted((c for c in known if c), key=numbers)

    @cached_property
    def capability(self) -> str | None:
        return self.capabilities[0] if len(self.capabilities) == 1 else None

    def _number(self, fact: str) -> str | None:
        """Of a version with a label that we do not know, only the numbers."""
        value: str | None = self.stated(fact)
        if isinstance(value, Found):
            return ".".join(map(str, numbers(value))) + ("a0" if "a0" in value else "") or None
        return value

    def stated(self, fact: str) -> Any:
        if fact in self._given:
            return self._given[fact]
        statements = self._statements.about(fact, self._line)
        near = [statement for statement in statements if statement.near]
        return min(near, key=self._distance).value if near else agreed(statements)

    def _rank(self, fact: str) -> int:
        return max(statement.rank for statement in self._statements.about(fact, self._line))

    def _distance(self, statement: Statement) -> int:
        above = self._line - statement.line
        return above if 0 <= above <= _ABOVE else _ABOVE + abs(above)


def summary(env: Environment) -> dict[str, Any]:
    """The facts that a result shows, as plain values."""
    facts = {fact: getattr(env, fact) for fact in _SHOWN.split()}
    return {fact: _plain(value) for fact, value in facts.items() if value}


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return bare(value) if isinstance(value, str) else value

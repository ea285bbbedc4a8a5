"""What the program in a log imports, so that the probe can try all of it and not only what failed first."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bot.matches.context import Context
from bot.syntax import sure_imports

_INLINE = re.compile(r"\bpython[\d.]*(?:\.exe)? (?:-\w+ )*-c (?P<quote>[\"'])(?P<code>.{1,2000})(?P=quote)")
_SCRIPT = re.compile(r"\b(?:python[\d.]*(?:\.exe)?|run) (?:-\w+ )*(?P<file>[\w./\\-]{1,200}\.py)\b")
_MODULE = re.compile(r"\bpython[\d.]*(?:\.exe)? -m (?!pip\b)(?P<module>[a-z]\w*)")
_MOST_IMPORTS, _MOST_FILES, _LARGEST_FILE = 12, 20, 1 << 20


@dataclass
class Program:
    """Only installed or absent packages are listed: a log cannot make the probe run the user's own files."""

    imports: list[str] = field(default_factory=list)
    """In the probe's spelling: `module`, or `module:name,name`."""
    folders: list[Path] = field(default_factory=list)
    own: dict[str, None] = field(default_factory=dict)
    """Imports that lead to the user's own files, which may hide a package."""
    _files: set[Path] = field(default_factory=set)

    @property
    def modules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(request.partition(":")[0] for request in self.imports))

    def read_file(self, file: Path, root: Path | None = None) -> None:
        try:
            if file.resolve() in self._files or len(self._files) >= _MOST_FILES or not file.is_file():
                return
            self._files.add(file.resolve())
            with file.open("rb") as stream:
                source = stream.read(_LARGEST_FILE)
        except (OSError, ValueError):
            return
        if root is None and file.parent.resolve() != Path.cwd().resolve():
            self.folders.append(file.parent)
        self.read_code(source, root or file.parent)

    def read_code(self, source: str | bytes, root: Path) -> None:
        for request in _unconditional_imports(source):
            parts = request.partition(":")[0].split(".")
            own = root.joinpath(*parts)
            self.read_file(own.with_suffix(".py"), root)
            self.read_file(own / "__init__.py", root)
            self.add(request, root)

    def add(self, request: str, root: Path) -> None:
        names = re.split("[.:,]", request)
        top = names[0]
        is_own = any((folder / f"{top}.py").exists() or (folder / top).is_dir() for folder in (root, Path()))
        is_safe = all(map(str.isidentifier, names)) and "__main__" not in names and top not in sys.stdlib_module_names
        if is_safe and is_own:
            self.own[top] = None
        if is_safe and not is_own and request not in self.imports and len(self.imports) < _MOST_IMPORTS:
            self.imports.append(request)


def read_program(context: Context) -> Program:
    program, text = Program(), context.report.text
    for command in _INLINE.finditer(text):
        program.read_code(command["code"], Path())
    for command in _SCRIPT.finditer(text):
        program.read_file(Path(command["file"]))
    for command in _MODULE.finditer(text):
        program.add(command["module"], Path())
    for traceback in context.tracebacks:
        if context.inside_install(traceback.raised_at):
            continue
        if script := next((frame.file for frame in traceback.frames if frame.origin == "own"), None):
            program.read_file(Path(script))
        for module in traceback.chain[:1]:
            if not any(each.partition(".")[0] == module for each in program.modules):
                program.add(module, Path())
    return program


def _unconditional_imports(source: str | bytes) -> Iterator[str]:
    for statement in sure_imports(source):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif statement.module and not statement.level:
            names = ",".join(alias.name for alias in statement.names if alias.name != "*")
            yield f"{statement.module}:{names}" if names else statement.module

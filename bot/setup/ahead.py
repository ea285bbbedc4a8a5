"""An import stops at the first name that it lacks. The installed source shows those behind it; nothing is run."""

import ast
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.releases.answers import ExpectedApi
from bot.releases.questions.sources import Presence, SourceReader
from bot.setup.observation import Observation, TriedImport
from bot.syntax import imported_by, sure_imports

_FRAME = re.compile(r'File "([^"]*-packages)[/\\]([^"]+\.py)", line \d+, in <module>')
_EXTENDS_THE_PATH = re.compile(rb"^ {0,4}sys\.path\.(insert|append|extend)", re.MULTILINE)
_MOST_FILES, _MOST_FAILURES = 150, 20


class LaterFailure(NamedTuple):
    traceback: str
    is_sure: bool
    """False where the module makes up names as it runs, and so may have it after all."""


def failures_behind(tried: TriedImport, seen: Observation) -> list[LaterFailure]:
    """Only the statements that the packages on the failed import's way are sure to reach count."""
    frames = _FRAME.findall(tried.output) if tried.outcome == "fails" and seen.pasted_in is None else []
    if not frames:
        return []
    site = _Site(Path(frames[0][0]), seen)
    modules = [re.sub(r"([/\\]__init__)?\.py$", "", file).replace(os.sep, ".") for _, file in frames]
    own = {module.partition(".")[0] for module in modules}
    failures: dict[str, LaterFailure] = {}
    for module in modules:  # the list grows
        if (file := site.file_of(module)) and _EXTENDS_THE_PATH.search(_read(file)):
            return []  # it brings its own copies of other packages
        for statement, api in site.imports_of(module):
            if api.module.partition(".")[0] in own:
                parts = [*api.module.split("."), *filter(None, [api.name])]
                reached = (".".join(parts[:end]) for end in range(1, len(parts) + 1))
                modules += [each for each in reached if each not in modules and site.file_of(each)]
            elif lack := site.error_for(api):
                error, is_sure = lack
                frame = f'  File "{file}", line {statement.lineno}, in <module>'
                failures.setdefault(error, LaterFailure(f"{frame}\n    {ast.unparse(statement)}\n{error}", is_sure))
        del modules[_MOST_FILES:]
    unseen = (failure for error, failure in failures.items() if error not in tried.output)
    return sorted(unseen, key=lambda failure: not failure.is_sure)[:_MOST_FAILURES]


class _Site:
    def __init__(self, folder: Path, seen: Observation) -> None:
        self._folder, self._seen = folder, seen
        self._members = cache(lambda top: _InstalledFiles(folder, top))
        self.error_for = cache(self._error_for)

    def file_of(self, module: str) -> Path | None:
        stem = self._folder.joinpath(*module.split("."))
        return next((file for file in (stem / "__init__.py", stem.with_suffix(".py")) if file.is_file()), None)

    def imports_of(self, module: str) -> Iterator[tuple[ast.stmt, ExpectedApi]]:
        file = self.file_of(module)
        for statement in sure_imports(_read(file)) if file else ():
            if isinstance(statement, ast.Import):
                yield from ((statement, ExpectedApi(alias.name)) for alias in statement.names)
            elif file:
                source = imported_by(statement, module, is_package=file.stem == "__init__")
                yield from ((statement, ExpectedApi(source, a.name.strip("*") or None)) for a in statement.names)

    def _error_for(self, api: ExpectedApi) -> tuple[str, bool] | None:
        top = api.module.partition(".")[0]
        if top not in self._seen.importable:
            # An editable install, and setuptools for distutils, provide a module by a hook.
            may_be_hooked = top == "distutils" or any(each.direct for each in self._seen.installed.values())
            return None if may_be_hooked else (f"ModuleNotFoundError: No module named '{top}'", True)
        file = self.file_of(api.module)
        presence = SourceReader(self._members(top)).presence(api) if self.file_of(top) else Presence.DEFINED
        if presence == Presence.DEFINED:
            return None
        if file:
            return (
                f"ImportError: cannot import name '{api.name}' from '{api.module}' ({file})",
                presence == Presence.ABSENT,
            )
        return (f"ModuleNotFoundError: No module named '{api.module}'", True) if presence == Presence.ABSENT else None


class _InstalledFiles:
    """One top-level package or module, as its wheel would list it."""

    def __init__(self, site: Path, top: str) -> None:
        self._site = site
        files = (*(site / top).rglob("*.*"), *site.glob(f"{top}.py"))
        self.paths = frozenset(file.relative_to(site).as_posix() for file in files if file.suffix != ".pyc")

    def read(self, path: str) -> bytes:
        return _read(self._site / path)


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:
        return b"\0"  # which does not parse, so nothing is concluded from it

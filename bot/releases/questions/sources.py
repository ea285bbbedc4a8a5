"""What a wheel's source files define and use. They are parsed, never run."""

import ast
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import IntEnum

from bot.releases.answers import ExpectedApi
from bot.releases.index.catalogue import WheelMembers
from bot.releases.index.http import RefusedError
from bot.syntax import imported_by, parsed

_MOST_FILES = 40
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef)


class Presence(IntEnum):
    ABSENT = 0
    UNCLEAR = 1
    """The module is compiled, or makes up names as it runs."""
    MENTIONED = 2
    """A module that makes up names has this one as a string, perhaps only to say that it is gone."""
    DEFINED = 3


def holds_module(wheel: WheelMembers, module: str) -> bool:
    stem = module.replace(".", "/")
    return any(path.startswith(f"{stem}/") or _is_module_file(path, stem) for path in wheel.paths)


def _is_module_file(path: str, stem: str) -> bool:
    return path.startswith(f"{stem}.") and path.endswith((".py", ".so", ".pyd")) and "/" not in path[len(stem) :]


class SourceReader:
    def __init__(self, wheel: WheelMembers, only: Collection[str] | None = None) -> None:
        """With `only`, star imports are followed into those modules and no others."""
        self.trail: set[str] = set()
        """The star imports through which a name was found."""
        self._wheel = wheel
        self._only = only
        self._sources: dict[str, bytes | None] = {}
        self._trees: dict[str, ast.Module | None] = {}
        self._searched: set[tuple[str, str]] = set()

    def presence(self, api: ExpectedApi) -> Presence:
        if not holds_module(self._wheel, api.module):
            # A plain module can still put modules below itself, as six does with six.moves.
            parts = api.module.split(".")
            plain = any("/".join(parts[:end]) + ".py" in self._wheel.paths for end in range(1, len(parts)))
            return Presence.UNCLEAR if plain else Presence.ABSENT
        if not api.name:
            return Presence.DEFINED
        name, *attributes = api.name.split(".")
        if holds_module(self._wheel, f"{api.module}.{name}") and not api.parameter:
            return self.presence(ExpectedApi(f"{api.module}.{name}", ".".join(attributes) or None))
        self._searched.clear()
        found, node = self._find(api.module, name, follow=bool(attributes or api.parameter))
        return _inside(node, attributes, api.parameter) if found == Presence.DEFINED else found

    def uses(self, module: str, api: ExpectedApi) -> bool | None:
        """Whether the module relies on the API outside any `try` or `if`."""
        if not holds_module(self._wheel, module):
            return False
        tree = self._tree(module)
        return any(_is_use(node, api) for node in _unguarded(tree)) if tree else None

    def mentions(self, module: str, word: str) -> bool | None:
        source = self._source(module)
        return None if source is None else re.search(rb"\b%b\b" % re.escape(word.encode()), source) is not None

    def _find(self, module: str, name: str, follow: bool, starred: bool = False) -> tuple[Presence, ast.AST | None]:
        """With `follow`, an imported name is traced to its definition."""
        if (module, name) in self._searched:
            return Presence.ABSENT, None
        self._searched.add((module, name))
        tree = self._tree(module)
        if not tree:
            return Presence.UNCLEAR, None
        statements = list(_in_scope(tree))
        binding = _binding(statements, name)
        # What a module imports for its own use is not passed on by a star if it has an `__all__`.
        private = starred and isinstance(binding, ast.Import | ast.ImportFrom) and _binding(statements, "__all__")
        if binding and (not private or _has_string(tree, name)):
            if follow and isinstance(binding, ast.ImportFrom):
                original = next(each.name for each in binding.names if name == (each.asname or each.name))
                return Presence.DEFINED, self._find(self._imported(module, binding), original, follow)[1]
            return Presence.DEFINED, binding
        found = Presence.ABSENT
        if _makes_up_names(tree, statements):
            found = Presence.MENTIONED if _has_string(tree, name) else Presence.UNCLEAR
        for node in statements:
            if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
                source = self._imported(module, node)
                if (self._only is None or source in self._only) and self._exports(source, name):
                    there, definition = self._find(source, name, follow, starred=True)
                    if there == Presence.DEFINED:
                        self.trail.add(source)
                        return there, definition
                    found = max(found, there)
        return found, None

    def _exports(self, module: str, name: str) -> bool:
        """Whether `from module import *` could bring the name."""
        text = self._source(module)
        if text is not None and name.encode() not in text and b"import *" not in text:
            return False
        tree = self._tree(module)
        mentions = [node for node in ast.walk(tree) if getattr(node, "id", None) == "__all__"] if tree else []
        listed = _binding(list(_in_scope(tree)), "__all__") if tree and len(mentions) == 1 else None
        if isinstance(listed, ast.Assign) and isinstance(listed.value, ast.List | ast.Tuple):
            return any(not isinstance(each, ast.Constant) or each.value == name for each in listed.value.elts)
        return bool(mentions) or not name.startswith("_")

    def _imported(self, module: str, node: ast.ImportFrom) -> str:
        return imported_by(node, module, f"{module.replace('.', '/')}/__init__.py" in self._wheel.paths)

    def _source(self, module: str) -> bytes | None:
        stem = module.replace(".", "/")
        path = next((each for each in (f"{stem}/__init__.py", f"{stem}.py") if each in self._wheel.paths), None)
        if path and module not in self._sources and len(self._sources) < _MOST_FILES:
            self._sources[module] = None
            with suppress(RefusedError):
                self._sources[module] = self._wheel.read(path)
        return self._sources.get(module)

    def _tree(self, module: str) -> ast.Module | None:
        if module not in self._trees and (source := self._source(module)) is not None:
            self._trees[module] = parsed(source)
        return self._trees.get(module)


def _in_scope(scope: ast.AST) -> Iterator[ast.AST]:
    """The statements that run in this module or class itself, in order, whatever `if` or `try` they are in."""
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            yield node
            if not isinstance(node, _DEFINITIONS):
                yield from _in_scope(node)


def _binding(statements: list[ast.AST], name: str) -> ast.AST | None:
    found: ast.AST | None = None
    for node in statements:
        if isinstance(node, _DEFINITIONS):
            names = [node.name]
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names = [each.asname or each.name.partition(".")[0] for each in node.names]
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.Delete):
            targets = [node.target] if isinstance(node, ast.AnnAssign) else node.targets
            parts = [part for target in targets for part in getattr(target, "elts", [target])]
            names = [part.id for part in parts if isinstance(part, ast.Name)]
        else:
            continue
        if name in names:
            found = None if isinstance(node, ast.Delete) else node
    return found


def _has_string(tree: ast.Module, text: str) -> bool:
    return any(isinstance(node, ast.Constant) and node.value == text for node in ast.walk(tree))


def _makes_up_names(tree: ast.Module, statements: list[ast.AST]) -> bool:
    return bool(_binding(statements, "__getattr__")) or any(
        (isinstance(node, ast.Name) and node.id in ("globals", "exec"))
        or (isinstance(node, ast.Attribute) and node.attr == "modules" and getattr(node.value, "id", None) == "sys")
        for node in ast.walk(tree)
    )


def _inside(node: ast.AST | None, attributes: list[str], parameter: str | None) -> Presence:
    if parameter and not attributes and isinstance(node, ast.ClassDef):
        attributes = ["__init__"]
    for attribute in attributes:
        if not isinstance(node, ast.ClassDef):
            return Presence.UNCLEAR
        may_inherit = bool(node.bases)
        if not (node := _binding(list(_in_scope(node)), attribute)):
            return Presence.UNCLEAR if may_inherit else Presence.ABSENT
    if not parameter:
        return Presence.DEFINED
    if not isinstance(node, _FUNCTIONS):
        return Presence.UNCLEAR
    if any(each.arg == parameter for each in (*node.args.args, *node.args.kwonlyargs)):
        return Presence.DEFINED
    return Presence.UNCLEAR if node.args.kwarg else Presence.ABSENT


def _unguarded(tree: ast.AST) -> Iterator[ast.AST]:
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.Try | ast.If | ast.IfExp):
            waiting.extend(ast.iter_child_nodes(node))


def _is_use(node: ast.AST, api: ExpectedApi) -> bool:
    if api.parameter:
        return isinstance(node, ast.keyword) and node.arg == api.parameter
    if api.name and isinstance(node, ast.Attribute):
        return node.attr == api.name.rpartition(".")[2]
    if isinstance(node, ast.ImportFrom) and not node.level:
        imported = [f"{node.module}.{each.name}." for each in node.names]
    else:
        imported = [f"{each.name}." for each in node.names] if isinstance(node, ast.Import) else []
    return any(each.startswith(f"{api.module}.{api.name}." if api.name else f"{api.module}.") for each in imported)

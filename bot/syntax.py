"""Python source, parsed and never run."""

import ast
import warnings
from collections.abc import Iterator


def parsed(source: str | bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def sure_imports(source: str | bytes) -> Iterator[ast.Import | ast.ImportFrom]:
    """Those outside any function, `if` or `try`."""
    tree = parsed(source)
    for statement in tree.body if tree else ():
        if isinstance(statement, ast.Import | ast.ImportFrom):
            yield statement
        elif isinstance(statement, ast.Expr) and "sys.path" in ast.unparse(statement):
            return  # what follows may come from a folder that is not searched otherwise


def imported_by(statement: ast.ImportFrom, module: str, is_package: bool) -> str:
    """The absolute name of what a statement in `module` imports from."""
    package = module.split(".")[: None if is_package else -1]
    base = package[: len(package) - statement.level + 1] if statement.level else []
    return ".".join([*base, *filter(None, [statement.module])])

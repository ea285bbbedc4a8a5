"""Sandboxed Jinja for signatures' conditions and texts."""

import marshal
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import regex
from jinja2 import ChainableUndefined, Template, TemplateError, Undefined, UndefinedError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from bot.compiled import remembered
from bot.found import Found, found
from bot.signatures.filters import FILTERS, KEPT_FILTERS, TESTS
from bot.signatures.model import Text

Scope = Mapping[str, Any]
_ERRORS = (
    *(TemplateError, TypeError, ValueError, AttributeError, LookupError, ArithmeticError),
    *(TimeoutError, RecursionError, regex.error),
)


class LacksFactError(Exception):
    """A text or a step cannot be given, because something that it needs is not known."""


class ExpressionError(Exception):
    """A mistake in a signature, which no fact would mend."""

    def __init__(self, source: str, error: Exception) -> None:
        super().__init__(f"`{' '.join(source.split())[:120]}` fails with {type(error).__name__}: {str(error)[:120]}")


def _lacks_a_fact(error: Exception) -> bool:
    return isinstance(error, UndefinedError) or any(word in str(error) for word in ("NoneType", "Undefined"))


class _Sandbox(ImmutableSandboxedEnvironment):
    def call(self, context: Context, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        result = super().call(context, function, *args, **kwargs)
        # A plain string's methods (", ".join) would drop their arguments' mark.
        if type(getattr(function, "__self__", None)) is str and any(map(_holds_found, args)):
            return found(result)
        return result


def _holds_found(value: object) -> bool:
    return isinstance(value, Found) or (isinstance(value, list | tuple) and any(map(_holds_found, value)))


def _known(value: object) -> object:
    if value is None or isinstance(value, Undefined):
        raise LacksFactError
    return value


SANDBOX = _Sandbox(undefined=ChainableUndefined, finalize=_known, optimized=False, trim_blocks=True, lstrip_blocks=True)
SANDBOX.globals.clear()
SANDBOX.filters = {name: SANDBOX.filters[name] for name in KEPT_FILTERS.split()} | FILTERS
SANDBOX.tests.update(TESTS)


def as_template(expression: str) -> str:
    return "{% set result = (" + expression + ") %}"


def value_of(expression: str, scope: Scope) -> Any:
    """The expression's value, or None if it lacks a fact. Raises ExpressionError for any other trouble."""
    if expression.isidentifier() and expression in scope:
        return scope[expression]
    template = _template(as_template(expression))
    context = template.new_context(scope, shared=True)  # type: ignore[arg-type]  # a dict would compute every fact
    try:
        "".join(template.root_render_func(context))
    except _ERRORS as error:
        if _lacks_a_fact(error):
            return None
        raise ExpressionError(expression, error) from error
    result = context.vars["result"]
    return None if isinstance(result, Undefined) else result


def holds(condition: str | None, scope: Scope) -> bool:
    return condition is None or bool(value_of(condition, scope))


def render(source: str, scope: Scope) -> str:
    """Fill in a template. The report's text comes out between sentinels (see bot.found)."""
    if "{" not in source:
        return source.strip()
    template = _template(source)
    try:
        return "".join(template.root_render_func(template.new_context(scope, shared=True))).strip()  # type: ignore[arg-type]
    except _ERRORS as error:
        raise (LacksFactError() if _lacks_a_fact(error) else ExpressionError(source, error)) from error


def pick(text: Text, scope: Scope) -> str:
    """The first alternative whose condition holds and whose facts are known, or nothing."""
    for option in [text] if isinstance(text, str | Mapping) else text:
        if isinstance(option, str) or holds(option.get("when"), scope):
            with suppress(LacksFactError):
                return render(option if isinstance(option, str) else option["say"], scope)
    return ""


@cache
def _template(source: str) -> Template:
    code = remembered("template", source, lambda: marshal.dumps(SANDBOX.compile(source)))
    return SANDBOX.template_class.from_code(SANDBOX, marshal.loads(code), SANDBOX.make_globals(None))

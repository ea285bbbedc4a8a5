"""Parsed tracebacks and builds as signatures see them: with the mark on everything that the report supplied."""

from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from bot.found import found

if TYPE_CHECKING:
    from bot.report.builds import Build
    from bot.report.tracebacks import Traceback

Parsed = TypeVar("Parsed", "Traceback", "Build")
_OUR_WORDS = ("tool", "origin")


def marked(parsed: Parsed | None) -> Parsed | None:
    copy: Parsed | None = parsed and _copy(parsed)
    return copy


@lru_cache(256)  # many patterns look at one traceback, and the workers of one program print the same frames
def _copy(parsed: Hashable) -> Any:
    return type(parsed)(**{name: value if name in _OUR_WORDS else _mark(value) for name, value in vars(parsed).items()})


def _mark(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(found(item) if isinstance(item, str) else _copy(item) for item in value)
    return found(value) if isinstance(value, str) else value

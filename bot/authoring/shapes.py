"""What a value in a signature can be, as far as annotations, regexes and tables say."""

import dis
import inspect
import typing
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any

from bot.report.builds import Build
from bot.report.tracebacks import Traceback


class Shape:
    """A value of which nothing is known. Each subclass knows more."""

    def names(self) -> Collection[str] | None:
        """What may follow a dot, or None if anything may."""
        return None

    def member(self, name: str) -> "Shapes":
        return UNKNOWN

    def items(self) -> "Shapes":
        """What a loop over it gives."""
        return UNKNOWN

    def values(self) -> "Shapes":
        """What a subscript gives."""
        return self.items()


Shapes = tuple[Shape, ...]  # it is one of these; with none, it is `none`
UNKNOWN: Shapes = (Shape(),)


@dataclass(frozen=True)
class Instance(Shape):
    kind: type

    def names(self) -> Collection[str]:
        names = (*dir(self.kind), *_annotations(self.kind), *_set_at_start(self.kind))
        return [name for name in names if not name.startswith("_")]

    def member(self, name: str) -> Shapes:
        defined = inspect.getattr_static(self.kind, name, None)
        if isinstance(defined, property | cached_property):
            return result_of(defined.fget if isinstance(defined, property) else defined.func)
        if isinstance(defined, staticmethod) or inspect.isfunction(defined):
            return (Function(getattr(self.kind, name), takes_self=not isinstance(defined, staticmethod)),)
        return annotated(_annotations(self.kind).get(name, Any))


@dataclass(frozen=True)
class Function(Shape):
    function: Callable[..., Any]
    takes_self: bool

    def refusal(self, count: int, keywords: Iterable[str]) -> str | None:
        """Why it cannot be called with these arguments."""
        try:
            inspect.signature(self.function).bind(*range(count + self.takes_self), **dict.fromkeys(keywords))
        except TypeError as error:
            return str(error)
        return None


@dataclass(frozen=True)
class Record(Shape):
    members: Mapping[str, Shapes]

    def names(self) -> Collection[str]:
        return self.members

    def member(self, name: str) -> Shapes:
        return self.members[name]

    def values(self) -> Shapes:
        return tuple(shape for shapes in self.members.values() for shape in shapes)


@dataclass(frozen=True)
class Many(Shape):
    each: Shapes

    def names(self) -> Collection[str]:
        return ("count", "index")

    def items(self) -> Shapes:
        return self.each


@dataclass(frozen=True)
class TableRows(Shape):
    """A mapping in a YAML table."""

    rows: Mapping[Any, Any]

    def names(self) -> Collection[str]:
        return [*map(str, self.rows), "get", "items", "keys", "values"]

    def member(self, name: str) -> Shapes:
        return written(self.rows[name]) if name in self.rows else UNKNOWN

    def values(self) -> Shapes:
        return tuple(shape for row in self.rows.values() for shape in written(row))


def written(value: object) -> Shapes:
    """The shape of a constant."""
    if isinstance(value, Mapping):
        return (TableRows(value),)
    if isinstance(value, list):
        return (Many(tuple(shape for item in value for shape in written(item))),)
    return annotated(type(value))


def annotated(annotation: Any) -> Shapes:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if annotation is NoneType:
        return ()
    if origin is typing.Literal:
        return tuple(shape for value in arguments for shape in written(value))
    parts = tuple(shape for argument in arguments if argument is not ... for shape in annotated(argument))
    if origin in (typing.Union, UnionType):
        return parts
    if isinstance(origin, type) and issubclass(origin, Iterable) and not issubclass(origin, Mapping):
        return (Many(parts),)
    is_plain = isinstance(annotation, type) and annotation not in (Any, object, dict)
    return (Instance(annotation),) if is_plain else UNKNOWN


def result_of(function: Any) -> Shapes:
    return annotated(_annotations(function).get("return", Any))


@cache
def _annotations(owner: Any) -> Mapping[str, Any]:
    with suppress(NameError):  # it names a type that is imported only for the type checker
        return typing.get_type_hints(owner, localns={"Build": Build, "Traceback": Traceback})
    return dict.fromkeys(owner.__annotations__, Any)


@cache
def _set_at_start(kind: Any) -> list[str]:
    steps = dis.get_instructions(kind.__init__) if inspect.isfunction(kind.__init__) else ()
    return [step.argval for step in steps if step.opname == "STORE_ATTR"]

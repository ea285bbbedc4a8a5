"""Text from a report, which keeps that mark through everything a template can do to it.

Rendered, it comes out between sentinels. Prose turns what is between them into code; a command refuses it.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

OPEN, OPEN_PATH, CLOSE = "\ue000", "\ue001", "\ue002"
_VERSION = re.compile(
    r"\d{1,10}(\.\d{1,10}){0,3}((a|b|rc)\d{1,3})?(\.?(post|dev)\d{1,10})?"
    r"(\+(cpu|xpu|cu\d{2,3}|rocm\d(\.\d{1,2}){1,2}|(git)?[0-9a-f]{7,10}(\.nv\d\d\.?\d{1,2})?|nv\d\d\.\d{1,2}))?",
    re.ASCII,
)
_PATH = re.compile(r"(/|[A-Za-z]:\\)(?!.*\.\.)\w[\w.+/\\-]{0,200}", re.ASCII)
_RELATIVE_PATH = re.compile(r"(~/|\.{1,2}[/\\])?(?!.*\.\.)\.?\w[\w.+-]*((/[\w.+-]+)*|(\\[\w.+-]+)*)", re.ASCII)
_SENTINELS = dict.fromkeys(map(ord, OPEN + OPEN_PATH + CLOSE))


class Found(str):
    opening = OPEN

    def __str__(self) -> str:
        return self.opening + bare(self) + CLOSE

    def __format__(self, _: str) -> str:
        return str(self)

    def __iter__(self) -> Iterator[str]:
        return map(Found, bare(self))

    def __radd__(self, other: str) -> "Found":
        return Found(other + bare(self))


class FoundPath(Found):
    """An absolute path of plain characters, which a command may hold."""

    opening = OPEN_PATH


def found(value: Any) -> Any:
    """Mark the text in `value`. A version number cannot carry anything else, so it needs no mark."""
    if isinstance(value, str):
        text = bare(value)
        return text if _VERSION.fullmatch(text) else Found(text)
    if isinstance(value, list | tuple):
        return [found(item) for item in value]
    return value


def bare(text: str) -> str:
    return str.__str__(text).translate(_SENTINELS)


def checked_path(text: object) -> FoundPath | None:
    if not isinstance(text, str) or not _PATH.fullmatch(path := bare(text)):
        return None
    return None if path.startswith("/") and "\\" in path else FoundPath(path)


def plain_path(text: str) -> FoundPath | None:
    """As `checked_path`, but it may also start at the home folder or the present one."""
    path = bare(text)
    return FoundPath(path) if _RELATIVE_PATH.fullmatch(path) else checked_path(path)


def _keeping_the_mark(name: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: found(getattr(str, name)(self, *args, **kwargs))


for _name in ("__add__", "__getitem__", "__mod__", "__mul__", "__rmul__", *(n for n in vars(str) if n[0] != "_")):
    if _name not in ("maketrans", "translate"):
        setattr(Found, _name, _keeping_the_mark(_name))

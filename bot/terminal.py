"""Printing that keeps a stranger's text inert in a terminal and in a workflow log."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from bot.errors import UserError

_MOST_UNREAD = 10
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The Actions runner obeys "::" at a line's start, even indented, and "##[" anywhere.
_LEADING_COLONS = re.compile(r"^(\s*):(?=:)", re.MULTILINE)


def inert(text: str) -> str:
    """Return `text` without control characters or anything that a workflow runner would obey."""
    visible = _CONTROLS.sub("\ufffd", text)
    return _LEADING_COLONS.sub(r"\1: ", visible).replace("##[", "## [")


def print_error(error: UserError) -> None:
    _tell(f"error: {error}\nhelp: {error.help}")


def print_unread(unread: Sequence[tuple[str, str]]) -> None:
    for name, reason in unread[:_MOST_UNREAD]:
        _tell(f"note: {name} could not be read: {reason}".replace("\n", " "))
    if len(unread) > _MOST_UNREAD:
        _tell(f"note: nor could {len(unread) - _MOST_UNREAD} more files")


def _tell(text: str) -> None:
    if sys.stderr:  # without one, `print` would use standard output
        with suppress(OSError):
            print(inert(text), file=sys.stderr)


def json_line(value: object) -> str:
    """One line of ASCII JSON that is safe in a workflow log and still parses to `value`."""
    import json

    return json.dumps(value).replace("##[", "##\\u005b")

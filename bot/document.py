"""One named piece of a report, before it is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

TITLE = "title"
COMMENT = "comment"  # how the names of the reporter's comments start
NUMBER = re.compile(r"(?<!\d)(?<!line )\d+(?:\.\d+)*")  # in a picture: any but a traceback's line number


@dataclass(frozen=True)
class Document:
    """`name` is "title", "body", "comment 2" or a file's name. A large log comes as an iterable of text chunks."""

    name: str
    text: str | Iterable[str]
    doubtful: frozenset[str] | None = None
    """Of text that was read from a picture: the numbers that may be misread. None for all other text."""

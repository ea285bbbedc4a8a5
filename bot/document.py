"""One named piece of a report, before it is read."""

from collections.abc import Iterable
from dataclasses import dataclass

TITLE = "title"
COMMENT = "comment"  # how the names of the reporter's comments start


@dataclass(frozen=True)
class Document:
    """`name` is "title", "body", "comment 2" or a file's name. A large log comes as an iterable of text chunks."""

    name: str
    text: str | Iterable[str]

"""A report as one text, with what is known about each of its lines."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from bot.document import TITLE

Kind = Literal["prose", "heading", "log", "boilerplate"]


class Line(NamedTuple):
    source: str
    number: int
    text: str
    kind: Kind = "log"
    level: str = ""  # of a logging prefix that was taken off
    breaks: tuple[int, ...] = ()  # where the text continued on the source's next line

    @property
    def rows(self) -> list[str]:
        return [self.text[start:end].strip() for start, end in pairwise((0, *self.breaks, None))]


# Stands between sources and between the excerpts of a large log, so that no pattern matches across.
GAP = Line("", 0, "\0", "boilerplate")


class Report:
    def __init__(self, lines: Sequence[Line], pictures: Mapping[str, frozenset[str]] | None = None) -> None:
        """`pictures` are the sources that were read from one, each with its doubtful numbers."""
        self.pictures = pictures or {}
        self.lines = lines
        self.text = "\n".join(line.text for line in lines)
        self.title = " ".join(line.text for line in lines[:4] if line.source == TITLE).strip()
        self.starts = [0, *accumulate(len(line.text) + 1 for line in lines)]

    @cached_property
    def typed(self) -> str:
        """All that is not from a picture."""
        return "\n".join(line.text for line in self.lines if line.source not in self.pictures)

    def line_at(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset), len(self.lines)) - 1

    def offsets(self, first: int, last: int) -> tuple[int, int]:
        return self.starts[max(first, 0)], self.starts[min(last + 1, len(self.lines))] - 1

    def parts(self, first: int, last: int) -> Iterator[tuple[int, int]]:
        """The offsets of these lines, cut at each gap."""
        start, end = self.offsets(first, last)
        while (gap := self.text.find(GAP.text, start, end)) >= 0:
            if gap > start:
                yield start, gap - 1
            start = gap + 2
        if start < end:
            yield start, end

    def between(self, first: int, last: int) -> str:
        start, end = self.offsets(first, last)
        return self.text[start:end]

    def rows_from(self, first: int, count: int) -> list[str]:
        """These lines as the source had them, before wrapped ones were joined."""
        return [row for line in self.lines[first : first + count] for row in line.rows]

    def number_at(self, offset: int) -> int:
        """The line number, in its source, of the character at `offset`."""
        index = self.line_at(offset)
        line = self.lines[index]
        return line.number + bisect_right(line.breaks, offset - self.starts[index])

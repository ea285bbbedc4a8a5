"""A large log as overlapping blocks, and the parts of a block that are worth cleaning."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.masking import secrets_in, without
from bot.matches.prefilter import Span, widened
from bot.matches.scan import REACH, Scanner
from bot.report import wrapping
from bot.report.lines import clean_lines
from bot.report.model import Line, Report

_BLOCK = 1 << 18
_OVERLAP = 1 << 12
_LEAD = 1 << 9
_LONGEST_TRACEBACK = 300  # rows


class Block(NamedTuple):
    first_number: int
    text: str
    lead: int = 0  # characters of a line that is under way, there only to show whether a secret has begun

    def proper(self) -> str:
        return without(self.text, secrets_in(self.text[: 2 * self.lead]), self.lead) if self.lead else self.text


def blocks(chunks: Iterable[str]) -> Iterator[Block]:
    """Blocks that overlap, so that a match cut by one's end is whole in the next."""
    number, carried, lead = 1, "", 0
    for chunk in chunks:
        for start in range(0, len(chunk), _BLOCK):
            text = carried + chunk[start : start + _BLOCK]
            if len(text) < _BLOCK // 2:
                carried = text
                continue
            end = text.rfind("\n", -_OVERLAP) + 1 or text.rfind(" ", -_OVERLAP) + 1 or len(text)
            yield Block(number, text[:end], lead)
            resume = text.find("\n", end - 2 * _OVERLAP, end - _OVERLAP) + 1
            resume, lead = (resume, 0) if resume else (end - _OVERLAP - _LEAD, _LEAD)
            number += text.count("\n", 0, resume)
            carried = text[resume:]
    yield Block(number, carried, lead)


def head(source: str, block: Block, size: int) -> list[Line]:
    return clean_lines(source, block.text[: block.text.rfind("\n", 0, size) + 1])


def tail(source: str, block: Block, size: int) -> list[Line]:
    text = block.proper()
    start = text.find("\n", -size) + 1 if len(text) > size else 0
    ending = text[start:] if start or len(text) <= size + _LEAD else Block(0, text[-size - _LEAD :], _LEAD).proper()
    return clean_lines(source, ending, block.first_number + text.count("\n") - ending.count("\n"))


class Rows:
    """A block's lines. With `cut`, a bare CR starts a row and a very long line is several."""

    def __init__(self, source: str, block: Block, cut: bool) -> None:
        self._source = source
        self.texts = block.proper().split("\n")
        self._numbers: Sequence[int] = range(block.first_number, block.first_number + len(self.texts))
        if cut:
            numbered = zip(self._numbers, self.texts, strict=True)
            pieces = [(number, piece) for number, line in numbered for piece in wrapping.rows(line)]
            self._numbers, self.texts = [number for number, _ in pieces], [piece for _, piece in pieces]
        self._starts = [0, *accumulate(map(len, self.texts))]

    def around(self, spans: Iterable[Span], reach: int) -> list[Span]:
        return widened(spans, reach, self._starts)

    def size(self, span: Span) -> int:
        return self._starts[span[1] + 1] - self._starts[span[0]] + span[1] + 1 - span[0]

    def cleaned(self, span: Span) -> list[Line]:
        """Lines that are numbered by their row."""
        return clean_lines(self._source, "\n".join(self.texts[span[0] : span[1] + 1]), span[0])

    def start_of_traceback(self, row: int) -> int:
        """Where the traceback starts that this row is in the midst of, or else the row itself."""
        if any('File "' in text for text in self.texts[row : row + 4]):
            for above in range(row, max(row - _LONGEST_TRACEBACK, -1), -1):
                if "Traceback (most recent" in self.texts[above]:
                    return above
        return row

    def scanner(self, hits: dict[str, list[Span]]) -> Scanner:
        """A scanner over just the rows around the hits."""
        windows = self.around(sorted({span for spans in hits.values() for span in spans}), REACH)
        lines = [line for window in windows for line in self.cleaned(window)]
        numbers = [line.number for line in lines]

        def index(row: int) -> int:
            return max(bisect_right(numbers, row) - 1, 0)

        moved = {key: [(index(a), index(b)) for a, b in spans] for key, spans in hits.items()}
        return Scanner(Report(lines), moved, capture=False)

    def numbered(self, lines: list[Line]) -> list[Line]:
        return [line._replace(number=self._numbers[line.number]) for line in lines]

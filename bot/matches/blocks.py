"""A large log as overlapping blocks, and the parts of a block that are worth cleaning."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.masking import masked
from bot.matches.prefilter import Span, widened
from bot.matches.scan import REACH, Scanner
from bot.report import wrapping
from bot.report.lines import clean_lines
from bot.report.model import Line, Report

_BLOCK = 1 << 18
_OVERLAP = 1 << 12
_LONGEST_TRACEBACK = 300  # rows
_EDGE = 1 << 14  # characters kept of the start and of the end


class Block(NamedTuple):
    first_number: int
    text: str


def blocks(chunks: Iterable[str]) -> Iterator[Block]:
    """Blocks that overlap, so that a match cut by one's end is whole in the next."""
    number, carried = 1, ""
    for chunk in chunks:
        for start in range(0, len(chunk), _BLOCK):
            text = carried + chunk[start : start + _BLOCK]
            if len(text) < _BLOCK // 2:
                carried = text
                continue
            end = text.rfind("\n", -_OVERLAP) + 1 or text.rfind(" ", -_OVERLAP) + 1 or len(text)
            yield Block(number, text[:end])
            resume = text.find("\n", end - 2 * _OVERLAP, end - _OVERLAP) + 1
            carried = (text[resume:end] if resume else _ending(text[:end], _OVERLAP)) + text[end:]
            number += text.count("\n") - carried.count("\n")
    yield Block(number, carried)


def _ending(text: str, length: int) -> str:
    """The end of `text` from the middle of a line, where a secret may have begun."""
    return masked(text[-2 * length :])[-length:]


def head(source: str, block: Block) -> list[Line]:
    return clean_lines(source, block.text[: block.text.rfind("\n", 0, _EDGE) + 1])


def tail(source: str, block: Block) -> list[Line]:
    start = block.text.find("\n", -_EDGE) + 1 if len(block.text) > _EDGE else 0
    text = block.text[start:] if start or len(block.text) <= _EDGE else _ending(block.text, _EDGE)
    return clean_lines(source, text, block.first_number + block.text.count("\n") - text.count("\n"))


class Rows:
    def __init__(self, source: str, block: Block, cut: bool = True) -> None:
        self._source = source
        self.texts = block.text.split("\n")
        self._numbers: Sequence[int] = range(block.first_number, block.first_number + len(self.texts))
        if cut:
            numbered = zip(self._numbers, self.texts, strict=True)
            pieces = [(number, piece) for number, row in numbered for piece in wrapping.pieces(row)]
            self._numbers, self.texts = [number for number, _ in pieces], [piece for _, piece in pieces]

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
        windows = widened(sorted(span for spans in hits.values() for span in spans), REACH, len(self.texts))
        lines = [line for window in windows for line in self.cleaned(window)]
        numbers = [line.number for line in lines]

        def index(row: int) -> int:
            return max(bisect_right(numbers, row) - 1, 0)

        moved = {key: [(index(a), index(b)) for a, b in spans] for key, spans in hits.items()}
        return Scanner(Report(lines), moved, capture=False)

    def numbered(self, lines: list[Line]) -> list[Line]:
        return [line._replace(number=self._numbers[line.number]) for line in lines]

"""Reduce logs of any size and number to their starts, their ends and what surrounds each match."""

from collections import deque
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor

from bot.matches.allowance import Allowance
from bot.matches.blocks import Block, Rows, blocks, head, tail
from bot.matches.prefilter import Prefilter, Span
from bot.matches.scan import REACH
from bot.matches.sieve import Search, Sieve
from bot.report.model import GAP, Line

_CONTEXT_LINES = 30
_EDGE, _SHORT_EDGE = 1 << 14, 1 << 10  # characters kept of a log's start and of its end
_FULL_LOGS = 8  # that are searched afresh and keep their edges; later ones share one search


class Excerpts:
    """One report's large logs. The work that they may cause, and what is kept of them, are bounded for all together."""

    def __init__(self, prefilter: Prefilter, details: Collection[str]) -> None:
        """`details` are the sources of the probes that are looked for only while that stays cheap."""
        self._prefilter, self._details = prefilter, details
        self._hits = Allowance(each=300_000, total=800_000, last=3000)
        self._work = Allowance(each=3_000_000, total=5_000_000, last=4000)
        self._room = Allowance(each=150_000, total=250_000, last=300)
        self._logs = 0

    def of(self, source: str, chunks: Iterable[str]) -> list[Line]:
        self._logs += 1
        is_full = self._logs <= _FULL_LOGS
        if is_full:
            self._sieve = Sieve(self._prefilter, self._details, self._hits, self._work)
        kept: list[Line] = []
        searches: deque[Search] = deque()
        first = block = Block(1, "")
        # The automaton runs on up to two blocks while this thread reads and squeezes the next.
        with ThreadPoolExecutor(2) as automaton:
            for place, block in enumerate(blocks(chunks)):
                if place == 0:
                    first = block
                    if is_full:
                        self._sieve.sample(block.text)
                searches.append(self._sieve.start(block, automaton))
                if len(searches) > 1:
                    kept += self._surroundings(self._sieve.matches(source, searches.popleft()))
            for search in searches:
                kept += self._surroundings(self._sieve.matches(source, search))
        if not (is_full or (kept and self._room.left("edges") > 0)):
            return _with_gaps(kept)
        edge = _EDGE if is_full else _SHORT_EDGE
        self._room.spend("edges", 0 if is_full else 2 * edge)
        return _with_gaps([*head(source, first, edge), *kept, *tail(source, block, edge)])

    def _surroundings(self, matches: Iterable[tuple[str, Rows, Span]]) -> list[Line]:
        """`matches` are those of one block."""
        wanted: set[int] = set()
        windows = []
        for key, rows, span in matches:
            if (left := self._room.left(key)) > 0:
                [window] = rows.around([span], 1 if key in self._details else _CONTEXT_LINES)
                window = window if key in self._details else (rows.start_of_traceback(window[0]), window[1])
                window = window if rows.size(window) <= left else span
                new = set(range(window[0], window[1] + 1)) - wanted
                self._room.spend(key, sum(rows.size((row, row)) for row in new))
                wanted |= new
                windows.append(window)
        if not windows:
            return []
        return [line for window in rows.around(sorted(windows), 0) for line in rows.numbered(rows.cleaned(window))]


def _with_gaps(lines: Iterable[Line]) -> list[Line]:
    once: dict[tuple[int, str], Line] = {}
    for line in lines:
        once.setdefault((line.number, line.text), line)
    ordered: list[Line] = []
    for line in sorted(once.values(), key=lambda line: line.number):
        if ordered and line.number > ordered[-1].number + len(ordered[-1].breaks) + REACH:
            ordered.append(GAP)
        ordered.append(line)
    return ordered

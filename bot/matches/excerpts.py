"""Reduce a log of any size, in one pass and bounded memory, to its start, its end and what surrounds each match."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from typing import NamedTuple

from bot.matches.blocks import Block, Rows, blocks, head, tail
from bot.matches.prefilter import Occurrences, Prefilter, Span
from bot.matches.scan import REACH
from bot.report import decoration, wrapping
from bot.report.model import GAP, Line
from bot.signatures.model import Probe
from bot.signatures.squeeze import squeeze, squeeze_lines

_CONTEXT_LINES = 30
# These bound the work that a flood of similar lines can cause. Lines are alike when they squeeze to the same text,
# and of one shape when they start and end alike.
_MOST_ALIKE = 4
_MOST_OF_A_SHAPE = 150  # that a probe is tried on in vain
_MOST_WINDOWS = 100  # of one pattern
_MOST_DETAIL_TRIES = 12
_MOST_REMEMBERED = 100_000
_FLOOD = 20  # hits in a block, from which on it pays to leave out the lines that were seen before
_WASTE = 3000  # hits on one literal, after which the pre-filter looks for another in its place
_SAMPLE, _OFTEN = 1 << 17, 8  # characters, and the hits in them that make a literal common


class _Search(NamedTuple):
    """A block on its way through the automaton."""

    block: Block
    lines: Callable[[], list[bytes]]  # squeezed
    flat: bytes
    prefilter: Prefilter
    occurrences: Future[Occurrences]


def excerpts(source: str, chunks: Iterable[str], prefilter: Prefilter, details: Collection[str]) -> list[Line]:
    """`details` are the sources of the probes that are looked for only while that stays cheap."""
    reading = _Reading(source, prefilter, details)
    searches: deque[_Search] = deque()
    block = Block(1, "")
    # The automaton runs on one block while this thread reads and squeezes the next.
    with ThreadPoolExecutor(1) as automaton:
        for place, block in enumerate(blocks(chunks)):
            if place == 0:
                reading.keep(head(source, block))
                reading.sample(block.text[-_SAMPLE:])
            searches.append(reading.start(block, automaton))
            if len(searches) > 1:
                reading.finish(searches.popleft())
        for search in searches:
            reading.finish(search)
    reading.keep(tail(source, block))
    return _with_gaps(reading.kept.values())


class _Reading:
    """The state of one pass over one log."""

    def __init__(self, source: str, prefilter: Prefilter, details: Collection[str]) -> None:
        self.kept: dict[tuple[int, str], Line] = {}
        self._source = source
        self._prefilter = prefilter
        self._probes = prefilter.probes
        prefilter.wasted.clear()
        self._details = details
        self._retired: set[str] = set()
        self._common: set[bytes] = set()
        self._spent: Counter[str] = Counter()
        self._seen: Counter[bytes] = Counter()
        self._stale: set[bytes] = set()
        self._in_vain: Counter[tuple[str, bytes]] = Counter()
        self._flooded = False

    def keep(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.kept.setdefault((line.number, line.text), line)

    def start(self, block: Block, automaton: Executor) -> _Search:
        block = block._replace(text=decoration.strip_markup(block.text))
        lines = cache(lambda: squeeze_lines(block.text))
        if self._flooded:
            stale, squeezed = self._stale, lines()
            fresh = [b"" if line in stale else line for line in squeezed]
            self._flooded = fresh.count(b"") - squeezed.count(b"") > _FLOOD
            lines, flat = cache(lambda: fresh), b"".join(fresh)
        else:
            flat = squeeze(block.text)
        return _Search(block, lines, flat, self._prefilter, automaton.submit(self._prefilter.search, flat))

    def finish(self, search: _Search) -> None:
        if hits := search.prefilter.resolve(search.flat, search.occurrences.result(), search.lines, self._retired):
            lines, rows = search.lines(), None
            if max(map(len, lines)) > wrapping.LONGEST_LINE // 2:  # the rows may differ from these lines
                rows = Rows(self._source, search.block)
                text = "\n".join(rows.texts)
                lines, hits = squeeze_lines(text), search.prefilter.hits(text, self._retired)
            if hits := self._worth_trying(hits, lines):
                self._confirm(hits, lines, rows or Rows(self._source, search.block, cut=False))
        wasted = self._prefilter.wasted
        if any(count > _WASTE and word not in self._common for word, count in wasted.items()):
            self._avoid(word for word, count in wasted.items() if count > _WASTE // 20)

    def sample(self, text: str) -> None:
        """Learn from a little of the log which literals are too common in it."""
        if common := self._prefilter.frequent(text, _OFTEN):
            self._avoid(common)

    def _avoid(self, literals: Iterable[bytes]) -> None:
        self._common.update(literals)
        live = [probe for key, probe in self._probes.items() if key not in self._retired]
        self._prefilter = Prefilter(map(self._thinned, live), self._common)

    def _thinned(self, probe: Probe) -> Probe:
        """A probe that only adds detail gives up the ways to match that would slow the scan."""
        if probe.source not in self._details:
            return probe
        return probe._replace(ways=[way for way in probe.ways if self._common.isdisjoint(way[0])])

    def _worth_trying(self, hits: dict[str, list[Span]], lines: list[bytes]) -> dict[str, list[Span]]:
        for memory in (self._seen, self._stale, self._in_vain):
            if len(memory) > _MOST_REMEMBERED:
                memory.clear()
        repeats = set()
        rows = {first for key, spans in hits.items() if key not in self._details for first, _ in spans}
        self._flooded |= len(rows) > _FLOOD
        for row in sorted(rows):
            self._seen[lines[row]] += 1
            if self._seen[lines[row]] > _MOST_ALIKE:
                self._stale.add(lines[row])
                repeats.add(row)
        worth = {}
        for key, spans in hits.items():
            spans = [
                s for s in spans if s[0] not in repeats and self._in_vain[key, _shape(lines[s[0]])] < _MOST_OF_A_SHAPE
            ]
            if key in self._details:
                del spans[_MOST_DETAIL_TRIES:]
                self._spend(key, len(spans))
            if spans:
                worth[key] = spans
        return worth

    def _confirm(self, hits: dict[str, list[Span]], lines: list[bytes], rows: Rows) -> None:
        scanner = rows.scanner(hits)
        for key, spans in hits.items():
            reach = 1 if key in self._details else _CONTEXT_LINES
            unmatched = {first for first, _ in spans}
            for match in scanner.find(self._probes[key]):
                first, last = scanner.report.lines[match.line], scanner.report.lines[match.last_line]
                covered = unmatched.intersection(range(first.number, last.number + len(last.breaks) + 1))
                unmatched -= covered
                if covered and (key in self._details or key not in self._retired):
                    start = max(first.number - reach, 0)
                    start = start if key in self._details else rows.start_of_traceback(start)
                    self.keep(rows.numbered(rows.cleaned((start, last.number + reach))))
                    self._spend(key, 1)
            self._in_vain.update((key, _shape(lines[row])) for row in unmatched)

    def _spend(self, key: str, amount: int) -> None:
        self._spent[key] += amount
        if self._spent[key] >= (_MOST_DETAIL_TRIES if key in self._details else _MOST_WINDOWS):
            self._retired.add(key)


def _shape(line: bytes) -> bytes:
    return line[:10] + line[-8:]


def _with_gaps(lines: Iterable[Line]) -> list[Line]:
    ordered: list[Line] = []
    for line in sorted(lines, key=lambda line: line.number):
        if ordered and line.number > ordered[-1].number + len(ordered[-1].breaks) + REACH:
            ordered.append(GAP)
        ordered.append(line)
    return ordered

"""Find the matches in a large log, block by block, with bounded work however it floods the patterns."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import cache
from typing import NamedTuple

from bot.matches.allowance import Allowance
from bot.matches.blocks import Block, Rows
from bot.matches.prefilter import Occurrences, Prefilter, Span
from bot.matches.scan import REACH
from bot.report import decoration, wrapping
from bot.signatures.model import Probe
from bot.signatures.squeeze import squeeze, squeeze_lines

# These bound the work that a flood of similar lines can cause. Lines are alike when they squeeze to the same text,
# and of one shape when they start and end alike.
_MOST_ALIKE = 4
_MOST_OF_A_SHAPE = 150  # that a probe is tried on in vain
_MOST_WINDOWS = 100  # of one pattern
_TRY_WORK, _MATCH_WORK = 60, 50  # besides the characters searched
_MOST_DETAIL_TRIES = 12
_MOST_REMEMBERED = 100_000
_FLOOD = 20  # hits in a block, from which on it pays to leave out the lines that were seen before
_WASTE = 3000  # hits on one literal, after which the pre-filter looks for another in its place
_SAMPLE, _OFTEN = 1 << 17, 8  # characters, and the hits in them that make a literal common


class Search(NamedTuple):
    """A block on its way through the automaton."""

    block: Block
    lines: Callable[[], list[bytes]]  # squeezed
    flat: bytes
    prefilter: Prefilter
    occurrences: Future[Occurrences]


class Sieve:
    def __init__(self, prefilter: Prefilter, details: Collection[str], hits: Allowance, work: Allowance) -> None:
        """`hits` counts the pre-filter's hits that are looked at, and `work` the characters searched around them."""
        self._hits, self._work = hits, work
        self._prefilter = prefilter
        self._probes = prefilter.probes
        prefilter.wasted.clear()
        self._details = details
        self._retired: set[str] = set()
        self._common: set[bytes] = set()
        self._recurring: set[bytes] = set()  # avoided only where a way has other literals
        self._spent: Counter[str] = Counter()
        self._seen: Counter[bytes] = Counter()
        self._stale: set[bytes] = set()
        self._in_vain: Counter[tuple[str, bytes]] = Counter()
        self._flooded = False

    def start(self, block: Block, automaton: Executor) -> Search:
        block = block._replace(text=decoration.strip_markup(block.text))
        lines = cache(lambda: squeeze_lines(block.text))
        if self._flooded:
            stale, squeezed = self._stale, lines()
            fresh = [b"" if line in stale else line for line in squeezed]
            self._flooded = fresh.count(b"") - squeezed.count(b"") > _FLOOD
            lines, flat = cache(lambda: fresh), b"".join(fresh)
        else:
            flat = squeeze(block.text)
        return Search(block, lines, flat, self._prefilter, automaton.submit(self._prefilter.search, flat))

    def matches(self, source: str, search: Search) -> Iterator[tuple[str, Rows, Span]]:
        """Each match's probe, and its place among the block's rows."""
        occurrences, text = search.occurrences.result(), search.block.text
        if hits := search.prefilter.resolve(search.flat, occurrences, search.lines, self._retired, self._hits):
            lines, rows = search.lines(), None
            has_bare_cr = "\r" in text and text.count("\r") > text.count("\r\n")
            if has_bare_cr or search.block.lead or max(map(len, lines)) > wrapping.LONGEST_LINE // 2:
                rows = Rows(source, search.block, cut=True)
                text = "\n".join(rows.texts)
                lines, hits = squeeze_lines(text), search.prefilter.hits(text, self._retired, self._hits)
            if hits := self._worth_trying(hits, lines):
                yield from self._confirmed(hits, lines, rows or Rows(source, search.block, cut=False))
        self._retired |= self._hits.used_up | self._work.used_up
        wasted = self._prefilter.wasted
        if any(count > _WASTE and word not in self._common for word, count in wasted.items()):
            self._avoid(word for word, count in wasted.items() if count > _WASTE // 20)
        elif wasted.total() > _WASTE * 20 and not self._retired.isdisjoint(self._prefilter.probes):
            self._avoid(())  # leaves the retired probes' literals out

    def sample(self, text: str) -> None:
        """Learn from a little of the log which literals are too common in it."""
        counts = self._prefilter.counted(text[-_SAMPLE:])
        self._recurring = {word for word, count in counts.items() if count > 1}
        if common := [word for word, count in counts.items() if count >= _OFTEN]:
            self._avoid(common)

    def _avoid(self, literals: Iterable[bytes]) -> None:
        self._common.update(literals)
        live = [probe for key, probe in self._probes.items() if key not in self._retired]
        self._prefilter = Prefilter(map(self._thinned, live), self._common, self._recurring)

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
            spans = list(self._of_open_shapes(key, (span for span in spans if span[0] not in repeats), lines))
            if key in self._details:
                del spans[_MOST_DETAIL_TRIES:]
                self._spend(key, len(spans))
            if spans:
                worth[key] = spans
        return worth

    def _of_open_shapes(self, key: str, spans: Iterable[Span], lines: list[bytes]) -> Iterator[Span]:
        taken: Counter[bytes] = Counter()
        for span in spans:
            shape = _shape(lines[span[0]])
            if self._in_vain[key, shape] + taken[shape] < _MOST_OF_A_SHAPE:
                taken[shape] += 1
                yield span

    def _confirmed(
        self, hits: dict[str, list[Span]], lines: list[bytes], rows: Rows
    ) -> Iterator[tuple[str, Rows, Span]]:
        hits = {key: paid for key, spans in hits.items() if (paid := self._afforded(key, spans, rows))}
        scanner = rows.scanner(hits)
        for key, spans in hits.items():
            unmatched = {first for first, _ in spans}
            for match in scanner.find(self._probes[key]):
                first, last = scanner.report.lines[match.line], scanner.report.lines[match.last_line]
                covered = unmatched.intersection(range(first.number, last.number + len(last.breaks) + 1))
                unmatched -= covered
                self._work.spend(key, _MATCH_WORK)
                if covered and (key in self._details or key not in self._retired):
                    yield key, rows, (first.number, last.number + len(last.breaks))
                    self._spend(key, 1)
            self._in_vain.update((key, _shape(lines[row])) for row in unmatched)
        self._retired |= scanner.timed_out

    def _afforded(self, key: str, spans: list[Span], rows: Rows) -> list[Span]:
        reached = -1
        for count, span in enumerate(spans):
            if self._work.left(key) <= 0:
                return spans[:count]
            [(first, last)] = rows.around([span], REACH)
            self._work.spend(key, rows.size((max(first, reached + 1), last)) + _TRY_WORK)
            reached = last
        return spans

    def _spend(self, key: str, amount: int) -> None:
        self._spent[key] += amount
        if self._spent[key] >= (_MOST_DETAIL_TRIES if key in self._details else _MOST_WINDOWS):
            self._retired.add(key)


def _shape(line: bytes) -> bytes:
    return line[:10] + line[-8:]

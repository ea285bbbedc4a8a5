"""One pass over squeezed text that says which probes are worth running, and on which lines."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Set
from functools import cached_property
from itertools import accumulate

from ahocorasick_rs import BytesAhoCorasick, Implementation

from bot.matches.allowance import Allowance
from bot.signatures.model import Probe, Way
from bot.signatures.squeeze import squeeze, squeeze_lines

Span = tuple[int, int]  # the first and last line that a literal touches
Occurrences = list[tuple[int, int, int]]  # a literal's index, and its start and end in squeezed text
_USUAL_LINE = 400  # characters, generously
_APART = 800  # squeezed characters between the literals of one match, at most
_WORTH_AN_AUTOMATON = 3000  # squeezed characters; fewer are searched literal by literal before it would be built


class Prefilter:
    def __init__(
        self, probes: Iterable[Probe], common: Set[bytes] = frozenset(), recurring: Set[bytes] = frozenset()
    ) -> None:
        """Each way to match is found by its most telling choice of literals that holds none of the `common` ones.

        A choice that holds none of the `recurring` ones either is better still.
        """
        self.probes = {probe.source: probe for probe in probes if probe.ways}
        self.wasted: Counter[bytes] = Counter()  # hits that led to nothing
        users: defaultdict[bytes, list[tuple[str, Way]]] = defaultdict(list)
        avoided = common | recurring
        for source, probe in self.probes.items():
            for way in probe.ways:
                rarer = (_without(way, avoided) or _without(way, common)) if common else None
                for literal in rarer or way[0]:
                    users[literal].append((source, way))
        self._literals, self._users = list(users), list(users.values())
        self._searched = 0

    @cached_property
    def _automaton(self) -> BytesAhoCorasick:
        # The DFA would scan a quarter faster, but takes as long to build as 30 MB take to scan.
        return BytesAhoCorasick(self._literals, implementation=Implementation.ContiguousNFA)

    def search(self, flat: bytes) -> Occurrences:
        """The automaton's part of the work, during which other threads can run."""
        self._searched += len(flat)
        if self._searched < _WORTH_AN_AUTOMATON:
            return sorted(_one_by_one(self._literals, flat), key=lambda found: (found[2], found[1]))
        return self._automaton.find_matches_as_indexes(flat, overlapping=True)

    def counted(self, text: str) -> Counter[bytes]:
        return Counter(self._literals[index] for index, _, _ in self.search(squeeze(text)))

    def hits(self, text: str, skip: Collection[str] = (), allowed: Allowance | None = None) -> dict[str, list[Span]]:
        """Map the source of each probe that may match to the lines of `text` where it may."""
        flat = squeeze(text)
        return self.resolve(flat, self.search(flat), lambda: squeeze_lines(text), skip, allowed)

    def resolve(
        self,
        flat: bytes,
        occurrences: Occurrences,
        lines: Callable[[], list[bytes]],
        skip: Collection[str],
        allowed: Allowance | None = None,
    ) -> dict[str, list[Span]]:
        """`lines` gives `flat` line by line. Most text has no hit, so it is called only when needed."""
        places: defaultdict[int, list[Span]] = defaultdict(list)
        for index, start, end in occurrences:
            places[index].append((start, end - 1))
        found: defaultdict[str, set[Span]] = defaultdict(set)
        for index, offsets in places.items():
            used = 0
            for source, way in self._users[index]:
                if source in skip:
                    continue
                tried = offsets if allowed is None else offsets[: max(allowed.left(source), 0)]
                if allowed:
                    allowed.spend(source, len(tried))
                if complete := _complete(way, self._literals[index], flat, tried):
                    found[source].update(complete)
                    used = max(used, len(complete))
            self.wasted[self._literals[index]] += len(offsets) - used
        ends = list(accumulate(map(len, lines()))) if found else []
        return {
            source: sorted({(bisect_right(ends, start), bisect_right(ends, end)) for start, end in offsets})
            for source, offsets in found.items()
        }


def _one_by_one(literals: Sequence[bytes], flat: bytes) -> Iterator[tuple[int, int, int]]:
    for index, literal in enumerate(literals):
        start = flat.find(literal)
        while start >= 0:
            yield index, start, start + len(literal)
            start = flat.find(literal, start + 1)


def _without(way: Way, avoided: Set[bytes]) -> tuple[bytes, ...] | None:
    return next((choice for choice in way if avoided.isdisjoint(choice) and min(map(len, choice)) > 3), None)


def _complete(way: Way, found: bytes, flat: bytes, offsets: list[Span]) -> list[Span]:
    """The places of one literal that have the way's other literals nearby."""
    for choice in way:
        if offsets and found not in choice:
            present = [word for word in choice if word in flat] if len(offsets) > 50 else choice
            offsets = [
                (start, end)
                for start, end in (offsets if present else ())
                if any(map(flat[max(start - _APART, 0) : end + _APART].__contains__, present))
            ]
    return offsets


def widened(spans: Iterable[Span], reach: int, starts: Sequence[int]) -> list[Span]:
    """Grow sorted spans by `reach` lines each way, or fewer long ones, and merge those that touch.

    `starts` are the lines' offsets, and the end of the last.
    """
    merged: list[Span] = []
    lines, room = len(starts) - 1, reach * _USUAL_LINE
    for first, last in spans:
        first, last = min(first, lines - 1), min(last, lines - 1)
        first = max(first - reach, bisect_right(starts, starts[first] - room) - 1, 0)
        last = min(last + reach, bisect_right(starts, starts[last + 1] + room) - 1, lines - 1)
        if merged and first <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(last, merged[-1][1]))
        else:
            merged.append((first, last))
    return merged

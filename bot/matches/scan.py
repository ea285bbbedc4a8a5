"""Run probes on the lines that the pre-filter picked, within a time limit."""

import re
import time
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

import regex

from bot.compiled import compiled_regex
from bot.masking import secrets_in, unusable, without
from bot.matches.allowance import Allowance
from bot.matches.prefilter import Span, widened
from bot.report.model import Report
from bot.report.secrets import Secrets
from bot.signatures.dialect import TIME_LIMIT, with_optional_spaces
from bot.signatures.model import Probe

REACH = 6  # lines that a match may extend from its literal
_SHORTEST_ERROR = 20


class Match(NamedTuple):
    line: int  # an index into Report.lines
    last_line: int
    start: int  # offsets into Report.text
    end: int
    groups: Mapping[str, str]


class Scanner:
    def __init__(
        self, report: Report, hits: Mapping[str, list[Span]], capture: bool = True, errors: Collection[str] = ()
    ) -> None:
        """Without `capture`, matches have their places and no groups. `errors` are the signatures' own probes."""
        self._errors = errors
        self.report = report
        self.secrets = Secrets(report)
        self._capture = capture
        self.timed_out: set[str] = set()
        self._hits = hits
        self._characters = Allowance(each=2_000_000, total=6_000_000, last=3000)
        self._matches_left = Allowance(each=3000, total=20_000, last=10)
        self._found: dict[str, list[Match]] = {}

    def may_match(self, probe: Probe) -> bool:
        return probe.source in self._hits or not probe.ways

    def find(self, probe: Probe) -> list[Match]:
        """The probe's matches in order, template boilerplate left out."""
        if not self.may_match(probe):
            return []
        if probe.source not in self._found:
            found: dict[int, Match] = {}
            try:
                for match in islice(self._matches(probe), self._matches_left.left(probe.source)):
                    self._matches_left.spend(probe.source, 1)
                    if self.report.lines[match.line].kind != "boilerplate":
                        found.setdefault(match.end, match)
            except TimeoutError:
                self.timed_out.add(probe.source)
            self._found[probe.source] = sorted(found.values(), key=lambda match: match.start)
        return self._found[probe.source]

    def _matches(self, probe: Probe) -> Iterator[Match]:
        report = self.report
        if not report.lines:
            return
        spans = self._hits.get(probe.source, [(0, len(report.lines) - 1)])
        pattern = probe.regex
        # Processor time, as `regex` counts it, so that a busy machine gives the same answer.
        deadline = time.process_time() + TIME_LIMIT * (1 + len(report.text) / 100_000)
        matched_lines: set[int] = set()
        for start, end in self._stretches(probe, spans):
            for found in pattern.finditer(report.text, start, end, timeout=_left(deadline)):
                match = self._match(found, found.start(), found.end())
                matched_lines.update(range(match.line, match.last_line + 1))
                yield match
        for span in self._hits.get(probe.source, ()):
            if self._characters.left(probe.source) <= 0:
                return
            start, end = report.offsets(*span)
            for text in self._rewrapped(span) if span[0] not in matched_lines else ():
                self._characters.spend(probe.source, len(text))
                for found in pattern.finditer(text, timeout=_left(deadline)):
                    yield self._match(found, min(start + found.start(), end), min(start + found.end(), end))
            if report.lines[span[0]].source in report.pictures and span[0] not in matched_lines:
                yield from self._without_spaces(probe, start, end, deadline)

    def _without_spaces(self, probe: Probe, start: int, end: int, deadline: float) -> Iterator[Match]:
        """The reader of a picture loses spaces. An error is plain without them, and a fact's few words are not."""
        if probe.source in self._errors:
            loose = compiled_regex(with_optional_spaces(probe.source))
            for found in loose.finditer(self.report.text, start, end, timeout=_left(deadline)):
                if len(found[0]) >= _SHORTEST_ERROR:
                    yield self._match(found, found.start(), found.end())

    def _stretches(self, probe: Probe, spans: list[Span]) -> Iterator[tuple[int, int]]:
        """The text around the hits, as far as the probe's share of the work reaches."""
        report = self.report
        for span in widened(spans, REACH, report.starts):
            for start, end in report.parts(*span):
                if (left := self._characters.left(probe.source)) <= 0:
                    return
                if end - start > left:
                    last = report.line_at(start + left)
                    end = min(end, report.offsets(last, last)[1])
                self._characters.spend(probe.source, end - start)
                yield start, end

    def _rewrapped(self, span: Span) -> Iterator[str]:
        """Other readings of the line breaks that a literal meets: each may have stood mid-word or between words."""
        line = self.report.lines[span[0]]
        if span[0] < span[1]:
            yield self.report.between(*span).replace("\n", "")
        elif line.breaks:
            yield from (text for text in (" ".join(line.rows), "".join(line.rows)) if text != line.text)

    def _match(self, found: regex.Match[str], start: int, end: int) -> Match:
        groups = self._groups(found)
        start += len(found[0]) - len(found[0].lstrip())
        return Match(self.report.line_at(start), self.report.line_at(max(start, end - 1)), start, end, groups)

    def _groups(self, found: regex.Match[str]) -> dict[str, str]:
        """A capture is a cut: away from its line, a secret in it could no longer be recognised."""
        spans = {name: found.span(name) for name, value in found.groupdict().items() if value}
        if not (spans and self._capture):
            return {}
        if found.string is self.report.text:
            secrets = self.secrets.within(min(spans.values())[0], max(last for _, last in spans.values()))
        else:
            secrets = secrets_in(found.string)
        hidden = unusable(found.string, secrets, _words(found.re.pattern))
        return {name: " ".join(without(found.string, hidden, *span).split()) for name, span in spans.items()}


@cache
def _words(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+(?:-\w+)*", re.sub(r"\\.|\(\?P?<\w+>", " ", source).lower()))


def _left(deadline: float) -> float:
    left = deadline - time.process_time()
    if left <= 0:
        raise TimeoutError
    return left

"""What a report states about its machines, by the readers of signatures/facts/environment.yaml."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.document import TITLE
from bot.found import found
from bot.matches.context import Context
from bot.matches.scan import Match
from bot.signatures.database import readers
from bot.signatures.model import Reader
from bot.tables import table

if TYPE_CHECKING:
    from bot.setup.observed import Observed

_SYSTEMS = ("os", "distro", "distro_name")
_OBSERVED_RANK = 5
OUTPUT_RANK = 3  # and above: a tool's own output
_CLAUSE_END = re.compile(r"[.!?。;]\s|\b(?:but|while|whereas|however)\b", re.IGNORECASE)
_TELLING = ("torch", "python", "os")  # attempts that differ in one of these are different environments
_BY_THEIR_NAMES = ("torch", "python")  # any other version is the fact "version of NAME"


class Statement(NamedTuple):
    value: Any
    rank: int
    line: int
    near: bool
    event: bool
    works: bool = False  # said of a set-up that works


def version_fact(name: str) -> str:
    normal = re.sub(r"[-_.]+", "-", name).lower()
    normal = table("environment")["aliases"].get(normal, normal)
    return normal if normal in _BY_THEIR_NAMES else f"version of {normal}"


class Statements:
    def __init__(self, context: Context, observed: "Observed | None" = None) -> None:
        self.context = context
        self.observed = observed
        self._by_fact: dict[str, list[Statement]] = {}
        self._typed_by_fact: dict[str, list[Statement]] = {}

    def every(self, fact: str, line: int) -> list[object]:
        """Each value that the attempt of `line` states, however surely."""
        of_line = self.context.attempts.of_line
        return [each.value for each in self._all(fact) if of_line[each.line] == of_line[line]]

    def about(self, fact: str, line: int) -> Sequence[Statement]:
        """The best statements for the error on `line`: its own attempt's, or else those that the attempts share."""
        if self.observed and self.observed.states(fact):
            value = self.observed.facts.get(fact)
            values = value if isinstance(value, list) else [] if value is None else [value]
            return [Statement(each, _OBSERVED_RANK, line, near=False, event=False) for each in values]
        attempts = self.context.attempts
        mine = attempts.of_line[line]
        stated = [s for s in self._all(fact) if not (s.event and self._comes_after(s.line, line))]
        chosen = [s for s in stated if attempts.of_line[s.line] == mine]
        output = [s for s in chosen if s.rank >= OUTPUT_RANK]
        if output and (last := max(output, key=lambda s: s.line)).event and last.line < line:
            return [last]  # an install outdates what was printed before it
        if not chosen or mine not in attempts.alternatives:
            best = max((s.rank for s in chosen), default=-1)
            chosen = [s for s in stated if s.rank > best and self._is_shared(s, mine)] or chosen
        chosen = _best(chosen)
        if fact in _SYSTEMS and not agreed(chosen):
            # A text may well mention other systems. Its title names the one that it is about.
            return [s for s in chosen if self.context.report.lines[s.line].source == TITLE] or chosen
        return chosen

    def versioned(self) -> dict[str, str]:
        """The distributions whose versions are stated, each with the name of that fact."""
        return {fact.removeprefix("version of "): fact for fact in self._versions if fact != "python"}

    def is_event(self, fact: str, line: int) -> bool:
        return all(statement.event for statement in self.about(fact, line))

    def on_lines(self, fact: str, first: int, last: int) -> list[Statement]:
        return [statement for statement in self._all(fact) if first <= statement.line <= last]

    def belong_together(self, one: int, other: int) -> bool:
        """Whether what one attempt shows may bear on the other."""
        if one == other:
            return True
        attempts = self.context.attempts
        separate_tries = {one, other} & attempts.alternatives and {one, other} <= attempts.failed
        return not separate_tries and not self.differ(one, other)

    def differ(self, one: int, other: int) -> bool:
        """Whether two attempts plainly ran in different environments."""
        hosts = self.context.attempts.hosts
        if one in hosts and other in hosts and hosts[one] != hosts[other]:
            return True
        pairs = ((by_attempt.get(one), by_attempt.get(other)) for by_attempt in self._telling)
        return any(a and b and agreed([*a, *b]) is None and agreed(a) and agreed(b) for a, b in pairs)

    def _comes_after(self, event: int, error: int) -> bool:
        """Whether an install follows the error. Under a later heading, it is part of the steps that led there."""
        lines = self.context.report.lines
        if event <= error or lines[error].source == TITLE:
            return False
        return lines[event].source != lines[error].source or all(line.kind != "heading" for line in lines[error:event])

    def _is_shared(self, statement: Statement, mine: int) -> bool:
        attempts = self.context.attempts
        theirs = attempts.of_line[statement.line]
        if theirs in attempts.alternatives and (theirs in attempts.failed or statement.rank < OUTPUT_RANK):
            return False
        # A tool's output corrects the prose of a first post, so that difference alone does not part them.
        return theirs not in attempts.alternatives | attempts.failed or not self.differ(mine, theirs)

    @cached_property
    def _telling(self) -> list[dict[int, list[Statement]]]:
        by_fact = []
        for fact in _TELLING:
            by_attempt = defaultdict(list)
            for statement in self._all(fact):
                by_attempt[self.context.attempt(statement.line)].append(statement)
            by_fact.append({attempt: _best(stated) for attempt, stated in by_attempt.items()})
        return by_fact

    def _all(self, fact: str) -> list[Statement]:
        if fact not in self._by_fact:
            stated = self._stated(fact)
            pictures = self.context.report.pictures
            self._by_fact[fact] = [s for s in stated if self.believes(fact, s.value, s.line)] if pictures else stated
        return self._by_fact[fact]

    def _stated(self, fact: str) -> list[Statement]:
        stated = [s for reader in _readers_of(fact) for _, s in self._read(reader, fact)]
        if fact in _BY_THEIR_NAMES or fact.startswith("version of "):
            stated += self._versions.get(fact, [])
        return _of_the_failing(stated)

    def believes(self, fact: str, value: Any, line: int) -> bool:
        """What a picture states must be credible, and yields to all text."""
        report = self.context.report
        if not self.is_pictured(line):
            return True
        from bot.setup.pictured import is_credible

        if not is_credible(fact, value, report.pictures[report.lines[line].source]):
            return False
        if fact == "python_digits" and self._typed("python"):
            return False
        pictured = Statement(value, 0, line, near=False, event=False)
        typed = self._typed(fact)
        return not typed or any(agreed([pictured, other]) is not None for other in typed)

    @property
    def lost_a_fact(self) -> bool:
        """Whether a picture states a fact of the machine, Python or torch that was looked for and not believed."""
        unknown = {fact for fact, believed in self._by_fact.items() if not (believed or fact.startswith("version of"))}
        if self._all("python") or self._all("python_digits"):
            unknown -= {"python", "python_digits"}
        return not self.observed and any(map(self._stated, unknown))

    def is_pictured(self, line: int) -> bool:
        report = self.context.report
        return bool(report.pictures) and report.lines[line].source in report.pictures

    def _typed(self, fact: str) -> list[Statement]:
        if fact not in self._typed_by_fact:
            self._typed_by_fact[fact] = [s for s in self._stated(fact) if not (self.is_pictured(s.line) or s.near)]
        return self._typed_by_fact[fact]

    @cached_property
    def _versions(self) -> dict[str, list[Statement]]:
        versions = defaultdict(list)
        for reader in _readers_of("version"):
            for name, statement in self._read(reader, "version"):
                versions[version_fact(name)].append(statement)
        return versions

    def _clause(self, match: Match) -> str:
        """The part of a sentence of prose that holds this match."""
        report = self.context.report
        if report.lines[match.line].kind == "log":
            return ""
        start, end = report.offsets(match.line, match.last_line)
        before = _CLAUSE_END.split(report.text[start : match.start])[-1]
        after = _CLAUSE_END.split(report.text[match.end : end])[0]
        return before + report.text[match.start : match.end] + after

    def _read(self, reader: Reader, fact: str) -> Iterator[tuple[str, Statement]]:
        for match in self.context.scanner.find(reader.probe):
            value = reader.sets[fact] if fact in reader.sets else found(match.groups.get(fact))
            clause = self._clause(match) if value is not None and reader.rank < OUTPUT_RANK else ""
            if value is not None and not (clause and self.context.has("another_set_up", clause)):
                works = bool(clause) and self.context.has("works", clause)
                statement = Statement(value, reader.rank, match.line, reader.near, reader.event, works)
                yield match.groups.get("name", ""), statement


def agreed(statements: Sequence[Statement]) -> Any:
    """The one value that all give, at its most precise (2.1 and 2.1.0+cpu agree), or None."""
    values = {s.value for s in statements}
    if len(values) < 2 or not all(type(value) is str for value in values):
        return values.pop() if len(values) == 1 else None
    longest: str = max(sorted(values), key=len)
    return longest if all(longest.startswith((v + ".", v + "+", v + "a")) for v in values - {longest}) else None


def _of_the_failing(statements: Sequence[Statement]) -> list[Statement]:
    """Without what is said to work. A command that asks for such a version is the one that worked."""
    working = [s for s in statements if s.works]
    return [
        s
        for s in statements
        if not s.works and not (s.event and s.rank < OUTPUT_RANK and any(agreed([s, other]) for other in working))
    ]


def _best(statements: Sequence[Statement]) -> list[Statement]:
    top = max((statement.rank for statement in statements), default=0)
    return [statement for statement in statements if statement.rank == top]


@cache
def _readers_of(fact: str) -> list[Reader]:
    return [reader for reader in readers() if fact in reader.facts]

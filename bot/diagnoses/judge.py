"""Decide, match by match, whether it is the failure that the report is about."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bot.diagnoses.clauses import clauses
from bot.diagnoses.scope import MatchScope
from bot.document import TITLE
from bot.matches.allowance import Allowance
from bot.matches.context import Context
from bot.matches.scan import Match
from bot.signatures.expressions import ExpressionError, holds
from bot.signatures.model import Pattern, Signature, occurs

_LAST_WORDS = 8  # lines of output after a warning that still leave it as the outcome
_SHORT_POST = 600  # characters of prose
_RECOGNISABLE = 40  # characters of an error
_NOT_NEEDED = "it needs proof from the package index, and another match says as much"
UNPROVEN = "the package index did not prove it"


@dataclass(eq=False)
class Candidate:
    signature: Signature
    pattern: Pattern
    match: Match
    scope: MatchScope
    in_title: bool = False
    is_warning: bool = False
    incidental: bool = False  # dropped unless it explains another match
    dropped: str | None = None  # why
    folded_under: "Candidate | None" = None
    folded_because: str = ""
    folded: list["Candidate"] = field(default_factory=list)
    is_behind: bool = False
    """It would show only once an earlier failure of the same import is mended."""
    retold_in: Match | None = None
    """The reporter's own sentence, where `match` is in a message that was restated from it."""

    @property
    def cause(self) -> str:
        return self.signature.cause

    def overlaps(self, other: "Candidate") -> bool:
        return self.match.start < other.match.end and other.match.start < self.match.end


@lru_cache(64)  # a flooded line holds hundreds of matches
def _wording(line: str) -> str:
    return "".join(filter(str.isalpha, line))


def _says_less(spoken: Candidate, waiting: Candidate) -> bool:
    lines = range(spoken.match.line, spoken.match.last_line + 1)
    return waiting.match.last_line in lines and spoken.cause in waiting.pattern.explains


class Judge:
    def __init__(self, context: Context, scope_for: Callable[[Match], MatchScope]) -> None:
        self._context = context
        self._report = context.report
        self._scope_for = scope_for
        self._candidates: list[Candidate] = []
        self._judged = Allowance(each=120, total=300, last=1)  # different matches of a pattern

    def candidates(self, signatures: Iterable[Signature]) -> list[Candidate]:
        self._candidates = list(self._matches(signatures))
        for candidate in self._candidates:
            candidate.dropped = _NOT_NEEDED if candidate.pattern.needs_proof else self._unmet_condition(candidate)
        for candidate in self._candidates:
            candidate.dropped = candidate.dropped or self._beside_the_point(candidate)
        return self._candidates

    def awaiting_proof(self, spoken: Sequence[Candidate]) -> Iterator[Candidate]:
        """Matches that only the index can confirm, where nothing is said or only a vaguer cause of the same line."""
        if not all(each.pattern.consequence or each.pattern.fallback for each in spoken):
            return
        waiting = [each for each in self._candidates if each.pattern.needs_proof]
        for candidate in sorted(waiting, key=lambda each: (-each.pattern.priority, -each.match.line)):
            if not spoken or any(_says_less(each, candidate) for each in spoken):
                candidate.dropped = self._unmet_condition(candidate) or self._beside_the_point(candidate) or UNPROVEN
                if candidate.dropped == UNPROVEN:
                    yield candidate

    def _matches(self, signatures: Iterable[Signature]) -> Iterator[Candidate]:
        scanner = self._context.scanner
        patterns = [(s, pattern) for s in signatures for pattern in s.patterns if scanner.may_match(pattern.probe)]
        found = [scanner.find(pattern.probe) for _, pattern in patterns]
        judged: dict[int, list[Match]] = {}
        # The rarest first, so that the patterns which meet every exception cannot use up the others' share.
        for place in sorted(range(len(found)), key=lambda place: len(found[place])):
            judged[place] = self._distinct(found[place], self._judged.left(str(place)))
            self._judged.spend(str(place), len(judged[place]))
        for place, (signature, pattern) in enumerate(patterns):
            for match in judged[place]:
                yield Candidate(
                    signature, pattern, match, self._scope_for(match).bind(signature, pattern, found[place])
                )

    def _distinct(self, matches: list[Match], most: int) -> list[Match]:
        """The first and the last of each repeated line, since a retry may end differently."""
        first: dict[object, Match] = {}
        last: dict[object, Match] = {}
        for match in matches:
            line = self._report.lines[match.line]
            wording = _wording(line.text)
            key = (wording, line.source, line.level, self._context.attempt(match.line), *match.groups.values())
            first.setdefault(key, match)
            last[key] = match
        distinct = sorted({m.start: m for m in (*first.values(), *last.values())}.values(), key=lambda m: m.start)
        del distinct[most - most // 6 : max(len(distinct) - most // 6, 0)]
        return distinct

    def _unmet_condition(self, candidate: Candidate) -> str | None:
        pattern, match = candidate.pattern, candidate.match
        start, end = self._report.offsets(match.line, match.last_line)
        around = self._report.text[max(start, match.start - 300) : min(end, match.end + 300)]
        if self._context.has("source_code", self._report.text[max(start, match.start - 300) : match.start]):
            return "it is source code that a traceback shows, not a message"
        if pattern.unless and occurs(pattern.unless, around):
            return "its `unless` matches the line"
        try:
            for clause in clauses(pattern.when):
                if not holds(clause, candidate.scope):
                    return f"its condition is false: {' '.join(clause.split())}"
        except ExpressionError as error:
            candidate.scope.report_fault(error)
            return f"its condition has a mistake: {error}"
        return None

    def _beside_the_point(self, candidate: Candidate) -> str | None:
        context, pattern, match = self._context, candidate.pattern, candidate.match
        text = self._report.text[match.start : match.end]
        is_title = self._report.lines[match.line].source == TITLE
        candidate.in_title = is_title or context.title_quotes(text, match.groups.values())
        candidate.is_warning = not is_title and (pattern.warning or context.is_warning(match))
        if context.is_request:
            return "the issue is a request, a proposal or a note, not a failure report"
        if context.marked("other_installer") and not context.marked("python_at_work"):
            return "the report is about another language's program"
        if pattern.counts == "install" and not candidate.scope.installing:
            return "it counts only inside an install or a build"
        if context.recovered(match.line) and candidate.scope.installing:
            return "the install went on to succeed"
        if (candidate.is_warning or is_title) and (warnings := self._only_warnings(candidate)):
            if context.marked("carries_on"):
                return "it is a warning, and the reporter says that the program carries on"
            if self._something_else_fails_after(warnings[-1]):
                candidate.incidental = True
                return "it is a warning, and an unrelated error follows it"
        if (candidate.is_warning or pattern.counts == "subject") and not self._is_the_subject(candidate):
            candidate.incidental = True
            return ("it is a warning, and " if candidate.is_warning else "") + "the report is about something else"
        return None

    def _is_the_subject(self, candidate: Candidate) -> bool:
        context, line = self._context, candidate.match.line
        if candidate.in_title:
            return True
        rivals = (self._report.lines[rival] for rival in self._rivals)
        # A title may be the vaguer half of this very line.
        is_its_own = not candidate.is_warning and context.title_quotes(self._report.lines[line].text)
        if any(context.title_quotes(rival.text) for rival in rivals if not (is_its_own and rival.source == TITLE)):
            return False
        about_installing = context.titled("install_topic")
        overrides_the_topic = context.titled("install_title") if candidate.is_warning else about_installing
        if context.titled("other_topic") and not overrides_the_topic:
            return False
        if not candidate.is_warning:
            later = (rival for rival in self._rivals if rival > candidate.match.last_line)
            later = (rival for rival in later if not self._repeats(rival, candidate))
            later = (rival for rival in later if not self._is_its_sequel(rival, candidate))
            return about_installing or not any(context.attempt(rival) == context.attempt(line) for rival in later)
        # A build that fails without saying why has often warned of the reason first.
        if candidate.scope.installing and context.marked("install_failed") and not context.marked("build_error"):
            return True
        if self._rivals or any(self._outweighs(other, candidate) for other in self._candidates):
            return False
        return about_installing or self._is_all_that_is_shown(candidate)

    def _repeats(self, rival: int, candidate: Candidate) -> bool:
        """A test runner's summary states the error again, and may cut it short."""
        error = self._report.text[candidate.match.start : candidate.match.end]
        return len(error) > _RECOGNISABLE and error[:_RECOGNISABLE] in self._report.lines[rival].text

    def _is_its_sequel(self, rival: int, candidate: Candidate) -> bool:
        """A package that logged an error and went on then fails itself."""
        first = candidate.scope.traceback if candidate.pattern.needs_proof else None
        then = first and next((each for each in self._context.tracebacks if each.raised_at == rival), None)
        return bool(first and then and first.failed and first.failed == then.failed)

    def _is_all_that_is_shown(self, warning: Candidate) -> bool:
        """A short post that ends in the warning, under a title that does not point elsewhere."""
        context = self._context
        if context.prose_length > _SHORT_POST or context.output_after(warning.match.last_line) > _LAST_WORDS:
            return False
        title, culprit = self._report.title.lower(), warning.scope.culprit
        return not title or self._context.titled("failure_topic") or bool(culprit and culprit.lower() in title)

    def _only_warnings(self, candidate: Candidate) -> list[Candidate]:
        """The body's matches of this cause, if it shows the cause in no other way than as a warning."""
        lines = self._report.lines
        same = [c for c in self._candidates if c.cause == candidate.cause and lines[c.match.line].source != TITLE]
        same = [c for c in same if not c.pattern.fallback and not c.pattern.needs_proof]
        return same if all(c.pattern.warning or self._context.is_warning(c.match) for c in same) else []

    def _something_else_fails_after(self, warning: Candidate) -> bool:
        """Reporters put the first alarming line in the title, even when the crash below has nothing to do with it."""
        if warning.scope.installing:
            return False
        later = [self._report.lines[rival].text for rival in self._rivals if rival > warning.match.line]
        has = self._context.has
        return bool(later) and not any(has("set_up_error", text) and not has("exhaustion", text) for text in later)

    def _outweighs(self, other: Candidate, warning: Candidate) -> bool:
        """An error that some signature knows is likelier to be the subject than a warning is."""
        if other.dropped or other.cause == warning.cause or other.pattern.consequence or other.pattern.warning:
            return False
        return other.pattern.confidence != "low" and not self._context.is_warning(other.match)

    @cached_property
    def _rivals(self) -> list[int]:
        explained = (range(c.match.line, c.match.last_line + 1) for c in self._candidates if not c.dropped)
        return self._context.rivals(line for lines in explained for line in lines)

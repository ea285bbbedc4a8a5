"""Fold consequences under their causes, and put the causes in order."""

from collections.abc import Sequence
from functools import cached_property

from bot.diagnoses.judge import Candidate
from bot.document import COMMENT, TITLE
from bot.setup.statements import Statements
from bot.signatures.model import CONFIDENCES

MOST_DIAGNOSES = 3


def rank(candidates: Sequence[Candidate], statements: Statements) -> list[Candidate]:
    """Return one candidate for each independent failure, the best first. The others record where they went."""
    return _Ranking(statements).of(candidates)


class _Ranking:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._context = statements.context

    @cached_property
    def _comments(self) -> list[str]:
        return list(
            dict.fromkeys(line.source for line in self._context.report.lines if line.source.startswith(COMMENT))
        )

    def of(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        standing = [candidate for candidate in candidates if not candidate.dropped]
        for candidate in candidates:
            pairs = (pair for other in standing for pair in ((candidate, other), (other, candidate)))
            if candidate.incidental and any(self._names_as_consequence(*pair) for pair in pairs):
                candidate.dropped = None
        self._drop_needless_fallbacks([candidate for candidate in candidates if not candidate.dropped])
        standing = sorted((candidate for candidate in candidates if not candidate.dropped), key=self._merit)
        relations = (
            (self._names_as_consequence, "that signature explains this one"),
            (self._same_failure, "the same failure, which that match describes better or earlier"),
            (self._precedes, "this pattern is a consequence, and that is a cause beside it"),
        )
        for relation, because in relations:
            for cause in standing:
                for other in standing:
                    if not other.folded_under and _root(cause) is not other and relation(cause, other):
                        other.folded_under, other.folded_because = cause, because
        for candidate in standing:
            if candidate.folded_under:
                _root(candidate).folded.append(candidate)
        roots = [candidate for candidate in standing if not candidate.folded_under]
        for root in roots:
            root.in_title = root.in_title or any(other.in_title for other in root.folded)
        return self._independent(sorted(roots, key=lambda root: self._merit(root, by_title=True)))

    def _drop_needless_fallbacks(self, standing: Sequence[Candidate]) -> None:
        """A failure's shape says less than its words do, and less than a shape of higher priority."""
        sure = [other for other in standing if other.pattern.confidence != "low"]
        for candidate in (candidate for candidate in standing if candidate.pattern.fallback):
            for other in sure:
                says_more = not other.pattern.fallback or other.pattern.priority > candidate.pattern.priority
                is_current = other.match.line == candidate.match.line or self._recency(other) >= self._recency(
                    candidate
                )
                if says_more and is_current and self._together(candidate, other):
                    candidate.dropped = f"it is a fallback, and `{other.cause}` explains this attempt"
                    break

    def _merit(self, candidate: Candidate, by_title: bool = False) -> tuple[int, ...]:
        pattern = candidate.pattern
        return (
            pattern.confidence == "low",
            -self._recency(candidate),
            by_title and not candidate.in_title,
            pattern.consequence or pattern.fallback,
            -CONFIDENCES.index(pattern.confidence),
            candidate.is_warning,
            -pattern.priority,
            self._is_title(candidate),  # the body has the whole line and its surroundings
            candidate.match.start,
        )

    def _recency(self, candidate: Candidate) -> int:
        """A later comment's error is what fails now. A consequence or a warning there says nothing new."""
        source = self._context.report.lines[candidate.match.line].source
        if candidate.pattern.consequence or candidate.is_warning or source not in self._comments:
            return 0
        return self._comments.index(source) + 1

    def _names_as_consequence(self, cause: Candidate, other: Candidate) -> bool:
        return other.cause in cause.pattern.explains and _sure(cause, other) and self._together(cause, other)

    def _same_failure(self, better: Candidate, other: Candidate) -> bool:
        if self._merit(better) > self._merit(other) or better is other:
            return False
        if better.cause == other.cause:
            return True
        # A title repeats a line of the body without what settled its meaning there.
        repeats = self._is_title(other) and better.in_title and not self._is_title(better)
        return better.overlaps(other) or repeats

    def _precedes(self, cause: Candidate, other: Candidate) -> bool:
        """A line that ends many different failures yields to any cause beside it."""
        if not other.pattern.consequence or cause.pattern.consequence or cause.is_warning:
            return False
        alike = self._is_title(other) or cause.scope.installing == other.scope.installing
        return alike and _sure(cause, other) and self._together(cause, other)

    def _independent(self, roots: list[Candidate]) -> list[Candidate]:
        for root in roots:
            if any(self._context.moved_on(root.match.line, later.match.line) for later in roots if _sure(later, root)):
                root.dropped = "the reporter says that it is cured, and shows a later failure"
        roots = [root for root in roots if not root.dropped]
        chosen = roots[:1]
        for root in roots[1:]:
            apart = not self._is_title(root) and all(self._attempt(root) != self._attempt(other) for other in chosen)
            if len(chosen) == MOST_DIAGNOSES:
                root.dropped = f"a comment names at most {MOST_DIAGNOSES} causes"
            elif apart or (root.pattern.confidence == "high" and not root.is_warning):
                chosen.append(root)
            else:
                root.dropped = f"`{chosen[0].cause}` ranks higher, and this is not sure enough to be a second failure"
        return chosen

    def _together(self, one: Candidate, other: Candidate) -> bool:
        return self._is_title(other) or self._statements.belong_together(self._attempt(one), self._attempt(other))

    def _attempt(self, candidate: Candidate) -> int:
        return self._context.attempt(candidate.match.line)

    def _is_title(self, candidate: Candidate) -> bool:
        return self._context.report.lines[candidate.match.line].source == TITLE


def _sure(cause: Candidate, other: Candidate) -> bool:
    """A guess must not silence what could be said without it."""
    return cause.pattern.confidence != "low" or other.pattern.confidence == "low"


def _root(candidate: Candidate) -> Candidate:
    while candidate.folded_under:
        candidate = candidate.folded_under
    return candidate

"""What the bot would have done on one past issue."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.backtest.gaps import unexplained_error
from bot.backtest.issues import MarkedComment, PastIssue, Reference
from bot.diagnoses.scope import MatchScope
from bot.found import bare
from bot.github.eligibility import admit
from bot.github.event import Ignored, Trigger
from bot.github.thread import Author, Thread
from bot.pipeline import Classifier, issue_documents
from bot.reply.analysis import Analysis
from bot.reply.escape import one_line
from bot.result import Result

Verdict = Literal["diagnose", "ask", "silent", "skip"]
Version = tuple[str, str]  # a package and its version
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")


@dataclass(frozen=True)
class Replay:
    """`result` is set when there is a comment, even if the thread rules (`skipped`) would have held it back."""

    issue: Reference
    result: Result | None = None
    skipped: str | None = None
    versions: tuple[tuple[Version, ...], ...] = ()  # for each diagnosis
    gap: str | None = None
    crash: str | None = None
    links_logs: bool = False
    role_known: bool = False
    comments: tuple[MarkedComment, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return "skip" if self.skipped else self.result.action if self.result else "silent"

    @property
    def causes(self) -> tuple[str, ...]:
        diagnoses = self.result.diagnoses if self.result and self.result.action == "diagnose" else ()
        return tuple(dict.fromkeys(diagnosis.cause for diagnosis in diagnoses))


def replay(issue: PastIssue, classifier: Classifier) -> Replay:
    # The thread as it began: open, unlocked and unanswered.
    thread = Thread(0, reporter=issue.reporter, labels=issue.labels)
    welcome = admit(thread, Trigger(0), classifier.settings, _is_maintainer)
    outcome = Replay(
        replace(issue.reference, title=one_line(issue.reference.title)[:300]),
        skipped=welcome.reason.rsplit(" (", 1)[0] if isinstance(welcome, Ignored) else None,
        links_logs=_links_logs(issue.body),
        role_known=bool(issue.reporter.association),
        comments=issue.comments,
    )
    try:
        analysis = classifier.analyse([*issue_documents(issue.reference.title, issue.body), *issue.follow_ups])
        if analysis.result.comment:
            return replace(outcome, result=analysis.result, versions=_versions_by_diagnosis(analysis))
        if outcome.skipped or _is_explained(analysis, classifier):
            return outcome
        return replace(outcome, gap=unexplained_error(analysis.context))
    except Exception as error:  # as in a live run, one stranger's text must not stop the rest
        crash = one_line(f"{type(error).__name__}: {error}")[:200]
        return replace(outcome, skipped="the report could not be analysed", crash=crash)


def _links_logs(body: str) -> bool:
    if "/files/" not in body and "gist." not in body:
        return False
    from bot.github.attachments import find_links  # brings in an HTTP library
    from bot.github.download import Hosts

    return bool(find_links(body, Hosts()))


def _is_maintainer(author: Author) -> bool:
    return author.association in _MAINTAINERS


def _is_explained(analysis: Analysis, classifier: Classifier) -> bool:
    """Whether a signature knows the failure, and only the settings keep the bot quiet."""
    if any(guess.confidence != "low" for guess in analysis.result.diagnoses):
        return True
    return any(candidate.cause in classifier.settings.disable for candidate in analysis.candidates)


def _versions_by_diagnosis(analysis: Analysis) -> tuple[tuple[Version, ...], ...]:
    scopes = {c.cause: c.scope for c in reversed(analysis.candidates) if not c.dropped and not c.folded_under}
    causes = dict.fromkeys(section.diagnosis.cause for section in analysis.sections)
    return tuple(_versions(scopes[cause]) if cause in scopes else () for cause in causes)


def _versions(scope: MatchScope) -> tuple[Version, ...]:
    """Of the package that failed, of the repository's own, and of torch."""
    stated = {scope.package.name if scope.package else scope.culprit: scope.package_version}
    if scope.project:
        stated[scope.project.name] = next(filter(None, map(scope.env.version, scope.project.distributions)), None)
    stated["torch"] = scope.env.torch
    return tuple(
        (one_line(name), bare(version).partition("+")[0]) for name, version in stated.items() if name and version
    )

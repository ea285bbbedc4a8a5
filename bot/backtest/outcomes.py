"""What the bot would have done on one past issue."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.backtest.endings import Ending, excerpt
from bot.backtest.issues import MAINTAINERS, MarkedComment, PastIssue, Reference
from bot.diagnoses.fingerprints import Failure
from bot.diagnoses.repeats import Occurrence, Repeats, State
from bot.diagnoses.scope import MatchScope
from bot.found import bare
from bot.github.eligibility import admit
from bot.github.event import Ignored, Trigger
from bot.github.thread import Author, Thread
from bot.pipeline import Classifier, issue_documents
from bot.reply.analysis import Analysis
from bot.reply.escape import one_line
from bot.result import Result

Verdict = Literal["diagnose", "ask", "link", "silent", "skip"]
Version = tuple[str, str]  # a package and its version


@dataclass(frozen=True)
class Replay:
    """`result` is set when there is a comment, even if the thread rules (`skipped`) would have held it back."""

    issue: Reference
    result: Result | None = None
    skipped: str | None = None
    versions: tuple[tuple[Version, ...], ...] = ()  # for each diagnosis
    failure: Failure | None = None
    crash: str | None = None
    links_logs: bool = False
    role_known: bool = False
    comments: tuple[MarkedComment, ...] = ()
    reporter: Author | None = None
    text: str = ""  # of the opening post, where it shows a failure
    state: State | None = None
    locked: bool = False
    ending: Ending | None = None
    background: bool = False
    repeats: Repeats | None = None
    linked: tuple[Reference, ...] = ()

    @property
    def verdict(self) -> Verdict:
        if self.skipped or self.result is None:
            return "skip" if self.skipped else "silent"
        return "link" if self.result.action == "silent" else self.result.action

    @property
    def occurrence(self) -> Occurrence | None:
        login = self.reporter.login if self.reporter and not self.reporter.is_bot else ""
        number = self.issue.number
        return None if number is None else Occurrence(number, self.state, login or None, self.issue.opened)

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
        reporter=issue.reporter,
        state=issue.state,
        locked=issue.locked,
        ending=issue.ending,
        background=issue.background,
    )
    if issue.background:
        classifier = classifier.offline()
    try:
        analysis = classifier.analyse([*issue_documents(issue.reference.title, issue.body), *issue.follow_ups])
        failure = analysis.failure
        if failure is None:
            return outcome
        quoted = failure.evidence
        text = excerpt(issue.body, quoted.line if quoted and quoted.source == "body" else None)
        result = analysis.result if analysis.result.comment else None
        return replace(outcome, result=result, versions=_versions_by_diagnosis(analysis), failure=failure, text=text)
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
    return author.association in MAINTAINERS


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

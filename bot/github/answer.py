"""One run on one issue: read the thread, classify it, and make the changes that follow."""

import os
import traceback
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Protocol, assert_never

from bot.diagnoses.fingerprints import Failure
from bot.document import Document
from bot.errors import GitHubRefusalError, UserError
from bot.github.api import Api, ApiError
from bot.github.attachments import Caps
from bot.github.changes import (
    AddLabels,
    Change,
    EditComment,
    Occasion,
    PostComment,
    React,
    RemoveLabel,
    ThreadChanges,
    redactions,
    thread_changes,
)
from bot.github.client import IssueClient, OutOfReachError
from bot.github.download import Hosts
from bot.github.earlier import LookUps, Recognise
from bot.github.eligibility import admit
from bot.github.event import Ignored, Trigger
from bot.github.grounds import gather_with_grounds, linked_logs
from bot.github.labels import managed_labels
from bot.github.outputs import RunRecord, describe
from bot.github.pictures import ReadPicture, picture_links, picture_reader, quoted_pictures, with_pictures
from bot.github.present import PresentReport
from bot.github.quotes import reporter_documents
from bot.github.remote_settings import fetch_settings, fetch_signatures
from bot.github.repeats import Repeated, add_repeats, as_posted
from bot.github.thread import Thread
from bot.marker import parse_marker
from bot.result import Result
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.releases.catalogue import OpenIndex


class Analysed(Protocol):
    @property
    def result(self) -> Result: ...
    @property
    def index_failed(self) -> bool: ...
    @property
    def faults(self) -> Sequence[str]: ...
    @property
    def failure(self) -> Failure | None: ...
    @property
    def may_be_about_installing(self) -> bool: ...


class UnreachableIssueError(GitHubRefusalError):
    def __init__(self, issue: str, reason: str) -> None:
        super().__init__(f"{issue}: {reason}", "check the repository and the issue's number")
        self.reason = reason


@dataclass(frozen=True)
class Knowledge:
    """A classifier, and every family that it can name. `recognise` never consults the package index."""

    analyse: Callable[[Iterable[Document], Sequence[tuple[str, str]]], Analysed]
    families: Collection[str]
    recognise: Recognise


def load_knowledge(settings: Settings, index: "OpenIndex | None" = None, probe: str | None = None) -> Knowledge:
    from bot.pipeline import Classifier  # a skipped thread needs no signatures

    try:
        classifier = Classifier(settings, index, probe)
    except UserError as error:
        # Name the repository's files as the repository does, not by their temporary copies.
        message = str(error).replace(f"{settings.root}{os.sep}", "") if settings.signatures else str(error)
        raise UserError(message, error.help) from None
    families = {signature.family for signature in classifier.database.signatures.values()}
    return Knowledge(classifier.analyse, families, lambda documents: classifier.offline().analyse(documents).failure)


@dataclass(frozen=True)
class Triage:
    api: Api
    repository: str
    hosts: Hosts
    dry_run: bool = False
    load: Callable[[Settings], Knowledge] = load_knowledge
    read_picture: ReadPicture = field(default_factory=picture_reader)
    _created_labels: set[str] = field(default_factory=set, init=False)

    def answer(self, trigger: Trigger) -> RunRecord:
        client = IssueClient(self.api, self.repository, trigger.number, self._created_labels)
        try:
            outcome = self._decide(client, trigger)
        except OutOfReachError as reason:
            if trigger.manual:  # someone typed this number and is waiting for an answer
                raise UnreachableIssueError(f"{self.repository}#{trigger.number}", str(reason)) from None
            return RunRecord(trigger.number, skipped=str(reason))
        return outcome if outcome.dry_run else _apply(outcome, client)

    @cached_property
    def _settings(self) -> Settings:
        return fetch_settings(self.api, self.repository)

    @cached_property
    def _knowledge(self) -> Knowledge:
        with TemporaryDirectory() as root:
            return self.load(fetch_signatures(self.api, self.repository, self._settings, Path(root)))

    def _decide(self, client: IssueClient, trigger: Trigger) -> RunRecord:
        settings = self._settings
        thread = client.read_thread()
        welcome = admit(thread, trigger, settings, client.is_maintainer)
        record = RunRecord(thread.number, dry_run=self.dry_run or settings.mode == "dry-run")
        typed = reporter_documents(thread)
        pictures = picture_links(typed, self.hosts)
        quoted = quoted_pictures(pictures, thread)
        report = PresentReport(typed, [*linked_logs(typed, self.hosts), *quoted], before=trigger.before)
        # Where the bot stays out, it reads on only if its comments may repeat something that is gone.
        if isinstance(welcome, Ignored) and (trigger.needs_maintainer or not _may_be_stale(thread, report)):
            return replace(record, skipped=welcome.reason)
        knowledge = self._knowledge
        try:
            logs = gather_with_grounds(typed, thread, self.hosts, Caps())
            analysis = knowledge.analyse(logs.documents, logs.unread)
            unseen: tuple[str, ...] = ()
            if pictures and analysis.result.action != "diagnose":
                if isinstance(welcome, Ignored) or not settings.images:
                    logs = replace(logs, logs_missing=logs.logs_missing or bool(quoted))
                elif quoted or welcome.summoned or analysis.may_be_about_installing:
                    logs, unseen = with_pictures(logs, pictures, quoted, self.hosts, self.read_picture)
                    seen = knowledge.analyse(logs.documents, logs.unread)
                    # A picture can give a diagnosis. Short of that, the text alone decides whether to ask.
                    if seen.result.action == "diagnose":
                        analysis = seen
            failure = analysis.failure if settings.repeats else None
        except UserError:
            raise
        except Exception:  # a stranger's text must not be able to fail the repository's job
            plan = ThreadChanges(tuple(redactions(thread.comments, report)))
            return replace(record, skipped="the report could not be analysed", plan=plan, crash=traceback.format_exc())
        result, notes = Repeated(analysis.result)
        if failure and not isinstance(welcome, Ignored):
            look_ups = LookUps(self.api, self.repository, knowledge.recognise)
            result, notes = add_repeats(result, failure, thread, settings, look_ups, self.repository)
        notes = (*(f"A signature has a mistake: {fault}." for fault in analysis.faults), *notes)
        report = replace(report, logs=logs, reply=result.comment or "")
        welcome = welcome if isinstance(welcome, Ignored) else _unapproved(result, trigger) or welcome
        if isinstance(welcome, Ignored):
            plan = ThreadChanges(tuple(redactions(thread.comments, report)), notes)
            return replace(record, skipped=welcome.reason, plan=plan)
        occasion = Occasion(welcome.summoned, trigger.first_look, analysis.index_failed)
        managed = managed_labels(settings, knowledge.families)
        plan = thread_changes(as_posted(result), thread, report, settings, managed, occasion)
        notes = (*unseen, *notes, *plan.notes)
        return replace(record, result=result, plan=replace(plan, notes=notes), unread=logs.unread)


def _unapproved(result: Result, trigger: Trigger) -> Ignored | None:
    marker = parse_marker(result.comment)
    subjects = marker.subjects if marker else ()
    if trigger.approved in (None, frozenset(subjects)):
        return None
    now = f"the reply would now be `{'+'.join(subjects)}`" if subjects else "the bot now has nothing to say"
    return Ignored(f"{now}, and `{'+'.join(sorted(trigger.approved or ()))}` was approved")


def _may_be_stale(thread: Thread, typed_only: PresentReport) -> bool:
    spoke = any(comment.marker for comment in thread.comments)
    return spoke and bool(typed_only.links or redactions(thread.comments, typed_only))


def _apply(record: RunRecord, client: IssueClient) -> RunRecord:
    changes, notes = list(record.plan.changes), list(record.plan.notes)
    applied, stopped = 0, None
    for change in record.plan.changes:
        try:
            _make(change, client)
            applied += 1
        except OutOfReachError as reason:
            stopped = str(reason)
            break
        except ApiError as error:
            if not _may_be_refused(change):
                raise
            changes.remove(change)
            notes.append(f"GitHub does not let this token {describe(change)}: {error.reason}.")
    return replace(record, plan=ThreadChanges(tuple(changes), tuple(notes)), applied=applied, stopped=stopped)


def _may_be_refused(change: Change) -> bool:
    """With nothing wrong in the set-up."""
    return isinstance(change, React) or (isinstance(change, EditComment) and change.comment.voice != "current")


def _make(change: Change, client: IssueClient) -> None:
    match change:
        case PostComment():
            client.post_comment(change.body)
        case EditComment():
            client.edit_comment(change.comment.id, change.body)
        case React():
            client.react()
        case AddLabels():
            client.add_labels(change.labels)
        case RemoveLabel():
            client.remove_label(change.name)
        case _:
            assert_never(change)

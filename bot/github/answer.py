"""One run on one issue: read the thread, classify it, and make the changes that follow."""

import os
import traceback
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Protocol, assert_never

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
from bot.github.eligibility import admit
from bot.github.event import Ignored, Trigger
from bot.github.grounds import gather_with_grounds, linked_logs
from bot.github.labels import managed_labels
from bot.github.outputs import RunRecord, describe
from bot.github.present import PresentReport
from bot.github.quotes import reporter_documents
from bot.github.remote_settings import fetch_settings, fetch_signatures
from bot.github.thread import Thread
from bot.result import Result
from bot.settings import Settings

if TYPE_CHECKING:
    from bot.releases.catalogue import OpenIndex


class Analysed(Protocol):
    @property
    def result(self) -> Result: ...
    @property
    def index_failed(self) -> bool: ...


@dataclass(frozen=True)
class Knowledge:
    """A classifier, and every family that it can name."""

    analyse: Callable[[Iterable[Document], Sequence[tuple[str, str]]], Analysed]
    families: Collection[str]


def load_knowledge(settings: Settings, index: "OpenIndex | None" = None, probe: str | None = None) -> Knowledge:
    from bot.pipeline import Classifier  # a skipped thread needs no signatures

    try:
        classifier = Classifier(settings, index, probe)
    except UserError as error:
        # Name the repository's files as the repository does, not by their temporary copies.
        message = str(error).replace(f"{settings.root}{os.sep}", "") if settings.signatures else str(error)
        raise UserError(message, error.help) from None
    return Knowledge(classifier.analyse, {signature.family for signature in classifier.database.signatures.values()})


@dataclass(frozen=True)
class Triage:
    api: Api
    repository: str
    hosts: Hosts
    dry_run: bool = False
    load: Callable[[Settings], Knowledge] = load_knowledge

    def answer(self, trigger: Trigger) -> RunRecord:
        client = IssueClient(self.api, self.repository, trigger.number)
        try:
            outcome = self._decide(client, trigger)
        except OutOfReachError as reason:
            if trigger.manual:  # someone typed this number and is waiting for an answer
                raise GitHubRefusalError(
                    f"{self.repository}#{trigger.number}: {reason}", "check the repository and the issue's number"
                ) from None
            return RunRecord(trigger.number, skipped=str(reason))
        return outcome if outcome.dry_run else _apply(outcome, client)

    def _decide(self, client: IssueClient, trigger: Trigger) -> RunRecord:
        settings = fetch_settings(self.api, self.repository)
        thread = client.read_thread()
        welcome = admit(thread, trigger, settings, client.is_maintainer)
        record = RunRecord(thread.number, dry_run=self.dry_run or settings.mode == "dry-run")
        typed = reporter_documents(thread)
        report = PresentReport(typed, list(linked_logs(typed, self.hosts)), before=trigger.before)
        # Where the bot stays out, it reads on only if its comments may repeat something that is gone.
        if isinstance(welcome, Ignored) and (trigger.needs_maintainer or not _may_be_stale(thread, report)):
            return replace(record, skipped=welcome.reason)
        with TemporaryDirectory() as root:
            settings = fetch_signatures(self.api, self.repository, settings, Path(root))
            knowledge = self.load(settings)
            try:
                logs = gather_with_grounds(typed, thread, self.hosts, Caps())
                analysis = knowledge.analyse(logs.documents, logs.unread)
            except UserError:
                raise
            except Exception:  # a stranger's text must not be able to fail the repository's job
                plan = ThreadChanges(tuple(redactions(thread.comments, report)))
                return replace(
                    record, skipped="the report could not be analysed", plan=plan, crash=traceback.format_exc()
                )
        report = replace(report, logs=logs, reply=analysis.result.comment or "")
        if isinstance(welcome, Ignored):
            return replace(
                record, skipped=welcome.reason, plan=ThreadChanges(tuple(redactions(thread.comments, report)))
            )
        occasion = Occasion(welcome.summoned, trigger.first_look, analysis.index_failed)
        managed = managed_labels(settings, knowledge.families)
        plan = thread_changes(analysis.result, thread, report, settings, managed, occasion)
        return replace(record, result=analysis.result, plan=plan, unread=logs.unread)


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

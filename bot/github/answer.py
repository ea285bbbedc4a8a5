"""One run on one issue: read the thread, classify it, plan, and apply the plan."""

import os
import traceback
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import assert_never

from bot.document import Document
from bot.errors import GitHubRefusalError, UserError
from bot.github.api import Api
from bot.github.attachments import Caps, gather
from bot.github.changes import AddLabels, Change, EditComment, PostComment, RemoveLabel, thread_changes
from bot.github.client import IssueClient, OutOfReachError
from bot.github.download import Hosts
from bot.github.eligibility import admit
from bot.github.event import Ignored, Trigger
from bot.github.labels import managed_labels
from bot.github.outputs import RunRecord
from bot.github.quotes import reporter_documents
from bot.github.remote_settings import fetch_settings, fetch_signatures
from bot.result import Result
from bot.settings import Settings


@dataclass(frozen=True)
class Knowledge:
    """A classifier, and every family that it can name."""

    classify: Callable[[Iterable[Document], Sequence[tuple[str, str]]], Result]
    families: Collection[str]


def load_knowledge(settings: Settings) -> Knowledge:
    from bot.pipeline import Classifier  # a skipped thread needs no signatures

    try:
        classifier = Classifier(settings)
    except UserError as error:
        # Name the repository's files as the repository does, not by their temporary copies.
        message = str(error).replace(f"{settings.root}{os.sep}", "") if settings.signatures else str(error)
        raise UserError(message, error.help) from None
    return Knowledge(classifier.classify, {signature.family for signature in classifier.database.signatures.values()})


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
        if isinstance(welcome, Ignored):
            return RunRecord(thread.number, skipped=welcome.reason)
        with TemporaryDirectory() as root:
            settings = fetch_signatures(self.api, self.repository, settings, Path(root))
            knowledge = self.load(settings)
            try:
                logs = gather(reporter_documents(thread), self.hosts, Caps())
                result = knowledge.classify(logs.documents, logs.unread)
            except UserError:
                raise
            except Exception:  # a stranger's text must not be able to fail the repository's job
                return RunRecord(
                    thread.number, skipped="the report could not be analysed", crash=traceback.format_exc()
                )
        managed = managed_labels(settings, knowledge.families)
        plan = thread_changes(
            result, thread, settings, managed, summoned=welcome.summoned, logs_missing=logs.logs_missing
        )
        dry_run = self.dry_run or settings.mode == "dry-run"
        return RunRecord(thread.number, result=result, plan=plan, unread=logs.unread, dry_run=dry_run)


def _apply(outcome: RunRecord, client: IssueClient) -> RunRecord:
    for done, change in enumerate(outcome.plan.changes):
        try:
            _make(change, client)
        except OutOfReachError as reason:
            return replace(outcome, applied=done, stopped=str(reason))
    return replace(outcome, applied=len(outcome.plan.changes))


def _make(change: Change, client: IssueClient) -> None:
    match change:
        case PostComment():
            client.post_comment(change.body)
        case EditComment():
            client.edit_comment(change.comment_id, change.body)
        case AddLabels():
            client.add_labels(change.labels)
        case RemoveLabel():
            client.remove_label(change.name)
        case _:
            assert_never(change)

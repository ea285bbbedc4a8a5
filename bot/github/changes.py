"""The difference between what the bot has to say and the live thread, as a list of changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.github.grounds import reason_to_keep
from bot.github.labels import Label
from bot.github.posted import ANSWERED, NOT_NEEDED, WITHDRAWN, as_stored, notice, retired
from bot.github.present import PresentReport
from bot.github.redact import FIX_REMOVED, redacted
from bot.github.thread import Comment, Thread
from bot.github.traces import Traces, will_tell
from bot.reply.repeats import SEEN_BEFORE
from bot.result import Result
from bot.settings import Settings

_MAX_LABELS = 100


@dataclass(frozen=True)
class PostComment:
    summary: str
    body: str


@dataclass(frozen=True)
class EditComment:
    summary: str
    comment: Comment
    body: str


@dataclass(frozen=True)
class React:
    """Leave a sign on the issue that outlasts the comment, where no label does."""


@dataclass(frozen=True)
class AddLabels:
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class RemoveLabel:
    name: str


Change = PostComment | EditComment | React | AddLabels | RemoveLabel


@dataclass(frozen=True)
class ThreadChanges:
    """A later run can finish `changes` wherever they stopped. `notes` say what is held back, and why."""

    changes: tuple[Change, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Occasion:
    """`summoned`: by a maintainer's `/triage`. `first_look`: the issue was just opened."""

    summoned: bool = False
    first_look: bool = False
    index_failed: bool = False


def thread_changes(
    result: Result,
    thread: Thread,
    report: PresentReport,
    settings: Settings,
    managed: Mapping[str, Label],
    occasion: Occasion,
) -> ThreadChanges:
    traces = Traces(thread, managed)
    diagnosis = thread.own_comment("diagnosis", "withdrawn")
    causes = tuple(found.cause for found in result.diagnoses) if result.action == "diagnose" else ()
    label_only = settings.mode == "label-only" and not occasion.summoned
    deleted = not occasion.summoned and not label_only and traces.comment_was_deleted()

    def hold(note: str) -> ThreadChanges:
        return ThreadChanges(tuple(redactions(thread.comments, report)), (note,))

    lost = set(_standing(diagnosis)) - set(causes)
    if (
        diagnosis
        and lost
        and not lost & settings.disable
        and (why := reason_to_keep(diagnosis, causes, thread, report))
    ):
        return hold(f"The diagnosis stays, because {why}.")
    if diagnosis and lost and not causes and not lost & settings.disable and occasion.index_failed:
        return hold("The diagnosis stays, because the package index did not answer.")
    if not occasion.summoned and not diagnosis and any(comment.voice == "unsure" for comment in thread.comments):
        return hold("A maintainer's account has posted the bot's comment; `/triage` makes it post its own.")
    if deleted and diagnosis is None:
        return hold("The bot's comment was deleted, or it ran label-only; `/triage` makes it comment.")

    name, current = ("diagnosis", diagnosis) if causes else ("request for information", thread.own_comment("request"))
    name = "link to earlier reports" if causes == (SEEN_BEFORE,) else name
    unsaid = result.comment is not None and current is None and (deleted or label_only)
    additions, removals, notes = _label_changes(result, traces, adding=not (unsaid and deleted))
    changes: list[Change] = []
    if unsaid:
        why = "the mode is label-only" if label_only else "one may have been deleted"
        notes.append(f"The {name} is not posted: {why}.")
    elif result.comment is not None and current is None:
        changes.append(PostComment(f"post the {name}", result.comment))
        if not any(comment.marker for comment in thread.comments):
            traceless = thread.reacted is None and not additions
            if traceless and not occasion.summoned and not occasion.first_look:
                return hold("Someone else set the labels, so a deleted comment cannot be ruled out; use `/triage`.")
            changes += [React()] if thread.reacted is False and not will_tell(additions) else []
    elif result.comment is not None and current:
        same_causes = bool(causes) and set(_standing(current)) == set(causes)
        if occasion.index_failed and same_causes and FIX_REMOVED not in redacted(current.body, report):
            notes.append("The fix stays as it is, because the package index did not answer.")
        else:
            changes += _edit(f"update the {name}", current, result.comment)
    changes += _retirements(result, thread, diagnosis_unsaid=unsaid)

    edited = {change.comment for change in changes if isinstance(change, EditComment)}
    current_text = as_stored(result.comment or "")
    rest = [said for said in thread.comments if said not in edited and as_stored(said.body) != current_text]
    changes += redactions(rest, report)
    # Labels come after comments, so that the bot's label without its comment can only mean a deletion.
    changes += [AddLabels(tuple(additions))] if additions else []
    return ThreadChanges((*changes, *map(RemoveLabel, removals)), tuple(notes))


def redactions(comments: Sequence[Comment], report: PresentReport) -> list[Change]:
    """The edits that are due even where the bot has nothing more to say."""
    changes = []
    for comment in (comment for comment in comments if comment.marker):
        words = notice(comment.body)
        body = retired(comment, words) if words else redacted(comment.body, report)
        changes += _edit("take text that no longer holds out of the bot's comment", comment, body)
    return changes


def _retirements(result: Result, thread: Thread, diagnosis_unsaid: bool) -> list[Change]:
    diagnosis, request = thread.own_comment("diagnosis", "withdrawn"), thread.own_comment("request")
    changes: list[Change] = []
    if diagnosis and result.action != "diagnose":
        changes += _edit("withdraw the diagnosis", diagnosis, retired(diagnosis, WITHDRAWN))
    if request and result.action == "diagnose" and not diagnosis_unsaid:
        changes += _edit("mark the request as answered", request, retired(request, ANSWERED))
    elif request and result.action == "silent":
        changes += _edit("withdraw the request", request, retired(request, NOT_NEEDED))
    return changes


def _label_changes(result: Result, traces: Traces, adding: bool) -> tuple[list[Label], list[str], list[str]]:
    """Labels to add, labels to remove, and notes."""
    thread, managed = traces.thread, traces.managed
    wanted = {label.casefold(): managed[label.casefold()] for label in result.labels}
    absent = [label for label in wanted.values() if adding and not thread.has_label(label.name)]
    refused = [label for label in absent if any(not event.own for event in thread.history(label.name, "unlabeled"))]
    additions = [label for label in absent if label not in refused][: max(_MAX_LABELS - len(thread.labels), 0)]
    stale = [label for label in thread.labels if label.casefold() in managed and label.casefold() not in wanted]
    notes = [f"`{label.name}` is not added, because someone removed it." for label in refused]
    return additions, list(filter(traces.added, stale)), notes


def _standing(comment: Comment | None) -> tuple[str, ...]:
    return comment.marker.causes if comment and comment.marker and comment.marker.kind == "diagnosis" else ()


def _edit(summary: str, comment: Comment, body: str) -> list[Change]:
    return [] if as_stored(comment.body) == as_stored(body) else [EditComment(summary, comment, body)]

"""The difference between what the bot has to say and the live thread, as a list of changes."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.github.labels import Label
from bot.github.solved import is_solved
from bot.github.thread import Comment, Thread
from bot.marker import Marker
from bot.result import Result
from bot.settings import Settings

_MAX_COMMENT_CHARACTERS = 65_000
_MAX_LABELS = 100
_WITHDRAWN = "**This diagnosis is withdrawn.** It no longer fits the report, so please do not follow its advice."
_ANSWERED = "**Thanks, that was enough for a diagnosis.** It is in a comment of its own."
_NOT_NEEDED = "**This request no longer applies.** No known cause fits the report, which is left for a maintainer."
_SOLVED = "**This request no longer applies.** The reporter says that the problem is solved."
_FOLD_START = "<details><summary>What this comment said</summary>\n\n"
_FOLD_END = "\n\n</details>"


@dataclass(frozen=True)
class PostComment:
    summary: str
    body: str


@dataclass(frozen=True)
class EditComment:
    summary: str
    comment_id: int
    body: str


@dataclass(frozen=True)
class AddLabels:
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class RemoveLabel:
    name: str


Change = PostComment | EditComment | AddLabels | RemoveLabel


@dataclass(frozen=True)
class ThreadChanges:
    """A later run can finish `changes` wherever they stopped. `notes` say what is held back, and why."""

    changes: tuple[Change, ...] = ()
    notes: tuple[str, ...] = ()


def thread_changes(
    result: Result,
    thread: Thread,
    settings: Settings,
    managed: Mapping[str, Label],
    *,
    summoned: bool = False,
    logs_missing: bool = False,
) -> ThreadChanges:
    """`logs_missing` says that a linked log could not be fetched this time, though it may be the next."""
    diagnosis, request = thread.own_comment("diagnosis", "withdrawn"), thread.own_comment("request")
    causes = tuple(found.cause for found in result.diagnoses) if result.action == "diagnose" else ()
    standing = (
        diagnosis.marker.causes if diagnosis and diagnosis.marker and diagnosis.marker.kind == "diagnosis" else ()
    )
    if logs_missing and not set(standing) <= set(causes):
        return ThreadChanges(
            notes=("The diagnosis stays as it is, because it may rest on a log that could not be fetched.",)
        )

    if not summoned and is_solved(thread):
        return _after_solution(thread, settings)

    label_only = settings.mode == "label-only" and not summoned
    deleted = not summoned and not label_only and _was_deleted(thread, settings, managed)
    if deleted and diagnosis is None:
        return ThreadChanges(
            notes=("The bot's comment was deleted, or it ran label-only; `/triage` makes it comment.",)
        )

    changes: list[Change] = []
    notes: list[str] = []
    name, current = ("diagnosis", diagnosis) if causes else ("request for information", request)
    unsaid = result.comment is not None and current is None and (deleted or label_only)
    if result.comment is not None and current:
        changes += _edit(f"update the {name}", current, result.comment)
    elif result.comment is not None and not unsaid:
        changes.append(PostComment(f"post the {name}", result.comment))
    elif unsaid:
        notes.append(
            f"The {name} is not posted: {'the mode is label-only' if label_only else 'one may have been deleted'}."
        )

    if diagnosis and standing and not causes:
        changes += _retire("withdraw the diagnosis", diagnosis, Marker("withdrawn", standing), _WITHDRAWN)
    if request and causes and not unsaid:
        changes += _retire("mark the request as answered", request, Marker("request", ()), _ANSWERED)
    elif request and result.action == "silent":
        changes += _retire("withdraw the request", request, Marker("request", ()), _NOT_NEEDED)

    # Labels come after comments, so that the bot's label without its comment can only mean a deletion.
    wanted = {label.casefold(): managed[label.casefold()] for label in result.labels}
    absent = [] if unsaid and deleted else [label for label in wanted.values() if not thread.has_label(label.name)]
    refused = [label for label in absent if any(not event.own for event in thread.history(label.name, "unlabeled"))]
    notes += [f"`{label.name}` is not added, because someone removed it." for label in refused]
    additions = [label for label in absent if label not in refused][: max(_MAX_LABELS - len(thread.labels), 0)]
    if additions:
        changes.append(AddLabels(tuple(additions)))
    stale = [label for label in thread.labels if label.casefold() in managed and label.casefold() not in wanted]
    changes += [RemoveLabel(label) for label in stale if _is_own(label, thread)]
    return ThreadChanges(tuple(changes), tuple(notes))


def _after_solution(thread: Thread, settings: Settings) -> ThreadChanges:
    """Nothing more is needed from the reporter. A diagnosis stays, for the next person with this error."""
    changes: list[Change] = []
    if (request := thread.own_comment("request")) and _ANSWERED not in request.body:
        changes += _retire("withdraw the request", request, Marker("request", ()), _SOLVED)
    needs_info = settings.labels.needs_info.casefold()
    changes += [RemoveLabel(name) for name in thread.labels if name.casefold() == needs_info and _is_own(name, thread)]
    return ThreadChanges(tuple(changes), ("The reporter says that it is solved, so nothing new is posted.",))


def _was_deleted(thread: Thread, settings: Settings, managed: Mapping[str, Label]) -> bool:
    """GitHub records no deletion, but the timeline keeps the labels that followed the comment."""
    diagnosis, request = thread.own_comment("diagnosis", "withdrawn"), thread.own_comment("request")
    added = {event.label for event in thread.events if event.own and event.kind == "labeled"} & managed.keys()
    needs_info, failure = settings.labels.needs_info.casefold(), settings.labels.failure.casefold()
    if diagnosis:
        # Whoever set the label, a request that went with it cannot be ruled out.
        return request is None and bool(thread.history(needs_info, "labeled"))
    if request:
        return bool(added - {needs_info, failure}) or _ANSWERED in request.body
    return bool(added)


def _is_own(label: str, thread: Thread) -> bool:
    additions = thread.history(label, "labeled")
    return bool(additions) and additions[-1].own


def _edit(summary: str, comment: Comment, body: str) -> list[Change]:
    return [] if _as_stored(comment.body) == _as_stored(body) else [EditComment(summary, comment.id, body)]


def _retire(summary: str, comment: Comment, marker: Marker, notice: str) -> list[Change]:
    """The old words stay, folded: replies refer to them, and quotes of them must still be recognised."""
    said = _as_stored(comment.body).partition("\n")[2].strip()
    if said.startswith((_WITHDRAWN, _ANSWERED, _NOT_NEEDED, _SOLVED)):
        said = said.partition(_FOLD_START)[2].removesuffix(_FOLD_END)
    body = f"{marker.render()}\n{notice}"
    if said and len(said) < _MAX_COMMENT_CHARACTERS:
        body += f"\n\n{_FOLD_START}{said}{_FOLD_END}"
    return _edit(summary, comment, body)


def _as_stored(body: str) -> str:
    return body.replace("\r\n", "\n").strip()

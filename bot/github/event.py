"""What started this run. The payload says which issue to look at and what was taken out; the rest is read live."""

import re
from dataclasses import dataclass, field
from typing import Any

from bot.errors import UserError

# Their `/triage` waits in the concurrency group: see .github/workflows/triage.yml.
_INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")


@dataclass(frozen=True)
class Trigger:
    """`command` is the id of the `/triage` comment that started the run, whoever wrote it.

    `before` is the reporter's text that the event replaced or deleted. `first_look`: the issue was just opened.
    `approved` is the reply that a maintainer has read: its causes, or "request". No other is posted.
    """

    number: int
    command: int | None = None
    needs_maintainer: bool = False
    manual: bool = False
    before: str = field(default="", repr=False)
    first_look: bool = False
    approved: frozenset[str] | None = None


@dataclass(frozen=True)
class Ignored:
    reason: str


def is_command(body: str) -> bool:
    return re.match(r"\s*/triage[.!,]?(\s|$)", body, re.IGNORECASE) is not None


def manual_trigger(typed: object) -> Trigger:
    number = re.fullmatch(r"#?([1-9][0-9]{0,9})", str(typed).strip())
    if not number:
        raise UserError(f"{str(typed)[:80]!r} is not an issue number", "give the number alone, such as 12")
    return Trigger(int(number[1]), manual=True)


def dispatched(payload: Any) -> str:
    """What was typed into a manual run's `issue` input."""
    typed = _field(payload, "inputs", "issue")
    if typed in (None, ""):
        raise UserError("this manual run names no issue", "give `workflow_dispatch` an input called `issue`")
    return str(typed)


def read_trigger(name: str, payload: Any, rerun: bool = False) -> Trigger | Ignored:
    if name not in ("issues", "issue_comment"):
        return Ignored(f"`{name}` is not an issue event")
    number, action = _field(payload, "issue", "number"), _field(payload, "action")
    if not isinstance(number, int):
        raise UserError(f"the `{name}` event names no issue", "point GITHUB_EVENT_PATH at that event's payload")
    replaced = [_field(payload, "changes", part, "from") for part in ("title", "body")]
    deleted = _field(payload, "comment", "body") if action == "deleted" else None
    before = "\n".join(text for text in (*replaced, deleted) if isinstance(text, str))
    if name == "issues":
        if action not in ("opened", "edited", "reopened", None):
            return Ignored(f"the issue was {action}, not opened, edited or reopened")
        return Trigger(number, before=before, first_look=action == "opened" and not rerun)

    author = _field(payload, "comment", "user", "login")
    from_reporter = author is not None and author == _field(payload, "issue", "user", "login")
    text = str(_field(payload, "comment", "body"))
    # Such a run may have taken a waiting one's place, so it does that one's work even if it is no valid command.
    queued = _field(payload, "comment", "author_association") in _INSIDERS and text.lower().startswith("/triage")
    if action == "created" and (queued or is_command(text)):
        return Trigger(number, _field(payload, "comment", "id"), needs_maintainer=not (from_reporter or queued))
    if _field(payload, "issue", "pull_request"):
        return Ignored("it is a pull request")
    may_be_reporter = from_reporter or "user" not in payload["issue"]  # a payload written by hand
    return Trigger(number, before=before) if may_be_reporter else Ignored("the comment is not the reporter's")


def _field(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value

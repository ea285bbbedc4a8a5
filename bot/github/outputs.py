"""What a run tells its log, its job summary and later steps."""

import os
import secrets
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from bot.errors import UserError
from bot.github.changes import AddLabels, Change, React, RemoveLabel, ThreadChanges
from bot.result import Result
from bot.terminal import inert, json_line


@dataclass(frozen=True)
class RunRecord:
    """A run has a `result` or was `skipped`, and either may have changes. The first `applied` were made."""

    number: int | None
    skipped: str | None = None
    result: Result | None = None
    plan: ThreadChanges = field(default_factory=ThreadChanges)
    unread: tuple[tuple[str, str], ...] = ()
    dry_run: bool = False
    applied: int = 0
    stopped: str | None = None
    crash: str | None = None


def publish(outcome: RunRecord) -> None:
    account = inert("\n".join(_account(outcome)))
    comment = outcome.result.comment if outcome.result else None
    print(account)
    if comment and outcome.dry_run:
        print("\nThe comment:\n\n" + inert(comment.strip()))
    if outcome.crash:
        print("::warning title=install-triage::A bug in install-triage left this issue unanswered. Please report it.")
        print(inert(outcome.crash))
    _summarise(account, f"\n#### The comment\n\n{comment}\n" if comment else "")
    _append("GITHUB_OUTPUT", _step_outputs(outcome))


def publish_error(error: UserError) -> None:
    _summarise(inert(f"error: {error}\nhelp: {error.help}"))


def _account(outcome: RunRecord) -> list[str]:
    subject = "Nothing to do" if outcome.number is None else f"Issue #{outcome.number}"
    result = outcome.result
    if result is None:
        lines = [f"{subject}: {'' if outcome.number is None else 'skipped, because '}{outcome.skipped}."]
        if outcome.plan == ThreadChanges():
            return lines
    else:
        verdict = {
            "diagnose": ", ".join(f"{found.cause} ({found.confidence} confidence)" for found in result.diagnoses),
            "ask": "an install failure, with too little to diagnose it",
            "silent": "no known cause, and nothing to ask",
        }[result.action]
        lines = [f"{subject}: {verdict}."]
    lines += [f"Could not read {name}: {reason}." for name, reason in outcome.unread]
    lines += outcome.plan.notes
    for position, change in enumerate(outcome.plan.changes):
        state = "Would" if outcome.dry_run else "Done:" if position < outcome.applied else "Not done:"
        lines.append(f"{state} {describe(change)}.")
    if outcome.stopped:
        lines.append(f"Stopped, because {outcome.stopped}.")
    if not outcome.plan.changes:
        lines.append("Nothing to change.")
    if outcome.dry_run:
        lines.append("This is a dry run: nothing was written to GitHub.")
    return lines


def describe(change: Change) -> str:
    if isinstance(change, React):
        return "react to the issue with `eyes`"
    if isinstance(change, AddLabels):
        return "add " + ", ".join(f"`{label.name}`" for label in change.labels)
    return f"remove `{change.name}`" if isinstance(change, RemoveLabel) else change.summary


def _step_outputs(outcome: RunRecord) -> str:
    result = outcome.result
    causes = [found.cause for found in result.diagnoses] if result and result.action == "diagnose" else []
    delimiter = secrets.token_hex(16)  # a fixed one could be quoted in the comment, and end it early
    return (
        f"action={result.action if result else 'skip'}\n"
        f"causes={json_line(causes)}\n"
        f"labels={json_line(result.labels if result else [])}\n"
        f"changed={json_line(outcome.applied > 0)}\n"
        f"comment<<{delimiter}\n{(result and result.comment) or ''}\n{delimiter}\n"
    )


def _summarise(account: str, markdown: str = "") -> None:
    # Indented code has no fence for a file's name to break out of.
    _append("GITHUB_STEP_SUMMARY", f"### install-triage\n\n{textwrap.indent(account, '    ')}\n{markdown}")


def _append(variable: str, text: str) -> None:
    if not (path := os.environ.get(variable)):
        return
    try:
        with Path(path).open("a", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}", f"unset {variable} or point it at a file") from None

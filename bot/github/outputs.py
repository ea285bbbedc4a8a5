"""What a run tells its log, its job summary and later steps."""

import os
import secrets
import textwrap
from collections.abc import Sequence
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
    failed: bool = False  # in a list: the issue could not be read


def publish(outcome: RunRecord, progress: str = "") -> None:
    """`progress` is the issue's place in a list, such as "[3/40] "."""
    account = inert(progress + "\n".join(_account(outcome)))
    comment = outcome.result.comment if outcome.result else None
    print(account, flush=True)
    if comment and outcome.dry_run:
        print("\nThe comment:\n\n" + inert(comment.strip()))
    if outcome.crash:
        print("::warning title=install-triage::A bug in install-triage left this issue unanswered. Please report it.")
        print(inert(outcome.crash))
    # Hundreds of comments would pass the size at which GitHub drops a summary.
    summarise(account, f"\n#### The comment\n\n{comment}\n" if comment and not progress else "")


def publish_totals(outcomes: Sequence[RunRecord]) -> None:
    dry_run = any(outcome.dry_run for outcome in outcomes)
    changed = sum(bool(outcome.plan.changes if dry_run else outcome.applied) for outcome in outcomes)
    skipped = [f"#{outcome.number}" for outcome in outcomes if outcome.skipped or outcome.stopped]
    totals = f"{'Would change' if dry_run else 'Changed'} {changed} of {len(outcomes)} issues."
    totals += f" Skipped: {', '.join(skipped)}." * bool(skipped)
    print(totals)
    summarise(totals)


def publish_outputs(outcomes: Sequence[RunRecord]) -> None:
    results = [outcome.result for outcome in outcomes if outcome.result]
    actions = {result.action for result in results}
    causes = (found.cause for result in results if result.action == "diagnose" for found in result.diagnoses)
    comment = results[0].comment if results and len(outcomes) == 1 else None
    delimiter = secrets.token_hex(16)  # a fixed one could be quoted in the comment, and end it early
    _append(
        "GITHUB_OUTPUT",
        f"action={next((action for action in ('diagnose', 'ask', 'silent') if action in actions), 'skip')}\n"
        f"causes={json_line(list(causes if len(outcomes) == 1 else dict.fromkeys(causes)))}\n"
        f"labels={json_line(list(dict.fromkeys(label for result in results for label in result.labels)))}\n"
        f"changed={json_line(any(outcome.applied for outcome in outcomes))}\n"
        f"comment<<{delimiter}\n{comment or ''}\n{delimiter}\n",
    )


def publish_error(error: UserError) -> None:
    summarise(inert(f"error: {error}\nhelp: {error.help}"))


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
            "silent": f"no known cause, {'but it was reported before' if result.comment else 'and nothing to ask'}",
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


def summarise(account: str, markdown: str = "") -> None:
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

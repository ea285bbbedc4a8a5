"""`triage`: answer the GitHub event of this workflow run, or the issues that are named."""

import argparse
import json
import os
import re
import sys
import time
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from bot.commands.index_options import add_index_arguments, index_access
from bot.errors import GitHubRefusalError, UserError
from bot.github.answer import Triage, load_knowledge
from bot.github.api import DEFAULT_URL, Api
from bot.github.backlog import PacedApi, answer_each, read_list
from bot.github.download import Hosts
from bot.github.event import Ignored, Trigger, dispatched, read_trigger
from bot.github.outputs import RunRecord, publish, publish_error, publish_outputs, publish_totals
from bot.github.pictures import picture_reader
from bot.github.variables import read_probe_address, read_required, read_token, read_url

_LONG_WAIT_SECONDS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--dry-run", action="store_true", help="print the changes and the comment; write nothing")
    add(
        "--issue",
        action="extend",
        nargs="+",
        default=[],
        metavar="NUMBER",
        help="look at these issues in place of the event's; with NUMBER:CAUSE, post only that reply",
    )
    add("--repo", metavar="OWNER/REPO", help="the repository (default: GITHUB_REPOSITORY)")
    add_index_arguments(parser)
    parser.epilog = "Reads GITHUB_REPOSITORY, GITHUB_TOKEN, GITHUB_API_URL, GITHUB_EVENT_NAME and GITHUB_EVENT_PATH."


def run(args: argparse.Namespace) -> int:
    outcomes: list[RunRecord] = []
    try:
        triggers = read_list(args.issue) if any(args.issue) else _event_triggers()
        if isinstance(triggers, Ignored):
            outcomes.append(RunRecord(None, skipped=triggers.reason))
            publish(outcomes[0])
        else:
            for place, outcome in enumerate(_answers(triggers, args), 1):
                outcomes.append(outcome)
                publish(outcome, f"[{place}/{len(triggers)}] " if len(triggers) > 1 else "")
    except UserError as error:
        publish_error(error)
        raise
    except KeyboardInterrupt:
        print("\nInterrupted. The same command goes on from here, and posts nothing twice.", file=sys.stderr)
        raise
    if len(outcomes) > 1:
        publish_totals(outcomes)
    publish_outputs(outcomes)
    return GitHubRefusalError.exit_code if any(outcome.failed for outcome in outcomes) else 0


def _answers(triggers: Sequence[Trigger], args: argparse.Namespace) -> Iterable[RunRecord]:
    repository = _repository(args.repo)
    token, url = read_token(required=not args.dry_run), read_url("GITHUB_API_URL", DEFAULT_URL)
    server = read_url("GITHUB_SERVER_URL", Hosts.sites[0])
    load = partial(load_knowledge, index=index_access(args), probe=read_probe_address(server))
    api = PacedApi(token, url, sleep=_wait_aloud) if len(triggers) > 1 else Api(token, url)
    lock = os.environ.get("INSTALL_TRIAGE_IMAGES_LOCK")  # set by the action, whose environment is its own to change
    read_picture = picture_reader(Path(lock) if lock else None)
    triage = Triage(api, repository, Hosts(sites=(*Hosts.sites, server)), args.dry_run, load, read_picture)
    return answer_each(triage, api, triggers) if isinstance(api, PacedApi) else map(triage.answer, triggers)


def _wait_aloud(seconds: float) -> None:
    if seconds >= _LONG_WAIT_SECONDS:
        print(f"Waiting {seconds / 60:.1f} min for GitHub's rate limit. Ctrl-C is safe.", flush=True)
    time.sleep(seconds)


def _event_triggers() -> list[Trigger] | Ignored:
    advice = "outside a workflow, name the issue: `triage --issue NUMBER --dry-run`"
    name, path = read_required("GITHUB_EVENT_NAME", advice), read_required("GITHUB_EVENT_PATH", advice)
    try:
        payload = json.loads(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else f"it is not JSON ({error})"
        raise UserError(f"cannot read {path}: {reason}", "point GITHUB_EVENT_PATH at the event's payload") from None
    if name == "workflow_dispatch":
        return read_list([dispatched(payload)])
    trigger = read_trigger(name, payload, rerun=os.environ.get("GITHUB_RUN_ATTEMPT", "1") != "1")
    return trigger if isinstance(trigger, Ignored) else [trigger]


def _repository(given: str | None) -> str:
    advice = "give --repo OWNER/REPO, or set GITHUB_REPOSITORY"
    repository = given or read_required("GITHUB_REPOSITORY", advice)
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", repository, re.ASCII):
        raise UserError(f"{repository!r} is not a repository's name", advice)
    return repository

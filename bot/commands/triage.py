"""`triage`: answer the GitHub event of this workflow run."""

import argparse
import json
import os
import re
from functools import partial
from pathlib import Path

from bot.commands.index_options import add_index_arguments, index_access
from bot.errors import UserError
from bot.github.answer import Triage, load_knowledge
from bot.github.api import DEFAULT_URL, Api
from bot.github.download import Hosts
from bot.github.event import Ignored, Trigger, manual_trigger, read_trigger
from bot.github.outputs import RunRecord, publish, publish_error
from bot.github.variables import read_probe_address, read_required, read_token, read_url


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="print the changes and the comment; write nothing")
    parser.add_argument("--issue", metavar="NUMBER", help="look at this issue in place of the event's")
    add_index_arguments(parser)
    parser.epilog = "Reads GITHUB_REPOSITORY, GITHUB_TOKEN, GITHUB_API_URL, GITHUB_EVENT_NAME and GITHUB_EVENT_PATH."


def run(args: argparse.Namespace) -> int:
    try:
        trigger = manual_trigger(args.issue) if args.issue else _event_trigger()
        if isinstance(trigger, Ignored):
            outcome = RunRecord(None, skipped=trigger.reason)
        else:
            repository = _repository()
            api = Api(read_token(required=not args.dry_run), read_url("GITHUB_API_URL", DEFAULT_URL))
            server = read_url("GITHUB_SERVER_URL", Hosts.sites[0])
            load = partial(load_knowledge, index=index_access(args), probe=read_probe_address(server))
            outcome = Triage(api, repository, Hosts(sites=(*Hosts.sites, server)), args.dry_run, load).answer(trigger)
    except UserError as error:
        publish_error(error)
        raise
    publish(outcome)
    return 0


def _event_trigger() -> Trigger | Ignored:
    advice = "outside a workflow, name the issue: `triage --issue NUMBER --dry-run`"
    name, path = read_required("GITHUB_EVENT_NAME", advice), read_required("GITHUB_EVENT_PATH", advice)
    try:
        payload = json.loads(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else f"it is not JSON ({error})"
        raise UserError(f"cannot read {path}: {reason}", "point GITHUB_EVENT_PATH at the event's payload") from None
    return read_trigger(name, payload, rerun=os.environ.get("GITHUB_RUN_ATTEMPT", "1") != "1")


def _repository() -> str:
    advice = "set GITHUB_REPOSITORY to OWNER/REPO"
    repository = read_required("GITHUB_REPOSITORY", advice)
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", repository, re.ASCII):
        raise UserError(f"{repository!r} is not a repository's name", advice)
    return repository

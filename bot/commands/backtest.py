"""`backtest`: show what the bot would have said on past issues."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from tqdm import tqdm

from bot.backtest import summary
from bot.backtest.findings import Findings
from bot.backtest.history import History
from bot.backtest.issues import Selection
from bot.backtest.outcomes import Replay
from bot.backtest.replies import Replies
from bot.backtest.sources import Source, open_source
from bot.backtest.workers import outcomes, usable_cores
from bot.commands.index_options import add_index_arguments, index_access
from bot.errors import UserError
from bot.inputs.paths import holds_issues
from bot.pipeline import Classifier
from bot.settings import SETTINGS_PATH, load_settings
from bot.terminal import inert

_FORMATS = {"text": summary.as_text, "markdown": summary.as_markdown, "json": summary.as_json}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="OWNER/REPO|FILE", help="a repository, or its issues in a .json or .jsonl file")
    add("--html", type=Path, metavar="FILE", help="also write the full report, with every comment, as one page")
    add("--format", choices=tuple(_FORMATS), default="text", help="default: text")
    add("--config", type=Path, metavar="FILE", help=f"settings (default: {SETTINGS_PATH}, if present)")
    add("--limit", type=_count, metavar="N", help="only a repository's newest N issues, or a file's first N")
    add("--since", type=_day, metavar="DATE", help="only issues opened on or after this day (YYYY-MM-DD, UTC)")
    add("--until", type=_day, metavar="DATE", help="only issues opened on or before this day")
    add("--label", action="append", default=[], metavar="NAME", help="only issues with this label; repeat to need all")
    add("--state", choices=("open", "closed", "all"), default="all", help="only issues in this state (default: all)")
    add("--refresh", action="store_true", help="download again in place of using the stored download")
    add("--account", default="github-actions[bot]", metavar="LOGIN", help="the running bot's (default: %(default)s)")
    add_index_arguments(parser)
    parser.epilog = "Reads GITHUB_TOKEN, GITHUB_API_URL and GITHUB_SERVER_URL. Writes nothing to GitHub."


def run(args: argparse.Namespace) -> int:
    if args.since and args.until and args.since > args.until:
        raise UserError(f"--since {args.since} is after --until {args.until}", "swap the two dates")
    if args.html:
        _check_destination(args.html)
    settings = load_settings(args.config)
    settings_file = settings.file if settings.source else None
    classifier = Classifier(settings, index_access(args))
    titles = {cause: signature.title for cause, signature in classifier.database.signatures.items()}
    selection = Selection(args.limit, args.since, args.until, tuple(args.label), args.state)
    with open_source(args.source, selection, settings.labels, args.refresh) as source:
        findings = Findings(source.name, args.account, titles, settings_file, settings.also_answer, source.downloaded)
        stream = outcomes(source.issues, classifier, usable_cores())
        progress = tqdm(stream, "Classifying", source.total, leave=False, unit=" issues", disable=None)
        for outcome in _linked(progress, History(settings)):
            findings.add(_with_ending(outcome, source) if args.html else outcome)
        findings.source_notes = tuple(source.notes)
    if source.export:
        findings.malformed, findings.undated_left_out = source.export.malformed, source.export.undated_left_out
        findings.stateless_left_out = source.export.stateless_left_out
    if findings.malformed and not (findings.total or findings.undated_left_out or findings.stateless_left_out):
        return UserError.exit_code
    if args.html:
        _write_page(findings, args.html)
    sys.stdout.writelines(_FORMATS[args.format](findings))
    print(flush=True)
    if args.format == "text":
        hints = [f"The full report is in {args.html}." if args.html else "Add --html report.html to read each comment."]
        hints += ["On it, tick the replies to post on open issues."] * bool(args.html and findings.backlog_repository)
        hints += ["Add --refresh for issues and reactions newer than the download."] * bool(source.downloaded)
        print("\n" + inert(" ".join(hints)), file=sys.stderr)
    return UserError.exit_code if findings.malformed else 0


def _linked(stream: Iterable[Replay], history: History) -> Iterator[Replay]:
    """A failure waits until every issue that it could link has been read."""
    waiting = Replies()
    for outcome in stream:
        history.add(outcome)
        if outcome.background:
            continue
        if outcome.failure:
            waiting.append(outcome)
        else:
            yield outcome
    progress = tqdm(waiting, "Reading threads", leave=False, unit=" issues", disable=None, delay=1)
    yield from map(history.with_repeats, progress)


def _with_ending(outcome: Replay, source: Source) -> Replay:
    number, reporter = outcome.issue.number, outcome.reporter
    if outcome.ending or outcome.skipped or not (outcome.result and source.read_ending and number and reporter):
        return outcome
    return replace(outcome, ending=source.read_ending(number, reporter.login))


def _check_destination(path: Path) -> None:
    """Before the work, not after it."""
    if holds_issues(str(path)):
        raise UserError(f"--html {path} is named like an export, and could overwrite one", "use --html report.html")
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on a long name)
        raise UserError(f"cannot write the page to {path}", "name a file in a folder that exists, such as report.html")


def _write_page(findings: Findings, path: Path) -> None:
    from bot.backtest.page import write_page

    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            write_page(findings, file)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}", "give --html a file that you may write") from None


def _count(typed: str) -> int:
    if not (typed.isdecimal() and 0 < int(typed) < 1 << 31):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a number of issues, such as 500")
    return int(typed)


def _day(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a date in the form 2026-01-31") from None

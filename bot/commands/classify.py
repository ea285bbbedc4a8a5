"""`classify`: diagnose logs and issues."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from bot.commands.examining import chosen_python, examiner, progress
from bot.commands.index_options import add_index_arguments, index_access
from bot.errors import UserError
from bot.github.exported import exported_documents
from bot.inputs.archives import Unread
from bot.inputs.paths import STDIN, Logs, reports_in
from bot.pipeline import Classifier
from bot.reply.analysis import Analysis
from bot.settings import SETTINGS_PATH, load_settings
from bot.terminal import inert, json_line, print_error, print_unread

if TYPE_CHECKING:
    from bot.github.build_log import BuildLogs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a log, an archive, Markdown, a notebook, a screenshot, or issues in JSON; - or none for standard input",
    )
    parser.add_argument(
        "--format",
        choices=("text", "markdown", "json", "github"),
        default="text",
        help="default: text; github writes a workflow's annotations and job summary",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"settings (default: {SETTINGS_PATH}, if present)")
    parser.add_argument("--explain", action="store_true", help="show what became of every match and every remedy")
    parser.add_argument("--python", metavar="PATH", help="also examine this Python, in which the failure happened")
    add_index_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if not args.files and sys.stdin and sys.stdin.isatty():
        raise UserError("there is nothing to classify", "name a log, or pipe one in: `install-triage classify log.txt`")
    classifier = Classifier(load_settings(args.config), index_access(args))
    python = None if args.python is None else chosen_python(args)
    build_logs = _build_logs(classifier) if args.format == "github" else None
    status, shown = 0, 0
    for path in args.files or [STDIN]:
        try:
            for name, report in reports_in(path):
                if isinstance(report, UserError):
                    status = _report(name, report, args)
                    continue
                documents, unread = report if isinstance(report, Logs) else exported_documents(report)
                separator = "\n" if shown and args.format != "json" else ""
                with progress() as show:
                    analysis = classifier.analyse(documents, unread, examiner(python, show) if python else None)
                if not build_logs:
                    print(separator + formatted(name, analysis, unread, args))
                else:
                    build_logs.tell(name, analysis, unread, args.explain)
                print_faults(analysis)
                print_unread(unread)
                shown += 1
        except UserError as error:
            status = _report(path, error, args)
    if build_logs:
        build_logs.finish()
    return status


def _build_logs(classifier: Classifier) -> "BuildLogs":
    from bot.github.build_log import BuildLogs

    return BuildLogs(classifier.settings)


def _report(name: str, error: UserError, args: argparse.Namespace) -> int:
    if args.format == "json":  # keeps one line for each input
        nothing: dict[str, object] = {"action": "silent", "diagnoses": [], "labels": [], "comment": None}
        print(json_line({"input": name, **nothing, "error": str(error)}))
    sys.stdout.flush()
    print_error(error)
    return error.exit_code


def print_faults(analysis: Analysis) -> None:
    for fault in analysis.faults:
        print(inert(f"warning: {fault}"), file=sys.stderr)


def formatted(name: str, analysis: Analysis, unread: Unread, args: argparse.Namespace) -> str:
    if args.explain:
        from bot.reply.explanation import explained, explained_fixes, explanation_text
    if args.format == "json":
        matches = {"matches": explained(analysis), "fixes": explained_fixes(analysis)} if args.explain else {}
        left_out = {"unread": [{"name": file, "reason": reason} for file, reason in unread]} if unread else {}
        return json_line({"input": name, **asdict(analysis.result), **left_out, **matches})
    if args.format == "markdown":
        text = inert(analysis.result.comment or "Nothing found: the bot would stay silent.").rstrip()
    else:
        from bot.reply.console import console_text

        text = console_text(name, analysis)
    return f"{text}\n\n{inert(explanation_text(analysis))}" if args.explain else text

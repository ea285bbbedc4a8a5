"""`doctor`: examine a live environment, without a log."""

import argparse
from pathlib import Path

from bot.commands.classify import formatted, print_faults
from bot.commands.examining import chosen_python, examiner, progress
from bot.commands.index_options import add_index_arguments, index_access
from bot.errors import UserError
from bot.pipeline import Classifier
from bot.releases import trusted
from bot.reply.analysis import Analysis
from bot.settings import SETTINGS_PATH, load_settings
from bot.terminal import inert


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("modules", nargs="*", metavar="MODULE", help="also import these, each in a process of its own")
    parser.add_argument(
        "--python", metavar="PATH", help="a Python or its environment (default: the active one, else the project's)"
    )
    parser.add_argument("--format", choices=("text", "markdown", "json"), default="text", help="default: text")
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"settings (default: {SETTINGS_PATH}, if present)")
    parser.add_argument("--explain", action="store_true", help="show what became of every remedy")
    add_index_arguments(parser)


def run(args: argparse.Namespace) -> int:
    modules = list(dict.fromkeys(map(_module, args.modules)))
    python = chosen_python(args)
    with progress() as show:
        classifier = Classifier(load_settings(args.config), index_access(args))
        analysis = classifier.analyse([], examine=examiner(python, show, modules))
    if analysis.sections or args.format == "json":
        print(formatted(python, analysis, [], args))
    else:
        print(inert(_all_is_well(python, analysis)))
    print_faults(analysis)
    return 1 if analysis.sections else 0


def _module(name: str) -> str:
    """People also give a distribution's name: scikit-learn, Pillow."""
    module = name if trusted.distributions_of(name) else trusted.module_of(name) or name.replace("-", "_")
    if module.endswith(".py") or not all(part.isidentifier() for part in module.split(".")):
        raise UserError(f"{name!r} is not a module's name", "give it as `import` takes it; for a path, use --python")
    return module


def _all_is_well(python: str, analysis: Analysis) -> str:
    seen = analysis.observation
    assert seen
    summary = f"{python}: no fault found in {len(seen.installed)} distributions, on Python {seen.facts['python']}."
    if imported := [tried.module for tried in seen.imports if tried.outcome == "works"]:
        return f"{summary}\nImported: {', '.join(imported)}."
    return f"{summary}\nNothing was imported. To try that too: install-triage doctor MODULE"

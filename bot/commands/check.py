"""`check`: validate settings and signatures, and run the signatures' examples."""

import argparse
from pathlib import Path

from bot.authoring.check import Outcome, check
from bot.errors import UserError
from bot.paths import SIGNATURES
from bot.settings import SETTINGS_PATH, load_settings
from bot.terminal import inert
from bot.yamlfile import FaultyFileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="a folder of signatures (default: the one in the settings, or else the built-in ones)",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"settings (default: {SETTINGS_PATH}, if present)")


def run(args: argparse.Namespace) -> int:
    try:
        settings = load_settings(args.config)
        folder = args.folder or (settings.root / settings.signatures if settings.signatures else SIGNATURES)
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder", "give the folder that holds the signatures' YAML files")
        outcome = check(folder, settings)
    except FaultyFileError as error:
        outcome = Outcome(list(error.faults))
    for fault in outcome.faults:
        print(inert(str(fault)))
    if outcome.faults:
        print(_counted(len(outcome.faults), "fault") + " found")
        return 1
    if not outcome.signatures and not (folder / "packages").is_dir():
        raise UserError(f"{folder} holds no signature", "a signature is a file <family>/<cause>.yaml in that folder")
    valid = f"{settings.file} is valid; " if settings.source else ""
    print(f"{valid}{_counted(outcome.signatures, 'signature')} and {_counted(outcome.examples, 'example')}: no faults")
    return 0


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"

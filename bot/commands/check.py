"""`check`: validate settings and signatures, and run the signatures' examples."""

import argparse
from dataclasses import replace
from pathlib import Path

from bot.authoring.check import Verdict, check
from bot.errors import UserError
from bot.paths import SIGNATURES
from bot.pipeline import Classifier
from bot.settings import SETTINGS_PATH, load_settings
from bot.terminal import inert
from bot.yamlfile import FaultyFileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        metavar="PATH",
        help="a signature, or a folder of them (default: the settings' own; with no settings, the built-in ones)",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"settings (default: {SETTINGS_PATH}, if present)")


def run(args: argparse.Namespace) -> int:
    try:
        settings = load_settings(args.config)
        if settings.source and not settings.signatures and not args.path:
            Classifier(settings)
            print(f"{settings.file} is valid, and names no signatures of its own")
            return 0
        path = args.path or (settings.root / settings.signatures if settings.signatures else SIGNATURES)
        if not path.exists():
            raise UserError(f"{path} does not exist", "give a signature's YAML file, or the folder that holds them")
        verdict = check(path, settings)
    except FaultyFileError as error:
        verdict = Verdict(error.faults)
    for warning in verdict.warnings:
        print(inert(str(replace(warning, message=f"warning: {warning.message}"))))
    for fault in verdict.faults:
        print(inert(str(fault)))
    if verdict.faults:
        print(_counted(len(verdict.faults), "fault") + " found")
        return 1
    if not verdict.signatures and not verdict.profiles and not (path / "packages").is_dir():
        raise UserError(f"{path} holds no signature", "a signature is a file <family>/<cause>.yaml in that folder")
    valid = f"{settings.file} is valid; " if settings.source else ""
    checked = f"{_counted(verdict.signatures, 'signature')} and {_counted(verdict.examples, 'example')}"
    warned = f", {_counted(len(verdict.warnings), 'warning')}" if verdict.warnings else ""
    print(f"{valid}{checked}: no faults{warned}")
    return 0


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"

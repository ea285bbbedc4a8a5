"""`init`: write a repository's workflow and settings. It overwrites nothing."""

import argparse
import sys
from pathlib import Path

from bot.authoring.project import draft_settings
from bot.authoring.workflow import WORKFLOW_PATH, existing_workflow, own_source, typed_source, workflow_text
from bot.errors import UserError
from bot.settings import SETTINGS_PATH, SETTINGS_PATHS
from bot.terminal import inert


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="in your repository (default: this folder)"
    )
    parser.add_argument(
        "--owner",
        metavar="OWNER[/REPO]",
        help="the GitHub account that holds install-triage (default: where this copy came from)",
    )


def run(args: argparse.Namespace) -> int:
    root = _repository_root(args.folder)
    source = own_source() if args.owner is None else typed_source(args.owner)
    workflow = existing_workflow(root, source)
    settings = next((root / name for name in SETTINGS_PATHS if (root / name).exists()), None)
    draft = None if settings else draft_settings(root)
    if not workflow:
        source = source or _ask_for_the_source()
        _create(root / WORKFLOW_PATH, workflow_text(source))
        print(f"It runs {source}@main.")
    if draft:
        _create(root / SETTINGS_PATH, draft.settings)
        print(draft.note)
    for kept in filter(None, (workflow, settings)):
        print(inert(f"Kept {_shown(kept)}, which is already there."))
    if draft or not workflow:
        print("\nThe bot starts when these are on the default branch. To see first what it would have said, run")
        print("`install-triage backtest YOUR/REPO --html report.html` in the repository's root.")
    return 0


def _repository_root(folder: Path) -> Path:
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder", "give the folder of your repository")
    folder = folder.resolve()
    root = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)
    if root is None and not (folder / "pyproject.toml").is_file():
        raise UserError(f"{folder} is not in a git repository", "run this in your project's clone, or name its folder")
    return root or folder


def _ask_for_the_source() -> str:
    unknown = UserError(
        "this copy of install-triage does not show which GitHub account holds it",
        "name that account, or your fork's: `install-triage init --owner OWNER`; nothing was written",
    )
    if not (sys.stdin and sys.stdin.isatty()):
        raise unknown
    try:
        return typed_source(input("Which GitHub account holds install-triage (or your fork of it)? "))
    except EOFError:
        raise unknown from None


def _create(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
    except OSError as error:
        raise UserError(f"cannot write {_shown(file)}: {error.strerror}", "correct that and run `init` again") from None
    print(inert(f"Wrote {_shown(file)}."))


def _shown(file: Path) -> Path:
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file

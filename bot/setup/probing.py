"""Find the Python to examine, and run the probe in it."""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bot.errors import UserError
from bot.paths import PACKAGE
from bot.setup.observation import Observation, SeenDistribution, TriedImport

PROBE = PACKAGE / "probe.py"
_WHAT_TO_GIVE = "give --python the path of a Python, such as .venv/bin/python, or of its environment's folder"
_INSIDE = ("bin/python", "bin/python3", "Scripts/python.exe", "python.exe")
_HELLO = "import sys; print('python %d %d' % sys.version_info[:2])"
_OLDEST = (3, 8)
_SECONDS_TO_START = 30


def find_python(given: str | None) -> str:
    """By default the active environment's, else the project's, else the one on PATH. Never just this tool's own."""
    if given is not None:
        path = Path(given).expanduser()
        found = python_inside(path) if path.is_dir() else str(path.absolute()) if path.exists() else shutil.which(given)
        if not given or not found:
            why = "is a folder without a Python in it" if given and path.is_dir() else "does not exist"
            raise UserError(f"{given!r} {why}", _WHAT_TO_GIVE)
        return found
    conda = os.environ.get("CONDA_PREFIX")
    # conda's base environment is active in every shell, so it says nothing about this project.
    chosen = None if os.environ.get("CONDA_DEFAULT_ENV") == "base" else conda
    active = [Path(folder) for folder in (os.environ.get("VIRTUAL_ENV"), chosen) if folder]
    found = next(filter(None, map(python_inside, active)), None) or _of_the_project()
    found = found or shutil.which("python") or shutil.which("python3")
    if not found:
        raise UserError("there is no Python on PATH or in this project", _WHAT_TO_GIVE)
    return found


def _of_the_project() -> str | None:
    for folder in (Path.cwd(), *Path.cwd().parents):
        for name in (".venv", "venv", ".pixi/envs/default"):
            if python := python_inside(folder / name):
                return python
        if (folder / "poetry.lock").exists() and (poetry := shutil.which("poetry")):
            asked = subprocess.run([poetry, "env", "info", "--path"], capture_output=True, text=True, check=False)
            return python_inside(Path(asked.stdout.strip())) if asked.stdout.strip() else None
        if (folder / "pyproject.toml").exists() or (folder / ".git").exists():
            break
    return None


def python_inside(folder: Path) -> str | None:
    # A link whose Python was removed counts, so that the error names it.
    return next((str((folder / name).absolute()) for name in _INSIDE if os.path.lexists(folder / name)), None)


def check_python(python: str) -> None:
    try:
        done = _run([python, "-c", _HELLO], _SECONDS_TO_START)
    except (OSError, subprocess.TimeoutExpired) as error:
        if Path(python).is_symlink() and not Path(python).exists():
            raise UserError(f"{python} links to a Python that is gone", "make the environment again") from error
        why = error.strerror if isinstance(error, OSError) else "it does not answer"
        raise UserError(f"{python} is not a Python that can be started: {why}", _WHAT_TO_GIVE) from error
    match _last_line(done.stdout).split():
        case ["python", major, minor] if major.isdigit() and minor.isdigit():
            if (int(major), int(minor)) < _OLDEST:
                raise UserError(f"{python} is Python {major}.{minor}", "only Python 3.8 and newer can be examined")
        case _:
            said = f": {_last_line(done.stderr)}" if "Fatal Python error" in done.stderr else ""
            raise UserError(f"{python} is not a Python that can be started{said}", _WHAT_TO_GIVE)


def observe(python: str, imports: Sequence[str] = (), folders: Sequence[Path] = ()) -> Observation:
    """`folders` are searched before the installed packages, as a script's folder is."""
    done = _run([python, "-B", str(PROBE), "--json", *(f"--folder={folder}" for folder in folders), *imports], None)
    try:
        seen = json.loads(_last_line(done.stdout))
    except ValueError as error:
        problem = f"{python} could not run the probe: {_last_line(done.stderr).removeprefix('error: ')}"
        raise UserError(problem, f"run `{python} {PROBE}` to see all that it prints") from error
    return Observation(
        facts=seen["facts"],
        installed={each["name"]: SeenDistribution(**_frozen(each)) for each in seen["installed"]},
        faults=tuple(seen["faults"]),
        imports=tuple(TriedImport(**each) for each in seen["imports"]),
        variables=seen["variables"],
        markers=seen["markers"],
        suffixes=tuple(seen["suffixes"]),
        importable=frozenset(seen["importable"]),
    )


def _run(command: Sequence[str], seconds: int | None) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=seconds, check=False
    )


def _last_line(text: str) -> str:
    """A .pth file or sitecustomize may print before the program does."""
    return text.strip().rpartition("\n")[2]


def _frozen(row: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in row.items()}

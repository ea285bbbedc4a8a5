"""`run`: run a command as it is, and diagnose it if it fails."""

import argparse
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from bot.commands.examining import chosen_python, examiner, progress
from bot.commands.index_options import add_index_arguments, index_access
from bot.document import Document
from bot.errors import UserError
from bot.terminal import print_error

_PYTHON = re.compile(r"python[\d.]*t?(\.exe)?")
# The frames of a build are indented further, and belong to the installer.
_INSTALLED_FRAME = re.compile(
    rb'^  File "(.{1,400}?)[/\\](?:lib(?:64)?/python[\d.t]+/|Lib\\)site-packages[/\\]', re.MULTILINE
)
_LAST_BYTES = 1 << 16
_NOT_FOUND, _NOT_STARTED, _SIGNALLED = 127, 126, 128  # as a shell exits
_STOPPED_ON_PURPOSE = (_SIGNALLED + signal.SIGINT, _SIGNALLED + signal.SIGTERM, _SIGNALLED + 13)  # the last is SIGPIPE
_SECONDS_FOR_THE_REST = 2  # a process left in the background may keep the pipes open


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--python", metavar="PATH", help="the Python to examine (default: the command's own)")
    parser.add_argument("--config", type=Path, metavar="FILE", help="settings, as for classify")
    add_index_arguments(parser)
    parser.add_argument("words", nargs=argparse.REMAINDER, metavar="-- COMMAND", help="the command and its arguments")


def run(args: argparse.Namespace) -> int:
    command = args.words[1:] if args.words[:1] == ["--"] else args.words
    if not command:
        raise UserError("there is no command to run", "put it after --: `install-triage run -- python train.py`")
    if args.python is not None:
        chosen_python(args)  # a wrong option should not show only after an hour's run
    with TemporaryFile() as log:
        log.write(os.fsencode(f"$ {shlex.join(command)}\n"))
        try:
            status = _relay(command, log)
        except OSError as error:
            print_error(
                UserError(f"{command[0]}: {error.strerror}", "give a program and its arguments as separate words")
            )
            return _NOT_FOUND if isinstance(error, FileNotFoundError) else _NOT_STARTED
        if status and status not in _STOPPED_ON_PURPOSE:
            log.seek(0)
            try:
                _diagnose(command, log, args)
            except UserError as error:
                print_error(error)
    return status


def _relay(command: list[str], log: IO[bytes]) -> int:
    # Behind a pipe, Python would hold its output back.
    variables = {"PYTHONUNBUFFERED": "1", **os.environ}
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=variables, bufsize=0)
    pipes = ((process.stdout, sys.stdout), (process.stderr, sys.stderr))
    copiers = [threading.Thread(target=_copy, args=(*pair, log), daemon=True) for pair in pipes]
    for copier in copiers:
        copier.start()
    previous = signal.signal(signal.SIGTERM, lambda number, _: process.send_signal(number))
    while process.returncode is None:
        with suppress(KeyboardInterrupt):  # the terminal sends it to the command too, which decides
            process.wait()
    signal.signal(signal.SIGTERM, previous)
    for copier in copiers:
        # Only an idle pipe is given up on: a slow reader still gets everything.
        copier.join(_SECONDS_FOR_THE_REST)
        while copier.is_alive() and getattr(copier, "writing", False):
            copier.join(_SECONDS_FOR_THE_REST)
    if process.returncode < 0:
        log.write(f"\n{signal.strsignal(-process.returncode)}\n".encode())
    elif process.returncode > 255:  # Windows tells a crash by its status
        log.write(f"\nThe process exited with code {process.returncode:#x}\n".encode())
    return _SIGNALLED - process.returncode if process.returncode < 0 else process.returncode


def _copy(pipe: IO[bytes], shown: TextIOWrapper, log: IO[bytes]) -> None:
    state = vars(threading.current_thread())
    with pipe, suppress(OSError, ValueError):  # closing the pipe tells the command that its reader has gone
        while piece := pipe.read(1 << 16):
            state["writing"] = True
            with suppress(OSError):  # a full disk must not stop the command
                log.write(piece)
            shown.buffer.write(piece)
            shown.buffer.flush()
            state["writing"] = False


def _diagnose(command: list[str], log: IO[bytes], args: argparse.Namespace) -> None:
    from bot.pipeline import Classifier
    from bot.reply.console import console_text
    from bot.settings import load_settings

    args.python = args.python or _own_python(command[0]) or _python_of_the_traceback(log)
    log.seek(0)
    text = TextIOWrapper(log, "utf-8", "replace", newline="")
    with progress() as show:
        try:
            examine = examiner(chosen_python(args), show)
        except UserError:
            examine = None  # the log may be enough
        classifier = Classifier(load_settings(args.config), index_access(args))
        analysis = classifier.analyse([Document("output", iter(lambda: text.read(1 << 20), ""))], examine=examine)
    text.detach()
    print(f"\n{console_text('install-triage', analysis)}", file=sys.stderr)


def _own_python(program: str) -> str | None:
    """The Python that this program is, or that its launcher starts. None for one that picks an environment itself."""
    path = shutil.which(program)
    if not path or Path(path).stem in ("uv", "poetry", "pdm", "pixi", "conda", "mamba", "pipx", "hatch", "tox"):
        return None
    if _PYTHON.fullmatch(Path(path).name):
        return path
    with suppress(OSError), Path(path).open("rb") as file:
        launcher = Path(os.fsdecode(file.readline(500).removeprefix(b"#!").strip()))
        if _PYTHON.fullmatch(launcher.name) and launcher.is_absolute():
            return str(launcher)
    return None


def _python_of_the_traceback(log: IO[bytes]) -> str | None:
    """A wrapper such as tox, make or `uv run` may have started another Python than the project's."""
    from bot.setup.probing import python_inside

    log.seek(max(0, log.seek(0, os.SEEK_END) - _LAST_BYTES))
    for prefix in (Path(os.fsdecode(each)) for each in reversed(_INSTALLED_FRAME.findall(log.read()))):
        # Beside the user's own site-packages, bin/python may be any Python.
        if (prefix / "pyvenv.cfg").exists() or (prefix / "conda-meta").exists():
            return python_inside(prefix)
    return None

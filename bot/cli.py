"""The command line. Only the chosen command's module is imported."""

import argparse
import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from bot import __version__
from bot.errors import UserError
from bot.terminal import print_error

_PROGRAM = "install-triage"
COMMANDS = {
    "classify": "diagnose logs, issues or standard input",
    "doctor": "examine a Python environment, without a log",
    "run": "run a command, and diagnose it if it fails",
    "triage": "answer the GitHub event of this workflow run",
    "init": "write a repository's workflow and settings",
    "check": "validate signatures and run their examples",
    "symbol": "demangle a symbol and say which releases export it",
    "inspect": "say what a wheel or shared library needs in order to load",
    "backtest": "show what the bot would have said on past issues",
}
_UNWRITABLE = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message, f"run `{self.prog} --help`")


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    if arguments and (name := arguments[0]) in COMMANDS:
        command = _Parser(prog=f"{_PROGRAM} {name}", description=f"{COMMANDS[name][0].upper()}{COMMANDS[name][1:]}.")
        module = import_module(f"bot.commands.{name}")
        module.add_arguments(command)
        command.set_defaults(run=module.run)
        # What follows the command that `run` is given belongs to that command.
        return (command.parse_args if name == "run" else command.parse_intermixed_args)(arguments[1:])
    parser = _Parser(prog=_PROGRAM, description="Name the root cause of an install failure.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected stream on Windows would otherwise use a code page that lacks most of a log's characters.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    # Start-up makes many objects and no garbage, and collecting at exit only delays it.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    try:
        if sys.stdout is None:
            raise UserError("standard output is closed", "send it to a file, or to /dev/null")
        try:
            args = _parse(sys.argv[1:] if arguments is None else arguments)
            status: int = args.run(args)
        finally:
            sys.stdout.flush()
    except UserError as error:
        print_error(error)
        return error.exit_code
    except OSError as error:
        if error.errno not in _UNWRITABLE:
            raise
        # What is still buffered would fail again when Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # the reader (`| head`) has gone
            return 0
        print_error(UserError(f"the output could not be written: {error.strerror}", "send it somewhere else"))
        return UserError.exit_code
    except KeyboardInterrupt:
        return 130
    return status

"""What `classify --python`, `doctor` and `run` share: their options, the probe's progress, and the output."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.terminal import inert

if TYPE_CHECKING:
    from bot.matches.context import Context
    from bot.setup.observation import Observation


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """One line on a terminal that says what is being done, and is gone afterwards."""
    shown = ""

    def show(step: str) -> None:
        nonlocal shown
        if step != shown and sys.stderr and sys.stderr.isatty():
            shown = step
            print(f"\r\x1b[K{inert(step)[:70]}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def chosen_python(args: argparse.Namespace) -> str:
    from bot.setup.probing import check_python, find_python

    python = find_python(args.python)
    check_python(python)
    return python


def examiner(
    python: str, show: Callable[[str], None], modules: Sequence[str] = ()
) -> Callable[["Context"], "Observation"]:
    """It tries `modules`, and what the program in the log imports."""
    from bot.setup.declared import read_groups, read_own_packages, read_requirement_files
    from bot.setup.probing import observe
    from bot.setup.program import read_program

    def examine(context: "Context") -> "Observation":
        program = read_program(context)
        in_use = (*modules, *program.modules)
        show(f"Importing {', '.join(in_use)} …" if in_use else "Reading the environment …")
        seen = observe(python, [*modules, *program.imports], program.folders)
        show(f"Examining {len(seen.installed)} distributions …")
        return replace(
            seen,
            in_use=(*in_use, *program.own),
            requirement_files=read_requirement_files(context),
            groups=read_groups(),
            own_packages=read_own_packages(),
        )

    return examine

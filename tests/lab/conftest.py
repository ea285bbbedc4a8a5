import os
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import pytest

from bot.releases.sessions import IndexAccess
from tests.lab.machines import Machines, UnavailableError, pip_index


@pytest.fixture(scope="session")
def index():
    """The index that the machines install from. The bot gets longer than usual, as a busy host is not its fault."""
    return IndexAccess(url=pip_index(), seconds=90)


@pytest.fixture(scope="session")
def machine():
    """Start a shell on a fresh machine, or skip where the host lacks something."""
    with ExitStack() as stack:
        folder = Path(os.environ.get("LAB_CACHE") or stack.enter_context(tempfile.TemporaryDirectory(prefix="lab-")))
        folder.mkdir(parents=True, exist_ok=True)
        machines = cache(lambda: Machines(folder.resolve()))

        @contextmanager
        def start(name, offline=False):
            try:
                with machines().start(name, offline) as shell:
                    yield shell
            except UnavailableError as error:
                (pytest.fail if os.environ.get("LAB_NO_SKIP") else pytest.skip)(str(error))

        yield start

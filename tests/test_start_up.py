"""A run imports only what its report needs."""

import subprocess
import sys
from pathlib import Path

import pytest

from bot.fixes.goals import GOALS

ROOT = Path(__file__).parent.parent


def imported_for(text):
    program = "import sys, bot; bot.classify(sys.argv[1]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program, text], cwd=ROOT, capture_output=True, text=True, check=True)
    return set(done.stdout.split())


@pytest.mark.parametrize("key", GOALS)
def test_a_goal_is_listed_under_its_own_key(key):
    assert GOALS[key].key == key


def test_a_fix_imports_only_its_own_goals():
    modules = imported_for("ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory")
    assert GOALS["provide_cuda_library"].__module__ in modules
    assert GOALS["reconcile"].__module__ not in modules


def test_a_report_that_gets_no_reply_imports_no_planner():
    modules = imported_for("The server answers slowly.")
    assert "bot.diagnoses.judge" in modules
    assert "bot.fixes.planner" not in modules


def test_a_report_that_names_no_package_imports_nothing_for_packages():
    modules = imported_for("The server answers slowly.")
    assert not {"packaging", "bot.report.builds", "bot.report.tracebacks"} & modules

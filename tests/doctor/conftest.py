import json
import os

import pytest

from bot.cli import main
from tests.doctor.environments import BuiltVenv


@pytest.fixture
def env(tmp_path, monkeypatch):
    """An active virtual environment in the current folder, on a machine without a GPU."""
    if os.name == "nt":
        pytest.skip("the stand-ins are shell scripts")
    project = tmp_path / "project"
    project.mkdir()
    monkeypatch.chdir(project)
    made = BuiltVenv(project / ".venv")
    made.program("nvidia-smi", "exit 9")
    for name in ("PYTHONPATH", "CONDA_PREFIX", "LD_LIBRARY_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("VIRTUAL_ENV", str(made.prefix))
    monkeypatch.setenv("PATH", f"{made.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}")
    return made


@pytest.fixture
def tool(capfd):
    def run(*arguments):
        return main(list(map(str, arguments))), *capfd.readouterr()

    return run


@pytest.fixture
def doctor(tool):
    """The causes that it names, and the commands of the first fix."""

    def run(*arguments, command="doctor"):
        status, output, errors = tool(command, *arguments, "--format", "json")
        diagnoses = json.loads(output)["diagnoses"]
        assert (status, errors) == (int(bool(diagnoses) and command == "doctor"), "")
        fix = diagnoses and diagnoses[0]["fix"]
        return [each["cause"] for each in diagnoses], "\n".join(fix["commands"]) if fix else ""

    return run

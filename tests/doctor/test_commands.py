import re
import sys
from pathlib import Path

import pytest

import bot
from bot.document import Document
from bot.pipeline import Classifier
from bot.reply.console import console_text
from tests.doctor.environments import BuiltVenv
from tests.fake_index import FakeIndex
from tests.reports import FOLDER

ABSENT = "  File \"app.py\", line 1, in <module>\nModuleNotFoundError: No module named 'yaml'\n"


def test_version(tool, capfd):
    with pytest.raises(SystemExit):
        tool("--version")
    assert capfd.readouterr().out == f"install-triage {bot.__version__}\n"


@pytest.mark.parametrize(
    ("path", "why"),
    [("gone", "does not exist"), ("empty", "without a Python"), ("notes", "not a Python"), ("true", "not a Python")],
)
def test_a_path_that_is_no_python(env, tool, path, why):
    Path("empty").mkdir()
    Path("notes").touch()
    status, output, errors = tool("doctor", "--python", path)
    assert (status, output) == (2, "")
    assert why in errors


def test_a_log_gets_the_faults_that_it_does_not_show_yet(env, doctor):
    env.install("alpha", "1", {"alpha/__init__.py": "from . import part", "alpha/part.py": "x = 1"})
    env.install("unused", "1", requires=["absent"])
    (env.site / "alpha/part.py").unlink()
    Path("app.py").write_text("import yaml\nimport helper\nopen('ran', 'w')")
    Path("helper.py").write_text("import alpha\nopen('ran', 'w')")
    Path("log").write_text(f"$ python app.py\n{ABSENT}")
    causes, fix = doctor("log", "--python", env.python, command="classify")
    assert causes == ["module-not-installed", "corrupt-install"]
    assert "install pyyaml" in fix.lower()
    assert "alpha==1" in fix
    assert not Path("ran").exists()


def test_observed_facts_outrank_the_log(env, tool):
    env.torch("2.4.1", "12.1")
    symbol = "ImportError: /env/site-packages/torchvision/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
    Path("log").write_text(f"PyTorch version: 2.6.0+cu124\n{symbol}")
    assert "torchvision==0.19.1" in tool("classify", "log", "--python", env.python)[1]


def test_no_private_name_reaches_the_index(env, doctor):
    env.install("acme-app", "1", {"app.py": ""}, ["acme-core<2", "requests<2"])
    env.install("acme-core", "2", {"core.py": "import app; app.gone"})
    env.install("requests", "2.31.0")
    with FakeIndex() as index:
        assert "acme-core<2" in doctor("core", "--index-url", index.url)[1]
        assert "acme" not in str(index.requests)


def test_run_adds_nothing_to_a_success(env, tool):
    code = "import sys; print('out', *sys.argv[1:]); print('err', file=sys.stderr)"
    assert tool("run", "--", "python", "-c", code, "--", "--offline") == (0, "out -- --offline\n", "err\n")


def test_run_keeps_the_exit_code_and_adds_the_diagnosis(env, tool):
    env.program("job", "echo started; python -c 'import yaml'; exit 7")
    status, output, errors = tool("run", "--", "job")
    assert (status, output) == (7, "started\n")
    assert errors.index("No module named") < errors.lower().index("python -m pip install pyyaml")


def test_run_examines_the_environment_that_a_wrapper_started(env, tool, tmp_path):
    other = BuiltVenv(tmp_path / "other")
    other.install("jinja2", "3.1.4", {"jinja2/__init__.py": "import markupsafe\n"}, ["markupsafe>=2.0"])
    env.program("job", f"{other.python} -c 'import jinja2'")
    _, _, errors = tool("run", "--offline", "--", "job")
    assert f'{other.python} -m pip install "markupsafe>=2.0"' in errors


def test_run_reports_a_signal_as_a_shell_does(env, tool):
    status, _, errors = tool("run", "--", sys.executable, "-c", "import os; os.kill(os.getpid(), 4)")
    assert status == 132
    assert "cpu-instruction-unsupported" in errors


def test_run_without_such_a_program(env, tool):
    assert tool("run", "--", "no-such-program")[0] == 127
    assert tool("run")[0] == 2


def test_no_text_in_a_terminal_speaks_of_a_thread():
    classifier = Classifier()
    examples = [file.read_text("utf-8") for file in sorted(FOLDER.glob("*.*")) if file.suffix in (".log", ".md")]
    examples += ["RuntimeError: operator torchvision::nms does not exist", "ERROR: Failed building wheel for acme"]
    for example in examples:
        shown = console_text("log", classifier.analyse([Document("log", example)]))
        ours = "\n".join(line for line in shown.splitlines() if not line.startswith("   | "))
        assert not re.search(r"(?i)\b(reply|react|maintainers?|paste|attach)\b", ours), shown

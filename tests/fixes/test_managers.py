"""How each manager spells an action. The failure lab runs these commands; here they are held offline."""

import pytest

from bot.fixes.actions import Amend, Install, LimitBuild, NewEnvironment, Run, SetEnv, Uninstall
from bot.fixes.model import Again, BreaksRuleError, Command, Edit, Say, Setting
from bot.fixes.spelling import spell
from bot.pipeline import default_classifier, issue_documents
from bot.setup.model import Interpreter, Machine, Request, Setup, Terminal

INTERPRETERS = {
    "venv": {"home": "venv"},
    "by path": {"home": "venv", "executable": "/opt/app/bin/python"},
    "no pip": {"home": "venv", "has_pip": False},
    "conda": {"home": "conda", "manager": "conda"},
    "pip in conda": {"home": "conda"},
    "system": {"home": "system", "externally_managed": True},
    "application": {"home": "application", "executable": ".\\python_embeded\\python.exe"},
    "nix": {"home": "nix"},
    "notebook": {},
    "dockerfile": {},
    **{name: {"manager": name} for name in ("uv-pip", "uv-project", "poetry", "pdm", "pixi", "uvx")},
    "uv-script": {"manager": "uv-script", "script": "plot.py"},
    **{name: {"manager": name, "tool": "csvkit"} for name in ("pipx", "uv-tool")},
}
PIPX_PYTHON = '"$(pipx environment --value PIPX_LOCAL_VENVS)/csvkit/bin/python"'
AFRESH = "--force-reinstall --no-deps --no-cache-dir"


def setup_of(name, **changes):
    windows = name == "application"
    kind = name if name in ("notebook", "dockerfile") else "powershell" if windows else "sh"
    machine = Machine("windows" if windows else "linux")
    return Setup(Interpreter("3.12.1", **INTERPRETERS[name]), machine, Terminal(kind), **changes)


def spelled(action, name, **changes):
    """The steps on one line, or None where the manager refuses."""

    def word(step):
        match step:
            case Command():
                return step.line
            case Again():
                return f"AGAIN {step.arguments}".strip()
            case Edit():
                return f"EDIT {' '.join(step.removed)} TO {' '.join(step.added)}"
            case Setting():
                return " ".join(step.lines)
            case Say():
                return "WORDS"

    try:
        return "; ".join(map(word, spell([action], setup_of(name, **changes)).steps))
    except BreaksRuleError:
        return None


CHANGE = {
    "venv": 'python -m pip install "numpy<2"',
    "by path": '/opt/app/bin/python -m pip install "numpy<2"',
    "uv-script": 'uv add --script plot.py "numpy<2"',
    "no pip": 'python -m ensurepip --upgrade; python -m pip install "numpy<2"',
    "conda": 'conda install -y -c conda-forge "numpy<2"',
    "pip in conda": 'python -m pip install "numpy<2"',
    "system": "python3 -m venv fresh-env --system-site-packages; . fresh-env/bin/activate; "
    'python -m pip install "numpy<2"',
    "application": '.\\python_embeded\\python.exe -m pip install "numpy<2"',
    "nix": "WORDS",
    "notebook": '%pip install "numpy<2"',
    "dockerfile": 'RUN python -m pip install "numpy<2"',
    "uv-pip": 'uv pip install "numpy<2"',
    "uv-project": 'uv add "numpy<2"',
    "poetry": 'poetry add "numpy<2"',
    "pdm": 'pdm add "numpy<2"',
    "pixi": 'pixi add "numpy<2"',
    "pipx": 'pipx inject --force csvkit "numpy<2"',
    "uv-tool": 'AGAIN --with "numpy<2"',
    "uvx": "WORDS",
}


@pytest.mark.parametrize("name", INTERPRETERS)
def test_a_change_of_version(name):
    assert spelled(Install(("numpy<2",)), name) == CHANGE[name]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("venv", f"python -m pip install {AFRESH} bcrypt==4.2.0"),
        ("uv-pip", "uv pip install --reinstall --no-deps --no-cache bcrypt==4.2.0"),
        ("uv-project", "uv sync --inexact --reinstall-package bcrypt --no-cache"),
        ("poetry", f"poetry run python -m pip install {AFRESH} bcrypt==4.2.0"),
        ("uv-script", "uv sync --script plot.py --reinstall-package bcrypt"),
        ("pdm", "pdm sync --reinstall"),
        ("pixi", "pixi reinstall bcrypt"),
        ("pipx", f"pipx runpip csvkit install {AFRESH} bcrypt==4.2.0"),
        ("uv-tool", "uv tool upgrade --reinstall --no-cache csvkit"),
    ],
)
def test_a_reinstall_records_nothing(name, expected):
    assert spelled(Install(("bcrypt==4.2.0",), "repair").afresh(), name) == expected


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("venv", """"bcrypt==$(python -c 'import importlib.metadata as m; print(m.version("bcrypt"))')\""""),
        ("pipx", f""""bcrypt==$({PIPX_PYTHON} -c 'import importlib.metadata as m; print(m.version("bcrypt"))')\""""),
        ("notebook", """"bcrypt=={__import__('importlib.metadata').metadata.version('bcrypt')}\""""),
        ("poetry", "bcrypt; poetry install --no-root"),
    ],
)
def test_a_reinstall_keeps_a_release_that_the_report_does_not_show(name, ending):
    assert spelled(Install(("bcrypt",), "repair").afresh(), name).endswith(ending)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("venv", 'python -m pip install "av>=13"'),
        ("uv-project", 'uv add "av>=13"'),
        ("poetry", 'poetry add "av>=13"'),
        ("pipx", 'pipx install "av>=13"'),
        ("uv-tool", 'uv tool install "av>=13"'),
    ],
)
def test_a_failed_install_with_another_pin(name, expected):
    amend = Amend(("av>=13",), others=(), replaced=("av==12.0",))
    assert spelled(amend, name, installing=True, request=Request(("av==12.0",), whole=True)) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("venv", "python3.11 -m venv fresh-env; . fresh-env/bin/activate"),
        ("uv-pip", "uv venv fresh-env --python 3.11; . fresh-env/bin/activate"),
        ("conda", "conda create -n fresh-env -c conda-forge python=3.11 pip && conda activate fresh-env"),
        ("uv-project", '[project] requires-python = ">=3.11"; uv python pin 3.11; uv sync --inexact'),
        (
            "poetry",
            '[project] requires-python = "==3.11.*"; WORDS; poetry env use 3.11; poetry lock; poetry install --no-root',
        ),
        ("pdm", '[project] requires-python = "==3.11.*"; pdm use -f 3.11; pdm lock; pdm sync'),
        ("pixi", "pixi add python=3.11"),
        ("pipx", "pipx reinstall csvkit --python python3.11"),
        ("uv-tool", "AGAIN --python 3.11"),
        *((name, None) for name in ("notebook", "dockerfile", "application")),
    ],
)
def test_another_python(name, expected):
    assert spelled(NewEnvironment("3.11"), name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("by path", "/opt/app/bin/python -V"),
        ("uv-project", "uv run python -V"),
        ("poetry", "poetry run python -V"),
        ("pipx", f"{PIPX_PYTHON} -V"),
        ("uv-tool", '"$(uv tool dir)/csvkit/bin/python" -V'),
        ("uvx", None),
        ("uv-script", None),
    ],
)
def test_a_check_runs_in_the_environment_that_failed(name, expected):
    assert spelled(Run.anywhere("python -V"), name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("venv", "export A=1"), ("notebook", "%env A=1"), ("dockerfile", "ENV A=1"), ("application", '$env:A = "1"')],
)
def test_a_variable_outlives_its_line(name, expected):
    assert spelled(SetEnv("A", "1"), name) == expected


def test_a_forced_install_by_name_is_a_reinstall_in_a_project():
    assert spelled(Install(("bcrypt",), "add").afresh(), "poetry").startswith(
        "poetry run python -m pip install --force"
    )


@pytest.mark.parametrize(("name", "tool"), [("pipx", "pipx"), ("uv-tool", "uv tool")])
def test_an_application_is_upgraded_by_its_manager(name, tool):
    assert spelled(Install(("csvkit",), upgrade=True), name) == f"{tool} upgrade csvkit"


def test_a_notebook_checks_with_its_kernel():
    assert spelled(Run.anywhere("python -V"), "notebook") == "!{__import__('sys').executable} -V"


@pytest.mark.parametrize(
    ("bounds", "expected"), [("2.3.8", "==2.3.8"), ("^2.3", ">=2.3,<3"), ("^0.16.1", ">=0.16.1,<0.17"), ("<3", "<3")]
)
def test_poetrys_conflict_shows_the_projects_own_pins(bounds, expected):
    log = (
        "Because flask (3.0.3) depends on Werkzeug (>=3.0.0)\n"
        f" and shop depends on werkzeug ({bounds}), flask is forbidden.\n"
        "So, because shop depends on flask (3.0.3), version solving failed.\n"
    )
    candidate = default_classifier().analyse(issue_documents("", log)).candidates[0]
    assert set(candidate.scope.setup.request.conflicting) == {f"werkzeug{expected}", "flask==3.0.3"}


def test_pip_is_there_before_it_is_used():
    ensure = Run.anywhere("python -m ensurepip --upgrade")
    actions = [Say("Install it:"), Install(("numpy<2",)), Say("Get pip:"), ensure]
    assert list(spell(actions, setup_of("no pip")).actions) == [*actions[2:], *actions[:2]]


def test_a_requirements_file_changes_with_the_environment():
    request = Request(file="requirements.txt", listed={"numpy": "numpy==2.1"})
    edit = "EDIT numpy==2.1 TO numpy<2"
    assert spelled(Install(("numpy<2",)), "venv", request=request) == f"{CHANGE['venv']}; {edit}"
    assert spelled(Amend(("numpy<2",), replaced=("numpy==2.1",)), "venv", request=request) == f"{edit}; AGAIN"


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (Uninstall(("six",)), "uv-tool"),
        *((Install(("csvkit>=2",)), name) for name in ("pipx", "uv-tool")),
        (LimitBuild(("setuptools<58",)), "poetry"),
        (Install(("torch",), index="https://wheels.example/cpu"), "pixi"),
    ],
)
def test_what_a_manager_would_undo_is_refused(action, name):
    assert spelled(action, name) is None


def test_another_environments_install_is_not_taken_for_the_applications():
    request = Request(("freezegun",), whole=True)
    assert spelled(Install(("freezegun",), "add"), "uv-tool", request=request) == "WORDS"

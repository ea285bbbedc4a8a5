import io
import json
import re
import subprocess
from types import SimpleNamespace

import pytest

from bot.authoring import workflow
from bot.cli import main
from bot.settings import load_settings
from tests.reports import ROOT

WORKFLOW, SETTINGS = ".github/workflows/install-triage.yml", ".github/install-triage.yml"
ACME = '[project]\nname = "Acme_Ops"\n'
INIT = ["init", "--owner", "maya"]


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """A project, in which install-triage does not know where it came from."""
    folder = tmp_path / "project"
    (folder / ".git").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(workflow, "PACKAGE", tmp_path / "copy" / "bot")
    installed_from(monkeypatch, None)
    return folder


def installed_from(monkeypatch, url):
    record = SimpleNamespace(read_text=lambda name: url and json.dumps({"url": url}))
    known = SimpleNamespace(distribution=lambda name: record, PackageNotFoundError=LookupError)
    monkeypatch.setattr(workflow, "metadata", known)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def test_it_writes_the_documented_workflow_and_settings_that_pass_the_check(repository, monkeypatch, capsys):
    write(repository, {"pyproject.toml": ACME, "src/acme_ops/__init__.py": "", "log": "No module named 'acme_ops'"})
    monkeypatch.chdir(repository / "src")
    assert main(INIT) == 0
    documented = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/github.md").read_text("utf-8"), re.DOTALL)[1]
    assert (repository / WORKFLOW).read_text() == documented.replace("OWNER", "maya")
    monkeypatch.chdir(repository)
    assert main(["check"]) == 0
    assert f"{SETTINGS} is valid" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("files", "package"),
    [
        ({}, None),
        ({"pyproject.toml": "[tool.ruff]\n"}, None),
        ({"pyproject.toml": '[project]\nname = "llama_cpp_python"'}, "llama-cpp-python"),
        ({"pyproject.toml": ACME.replace("\n", "\r\n").encode("utf-8-sig")}, {}),
        ({"pyproject.toml": ACME, "acme/__init__.py": "", "tests/__init__.py": ""}, {"modules": ["acme"]}),
        ({"pyproject.toml": ACME + '[tool.setuptools.packages.find]\ninclude = ["ops*"]'}, {"modules": ["ops"]}),
        ({"pyproject.toml": ACME + '[tool.scikit-build]\nwheel.packages = ["src/ops"]'}, {"modules": ["ops"]}),
        ({"pyproject.toml": ACME + '[tool.maturin]\nmodule-name = "ops._core"'}, {"modules": ["ops"]}),
        ({"pyproject.toml": '[tool.poetry]\nname = "acme-ops"\npackages = [{include = "ops"}]'}, {"modules": ["ops"]}),
        ({"pyproject.toml": ACME + '[build-system]\nrequires = ["torch >= 2"]'}, {"uses_torch": True}),
    ],
)
def test_the_profile_is_drafted_from_the_project(repository, files, package):
    write(repository, files)
    assert main(INIT) == 0
    drafted = {"format": 1, "name": "acme-ops", "on_default_index": False}
    assert load_settings(None).package == (drafted | package if isinstance(package, dict) else package)


def test_a_published_project_may_be_installed_by_name_and_its_guide_is_linked(repository):
    urls = '[project.urls]\nHome = "https://acme.example"\nInstallation = "https://acme.example/install#pip"'
    write(
        repository, {"pyproject.toml": ACME + urls, ".github/workflows/up.yml": "uses: pypa/gh-action-pypi-publish@v1"}
    )
    main(INIT)
    settings = load_settings(None)
    assert (settings.package, settings.install_guide) == (
        {"format": 1, "name": "acme-ops"},
        "https://acme.example/install#pip",
    )


@pytest.mark.parametrize(
    "files",
    [
        {WORKFLOW: "mine", SETTINGS: "ask: false"},
        {".github/workflows/bot.yaml": workflow.workflow_text("sam/install-triage"), ".github/install-triage.yaml": ""},
    ],
)
def test_it_overwrites_and_doubles_nothing(repository, capsys, files):
    write(repository, files)
    assert main(["init"]) == 0
    assert {f.relative_to(repository).as_posix(): f.read_text() for f in repository.rglob("*") if f.is_file()} == files
    assert capsys.readouterr().out.count("Kept") == 2


@pytest.mark.parametrize("origin", ["git@github.com:maya/triage.git", "https://secret@github.com/maya/triage/"])
@pytest.mark.parametrize("how", ["run in a clone", "installed from a clone", "installed from git"])
def test_the_owner_is_where_this_copy_came_from(repository, monkeypatch, origin, how):
    clone = repository.parent / "copy"
    subprocess.run(["git", "init", "--quiet", clone], check=True)
    subprocess.run(["git", "-C", clone, "remote", "add", "origin", origin], check=True)
    if how == "run in a clone":
        (clone / "action.yml").touch()
    else:
        installed_from(monkeypatch, origin if how == "installed from git" else clone.as_uri())
    assert main(["init"]) == 0
    assert "uses: maya/triage/.github/workflows/triage.yml@main" in (repository / WORKFLOW).read_text()


def test_at_a_terminal_it_asks_for_the_owner(repository, monkeypatch):
    typed = io.StringIO(" https://github.com/maya \n")
    typed.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", typed)
    assert main(["init"]) == 0
    assert "uses: maya/install-triage/" in (repository / WORKFLOW).read_text()


@pytest.mark.parametrize(
    ("arguments", "pyproject", "message"),
    [
        (["init"], ACME, "--owner OWNER"),
        (["init", "--owner", "OWNER"], ACME, "not a GitHub account"),
        (["init", "--owner", "maya\n    x: y"], ACME, "not a GitHub account"),
        (INIT, "[project", "pyproject.toml cannot be read"),
        (INIT, '[project]\nname = "a b"', "not a valid project name"),
        ([*INIT, ".."], ACME, "not in a git repository"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(repository, capsys, arguments, pyproject, message):
    write(repository, {"pyproject.toml": pyproject})
    assert main(arguments) == 2
    assert message in capsys.readouterr().err
    assert not list(repository.parent.rglob(".github"))


@pytest.mark.parametrize(
    ("files", "published"),
    [
        ({"README.md": "Run `pip install -U acme_ops[gpu]`."}, True),
        ({".github/workflows/release.yaml": "run: twine upload dist/*"}, True),
        ({"README.md": "pip install acme-ops-extras\npip install -e ./acme-ops"}, False),
        ({"README.rst": "pip install acme-ops --index-url https://wheels.acme.example"}, False),
        ({".github/workflows/release.yml": "run: twine upload --repository-url https://acme.example dist/*"}, False),
    ],
)
def test_the_name_is_taken_for_the_projects_own_only_on_evidence(repository, capsys, files, published):
    write(repository, {"pyproject.toml": ACME, **files})
    main(INIT)
    assert load_settings(None).package.get("on_default_index", True) == published
    assert ("Nothing here shows" in capsys.readouterr().out) != published

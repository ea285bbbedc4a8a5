import re

import pytest

from tests import own

UV = "$ uv pip install ops\n"
CONDA = "(base) dev@box:~$ conda install ops\n"
POWERSHELL = "PS C:\\work> python run.py\n"
CMD = "C:\\work>python run.py\n"
NOTEBOOK = "Cell In[2], line 1\n"
DOCKERFILE = "ERROR: failed to solve: exit code: 1\n"
INSTALL = {"install": {"pip": ["numpy<2"], "conda": ["numpy<2"], "options": ["--force-reinstall"]}}
VARIABLE = {"set_env": {"LIB": "$ROOT/lib"}}
SYSTEM = {"system_package": {"apt": "libgl1", "dnf": "mesa-libGL"}}


def reply(folder, remedy, report, name="stale"):
    signature = own.signature(
        r"widget (?P<name>\S+) is stale", remedies=[{"say": "Do:", **remedy}, {"say": "Fallback."}]
    )
    return own.classifier(folder, stale=signature).classify_issue("", f"{report}widget {name} is stale").comment


def commands(comment):
    fix = comment.partition("**Fix.**")[2].partition("**Check.**")[0]
    return [line for block in re.findall(r"```\w+\n(.*?)\n```", fix, re.DOTALL) for line in block.split("\n")]


@pytest.mark.parametrize(
    ("remedy", "report", "expected"),
    [
        (INSTALL, "", ['python -m pip install --force-reinstall "numpy<2"']),
        (INSTALL, UV, ['uv pip install --reinstall "numpy<2"']),
        (INSTALL, CONDA, ['conda install -y -c conda-forge "numpy<2"']),
        (INSTALL, NOTEBOOK, ['%pip install --force-reinstall "numpy<2"']),
        (INSTALL, DOCKERFILE, ['RUN python -m pip install --force-reinstall "numpy<2"']),
        (INSTALL, "$ poetry install\n", ['poetry add "numpy<2"']),
        (VARIABLE, "", ['export LIB="$ROOT/lib"']),
        (VARIABLE, POWERSHELL, ['$env:LIB = "${env:ROOT}/lib"']),
        (VARIABLE, CMD, ['set "LIB=%ROOT%/lib"']),
        ({"set_env": {"JOBS": 2}}, NOTEBOOK, ["%env JOBS=2"]),
        ({"set_env": {"LIB": None}}, "", ["unset LIB"]),
        (SYSTEM, "OS: Fedora 40\n", ["sudo dnf install -y mesa-libGL"]),
        (SYSTEM, "Ubuntu\nroot@0a1b2c3d4e5f:/# ./run\n", ["apt-get update && apt-get install -y libgl1"]),
        ({"venv": True}, POWERSHELL, ["python -m venv fresh-env", ".\\fresh-env\\Scripts\\activate"]),
        ({"run": "python -m pip check"}, UV, ["uv pip check"]),
        ({"run": {"posix": "ls", "windows": "dir"}}, CMD, ["dir"]),
        ({"install": {"pip": "ops=={{ env.torch }}"}}, "torch==2.4.0\n", ["python -m pip install ops==2.4.0"]),
    ],
)
def test_a_step_is_worded_for_the_reporter(tmp_path, remedy, report, expected):
    assert commands(reply(tmp_path, remedy, report)) == expected


@pytest.mark.parametrize(
    ("remedy", "report"),
    [
        ({"install": {"pip": "ops=={{ env.torch }}"}}, ""),
        ({"install": {"pip": "{{ 'ops==' ~ env.torch }}"}}, ""),
        ({"install": {"conda": "ops"}}, ""),
        ({"install": {"pin": "package.pin(env.torch)"}}, ""),
        (SYSTEM, POWERSHELL),
        ({"run": {"posix": "ls"}}, CMD),
        ({"venv": True}, NOTEBOOK),
        ({"rebuild": {"architectures": "env.capabilities"}}, ""),
    ],
)
def test_a_remedy_that_lacks_a_fact_is_skipped(tmp_path, remedy, report):
    assert "**Fix.** Fallback." in reply(tmp_path, remedy, report)


def test_an_unknown_system_is_named_rather_than_guessed(tmp_path):
    comment = reply(tmp_path, SYSTEM, "")
    assert "On Debian or Ubuntu:" in comment
    assert "On Fedora or RHEL: `sudo dnf install -y mesa-libGL`." in comment


@pytest.mark.parametrize(
    "expression",
    [
        "name",
        "name | lower",
        "name.upper()",
        "name[1:]",
        "'x' ~ name",
        "'x' + name",
        "name | replace('a', 'b')",
        "name.split('-')[0]",
        "'-'.join([name])",
        "'{}'.format(name)",
        "'%s' % name",
        "[name] | join",
        "[name] | listing",
        "name | list | join",
        "name | default('x')",
        "name | extract('[a-z]+')",
        "name | basename",
        "line",
    ],
)
def test_a_name_from_the_report_never_reaches_a_command(tmp_path, expression):
    comment = reply(tmp_path, {"install": {"pip": "{{ " + expression + " }}"}}, "", name="evil-package")
    assert "**Fix.** Fallback." in comment


@pytest.mark.parametrize(
    ("path", "used"), [("/opt/a-1.2/lib", True), ("/opt/$(id)", False), ("/a/../b", False), ("-rf", False)]
)
def test_only_a_plain_absolute_path_does(tmp_path, path, used):
    assert commands(reply(tmp_path, {"run": "ls {{ name | path }}"}, "", name=path)) == [f"ls {path}"] * used

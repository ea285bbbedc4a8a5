import pytest

from bot.document import Document
from bot.pipeline import default_classifier
from bot.report.builds import read_builds
from bot.report.lines import clean_lines
from bot.report.model import Report
from tests import forms

ERROR = "src/codec.c:7:5: error: unknown type name 'frame_t'"
PIP = f"""$ pip install -r requirements.txt
Collecting speech==1.0 (from -r requirements.txt (line 2))
Collecting codec==10.* (from speech==1.0->-r requirements.txt (line 2))
  Downloading codec-10.0.1.tar.gz (2.4 MB)
Collecting tabulate
Building wheels for collected packages: codec
  Building wheel for codec (pyproject.toml) ... error
  error: subprocess-exited-with-error
      src/codec.c:3:1: warning: unused variable
      {ERROR}
      error: command '/usr/bin/gcc' failed with exit code 1
  ERROR: Failed building wheel for codec
ERROR: Could not build wheels for codec, which is required to install pyproject.toml-based projects"""
UV = f"""$ uv pip install -r requirements.txt
  × Failed to build `codec==10.0.1`
  ├─▶ The build backend returned an error
      {ERROR}
  help: `codec` (v10.0.1) was included because `speech` (v1.0) depends on `codec==10.*`"""


def read(text):
    return read_builds(Report(clean_lines("body", text)))


@pytest.mark.parametrize("form", [*forms.KEEPING_LINES, None], ids=str)
@pytest.mark.parametrize(("tool", "text"), [("pip", PIP), ("uv", UV)], ids=["pip", "uv"])
def test_a_dependencys_build(tool, text, form):
    (build,) = read(forms.KEEPING_LINES[form](text) if form else text)
    assert (build.package, build.version, build.tool, build.python) == ("codec", "10.0.1", tool, True)
    assert (build.requirement, build.required_by, build.from_index) == ("codec==10.*", ("speech",), True)
    assert (build.requirements_file, build.first_error) == ("requirements.txt", ERROR)


def test_a_build_requirements_build():
    (build,) = read(
        "$ pip install parser==3.8\nCollecting parser==3.8\nInstalling build dependencies ... error\n"
        "Collecting blas<2\nDownloading blas-1.0.2.tar.gz\nGetting requirements to build wheel ... error\n"
        "KeyError: '__version__'\npip subprocess to install build dependencies did not run successfully."
    )
    assert (build.package, build.for_build_of, build.required_by) == ("blas", "parser", ("parser",))
    assert (build.asked, build.first_error) == ("parser==3.8", "KeyError: '__version__'")


def test_each_failed_build_has_its_own_error():
    log = "Building wheel for {0} (setup.py) ... error\n{0}.c: error: bad\n"
    log += "ERROR: Failed building wheel for {0}\n"
    builds = read(log.format("one") + log.format("two") + "ERROR: Could not build wheels for one, two, which failed")
    assert [(build.package, build.first_error[:5]) for build in builds] == [("one", "one.c"), ("two", "two.c")]


@pytest.mark.parametrize(
    ("text", "tool", "python", "from_index"),
    [
        ("Processing /src/codec\nBuilding wheel for codec (setup.py) ... error", "pip", True, False),
        ("× Failed to build `codec @ file:///src/codec`", "uv", True, False),
        ("- Installing codec (10.0.1): Failed", "poetry", True, True),
        ("ERROR: Failed building wheel for codec", "pip", True, None),
        ("FAILED: bin/codec\nninja: build stopped: subcommand failed.", "cmake", False, None),
        ("make: *** [Makefile:3: codec.o] Error 1", "make", False, None),
    ],
)
def test_the_tool_and_the_source(text, tool, python, from_index):
    (build,) = read(text)
    assert (build.tool, build.python, build.from_index, build.first_error) == (tool, python, from_index, None)


def test_an_install_that_works_has_no_failed_build():
    assert (
        read("Collecting codec\nBuilding wheel for codec (setup.py) ... done\nSuccessfully installed codec-1.0") == []
    )


def test_a_package_that_came_as_a_wheel_is_not_blamed():
    (build,) = read("Collecting six==1.0\nUsing cached six-1.0-py3-none-any.whl\nerror: subprocess-exited-with-error")
    assert build.package is None


def test_with_verbose_output_the_error_comes_before_the_word_of_failure():
    (build,) = read(f"Building wheel for codec (setup.py): started\n{ERROR}\nerror: subprocess-exited-with-error")
    assert (build.package, build.first_error) == ("codec", ERROR)


def test_a_later_command_is_not_part_of_the_build():
    log = f"{PIP}\n$ pip install tabulat\nERROR: No matching distribution found for tabulat"
    context = default_classifier().analyse([Document("log", log)]).context
    assert context.build(9).package == "codec"
    assert context.build(len(context.report.lines) - 1) is None

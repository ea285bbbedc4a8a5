"""What the bot makes of a picture's text, with the engine's mistakes put in on purpose."""

import re

import pytest

from bot.document import Document
from bot.matches.look_alikes import mended_words
from bot.pipeline import default_classifier
from bot.symbols.look_alikes import mended_symbols
from tests.reports import REPORTS, answer

SYMBOL = "_ZN3c104impl8GPUTrace13gpuTraceStateE"
NMS = """$ pip list
torch 2.1.0
torchvision 0.20.1
$ python -c "import torchvision"
RuntimeError: operator torchvision::nms does not exist
"""
OWN_PYTHON = """$ /opt/tools/env1/bin/python app.py
Traceback (most recent call last):
  File "/srv/app.py", line 1, in <module>
ModuleNotFoundError: No module named 'yaml'
"""


def from_picture(text, doubtful=(), typed=""):
    return default_classifier().classify([Document("body", typed), Document("picture", text, frozenset(doubtful))])


def from_text(text):
    return default_classifier().classify([Document("body", f"```\n{text}\n```")])


def commands(result):
    return " ".join(result.diagnoses[0].fix.commands)


def test_a_clean_reading_gets_the_fix_of_its_text_and_says_where_it_is_from():
    result = from_picture(NMS)
    assert commands(result) == commands(from_text(NMS)) != ""
    assert "read from a picture" in result.comment
    assert "picture, line 5: " in result.comment
    assert "picture" not in from_text(NMS).comment


@pytest.mark.parametrize(("read", "doubtful"), [("2.1.8", ()), ("2.8.0", ["2.8.0"])])
def test_a_version_that_does_not_exist_or_was_read_two_ways_is_not_a_fact(read, doubtful):
    text = NMS.replace("2.1.0", read)
    assert from_text(text).diagnoses[0].environment["torch"] == read
    result = from_picture(text, doubtful)
    assert result.action == "diagnose"
    assert read not in result.comment


def test_text_outranks_a_picture():
    assert from_picture(NMS, typed="I have torch 2.4.1.").diagnoses[0].environment["torch"] == "2.4.1"


def test_a_path_reaches_a_command_only_if_it_was_typed_too():
    path = "/opt/tools/env1/bin/python"
    assert path in commands(from_text(OWN_PYTHON))
    result = from_picture(OWN_PYTHON)
    assert result.diagnoses[0].fix.needs == "text"
    assert path not in result.comment
    assert path in commands(from_picture(OWN_PYTHON, typed=f"I start it with {path}."))


def test_a_version_that_nothing_confirms_reaches_no_command():
    text = (
        "$ pip check\nImportError: tokenizers>=0.19.8,<0.20 is required for a normal functioning of this module, but "
    )
    text += "found tokenizers==0.15.0."
    assert "0.19.8" in commands(from_text(text))
    assert from_picture(text).diagnoses[0].fix.needs == "text"


def test_a_name_that_the_edge_cuts_off_reaches_no_command():
    text = "$ python app.py\nTraceback (most recent call last):\nModuleNotFoundError: No module named 'torch"
    assert "torch" in commands(from_picture(text + "'"))
    assert commands(from_picture(text)) == commands(from_picture(text + " vision'")) == ""


def test_a_fix_does_not_assume_what_the_picture_states_unclearly():
    text = "$ python -V\nPython 3.12.1\n$ python app.py\nModuleNotFoundError: No module named 'yaml'"
    assert commands(from_picture(text)) != ""
    assert from_picture(text, ["3.12.1"]).diagnoses[0].fix.needs == "text"


def test_look_alikes_in_a_patterns_words_are_mended_and_names_are_not():
    text = "RuntimeError: Cannot instal1 on Pyth0n version 3.12.1; onIy versions >=3.8,<3.12 are supported."
    assert from_picture(f"$ pip install numba\n{text}").diagnoses[0].cause == "python-version-unsupported"
    assert mended_words("libgl1 x11 fai1ed", ["libgl x11 xll failed"]) == "libgl1 x11 failed"


def test_spaces_in_a_known_name_do_not_hide_that_it_is_installed():
    text = "$ pip list\nopencv -python- headless 4.10.0.84\n$ python -c 'import cv2'\n"
    result = from_picture(text + "ModuleNotFoundError: No module named 'cv2'")
    assert result.diagnoses[0].cause == "corrupt-install"


def test_lost_spaces_do_not_hide_the_error():
    text = "ImportError:libGL.so.1:cannot open sharedobject file:No such file or directory"
    assert from_picture(text).diagnoses[0].cause == "system-library-missing"


def test_only_the_errors_own_words_are_quoted():
    line = "correct horse ImportError: libGL.so.1: cannot open shared object file: No such file or directory staple"
    assert "horse" in from_text(line).comment
    comment = from_picture(line).comment
    assert "libGL.so.1: cannot open" in comment
    assert "horse" not in comment
    assert "staple" not in comment


@pytest.mark.parametrize(
    "read",
    [SYMBOL, SYMBOL.replace("impl", "imp1"), SYMBOL.replace("c104", "clO4"), SYMBOL.replace("State", "state")[1:]],
)
def test_a_symbol_is_mended_by_look_alikes(read):
    assert mended_symbols(f"undefined symbol: {read}") == f"undefined symbol: {SYMBOL}"


def test_a_symbol_that_differs_otherwise_is_left_alone():
    text = f"undefined symbol: {SYMBOL.replace('State', 'Stage')}"
    assert mended_symbols(text) == text


def pasteable(result):
    """Every block but the evidence, without the lines that a diff takes out, and the check."""
    blocks = re.findall(
        r"^```(?!text)\w+\n.*?^```|^\*\*Check\.\*\*[^\n]*|adding `[^\n]*", result.comment or "", re.M | re.S
    )
    return re.sub(r"\n-.*", "", "\n".join(blocks))


@pytest.mark.parametrize("path", [path for path in REPORTS if path.suffix == ".log"], ids=lambda path: path.stem)
def test_a_fixture_keeps_its_cause_and_no_misread_version_or_folder_reaches_a_command(path):
    text = path.read_text("utf-8")
    misread = re.sub(r"(?<![\w.])(\d+\.\d+)\.\d+", r"\1.88", text)
    misread = re.sub(r"(?<![\w.:/])(/(?:home|opt|srv|tmp|usr|root)/\w+)", r"\1qq", misread)
    clean, plain = from_picture(text), from_text(text)
    assert answer(clean) == answer(plain)
    assert not re.search(r"\.88\b|qq", pasteable(from_picture(misread)))

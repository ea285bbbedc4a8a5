"""A log too large to clean whole."""

import itertools

import pytest

from bot.document import Document
from bot.matches.read import WHOLE_CHARACTERS
from bot.pipeline import default_classifier
from tests import forms, own
from tests.reports import REPORTS, answer, read

NOISE = "[12/900] copying ops/sparse_index.py -> build/lib/ops\n"
MANY = WHOLE_CHARACTERS // len(NOISE) + 1
ERROR = "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"


def classify(text, size=70_001):
    chunks = (text[start : start + size] for start in range(0, len(text), size))
    return default_classifier().classify([Document("log", chunks)])


def found(result):
    return answer(result), result.diagnoses[0].evidence[0].line


@pytest.mark.parametrize("before", [0, 1, 2594, 2595, MANY, 2 * MANY])
def test_an_error_anywhere_is_found_on_its_line(before):
    text = NOISE * before + ERROR + "\n" + NOISE * (2 * MANY - before)
    assert found(classify(text)) == ("system-library-missing", before + 1)


@pytest.mark.parametrize("change", [forms.coloured, lambda line: forms.wrapped(line, 40)[0]])
def test_the_prefilter_sees_through_colour_and_wrapping(change):
    text = NOISE * MANY + change(ERROR) + "\n" + NOISE * MANY
    assert found(classify(text)) == ("system-library-missing", MANY + 1)


@pytest.mark.parametrize("offset", range(262_144 - 90, 262_144 + 10, 33))
def test_an_error_inside_one_huge_line(offset):
    text = "first\n" + ("word " * 200_000)[:offset] + " " + ERROR + " word" * 100_000
    result = classify(text, size=262_144)
    assert found(result) == ("system-library-missing", 2)
    assert "libGL.so.1" in result.diagnoses[0].evidence[0].text
    assert len(result.comment) < 3000


def test_a_flood_of_one_error_does_not_hide_another(tmp_path):
    classifier = own.classifier(
        tmp_path, flood=own.signature("gadget overflow"), stale=own.signature("widget is stale")
    )
    text = "gadget overflow\n" * 30_000 + "the widget is stale\n" + "gadget overflow\n" * 30_000
    assert own.causes(classifier.classify([Document("log", text)])) == ["flood", "stale"]


def test_a_flood_that_a_pattern_rejects_does_not_hide_the_line_that_it_accepts(tmp_path):
    stale = own.signature({"regex": r"widget (?P<name>\w+) is stale", "when": "name == 'main'"})
    flood = "".join(f"widget spare{number} is stale\n" + NOISE * 20 for number in range(400))
    text = flood + "widget main is stale\n" + flood
    assert own.causes(own.classifier(tmp_path, stale=stale).classify([Document("log", text)])) == ["stale"]


def test_the_environment_is_read_from_far_away():
    text = NOISE * MANY + "PyTorch version: 2.4.1+cu121\n" + NOISE * MANY + ERROR + "\n" + NOISE * MANY
    assert classify(text).diagnoses[0].environment["torch"] == "2.4.1+cu121"


@pytest.mark.parametrize("path", [p for p in REPORTS if p.suffix == ".log"][::6], ids=lambda path: path.stem)
def test_a_log_after_much_other_output_gets_the_same_answer(path):
    body = read(path)[1]
    assert answer(classify("tick\n" * 70_000 + body)) == answer(classify(body))


def test_a_success_far_below_a_probe_still_cancels_it():
    earlier = "".join(f"$ pip install {name}\nSuccessfully installed {name}-1.0\n" for name in "abcdefghijklmnopqrst")
    probe = "$ pip install ops\nCollecting ops\nprobe.c:1:10: fatal error: Python.h: No such file or directory\n"
    assert classify(earlier + probe + NOISE * MANY).action == "diagnose"
    assert classify(earlier + probe + NOISE * MANY + "Successfully installed ops-1\n" + NOISE * MANY).action == "silent"


def test_an_error_is_found_among_thousands_of_near_misses(tmp_path):
    stale = own.signature(r"widget (?=\w+ is stale$)")
    names = ["".join(letters) for letters in itertools.product("abcdefghijk", repeat=4)]
    flood = "".join(f"-- widget {name} is stale, which is fine here\n" for name in names)
    classifier = own.classifier(tmp_path, stale=stale)
    assert own.causes(classifier.classify([Document("log", flood * 2)])) == []
    assert own.causes(classifier.classify([Document("log", f"{flood}widget main is stale\n{flood}")])) == ["stale"]


def test_a_large_log_keeps_who_asked_for_a_build_and_a_whole_traceback():
    filler = "".join(f"copying source file number {n} to the build folder\n" for n in range(9000))
    frames = '  File "/env/site-packages/jobs/run.py", line 1, in step\n    step()\n' * 40
    log = (
        f"{filler}Collecting codec==10.* (from speech==1.0)\n  Downloading codec-10.0.1.tar.gz (2 MB)\n{filler}"
        f"Building wheel for codec (setup.py) ... error\n{filler}"
        f"codec.c:7:5: error: unknown type name 'frame_t'\n{filler}"
        f"ERROR: Failed building wheel for codec\n{filler}Traceback (most recent call last):\n"
        f'  File "/env/site-packages/web/__init__.py", line 1, in <module>\n    start()\n{frames}KeyError: 0\n{filler}'
    )
    context = default_classifier().analyse([Document("log", log)]).context
    (build,) = context.builds
    assert (build.version, build.required_by) == ("10.0.1", ("speech",))
    assert build.first_error.endswith("'frame_t'")
    assert (context.tracebacks[-1].entry, context.tracebacks[-1].importing) == ("web", True)

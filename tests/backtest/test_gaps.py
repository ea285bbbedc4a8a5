import pytest

from bot.diagnoses.error_lines import loose as normalised
from tests.backtest.rig import CODECS, KERNELS, VAGUE, exported


def log(*lines):
    return "\n".join(["```", *lines, "```"])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("OSError: /home/a/env/x.bin is corrupt", r"OSError: C:\Program Files\b\x.bin is corrupt"),
        ("error: acme 1.2.0+cu121 needs 3 slots.", "error: acme 10.0rc1 needs 12 slots"),
        ("error: ‘frob’ was not declared", "error: 'frob' was not declared"),
        ("AcmeError: at 0x7f3a in 9fceb02d", "AcmeError: at 0x11 in 1a2b3c4"),
        ("AcmeError: cannot get https://example.org/a?b=1", "AcmeError: cannot get http://example.com/c"),
    ],
)
def test_the_same_error_elsewhere_is_one_gap(one, other):
    assert normalised(one) == normalised(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("No module named 'frob'", "No module named 'nicate'"),
        ("error C2065: x", "error C2039: x"),
        ("fatal error: acme/frob.h: No such file", "fatal error: acme/nicate.h: No such file"),
        ("cannot import name 'a' from 'b' (/x/b.py)", "cannot import name 'c' from 'b' (/x/b.py)"),
    ],
)
def test_different_errors_stay_apart(one, other):
    assert normalised(one) != normalised(other)


def test_gaps_are_grouped_by_the_line_that_says_why_and_ranked(backtest):
    def build(folder, line):
        return log(
            "Building wheel for acme (pyproject.toml) ... error",
            "error: subprocess-exited-with-error",
            f"/{folder}/a.cc:{line}:3: error: frobnicator {line} is upside down",
            f"/{folder}/a.cc:99:3: error: and so is this",
            "ERROR: Failed building wheel for acme",
        )

    traceback = log("Traceback (most recent call last):", "KeyError: 'x'", "ImportError: the moon is in phase 3")
    issues = [exported(1, traceback), exported(2, build("home/a", 12)), exported(3, build("tmp/b", 40))]
    gaps = backtest(issues).json["gaps"]
    assert [(gap["error"], gap["count"], [issue["number"] for issue in gap["issues"]]) for gap in gaps] == [
        ("error: frobnicator <n> is upside down", 2, [2, 3]),
        ("ImportError: the moon is in phase <n>", 1, [1]),
    ]
    assert gaps[0]["example"] == "error: frobnicator 12 is upside down"


def test_an_error_quoted_in_a_sentence_joins_those_from_logs(backtest):
    bodies = [log("ImportError: the moon is up"), "I get `ImportError: the moon is up` today.", "I get this error:"]
    gap, _ = backtest([{"title": "Cannot install", "body": body} for body in bodies]).json["gaps"]
    assert (gap["error"], gap["count"]) == ("ImportError: the moon is up", 2)


def test_what_is_no_gap(backtest, settings_with):
    unknown = log("AcmeError: no frobnicator")
    issues = [
        exported(1, unknown, "Training stops after an hour"),
        exported(2, unknown, "[Feature request] A better message when pip install fails"),
        exported(3, unknown, "Cannot install", labels=["no-triage"]),
        exported(4, KERNELS, "Cannot install"),
        exported(5, CODECS, "Cannot install"),
        exported(6, VAGUE, "Cannot install"),
        exported(7, unknown, "Cannot install"),
    ]
    quiet = settings_with("disable: [stale-kernels]\nmin-confidence: high\nask: false")
    [gap] = backtest(issues, "--config", quiet).json["gaps"]
    assert [issue["number"] for issue in gap["issues"]] == [7]

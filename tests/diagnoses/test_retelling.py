"""Errors that the reporter retells."""

import pytest

from bot.pipeline import default_classifier


def classified(body, title="It does not work"):
    return default_classifier().classify_issue(title, body)


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [
        ("The compiler says that sqlite3.h does not exist on my Ubuntu.", "dev-headers-missing"),
        ("编译的时候提示找不到 python.h。", "dev-headers-missing"),
        ("In my container it is unable to load libGL.so.1 at start.", "system-library-missing"),
        ("pip install fails, since pg_config is not on the path.", "dev-headers-missing"),
        ("pip install fails without cmake.", "build-tool-missing"),
        ("On Debian the script could not find the tkinter module.", "module-not-installed"),
        ("On Ubuntu, pip install failed while building pycairo.", "dev-headers-missing"),
    ],
)
def test_a_retold_error_gets_its_cause_and_quotes_only_the_reporter(sentence, cause):
    result = classified(f"Hello.\n\n{sentence}\n\nThanks.")
    [diagnosis] = result.diagnoses
    assert (result.action, diagnosis.cause) == ("diagnose", cause)
    [evidence] = diagnosis.evidence
    assert (evidence.source, evidence.line) == ("body", 3)
    assert evidence.text.strip("… ") in sentence
    assert "goes by your description" in result.comment


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Please ship the headers", "Builds complain that sqlite3.h does not exist."),
        ("Docs", "The page about the billing module is missing."),
        ("Typo", "The missing comma is in `setup.py`."),
        ("gem fails", "After `gem install pg` it cannot find libpq-fe.h."),
    ],
)
def test_other_talk_of_what_is_missing_gets_no_diagnosis(title, body):
    assert classified(body, title).action != "diagnose"


def test_an_error_that_is_shown_outweighs_one_that_is_retold():
    result = classified(
        "Maybe sqlite3.h does not exist?\n```\nImportError: libGL.so.1: cannot open shared object file\n```"
    )
    assert [diagnosis.cause for diagnosis in result.diagnoses] == ["system-library-missing"]
    assert "goes by your description" not in result.comment

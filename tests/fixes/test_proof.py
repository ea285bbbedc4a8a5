"""Errors that may be a slip in the reporter's code, and count only where published files show otherwise."""

import pytest

from bot.pipeline import Classifier, default_classifier, issue_documents
from tests.fake_github.loopback import Reply

SITE = "/home/dev/env/lib/python3.12/site-packages"


def traceback(error, *frames):
    lines = [f'  File "{file}", line 3, in {function}\n    {code}' for file, function, code in frames]
    return "\n".join(["Traceback (most recent call last):", *lines, error])


def script(code):
    return "/home/dev/app.py", "<module>", code


def commands(index, report):
    result = Classifier(index=index.access(seconds=60)).classify_issue("", report)
    assert default_classifier().classify_issue("", report).action != "diagnose"
    return list(result.diagnoses[0].fix.commands) if result.action == "diagnose" else None


def absent(module):
    return traceback(f"ModuleNotFoundError: No module named '{module}'", script(f"import {module}"))


def test_an_import_name_leads_to_the_project_whose_wheel_has_it(index):
    index.add("django-allauth", "65.0", files={"allauth/__init__.py": ""})
    assert commands(index, absent("allauth")) == ["python -m pip install django-allauth"]


def test_a_project_whose_wheel_lacks_the_module_is_not_named(index):
    index.add("django-allauth", "65.0", files={"something_else/__init__.py": ""})
    assert commands(index, absent("allauth")) is None


def test_a_module_of_no_trusted_project_is_not_looked_up(index):
    index.add("shopkit", "1.0")
    assert commands(index, absent("shopkit")) is None
    assert not index.requests


@pytest.fixture
def bleach(index):
    for version, parameters, date in (("4.1", "text, styles=()", "2021-08-01"), ("5.0", "text", "2022-04-01")):
        index.add("bleach", version, files={"bleach/__init__.py": f"def clean({parameters}): ..."}, date=date)


@pytest.mark.parametrize(("keyword", "wanted"), [("styles", ['python -m pip install "bleach<5.0"']), ("stiles", None)])
def test_a_refused_keyword_counts_if_another_release_takes_it(index, bleach, keyword, wanted):
    error = f"TypeError: clean() got an unexpected keyword argument '{keyword}'"
    assert commands(index, traceback(error, script(f"bleach.clean(text, {keyword}=[])"))) == wanted


@pytest.mark.parametrize(
    ("name", "wanted"), [("FakeConnection", ['python -m pip install "fakeredis<2.0"']), ("FakeConection", None)]
)
def test_a_missing_name_counts_if_another_release_has_it(index, name, wanted):
    for version, source, date in (("1.9", "class FakeConnection: ...", "2022-01-01"), ("2.0", "", "2023-01-01")):
        index.add("fakeredis", version, files={"fakeredis/__init__.py": "", "fakeredis/aioredis.py": source}, date=date)
    error = f"ImportError: cannot import name '{name}' from 'fakeredis.aioredis' ({SITE}/fakeredis/aioredis.py)"
    assert commands(index, traceback(error, script(f"from fakeredis.aioredis import {name}"))) == wanted


def test_a_message_that_names_the_removal_gets_the_release_before(index):
    for version in ("2.12.1", "3.0.0"):
        index.add("pypdf2", version, files={"PyPDF2/__init__.py": ""})
    error = "PyPDF2.errors.DeprecationError: PdfFileWriter is deprecated and was removed in PyPDF2 3.0.0."
    raised = (f"{SITE}/PyPDF2/_utils.py", "deprecation", "raise DeprecationError(msg)")
    report = traceback(error, script("PdfFileWriter()"), raised)
    assert commands(index, report) == ['python -m pip install "pypdf2<3.0.0"']


@pytest.mark.parametrize(("named", "wanted"), [("lxml", ["python -m pip install lxml"]), ("soupy", None)])
def test_a_message_may_name_an_optional_dependency(index, named, wanted):
    index.add("lxml", "5.0")
    index.add("soupy", "1.0")
    index.add(
        "beautifulsoup4", "4.12", files={"bs4/__init__.py": ""}, requires=['lxml; extra == "lxml"'], extras=["lxml"]
    )
    error = f"bs4.FeatureNotFound: Couldn't find a tree builder: {named}. Do you need to install a parser library?"
    raised = (f"{SITE}/bs4/__init__.py", "__init__", "raise FeatureNotFound(")
    assert commands(index, traceback(error, script("BeautifulSoup(page)"), raised)) == wanted


@pytest.mark.parametrize(
    ("uploaded", "wanted"), [("2025-05-01", ['python -m pip install "click<8.2"']), ("2024-02-01", None)]
)
def test_a_dependency_far_newer_than_its_dependent_goes_back_to_its_time(index, uploaded, wanted):
    index.add("click", "8.1.7", date="2023-08-01")
    index.add("click", "8.2.0", date=uploaded)
    index.add("typer", "0.9.0", requires=["click>=7"], date="2024-01-01")
    error = "AttributeError: 'Context' object has no attribute 'protected'"
    frames = (f"{SITE}/typer/core.py", "main", "self.invoke(ctx)"), (f"{SITE}/click/core.py", "invoke", "ctx.protected")
    report = f"typer==0.9.0\nclick==8.2.0\n\n{traceback(error, script('app()'), *frames)}"
    assert commands(index, report) == wanted


def test_an_outage_is_silent_and_known_as_one(index):
    access = index.access(seconds=60)
    index.outage = Reply(503, b"")
    analysis = Classifier(index=access).analyse(issue_documents("", absent("allauth")))
    assert (analysis.result.action, analysis.index_failed) == ("silent", True)


def test_a_test_runners_summary_is_no_other_failure(index, bleach):
    error = "TypeError: clean() got an unexpected keyword argument 'styles'"
    report = f"{traceback(error, script('bleach.clean(text, styles=[])'))}\nFAILED test_app.py - {error[:50]}..."
    assert commands(index, report) == ['python -m pip install "bleach<5.0"']


def test_the_newest_release_of_a_compiled_project_is_found_without_knowing_the_python(index):
    tags = ["cp312-cp312-manylinux2014_x86_64"]
    index.add("django-allauth", "65.0", tags=tags, files={"allauth/__init__.py": ""})
    assert commands(index, absent("allauth")) == ["python -m pip install django-allauth"]


def test_a_refused_call_is_traced_to_the_dependency_that_has_the_class(index):
    for version, parameters in (("0.27", "self, app=None"), ("0.28", "self")):
        index.add("httpx", version, files={"httpx/__init__.py": f"class Client:\n    def __init__({parameters}): ..."})
    index.add("starlette", "0.27", requires=['httpx; extra == "full"'], extras=["full"])
    frame = (f"{SITE}/starlette/testclient.py", "__init__", "super().__init__(")
    report = traceback("TypeError: Client.__init__() got an unexpected keyword argument 'app'", script("Test()"), frame)
    result = Classifier(index=index.access(seconds=60)).classify_issue("", report)
    assert result.diagnoses[0].fix.commands == ('python -m pip install "httpx<0.28"',)


def test_a_release_compiled_for_want_of_a_wheel_gives_way_to_one_that_has_it(index):
    for version, python in (("1.0", "cp311"), ("1.1", "cp312")):
        index.add("greenlet", version, tags=[f"{python}-{python}-manylinux2014_x86_64"])
    library = f"{SITE}/greenlet/_greenlet.cpython-312-x86_64-linux-gnu.so"
    report = f"Successfully installed greenlet-1.0\nImportError: {library}: undefined symbol: _PyFrame_GetLine"
    result = Classifier(index=index.access(seconds=60)).classify_issue("", report)
    assert result.diagnoses[0].fix.commands == ('python -m pip install "greenlet>=1.1"',)


def test_a_printed_requirements_file_shows_the_pin_that_has_to_move(index):
    for version, python in (("3.8", "cp311"), ("3.9", "cp312")):
        index.add("aiohttp", version, tags=[f"{python}-{python}-manylinux2014_x86_64"])
    index.add("aiogram", "2.25", requires=["aiohttp<3.9"])
    index.add("aiogram", "3.2", requires=["aiohttp>=3.9"])
    report = (
        "Python 3.12.1 on Linux\n$ cat requirements.txt\n# bot\naiogram==2.25 # old\n"
        "$ uv pip install -r requirements.txt\n"
        "error: Failed to build `aiohttp==3.8`\naiohttp/_ws.c:30:53: error: no member named 'ob_digit'\n"
        "hint: `aiohttp` (v3.8) was included because `aiogram` (v2.25) depends on `aiohttp`"
    )
    assert (
        "-aiogram==2.25\n+aiogram==3.2" in Classifier(index=index.access(seconds=60)).classify_issue("", report).comment
    )

"""The engine's mechanisms, on signatures that exist only here."""

import pytest

from bot.document import Document
from bot.pipeline import default_classifier
from tests import own

INSTALL = "Collecting widget\n"


@pytest.fixture(scope="module")
def causes(tmp_path_factory):
    classifier = own.classifier(
        tmp_path_factory.mktemp("repository"),
        stale=own.signature("widget is stale", explains=["blank"]),
        blank=own.signature("display is blank"),
        bent=own.signature(r"shaft is bent\W+at"),
        jammed=own.signature("gear is jammed"),
        stopped=own.signature({"regex": "machine stopped", "consequence": True}),
        full=own.signature({"regex": "hopper is full", "counts": "install"}),
        loose=own.signature({"regex": "belt is loose", "counts": "subject"}),
        guess=own.signature({"regex": "maybe rust", "confidence": "low"}, explains=["jammed"]),
    )
    return lambda body, title="": own.causes(classifier.classify_issue(title, body))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("display is blank\nwidget is stale", ["stale"]),
        ("machine stopped", ["stopped"]),
        ("gear is jammed\nmachine stopped", ["jammed"]),
        ("widget is stale\ngear is jammed", ["stale", "jammed"]),
        ("maybe rust", []),
        ("maybe rust\ngear is jammed", ["jammed"]),
        ("WARNING: widget is stale\nValueError: display is blank", ["stale"]),
    ],
)
def test_causes_explain_their_consequences(causes, body, expected):
    assert causes(body) == expected


def test_a_cause_explains_nothing_on_another_machine(causes):
    body = "dev@one:~$ ./run\nOSError: widget is stale\ndev@two:~$ ./run\nOSError: display is blank"
    assert causes(body) == ["stale", "blank"]


def test_the_titles_failure_comes_first(causes):
    assert causes("widget is stale\ngear is jammed", "The gear is jammed again") == ["jammed", "stale"]


def test_the_error_may_be_in_the_title_alone(causes):
    assert causes(None, "gear is jammed") == ["jammed"]


@pytest.mark.parametrize(
    ("body", "title", "expected"),
    [
        (INSTALL + "hopper is full", "", ["full"]),
        ("$ pip install widget\nhopper is full", "", ["full"]),
        ("hopper is full", "Cannot install", ["full"]),
        ("hopper is full", "", []),
        (INSTALL + "Successfully installed widget-1.0\n$ python train.py\nhopper is full", "", []),
        (INSTALL + "hopper is full\nSuccessfully installed widget-1.0", "", []),
        (
            'pip install widget\n\nThen:\nTraceback (most recent call last):\n  File "a.py", line 1\nhopper is full',
            "",
            [],
        ),
    ],
)
def test_some_errors_count_only_inside_an_install_that_fails(causes, body, title, expected):
    assert causes(body, title) == expected


@pytest.mark.parametrize(
    ("body", "title", "expected"),
    [
        ("UserWarning: gear is jammed\nValueError: bad shape", "Crash in attention", []),
        ("UserWarning: gear is jammed\nValueError: bad shape", "Warning that the gear is jammed", []),
        ("UserWarning: gear is jammed\nValueError: no device", "Warning that the gear is jammed", ["jammed"]),
        ("UserWarning: gear is jammed", "Warning that the gear is jammed", ["jammed"]),
        ("UserWarning: gear is jammed\nIt still runs. Can I ignore it?", "Warning that the gear is jammed", []),
        ("UserWarning: gear is jammed", "Generation is slow", []),
        ("UserWarning: gear is jammed", "Import problem", ["jammed"]),
        ("belt is loose\nKeyError: 'rope'", "Crash", []),
        ("KeyError: 'rope'\nbelt is loose", "Crash", ["loose"]),
    ],
)
def test_a_message_beside_another_problem_is_not_the_subject(causes, body, title, expected):
    assert causes(body, title) == expected


@pytest.mark.parametrize(
    ("body", "title"),
    [
        ("<!-- If you see\n'gear is jammed', read the FAQ. -->\nIt is slow.", ""),
        ("- [x] I do not get 'gear is jammed'", ""),
        ('    raise RuntimeError("gear is jammed")\nKeyError: 3', ""),
        ("gear is jammed", "[RFC] Better messages"),
    ],
)
def test_boilerplate_source_code_and_proposals_get_nothing(causes, body, title):
    assert causes(body, title) == []


def test_a_later_comments_failure_leads(tmp_path):
    classifier = own.classifier(
        tmp_path, stale=own.signature("widget is stale"), jammed=own.signature("gear is jammed")
    )
    thread = [Document("title", "The widget is stale"), Document("comment 2", "Thanks. Now: gear is jammed")]
    assert own.causes(classifier.classify(thread)) == ["jammed", "stale"]


@pytest.mark.parametrize(
    "body",
    [
        f"```\ngear is jammed\n```\nInstall log:\n```\n{INSTALL}Successfully installed widget-1.0\n```",
        f"gear is jammed\nI reinstalled, same error:\n{INSTALL}Successfully installed widget-1.0",
        f"{INSTALL}gear is jammed\nERROR: Could not build wheels for widget\nSuccessfully installed other-1.0",
        f"{INSTALL}gear is jammed\nSuccessfully installed other-1.0\nerror: subprocess-exited-with-error",
    ],
)
def test_another_installs_success_cancels_nothing(causes, body):
    assert causes(body) == ["jammed"]


def test_a_cured_failure_is_left_out(causes):
    assert causes("widget is stale\nAfter an upgrade that error went away, but now:\ngear is jammed") == ["jammed"]


def test_one_cause_in_two_environments_is_named_once(causes):
    assert causes("dev@one:~$ ./run\nOSError: gear is jammed\ndev@two:~$ ./run\nOSError: gear is jammed") == ["jammed"]


def test_no_match_runs_from_the_title_into_the_body(causes):
    assert causes("shaft is bent\nat the top") == ["bent"]
    assert causes("at the top", title="shaft is bent") == []


def test_a_fallback_yields_to_any_other_cause_even_from_the_title(tmp_path):
    shape = own.signature({"regex": "machine failed", "fallback": True})
    classifier = own.classifier(
        tmp_path, shape=shape, worn=own.signature({"regex": "belt is worn", "consequence": True})
    )
    assert own.causes(classifier.classify_issue("", "machine failed")) == ["shape"]
    assert own.causes(classifier.classify_issue("The machine failed", "belt is worn\nmachine failed")) == ["worn"]


@pytest.mark.parametrize(
    "fields",
    [
        {"patterns": [r"stale build (?P<build>\d+)"]},
        {"patterns": [r"stale build (?P<number>\d+)"], "let": {"build": "number"}},
    ],
)
def test_a_signatures_own_name_wins_over_the_build_provider(tmp_path, fields):
    stale = own.signature(*fields["patterns"], diagnosis="It is build {{ build }}.", let=fields.get("let", {}))
    log = "stale build 7\nERROR: Failed building wheel for widget"
    assert "It is build 7." in own.classifier(tmp_path, stale=stale).classify_issue("", log).comment


def test_a_name_from_a_traceback_is_shown_as_code_and_refused_in_a_command(tmp_path):
    remedies = [
        {"say": "Run:", "run": "pip install {{ traceback.failed }}"},
        {"say": "Refresh {{ traceback.failed }}."},
    ]
    classifier = own.classifier(tmp_path, stale=own.signature("widget is stale", remedies=remedies))
    log = 'File "/env/site-packages/evil/a.py", line 1, in run\nOSError: widget is stale'
    assert "Refresh `evil`." in classifier.classify_issue("", log).comment


def test_many_unrelated_exceptions_leave_a_rare_pattern_its_share():
    noise = "".join(f"KeyError: key {a}{b}\n" for a in "abcdefghijklm" for b in "abcdefghijklm")
    lacking = "ModuleNotFoundError: No module named '{}'\n"
    log = (
        noise
        + lacking.format("utils")
        + lacking.format("helpers")
        + lacking.format("imghdr")
        + lacking.format("models")
    )
    candidates = default_classifier().analyse([Document("log", log)]).candidates
    assert sum(candidate.pattern.name == "absent" for candidate in candidates) == 4

"""Changes on their own. tests/github/test_thread.py follows whole threads."""

from dataclasses import replace

from bot.github.changes import AddLabels, EditComment, Occasion, PostComment, RemoveLabel, thread_changes
from bot.github.labels import managed_labels
from bot.github.present import PresentReport
from bot.github.thread import Comment, Event, Thread
from bot.marker import Marker, parse_marker
from bot.result import Diagnosis, Result
from bot.settings import Labels, Settings

DIAGNOSIS = Marker("diagnosis", ("no-library",)).render() + "\nInstall it.\nThen retry."
REQUEST = Marker("request", ()).render() + "\nWhich error?"
FOUND = Result(
    "diagnose",
    (Diagnosis("no-library", "loader", "high", {}, (), ()),),
    ("install-failure", "install: loader"),
    DIAGNOSIS,
)
SILENT = Result("silent", (), (), None)


def thread_with(body, *labels):
    comment = Comment(5, None, body, marker=parse_marker(body))
    return Thread(1, labels=labels, comments=(comment,), events=tuple(Event("labeled", name, True) for name in labels))


def changes(result, thread, settings=None):
    settings = settings or Settings()
    return thread_changes(result, thread, PresentReport([]), settings, managed_labels(settings), Occasion()).changes


def test_comments_come_before_labels_and_removals_last():
    planned = changes(FOUND, thread_with(REQUEST, "install-failure", "install: needs-info"))
    assert [type(change) for change in planned] == [PostComment, EditComment, AddLabels, RemoveLabel]


def test_line_endings_are_no_reason_to_edit():
    assert changes(FOUND, thread_with(DIAGNOSIS.replace("\n", "\r\n") + "\r\n", *FOUND.labels)) == ()


def test_a_withdrawal_says_so_and_keeps_only_the_causes():
    [edit] = changes(SILENT, thread_with(DIAGNOSIS))
    assert parse_marker(edit.body) == Marker("withdrawn", ("no-library",))
    assert "is withdrawn" in edit.body and "Install it." not in edit.body


def test_a_diagnosis_that_the_index_proved_outlasts_an_outage():
    settings, outage = Settings(), Occasion(index_failed=True)
    planned = thread_changes(
        SILENT, thread_with(DIAGNOSIS), PresentReport([]), settings, managed_labels(settings), outage
    )
    assert not any("is withdrawn" in change.body for change in planned.changes)
    assert "did not answer" in planned.notes[0]


def test_a_label_of_unknown_origin_is_not_removed():
    assert changes(SILENT, Thread(1, labels=("install-failure",))) == ()


def test_families_may_share_one_label():
    settings = Settings(labels=Labels(failure="Setup", families={"loader": "setup"}))
    planned = changes(replace(FOUND, labels=("Setup", "setup")), Thread(1), settings)
    assert [label.name for label in planned[-1].labels] == ["Setup"]

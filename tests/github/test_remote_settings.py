import pytest

from bot.errors import UserError
from bot.settings import SETTINGS_PATH, SETTINGS_PATHS, load_settings
from tests.github.rig import LOADER, StandInClassifier


def test_label_names_come_from_the_settings(github, bot):
    github.files[SETTINGS_PATH] = b"labels: {failure: setup/broken}\n"
    issue = github.open_issue(LOADER)
    bot.run(issue)
    assert issue.labels == ["setup/broken", "install: loader"]
    assert github.requests[0].query == {}, "a ref would choose another branch than the default"
    issue.body = ""
    bot.run(issue)
    assert issue.labels == []


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({SETTINGS_PATH: b"mode: coment\n"}, "mode"),
        ({SETTINGS_PATH: b"signatures: triage\n"}, "no folder `triage`"),
        ({SETTINGS_PATH + "/inside": b""}, "not a plain file"),
    ],
)
def test_faulty_settings_are_named_and_nothing_is_posted(github, bot, files, named):
    github.files |= files
    with pytest.raises(UserError, match=named) as raised:
        bot.run(github.open_issue(LOADER))
    assert SETTINGS_PATH in str(raised.value)
    assert github.writes == []


def test_own_signatures_reach_the_classifier_and_their_family_is_managed(github, bot):
    own = {"ci/triage/licence/no-key.yaml": b"one", "ci/triage/packages/widget.yml": b"two"}
    github.files |= own | {SETTINGS_PATH: b"signatures: ci/triage/\n", "ci/triage/README.md": b"", "ci/x.yaml": b""}
    seen = {}

    def classifier(settings):
        files = (path for path in settings.root.rglob("*") if path.is_file())
        seen.update({path.relative_to(settings.root).as_posix(): path.read_bytes() for path in files})
        return StandInClassifier(settings)

    bot.classifier = classifier
    issue = github.open_issue("error: licence/no-key")
    bot.run(issue)
    assert seen == own
    assert github.labels["install: licence"]["description"]
    issue.body = ""
    bot.run(issue)
    assert issue.labels == []


def test_the_other_spelling_is_read_and_named(github, bot):
    github.files[".github/install-triage.yaml"] = b"mode: dry-run\n"
    assert bot.run(github.open_issue(LOADER)).dry_run
    github.files[".github/install-triage.yaml"] = b"mode: coment\n"
    with pytest.raises(UserError, match=r"install-triage\.yaml:1"):
        bot.run(github.open_issue(LOADER))
    assert github.writes == []


def test_both_spellings_are_an_error(github, bot):
    github.files |= dict.fromkeys(SETTINGS_PATHS, b"")
    with pytest.raises(UserError, match=r"both .*\.yml and .*\.yaml exist"):
        bot.run(github.open_issue(LOADER))
    assert github.writes == []


def test_the_current_folder_follows_the_same_rule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github/install-triage.yaml").write_text("mode: dry-run")
    assert load_settings(None).mode == "dry-run"
    (tmp_path / SETTINGS_PATH).touch()
    with pytest.raises(UserError, match="both"):
        load_settings(None)

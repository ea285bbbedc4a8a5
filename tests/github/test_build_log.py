"""`classify --format github`."""

from types import SimpleNamespace

import pytest

from bot.cli import main
from tests import own

SIGNATURE = own.signature(
    r"widget (?P<name>.{1,80}) is stale",
    diagnosis="{{ name }} is 100% stale.",
    remedies=[{"say": "Refresh it:", "run": ["widget stop", "widget refresh"]}],
    notify=True,
)


@pytest.fixture
def step(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    own.write(tmp_path, stale=SIGNATURE)
    (tmp_path / "settings.yml").write_text("signatures: own\nnotify: [maya]")
    files = {"summary": tmp_path / "summary", "outputs": tmp_path / "outputs"}
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(files["summary"]))
    monkeypatch.setenv("GITHUB_OUTPUT", str(files["outputs"]))

    def run(*logs, more=()):
        for place, log in enumerate(logs):
            (tmp_path / f"{place}.log").write_text(log)
        names = [f"{place}.log" for place in range(len(logs))]
        status = main(["classify", "--format", "github", "--config", "settings.yml", *names, *more])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, **{k: f.read_text("utf-8") for k, f in files.items()})

    return run


def test_a_cause_is_one_annotation_and_the_summary_is_for_no_thread(step):
    done = step("Error: widget blue is stale")
    [annotation] = done.out.splitlines()
    assert annotation.startswith("::error title=install-triage (stale)::The widget is stale. `blue` is 100%25 stale.")
    assert "Fix. Refresh it:%0Awidget stop%0Awidget refresh%0A" in annotation
    assert "```sh\nwidget stop\nwidget refresh\n```" in done.summary
    assert [word for word in ("@maya", "👎", "<!-- install-triage") if word in done.summary] == []
    assert (done.status, done.outputs.splitlines()[:2]) == (0, ["action=diagnose", 'causes=["stale"]'])


def test_the_logs_text_gives_the_runner_no_command(step):
    done = step("Error: widget %0A::add-mask::x ##[group]y\x1b is stale\n::warning::z", more=["--explain"])
    assert [line[:7] for line in done.out.splitlines() if line.lstrip().startswith("::")] == ["::error"]
    assert "##[" not in done.out


@pytest.mark.parametrize("log", ["", "AssertionError: 1 != 2", "ERROR: Failed building wheel for acme"])
def test_without_a_cause_nothing_is_annotated_and_nobody_is_asked(step, log):
    done = step(log)
    assert (done.status, done.outputs.splitlines()[0]) == (0, "action=silent")
    assert done.out.startswith("0.log: no known cause.")
    assert "paste" not in done.out + done.summary + done.outputs


def test_a_missing_log_is_named_and_the_others_are_diagnosed(step):
    done = step("all is well", "Error: widget blue is stale", more=["gone.log"])
    assert (done.status, "gone.log: No such file" in done.err) == (2, True)
    assert done.outputs.count("action=") == done.outputs.count("action=diagnose") == 1

"""The command on files."""

import json

import pytest

from bot.backtest import workers
from tests.backtest.rig import CHAT, CODECS, KERNELS, VAGUE, exported, exported_comment, write_lines


def numbers(run):
    return [reply["number"] for reply in run.json["replies"]]


def test_title_and_body_are_enough(backtest):
    run = backtest([{"title": "It stops", "body": body} for body in (KERNELS, KERNELS, CODECS, VAGUE, CHAT, None)])
    assert run.status == 0
    assert run.json["actions"] == {"diagnose": 3, "ask": 1, "link": 0, "silent": 2, "skip": 0}
    assert list(run.json["causes"].items()) == [("stale-kernels", 2), ("stale-codecs", 1)]
    first = run.json["replies"][0]
    assert (first["input"], first["number"], first["url"], first["opened"]) == ("issues.jsonl:1", None, None, None)
    assert "acme-kernels" in first["comment"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_of_gh_as_any_shell_saves_it(backtest, tmp_path, encoding):
    path = tmp_path / "export.json"
    path.write_text(json.dumps([exported(7, KERNELS, day=1)], indent=1), encoding, newline="\r\n")
    [reply] = backtest(path).json["replies"]
    assert (reply["url"], reply["opened"]) == ("https://github.com/acme/widget/issues/7", "2026-01-02")


def test_thread_rules_apply_as_at_the_opening(backtest, settings_with):
    issues = [
        exported(1, KERNELS, state="closed", locked=True, author_association="NONE"),
        exported(2, KERNELS, author={"login": "app/", "is_bot": True}),  # a deleted account
        exported(3, KERNELS, user={"login": "maya"}, author_association="MEMBER"),
        exported(4, CHAT, user={"login": "ci[bot]", "type": "Bot"}),
        exported(5, KERNELS, author={"login": "app/ci", "is_bot": True}),
        exported(6, KERNELS, labels=[{"name": "No-Triage"}]),
        exported(7, KERNELS, pull_request={}),
        exported(8, KERNELS, url="https://github.com/acme/widget/pull/8"),
    ]
    run = backtest(issues)
    assert (run.json["issues"], numbers(run), run.json["causes"]) == (6, [1, 2], {"stale-kernels": 2})
    assert run.json["skipped"] == {
        "a bot opened the issue": 2,
        "a maintainer opened the issue": 1,
        "the issue has the label `no-triage`": 1,
    }
    assert "a reply for 3 of these" in run.json["notes"][0]
    assert numbers(backtest(issues, "--config", settings_with("also-answer: [maintainers]"))) == [1, 2, 3]


def test_a_malformed_line_is_named_and_the_rest_are_read(backtest, tmp_path):
    path = tmp_path / "export.jsonl"
    path.write_text("\n".join([json.dumps(exported(1, KERNELS)), '{"title": ', "[]", json.dumps(exported(2, CODECS))]))
    run = backtest(path, "--html", tmp_path / "page.html")
    assert (run.status, numbers(run), run.json["malformed"]) == (2, [1, 2], 2)
    assert "export.jsonl:2:" in run.err and "export.jsonl:3:" in run.err
    assert (tmp_path / "page.html").exists()


def test_odd_values_in_the_other_fields_cost_no_issue(backtest):
    fields = ("number", "url", "createdAt", "labels", "author", "user", "comments", "author_association")
    values = (None, 3, True, "x", [None, 1, {"body": 2, "name": []}], {"login": []}, "0001-01-01T00:00:00+09:00")
    run = backtest([{"body": KERNELS, **dict.fromkeys(fields, value)} for value in values])
    assert run.json["actions"]["diagnose"] == len(values)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--limit", 2], [1, 2]),
        (["--since", "2026-01-03", "--until", "2026-01-04"], [2, 3]),
        (["--label", "BUG", "--limit", 1], [2]),
        (["--label", "bug", "--label", "gpu"], [3]),
    ],
)
def test_filters(backtest, arguments, expected):
    labels = [[], ["bug"], ["bug", "gpu"], ["gpu"]]
    issues = [exported(n, KERNELS, day=n, labels=names) for n, names in enumerate(labels, 1)]
    assert numbers(backtest(issues, *arguments)) == expected


def test_what_the_figures_cannot_show_is_said(backtest):
    log = "[log](https://github.com/user-attachments/files/1/build.log)"
    notes = " ".join(backtest([{"body": KERNELS}, exported(1, log)], "--since", "2020-01-01").json["notes"])
    assert "having no date: 1." in notes and "live bot reads: 1." in notes and "is a maintainer: 1." in notes


def test_only_the_bots_own_comments_give_reactions(backtest):
    comments = [
        exported_comment("diagnosis stale-kernels,stale-codecs", 2, 1),
        exported_comment("withdrawn stale-codecs", 0, 3),
        exported_comment("request", 1),
        exported_comment("diagnosis stale-kernels", 50, login="helper"),
    ]
    issues = [exported(1, CHAT, comments=comments)]
    assert backtest(issues).json["reactions"] == {
        "stale-codecs": {"comments": 2, "up": 2, "down": 4},
        "stale-kernels": {"comments": 1, "up": 2, "down": 1},
        "(request)": {"comments": 1, "up": 1, "down": 0},
    }
    assert backtest(issues, "--account", "helper[bot]").json["reactions"]["stale-kernels"]["up"] == 50


def test_a_report_that_crashes_the_analysis_is_counted(backtest, monkeypatch):
    monkeypatch.setattr("bot.diagnoses.fingerprints.unexplained_line", lambda context: 1 / 0)
    run = backtest([exported(1, CHAT), exported(2, KERNELS)])
    assert (numbers(run), run.json["actions"]["skip"]) == ([2], 1)
    assert "stopped the analysis of #1 (ZeroDivisionError" in run.json["notes"][-1]


def test_workers_give_the_same_report_in_the_same_order(backtest, monkeypatch):
    issues = [exported(n, (KERNELS, CODECS, VAGUE, CHAT)[n % 4]) for n in range(1, 40)]
    alone = backtest(issues)
    monkeypatch.setattr(workers, "_WORTH_A_POOL", 5)
    monkeypatch.setattr(workers, "_BATCH", 2)
    monkeypatch.setattr("bot.commands.backtest.usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "replay", None)  # only a worker can still classify
    assert backtest(issues) == alone


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_a_summary_has_every_part(backtest, format):
    issues = [exported(1, CHAT, comments=[exported_comment("diagnosis liked-cause", 4)])]
    issues += [exported(n, f"{KERNELS}\ntorch==2.6.0", day=170) for n in range(2, 8)]
    issues += [exported(9, "```\nAcmeError: no frobnicator\n```", "Cannot install")]
    out = backtest(issues, format=format).out
    for part in ("replied to 6 of 8 issues", "75.0%", "stale-kernels", "torch 2.6.0 (6 of 6)", "liked-", "frobnicator"):
        assert part in out


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_an_empty_export(backtest, tmp_path, format):
    assert backtest([], "--html", tmp_path / "page.html", format=format).status == 0
    assert "0 of 0 issues" in (tmp_path / "page.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "arguments", "message"),
    [
        ("data/missing.jsonl", [], "No such file"),
        ("widget", [], "neither a repository nor an export"),
        ("acme/..", [], "neither a repository nor an export"),
        (".github/install-triage.yml", [], "not named as an export"),
        ("acme/widget", ["--limit", "0"], "not a number of issues"),
        ("acme/widget", ["--since", "1/2/2026"], "not a date"),
        ("acme/widget", ["--since", "2026-02-01", "--until", "2026-01-01"], "is after"),
        ("acme/widget", ["--html", "missing/page.html"], "cannot write"),
    ],
)
def test_wrong_use_is_named_before_any_request(backtest, github, source, arguments, message):
    run = backtest(source, *arguments)
    assert (run.status, run.out, github.requests) == (2, "", [])
    assert message in run.err and "help:" in run.err


def test_the_page_never_replaces_the_export(backtest, tmp_path):
    path = write_lines(tmp_path / "export.jsonl", [exported(1, KERNELS)])
    before = path.read_bytes()
    assert (backtest(path, "--html", path).status, path.read_bytes()) == (2, before)


def test_a_malformed_line_does_not_hide_why_nothing_was_selected(backtest):
    run = backtest([{"body": KERNELS}, []], "--since", "2020-01-01")
    assert run.status == 2 and "having no date: 1." in " ".join(run.json["notes"])
